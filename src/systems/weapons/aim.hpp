#pragma once

#include "systems/weapons/arms.hpp"

namespace riposte::detail {

/// Raises or lowers the sights as the button, the phase and the stack allow.
void update_aim(Sim& sim, Arms arms);
void lower_sights(Sim& sim, Arms arms);

// Of the weapon in hand, on a given tick.
[[nodiscard]] Number aim_of(ConstArms arms, Tick tick);
/// Whether a shot would count as aimed.
[[nodiscard]] bool is_aimed(ConstArms arms, Tick tick);
[[nodiscard]] Number recoil_of(const Sim& sim, ConstArms arms, Tick tick);
[[nodiscard]] Number spread_of(const Sim& sim, ConstArms arms, Tick tick);

/// Adds one shot's recoil. Call it before `Carried::fired_at` moves.
void add_recoil(const Sim& sim, Arms arms);

}  // namespace riposte::detail
