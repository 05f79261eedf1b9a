#pragma once

/* The C API, for C99 and later. The C++ headers beside it give the fuller contracts.
 *
 * - Zero a struct and set its `size` to its sizeof before passing it, in or out. Later versions add fields at the end,
 *   and touch no more than `size` bytes. An array is read in steps of its first element's size.
 * - Options may be null, and a zero in them means the default.
 * - A call that fails changes nothing, and riposte_last_error says why. No exception leaves. A function that returns
 *   a plain value gives zero or "" for a null handle.
 * - Text is UTF-8 and ends in a NUL. What the library gives lives as long as the rules, unless it says otherwise.
 * - Threads may share rules. Use a world or a session from one thread at a time.
 * - Handles may be destroyed in any order, but not from their own callbacks. Destroying null does nothing.
 * - Lists count from 0, and give NOT_FOUND past their end. So does a unit that is gone. */

#include "riposte/c/host.h"
#include "riposte/c/hud.h"
#include "riposte/c/items.h"
#include "riposte/c/map.h"
#include "riposte/c/net.h"
#include "riposte/c/replay.h"
#include "riposte/c/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Peers must agree on all but the events. With no terrain, the walls in the rules are used. */
typedef struct riposte_world_options {
  uint32_t size;
  uint32_t max_units;
  uint32_t max_projectiles;
  uint32_t max_zones;
  uint32_t max_queued_effects;
  uint32_t max_events;
  riposte_bool no_events;
  uint64_t seed;
  const riposte_terrain* terrain;
} riposte_world_options;

/* Zero plays the scenario as it is written. Its first `sync_ticks` are rolled back and played again, which finds an
 * extension that keeps state outside its memory. `failure` hears each expectation that failed, and such a desync. */
typedef struct riposte_scenario_options {
  uint32_t size;
  int32_t ticks;
  int32_t sync_ticks;
  riposte_bool has_seed;
  uint64_t seed;
  riposte_diagnostic_fn failure;
  void* user;
} riposte_scenario_options;

/* How many ticks ran, and how the expectations fared. It `passed` if there was no failure of any kind. */
typedef struct riposte_scenario_result {
  uint32_t size;
  int32_t ticks;
  uint32_t held;
  uint32_t failed;
  uint32_t unreached;
  riposte_bool passed;
} riposte_scenario_result;

/* Such as "0.1.0". */
const char* riposte_version(void);
/* Why this thread's last failed call failed. It lasts until the next one does. */
const char* riposte_last_error(void);
/* The camelCase names used in JSON; "" for an unknown value. */
const char* riposte_event_type_name(riposte_event_type type);
const char* riposte_reason_name(riposte_reason reason);
const char* riposte_input_type_name(riposte_input_type type);
const char* riposte_weapon_phase_name(riposte_weapon_phase phase);
const char* riposte_weapon_motion_name(riposte_weapon_motion motion);

/* a * b / divisor, rounded and saturated as the rules' arithmetic is. A zero divisor gives 0. */
riposte_number riposte_number_ratio(int64_t a, int64_t b, int64_t divisor);

/* Reads a file and all that it includes. BAD_RULES when any diagnostic is an error. */
riposte_status riposte_rules_load(const char* path, const riposte_load_options* options, riposte_rules** out);
/* The same from memory. `path` names the bytes in diagnostics, and includes are relative to it; it may be null. */
riposte_status riposte_rules_parse(const void* bytes, uint64_t count, const char* path,
                                   const riposte_load_options* options, riposte_rules** out);
