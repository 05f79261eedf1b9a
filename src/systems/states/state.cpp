#include "systems/states/state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <utility>
#include <vector>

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

void relate_states(RuleSet& rules) {
  const std::vector<StateId> states = rules.all<StateId>();
  FlagSet minded;
  for (const StateId id : states) minded |= rules[id].conflicts | rules[id].refused_by | rules[id].replaces;

  // States that stand in the way of the same others get the same bit, so a word goes far even in a large game.
  constexpr std::size_t bits = 63;
  constexpr std::int64_t absent = INT64_MIN;
  std::map<std::pair<std::int32_t, std::vector<std::size_t>>, std::size_t> bit_of_sort;
  // For each flag and bit, the greatest force of a state that has both.
  std::vector<std::vector<std::int64_t>> strongest(rules.count(Kind::flag), std::vector<std::int64_t>(bits, absent));
  for (const StateId id : states) {
    StateDef& def = rules.edit(id);
    std::vector<std::size_t> flags;
    (def.flags & minded).each([&](FlagId flag) { flags.push_back(index_of(flag)); });
    const std::size_t bit = bit_of_sort.try_emplace({def.force, flags}, bit_of_sort.size() % bits).first->second;
    def.bit = StateBits{1} << bit;
    for (const std::size_t flag : flags) strongest[flag][bit] = std::max<std::int64_t>(strongest[flag][bit], def.force);
  }

  const auto stronger_with = [&](const FlagSet& flags, std::int64_t force) {
    StateBits found = 0;
    flags.each([&](FlagId flag) {
      for (std::size_t bit = 0; bit < bits; ++bit) {
        if (strongest[index_of(flag)][bit] > force) found |= StateBits{1} << bit;
      }
    });
    return found;
  };
  const auto index_of_lowest = [](StateBits set) { return static_cast<std::size_t>(std::countr_zero(set)); };
  std::array<StateBits, bits> blocked_by{};
  for (const StateId id : states) {
    StateDef& def = rules.edit(id);
    def.blockers = stronger_with(def.conflicts, def.force);
    def.obstacles = def.blockers | stronger_with(def.refused_by, absent);
    for (StateBits left = def.blockers; left != 0; left &= left - 1) blocked_by[index_of_lowest(left)] |= def.bit;
  }
  for (const StateId id : states) {
    StateDef& def = rules.edit(id);
    def.meets = def.obstacles | blocked_by[index_of_lowest(def.bit)] | stronger_with(def.replaces, absent) | not_calm;
  }
}

void advise_on_conflicts(const RuleSet& rules, std::vector<Advice>& advice) {
  const std::vector<StateId> states = rules.all<StateId>();
  std::vector<std::vector<const StateDef*>> holders(rules.count(Kind::flag));
  for (const StateId id : states)
    rules[id].flags.each([&](FlagId flag) { holders[index_of(flag)].push_back(&rules[id]); });
  for (const StateId id : states) {
    const StateDef& state = rules[id];
    if (!state.used && !state.in_loaded_file()) continue;
    state.conflicts.each([&](FlagId flag) {
      const StateDef* strongest = nullptr;
      for (const StateDef* other : holders[index_of(flag)]) {
        if (other != &state && (strongest == nullptr || other->force > strongest->force)) strongest = other;
      }
      if (strongest == nullptr || strongest->force > state.force) return;
      advice.push_back(
          {state.where, fmt::format("the conflict of state \"{}\" with {} can never fire: its force is {}, "
                                    "and the strongest state with that flag, \"{}\", has {}",
                                    state.name, rules.name(flag), state.force, strongest->name, strongest->force)});
    });
  }
}

}  // namespace riposte::detail
