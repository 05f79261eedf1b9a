#pragma once

/* The data of the C API; riposte/riposte.h has the conventions. A struct that has a C++ namesake has its meaning. */

#include <stdint.h>

#include "riposte/c/constants.h"

typedef struct riposte_rules riposte_rules;
typedef struct riposte_world riposte_world;
typedef struct riposte_snapshot riposte_snapshot;
typedef struct riposte_session riposte_session;
/* What the host's code sees of the step that calls it. It lasts for that call. */
typedef struct riposte_call riposte_call;
/* Takes the bytes that a callback answers with. */
typedef struct riposte_sink riposte_sink;

typedef uint8_t riposte_bool;
/* Decimal fixed point, in ten-thousandths. */
typedef int64_t riposte_number;
/* Names one unit of a world for good. Zero means none. */
typedef uint32_t riposte_unit_id;

#define RIPOSTE_ONE INT64_C(10000)
/* The deadline of what has none. */
#define RIPOSTE_NEVER INT32_MAX

/* A position or an offset, with z up. It never grows. */
typedef struct riposte_vec3 {
  riposte_number x;
  riposte_number y;
  riposte_number z;
} riposte_vec3;

/* A definition in one set of rules. A value of zero means none. It never grows. */
typedef struct riposte_ref {
  riposte_kind kind;
  uint16_t value;
} riposte_ref;

/* A place in a rules file. Line 0 means nowhere. It never grows. */
typedef struct riposte_where {
  uint32_t line;
  uint16_t column;
  uint16_t file;
} riposte_where;

/* Something that the outside tells one unit on one tick. `order` is for RIPOSTE_INPUT_ISSUE. */
typedef struct riposte_input {
  uint32_t size;
  riposte_input_type type;
  riposte_unit_id unit;
  riposte_ref what;
  riposte_unit_id target;
  int32_t index;
  riposte_bool has_point;
  riposte_bool queued;
  riposte_bool approach;
  riposte_vec3 point;
  riposte_number amount;
  riposte_ref order;
} riposte_input;

/* One outcome of a step. Fields that its type does not use are zero. Ignore the types that you do not know. */
typedef struct riposte_event {
  uint32_t size;
  riposte_event_type type;
  riposte_reason reason;
  int32_t tick;
  riposte_unit_id unit;
  riposte_unit_id other;
  riposte_ref what;
  riposte_ref by;
  int32_t count;
  riposte_number amount;
  riposte_vec3 position;
  riposte_vec3 direction;
  riposte_where rule;
  uint64_t obstacle;
  uint64_t cause;
  uint64_t key;
  riposte_ref origin;
} riposte_event;

/* Why an input would be refused. The reason is none when it would be accepted. */
typedef struct riposte_verdict {
  uint32_t size;
  riposte_reason reason;
  riposte_ref by;
  riposte_where rule;
  uint64_t obstacle;
} riposte_verdict;

/* A unit to create. Level 0 means 1, and seed 0 derives one from the world's. */
typedef struct riposte_spawn {
  uint32_t size;
  riposte_ref type;
  int16_t team;
  int16_t level;
  riposte_vec3 position;
  riposte_number facing;
  uint64_t seed;
} riposte_spawn;

/* A world as its last step left it. The tick is the one that the next step will run. */
typedef struct riposte_world_view {
  uint32_t size;
  int32_t tick;
  uint32_t unit_count;
  uint32_t event_count;
  uint32_t dropped_events;
  uint32_t projectile_count;
  uint32_t zone_count;
  riposte_bool ended;
  int16_t winner;
  int32_t ended_at;
} riposte_world_view;

/* A unit, and the lengths of its lists. The animation is that of its current state. */
typedef struct riposte_unit_view {
  uint32_t size;
  riposte_unit_id id;
  riposte_ref type;
  riposte_unit_id owner;
  int16_t team;
  int16_t level;
  riposte_bool alive;
  riposte_vec3 position;
  riposte_number facing;
  riposte_number radius;
  riposte_number health;
  riposte_number mana;
  riposte_ref current;
  int32_t entered_at;
  const char* animation;
  uint32_t stack_size;
  uint32_t buff_count;
  uint32_t skill_count;
  uint32_t cast_count;
  uint32_t weapon_count;
  uint32_t box_count;
  riposte_number attack_range;
  riposte_number shield;
  int32_t recall_ends_at;
  int32_t respawns_at;
  uint32_t item_count;
} riposte_unit_view;

