#include "systems/items/pick.hpp"

#include <iterator>
#include <string>

namespace riposte::detail {

void describe_item_slot(Form& f, std::string_view attribute, Expr& into, std::string_view doc) {
  if (!f.may(attribute, into, doc) || !into.is_constant()) return;
  if (into.constant.floor() < 1 || into.constant.floor() > std::int64_t{item_limits::slots})
    f.error("slots count from 1 to " + std::to_string(item_limits::slots), attribute);
}

void ItemPick::describe(Form& f) {
  describe_item_choice(f, item, false,
                       "The first copy of this item. With neither this nor `slot`, the copy whose passive or cast "
                       "this is.");
  describe_item_slot(f, "slot", slot, "The copy in this slot, which must be of `item` if there is one. 0 names none.");
}

ItemPick::Picked ItemPick::pick(const Sim& sim, ConstUnit unit, const Call& call) const {
  if (!item.given && !slot.given) {
    const ItemCopy* own = copy_behind(sim, unit, call.context);
    return {own, own != nullptr ? own->item : SkillId{}};
  }
  const Number named = evaluate(sim, item, call);
  const SkillId wanted = item_from(sim.rules, named);
  const std::int64_t number = evaluate(sim, slot, call).floor();
  if (number == 0) return {first_copy(unit, wanted), wanted, true};
  const std::span<const ItemCopy> slots = unit.part<ItemCopy>();
  if (number < 0 || number > std::ssize(slots)) return {nullptr, wanted};
  const ItemCopy& there = slots[static_cast<std::size_t>(number - 1)];
  return there.item && (named.raw == 0 || there.item == wanted) ? Picked{&there, there.item} : Picked{nullptr, wanted};
}

}  // namespace riposte::detail
