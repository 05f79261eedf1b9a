#pragma once

#include "block/sim.hpp"
#include "rules/time.hpp"

namespace riposte::detail {

/// Reads units through `Sim::seen`; one that is gone reads as 0. Only a script writes, and only to `call.variables`.
[[nodiscard]] Number interpret(const Sim& sim, const Expr& expression, const Call& call);

[[nodiscard]] inline Number evaluate(const Sim& sim, const Expr& expression, const Call& call) {
  return expression.is_constant() ? expression.constant : interpret(sim, expression, call);
}
/// A condition that was not given holds.
[[nodiscard]] inline bool holds(const Sim& sim, const Expr& condition, const Call& call) {
  return !condition.given || evaluate(sim, condition, call).raw != 0;
}

/// Never negative. A literal is rounded up, and a computed time to the nearest tick.
[[nodiscard]] Ticks evaluate(const Sim& sim, const Time& time, const Call& call);
/// For periods, which must not accumulate rounding. A computed time is still whole ticks.
[[nodiscard]] ExactTicks evaluate_exactly(const Sim& sim, const Time& time, const Call& call);

/// The general functions and properties: `min`, `max`, `has`, `distance`, `random`, `x`, `team`, `alive` and the like.
void install_functions(Registry& registry);

}  // namespace riposte::detail
