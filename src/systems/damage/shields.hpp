#pragma once

#include "sim/sim.hpp"

namespace riposte::detail {

/// Takes what the victim's shields absorb out of `amount`, and says whether any did. The context's `what` is the type.
bool absorb(Sim& sim, Unit victim, const Context& damage, Number& amount);
/// Ends the buffs whose shields are all spent. While a hit is landing on the unit they stay, and its end calls this.
void end_spent_shields(Sim& sim, Unit unit, UnitId breaker);

}  // namespace riposte::detail
