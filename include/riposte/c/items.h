#pragma once

/* Inventories and the shop: riposte/items.hpp. An item is a skill, so riposte/c/hud.h has its cooldown and tooltip. */

#include "riposte/c/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What one slot holds. The item is none for an empty slot. */
typedef struct riposte_item_view {
  uint32_t size;
  riposte_ref item;
  int32_t count;
  int32_t uses;
  int32_t max_uses;
  int32_t active_at;
  riposte_number worth;
  riposte_bool active;
  riposte_bool in_backpack;
  riposte_bool bound;
} riposte_item_view;

/* What the rules say of an item, and the length of its recipe. */
typedef struct riposte_item_info {
  uint32_t size;
  uint32_t part_count;
  riposte_number price;
  riposte_number full_price;
  int32_t uses;
  int32_t max_stack;
  riposte_bool for_sale;
  riposte_bool castable;
} riposte_item_info;

/* What an item would cost one unit, with the parts that it holds, and why it could not take it. */
typedef struct riposte_quote {
  uint32_t size;
  riposte_reason reason;
  riposte_ref by;
  riposte_where rule;
  riposte_number price;
} riposte_quote;

/* Its slots, empty ones included, with the backpack's last. */
riposte_status riposte_unit_item(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                 riposte_item_view* out);
riposte_status riposte_unit_quote(const riposte_world* world, riposte_unit_id unit, riposte_ref item,
                                  riposte_quote* out);
/* What lies on the ground. `unit` gets the unit that stands for it, which has its position and is picked up. */
riposte_status riposte_world_ground_item(const riposte_world* world, uint32_t index, riposte_unit_id* unit,
                                         riposte_item_view* out);
/* NOT_FOUND for what is no item. */
riposte_status riposte_rules_item(const riposte_rules* rules, riposte_ref item, riposte_item_info* out);
riposte_status riposte_rules_item_part(const riposte_rules* rules, riposte_ref item, uint32_t index, riposte_ref* out);

#ifdef __cplusplus
}
#endif
