/* A host written against the C API of release 0.1. Never edit it. Its argument is the folder release-0.1. */
#include <riposte/riposte.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "c_constants.h"

static int checks, failures;
static void check(int holds, int line, const char* text) {
  ++checks;
  if (holds) return;
  ++failures;
  fprintf(stderr, "c_program.c:%d: failed: %s (last error: %s)\n", line, text, riposte_last_error());
}
#define CHECK(condition) check((condition) != 0, __LINE__, #condition)
#define OK(call) check((call) == RIPOSTE_OK, __LINE__, #call)
#define SIZED(type, name) type name = {sizeof(type)}
#define N(whole) ((whole)*RIPOSTE_ONE)

static riposte_rules* rules;
static riposte_world* world;
static riposte_unit_id a, b;
static int releases, halts, updates, problems;

static int equal(const char* left, const char* right) { return strcmp(left, right) == 0; }
static int is(riposte_ref definition, const char* name) { return equal(riposte_rules_name(rules, definition), name); }
static int is_at(riposte_vec3 p, int x, int y, int z) { return p.x == N(x) && p.y == N(y) && p.z == N(z); }
static riposte_ref find(riposte_kind kind, const char* name) {
  riposte_ref found = {RIPOSTE_KIND_NONE, 0};
  OK(riposte_rules_find(rules, kind, name, &found));
  return found;
}
static riposte_unit_view unit_in(const riposte_world* from, riposte_unit_id id) {
  SIZED(riposte_unit_view, view);
  OK(riposte_unit_get(from, id, &view));
  return view;
}
static riposte_world_view overview(void) {
  SIZED(riposte_world_view, view);
  OK(riposte_world_get(world, &view));
  return view;
}
static riposte_event event_of(riposte_event_type type) {
  SIZED(riposte_event, event);
  uint32_t i = 0;
  while (riposte_world_event(world, i, &event) == RIPOSTE_OK && event.type != type) ++i;
  CHECK(i < overview().event_count);
  return event;
}
static riposte_input input_of(riposte_input_type type, riposte_kind kind, const char* name, riposte_unit_id target) {
  const riposte_input input = {sizeof input, type, a, find(kind, name), target, 0, 0, 0, 0, {0, 0, 0}, 0};
  return input;
}
static riposte_input bolt(void) { return input_of(RIPOSTE_INPUT_CAST, RIPOSTE_KIND_SKILL, "bolt", b); }
static void play(riposte_input input, int ticks_after) {
  OK(riposte_world_step(world, &input, 1));
  while (ticks_after-- > 0) OK(riposte_world_step(world, NULL, 0));
}
/* Makes `world` anew, with two units of level 2 that face each other. */
static void duel(const char* type, int gap, const riposte_world_options* options) {
  const riposte_ref id = find(RIPOSTE_KIND_UNIT_TYPE, type);
  const riposte_spawn first = {sizeof first, id, 1, 2, {0, 0, 0}, 0, 77};
  const riposte_spawn second = {
      .size = sizeof second, .type = id, .team = 2, .level = 2, .position = {.x = N(gap)}, .facing = N(180), .seed = 0};
  riposte_world_destroy(world);
  OK(riposte_world_create(rules, options, &world));
  OK(riposte_world_spawn(world, &first, &a));
  OK(riposte_world_spawn(world, &second, &b));
}

