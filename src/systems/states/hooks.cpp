#include "systems/states/hooks.hpp"

#include <algorithm>
#include <boost/container/static_vector.hpp>

#include "core/suggest.hpp"
#include "riposte/extensions.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {

struct StateHooks {
  std::array<EffectList, static_cast<std::size_t>(StateHook::removed) + 1> effects;
  const StateBehaviour* behaviour = nullptr;

  [[nodiscard]] bool handles(StateHook hook) const {
    return behaviour != nullptr || !effects[static_cast<std::size_t>(hook)].empty();
  }

  void describe(Form& f) {
    std::string name;
    if (f.may("behaviour", name, "A state behaviour that the host registered.")) find_behaviour(f, name);
    const auto list = [&](StateHook hook) -> EffectList& { return effects[static_cast<std::size_t>(hook)]; };
    f.effects("OnActivated", list(StateHook::activated), "Effects for when an entry of it becomes active.");
    f.effects("OnEnter", list(StateHook::entered), "Effects for when it becomes the current state.");
    f.effects("OnUpdate", list(StateHook::update), "Effects for each tick's Act, for each active entry of it.");
    f.effects("OnExit", list(StateHook::exited), "Effects for when it stops being the current state.");
    f.effects("OnDeactivated", list(StateHook::deactivated),
              "Effects for when an active entry of it is suspended or removed.");
    f.effects("OnRemoved", list(StateHook::removed), "Effects for when an entry of it leaves the stack.");
  }

  void find_behaviour(Form& f, const std::string& name) {
    std::vector<std::string_view> known;
    for (const StateBehaviour& each : f.rules().registry().behaviours) {
      known.emplace_back(each.name);
      if (each.name == name) behaviour = &each;
    }
    if (behaviour == nullptr)
      f.error("the host has registered no behaviour \"" + name + "\"" + did_you_mean(name, known), "behaviour");
  }
};

namespace {

void run_state_hook(Sim& sim, Unit unit, StateId state, StateHook hook) {
  const auto& hooks = sim.rules[state].facet<StateHooks>();
  if (!hooks.handles(hook)) return;
  const Call call{.context = Context::of(unit, state), .unit = unit, .where = sim.rules[state].where};
  if (hooks.behaviour != nullptr) hooks.behaviour->run(sim, call, hook);
  run_effects(sim, hooks.effects[static_cast<std::size_t>(hook)], call);
}

void run_hook_of_change(Sim& sim, Unit unit, const EntryNotice& notice) {
  switch (notice.change) {
    case EntryChange::activated:
      if (sim.rules[notice.state].facet<StateHooks>().handles(StateHook::update)) unit.wake(Stage::states);
      return run_state_hook(sim, unit, notice.state, StateHook::activated);
    case EntryChange::deactivated: return run_state_hook(sim, unit, notice.state, StateHook::deactivated);
    case EntryChange::entered: return run_state_hook(sim, unit, notice.state, StateHook::entered);
    case EntryChange::exited: return run_state_hook(sim, unit, notice.state, StateHook::exited);
    case EntryChange::removed: return run_state_hook(sim, unit, notice.state, StateHook::removed);
    default: return;
  }
}

ChangeSet changes_with_hooks(const RuleSet& /*rules*/, const StateDef& state) {
  const auto if_handled = [&](StateHook hook, EntryChange change) {
    return state.facet<StateHooks>().handles(hook) ? changes(change) : ChangeSet{};
  };
  using enum EntryChange;
  return static_cast<ChangeSet>(if_handled(StateHook::activated, activated) | if_handled(StateHook::update, activated) |
                                if_handled(StateHook::deactivated, deactivated) |
                                if_handled(StateHook::entered, entered) | if_handled(StateHook::exited, exited) |
                                if_handled(StateHook::removed, removed));
}

void update_states(Sim& sim, Unit unit) {
  // An update may change the stack, so the entries are listed first and each is looked up again.
  boost::container::static_vector<std::pair<StateId, Owner>, UnitTypeDef::most_entries> updating;
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0 && sim.rules[entry.state].facet<StateHooks>().handles(StateHook::update))
      updating.emplace_back(entry.state, entry.owner);
  }
  if (!updating.empty()) unit.wake(Stage::states);
  for (const auto& [state, owner] : updating) {
    const Entry* entry = find_entry(unit, owner, state);
    if (entry == nullptr || entry->suspended != 0 || !unit.able()) continue;
    const Because because(sim, key_of(unit.id(), *entry));
    run_state_hook(sim, unit, state, StateHook::update);
  }
}

}  // namespace

bool has_state_hooks(const StateDef& state) {
  const auto& hooks = state.facet<StateHooks>();
  return hooks.behaviour != nullptr ||
         std::any_of(hooks.effects.begin(), hooks.effects.end(), [](const EffectList& list) { return !list.empty(); });
}

void install_state_hooks(Registry& registry) {
  registry.facet<StateHooks>(Kind::state);
  registry.state_listeners.push_back({&run_hook_of_change, &changes_with_hooks});
  registry.on(Stage::states, &update_states);
}

}  // namespace riposte::detail
