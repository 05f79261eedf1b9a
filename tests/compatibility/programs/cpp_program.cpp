// A host written against the C++ API of release 0.1. Never edit it. Its argument is the folder release-0.1.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <riposte/extensions.hpp>
#include <riposte/fields.hpp>
#include <riposte/net.hpp>
#include <riposte/reload.hpp>
#include <riposte/riposte.hpp>
#include <riposte/stored.hpp>
#include <riposte/terrain.hpp>
#include <riposte/testing.hpp>
#include <span>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>
#ifdef RIPOSTE_WITH_ENET
#include <riposte/enet.hpp>
#endif

#include "check.hpp"
#include "cpp_values.hpp"
#include "host_elements.hpp"

using namespace riposte;

namespace {

std::string folder;

constexpr Number n(int whole) { return Number::of(whole); }
constexpr Vec3 at(int x, int y = 0, int z = 0) { return {n(x), n(y), n(z)}; }

std::string text_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// Two units of level 2 that face each other.
struct Duel {
  explicit Duel(const Rules& with, const char* type = "hero", int gap = 300, const WorldOptions& options = {.seed = 5})
      : rules(with), world(with, options) {
    const auto id = rules.find<UnitTypeId>(type);
    a = world.spawn({id, 1, {}, {}, 2, 77}).unit;
    b = world.spawn({.type = id, .team = 2, .position = at(gap), .facing = n(180), .level = 2, .seed = 0}).unit;
  }
  void step(const std::vector<Input>& inputs) { world.step(inputs); }
  void wait(int ticks) {
    while (ticks-- > 0) world.step();
  }
  [[nodiscard]] UnitView operator[](UnitId unit) const { return world.unit(unit).value(); }
  [[nodiscard]] Input bolt() const { return Input::cast(a, rules.find<SkillId>("bolt"), b); }
  [[nodiscard]] Input input(InputType type, Kind kind, const char* name, UnitId target = {}) const {
    return {type, a, rules.find(kind, name), target};
  }
  [[nodiscard]] Event event(EventType type) const {
    for (const Event& each : world.events()) {
      if (each.type == type) return each;
    }
    throw std::runtime_error("no event " + std::string(name_of(type)));
  }

