#include "systems/states/stack.hpp"

#include <cassert>

#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "systems/states/admission.hpp"
#include "systems/states/notices.hpp"

namespace riposte::detail {
namespace {

template <EntryChange Change>
RIPOSTE_INLINE void post_notice(Sim& sim, Unit unit, const Entry& entry, EventKey event, Reason reason = Reason::none,
                                Ref by = {}) {
  constexpr bool paused = Change == EntryChange::suspended || Change == EntryChange::resumed;
  const bool to_owner = (paused || (Change == EntryChange::removed && reason != Reason::owner_ended)) &&
                        sim.registry.owners[static_cast<std::size_t>(entry.owner.kind)] != nullptr;
  const bool to_listeners = !paused && has_listener(sim, unit, entry.state, Change);
  if (!to_owner && !to_listeners) return;
  sim.scratch<Notices>().post(sim, {unit.id(), Change, reason, entry.state, entry.owner, by, event}, to_owner,
                              to_listeners);
}

RIPOSTE_NOINLINE EventKey log_about(Sim& sim, UnitId unit, StateId state, EventType type, Reason reason, Ref by,
                                    EventKey cause) {
  return sim.emit({.type = type,
                   .reason = reason,
                   .unit = unit,
                   .what = state,
                   .by = by,
                   .rule = sim.rules[state].where,
                   .obstacle = reason == Reason::blocked ? cause : EventKey{},
                   .cause = cause});
}

RIPOSTE_INLINE EventKey emit_about(Sim& sim, Unit unit, const Entry& entry, EventType type,
                                   Reason reason = Reason::none, Ref by = {}, EventKey cause = {}) {
  return sim.log.enabled() ? log_about(sim, unit.id(), entry.state, type, reason, by, cause) : EventKey{};
}

bool take_mark(Entry& entry, std::uint8_t mark) {
  const bool had = (entry.marks & mark) != 0;
  entry.marks &= static_cast<std::uint8_t>(~mark);
  return had;
}

/// Takes back whichever of enter and activation the entry has had.
RIPOSTE_INLINE void leave(Sim& sim, Unit unit, Entry& entry, EventKey why) {
  if (take_mark(entry, Entry::entered)) {
    post_notice<EntryChange::exited>(sim, unit, entry,
                                     emit_about(sim, unit, entry, EventType::state_exited, {}, {}, why));
  }
  if (take_mark(entry, Entry::activated)) post_notice<EntryChange::deactivated>(sim, unit, entry, why);
}

RIPOSTE_INLINE void discard(Sim& sim, Unit unit, Entry& entry, EventType type, Reason reason, Ref by,
                            EventKey cause = {}) {
  const EventKey event = emit_about(sim, unit, entry, type, reason, by, cause);
  leave(sim, unit, entry, event);
  post_notice<EntryChange::removed>(sim, unit, entry, event, reason, by);
  stack_of(unit).erase(entry);
  states_on(unit) |= not_calm;
}

void resume(Sim& sim, Unit unit, Entry& entry) {
  // A deadline on the pause's first tick falls all the same.
  if (entry.ends_at > entry.paused_at) entry.ends_at = entry.ends_at + (sim.start() - entry.paused_at);
  if (entry.ends_at != never) unit.wake(Stage::expire, entry.ends_at);
  entry.suspended = 0;
  entry.paused_at = {};
  post_notice<EntryChange::resumed>(sim, unit, entry, emit_about(sim, unit, entry, EventType::state_resumed));
}

/// `blocker` is null for an entry that is only held.
void block(Sim& sim, Unit unit, Entry& entry, const StateDef& def, const Judgement::Row* blocker) {
  const Ref by = blocker != nullptr ? static_cast<Ref>(blocker->entry->state) : Ref{};
  const EventKey cause =
      blocker != nullptr && sim.log.enabled() ? cause_of(sim.rules, unit, *blocker->entry) : EventKey{};
  if (blocker != nullptr && def.on_conflict == OnConflict::cancel) {
    discard(sim, unit, entry, EventType::state_cancelled, Reason::blocked, by, cause);
    return;
  }
  if (entry.suspended != 0 && (entry.marks & Entry::arriving) == 0) return;
  const Reason held = entry.owner.kind == OwnerKind::buff ? Reason::immune : Reason::none;
  const Reason reason = blocker != nullptr ? Reason::blocked : held;
  const EventKey event = emit_about(sim, unit, entry, EventType::state_suspended, reason, by, cause);
  if (entry.suspended != 0) return;
  entry.suspended = 1;
  entry.paused_at = sim.start();
  leave(sim, unit, entry, event);
  post_notice<EntryChange::suspended>(sim, unit, entry, event, reason, by);
}

/// A blocked entry blocks nothing, so cancelling one cannot change the verdict on another: one judgement serves for
/// all.
RIPOSTE_NOINLINE RIPOSTE_FLATTEN void apply_conflicts(Sim& sim, Unit unit) {
  Judgement judgement;
  for (Entry& entry : stack_of(unit)) judgement.add(entry, sim.rules[entry.state]);
  judgement.decide();
  for (const Judgement::Row& row : judgement.rows()) {
    if (!row.active) {
      block(sim, unit, *unit.writable(row.entry), *row.def, judgement.blocker_of(*row.def));
    } else if (row.entry->suspended != 0) {
      resume(sim, unit, *unit.writable(row.entry));
    }
  }
}

/// What one walk of a stack finds.
struct StackSurvey {
  StateBits states = 0;
  StateBits blockers = 0;       ///< of those
  std::uint64_t low_flags = 0;  ///< of the entries that are not suspended
  unsigned marks = 0;           ///< of any entry
  unsigned suspended = 0;

