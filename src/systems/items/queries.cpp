#include "riposte/items.hpp"
#include "sim/access.hpp"
#include "systems/items/recipes.hpp"

namespace riposte {
namespace {

bool is_known_item(const detail::RuleSet& rules, SkillId item) { return rules.holds(item) && rules[item].is_item; }

}  // namespace

std::size_t item_slot_count(const UnitView& unit) { return detail::Access::unit(unit).part<detail::ItemCopy>().size(); }

ItemView item_at(const UnitView& unit, std::size_t index) {
  if (index >= item_slot_count(unit)) return {};
  const detail::RuleSet& rules = detail::Access::sim(unit).rules;
  const detail::ConstUnit holder = detail::Access::unit(unit);
  const detail::ItemCopy& copy = holder.part<detail::ItemCopy>()[index];
  return {.item = copy.item,
          .count = copy.count,
          .uses = copy.uses,
          .max_uses = copy.item ? terms_of(rules, copy.item).max_uses : 0,
          .worth = worth_of(rules, copy),
          .active_at = copy.active_at,
          .active = is_active(holder, copy),
          .in_backpack = in_backpack(holder, copy),
          .bound = copy.item && is_bound(rules, copy)};
}

std::vector<GroundItem> ground_items(const World& world) {
  const detail::Sim& sim = detail::Access::sim(world);
  std::vector<GroundItem> found;
  for (const UnitId id : sim.units()) {
    const detail::ConstUnit unit = sim.find(id);
    for (std::size_t index = 0; item_room(unit.type()).loot && index < item_room(unit.type()).size(); ++index) {
      const ItemView copy = item_at(detail::Access::view(sim, unit), index);
      if (copy.item) found.push_back({id, unit->position, copy});
    }
  }
  return found;
}

std::optional<ItemInfo> item_info(const Rules& rules, SkillId item) {
  const detail::RuleSet& set = detail::Access::set(rules);
  if (!is_known_item(set, item)) return {};
  const detail::ItemTerms& terms = terms_of(set, item);
  return ItemInfo{.price = terms.price,
                  .full_price = terms.full_price,
                  .recipe = terms.recipe,
                  .uses = terms.uses,
                  .max_stack = terms.max_stack,
                  .for_sale = !detail::Purchase(set, item, {}).unsold,
                  .castable = set[item].castable};
}

Quote quote_of(const UnitView& unit, SkillId item) {
  const detail::RuleSet& rules = detail::Access::sim(unit).rules;
  if (!is_known_item(rules, item)) return {{}, {Reason::unknown_definition}};
  const detail::ConstUnit buyer = detail::Access::unit(unit);
  const detail::Purchase purchase(rules, item, buyer.part<detail::ItemCopy>());
  if (purchase.unsold)
    return {purchase.price, {Reason::not_for_sale, purchase.unsold, {}, rules[purchase.unsold].where}};
  return {purchase.price, purchase.fits(buyer, 1) ? Verdict{} : Verdict{Reason::no_slot, {}, {}, buyer.type().where}};
}

}  // namespace riposte
