#pragma once

// A basic attack: the weapon in hand fires at one unit, as if its trigger were held, whenever that unit is in range.
// The weapon never walks. It wakes `Stage::orders` when a wind-up ends either way, and when it drops a lost target.
// Each function that takes a mutable `Sim` needs a unit that may be changed now, and can run effects.

#include <algorithm>

#include "systems/space/targeting.hpp"
#include "systems/weapons/arms.hpp"

namespace riposte::detail {

/// `not_owned` for a unit with no weapon, and `bad_target` for a target that its weapon's `<Targets>` rules out.
/// Range, ammunition and the stack are not asked: the attack waits for them.
[[nodiscard]] Verdict check_attack(const Sim& sim, Unit unit, UnitId target);
/// Whether that would accept it. `target` is as `Sim::glimpse` gives it, here and below.
[[nodiscard]] RIPOSTE_INLINE bool can_attack(const Sim& sim, Unit unit, Unit target) {
  const Arms arms(sim.rules, unit);
  if (!arms) return false;
  const TargetFilter& filter = arms.def().targets;
  return needs_call(filter) ? passes(sim, arms.call(), filter, target)
                            : passes_plainly(sim, unit.id(), unit->team, filter, target);
}
/// Attacks until `stop_attack`, or until the target fails `check_attack` when a shot is due. The same target again
/// changes nothing, and another one cancels a wind-up. The first shot can start in this tick's `Stage::weapon`.
void start_attack(Sim& sim, Unit unit, UnitId target);
/// Call it before walking or casting. A wind-up is cancelled and starts no cooldown. A backswing ends and the weapon's
/// state is given up, while the attack clock runs on. It costs little when there is nothing to stop.
void stop_attack(Sim& sim, Unit unit);

/// The state that the weapon in hand needs for a shot: its own, or else none.
[[nodiscard]] StateId attack_state(const Sim& sim, Unit unit);
/// None when it is not attacking.
[[nodiscard]] inline UnitId attack_target(Unit unit) {
  const std::span<Hand> hand = unit.part<Hand>();
  return hand.empty() ? UnitId{} : hand[0].target;
}
/// From the unit's centre to its target's edge, as `WalkGoal::within` is. 0 with no weapon.
[[nodiscard]] RIPOSTE_INLINE Number attack_range(const Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  return Number::from_raw(arms ? std::max<std::int64_t>(arms.read(sim, arms.def().range).raw, 0) : 0);
}
[[nodiscard]] RIPOSTE_INLINE bool in_attack_range(const Sim& sim, Unit unit, Unit target) {
  return target && Arms(sim.rules, unit) && in_reach(unit->position, target, attack_range(sim, unit));
}
/// Whether a shot has begun and is not released yet. It is released even if its target leaves the range meanwhile.
[[nodiscard]] inline bool winding_up(Unit unit) {
  const std::span<Hand> hand = unit.part<Hand>();
  return !hand.empty() && hand[0].swing != Swing::none;
}
/// The first tick on which the attack clock lets a shot begin; it may be past.
[[nodiscard]] inline Tick next_attack(const Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  return arms ? arms.due() : never;
}

}  // namespace riposte::detail
