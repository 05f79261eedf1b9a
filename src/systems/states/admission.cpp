#include "schema/registry.hpp"
#include "systems/states/conflict.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

Admission refusal(const RuleSet& rules, Reason reason, ConstUnit unit, const StateDef& arrival,
                  const Judgement::Row& obstacle) {
  return {{reason, obstacle.entry->state, cause_of(rules, unit, *obstacle.entry), arrival.where}};
}

/// The last quarter of the stack is for debuffs.
std::int32_t ordinary_room(ConstUnit unit) { return unit.type().max_states - unit.type().max_states / 4; }

/// The entries that would be gone once a state had arrived.
struct Leavers {
  const StateDef& arrival;
  const Owner& owner;
  EntryFilter gone;
  bool held;
  [[nodiscard]] RIPOSTE_INLINE bool include(const Entry& entry, const StateDef& def) const {
    return gone(entry) || (!held && replaces(arrival, owner, entry, def));
  }
};

/// For when some entry has a flag that the arrival minds.
RIPOSTE_NOINLINE Admission judge_conflicts(const RuleSet& rules, ConstUnit unit, const Leavers& leavers,
                                           const Entry* own) {
  const StateDef& arrival = leavers.arrival;
  Judgement judgement;
  for (const Entry& entry : stack_of(unit)) {
    if (const StateDef& def = rules[entry.state]; !leavers.include(entry, def)) judgement.add(entry, def);
  }
  judgement.decide();
  for (const Judgement::Row& row : judgement.rows()) {
    if (row.active && row.entry != own && row.def->flags.any(arrival.refused_by))
      return refusal(rules, Reason::refused_by, unit, arrival, row);
  }
  const Judgement::Row* blocker = judgement.blocker_of(arrival);
  if (blocker == nullptr || arrival.on_conflict == OnConflict::wait) return {{}, blocker != nullptr};
  return refusal(rules, Reason::blocked, unit, arrival, *blocker);
}

RIPOSTE_NOINLINE bool has_room(const RuleSet& rules, ConstUnit unit, const Leavers& leavers) {
  std::int32_t count = 0;
  std::int32_t ordinary = 0;
  for (const Entry& entry : stack_of(unit)) {
    if (leavers.include(entry, rules[entry.state])) continue;
    ++count;
    ordinary += entry.owner.debuff == 0 ? 1 : 0;
  }
  return count < unit.type().max_states && (leavers.owner.debuff != 0 || ordinary < ordinary_room(unit));
}

}  // namespace

EventKey cause_of(const RuleSet& rules, ConstUnit unit, const Entry& entry) {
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
  return refusal(rules, Reason::blocked, unit, rules[state], *blocker);
}

Admission judge_arrival(const RuleSet& rules, ConstUnit unit, StateId state, const Owner& owner, EntryFilter gone,
                        bool held) {
  if (!state || state == unit.type().base) return {};
  const StateDef& arrival = rules[state];
  const Leavers leavers{arrival, owner, gone, held};
  const RelativeList<const Entry> stack = stack_of(unit);
  const Entry* own = nullptr;
  FlagSet present;
  for (const Entry& entry : stack) {
    present |= rules[entry.state].flags;
    if (entry.state == state && entry.owner == owner && !leavers.include(entry, arrival)) own = &entry;
  }
  const bool minds = present.any(arrival.conflicts | arrival.refused_by);
  const Admission admission = minds ? judge_conflicts(rules, unit, leavers, own) : Admission{};
  const bool roomy = static_cast<std::int32_t>(stack.size()) < ordinary_room(unit);
  if (roomy || own != nullptr || !admission.accepted() || has_room(rules, unit, leavers)) return admission;
  return {{Reason::full, {}, {}, unit.type().where}};
}

}  // namespace riposte::detail
