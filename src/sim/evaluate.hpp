#pragma once

#include <concepts>

#include "schema/time.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

/// Reads units through `last_seen`; any other that is gone reads as 0. Only a script writes, and only to
/// `call.variables`.
[[nodiscard]] Number interpret(const Sim& sim, const Expr& expression, const Call& call);

[[nodiscard]] inline Number evaluate(const Sim& sim, const Expr& expression, const Call& call) {
  return expression.is_constant() ? expression.constant : interpret(sim, expression, call);
}
/// The same where making the call would cost more than a constant does: `make_call()` runs only if it is needed.
[[nodiscard]] RIPOSTE_INLINE Number evaluate(const Sim& sim, const Expr& expression, std::invocable auto make_call) {
  return expression.is_constant() ? expression.constant : interpret(sim, expression, make_call());
}

/// What a client has not been told of other units, and so reads as 0.
class ClientKnowledge {
 public:
  [[nodiscard]] virtual bool lacks(UnitId unit, AttributeId attribute) const = 0;
  /// A property, or a function whose next argument, if it is a definition, is `about`.
  [[nodiscard]] virtual bool lacks(UnitId unit, std::string_view name, Ref about) const = 0;

 protected:
  ~ClientKnowledge() = default;
};
/// Whether working the expression out reads something that `sim.knowledge` lacks.
[[nodiscard]] bool reads_unknown(const Sim& sim, const Expr& expression, const Call& call);

/// For what decides whether an order is taken. A client leaves it to the server when it cannot tell.
[[nodiscard]] inline bool may_hold(const Sim& sim, const Expr& condition, const Call& call) {
  return !condition.given || evaluate(sim, condition, call).raw != 0 ||
         (sim.knowledge != nullptr && reads_unknown(sim, condition, call));
}
/// A condition that was not given holds.
[[nodiscard]] inline bool holds(const Sim& sim, const Expr& condition, const Call& call) {
  return !condition.given || evaluate(sim, condition, call).raw != 0;
}

/// Never negative. A literal is rounded up, and a computed time to the nearest tick.
[[nodiscard]] Ticks evaluate(const Sim& sim, const Time& time, const Call& call);
/// For periods, which must not accumulate rounding. A computed time is still whole ticks.
[[nodiscard]] ExactTicks evaluate_exactly(const Sim& sim, const Time& time, const Call& call);

/// A function of a unit and the name of a definition.
template <class IdType, bool (*Test)(ConstUnit, IdType)>
Number test_unit(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const ConstUnit unit = sim.seen(to_unit(arguments[0]), call);
  return Number::of(unit && Test(unit, IdType::of(to_ref(arguments[1]))) ? 1 : 0);
}

/// The general functions and properties: `min`, `max`, `has`, `distance`, `random`, `x`, `team`, `alive` and the like.
void install_functions(Registry& registry);

}  // namespace riposte::detail