  [[nodiscard]] bool calm() const { return ((states & blockers) | suspended | (marks & Entry::held)) == 0; }

  RIPOSTE_INLINE StackSurvey(const RuleSet& rules, Unit unit) {
    for (const Entry& entry : stack_of(unit)) {
      const StateDef& def = rules[entry.state];
      states |= def.bit;
      blockers |= def.blockers;
      marks |= entry.marks;
      if (entry.suspended == 0) {
        low_flags |= def.flags.low;
      } else {
        suspended = 1;
      }
    }
  }
};

RIPOSTE_INLINE void activate(Sim& sim, Unit unit, Entry& entry) {
  entry.marks |= Entry::activated;
  post_notice<EntryChange::activated>(sim, unit, entry, sim.log.enabled() ? key_of(unit.id(), entry) : EventKey{});
}

RIPOSTE_INLINE void enter(Sim& sim, Unit unit, Entry& entry) {
  entry.marks |= Entry::entered;
  unit->entered_at = sim.now();
  post_notice<EntryChange::entered>(sim, unit, entry, emit_about(sim, unit, entry, EventType::state_entered));
}

RIPOSTE_INLINE void exit_if_entered(Sim& sim, Unit unit, Entry& entry) {
  if (take_mark(entry, Entry::entered))
    post_notice<EntryChange::exited>(sim, unit, entry, emit_about(sim, unit, entry, EventType::state_exited));
}

RIPOSTE_INLINE void show_flags(Sim& sim, Unit unit, const StackSurvey& survey) {
  unit->flags.low = unit.type().flags.low | survey.low_flags;
  if (unit.type().layout.high_flags != 0) refresh_flags(sim.rules, unit);
}

/// Brings the flags, the activations and the current state into line with which entries are suspended.
RIPOSTE_INLINE void show_active(Sim& sim, Unit unit, const StackSurvey& survey) {
  auto current = stack_of(unit).begin();
  while ((*current).suspended != 0) ++current;  // the base never is
  const bool changes = ((*current).marks & Entry::entered) == 0;
  if (changes && (survey.marks & Entry::entered) != 0) {
    for (Entry& was : stack_of(unit)) exit_if_entered(sim, unit, was);
  }
  show_flags(sim, unit, survey);
  if ((survey.marks & Entry::arriving) != 0) {
    for (Entry& entry : stack_of(unit)) {
      take_mark(entry, Entry::arriving);
      if (entry.suspended == 0 && (entry.marks & Entry::activated) == 0) activate(sim, unit, entry);
    }
  }
  if (changes) enter(sim, unit, *current);
}

RIPOSTE_INLINE void finish_judging(Sim& sim, Unit unit, std::size_t entries) {
  assert(sim.may_change(unit) && !stack_of(unit).empty());
  sim.budget.spend(WorkBudget::look * entries);
  sim.scratch<Notices>().tell(sim, unit);
}

RIPOSTE_NOINLINE void tell_refusal(Sim& sim, UnitId unit, StateId state, const Verdict& verdict) {
  sim.emit({.type = EventType::state_refused,
            .reason = verdict.reason,
            .unit = unit,
            .what = state,
            .by = verdict.by,
            .rule = verdict.rule,
            .obstacle = verdict.obstacle});
}

RIPOSTE_NOINLINE void remove_replaced(Sim& sim, Unit unit, StateId state, const Owner& owner, EventKey arrival) {
  const RelativeList<Entry> stack = stack_of(unit);
  for (Entry* old = stack.first(); old != nullptr;) {
    Entry* next = stack.after(*old);
    if (replaces(sim.rules[state], owner, *old, sim.rules[old->state]))
      discard(sim, unit, *old, EventType::state_removed, Reason::replaced, state, arrival);
    old = next;
  }
}

RIPOSTE_NOINLINE void start_duration(Sim& sim, Unit unit, Entry& entry) {
  entry.ends_at = sim.start() + evaluate(sim, sim.rules[entry.state].duration, {Context::of(unit, entry.state)});
  unit.wake(Stage::expire, entry.ends_at);
}

/// Links a new entry into its place.
RIPOSTE_INLINE Entry& insert_entry(const RuleSet& rules, Unit unit, const StateDef& def, const Owner& owner) {
  const RelativeList<Entry> stack = stack_of(unit);
  auto below = stack.begin();
  while (below != stack.end() && rules[(*below).state].priority > def.priority) ++below;
  Entry* const entry = stack.insert_before(below);
  assert(entry != nullptr && "an arrival was admitted with no room");
  entry->state.value = def.ref.value;
  entry->owner = owner;
  states_on(unit) |= def.bit;
  return *entry;
}

RIPOSTE_INLINE void start_clock(Sim& sim, Unit unit, Entry& entry, const StateDef& def) {
  entry.added_at = sim.now();
  entry.ends_at = never;
  if (def.duration.given && entry.owner.kind == OwnerKind::bare) start_duration(sim, unit, entry);
}

RIPOSTE_INLINE EventKey tell_arrival(Sim& sim, Unit unit, StateId state, const Owner& owner) {
  return sim.log.enabled() ? log_about(sim, unit.id(), state, EventType::state_added, {}, owner.def, {}) : EventKey{};
}

/// The steps of a push that was admitted. True when the stack must be judged again.
RIPOSTE_NOINLINE RIPOSTE_FLATTEN bool add_entry(Sim& sim, Unit unit, StateId state, const Owner& owner, bool suspended,
                                                bool held) {
  const StateDef& def = sim.rules[state];
  Entry* entry = (states_on(unit) & def.bit) != 0 ? find_entry(unit, owner, state) : nullptr;
  const bool changes = entry == nullptr || !def.replaces.empty();
  const EventKey arrival = tell_arrival(sim, unit, state, owner);
  if (!def.replaces.empty() && !held) remove_replaced(sim, unit, state, owner, arrival);
  if (entry == nullptr) {
    entry = &insert_entry(sim.rules, unit, def, owner);
    entry->suspended = suspended ? 1 : 0;
    entry->marks = static_cast<std::uint8_t>(Entry::arriving | (held ? Entry::held : 0));
    states_on(unit) |= not_calm;
  }
  if (entry->suspended != 0) entry->paused_at = sim.start();
  start_clock(sim, unit, *entry, def);
  return changes;
}

// A calm stack stays calm when an entry leaves it, or when a state arrives that meets none of its own. There is then
// nothing to judge. `Sim::shortcuts` turns these two off.

RIPOSTE_INLINE void push_calmly(Sim& sim, Unit unit, const StateDef& def, const Owner& owner) {
  const StateId state{def.ref.value};
  tell_arrival(sim, unit, state, owner);
  if (Entry* own = (states_on(unit) & def.bit) != 0 ? find_entry(unit, owner, state) : nullptr)
    return start_clock(sim, unit, *own, def);
  Entry& was_current = *stack_of(unit).begin();
  Entry& entry = insert_entry(sim.rules, unit, def, owner);
  start_clock(sim, unit, entry, def);
  const bool current = &*stack_of(unit).begin() == &entry;
  if (current) exit_if_entered(sim, unit, was_current);
  unit->flags |= def.flags;
  activate(sim, unit, entry);
  if (current) enter(sim, unit, entry);
  finish_judging(sim, unit, stack_of(unit).size());
}

RIPOSTE_INLINE void release_calmly(Sim& sim, Unit unit, Entry& entry) {
  discard(sim, unit, entry, EventType::state_removed, Reason::owner_ended, entry.owner.def);
  const StackSurvey survey(sim.rules, unit);
  states_on(unit) = survey.states;
  show_flags(sim, unit, survey);
  if (Entry& top = *stack_of(unit).begin(); (top.marks & Entry::entered) == 0) enter(sim, unit, top);
  finish_judging(sim, unit, stack_of(unit).size());
}

RIPOSTE_NOINLINE RIPOSTE_FLATTEN void release_if_there(Sim& sim, Unit unit, const Owner& owner, StateId state) {
  Entry* const entry = find_entry(unit, owner, state);
  if (entry == nullptr || entry->owner.kind == OwnerKind::base) return;
  if ((states_on(unit) & not_calm) == 0 && sim.shortcuts) return release_calmly(sim, unit, *entry);
  StackEdit edit(sim, unit);
  edit.remove(*entry, Reason::owner_ended, owner.def);
  edit.commit();
}

}  // namespace

RIPOSTE_NOINLINE void refresh_flags(const RuleSet& rules, Unit unit) {
  unit->flags = unit.type().flags;
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0) unit->flags |= rules[entry.state].flags;
  }
}

