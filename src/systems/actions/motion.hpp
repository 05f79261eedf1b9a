#pragma once

#include "systems/actions/state.hpp"

namespace riposte::detail {

/// Moves a unit by an offset in its own space, as far as its body boxes and the terrain allow.
void apply_root_motion(Sim& sim, Unit unit, Vec3 motion);
/// Moves it by an offset in the world in the same way.
void slide_unit(Sim& sim, Unit unit, Vec3 offset);
/// The unit's share of the way out of other body boxes. It changes nothing, so all can be judged before any moves.
[[nodiscard]] Vec3 way_out_of_bodies(const Sim& sim, ConstUnit unit);

/// Whether a push waits for the end of hit stop, or root motion has left the unit aloft.
[[nodiscard]] bool motion_pending(ConstUnit unit);
void run_pending_motion(Sim& sim, Unit unit);
/// Forgets the push, and sets the unit down.
void drop_pending_motion(Sim& sim, Unit unit);

}  // namespace riposte::detail
