#include "systems/buffs/room.hpp"

#include "systems/states/conflict.hpp"

namespace riposte::detail {

BuffSlot* instance_replaced_by(const RuleSet& rules, Unit unit, StateId arrival, const Owner& owner) {
  if (!arrival) return nullptr;
  for (const Entry& entry : stack_of(unit)) {
    if (entry.owner.kind == OwnerKind::buff && replaces(rules[arrival], owner, entry, rules[entry.state]))
      return BuffList(rules, unit).find(entry.owner.instance);
  }
  return nullptr;
}

BuffSlot* instance_to_evict(const RuleSet& rules, Unit unit, const BuffDef& arrival, Tie tie, bool needs_entry) {
  if (!arrival.debuff || count_stacks(rules, unit, BuffId::of(arrival.ref)) != 0) return nullptr;
  const BuffList list(rules, unit);
  BuffSlot* chosen = nullptr;
  // An area applies its buff on every tick, so two that took each other's last instance would never stop.
  int most = tie == Tie::kept ? 1 : 0;
  for (BuffSlot& slot : list) {
    const BuffDef& def = rules[slot.buff];
    if (!def.debuff || slot.is(BuffSlot::innate | BuffSlot::of_item) || (needs_entry && !def.state)) continue;
    int count = 0;
    for (const BuffSlot* later = &slot; later != nullptr; later = list.after(*later))
      count += later->buff == slot.buff ? 1 : 0;
    if (count <= most) continue;
    most = count;
    chosen = &slot;
  }
  return chosen;
}

}  // namespace riposte::detail