void riposte_rules_destroy(riposte_rules* rules);
/* Ticks in a second, and a hash of what the author wrote, on which peers must agree. */
int32_t riposte_rules_tick_rate(const riposte_rules* rules);
uint64_t riposte_rules_hash(const riposte_rules* rules);
/* The values of a kind's definitions run from 1 to this. */
uint32_t riposte_rules_count(const riposte_rules* rules, riposte_kind kind);
/* NOT_FOUND when nothing of that kind has the name. */
riposte_status riposte_rules_find(const riposte_rules* rules, riposte_kind kind, const char* name, riposte_ref* out);
/* The name of a definition, and the path of the file that a place is in; "" for none. */
const char* riposte_rules_name(const riposte_rules* rules, riposte_ref definition);
const char* riposte_rules_file(const riposte_rules* rules, riposte_where where);
/* The length of the rules' scenario, or 0 when they have none. */
int32_t riposte_rules_scenario_ticks(const riposte_rules* rules);
/* The ids of the loaded file's own scenarios, for riposte_load_options. A lone one may have none: "". */
uint32_t riposte_rules_scenario_count(const riposte_rules* rules);
const char* riposte_rules_scenario_name(const riposte_rules* rules, uint32_t index);
/* Plays the scenario as `riposte run` does. NOT_FOUND when there is none. */
riposte_status riposte_rules_run_scenario(const riposte_rules* rules, const riposte_scenario_options* options,
                                          riposte_scenario_result* out);
/* Where a definition is written; nowhere for what is built in. */
riposte_status riposte_rules_where(const riposte_rules* rules, riposte_ref definition, riposte_where* out);
riposte_status riposte_rules_wall(const riposte_rules* rules, uint32_t index, riposte_wall_view* out);
/* The text of a file that declares the extensions that they were loaded with, for the command's --elements. */
const char* riposte_rules_declarations(const riposte_rules* rules);

/* An empty world, with all the memory that it will need. */
riposte_status riposte_world_create(const riposte_rules* rules, const riposte_world_options* options,
                                    riposte_world** out);
/* A world with the scenario's options and units, listed in the order written. NOT_FOUND when there is no scenario. */
riposte_status riposte_world_create_scenario(const riposte_rules* rules, riposte_world** out);
/* A world of the host's own with the same rules, options, state and events. The original may be a session's. */
riposte_status riposte_world_clone(const riposte_world* world, riposte_world** out);
/* What it was created with, after defaults and limits. The terrain is left null. */
riposte_status riposte_world_get_options(const riposte_world* world, riposte_world_options* out);
void riposte_world_destroy(riposte_world* world);
/* REFUSED when the world is full. */
riposte_status riposte_world_spawn(riposte_world* world, const riposte_spawn* spawn, riposte_unit_id* out);
/* Its events come out with the next step's, as a spawn's do. */
riposte_status riposte_world_despawn(riposte_world* world, riposte_unit_id unit);
/* Carries out one of the host's own inputs at once. Its events come out with the next step's, and the last step's stay
 * as they are. REFUSED when it did not take effect; `verdict`, which may be null, then says why. */
riposte_status riposte_world_apply(riposte_world* world, const riposte_input* input, riposte_verdict* verdict);
/* Runs one tick; a refused input gives an event. It allocates only for more inputs than 256 and than ever before. */
riposte_status riposte_world_step(riposte_world* world, const riposte_input* inputs, uint32_t count);
/* The same, with the scenario's steps for this tick before the inputs. */
riposte_status riposte_world_step_scenario(riposte_world* world, const riposte_input* inputs, uint32_t count);
/* Those steps as inputs, to give to a server that runs the world. */
riposte_status riposte_world_scenario_input(const riposte_world* world, uint32_t index, riposte_input* out);
/* The inputs of the last step of the host's own world, in order. If a server ran it, its clients' are among them. */
riposte_status riposte_world_input(const riposte_world* world, uint32_t index, riposte_input* out);

/* The tick, the result, and the lengths of the lists below. */
riposte_status riposte_world_get(const riposte_world* world, riposte_world_view* out);
/* Covers all live state, and is the same on every platform. */
uint64_t riposte_world_checksum(const riposte_world* world);
/* Whether the input would be accepted as things stand. */
riposte_status riposte_world_check(const riposte_world* world, const riposte_input* input, riposte_verdict* out);
/* The orders that would be accepted from the unit's player now. It writes as many as fit, and says how many there are.
 * Set the size of the first alone. */
