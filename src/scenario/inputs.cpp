#include "scenario/inputs.hpp"

#include <algorithm>
#include <string>

#include "scenario/scenario.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "sim/spawning.hpp"
#include "world/install.hpp"
#include "world/step.hpp"

namespace riposte::detail {
namespace {

/// A host chooses its own capacities, but a scenario's come from the file.
void check_scenario_size(RuleSet& rules) {
  constexpr std::uint64_t most_mebibytes = 128;
  const Scenario& scenario = rules.shared<Scenario>();
  if (!scenario.present) return;
  std::uint64_t bytes = 0;
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    bytes = std::max(bytes, std::uint64_t{rules[id].layout.size} * scenario.options.max_units);
  }
  for (const WorldPart& part : rules.registry().world_parts) {
    // Departed units are few, so most of their room is never touched.
    if (part.slot != WorldParts::slot<DepartedUnits>) bytes += part.bytes(rules, scenario.options);
  }
  if (bytes <= most_mebibytes << 20) return;
  rules.error(scenario.where, "the scenario's world would need " + std::to_string((bytes >> 20) + 1) +
                                  " MiB, and the limit is 128 MiB; lower maxUnits, maxProjectiles or maxZones");
}

struct LogEffect {
  Expr value;
  SymbolId label;

  void describe(Form& f) {
    f.about("Shows a value in the timeline of `riposte run` and in the report of `riposte test`, and changes nothing.");
    f.need("value", Formula{value}, "The expression.");
    if (f.may("label", label, "What to call it; by default the expression itself.") || !value.given) return;
    std::string problem;
    label = SymbolId::of(f.rules().use(Kind::symbol, f.attribute({"value", {}}).value_or(""), problem));
    if (!label) f.error(problem);
  }

  static void run(Sim& sim, const Call& call, const LogEffect& def) {
    sim.emit({.type = EventType::logged,
              .unit = call.context.self,
              .what = def.label,
              .amount = evaluate(sim, def.value, call),
              .rule = call.where});
  }
};

bool is_plain_order(const Effect& effect) {
  if (effect.type->reach != Reach::order) return false;
  const auto& def = effect.as<OrderDef>();
  return effect.target.is_constant() && def.unit.is_constant() && def.what.is_constant() && def.x.is_constant() &&
         def.y.is_constant() && def.z.is_constant() && def.amount.is_constant();
}

Verdict check_scenario_step(const Sim& sim, ConstUnit /*unit*/, const Input& input, EntryFilter /*gone*/) {
  const bool known =
      input.index >= 0 && static_cast<std::size_t>(input.index) < sim.rules.shared<Scenario>().steps.size();
  return {known ? Reason::none : Reason::unknown_definition};
}

void run_scenario_step(Sim& sim, Unit unit, const Input& input) {
  const Effect& effect = sim.rules.shared<Scenario>().steps[static_cast<std::size_t>(input.index)].effect;
  const Call call{Context::of(unit)};
  if (effect.type->reach == Reach::order) {
    give_input(sim, input_of(sim, effect, call), false);
  } else {
    run_effect(sim, effect, call);
  }
}

}  // namespace

World create_scenario_world(const Rules& rules) {
  return create_scenario_world(rules, Access::set(rules).shared<Scenario>().options);
}

World create_scenario_world(const Rules& rules, const WorldOptions& options) {
  World world(rules, options);
  Sim& sim = Access::sim(world);
  sim.budget.open(static_cast<std::uint32_t>(sim.rules.shared<Scenario>().actors.size()));
  // What the units summon as they spawn comes after them all, which keeps their ids in order.
  for (const Scenario::Actor& actor : sim.rules.shared<Scenario>().actors) spawn_unit(sim, actor.spawn);
  finish_requests(sim);
  return world;
}

void scenario_inputs(const World& world, std::vector<Input>& inputs) {
  inputs.clear();
  const Sim& sim = Access::sim(world);
  const std::vector<Scenario::Step>& steps = sim.rules.shared<Scenario>().steps;
  auto step =
      std::partition_point(steps.begin(), steps.end(), [&](const Scenario::Step& it) { return it.tick < sim.now(); });
  for (; step != steps.end() && step->tick == sim.now(); ++step) {
    Call call;
    call.context.self = step->unit;
    inputs.push_back(is_plain_order(step->effect) ? input_of(sim, step->effect, call)
                                                  : Input{.type = InputType::scenario_step,
                                                          .unit = step->unit,
                                                          .index = static_cast<std::int32_t>(step - steps.begin())});
  }
}

void install_scenario(Registry& registry) {
  registry.shared<Scenario>("Scenario");
  install_scenario_warnings(registry);
  // Other finishing steps may look at the scenario.
  registry.finish.insert(registry.finish.begin(), &choose_scenario);
  registry.effect<LogEffect, &LogEffect::run>("Log", Traits::none, Reach::here);
  registry.finish_last.push_back(&check_scenario_size);
  registry.on(InputType::scenario_step, {&check_scenario_step, &run_scenario_step});
}

}  // namespace riposte::detail