/* One entry of a unit's stack. */
typedef struct riposte_state_view {
  uint32_t size;
  riposte_ref state;
  riposte_ref owner;
  int32_t added_at;
  int32_t ends_at;
  riposte_bool suspended;
} riposte_state_view;

/* One instance of a buff. */
typedef struct riposte_buff_view {
  uint32_t size;
  riposte_ref buff;
  int32_t stacks;
  riposte_unit_id source;
  int32_t applied_at;
  int32_t ends_at;
  riposte_bool debuff;
  riposte_bool dormant;
  riposte_bool hidden;
  riposte_number shield;
  uint64_t applied;
  uint32_t variable_count;
} riposte_buff_view;

/* One skill slot. Its times are in ticks from now. */
typedef struct riposte_skill_view {
  uint32_t size;
  riposte_ref skill;
  int32_t level;
  int32_t charges;
  int32_t max_charges;
  int32_t cooldown;
  int32_t recharge;
  riposte_bool running;
  riposte_bool passive;
  riposte_bool autocast;
} riposte_skill_view;

/* A cast whose tree is running. */
typedef struct riposte_cast_view {
  uint32_t size;
  riposte_ref skill;
  int32_t level;
  riposte_unit_id target;
  riposte_vec3 point;
  riposte_unit_id from;
  int32_t started_at;
  riposte_bool committed;
  uint64_t started;
  int32_t commits_at;
  int32_t ends_at;
} riposte_cast_view;

/* The action that a unit plays. Run its clip up to play_to, from 0 to 1, and hold it there until that moves. */
typedef struct riposte_action_view {
  uint32_t size;
  riposte_ref action;
  int32_t frame;
  int32_t frames;
  const char* animation;
  riposte_number play_to;
  int32_t started_at;
  riposte_unit_id target;
  riposte_bool halted;
  riposte_bool suspended;
} riposte_action_view;

/* A box in world space, turned about the vertical through its centre. */
typedef struct riposte_box_view {
  uint32_t size;
  riposte_box_kind kind;
  riposte_vec3 centre;
  riposte_vec3 half_size;
  riposte_number facing;
  int32_t priority;
  riposte_where rule;
} riposte_box_view;

/* One of a unit's weapons. */
typedef struct riposte_weapon_view {
  uint32_t size;
  riposte_ref weapon;
  riposte_bool in_hand;
  riposte_weapon_phase phase;
  riposte_weapon_motion motion;
  riposte_bool paused;
  riposte_bool committed;
  int32_t phase_started_at;
  int32_t motion_started_at;
  int32_t motion_length;
  int32_t ammo;
  int32_t reserve;
  int32_t shots;
  int32_t next_shot_at;
  riposte_number progress;
  riposte_number aim;
  riposte_number move_factor;
  riposte_number spread;
  riposte_number recoil;
} riposte_weapon_view;

/* The clip for the motion of the weapon in hand, and how many seconds into it that is. */
typedef struct riposte_weapon_clip {
  uint32_t size;
  const char* key;
  riposte_number play_rate;
  riposte_number position;
} riposte_weapon_clip;

/* A projectile in flight. Its owner and number identify it. */
typedef struct riposte_projectile_view {
  uint32_t size;
  riposte_ref projectile;
  riposte_unit_id owner;
  uint32_t number;
  int16_t team;
  riposte_unit_id target;
  riposte_vec3 position;
  riposte_vec3 velocity;
  riposte_number radius;
} riposte_projectile_view;

/* A zone. Its owner and number identify it. */
typedef struct riposte_zone_view {
  uint32_t size;
  riposte_ref zone;
  riposte_unit_id owner;
  uint32_t number;
  int16_t team;
  riposte_zone_shape shape;
  int32_t ends_at;
  riposte_vec3 position;
  riposte_vec3 end;
  riposte_number radius;
  riposte_number angle;
  int32_t starts_at;
  riposte_number end_radius;
} riposte_zone_view;

/* A <Wall>, by its least and its greatest corner. */
typedef struct riposte_wall_view {
  uint32_t size;
  riposte_vec3 low;
  riposte_vec3 high;
} riposte_wall_view;