Admission StackEdit::push(StateId state, const Owner& owner, bool held) {
  return push(state, owner, judge_arrival(sim_.rules, unit_, state, owner, {}, held), held);
}

Admission StackEdit::push(StateId state, const Owner& owner, Admission admission, bool held) {
  if (!admission.accepted()) {
    tell_refusal(sim_, unit_.id(), state, admission);
  } else if (state && state != unit_.type().base) {
    admission.suspended = admission.suspended || held;
    if (add_entry(sim_, unit_, state, owner, admission.suspended, held)) changed_ = true;
  }
  return admission;
}

RIPOSTE_FLATTEN Admission push_state(Sim& sim, Unit unit, StateId state, const Owner& owner) {
  if (!state || state == unit.type().base) return {};
  const StateDef& def = sim.rules[state];
  if ((states_on(unit) & def.meets) == 0 && stack_of(unit).size() < ordinary_room(unit) && sim.shortcuts) {
    push_calmly(sim, unit, def, owner);
    return {};
  }
  const Admission admission = admission_of(sim.rules, unit, state, owner, {}, false, sim.log.enabled());
  if (!admission.accepted()) {
    if (sim.log.enabled()) tell_refusal(sim, unit.id(), state, admission);
  } else if (add_entry(sim, unit, state, owner, admission.suspended, false)) {
    judge_stack(sim, unit);
  }
  return admission;
}

