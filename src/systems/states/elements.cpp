// The effects, inputs and expression functions that are about states.

#include <algorithm>

#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

struct PushStateEffect {
  StateId state;
  void describe(Form& f) {
    f.about("Pushes a state that nothing owns. It lasts for the state's `duration`, or until it is removed.");
    f.need("state", state, "The state.");
  }
  static void run(Sim& sim, const Call& call, const PushStateEffect& def) { push_state(sim, call.unit, def.state, {}); }
};

struct RemoveStateEffect {
  StateId state;
  FlagSet flags;
  void describe(Form& f) {
    f.about("Removes every matching entry together, suspended or not. Their owners end.");
    const bool by_state = f.may("state", state, "Removes the entries of this state.");
    const bool by_flags = f.may("flags", flags, "Removes the entries that have any of these flags.");
    const bool named = f.where("state") != f.where() || f.where("flags") != f.where();
    if ((by_state && by_flags) || !named) f.error("<RemoveState> needs either \"state\" or \"flags\"");
  }
  static void run(Sim& sim, const Call& call, const RemoveStateEffect& def) {
    remove_states(
        sim, call.unit,
        [&](const Entry& entry) { return entry.state == def.state || sim.rules[entry.state].flags.any(def.flags); },
        Reason::removed, call.context.by);
  }
};

Verdict check_push_input(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter gone) {
  const Verdict verdict = check_host_input<Kind::state>(sim, unit, input, gone);
  return verdict.accepted() ? judge_arrival(sim.rules, unit, StateId::of(input.what), {}, gone) : verdict;
}

bool has_active_state(ConstUnit unit, StateId state) {
  for (const Entry& entry : stack_of(unit)) {
    if (entry.state == state && entry.suspended == 0) return true;
  }
  return false;
}

}  // namespace

void install_state_elements(Registry& registry) {
  registry.effect<PushStateEffect, &PushStateEffect::run>("PushState", Traits::none);
  registry.effect<RemoveStateEffect, &RemoveStateEffect::run>("RemoveState", Traits::none);
  registry.on(InputType::push_state, {&check_push_input, [](Sim& sim, Unit unit, const Input& input) {
                                        push_state(sim, unit, StateId::of(input.what), {});
                                      }});
  registry.on(InputType::remove_state,
              {&check_host_input<Kind::state>, [](Sim& sim, Unit unit, const Input& input) {
                 RemoveStateEffect::run(sim, {.context = {}, .unit = unit}, {StateId::of(input.what), {}});
               }});

  registry.functions.push_back({"inState",
                                "Whether the state has an active entry.",
                                true,
                                {Kind::state},
                                &test_unit<StateId, has_active_state>});
  registry.properties.push_back({"current", "Its current state.", [](const Sim&, const Call&, ConstUnit unit) {
                                   return to_number(current_state(unit));
                                 }});
  registry.properties.push_back(
      {"stateTicks", "Ticks since its current state became current.", [](const Sim& sim, const Call&, ConstUnit unit) {
         return Number::of(std::max((sim.now() - unit->entered_at).value, 0));
       }});
}

}  // namespace riposte::detail
