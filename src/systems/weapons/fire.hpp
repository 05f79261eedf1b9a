#pragma once

#include "systems/weapons/arms.hpp"

namespace riposte::detail {

/// Whether fire goes on with no new press: an attack has a target, or an automatic weapon's button is down.
[[nodiscard]] bool trigger_held(ConstArms arms);
/// The fire button went down.
void pull_trigger(Sim& sim, Arms arms);
/// The turn in Act: starts and releases the shots that are due.
void run_trigger(Sim& sim, Arms arms);
/// Ends a wind-up, a charge, a burst or a backswing. The weapon keeps its state, and no later shot comes any sooner.
void cease_fire(Sim& sim, Arms arms, Reason reason, Ref by = {}, UnitId target = {});

/// Brings the running clocks, and a shot's action, to the weapons' present speeds.
void retime_weapons(Sim& sim, Unit unit);
/// Lets the next shot start at once. It does nothing during a wind-up or a charge.
void reset_attack(Sim& sim, Arms arms);

}  // namespace riposte::detail