static void release(void* user) { ++*(int*)user; }
static riposte_node_status escalate(void* user, const riposte_call* call, riposte_state_hook hook, int64_t* memory) {
  SIZED(riposte_call_view, view);
  riposte_input input = {.size = sizeof input, .type = RIPOSTE_INPUT_RUN_EFFECTS};
  OK(riposte_call_get(call, &view));
  CHECK(user == &releases && hook == 0 && view.tick >= 6 && view.self == a && view.source == a);
  CHECK(unit_in(riposte_call_world(call), view.target).team == 2);
  OK(riposte_call_definition(call, 1, &input.what));
  input.unit = view.target;
  input.amount = memory[0] += riposte_call_number(call, 0);
  OK(riposte_call_give(call, &input));
  return RIPOSTE_NODE_STATUS_SUCCESS;
}
static riposte_node_status charge(void* user, const riposte_call* call, riposte_state_hook hook, int64_t* memory) {
  (void)user, (void)hook;
  return ++memory[0] > riposte_call_time(call, 0) ? RIPOSTE_NODE_STATUS_SUCCESS : RIPOSTE_NODE_STATUS_RUNNING;
}
static void halt(void* user, const riposte_call* call, int64_t* memory) {
  (void)user, (void)call;
  halts += (int)memory[0];
}
static riposte_node_status tally(void* user, const riposte_call* call, riposte_state_hook hook, int64_t* memory) {
  (void)user, (void)call;
  if (hook == RIPOSTE_STATE_HOOK_UPDATE) updates = (int)++memory[0];
  return RIPOSTE_NODE_STATUS_SUCCESS;
}
static riposte_bool read_file(void* user, const char* path, riposte_sink* sink) {
  char bytes[1024];
  size_t count;
  FILE* file;
  snprintf(bytes, sizeof bytes, "%s/%s", (const char*)user, path);
  file = fopen(bytes, "rb");
  if (!file) return 0;
  while ((count = fread(bytes, 1, sizeof bytes, file)) > 0) OK(riposte_sink_write(sink, bytes, count));
  fclose(file);
  return 1;
}
static void hear(void* user, const char* file, uint32_t line, uint32_t column, const char* message,
                 riposte_bool warning) {
  (void)user;
  problems += equal(file, "bad.xml") && line == 2 && column == 1 && *message && !warning;
}

static void loading(char* folder) {
  static const char bad[] = "<Riposte format=\"1\">\n<Nonsense/></Riposte>";
  const riposte_parameter effect[] = {
      {sizeof(riposte_parameter), RIPOSTE_PARAMETER_TYPE_NUMBER, RIPOSTE_KIND_NONE, 0, "by"},
      {sizeof(riposte_parameter), RIPOSTE_PARAMETER_TYPE_DEFINITION, RIPOSTE_KIND_EFFECTS, 0, "with"}};
  const riposte_parameter time = {
      .size = sizeof time, .type = RIPOSTE_PARAMETER_TYPE_TIME, .kind = 0, .optional = 1, .name = "for"};
  const riposte_extension extensions[] = {
      {sizeof(riposte_extension), RIPOSTE_ROLE_EFFECT, "Escalate", effect, 2, 1, escalate, NULL, release, &releases},
      {.size = sizeof(riposte_extension),
       .role = RIPOSTE_ROLE_NODE,
       .name = "ChargeUp",
       .parameters = &time,
       .parameter_count = 1,
       .memory_count = 1,
       .run = charge,
       .halt = halt,
       .release = release,
       .user = &releases},
      {sizeof(riposte_extension), RIPOSTE_ROLE_BEHAVIOUR, "tally", NULL, 0, 1, tally}};
  const riposte_load_options options = {sizeof options, 3, extensions, read_file, hear, folder};
  const riposte_load_options plain = {.size = sizeof plain,
                                      .extension_count = 0,
                                      .extensions = NULL,
                                      .read = read_file,
                                      .diagnostic = hear,
                                      .user = folder};
  riposte_rules* scenario = NULL;
  riposte_ref none;
  CHECK(riposte_rules_parse(bad, sizeof bad - 1, "bad.xml", &plain, &scenario) == RIPOSTE_BAD_RULES);
  CHECK(problems == 1 && *riposte_last_error() && *riposte_version() && riposte_number_ratio(7, 3, 2) == 11);
  OK(riposte_rules_load("game.xml", &options, &rules));
  if (!rules) exit(1);
  CHECK(riposte_rules_tick_rate(rules) == 30 && riposte_rules_count(rules, RIPOSTE_KIND_SKILL) == 2);
  CHECK(riposte_rules_find(rules, RIPOSTE_KIND_SKILL, "nothing", &none) == RIPOSTE_NOT_FOUND);
  CHECK(riposte_world_create(NULL, NULL, &world) == RIPOSTE_INVALID_ARGUMENT);

  OK(riposte_rules_load("duel.xml", &plain, &scenario));
  CHECK(riposte_rules_scenario_ticks(scenario) == 10 && riposte_rules_hash(scenario) != riposte_rules_hash(rules));
  OK(riposte_world_create_scenario(scenario, &world));
  riposte_rules_destroy(scenario);
  for (int i = 0; i < 3; ++i) OK(riposte_world_step_scenario(world, NULL, 0));
  OK(riposte_world_unit(world, 0, &a));
  CHECK(unit_in(world, a).health == N(70));
}

