#include "sim/inputs.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/suggest.hpp"
#include "riposte/input.hpp"
#include "schema/registry.hpp"
#include "sim/evaluate.hpp"

namespace riposte::detail {
namespace {

Verdict check_any_input(const Sim& sim, const Input& input) {
  const ConstUnit unit = sim.find(input.unit);
  // From `set_value` on, `target` is a source or a killer, which may be gone by now.
  const bool aimed = input.target && input.type < InputType::set_value;
  if (!unit || (aimed && !sim.find(input.target))) return {Reason::unknown_unit};
  if (name_of(input.type).empty() || input.type == InputType::none) return {Reason::unknown_definition};
  // An order in data judges its own definition, and says whether the dead may give it.
  if (input.type == InputType::issue) return {};
  if (input.what != Ref{} && !sim.rules.holds(input.what)) return {Reason::unknown_definition};
  if (is_order(input.type) && !unit.able()) return {Reason::dead};
  return {};
}

bool is_gated(const Sim& sim, const Input& input) {
  // These are no actions: nothing that the unit does or suffers stands in their way, and they disturb nothing.
  const bool is_aside =
      input.type == InputType::autocast_on || input.type == InputType::autocast_off || input.type == InputType::issue;
  return is_order(input.type) && !is_aside && sim.registry.order_gate.give != nullptr;
}

Input build_input(const Sim& sim, const OrderDef& def, const Call& call, UnitId unit, UnitId target) {
  Input input = def.input;
  input.unit = unit;
  input.target = target;
  if (def.what.given) input.what = to_ref(evaluate(sim, def.what, call));
  input.amount = evaluate(sim, def.amount, call);
  input.has_point = def.x.given || def.y.given || def.z.given;
  input.point = {evaluate(sim, def.x, call), evaluate(sim, def.y, call), evaluate(sim, def.z, call)};
  return input;
}

void give_written_order(Sim& sim, const Call& call, const void* def) {
  give_input(sim, build_input(sim, *static_cast<const OrderDef*>(def), call, call.unit.id(), call.context.target),
             true);
}

}  // namespace

Verdict check_input(const Sim& sim, const Input& input, EntryFilter gone) {
  const Verdict verdict = check_any_input(sim, input);
  if (!verdict.accepted()) return verdict;
  const InputHandler& handler = sim.registry.inputs[static_cast<std::size_t>(input.type)];
  if (handler.run == nullptr) return {Reason::not_owned};
  return handler.check != nullptr ? handler.check(sim, sim.find(input.unit), input, gone) : Verdict{};
}

Verdict check_given_input(const Sim& sim, const Input& input) {
  const Verdict verdict = check_any_input(sim, input);
  if (!verdict.accepted()) return verdict;
  return is_gated(sim, input) ? sim.registry.order_gate.check(sim, sim.find(input.unit), input, false)
                              : check_input(sim, input);
}

Verdict perform_input(Sim& sim, const Input& input) {
  const Verdict verdict = check_input(sim, input);
  if (verdict.accepted()) {
    sim.registry.inputs[static_cast<std::size_t>(input.type)].run(sim, sim.write(input.unit), input);
  } else {
    refuse_input(sim, input, verdict);
  }
  return verdict;
}

void give_input(Sim& sim, const Input& input, bool forced) {
  const Verdict verdict = check_any_input(sim, input);
  if (!verdict.accepted()) {
    refuse_input(sim, input, verdict);
    return;
  }
  const Acting acting(sim, input.unit);
  if (is_gated(sim, input)) {
    sim.registry.order_gate.give(sim, acting.unit, input, forced);
  } else {
    perform_input(sim, input);
  }
}

void refuse_input(Sim& sim, const Input& input, const Verdict& verdict) {
  const Ref what = input.type == InputType::issue ? Ref(OrderId::of(input.order)) : input.what;
  sim.emit({.type = EventType::order_refused,
            .reason = verdict.reason,
            .unit = input.unit,
            .other = input.target,
            .what = sim.rules.holds(what) ? what : Ref{},
            .by = verdict.by,
            .count = static_cast<std::int32_t>(input.type),
            .rule = verdict.rule,
            .obstacle = verdict.obstacle});
}

void OrderDef::describe_point(Form& f) {
  f.may("x", x, "The point's x.");
  f.may("y", y, "The point's y.");
  f.may("z", z, "The point's height.");
}

void OrderDef::describe_queueing(Form& f) {
  f.may("queued", input.queued, "Whether it waits for the orders before it, instead of replacing them.");
}

std::uint32_t describe_order_types(Form& f, std::string_view attribute, std::string_view doc) {
  constexpr std::array<std::string_view, 6> orders = {"cast", "move", "attack", "attackMove", "stop", "recall"};
  std::vector<std::string> words;
  f.may(attribute, words, doc);
  std::uint32_t types = 0;
  for (const std::string& word : words) {
    const auto place = static_cast<std::size_t>(std::find(orders.begin(), orders.end(), word) - orders.begin());
    if (place == orders.size()) f.error("unknown order \"" + word + "\"" + did_you_mean(word, orders), attribute);
    types |= 1U << (static_cast<std::size_t>(InputType::cast) + place);
  }
  return types;
}

void install_order(Registry& registry, std::string_view element, InputType type, Traits traits,
                   void (*describe)(Form&, OrderDef&)) {
  const auto read = [type, describe](Form& f) -> std::shared_ptr<const void> {
    auto def = std::make_shared<OrderDef>();
    def->input.type = type;
    describe(f, *def);
    f.may("unit", Formula{def->unit}, "Who gets the order; `self` unless given.");
    return def;
  };
  registry.effects.push_back({std::string(element), traits, Reach::order, read, &give_written_order});
}

Input input_of(const Sim& sim, const Effect& order, const Call& call) {
  const auto& def = order.as<OrderDef>();
  Call aimed = call;
  aimed.context.target = order.target.given ? to_unit(evaluate(sim, order.target, call)) : UnitId{};
  return build_input(sim, def, aimed, def.unit.given ? to_unit(evaluate(sim, def.unit, call)) : call.context.self,
                     aimed.context.target);
}

}  // namespace riposte::detail

namespace riposte {

std::string_view name_of(InputType type) {
  switch (type) {
    case InputType::none: return "none";
    case InputType::cast: return "cast";
    case InputType::move: return "move";
    case InputType::attack: return "attack";
    case InputType::attack_move: return "attackMove";
    case InputType::stop: return "stop";
    case InputType::recall: return "recall";
    case InputType::hold: return "hold";
    case InputType::release: return "release";
    case InputType::press: return "press";
    case InputType::equip: return "equip";
    case InputType::face: return "face";
    case InputType::autocast_on: return "autocastOn";
    case InputType::autocast_off: return "autocastOff";
    case InputType::issue: return "issue";
    case InputType::push_state: return "pushState";
    case InputType::remove_state: return "removeState";
    case InputType::apply_buff: return "applyBuff";
    case InputType::run_effects: return "runEffects";
    case InputType::signal: return "signal";
    case InputType::report_hit: return "reportHit";
    case InputType::scenario_step: return "scenarioStep";
    case InputType::set_value: return "setValue";
    case InputType::set_level: return "setLevel";
    case InputType::place: return "place";
    case InputType::add_buff: return "addBuff";
    case InputType::remove_buff: return "removeBuff";
    case InputType::purge: return "purge";
    case InputType::kill: return "kill";
    case InputType::revive: return "revive";
  }
  return {};
}

}  // namespace riposte
