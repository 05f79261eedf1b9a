#include "systems/items/recipes.hpp"

#include <algorithm>

namespace riposte::detail {

Purchase::Purchase(const RuleSet& rules, SkillId item, std::span<const ItemCopy> held, Number budget)
    : rules_(rules), item_(item), held_(held), budget_(budget) {
  const Lack lack = make(item);
  price = lack.price;
  unsold = lack.unsold;
  affordable = lack.affordable;
  has_parts = made_ == 1 && !terms_of(rules, item).recipe.empty();
}

bool Purchase::claim(SkillId part) {
  for (std::size_t slot = 0; slot < held_.size(); ++slot) {
    if (held_[slot].item != part || parts[slot] >= whole_copies(rules_, held_[slot])) continue;
    ++parts[slot];
    return true;
  }
  return false;
}

Purchase::Lack Purchase::make(SkillId item) {
  ++made_;
  const ItemTerms& terms = terms_of(rules_, item);
  Lack lack{terms.price, terms.priced ? SkillId{} : item, {}};
  for (const SkillId part : terms.recipe) {
    if (claim(part)) continue;
    const Lack of_part = make(part);
    lack.price += of_part.price;
    if (!lack.unsold) lack.unsold = of_part.unsold;
    if (!lack.affordable) lack.affordable = of_part.affordable;
  }
  if (!lack.unsold && lack.price <= budget_) lack.affordable = item;
  return lack;
}

bool Purchase::fits(ConstUnit unit, std::int64_t count) const {
  const std::int32_t most = terms_of(rules_, item_).max_stack;
  for (const ItemCopy& slot : unit.part<ItemCopy>()) {
    const std::int32_t left = slot.count - parts[slot_of(unit, slot)];
    if (left == 0 || (slot.item == item_ && !slot.is(ItemCopy::imitated))) count -= std::max(most - left, 0);
  }
  return count <= 0;
}

}  // namespace riposte::detail