  Rules rules;
  World world;
  UnitId a, b;
};

void loading(const Rules& rules) {
  CHECK(!version().empty() && protocol_version > 0 && simulation_version > 0 && format_version > 0);
  CHECK(rules.tick_rate() == 30 && rules.count(Kind::skill) == 2 && !rules.find(Kind::skill, "nothing"));
  const Ref bolt = rules.find(Kind::skill, "bolt");
  CHECK(bolt.kind == SkillId::kind && SkillId::of(bolt).value == bolt.value && !BuffId::of(bolt));
  const Where where = rules.where(rules.find<StateId>("Idle"));
  CHECK(where.line == 6 && where.column == 3 && rules.file({6, 3, where.file}).ends_with("game.xml"));
  CHECK(rules.name(bolt) == "bolt" && rules.find<TreeId>("Pulse") && rules.find<DamageTypeId>("pure"));
  CHECK(rules.find<MachineId>("guard") && rules.find<ButtonId>("punch") && rules.find<SignalId>("alarm"));
  CHECK(rules.find<SymbolId>("reel"));
  const WallView wall = wall_at(rules, 0);
  CHECK(wall_count(rules) == 1 && wall.low.x == n(1000) && wall.high.y == n(100));

  const LoadResult bad = parse_rules("<Riposte format=\"1\">\n<Nonsense/></Riposte>", "bad.xml");
  const Diagnostic problem = bad.diagnostics.at(0);
  CHECK(!bad.rules && problem.file == "bad.xml" && problem.line == 2 && problem.column == 1 && !problem.warning);
  CHECK(!problem.message.empty() && to_string(Diagnostic{"f.xml", 3, 4, "odd", false}) == "f.xml:3:4: odd");
  const LoadOptions archive{nullptr, [](const std::string& path) -> std::optional<std::string> {
                              if (path != "packed.xml") return std::nullopt;
                              return text_of(folder + "/duel.xml");
                            }};
  const Rules packed = load_rules("packed.xml", archive).rules.value();
  CHECK(packed.hash() == load_rules(folder + "/duel.xml").rules->hash() && packed.hash() != rules.hash());
  CHECK(!load_rules("other.xml", {.read_file = archive.read_file}).rules);
}

void skills_and_states(const Rules& rules) {
  Duel d(rules);
  const auto bolt = rules.find<SkillId>("bolt");
  const UnitView a = d[d.a];
  CHECK(a.id() == d.a && a.type() == rules.find<UnitTypeId>("hero") && a.team() == 1 && a.level() == 2);
  CHECK(!a.owner() && a.alive() && a.position() == Vec3{} && d[d.b].facing() == n(180) && body_radius(a) == n(20));
  const Tooltip tip = tooltip_of(a, bolt);
  const Tooltip::Cost cost = tip.costs.at(0);
  const Tooltip::Value value = tip.values.at(0);
  CHECK(tip.level == 2 && tip.cooldown == Ticks{60} && tip.charges == 1 && tip.range == n(600));
  CHECK(rules.name(cost.resource) == "mana" && cost.amount == n(10) && value.name == "damage" && value.amount == n(40));
  CHECK(tooltip_of(a, bolt, 1).values.at(0).amount == n(20) && d.world.check(d.bolt()).accepted());

  d.step({d.bolt()});
  const CastView cast = cast_at(d[d.a], 0);
  CHECK(cast_count(d[d.a]) == 1 && cast.skill == bolt && cast.level == 2 && cast.target == d.b && !cast.from);
  CHECK(cast.started_at == Tick{0} && !cast.committed && cast.started == d.event(EventType::cast_started).key);
  const StateView top = d[d.a].stack(0);
  CHECK(d[d.a].stack_size() == 2 && top.state == d[d.a].current() && !top.suspended && top.owner == bolt);
  CHECK(top.added_at == Tick{0} && top.ends_at == never && skill_of(d[d.a], bolt).running);
  d.wait(6);
  const Event hit = d.event(EventType::damaged);
  CHECK(hit.unit == d.b && hit.other == d.a && hit.amount == n(40) && hit.tick == Tick{6} && hit.by == bolt);
  CHECK(hit.reason == Reason::none && hit.key && hit.cause.value != 0 && !hit.obstacle && hit.rule.line > 0);
  CHECK(d[d.b].health() == n(955) && d[d.a].mana() == n(290) && d[d.b].has(rules.find<FlagId>("Stun")));
  const Animation animation = d[d.b].animation();
  CHECK(animation.key == "reel" && animation.started_at == Tick{6});
  const SkillView skill = skill_at(d[d.a], 0);
  CHECK(skill_slot_count(d[d.a]) == 2 && skill.skill == bolt && skill.level == 2 && !skill.passive && !skill.running);
  CHECK(skill.charges == 0 && skill.max_charges == 1 && skill.cooldown == Ticks{59} && skill.recharge == Ticks{59});
  const BuffView stun = buff_at(d[d.b], 0);
  CHECK(buff_count(d[d.b]) == 1 && rules.name(stun.buff) == "stun" && stun.stacks == 1 && stun.source == d.a);
  CHECK(stun.applied_at == Tick{6} && stun.ends_at == Tick{37} && stun.debuff && !stun.dormant && !stun.hidden);
  CHECK(stun.applied == d.event(EventType::buff_applied).key && d.event(EventType::buff_applied).count == 30);
  const Verdict verdict = d.world.check(Input::cast(d.b, bolt, d.a));
  CHECK(verdict.reason == Reason::blocked && rules.name(verdict.by) == "Stunned" && verdict.obstacle);
  CHECK(verdict.rule.line > 0 && d.world.check(d.bolt()).reason == Reason::cooling_down);
  d.step({Input::cast(d.a, rules.find<SkillId>("volley"), at(10, 20))});
  CHECK(cast_at(d[d.a], 0).point == at(10, 20) && cast_at(d[d.a], 0).committed);

  Duel halted(rules);
  halted.step({halted.bolt()});
  halted.wait(2);
  halted.step({halted.input(InputType::push_state, Kind::state, "Stunned")});
  CHECK(halted.event(EventType::cast_interrupted).what == bolt);
  halted.step({halted.input(InputType::remove_state, Kind::state, "Stunned")});
  halted.step({halted.input(InputType::push_state, Kind::state, "Waving")});
  halted.wait(15);
  CHECK(halted[halted.a].position() == at(0, 10) && halted[halted.b].health() == n(1000));
}

void buffs_and_space(const Rules& rules) {
  Duel d(rules);
  const Input ward = d.input(InputType::apply_buff, Kind::buff, "ward");
  d.step({ward, ward, d.input(InputType::apply_buff, Kind::buff, "barrier")});
  const auto speed = rules.find<AttributeId>("moveSpeed");
  const std::vector<Term> terms = terms_of(d[d.a], speed);
  const Term term = terms.at(1);
  CHECK(d[d.a].value(speed) == n(320) && stacks_of(d[d.a], term.buff) == 2 && buff_at(d[d.a], 1).shield == n(50));
  CHECK(terms[0].type == Term::Type::base && term.type == Term::Type::add && term.value == n(10) && term.stacks == 2);
  CHECK(term.counted && term.source == d.a && term.rule.line > 0 && term.applied == buff_at(d[d.a], 0).applied);

  d.step({d.input(InputType::run_effects, Kind::effects, "conjure", d.b)});
  CHECK(d.event(EventType::zone_created).position == at(300) && d.event(EventType::zone_created).direction.z == n(0));
  const ProjectileView dart = projectile_at(d.world, 0);
  CHECK(projectile_count(d.world) == 1 && dart.projectile == rules.find<ProjectileId>("dart") && dart.owner == d.a);
  CHECK(static_cast<std::int32_t>(dart.number) == d.event(EventType::projectile_launched).count && dart.team == 1);
  CHECK(dart.target == d.b && dart.position.x < n(300) && dart.velocity == at(300) && dart.radius == n(5));
  const ZoneView zone = zone_at(d.world, 0);
  CHECK(zone_count(d.world) == 1 && zone.zone == rules.find<ZoneId>("embers") && zone.owner == d.a && zone.team == 1);
  CHECK(static_cast<std::int32_t>(zone.number) == d.event(EventType::zone_created).count && zone.end.y == n(0));
  CHECK(zone.shape == ZoneView::Shape::circle && zone.position == at(300) && zone.radius == n(50));
  CHECK(zone.angle == n(0) && zone.ends_at == Tick{61});
  CHECK(d.world.units().size() == 3 && d[d.world.units()[2]].owner() == d.a && !d.world.result());
  d.step({d.input(InputType::run_effects, Kind::effects, "win")});
  const MatchResult result = d.world.result().value();
  CHECK(result.winner == 1 && result.tick == Tick{2} && d.world.dropped_events() == 0);
  CHECK(d.world.despawn(d.b) && !d.world.despawn(d.b) && !d.world.unit(d.b));
}

void weapons_and_actions(const Rules& rules) {
  Duel d(rules);
  d.step({d.input(InputType::press, Kind::button, "fire")});
  const WeaponView fired = weapon_in_hand(d[d.a]);
  CHECK(fired.weapon == rules.find<WeaponId>("rifle") && fired.in_hand && fired.phase == WeaponPhase::ready);
  CHECK(fired.ammo == 9 && fired.reserve == 30 && fired.shots == 1 && fired.next_shot_at == Tick{6});
  CHECK(fired.aim == n(0) && fired.move_factor == n(1) && fired.recoil == Number::ratio(1, 2));
  CHECK(fired.spread == fired.recoil && d[d.b].health() == n(997) && weapon_count(d[d.a]) == 2);
  d.wait(9);
  d.step({d.input(InputType::press, Kind::button, "reload")});
  d.wait(6);
  const WeaponView loading = weapon_at(d[d.a], 0);
  CHECK(loading.motion == WeaponMotion::tactical_reload && loading.phase_started_at == Tick{10} && !loading.paused);
  CHECK(loading.motion_started_at == Tick{10} && loading.motion_length == Ticks{30} && !loading.committed);
  const WeaponClip clip = weapon_clip(d[d.a], Perspective::first_person);
  CHECK(loading.progress == Number::ratio(1, 5) && clip.key == "reload_1p" && clip.play_rate == n(2));
  CHECK(clip.position == Number::ratio(2, 5) && play_rate(d[d.a], n(3)) == n(3));
  d.step({d.input(InputType::equip, Kind::weapon, "pistol")});
  d.wait(10);
  d.step({d.input(InputType::press, Kind::button, "fire")});
  d.step({report_hit(d.a, rules.find<WeaponId>("pistol"), d.event(EventType::shot_fired).count, d.b)});
  CHECK(d[d.b].health() == n(990));

  Duel ring(rules, "boxer", 80);
  const auto jab = rules.find<ActionId>("jab");
  CHECK(knows_action(ring[ring.a], jab) && !knows_action(d[d.a], jab) && !current_action(ring[ring.a]));
  ring.step({ring.input(InputType::press, Kind::button, "punch")});
  ring.wait(3);
  const ActionView action = current_action(ring[ring.a]).value();
  CHECK(action.action == jab && action.frame == 4 && action.frames == 13 && action.animation == "jab");
  CHECK(action.play_to > n(0) && action.started_at == Tick{0} && !action.target && action.halted && !action.suspended);
  std::array<BoxView, 4> boxes{};
  CHECK(boxes_of(ring[ring.a], boxes) == 2 && ring[ring.b].health() == n(70));
  const BoxView box = boxes[boxes[0].kind == BoxKind::attack ? 0 : 1];
  CHECK(box.centre == at(60, 0, 135) && box.half_size == at(30, 10, 15) && box.facing == n(0));
  CHECK(box.priority == 1 && box.rule.line > 0);
}

/// Nothing passes x = 100.
class Fence final : public Terrain {
 public:
  [[nodiscard]] Vec3 next_waypoint(Vec3 from, Vec3 to, Number radius) const override { return sweep(from, to, radius); }
  [[nodiscard]] Vec3 sweep(Vec3, Vec3 to, Number radius) const override { return nearest_walkable(to, radius); }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number) const override {
    return {std::min(point.x, n(100)), point.y, point.z};
  }
  [[nodiscard]] bool line_of_sight(Vec3 from, Vec3 to) const override { return (from.x > n(100)) == (to.x > n(100)); }
};

