#pragma once

// A copy's passives are buff instances while it is active on a living unit, and numbers in the copy otherwise.

#include "systems/buffs/buff_list.hpp"
#include "systems/items/inventory.hpp"

namespace riposte::detail {

/// Gives the unit the passives that its active copies lack, at their levels, and ends those that no active copy has.
void hold_item_passives(Sim& sim, Unit unit);
/// The copy as it would leave the unit.
[[nodiscard]] ItemCopy with_passives_stored(const RuleSet& rules, ConstUnit unit, const ItemCopy& copy);
/// See `ItemHooks::passive_ends`.
void store_ending_passive(Sim& sim, Unit unit, const BuffSlot& instance, Reason reason);
void renew_spent_passives(Sim& sim, Unit unit);

}  // namespace riposte::detail