static void skills_and_states(void) {
  SIZED(riposte_cast_view, cast);
  SIZED(riposte_state_view, top);
  SIZED(riposte_skill_view, skill);
  SIZED(riposte_buff_view, stun);
  SIZED(riposte_verdict, verdict);
  riposte_bool has = 0;
  riposte_number speed = 0;
  duel("hero", 300, NULL);
  play(bolt(), 0);
  OK(riposte_unit_cast(world, a, 0, &cast));
  CHECK(is(cast.skill, "bolt") && cast.level == 2 && cast.target == b && cast.point.y == 0 && !cast.from);
  CHECK(cast.started_at == 0 && !cast.committed && cast.started == event_of(RIPOSTE_EVENT_CAST_STARTED).key);
  OK(riposte_unit_state(world, a, 0, &top));
  CHECK(is(top.state, "Casting") && is(top.owner, "bolt") && top.owner.kind == RIPOSTE_KIND_SKILL && top.owner.value);
  CHECK(top.added_at == 0 && top.ends_at == RIPOSTE_NEVER && !top.suspended && unit_in(world, a).cast_count == 1);
  play(input_of(RIPOSTE_INPUT_APPLY_BUFF, RIPOSTE_KIND_BUFF, "ward", 0), 5);

  const riposte_event hit = event_of(RIPOSTE_EVENT_DAMAGED);
  CHECK(hit.reason == RIPOSTE_REASON_NONE && hit.tick == 6 && hit.unit == b && hit.other == a && is(hit.by, "bolt"));
  CHECK(hit.amount == N(40) && hit.key && hit.cause && !hit.obstacle && hit.rule.line && hit.rule.column);
  CHECK(equal(riposte_rules_file(rules, (riposte_where){1, 1, hit.rule.file}), "game.xml"));
  const riposte_unit_view unit = unit_in(world, b);
  CHECK(unit.id == b && is(unit.type, "hero") && !unit.owner && unit.team == 2 && unit.level == 2 && unit.alive);
  CHECK(is_at(unit.position, 300, 0, 0) && unit.facing == N(180) && unit.radius == N(20) && unit.health == N(955));
  CHECK(unit.mana == N(300) && is(unit.current, "Stunned") && unit.entered_at == 6 && equal(unit.animation, "reel"));
  CHECK(unit.stack_size == 2 && unit.buff_count == 1 && unit.skill_count == 2 && unit.weapon_count == 2);
  OK(riposte_unit_has(world, b, find(RIPOSTE_KIND_FLAG, "Stun"), &has));
  OK(riposte_unit_value(world, a, find(RIPOSTE_KIND_ATTRIBUTE, "moveSpeed"), &speed));
  OK(riposte_unit_skill(world, a, 0, &skill));
  CHECK(has && speed == N(310) && is(skill.skill, "bolt") && skill.level == 2 && !skill.running && !skill.passive);
  CHECK(skill.charges == 0 && skill.max_charges == 1 && skill.cooldown == 59 && skill.recharge == 59);
  OK(riposte_unit_buff(world, b, 0, &stun));
  const riposte_event applied = event_of(RIPOSTE_EVENT_BUFF_APPLIED);
  CHECK(is(stun.buff, "stun") && stun.stacks == 1 && stun.source == a && stun.applied_at == 6 && stun.ends_at == 37);
  CHECK(stun.debuff && !stun.dormant && !stun.hidden && stun.shield == 0 && stun.applied == applied.key);
  CHECK(is(applied.what, "stun") && applied.count == 30 && riposte_unit_buff(world, b, 1, &stun) == RIPOSTE_NOT_FOUND);
  const riposte_input back = {.size = sizeof back,
                              .type = RIPOSTE_INPUT_CAST,
                              .unit = b,
                              .what = cast.skill,
                              .target = a,
                              .index = 0,
                              .approach = 0};
  OK(riposte_world_check(world, &back, &verdict));
  CHECK(verdict.reason == RIPOSTE_REASON_BLOCKED && is(verdict.by, "Stunned") && verdict.rule.line && verdict.obstacle);

  duel("hero", 300, NULL);
  play(bolt(), 2);
  play(input_of(RIPOSTE_INPUT_PUSH_STATE, RIPOSTE_KIND_STATE, "Stunned", 0), 0);
  play(input_of(RIPOSTE_INPUT_REMOVE_STATE, RIPOSTE_KIND_STATE, "Stunned", 0), 0);
  play(input_of(RIPOSTE_INPUT_PUSH_STATE, RIPOSTE_KIND_STATE, "Waving", 0), 15);
  CHECK(halts == 3 && updates == 10);
}