void options_and_orders(const Rules& rules) {
  const Fence fence;
  Duel d(rules, "hero", -300, WorldOptions{9, 2, 4, 4, 64, 128, &fence});
  const Spawned third = d.world.spawn({.type = rules.find<UnitTypeId>("wolf")});
  CHECK(!third.unit && third.reason == Reason::full);
  const Input move{InputType::move, d.a, {}, {}, at(250), true, false, false, 0, {}};
  CHECK(move == Input::move(d.a, at(250)) && is_order(move.type) && !is_order(InputType::signal));
  d.step({move});
  d.wait(40);
  CHECK(d[d.a].position() == at(100));

  Duel far(rules, "hero", 700,
           {.seed = 1,
            .max_units = 8,
            .max_projectiles = 1,
            .max_zones = 1,
            .max_queued_effects = 32,
            .max_events = 0,
            .terrain = nullptr});
  CHECK(far.world.check(far.bolt()).reason == Reason::out_of_range);
  Input approach = far.bolt();
  approach.approach = true;
  Input attack = Input::attack(far.a, far.b);
  attack.queued = true;
  far.step({approach, attack});
  far.wait(40);
  CHECK(far[far.b].health() < n(955) && far.world.events().empty());
}

void saving(const Rules& rules) {
  Duel d(rules);
  Recorder started(d.world, "game.xml");
  Recorder recorder = std::move(started);
  const std::vector<Input> inputs{d.bolt()};
  d.step(inputs);
  CHECK(!recorder.add(d.world, inputs));
  Snapshot whole, one, again;
  CHECK(whole.size() == 0 && !d.world.restore(whole) && d.world.save(d.b, one));
  d.world.save(whole);
  d.world.save(again);
  CHECK(whole.size() > one.size() && whole.raw_hash() == again.raw_hash());
  const std::uint64_t early = d.world.checksum();
  const std::string stored = store_world(d.world);
  CHECK(d.world.spawn({rules.find<UnitTypeId>("wolf")}).unit && !recorder.amend(d.world));
  for (int i = 0; i < 9; ++i) {
    d.world.step();
    CHECK(!recorder.add(d.world, {}));
  }

  Replay opened(rules, nullptr);
  CHECK(opened.open("rubbish") && !opened.open(recorder.bytes()));
  Replay replay = std::move(opened);
  CHECK(replay.first() == Tick{0} && replay.last() == Tick{10} && !replay.step() && !replay.divergence());
  CHECK(replay.inputs().size() == 1 && replay.inputs()[0] == d.bolt());
  CHECK(!replay.seek(Tick{10}) && replay.world().checksum() == d.world.checksum() && replay.step());
  const Comparison same = compare_recordings(recorder.bytes(), recorder.bytes());
  CHECK(!same.left && !same.right && same.same_rules && !same.divergence);
  Duel near(rules, "hero", 200), far(rules, "hero", 300);
  const Divergence gap = compare_recordings(store_world(near.world), store_world(far.world)).divergence.value();
  CHECK(gap.tick == Tick{0} && gap.unit == near.b && !gap.unit_name.empty() && !gap.field.empty());
  CHECK(gap.left == "200" && gap.right == "300");

  CHECK(d[d.b].health() == n(955) && d.world.restore(one) && d[d.b].health() == n(1000));
  CHECK(d.world.restore(whole) && d.world.checksum() == early && d.world.tick() == Tick{1});
  const std::string path = "cpp_program.world";
  CHECK(!write_atomically(path, stored) && write_atomically(path + "/under-a-file", stored));
  World loaded(rules);
  const Fault cut = load_world(loaded, stored.substr(0, stored.size() / 2));
  CHECK(cut && !cut.reason.empty() && !load_world(loaded, text_of(path)) && std::filesystem::remove(path));
  World moved = std::move(loaded);
  for (int i = 0; i < 6; ++i) moved.step();
  CHECK(moved.unit(d.b)->health() == n(955));

  std::string text = text_of(folder + "/game.xml");
  text.replace(text.find("20/40"), 5, "20/90");
  const Extensions extensions = game::host_elements();
  const Rules patched = parse_rules(text, "game.xml", {.extensions = &extensions}).rules.value();
  CHECK(!reload_rules(far.world, patched) && far.world.rules().hash() == patched.hash());
  far.step({far.bolt()});
  far.wait(6);
  CHECK(far[far.b].health() == n(905));
}

