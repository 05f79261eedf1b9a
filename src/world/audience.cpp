#include "world/audience.hpp"

#include "rules/buff.hpp"
#include "rules/machine.hpp"
#include "rules/order_rules.hpp"
#include "skills/caster.hpp"
#include "world/state_hooks.hpp"

namespace riposte::detail {
namespace {

std::uint64_t signals_of_trees(const RuleSet& rules) {
  std::uint64_t heard = 0;
  for (const SkillId skill : rules.all<SkillId>()) {
    const TreeProgram& program = rules[skill].program;
    for (const std::size_t node : program.listeners) {
      if (const SignalId signal = SignalId::of(program.details[node].what)) heard |= bit_of(signal);
    }
  }
  return heard;
}

std::uint64_t signals_of_machines(const RuleSet& rules, const UnitTypeDef& type) {
  std::uint64_t heard = 0;
  for (const MachineId machine : type.facet<MachineList>().machines) {
    for (const Transition& transition : rules[machine].transitions) {
      if (transition.on) heard |= bit_of(transition.on);
    }
  }
  return heard;
}

}  // namespace

Audience audience_of(const RuleSet& rules) {
  Audience audience;
  audience.signals = rules.shared<BuffRules>().signals;
  audience.beyond_buffs.resize(rules.count(Kind::unit_type) + 1);
  const std::uint64_t of_trees = signals_of_trees(rules);
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    const bool casts = rules[type].layout.parts[CasterHeader::slot].size != 0;
    audience.beyond_buffs[type.value] = signals_of_machines(rules, rules[type]) | (casts ? of_trees : 0);
    audience.signals |= audience.beyond_buffs[type.value];
  }
  audience.changes.resize(rules.count(Kind::state) + 1);
  audience.compels_unflagged = false;

  using enum EntryChange;
  const auto hear = [&](StateId state, EntryChange change, bool heard) {
    if (heard) audience.changes[state.value] |= static_cast<std::uint8_t>(1U << static_cast<int>(change));
  };
  for (const StateId state : rules.all<StateId>()) {
    for (const EntryChange change : {activated, deactivated, entered, exited, removed}) {
      hear(state, change, has_state_hook(rules[state], change));
    }
    const bool compels = rules[state].facet<StateOrders>().compel != Compulsion::none;
    if (compels) audience.compelling |= rules[state].flags;
    if (compels && rules[state].flags.empty()) audience.compels_unflagged = true;
    hear(state, activated, compels || (audience.signals & bit_of(signals::state_activated)) != 0);
    hear(state, deactivated, compels || (audience.signals & bit_of(signals::state_deactivated)) != 0);
  }

  return audience;
}

}  // namespace riposte::detail