static void weapons_and_actions(void) {
  SIZED(riposte_weapon_view, gun);
  SIZED(riposte_weapon_clip, clip);
  SIZED(riposte_action_view, action);
  SIZED(riposte_box_view, box);
  duel("hero", 300, NULL);
  play(input_of(RIPOSTE_INPUT_PRESS, RIPOSTE_KIND_BUTTON, "fire", 0), 9);
  play(input_of(RIPOSTE_INPUT_PRESS, RIPOSTE_KIND_BUTTON, "reload", 0), 6);
  OK(riposte_unit_weapon(world, a, 0, &gun));
  CHECK(is(gun.weapon, "rifle") && gun.in_hand && gun.phase == RIPOSTE_WEAPON_PHASE_RELOADING && !gun.paused);
  CHECK(gun.motion == RIPOSTE_WEAPON_MOTION_TACTICAL_RELOAD && !gun.committed && gun.phase_started_at == 10);
  CHECK(gun.motion_started_at == 10 && gun.motion_length == 30 && gun.ammo == 9 && gun.reserve == 30);
  CHECK(gun.shots == 1 && gun.next_shot_at == 6 && gun.progress == 2000 && gun.aim == 0 && gun.move_factor == N(1));
  CHECK(gun.spread == 5000 && gun.recoil == 5000 && unit_in(world, b).health == N(997));
  OK(riposte_unit_weapon_clip(world, a, RIPOSTE_PERSPECTIVE_FIRST_PERSON, &clip));
  CHECK(equal(clip.key, "reload_1p") && clip.play_rate == N(2) && clip.position == 4000);

  duel("boxer", 80, NULL);
  play(input_of(RIPOSTE_INPUT_PRESS, RIPOSTE_KIND_BUTTON, "punch", 0), 3);
  OK(riposte_unit_action(world, a, &action));
  CHECK(is(action.action, "jab") && action.frame == 4 && action.frames == 13 && equal(action.animation, "jab"));
  CHECK(action.play_to > 0 && action.started_at == 0 && !action.target && action.halted && !action.suspended);
  OK(riposte_unit_box(world, a, 0, &box));
  if (box.kind != RIPOSTE_BOX_KIND_ATTACK) OK(riposte_unit_box(world, a, 1, &box));
  CHECK(is_at(box.centre, 60, 0, 135) && is_at(box.half_size, 30, 10, 15) && box.facing == 0 && box.priority == 1);
  CHECK(unit_in(world, a).box_count == 2 && unit_in(world, b).health == N(70));
}