void testing(const Rules& rules) {
  const Rules duel = load_rules(folder + "/duel.xml").rules.value();
  int steps = 0;
  const ScenarioResult whole = run_scenario(duel);
  CHECK(has_scenario(duel) && !has_scenario(rules) && whole.ticks == Ticks{10} && whole.held == 2);
  const ScenarioResult part =
      run_scenario(duel, {3, Ticks{5}, Ticks{5}, [&](const World&, std::span<const Input>) { ++steps; }});
  CHECK(steps == 5 && part.held == 1 && part.failed == 0 && part.unreached == 1 && part.failures.empty());
  CHECK(run_scenario(duel, {.seed = 1, .ticks = Ticks{3}, .sync_ticks{3}, .after_step = {}}).ticks == Ticks{3});

  int outside = 0;
  Extensions leaky;
  leaky.effect("Escalate",
               {{"by"}, {"with", Parameter::Type::definition, Kind::effects}, {.name = "spare", .required = false}},
               [](const HostCall&, NoMemory&) {});
  leaky.behaviour("tally", [](const HostCall&, StateHook, NoMemory&) {});
  leaky.node<game::Charge>("ChargeUp", {{"for", Parameter::Type::time}}, [&](const HostCall&, game::Charge& charge) {
    charge.ticks = ++outside;
    return NodeStatus::running;
  });
  const auto first_desync = [](const Rules& with) {
    Duel d(with);
    SyncTest sync(d.world);
    std::optional<Desync> found = sync.step(std::array{d.bolt()});
    for (int i = 0; i < 9 && !found; ++i) found = sync.step();
    return found;
  };
  CHECK(!first_desync(rules));
  const Desync desync = first_desync(load_rules(folder + "/game.xml", {&leaky}).rules.value()).value();
  CHECK(desync.tick < Tick{9} && desync.unit && desync.field.ends_with("ticks") && desync.first != desync.again);
}

