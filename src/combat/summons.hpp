#pragma once

#include "block/sim.hpp"

namespace riposte::detail {

/// Despawns a summon on its last tick. `Stage::move` calls it.
void check_tenure(Sim& sim, Unit unit);

}  // namespace riposte::detail
