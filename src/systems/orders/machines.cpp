
#include <algorithm>

#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/orders/definitions.hpp"
#include "systems/orders/orders.hpp"
#include "systems/orders/state.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

/// One machine on one unit.
class RunningMachine {
 public:
  RunningMachine(Sim& sim, Unit unit, std::size_t index)
      : sim_(sim),
        unit_(unit),
        def_(sim.rules[unit.type().facet<MachineList>().machines[index]]),
        memory_(unit.part<MachineMemory>()[index]) {}

  /// Starts, pauses, resumes or stops it, to match the unit's life and the state that it runs within.
  void follow_parent() {
    const MachineStatus wanted = wanted_status();
    const MachineStatus was = memory_.status;
    if (wanted == was) return;
    // A sub-state can block its own parent. Stopping and pausing always happen, so a cut leaves the machine at
    // stop_activity.
    const bool rises = was == MachineStatus::stopped || wanted == MachineStatus::running;
    if (def_.within && rises && !Nested(sim_, {Context::of(unit_, def_.ref)})) return;
    memory_.status = wanted;
    StackEdit edit(sim_, unit_);
    if (wanted == MachineStatus::stopped) {
      memory_ = {};
      edit.release_all(owner(0));
    } else if (was == MachineStatus::stopped) {
      memory_ = {wanted, sim_.start(), sim_.start(), {}, {}};
      if (!edit.push(def_.initial, owner(0), wanted == MachineStatus::paused).accepted())
        end_parent(edit, Reason::interrupted);
    } else {
      if (wanted == MachineStatus::running) memory_.since = memory_.since + (sim_.start() - memory_.paused_at);
      memory_.paused_at = sim_.start();
      memory_.next_timer = {};
      if (Entry* entry = top()) edit.hold(*entry, wanted == MachineStatus::paused);
    }
    unit_.wake(Stage::transitions);
    edit.commit();
  }

  void take_turn() {
    if (memory_.status != MachineStatus::running || !unit_.able()) return;
    const bool in_rhythm = memory_.next_look <= sim_.now();
    if (in_rhythm || memory_.next_timer <= sim_.now()) {
      if (in_rhythm) memory_.next_look = sim_.now() + def_.every;
      if (in_rhythm) run_effects(sim_, def_.on_update, {Context::of(unit_, def_.ref)});
      try_transitions({}, Context::of(unit_, def_.ref));
      memory_.next_timer = nearest_timer();
    }
    unit_.wake(Stage::transitions, std::min(memory_.next_look, memory_.next_timer));
  }

  void hear(SignalId signal, const Context& raised) {
    const auto listens = [&](const Transition& transition) { return transition.on == signal; };
    if (!std::any_of(def_.transitions.begin(), def_.transitions.end(), listens) || !unit_.able()) return;
    Context context = Context::of(unit_, def_.ref);
    context.other = raised.other;
    context.what = raised.what;
    context.amount = raised.amount;
    try_transitions(signal, context);
  }

  /// The stack took one of its entries.
  void lose(const EntryNotice& notice) {
    if (def_.ref != notice.owner.def || memory_.status == MachineStatus::stopped) return;
    StackEdit edit(sim_, unit_);
    if (def_.within) {
      end_parent(edit, Reason::interrupted);
    } else if (Entry* entry = top(); entry == nullptr || entry->owner.part < notice.owner.part) {
      uncover(edit);
    }
    edit.commit();
  }

 private:
  [[nodiscard]] Owner owner(std::uint16_t depth) const {
    return {.kind = OwnerKind::machine, .part = depth, .def = def_.ref};
  }

  [[nodiscard]] MachineStatus wanted_status() const {
    if (unit_->alive == 0) return MachineStatus::stopped;
    if (!def_.within) return MachineStatus::running;
    MachineStatus status = MachineStatus::stopped;
    for (const Entry& entry : stack_of(unit_)) {
      if (entry.state != def_.within) continue;
      if (entry.suspended == 0) return MachineStatus::running;
      status = MachineStatus::paused;
    }
    return status;
  }

  [[nodiscard]] Entry* top() const {
    Entry* found = nullptr;
    for (Entry& entry : stack_of(unit_)) {
      if (entry.owner.same(owner(0)) && (found == nullptr || entry.owner.part > found->owner.part)) found = &entry;
    }
    return found;
  }

  /// The two states that a transition's `from` may name.
  struct Standing {
    StateId current;
    StateId own;
    [[nodiscard]] bool allows(const Transition& transition) const {
      for (const StateId state : transition.from) {
        if (state == current || state == own) return true;
      }
      return transition.from.empty();
    }
  };
  [[nodiscard]] Standing standing() const {
    const Entry* entry = top();
    return {current_state(unit_), entry != nullptr ? entry->state : StateId{}};
  }

  [[nodiscard]] Tick nearest_timer() const {
    Tick nearest = never;
    for (const Transition& transition : def_.transitions) {
      if (!transition.after.given || transition.on || !standing().allows(transition)) continue;
      const Tick due = memory_.since + evaluate(sim_, transition.after, {Context::of(unit_, def_.ref)});
      if (due > sim_.now()) nearest = std::min(nearest, due);
    }
    return nearest;
  }