void server_and_client(const Rules& rules) {
  Duel d(rules);
  const UnitId wolf = d.world.spawn({rules.find<UnitTypeId>("wolf"), 3}).unit;
  const auto mana = rules.find<AttributeId>("mana");
  Server server(d.world, {.orders_per_second = 60,
                          .send_interval = Ticks{1},
                          .event_history = Ticks{100},
                          .public_attributes = {mana},
                          .visible = [](std::uint32_t, const UnitView& unit) { return unit.team() != 3; }});
  const std::uint32_t seat = server.seat("ticket", std::array{d.a});
  Client client(rules, {.ticket = "ticket", .margin = Ticks{2}, .max_prediction = Ticks{30}, .terrain = nullptr});
  Client stranger(rules, ClientOptions{"wrong", Ticks{2}, Ticks{30}, nullptr});
  CHECK(client.connection() == Connection::joining && !client.unit() && client.receive("rubbish"));
  int shown = 0, confirmed = 0, corrected = 0;
  std::size_t ran = 0;
  for (int tick = 0; tick < 60; ++tick) {
    CHECK(tick == 20 ? client.step(std::array{d.bolt()}) : client.step() || tick < 20);
    stranger.step();
    for (const Packet& packet : client.outgoing()) CHECK(!server.receive(7, packet.bytes));
    for (const Packet& packet : stranger.outgoing()) server.receive(8, packet.bytes);
    tick == 45 ? server.step(std::array{Input::move(d.a, at(0, 50))}) : server.step();
    ran += server.inputs().size();
    for (const auto& packet : server.outgoing()) (packet.peer == 7 ? client : stranger).receive(packet.bytes);
    for (const Notice& notice : client.notices()) {
      if (notice.event.type == EventType::cast_started) ++(notice.fate == Fate::shown ? shown : confirmed);
    }
    for (const Correction& fix : client.corrections()) {
      corrected += fix.unit == d.a && fix.moved.y > n(0) && fix.state == Blend::cross_fade &&
                   fix.action == Blend::none && fix.weapon == Blend::none;
    }
  }
  CHECK(client.connection() == Connection::playing && client.unit() == d.a && client.missed() == Ticks{0});
  CHECK(stranger.connection() == Connection::refused && !stranger.refusal().empty() && client.refusal().empty());
  CHECK(shown == 1 && confirmed == 1 && corrected > 0 && ran == 2 && !client.world().unit(wolf));
  CHECK(client.confirmed().unit(d.b)->health() == n(955) && client.world().unit(d.b)->mana() == n(300));
  const SeatStatus status = server.status(seat);
  CHECK(status.connected && status.peer == 7 && status.joins == 1 && status.orders_run == 1);
  CHECK(status.orders_late == 0 && status.orders_refused == 0 && status.bytes_sent > 0 && status.bytes_received > 0);
}

