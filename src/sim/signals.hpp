#pragma once

#include "sim/sim.hpp"

namespace riposte::detail {

/// False when nothing on the unit listens for the signal.
[[nodiscard]] RIPOSTE_INLINE bool has_signal_listener(const Sim& sim, ConstUnit unit, SignalId signal) {
  return ((sim.interests.signals[unit->type.value] | unit->wanted_signals) & bit_of(signal)) != 0;
}
/// Whether the signal must be raised.
[[nodiscard]] RIPOSTE_INLINE bool may_hear(const Sim& sim, ConstUnit unit, SignalId signal) {
  return has_signal_listener(sim, unit, signal) || !sim.shortcuts;
}

/// Tells a unit's triggers, waiting trees and transitions now. The unit must be one that may be changed now; for any
/// other use `send_signal`. Listeners read `other`, `what`, `by`, `amount`, `point` and `marks` from the context.
void raise_signal(Sim& sim, Unit unit, SignalId signal, const Context& context);

/// Gathers what the signal listeners want.
void install_signals(Registry& registry);

}  // namespace riposte::detail
