#pragma once

#include "block/sim.hpp"

namespace riposte::detail {

/// The unit's turn in Close: each of its awake auras renews its buff on the units inside.
void spread_auras(Sim& sim, Unit unit);

}  // namespace riposte::detail
