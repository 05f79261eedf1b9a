#include "systems/states/admission.hpp"

#include "schema/registry.hpp"

namespace riposte::detail {

RIPOSTE_NOINLINE Obstacle obstacle_after_judging(const RuleSet& rules, ConstUnit unit, const StateDef& arrival,
                                                 const Owner& owner, EntryFilter gone, bool held) {
  const Leavers leavers{arrival, owner, gone, held};
  Judgement judgement;
  for (const Entry& entry : stack_of(unit)) {
    if (const StateDef& def = rules[entry.state]; !leavers.include(entry, def)) judgement.add(entry, def);
  }
  judgement.decide();
  ObstacleSearch search(leavers.arrival, leavers.owner);
  for (const Judgement::Row& row : judgement.rows()) {
    if (row.active) search.offer(*row.entry, *row.def);
  }
  return search.found;
}

RIPOSTE_NOINLINE bool has_room_for(const RuleSet& rules, ConstUnit unit, const StateDef& arrival, const Owner& owner,
                                   EntryFilter gone, bool held) {
  const Leavers leavers{arrival, owner, gone, held};
  std::int32_t count = 0;
  std::size_t ordinary = 0;
  for (const Entry& entry : stack_of(unit)) {
    if (leavers.include(entry, rules[entry.state])) continue;
    if (Ref(entry.state) == leavers.arrival.ref && entry.owner == leavers.owner) return true;
    ++count;
    ordinary += entry.owner.debuff == 0 ? 1U : 0U;
  }
  return count < unit.type().max_states && (leavers.owner.debuff != 0 || ordinary < ordinary_room(unit));
}

RIPOSTE_NOINLINE EventKey cause_of(const RuleSet& rules, ConstUnit unit, const Entry& entry) {
  const auto of_owner = rules.registry().entry_causes[static_cast<std::size_t>(entry.owner.kind)];
  const EventKey key = of_owner != nullptr ? of_owner(rules, unit, entry) : EventKey{};
  return key ? key : key_of(unit.id(), entry);
}

EventKey cause_of_state(const Sim& sim, ConstUnit unit, Ref state) {
  if (state.kind != Kind::state || !sim.log.enabled()) return {};
  for (const Entry& entry : stack_of(unit)) {
    if (Ref(entry.state) == state && entry.suspended == 0) return cause_of(sim.rules, unit, entry);
  }
  return {};
}

Verdict blocked_state(const RuleSet& rules, ConstUnit unit, StateId state) {
  Judgement judgement;
  for (const Entry& entry : stack_of(unit)) judgement.add(entry, rules[entry.state]);
  judgement.decide();
  const Judgement::Row* blocker = judgement.blocker_of(rules[state]);
  if (blocker == nullptr) return {Reason::blocked, {}, {}, rules[state].where};
  return {Reason::blocked, blocker->entry->state, cause_of(rules, unit, *blocker->entry), rules[state].where};
}

Admission judge_arrival(const RuleSet& rules, ConstUnit unit, StateId state, const Owner& owner, EntryFilter gone,
                        bool held) {
  return admission_of(rules, unit, state, owner, gone, held, true);
}

}  // namespace riposte::detail
