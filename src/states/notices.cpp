#include "states/notices.hpp"

#include "rules/machine.hpp"
#include "rules/registry.hpp"
#include "states/signal.hpp"

namespace riposte::detail {

bool machines_may_change(const Sim& sim, Unit unit) {
  const MachineMemory* memory = unit.part<MachineMemory>().data();
  for (const MachineId machine : unit.type().facet<MachineList>().machines) {
    if ((memory++)->status != MachineStatus::running || sim.rules[machine].within) return true;
  }
  return unit->alive == 0;
}

void Notices::post(Sim& sim, const EntryNotice& notice, bool to_owner, bool to_listeners) {
  if (to_owner) owners_.push(notice);
  if (to_listeners) listeners_.push(notice);
  // Without effects, what is left to happen is bounded by the size of a stack, and fits in the other half.
  if (std::max(owners_.size(), listeners_.size()) > Ring::capacity / 2) Nested::exhaust(sim);
}

void Notices::tell_owners(Sim& sim) {
  while (owners_.size() != 0) {
    const EntryNotice notice = owners_.pop();
    const Because because(sim, notice.event);
    sim.registry.owners[static_cast<std::size_t>(notice.owner.kind)](sim, sim.find(notice.unit), notice);
  }
}

void Notices::drain(Sim& sim, Unit unit) {
  // All that the notices lead to is one chain, so states that push each other for ever are stopped.
  Call call;
  call.context.self = unit.id();
  const Nested chain(sim, call);
  tell_owners(sim);
  if (telling_listeners_) return;
  telling_listeners_ = true;
  while (listeners_.size() != 0) {
    const EntryNotice notice = listeners_.pop();
    const Because because(sim, notice.event);
    for (const StateListener listener : sim.registry.state_listeners) listener(sim, sim.find(notice.unit), notice);
  }
  telling_listeners_ = false;
}

void raise_signal(Sim& sim, Unit unit, SignalId signal, const Context& context) {
  if (!may_hear(sim, unit, signal)) return;
  const Call call{.context = context, .unit = unit};
  const Nested chain(sim, call);
  if (!chain) return;
  for (const SignalListener listener : sim.registry.signal_listeners) listener(sim, signal, call);
}

}  // namespace riposte::detail