void peers(const Rules& rules) {
  const Duel d(rules);
  int final_ticks = 0;
  const std::vector<Player> players{{{d.a}, false}, {.units = {d.b}, .authority = true}};
  Peer first(d.world,
             {players, 0, Ticks{1}, Ticks{8}, Ticks{4}, [&](const World&, std::span<const Input>) { ++final_ticks; }});
  Peer second(d.world, {.players = players,
                        .local = 1,
                        .input_delay = Ticks{2},
                        .max_prediction = Ticks{8},
                        .checksum_interval = Ticks{4},
                        .on_confirmed = {}});
  std::size_t notices = 0;
  for (int tick = 0; tick < 40; ++tick) {
    CHECK(tick == 5 ? first.step(std::array{d.bolt()}) : first.step());
    second.step();
    notices += second.notices().size();
    for (const Packet& packet : first.outgoing()) CHECK(!second.receive(0, packet.bytes));
    for (const Packet& packet : second.outgoing()) CHECK(!first.receive(1, packet.bytes));
  }
  const Disagreement none = first.disagreement().value_or(Disagreement{never, 9});
  CHECK(none.tick == never && none.player == 9 && first.lead() <= Ticks{1} && first.corrections().empty());
  CHECK(first.world().unit(d.b)->health() == n(955) && second.confirmed().unit(d.b)->health() == n(955));
  CHECK(final_ticks == first.confirmed().tick().value && notices > 0);
}

void enet() {
#ifdef RIPOSTE_WITH_ENET
  EnetLink host, guest;
  if (host.listen("127.0.0.1", 0, 4)) throw std::runtime_error("cannot listen");
  CHECK(!guest.connect("127.0.0.1", host.port()));
  std::vector<Packet> heard;
  for (int i = 0; i < 5000 && heard.empty(); ++i) {
    guest.send(std::array{Packet{0, "hello"}});
    CHECK(guest.receive().empty());
    heard = host.receive();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  CHECK(heard.at(0).peer == 1 && heard[0].bytes == "hello");
#endif
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) return 2;
  folder = arguments[1];
  const Extensions extensions = game::host_elements();
  const LoadResult loaded = load_rules(folder + "/game.xml", {.extensions = &extensions});
  for (const Diagnostic& problem : loaded.diagnostics) std::puts(to_string(problem).c_str());
  if (!loaded.rules) return 1;

  numbers();
  field_visitor();
  enumerators();
  enet();
  for (const auto part : {loading, skills_and_states, buffs_and_space, weapons_and_actions, options_and_orders, saving,
                          testing, server_and_client, peers}) {
    part(*loaded.rules);
  }
  std::printf("%d checks, %d failed\n", checks, failures);
  return failures == 0 ? 0 : 1;
}
