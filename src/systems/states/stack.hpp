#pragma once

#include <utility>

#include "sim/sim.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {

struct Admission : Verdict {
  bool suspended = false;  ///< it is, or would be, admitted but not active
};

/// What the stack would say to an arrival. None, and the unit's base state, are accepted and add no entry.
/// It is judged as if the entries that `gone` picks had left. One that arrives `held` replaces nothing.
[[nodiscard]] Admission judge_arrival(const RuleSet& rules, ConstUnit unit, StateId state, const Owner& owner,
                                      EntryFilter gone = {}, bool held = false);
/// Why an entry of the state is suspended: `by` is the strongest active state that blocks it, if any does.
[[nodiscard]] Verdict blocked_state(const RuleSet& rules, ConstUnit unit, StateId state);
/// Null when there is none. With no state, any entry of that owner and part will do.
[[nodiscard]] auto find_entry(UnitHandle auto unit, const Owner& owner, StateId state = {})
    -> decltype(stack_of(unit).first()) {
  for (auto& entry : stack_of(unit)) {
    if ((!state || entry.state == state) && entry.owner == owner) return &entry;
  }
  return nullptr;
}
[[nodiscard]] inline StateId current_state(ConstUnit unit) {
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0) return entry.state;
  }
  return unit.type().base;
}

/// Works `UnitHeader::flags` out again from the stack.
void refresh_flags(const RuleSet& rules, Unit unit);
/// Judges a stack that no edit has changed, such as a new unit's, or one whose rules were reloaded.
void judge_stack(Sim& sim, Unit unit);

/// One change to a unit's stack, made of any number of steps. The stack is judged once, by `commit`, and
/// then owners and listeners hear what happened. That can run any effect, so bring your own data up to date between
/// the last step and `commit`, and look it up again afterwards. Run no effects while an edit is open.
class StackEdit {
 public:
  StackEdit(Sim& sim, Unit unit) : sim_(sim), unit_(unit) {}
  StackEdit(const StackEdit&) = delete;
  StackEdit& operator=(const StackEdit&) = delete;
  ~StackEdit() { assert(!changed_ && "an edit of the stack was not committed"); }

  /// When it refuses, nothing changes and `state_refused` is emitted. If the owner has this entry already, it stays in
  /// its place. An entry admitted suspended gives no `suspended` notice. `held` is as for `hold`.
  Admission push(StateId state, const Owner& owner, bool held = false);
  /// The same for an arrival that has been judged against the stack as it is.
  Admission push(StateId state, const Owner& owner, Admission admission, bool held = false);
  /// Removes the entry if it is there. Its owner is not told.
  void release(const Owner& owner, StateId state = {}) {
    if (Entry* entry = find_entry(unit_, owner, state)) remove(*entry, Reason::owner_ended, owner.def);
  }
  /// Removes the entries of all the owner's parts. It is not told.
  void release_all(const Owner& owner);
  /// Removes an entry that is not the base; its owner hears.
  void remove(Entry& entry, Reason reason, Ref by = {});
  void remove_if(EntryFilter picks, Reason reason, Ref by = {});
  /// Keeps an entry suspended, whatever the stack holds, until it is let go.
  void hold(Entry& entry, bool held);
  /// Removes the bare entries that are due, and asks for `Stage::expire` for the next. That stage's hook calls this.
  void expire();
  /// Every edit must end with this. It does nothing when nothing has changed since the last time.
  void commit() {
    if (std::exchange(changed_, false)) judge_stack(sim_, unit_);
  }

 private:
  Sim& sim_;
  Unit unit_;
  bool changed_ = false;
};

/// Edits of one step. The entry may be gone again when `push_state` returns, because listeners have run.
Admission push_state(Sim& sim, Unit unit, StateId state, const Owner& owner);
void release_state(Sim& sim, Unit unit, const Owner& owner, StateId state = {});
inline void remove_states(Sim& sim, Unit unit, EntryFilter picks, Reason reason, Ref by = {}) {
  StackEdit edit(sim, unit);
  edit.remove_if(picks, reason, by);
  edit.commit();
}

/// Gives a new unit its base state. `judge_stack` must follow.
void add_base_state(Sim& sim, Unit unit);

void install_states(Registry& registry);
void install_state_elements(Registry& registry);
/// What a state runs as its entries come and go: effects in data, and the host's behaviours. Install it after the
/// systems whose listeners must hear of a change first.
void install_state_hooks(Registry& registry);

}  // namespace riposte::detail
