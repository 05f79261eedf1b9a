#pragma once

// A basic attack: the weapon in hand fires at one unit, as if its trigger were held, whenever that unit is in range.
// The weapon never walks. It wakes `Stage::orders` when a wind-up ends either way, and when it drops a lost target.
// Each function that takes a mutable `Sim` needs a unit that may be changed now, and can run effects.

#include "block/sim.hpp"

namespace riposte::detail {

/// `not_owned` for a unit with no weapon, and `bad_target` for a target that its weapon's `<Targets>` rules out.
/// Range, ammunition and the stack are not asked: the attack waits for them.
[[nodiscard]] Verdict check_attack(const Sim& sim, Unit unit, UnitId target);
/// Attacks until `stop_attack`, or until the target fails `check_attack` when a shot is due. The same target again
/// changes nothing, and another one cancels a wind-up. The first shot can start in this tick's `Stage::weapon`.
void start_attack(Sim& sim, Unit unit, UnitId target);
/// Call it before walking or casting. A wind-up is cancelled and starts no cooldown. A backswing ends and the weapon's
/// state is given up, while the attack clock runs on. It costs little when there is nothing to stop.
void stop_attack(Sim& sim, Unit unit);

/// The state that the weapon in hand needs for a shot: its own, or else none.
[[nodiscard]] StateId attack_state(const Sim& sim, Unit unit);
/// None when it is not attacking.
[[nodiscard]] UnitId attack_target(Unit unit);
/// From the unit's centre to its target's edge, as `WalkGoal::within` is. 0 with no weapon.
[[nodiscard]] Number attack_range(const Sim& sim, Unit unit);
[[nodiscard]] bool in_attack_range(const Sim& sim, Unit unit, UnitId target);
/// Whether a shot has begun and is not released yet. It is released even if its target leaves the range meanwhile.
[[nodiscard]] bool winding_up(Unit unit);
/// The first tick on which the attack clock lets a shot begin; it may be past.
[[nodiscard]] Tick next_attack(const Sim& sim, Unit unit);

}  // namespace riposte::detail
