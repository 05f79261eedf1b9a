#include "systems/states/notices.hpp"

namespace riposte::detail {

Notices::Notices(const RuleSet& rules, const WorldOptions& /*options*/) {
  for (std::size_t change = 0; change < unit_listeners_.size(); ++change) {
    for (const StateListener& listener : rules.registry().state_listeners) {
      if ((listener.unit_changes >> change & 1) != 0) unit_listeners_[change].push_back(listener);
    }
  }
}

RIPOSTE_NOINLINE bool has_unit_listener(const Sim& sim, ConstUnit unit, EntryChange change) {
  for (const StateListener& listener : sim.scratch<Notices>().unit_listeners(change)) {
    if (!unit.bytes(listener.part).empty() && listener.wants_on_unit(sim, unit)) return true;
  }
  return false;
}

RIPOSTE_NOINLINE void Notices::post(Sim& sim, const EntryNotice& notice, bool to_owner, bool to_listeners) {
  if (to_owner) owners_.push(notice);
  if (to_listeners) listeners_.push(notice);
  // Without effects, what is left to happen is bounded by the size of a stack, and fits in the other half.
  if (std::max(owners_.size(), listeners_.size()) > Ring::capacity / 2) Nested::exhaust(sim);
}

void Notices::tell_owners(Sim& sim) {
  while (owners_.size() != 0) {
    const EntryNotice notice = owners_.pop();
    const Because because(sim, notice.event);
    sim.registry.owners[static_cast<std::size_t>(notice.owner.kind)](sim, sim.write(notice.unit), notice);
  }
}

RIPOSTE_NOINLINE void Notices::drain(Sim& sim, Unit unit) {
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
    for (const StateListener& listener : sim.registry.state_listeners)
      listener.hear(sim, sim.write(notice.unit), notice);
  }
  telling_listeners_ = false;
}

}  // namespace riposte::detail
