#include "systems/states/state.hpp"

#include <fmt/core.h>

#include "schema/dispatch.hpp"
#include "schema/form.hpp"

namespace riposte::detail {

void StateDef::describe(Form& f) {
  f.about("Something that a unit does or suffers, held as an entry on its stack.");
  f.may("flags", flags, "The atomic states that it is made of.");
  labels = flags;
  f.may("priority", priority, "Its place on the stack: higher is nearer the top.");
  std::int32_t given_force = INT32_MIN;  // out of bounds, so that the reference shows no default
  force =
      f.may("force", given_force, "Its strength in a conflict; its priority unless given.") ? given_force : priority;
  f.may("conflicts", conflicts, "Flags that block it, when an active entry of greater force has any of them.");
  f.choice("onConflict", on_conflict, {"cancel", "suspend", "wait"},
           "What happens while it is blocked. With wait, it is also admitted while blocked.");
  f.may("refusedBy", refused_by, "Flags that stop it from starting, whatever their force, but do not interrupt it.");
  f.may("replaces", replaces, "Flags of the entries that it removes on arrival, whatever their force.");
  f.may("duration", Duration{duration}, "How long a bare push lasts.");
  f.may("animation", animation, "A key for the presentation, given while it is the current state.");
}

void advise_on_conflicts(const RuleSet& rules, std::vector<Advice>& advice) {
  const std::vector<StateId> states = rules.all<StateId>();
  const std::vector<FlagId> flags = rules.all<FlagId>();
  for (const StateId id : states) {
    const StateDef& state = rules[id];
    if (!state.used && !state.in_loaded_file()) continue;
    for (const FlagId flag : flags) {
      if (!state.conflicts.has(flag)) continue;
      const StateDef* strongest = nullptr;
      for (const StateId other : states) {
        if (other == id || !rules[other].flags.has(flag)) continue;
        if (strongest == nullptr || rules[other].force > strongest->force) strongest = &rules[other];
      }
      if (strongest == nullptr || strongest->force > state.force) continue;
      advice.push_back(
          {state.where, fmt::format("the conflict of state \"{}\" with {} can never fire: its force is {}, "
                                    "and the strongest state with that flag, \"{}\", has {}",
                                    state.name, rules.name(flag), state.force, strongest->name, strongest->force)});
    }
  }
}

}  // namespace riposte::detail