/* Nothing passes x = 100. */
static void fence(void* user, const riposte_vec3* from, const riposte_vec3* to, riposte_number radius,
                  riposte_vec3* answer) {
  (void)user, (void)from, (void)radius;
  if (to->x > N(100)) answer->x = N(100);
}
static riposte_bool sees(void* user, const riposte_vec3* from, const riposte_vec3* to) {
  (void)user;
  return (from->x > N(100)) == (to->x > N(100));
}

static void space(void) {
  int freed = 0;
  const riposte_terrain terrain = {.size = sizeof terrain,
                                   .next_waypoint = fence,
                                   .sweep = fence,
                                   .nearest_walkable = fence,
                                   .line_of_sight = sees,
                                   .release = release,
                                   .user = &freed};
  const riposte_world_options small = {sizeof small, 2, 4, 4, 64, 0, 1, 9, &terrain};
  const riposte_world_options roomy = {.size = sizeof roomy,
                                       .max_units = 8,
                                       .max_projectiles = 2,
                                       .max_zones = 2,
                                       .max_queued_effects = 32,
                                       .max_events = 64,
                                       .no_events = 0,
                                       .seed = 3,
                                       .terrain = NULL};
  const riposte_spawn wolf = {sizeof wolf, find(RIPOSTE_KIND_UNIT_TYPE, "wolf")};
  SIZED(riposte_projectile_view, dart);
  SIZED(riposte_zone_view, zone);
  riposte_unit_id third = 0;
  duel("hero", -300, &small);
  CHECK(riposte_world_spawn(world, &wolf, &third) == RIPOSTE_REFUSED);
  play((riposte_input){.size = sizeof(riposte_input),
                       .type = RIPOSTE_INPUT_MOVE,
                       .unit = a,
                       .has_point = 1,
                       .queued = 0,
                       .point = {N(250), 0, 0}},
       40);
  CHECK(is_at(unit_in(world, a).position, 100, 0, 0) && overview().event_count == 0);

  duel("hero", 300, &roomy);
  play(input_of(RIPOSTE_INPUT_RUN_EFFECTS, RIPOSTE_KIND_EFFECTS, "conjure", b), 0);
  CHECK(freed == 1 && overview().unit_count == 3 && overview().projectile_count == 1 && overview().zone_count == 1);
  OK(riposte_world_projectile(world, 0, &dart));
  CHECK(is(dart.projectile, "dart") && dart.owner == a && dart.team == 1 && dart.target == b && dart.radius == N(5));
  CHECK((int32_t)dart.number == event_of(RIPOSTE_EVENT_PROJECTILE_LAUNCHED).count);
  CHECK(dart.position.x < N(300) && is_at(dart.velocity, 300, 0, 0));
  OK(riposte_world_zone(world, 0, &zone));
  const riposte_event made = event_of(RIPOSTE_EVENT_ZONE_CREATED);
  CHECK(is(zone.zone, "embers") && zone.owner == a && (int32_t)zone.number == made.count && zone.team == 1);
  CHECK(zone.shape == RIPOSTE_ZONE_SHAPE_CIRCLE && zone.ends_at == 60 && is_at(zone.position, 300, 0, 0));
  CHECK(zone.end.y == 0 && zone.radius == N(50) && zone.angle == 0 && made.position.x == N(300) && !made.direction.z);
  play(input_of(RIPOSTE_INPUT_RUN_EFFECTS, RIPOSTE_KIND_EFFECTS, "win", 0), 0);
  const riposte_world_view view = overview();
  CHECK(view.tick == 2 && view.ended && view.winner == 1 && view.ended_at == 1 && view.dropped_events == 0);
  OK(riposte_world_despawn(world, b));
  CHECK(riposte_world_despawn(world, b) == RIPOSTE_NOT_FOUND);
}

