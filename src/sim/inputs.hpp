#pragma once

#include "schema/form.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

/// Asks the input's handler alone, after the checks that all inputs share. It does not pass the order gate.
[[nodiscard]] Verdict check_input(const Sim& sim, const Input& input, EntryFilter gone = {});
/// What `give_input` would say to a player.
[[nodiscard]] Verdict check_given_input(const Sim& sim, const Input& input);
/// Runs the input through its handler alone, or emits `order_refused`.
Verdict perform_input(Sim& sim, const Input& input);
/// The way in for every input: orders pass `Registry::order_gate`. The unit must be one that may be changed now.
void give_input(Sim& sim, const Input& input, bool forced);
/// The check for a host's input that names a definition of one kind. Only lists of effects and signals reach the dead.
template <Kind K>
Verdict check_host_input(const Sim& /*sim*/, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  if (input.what.kind != K) return {Reason::unknown_definition};
  return {unit->alive != 0 || K == Kind::effects || K == Kind::signal ? Reason::none : Reason::dead};
}

void refuse_input(Sim& sim, const Input& input, const Verdict& verdict);

/// An order written as an element, such as `<Cast>`. In a scenario step it is a player's order; anywhere else it is an
/// effect by which rules give one. It has `unit` and `target`, and whatever else its `describe` asks for.
struct OrderDef {
  Input input;  ///< the type, `what` and the switches
  Expr unit;    ///< who gets the order; `self` unless given
  Expr what;    ///< when given, replaces `input.what`
  Expr amount;
  Expr x, y, z;  ///< the point, when any is given
  /// Reads `x`, `y` and `z`.
  void describe_point(Form& f);
  /// Reads `queued`.
  void describe_queueing(Form& f);
};
/// Reads a list such as `move attack`, and gives a bit for each `InputType` in it.
[[nodiscard]] std::uint32_t describe_order_types(Form& f, std::string_view attribute, std::string_view doc);

void install_order(Registry& registry, std::string_view element, InputType type, Traits traits,
                   void (*describe)(Form&, OrderDef&));
/// The input that an effect with `Reach::order` stands for.
[[nodiscard]] Input input_of(const Sim& sim, const Effect& order, const Call& call);

/// Hold, Release, Press and Face.
void install_buttons(Registry& registry);

}  // namespace riposte::detail
