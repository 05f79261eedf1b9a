#pragma once

#include "schema/effect.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

/// Brings a dead unit back with full health and mana. The unit must be one that may be changed now.
void revive_unit(Sim& sim, Unit unit);

/// Death, and the effects Revive, Despawn and SetLevel.
void install_life(Registry& registry);

}  // namespace riposte::detail