static void saving(void) {
  riposte_snapshot *whole = NULL, *one = NULL;
  riposte_world* other = NULL;
  const void* bytes = NULL;
  uint64_t count = 0;
  duel("hero", 300, NULL);
  const uint64_t early = riposte_world_checksum(world);
  OK(riposte_snapshot_create(&whole));
  OK(riposte_snapshot_create(&one));
  CHECK(riposte_world_restore(world, whole) == RIPOSTE_REFUSED);
  OK(riposte_world_save(world, 0, whole));
  OK(riposte_world_save(world, b, one));
  play(bolt(), 6);
  OK(riposte_world_store(world, &bytes, &count));
  OK(riposte_world_create(rules, NULL, &other));
  CHECK(riposte_world_load(other, bytes, count / 2) == RIPOSTE_REFUSED);
  OK(riposte_world_load(other, bytes, count));
  CHECK(riposte_world_checksum(other) == riposte_world_checksum(world) && riposte_world_checksum(world) != early);
  OK(riposte_world_restore(world, one));
  CHECK(unit_in(other, b).health == N(955) && unit_in(world, b).health == N(1000));
  OK(riposte_world_restore(world, whole));
  CHECK(riposte_world_checksum(world) == early);
  riposte_snapshot_destroy(whole);
  riposte_snapshot_destroy(one);
  riposte_world_destroy(other);
}

static riposte_session_view session_view(const riposte_session* session) {
  SIZED(riposte_session_view, view);
  OK(riposte_session_get(session, &view));
  return view;
}
static void carry(const riposte_session* from, uint32_t sender, riposte_session* to, uint32_t receiver) {
  SIZED(riposte_packet, packet);
  for (uint32_t i = 0; i < session_view(from).packet_count; ++i) {
    OK(riposte_session_packet(from, i, &packet));
    CHECK(packet.peer == receiver);
    OK(riposte_session_receive(to, sender, packet.bytes, packet.count));
  }
}
static riposte_bool visible(void* user, uint32_t seat, const riposte_world* seen, riposte_unit_id unit) {
  (void)user;
  return seat == 0 && unit_in(seen, unit).team == 2;
}

static void server_and_client(void) {
  int freed = 0, fates[3] = {0, 0, 0}, corrected = 0;
  const riposte_ref mana = find(RIPOSTE_KIND_ATTRIBUTE, "mana");
  const riposte_server_options serving = {.size = sizeof serving,
                                          .orders_per_second = 60,
                                          .send_interval = 1,
                                          .event_history = 100,
                                          .public_attribute_count = 1,
                                          .public_attributes = &mana,
                                          .visible = visible,
                                          .release = release,
                                          .user = &freed};
  const riposte_client_options joining = {
      .size = sizeof joining, .margin = 2, .max_prediction = 30, .ticket = "ticket", .terrain = NULL};
  riposte_session *server = NULL, *client = NULL;
  SIZED(riposte_seat_status, status);
  SIZED(riposte_event, event);
  SIZED(riposte_correction, fix);
  riposte_fate fate = RIPOSTE_FATE_SHOWN;
  uint32_t seat = 9;
  duel("hero", 300, NULL);
  const riposte_input cast = bolt(), move = {sizeof move, RIPOSTE_INPUT_MOVE, a, {0, 0}, 0, 0, 1, 0, 0, {0, N(50), 0}};
  OK(riposte_server_create(world, &serving, &server));
  OK(riposte_server_seat(server, "ticket", &a, 1, &seat));
  OK(riposte_client_create(rules, &joining, &client));
  CHECK(riposte_session_receive(client, 0, "rubbish", 7) == RIPOSTE_REFUSED);
  for (int tick = 0; tick < 60; ++tick) {
    CHECK(riposte_session_step(client, &cast, tick == 20) == RIPOSTE_OK || tick < 20);
    for (uint32_t i = 0; i < session_view(client).notice_count; ++i) {
      OK(riposte_session_notice(client, i, &fate, &event));
      fates[fate] += event.type == RIPOSTE_EVENT_CAST_STARTED;
    }
    for (uint32_t i = 0; i < session_view(client).correction_count; ++i) {
      OK(riposte_session_correction(client, i, &fix));
      corrected +=
          fix.unit == a && fix.moved.y > 0 && fix.state == RIPOSTE_BLEND_CROSS_FADE && !fix.action && !fix.weapon;
    }
    carry(client, 7, server, 0);
    OK(riposte_session_step(server, &move, tick == 45));
    carry(server, 0, client, 7);
  }
  const riposte_session_view view = session_view(client);
  CHECK(view.connection == RIPOSTE_CONNECTION_PLAYING && !*view.refusal && view.unit == a && view.missed == 0);
  CHECK(fates[RIPOSTE_FATE_SHOWN] == 1 && fates[RIPOSTE_FATE_CONFIRMED] == 1 && corrected > 0);
  CHECK(unit_in(riposte_session_confirmed(client), b).health == N(955));
  CHECK(unit_in(riposte_session_world(client), b).mana == N(300));
  OK(riposte_server_status(server, seat, &status));
  CHECK(status.connected && status.peer == 7 && status.joins == 1 && status.orders_run == 1 && !status.orders_late);
  CHECK(!status.orders_refused && status.bytes_sent > 0 && status.bytes_received > 0);
  riposte_session_destroy(server);
  riposte_session_destroy(client);
  CHECK(freed == 1);
}

