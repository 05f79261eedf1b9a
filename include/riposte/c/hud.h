#pragma once

/* What a HUD draws: riposte/hud.hpp, texts.hpp, recap.hpp and the tooltips of skills.hpp. These work on the host's own
 * world, and on a client's, a peer's or a replay's. A `skill` may be an item. A `level` of 0 is the unit's own. */

#include "riposte/c/types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riposte_history riposte_history;

/* What the next order for a skill must give, and which units it may be aimed at. `range` counts if `has_range`. */
typedef struct riposte_aim_view {
  uint32_t size;
  riposte_aim_kind kind;
  riposte_bool has_range;
  riposte_bool clamps;
  riposte_number range;
  riposte_target_team team;
  riposte_target_life life;
  riposte_bool includes_self;
  uint32_t label_count;
} riposte_aim_view;

/* A flag that a target must have, or must lack if `excluded`; or one of the unit types of which it must be. */
typedef struct riposte_target_label {
  uint32_t size;
  riposte_ref what;
  riposte_bool excluded;
} riposte_target_label;

/* The ground that a cast would cover, in the terms of a zone. There is nothing to draw unless it is `shown`. */
typedef struct riposte_indicator_view {
  uint32_t size;
  riposte_bool shown;
  riposte_zone_shape shape;
  riposte_vec3 position;
  riposte_vec3 end;
  riposte_number radius;
  riposte_number angle;
  riposte_number end_radius;
} riposte_indicator_view;

/* A skill's numbers for one caster, and the lengths of its lists. The cooldown is in ticks. */
typedef struct riposte_tooltip_view {
  uint32_t size;
  int32_t level;
  int32_t cooldown;
  int32_t charges;
  riposte_bool has_range;
  riposte_number range;
  uint32_t cost_count;
  uint32_t value_count;
} riposte_tooltip_view;

/* A cost, a skill's value or a buff's variable. `what` is a cost's resource or a variable's symbol. */
typedef struct riposte_named_value {
  uint32_t size;
  riposte_ref what;
  const char* name;
  riposte_number amount;
} riposte_named_value;

/* One part of an attribute's value. */
typedef struct riposte_term_view {
  uint32_t size;
  riposte_term_type type;
  riposte_bool counted;
  int32_t stacks;
  riposte_number value;
  riposte_ref buff;
  riposte_unit_id source;
  riposte_where rule;
  uint64_t applied;
} riposte_term_view;

/* What an onlooker sees of a unit's cast. The skill is none when it shows none. */
typedef struct riposte_visible_cast {
  uint32_t size;
  riposte_ref skill;
  riposte_ref state;
  int32_t started_at;
  int32_t commits_at;
  int32_t ends_at;
} riposte_visible_cast;

/* A unit's last death, and the lengths of its lists. */
typedef struct riposte_recap_view {
  uint32_t size;
  int32_t died_at;
  riposte_unit_id killer;
  riposte_number total;
  uint32_t damage_count;
  uint32_t control_count;
} riposte_recap_view;

/* The health that one attacker took with one skill or weapon, in one damage type. */
typedef struct riposte_recap_damage {
  uint32_t size;
  riposte_unit_id attacker;
  riposte_ref origin;
  riposte_ref type;
  int32_t hits;
  riposte_number amount;
} riposte_recap_damage;

/* For how many ticks one attacker held it in one state. The buff is none for a displacement. */
typedef struct riposte_recap_control {
  uint32_t size;
  riposte_unit_id attacker;
  riposte_ref state;
  riposte_ref buff;
  int32_t ticks;
} riposte_recap_control;

/* A text such as "name" as it is written, and an attribute of <Meta> such as "icon"; "" for none. `language` may be
 * null. */
const char* riposte_rules_text(const riposte_rules* rules, riposte_ref definition, const char* key,
                               const char* language);
const char* riposte_rules_meta(const riposte_rules* rules, riposte_ref definition, const char* key);
/* The text with its numbers filled in for the unit. It lasts until this world is asked for another. */
riposte_status riposte_unit_text(const riposte_world* world, riposte_unit_id unit, riposte_ref definition,
                                 const char* key, const char* language, int32_t level, const char** out);

/* As riposte_unit_skill, for a skill by its name. */
riposte_status riposte_unit_skill_of(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                     riposte_skill_view* out);
/* Whether the skill's button is lit and why not, with no target given. */
riposte_status riposte_unit_check_skill(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                        riposte_verdict* out);
/* Whether the skill may be aimed at that unit, however far away it is and whether or not the skill is ready. */
riposte_status riposte_unit_check_target(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                         riposte_unit_id target, riposte_verdict* out);
riposte_status riposte_unit_aim(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                riposte_aim_view* out);
riposte_status riposte_unit_aim_label(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                      uint32_t index, riposte_target_label* out);
/* With the cursor on `point`, or on the unit `target`. With null and 0, it is straight ahead at full range. */
riposte_status riposte_unit_indicator(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                      const riposte_vec3* point, riposte_unit_id target, riposte_indicator_view* out);
riposte_status riposte_unit_tooltip(const riposte_world* world, riposte_unit_id unit, riposte_ref skill, int32_t level,
                                    riposte_tooltip_view* out);
riposte_status riposte_unit_tooltip_cost(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                         int32_t level, uint32_t index, riposte_named_value* out);
riposte_status riposte_unit_tooltip_value(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                          int32_t level, uint32_t index, riposte_named_value* out);
riposte_status riposte_unit_visible_cast(const riposte_world* world, riposte_unit_id unit, riposte_visible_cast* out);
/* What can be bought, learnt and so on: each definition that an <Order> takes, and what issuing the order with it would
 * be told now. */
riposte_status riposte_unit_order_choice(const riposte_world* world, riposte_unit_id unit, riposte_ref order,
                                         uint32_t index, riposte_ref* what, riposte_verdict* out);
/* A variable of the instance that riposte_unit_buff gives for `buff_index`. */
riposte_status riposte_unit_buff_variable(const riposte_world* world, riposte_unit_id unit, uint32_t buff_index,
                                          uint32_t index, riposte_named_value* out);
/* The stacks of all the unit's instances of a buff. */
riposte_status riposte_unit_stacks(const riposte_world* world, riposte_unit_id unit, riposte_ref buff, int32_t* out);
/* The base, then each modifier, and then the bound if one changed the result. */
riposte_status riposte_unit_term(const riposte_world* world, riposte_unit_id unit, riposte_ref attribute,
                                 uint32_t index, riposte_term_view* out);

/* Keeps `window` ticks of harm for death recaps; 0 means 15 seconds. */
riposte_status riposte_history_create(const riposte_rules* rules, int32_t window, riposte_history** out);
void riposte_history_destroy(riposte_history* history);
/* Give it each event once, in order. On a client or a peer, give it those of the notices that are confirmed. */
riposte_status riposte_history_add(riposte_history* history, const riposte_event* event);
/* Gives it all the events of the world's last step. */
riposte_status riposte_history_add_step(riposte_history* history, const riposte_world* world);
/* NOT_FOUND for a unit that has not died. Each list has the greatest first. */
riposte_status riposte_history_recap(const riposte_history* history, riposte_unit_id unit, riposte_recap_view* out);
riposte_status riposte_history_damage(const riposte_history* history, riposte_unit_id unit, uint32_t index,
                                      riposte_recap_damage* out);
riposte_status riposte_history_control(const riposte_history* history, riposte_unit_id unit, uint32_t index,
                                       riposte_recap_control* out);

#ifdef __cplusplus
}
#endif
