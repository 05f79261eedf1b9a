#pragma once

/* The host's callbacks. Each gets the `user` pointer that came with it, and must return normally. Those that run in a
 * step are part of the simulation: they must give the same answer on every peer, each time a tick is run again. */

#include "riposte/c/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Called once, when the library has finished with `user`, even if the call that took it failed. It is not called when
 * the struct that holds it is refused for its size. */
typedef void (*riposte_release_fn)(void* user);
/* Writes the file's bytes to the sink and returns 1, or returns 0 when it cannot be read. */
typedef riposte_bool (*riposte_read_fn)(void* user, const char* path, riposte_sink* sink);
/* Hears one problem or warning. The texts last for the call. */
typedef void (*riposte_diagnostic_fn)(void* user, const char* file, uint32_t line, uint32_t column, const char* message,
                                      riposte_bool warning);
/* Only the status of a node, a control node or a decorator counts. The hook is 0 except for a behaviour. */
typedef riposte_node_status (*riposte_run_fn)(void* user, const riposte_call* call, riposte_state_hook hook,
                                              int64_t* memory);
typedef void (*riposte_halt_fn)(void* user, const riposte_call* call, int64_t* memory);
/* `answer` starts as `to`. For nearest_walkable, `from` and `to` are both the point. */
typedef void (*riposte_place_fn)(void* user, const riposte_vec3* from, const riposte_vec3* to, riposte_number radius,
                                 riposte_vec3* answer);
typedef riposte_bool (*riposte_sight_fn)(void* user, const riposte_vec3* from, const riposte_vec3* to);
/* A number for the patch of brush at the point, or 0 where there is none. */
typedef uint32_t (*riposte_brush_fn)(void* user, const riposte_vec3* point);

/* An attribute of a host's element. The kind is that of a definition. */
typedef struct riposte_parameter {
  uint32_t size;
  riposte_parameter_type type;
  riposte_kind kind;
  riposte_bool optional;
  const char* name;
} riposte_parameter;

/* An effect, tree node or state behaviour of the host's. All that it remembers goes in its memory: up to 1,024 integers
 * in the unit's state, which start as zeroes and roll back. Only `name` and `run` are required. */
typedef struct riposte_extension {
  uint32_t size;
  riposte_role role;
  const char* name;
  const riposte_parameter* parameters;
  uint32_t parameter_count;
  uint32_t memory_count;
  riposte_run_fn run;
  riposte_halt_fn halt;
  riposte_release_fn release;
  void* user;
} riposte_extension;

/* With no `read`, files come from the disk. With no `scenario`, the file chooses which of its scenarios to play. */
typedef struct riposte_load_options {
  uint32_t size;
  uint32_t extension_count;
  const riposte_extension* extensions;
  riposte_read_fn read;
  riposte_diagnostic_fn diagnostic;
  void* user;
  const char* scenario;
} riposte_load_options;

/* The questions of riposte/terrain.hpp. One that is left null is answered as on open ground. Each of the
 * `variants` is the map for a unit that passes its `flag`, and may have variants for further flags, up to 8 deep. */
typedef struct riposte_terrain {
  uint32_t size;
  riposte_place_fn next_waypoint;
  riposte_place_fn sweep;
  riposte_place_fn nearest_walkable;
  riposte_sight_fn line_of_sight;
  riposte_release_fn release;
  void* user;
  riposte_brush_fn brush_at;
  const char* flag;
  const struct riposte_terrain* variants;
  uint32_t variant_count;
} riposte_terrain;

/* Who a call is about: the caster or holder, the unit that it has reached or is cast at, and its source. */
typedef struct riposte_call_view {
  uint32_t size;
  int32_t tick;
  riposte_unit_id self;
  riposte_unit_id target;
  riposte_unit_id source;
} riposte_call_view;

/* Appends a copy of the bytes. */
riposte_status riposte_sink_write(riposte_sink* sink, const void* bytes, uint64_t count);

/* These serve a callback of an extension, with the call that it was given. */
riposte_status riposte_call_get(const riposte_call* call, riposte_call_view* out);
/* A world for the riposte_unit_ functions alone, which lasts as the call does. */
const riposte_world* riposte_call_world(const riposte_call* call);
/* The element's parameters, by their place in its list. Zero for another type or place. Times are in ticks. */
riposte_number riposte_call_number(const riposte_call* call, uint32_t parameter);
int32_t riposte_call_time(const riposte_call* call, uint32_t parameter);
riposte_status riposte_call_definition(const riposte_call* call, uint32_t parameter, riposte_ref* out);
/* Gives a unit any input: at once if it is the one acting, and otherwise in Resolve. */
riposte_status riposte_call_give(const riposte_call* call, const riposte_input* input);
/* For a control node or a decorator: how many children it has, and ticking and halting one of them. After RUNNING, do
 * not tick that child again until the next call. */
uint32_t riposte_call_child_count(const riposte_call* call);
riposte_node_status riposte_call_tick_child(const riposte_call* call, uint32_t child);
void riposte_call_halt_child(const riposte_call* call, uint32_t child);

#ifdef __cplusplus
}
#endif