static void peers(void) {
  const riposte_player players[] = {{sizeof(riposte_player), 1, &a, 0},
                                    {.size = sizeof(riposte_player), .unit_count = 1, .units = &b, .authority = 1}};
  const riposte_peer_options left = {sizeof left, 2, players, 0, 2, 8, 4};
  const riposte_peer_options right = {.size = sizeof right,
                                      .player_count = 2,
                                      .players = players,
                                      .local = 1,
                                      .input_delay = 2,
                                      .max_prediction = 8,
                                      .checksum_interval = 4};
  riposte_session *first = NULL, *second = NULL;
  duel("hero", 300, NULL);
  const riposte_input cast = bolt();
  OK(riposte_peer_create(world, &left, &first));
  OK(riposte_peer_create(world, &right, &second));
  for (int tick = 0; tick < 40; ++tick) {
    OK(riposte_session_step(first, &cast, tick == 5));
    OK(riposte_session_step(second, NULL, 0));
    carry(first, 0, second, 1);
    carry(second, 1, first, 0);
  }
  const riposte_session_view view = session_view(second);
  CHECK(view.lead <= 1 && !view.disagreed && view.disagreed_at == 0 && view.disagreed_with == 0);
  CHECK(unit_in(riposte_session_confirmed(second), b).health == N(955));
  for (int tick = 0; tick < 20; ++tick) riposte_session_step(first, NULL, 0);
  CHECK(riposte_session_step(first, NULL, 0) == RIPOSTE_WAITING);
  riposte_session_destroy(first);
  riposte_session_destroy(second);
}

int main(int count, char** arguments) {
  if (count != 2) return 2;
  for (size_t i = 0; i < sizeof constants / sizeof constants[0]; ++i) CHECK(constants[i][0] == constants[i][1]);
  CHECK(equal(riposte_event_type_name(RIPOSTE_EVENT_STATE_CANCELLED), "stateCancelled"));
  CHECK(equal(riposte_reason_name(RIPOSTE_REASON_COOLING_DOWN), "coolingDown"));
  loading(arguments[1]);
  skills_and_states();
  weapons_and_actions();
  space();
  saving();
  server_and_client();
  peers();
  riposte_rules_destroy(rules);
  riposte_world_destroy(world);
  CHECK(releases == 2);
  printf("%d checks, %d failed\n", checks, failures);
  return failures == 0 ? 0 : 1;
}