riposte_status riposte_world_legal_orders(const riposte_world* world, riposte_unit_id unit, riposte_input* orders,
                                          uint32_t capacity, uint32_t* count);
/* The last step's events in order; units in id order; projectiles and zones oldest first. */
riposte_status riposte_world_event(const riposte_world* world, uint32_t index, riposte_event* out);
riposte_status riposte_world_unit(const riposte_world* world, uint32_t index, riposte_unit_id* out);
riposte_status riposte_world_projectile(const riposte_world* world, uint32_t index, riposte_projectile_view* out);
riposte_status riposte_world_zone(const riposte_world* world, uint32_t index, riposte_zone_view* out);

/* The unit's own fields, and the lengths of its lists. */
riposte_status riposte_unit_get(const riposte_world* world, riposte_unit_id unit, riposte_unit_view* out);
/* An attribute or a resource, with all modifiers. */
riposte_status riposte_unit_value(const riposte_world* world, riposte_unit_id unit, riposte_ref attribute,
                                  riposte_number* out);
/* Whether an active entry, or the unit's type, has the flag. */
riposte_status riposte_unit_has(const riposte_world* world, riposte_unit_id unit, riposte_ref flag, riposte_bool* out);
/* The stack from the top; buffs and casts oldest first; skills by slot; weapons as the unit's type lists them. */
riposte_status riposte_unit_state(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                  riposte_state_view* out);
riposte_status riposte_unit_buff(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                 riposte_buff_view* out);
riposte_status riposte_unit_skill(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                  riposte_skill_view* out);
riposte_status riposte_unit_cast(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                 riposte_cast_view* out);
riposte_status riposte_unit_weapon(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                   riposte_weapon_view* out);
/* Its first 64 boxes. */
riposte_status riposte_unit_box(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                riposte_box_view* out);
/* The action is none, and the animation "", when it plays none. */
riposte_status riposte_unit_action(const riposte_world* world, riposte_unit_id unit, riposte_action_view* out);
/* Whether commands and changes can start that action. */
riposte_status riposte_unit_knows_action(const riposte_world* world, riposte_unit_id unit, riposte_ref action,
                                         riposte_bool* out);
/* The rate at which a clip that long ends with the motion of the weapon in hand. */
riposte_status riposte_unit_play_rate(const riposte_world* world, riposte_unit_id unit, riposte_number clip_seconds,
                                      riposte_number* out);
/* The key is "" when there is no such clip. */
riposte_status riposte_unit_weapon_clip(const riposte_world* world, riposte_unit_id unit,
                                        riposte_perspective perspective, riposte_weapon_clip* out);

/* A snapshot is a plain copy for rollback within one process. Saving into it again reuses its memory. */
riposte_status riposte_snapshot_create(riposte_snapshot** out);
void riposte_snapshot_destroy(riposte_snapshot* snapshot);
/* Saves one unit or, for unit 0, the whole world. */
riposte_status riposte_world_save(const riposte_world* world, riposte_unit_id unit, riposte_snapshot* into);
/* REFUSED when it is empty, comes from other rules or capacities, or holds a unit that is no longer here.
 * riposte_last_error says which. */
riposte_status riposte_world_restore(riposte_world* world, const riposte_snapshot* snapshot);
/* The portable form, for a file. The bytes last until this world is stored again or destroyed. */
riposte_status riposte_world_store(const riposte_world* world, const void** bytes, uint64_t* count);
/* REFUSED when the bytes are damaged, come from other rules or a later version, or do not fit. */
riposte_status riposte_world_load(riposte_world* world, const void* bytes, uint64_t count);

#ifdef __cplusplus
}
#endif
