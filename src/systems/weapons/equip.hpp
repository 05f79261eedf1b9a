#pragma once

#include "systems/weapons/arms.hpp"

namespace riposte::detail {

[[nodiscard]] Verdict check_equip(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter /*gone*/);
void equip(Sim& sim, Unit unit, const Input& input);
/// Passes the switch's deadlines that have come, and tries again a draw that was interrupted.
void advance_switch(Sim& sim, Arms arms);
/// Ends all that the weapon in hand is doing, and leaves it holstered.
void holster(Sim& sim, Arms arms, Reason reason);

}  // namespace riposte::detail
