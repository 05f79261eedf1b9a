#include "states/conflict.hpp"
#include "states/stack.hpp"

namespace riposte::detail {
namespace {

Admission refusal(Reason reason, Unit unit, const StateDef& arrival, const Judgement::Row& obstacle) {
  return {{reason, obstacle.entry->state, key_of(unit.id(), *obstacle.entry), arrival.where}};
}

}  // namespace

Admission judge_arrival(const RuleSet& rules, Unit unit, StateId state, const Owner& owner, const Owner* leaving) {
  if (!state || state == unit.type().base) return {};
  const StateDef& arrival = rules[state];
  const RelativeList<Entry> stack = stack_of(unit);

  const auto goes = [&](const Entry& entry, const StateDef& def) {
    return (entry.marks & Entry::ignored) != 0 || replaces(arrival, owner, entry, def) ||
           (leaving != nullptr && entry.owner.same(*leaving));
  };
  const Entry* own = nullptr;
  FlagSet present;
  std::size_t count = 0;
  std::size_t ordinary = 0;
  for (const Entry& entry : stack) {
    const StateDef& def = rules[entry.state];
    if (goes(entry, def)) continue;
    if (entry.state == state && entry.owner == owner) own = &entry;
    present |= def.flags;
    ++count;
    ordinary += entry.owner.debuff == 0 ? 1 : 0;
  }

  Admission admission;
  if (present.any(arrival.conflicts | arrival.refused_by)) {
    Judgement judgement;
    for (Entry& entry : stack) {
      if (!goes(entry, rules[entry.state])) judgement.add(entry, rules[entry.state]);
    }
    judgement.decide();
    for (const Judgement::Row& row : judgement.rows()) {
      if (row.active && row.entry != own && row.def->flags.any(arrival.refused_by))
        return refusal(Reason::refused_by, unit, arrival, row);
    }
    if (const Judgement::Row* blocker = judgement.blocker_of(arrival)) {
      if (arrival.on_conflict != OnConflict::wait) return refusal(Reason::blocked, unit, arrival, *blocker);
      admission.suspended = true;
    }
  }

  const auto capacity = static_cast<std::size_t>(unit.type().max_states);
  if (own == nullptr && (count == capacity || (owner.debuff == 0 && ordinary >= capacity - capacity / 4))) {
    return {{Reason::full, {}, {}, unit.type().where}};
  }
  return admission;
}

Entry* find_entry(Unit unit, const Owner& owner, StateId state) {
  for (Entry& entry : stack_of(unit)) {
    if (entry.owner == owner && (!state || entry.state == state)) return &entry;
  }
  return nullptr;
}

StateId current_state(Unit unit) {
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0) return entry.state;
  }
  return unit.type().base;
}

}  // namespace riposte::detail