RIPOSTE_FLATTEN void release_state(Sim& sim, Unit unit, const Owner& owner, StateId state) {
  if (!state || (states_on(unit) & sim.rules[state].bit) != 0) release_if_there(sim, unit, owner, state);
}

void StackEdit::release_all(const Owner& owner) {
  remove_if([&](const Entry& entry) { return entry.owner.same(owner); }, Reason::owner_ended, owner.def);
}

RIPOSTE_NOINLINE RIPOSTE_FLATTEN void StackEdit::remove(Entry& entry, Reason reason, Ref by) {
  if (entry.owner.kind == OwnerKind::base) return;
  changed_ = true;
  discard(sim_, unit_, entry, EventType::state_removed, reason, by,
          reason == Reason::expired ? key_of(unit_.id(), entry) : EventKey{});
}

void StackEdit::remove_if(EntryFilter picks, Reason reason, Ref by) {
  const RelativeList<Entry> stack = stack_of(unit_);
  for (Entry* entry = stack.first(); entry != nullptr;) {
    Entry* next = stack.after(*entry);
    if (picks(*entry)) remove(*entry, reason, by);
    entry = next;
  }
}

void StackEdit::hold(Entry& entry, bool held) {
  if (take_mark(entry, Entry::held) != held) {
    changed_ = true;
    states_on(unit_) |= not_calm;
  }
  if (held) entry.marks |= Entry::held;
}

void StackEdit::expire() {
  const auto running = [](const Entry& entry) { return entry.suspended == 0 || entry.ends_at <= entry.paused_at; };
  remove_if([&](const Entry& entry) { return entry.ends_at <= sim_.now() && running(entry); }, Reason::expired);
  for (const Entry& entry : stack_of(unit_)) {
    if (running(entry)) unit_.wake(Stage::expire, entry.ends_at);
  }
}

void add_base_state(Sim& sim, Unit unit) {
  const StateDef& def = sim.rules[unit.type().base];
  sim.emit({.type = EventType::state_added, .unit = unit.id(), .what = def.ref, .rule = def.where});
  Entry& entry = *stack_of(unit).insert(nullptr);
  entry = {entry.link, unit.type().base, 0, Entry::arriving, {.kind = OwnerKind::base}, sim.now(), never, {}};
  states_on(unit) = def.bit | not_calm;
}

RIPOSTE_NOINLINE RIPOSTE_FLATTEN void judge_stack(Sim& sim, Unit unit) {
  const std::size_t judged = stack_of(unit).size();
  StackSurvey survey(sim.rules, unit);
  if (!survey.calm()) {
    apply_conflicts(sim, unit);
    survey = StackSurvey(sim.rules, unit);
    survey.marks |= Entry::arriving;  // those that resumed
  }
  states_on(unit) = survey.states | (survey.calm() ? 0 : not_calm);
  show_active(sim, unit, survey);
  finish_judging(sim, unit, judged);
}

}  // namespace riposte::detail
