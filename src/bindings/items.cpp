#include "riposte/items.hpp"

#include "bindings/boundary.hpp"

using namespace riposte;
using namespace riposte::detail::c;

namespace {

riposte_item_view item_to_c(const ItemView& v) {
  return {.item = to_c(v.item),
          .count = v.count,
          .uses = v.uses,
          .max_uses = v.max_uses,
          .active_at = v.active_at.value,
          .worth = v.worth.raw,
          .active = v.active,
          .in_backpack = v.in_backpack,
          .bound = v.bound};
}

template <class Body>
riposte_status read_item(const riposte_rules* rules, riposte_ref item, Body body) {
  if (rules == nullptr) return fail_null();
  const std::optional<ItemInfo> info = item_info(rules->rules, SkillId::of(from_c(item)));
  return info ? body(*info) : fail(RIPOSTE_NOT_FOUND, "the definition is no item of these rules");
}

}  // namespace

riposte_status riposte_unit_item(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                 riposte_item_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    return index < item_slot_count(it) ? write_sized(out, item_to_c(item_at(it, index))) : fail_index();
  });
}

riposte_status riposte_unit_quote(const riposte_world* world, riposte_unit_id unit, riposte_ref item,
                                  riposte_quote* out) {
  return read_unit<SkillId>(world, unit, item, [&](const UnitView& it, SkillId id) {
    const Quote v = quote_of(it, id);
    const riposte_verdict why = to_c(v.verdict);
    return write_sized(out, {.reason = why.reason, .by = why.by, .rule = why.rule, .price = v.price.raw});
  });
}

riposte_status riposte_world_ground_item(const riposte_world* world, uint32_t index, riposte_unit_id* unit,
                                         riposte_item_view* out) {
  return read_world(world, [&](const World& it) {
    const std::vector<GroundItem> items = ground_items(it);
    if (index >= items.size()) return fail_index();
    if (const riposte_status status = write_plain(unit, items[index].unit.value)) return status;
    return write_sized(out, item_to_c(items[index].copy));
  });
}

riposte_status riposte_rules_item(const riposte_rules* rules, riposte_ref item, riposte_item_info* out) {
  return read_item(rules, item, [&](const ItemInfo& v) {
    return write_sized(out, {.part_count = count_to_c(v.recipe.size()),
                             .price = v.price.raw,
                             .full_price = v.full_price.raw,
                             .uses = v.uses,
                             .max_stack = v.max_stack,
                             .for_sale = v.for_sale,
                             .castable = v.castable});
  });
}

riposte_status riposte_rules_item_part(const riposte_rules* rules, riposte_ref item, uint32_t index, riposte_ref* out) {
  return read_item(rules, item, [&](const ItemInfo& v) {
    return index < v.recipe.size() ? write_plain(out, to_c(v.recipe[index])) : fail_index();
  });
}
