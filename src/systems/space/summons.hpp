#pragma once

#include "sim/sim.hpp"

namespace riposte::detail {

/// Despawns a summon on its last tick. `Stage::move` calls it.
void despawn_if_expired(Sim& sim, Unit unit);

}  // namespace riposte::detail
