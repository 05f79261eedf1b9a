#pragma once

#include "block/buff_list.hpp"
#include "block/sim.hpp"

namespace riposte::detail {

/// False when nothing on the unit listens for the signal.
[[nodiscard]] RIPOSTE_INLINE bool may_hear(const Sim& sim, Unit unit, SignalId signal) {
  return (sim.audience.signals & bit_of(signal)) != 0 &&
         ((sim.audience.beyond_buffs[unit->type.value] & bit_of(signal)) != 0 ||
          holds_listener(sim.rules, unit, signal));
}

/// Tells a unit's triggers, waiting trees and transitions now. The unit must be one that may be changed now; for any
/// other use `send_signal`. Listeners read `other`, `what`, `by`, `amount`, `point` and `marks` from the context.
void raise_signal(Sim& sim, Unit unit, SignalId signal, const Context& context);

}  // namespace riposte::detail
