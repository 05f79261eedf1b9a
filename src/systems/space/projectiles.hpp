#pragma once

#include "sim/sim.hpp"

namespace riposte::detail {

/// Launches a `<Projectile>` for the context's `self`, from `from` along `direction`, which may have any length and may
/// climb or fall. A homing one follows the context's `target` instead, unless that is `self` or none. Its effects run
/// with a copy of the context. False, after a `pool_full` event, when there is no room.
bool launch_projectile(Sim& sim, ProjectileId projectile, const Call& call, Vec3 from, Vec3 direction);

/// Makes the dodgeable projectiles that now follow this unit lose it.
void dodge_projectiles(Sim& sim, Unit unit);

}  // namespace riposte::detail
