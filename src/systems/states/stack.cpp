#include "systems/states/stack.hpp"

#include <cassert>

#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "systems/states/conflict.hpp"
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

RIPOSTE_INLINE EventKey emit_about(Sim& sim, Unit unit, const Entry& entry, EventType type,
                                   Reason reason = Reason::none, Ref by = {}, EventKey cause = {}) {
  if (!sim.log.enabled()) return {};
  return sim.emit({.type = type,
                   .reason = reason,
                   .unit = unit.id(),
                   .what = entry.state,
                   .by = by,
                   .rule = sim.rules[entry.state].where,
                   .obstacle = reason == Reason::blocked ? cause : EventKey{},
                   .cause = cause});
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

void discard(Sim& sim, Unit unit, Entry& entry, EventType type, Reason reason, Ref by, EventKey cause = {}) {
  const EventKey event = emit_about(sim, unit, entry, type, reason, by, cause);
  leave(sim, unit, entry, event);
  post_notice<EntryChange::removed>(sim, unit, entry, event, reason, by);
  stack_of(unit).erase(entry);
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
  const EventKey cause = blocker != nullptr ? cause_of(sim.rules, unit, *blocker->entry) : EventKey{};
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
RIPOSTE_NOINLINE void apply_conflicts(Sim& sim, Unit unit) {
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

/// What one walk of a stack finds. The flags are those of the entries that are not suspended.
struct StackSurvey {
  FlagSet flags;
  FlagSet conflicts;
  Entry* entered = nullptr;
  bool paused = false;
  bool arrivals = false;  ///< an entry is yet to be activated, or has only just been pushed

  RIPOSTE_INLINE StackSurvey(const RuleSet& rules, Unit unit) {
    for (Entry& entry : stack_of(unit)) {
      if (entry.suspended != 0 || (entry.marks & ~Entry::entered) != Entry::activated) {
        paused = paused || entry.suspended != 0 || (entry.marks & Entry::held) != 0;
        arrivals = arrivals || entry.suspended == 0 || (entry.marks & Entry::arriving) != 0;
        if (entry.suspended != 0) continue;
      }
      const StateDef& def = rules[entry.state];
      flags |= def.flags;
      conflicts |= def.conflicts;
      if ((entry.marks & Entry::entered) != 0) entered = &entry;
    }
  }
};

/// Brings the flags, the activations and the current state into line with which entries are suspended.
RIPOSTE_INLINE void show_active(Sim& sim, Unit unit, const StackSurvey& survey) {
  const RelativeList<Entry> stack = stack_of(unit);
  Entry* current = stack.first();
  while (current != nullptr && current->suspended != 0) current = stack.after(*current);
  if (Entry* was = survey.entered; was != nullptr && was != current) {
    take_mark(*was, Entry::entered);
    post_notice<EntryChange::exited>(sim, unit, *was, emit_about(sim, unit, *was, EventType::state_exited));
  }
  unit->flags = unit.type().flags | survey.flags;
  for (Entry* entry = survey.arrivals ? stack.first() : nullptr; entry != nullptr; entry = stack.after(*entry)) {
    take_mark(*entry, Entry::arriving);
    if (entry->suspended != 0 || (entry->marks & Entry::activated) != 0) continue;
    entry->marks |= Entry::activated;
    post_notice<EntryChange::activated>(sim, unit, *entry, sim.log.enabled() ? key_of(unit.id(), *entry) : EventKey{});
  }
  if (current == nullptr || (current->marks & Entry::entered) != 0) return;
  current->marks |= Entry::entered;
  unit->entered_at = sim.now();
  post_notice<EntryChange::entered>(sim, unit, *current, emit_about(sim, unit, *current, EventType::state_entered));
}

}  // namespace

Admission StackEdit::push(StateId state, const Owner& owner, Admission admission, bool held) {
  if (!admission.accepted()) {
    sim_.emit({.type = EventType::state_refused,
               .reason = admission.reason,
               .unit = unit_.id(),
               .what = state,
               .by = admission.by,
               .rule = admission.rule,
               .obstacle = admission.obstacle});
    return admission;
  }
  if (!state || state == unit_.type().base) return admission;
  admission.suspended = admission.suspended || held;

  const StateDef& def = sim_.rules[state];
  const RelativeList<Entry> stack = stack_of(unit_);
  Entry* entry = find_entry(unit_, owner, state);
  changed_ = changed_ || entry == nullptr || !def.replaces.empty();
  const EventKey arrival = sim_.emit(
      {.type = EventType::state_added, .unit = unit_.id(), .what = state, .by = owner.def, .rule = def.where});
  for (Entry* old = def.replaces.empty() || held ? nullptr : stack.first(); old != nullptr;) {
    Entry* next = stack.after(*old);
    if (replaces(def, owner, *old, sim_.rules[old->state]))
      discard(sim_, unit_, *old, EventType::state_removed, Reason::replaced, state, arrival);
    old = next;
  }

  if (entry == nullptr) {
    Entry* below = stack.first();
    while (below != nullptr && sim_.rules[below->state].priority > def.priority) below = stack.after(*below);
    entry = stack.insert(below);
    assert(entry != nullptr && "an arrival was admitted with no room");
    entry->state = state;
    entry->owner = owner;
    entry->suspended = admission.suspended ? 1 : 0;
    entry->marks = static_cast<std::uint8_t>(Entry::arriving | (held ? Entry::held : 0));
  }
  entry->added_at = sim_.now();
  entry->ends_at = never;
  if (entry->suspended != 0) entry->paused_at = sim_.start();
  if (owner.kind == OwnerKind::bare && def.duration.given) {
    entry->ends_at = sim_.start() + evaluate(sim_, def.duration, {Context::of(unit_, state)});
    unit_.wake(Stage::expire, entry->ends_at);
  }
  return admission;
}

void StackEdit::release_all(const Owner& owner) {
  remove_if([&](const Entry& entry) { return entry.owner.same(owner); }, Reason::owner_ended, owner.def);
}

void StackEdit::remove(Entry& entry, Reason reason, Ref by) {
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
  if (take_mark(entry, Entry::held) != held) changed_ = true;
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
}

void judge_stack(Sim& sim, Unit unit) {
  assert(sim.may_change(unit) && !stack_of(unit).empty());
  sim.budget.spend(WorkBudget::look * stack_of(unit).size());
  StackSurvey survey(sim.rules, unit);
  if (survey.paused || survey.flags.any(survey.conflicts)) {
    apply_conflicts(sim, unit);
    survey = StackSurvey(sim.rules, unit);
  }
  show_active(sim, unit, survey);
  sim.scratch<Notices>().tell(sim, unit);
}

}  // namespace riposte::detail
