#pragma once

#include "block/sim.hpp"

namespace riposte::detail {

/// Tells a unit's triggers, waiting trees and transitions now. The unit must be one that may be changed now; for any
/// other use `send_signal`. Listeners read `other`, `what`, `by`, `amount`, `point` and `marks` from the context.
void raise_signal(Sim& sim, Unit unit, SignalId signal, const Context& context);

}  // namespace riposte::detail
