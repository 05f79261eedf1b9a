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
[[nodiscard]] Verdict check_attack(const Sim& sim, ConstUnit unit, UnitId target);
/// Whether that would accept it. `target` is as `Sim::seen` gives it, here and below.
[[nodiscard]] RIPOSTE_INLINE bool can_attack(const Sim& sim, ConstUnit unit, ConstUnit target) {
  const ConstArms arms(sim.rules, unit);
  return arms && passes(sim, unit.id(), unit->team, arms.def().targets, target, [&] { return arms.call(); }) &&
         (arms.def().attacks_unseen || !is_hidden_from(sim, unit->team, target));
}

/// Attacks until `stop_attack`, or until the target fails `check_attack` when a shot is due. The same target again
/// changes nothing, and another one cancels a wind-up. The first shot can start in this tick's `Stage::weapon`.
void start_attack(Sim& sim, Unit unit, UnitId target);
/// Call it before walking or casting. A wind-up is cancelled and starts no cooldown. A backswing ends and the weapon's
/// state is given up, while the attack clock runs on. It costs little when there is nothing to stop.
void stop_attack(Sim& sim, Unit unit, Reason reason = Reason::cancelled, Ref by = {});

/// The state that the weapon in hand needs for a shot: its own, or else none.
[[nodiscard]] StateId attack_state(const Sim& sim, ConstUnit unit);
/// None when it is not attacking.
[[nodiscard]] inline UnitId attack_target(ConstUnit unit) {
  const std::span<const Hand> hand = unit.part<Hand>();
  return hand.empty() ? UnitId{} : hand[0].target;
}
/// From the unit's centre to its target's edge, as `WalkGoal::within` is. 0 with no weapon.
[[nodiscard]] RIPOSTE_INLINE Number attack_range(const Sim& sim, ConstUnit unit) {
  const ConstArms arms(sim.rules, unit);
  return Number::from_raw(
      arms ? std::max<std::int64_t>(evaluate(sim, arms.def().range, [&] { return arms.call(); }).raw, 0) : 0);
}
[[nodiscard]] RIPOSTE_INLINE bool in_attack_range(const Sim& sim, ConstUnit unit, ConstUnit target) {
  return target && ConstArms(sim.rules, unit) && in_reach(unit->position, target, attack_range(sim, unit));
}
/// Whether a shot has begun and is not released yet. It is released even if its target leaves the range meanwhile.
[[nodiscard]] inline bool winding_up(ConstUnit unit) {
  const std::span<const Hand> hand = unit.part<Hand>();
  return !hand.empty() && hand[0].swing != Swing::none;
}
/// The first tick on which the attack clock lets a shot begin; it may be past.
[[nodiscard]] inline Tick next_attack(const Sim& sim, ConstUnit unit) {
  const ConstArms arms(sim.rules, unit);
  return arms ? arms.due() : never;
}

}  // namespace riposte::detail