  void try_transitions(SignalId signal, const Context& context) {
    if (memory_.status != MachineStatus::running) return;
    const Standing here = standing();
    for (const Transition& transition : def_.transitions) {
      if (transition.on != signal || !here.allows(transition)) continue;
      Call call{context};
      if (transition.after.given && memory_.since + evaluate(sim_, transition.after, call) > sim_.now()) continue;
      if (transition.target.given) call.context.target = to_unit(evaluate(sim_, transition.target, call));
      if (!sim_.find(call.context.target) || !holds(sim_, transition.when, call) || !can_take(transition)) continue;
      const Because because(sim_, sim_.emit({.type = EventType::transition_taken,
                                             .unit = unit_.id(),
                                             .what = transition.to,
                                             .by = def_.ref,
                                             .rule = transition.where}));
      StackEdit edit(sim_, unit_);
      take(transition, edit);
      edit.commit();
      run_effects(sim_, transition.effects, call);
      return;
    }
  }

  [[nodiscard]] bool can_take(const Transition& transition) const {
    const Entry* entry = top();
    if (transition.move == Transition::Move::back) return entry != nullptr;
    if (!transition.to) return true;
    if (transition.to == (entry != nullptr ? entry->state : unit_.type().base)) return false;
    const auto own = [&](const Entry& each) { return each.owner.same(owner(0)); };
    return judge_arrival(sim_.rules, unit_, transition.to, owner(0xffff), own).accepted() &&
           (transition.move == Transition::Move::go_to ||
            judge_arrival(sim_.rules, unit_, transition.to, owner(0xffff)).reason != Reason::full);
  }

  void take(const Transition& transition, StackEdit& edit) {
    if (transition.move == Transition::Move::stay) return;
    if (transition.move == Transition::Move::end) return end_parent(edit, Reason::finished);
    Entry* entry = top();
    const std::uint16_t depth = entry != nullptr ? entry->owner.part : 0;
    if (entry != nullptr && transition.move == Transition::Move::push) {
      edit.hold(*entry, true);
      edit.push(transition.to, owner(static_cast<std::uint16_t>(depth + 1)));
      return restart_clock();
    }
    if (entry != nullptr) edit.remove(*entry, Reason::owner_ended, def_.ref);
    edit.push(transition.to, owner(depth));
    uncover(edit);
  }

  void uncover(StackEdit& edit) {
    if (Entry* entry = top()) edit.hold(*entry, false);
    restart_clock();
  }

  void restart_clock() {
    memory_.since = sim_.start();
    memory_.next_timer = {};
    unit_.wake(Stage::transitions);
  }

  void end_parent(StackEdit& edit, Reason reason) const {
    edit.remove_if([&](const Entry& entry) { return entry.state == def_.within; }, reason, def_.ref);
  }

  Sim& sim_;
  Unit unit_;
  const MachineDef& def_;
  MachineMemory& memory_;
};

template <class Visit>
void each_machine(Sim& sim, Unit unit, Visit visit) {
  const std::size_t count = unit.part<MachineMemory>().size();
  for (std::size_t index = 0; index < count; ++index) visit(RunningMachine(sim, unit, index));
}

void follow_parents(Sim& sim, Unit unit) {
  each_machine(sim, unit, [](RunningMachine machine) { machine.follow_parent(); });
}

/// Whether a change of the stack could start, pause or stop one of the unit's machines.
bool machines_may_change(const Sim& sim, ConstUnit unit) {
  const MachineMemory* memory = unit.part<MachineMemory>().data();
  for (const MachineId machine : unit.type().facet<MachineList>().machines) {
    if ((memory++)->status != MachineStatus::running || sim.rules[machine].within || unit->alive == 0) return true;
  }
  return false;
}

std::uint64_t signals_of_machines(const RuleSet& rules, const UnitTypeDef& type) {
  std::uint64_t wanted = 0;
  for (const MachineId machine : type.facet<MachineList>().machines) {
    for (const Transition& transition : rules[machine].transitions) wanted |= transition.on ? bit_of(transition.on) : 0;
  }
  return wanted;
}

void follow_entry_change(Sim& sim, Unit unit, const EntryNotice& notice) {
  if (notice.change != EntryChange::entered && notice.change != EntryChange::exited &&
      notice.owner.kind != OwnerKind::base)
    follow_parents(sim, unit);
}

void offer_signal_to_machines(Sim& sim, SignalId signal, const Call& call) {
  each_machine(sim, call.unit, [&](RunningMachine machine) { machine.hear(signal, call.context); });
}

std::size_t machine_count(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  return type.facet<MachineList>().machines.size();
}

}  // namespace

void install_machines(Registry& registry) {
  registry.definition<Kind::machine>("Machine");
  registry.facet<MachineList>(Kind::unit_type);
  registry.unit_part<MachineMemory, &machine_count>("machines");
  for (const Moment moment : {Moment::spawn, Moment::death, Moment::revive, Moment::migrated})
    registry.on(moment, &follow_parents);
  registry.on(Stage::transitions, [](Sim& sim, Unit unit) {
    each_machine(sim, unit, [](RunningMachine machine) { machine.take_turn(); });
  });
  registry.state_listeners.push_back({&follow_entry_change, [](const RuleSet&, const StateDef&) { return ChangeSet{}; },
                                      changes(EntryChange::activated, EntryChange::deactivated, EntryChange::removed),
                                      &machines_may_change, UnitParts::slot<MachineMemory>});
  registry.signal_listeners.push_back({&offer_signal_to_machines, &signals_of_machines});
  registry.on(OwnerKind::machine, [](Sim& sim, Unit unit, const EntryNotice& notice) {
    if (notice.change == EntryChange::removed)
      each_machine(sim, unit, [&](RunningMachine machine) { machine.lose(notice); });
  });
}

}  // namespace riposte::detail
