#include "sim/signals.hpp"

#include <cassert>

#include "schema/registry.hpp"

namespace riposte::detail {

void raise_signal(Sim& sim, Unit unit, SignalId signal, const Context& context) {
  assert(sim.may_change(unit));
  if (!may_hear(sim, unit, signal)) return;
  const Call call{.context = context, .unit = unit};
  const Nested chain(sim, call);
  if (!chain) return;
  for (const SignalListener& listener : sim.registry.signal_listeners) listener.hear(sim, signal, call);
}

void install_signals(Registry& registry) {
  registry.shared<Interests>();
  registry.finish_last.push_back([](RuleSet& rules) {
    std::vector<std::uint64_t>& wanted = rules.shared<Interests>().signals;
    wanted.resize(rules.count(Kind::unit_type) + 1);
    for (const UnitTypeId type : rules.all<UnitTypeId>()) {
      for (const SignalListener& listener : rules.registry().signal_listeners)
        wanted[type.value] |= listener.wants_of_type(rules, rules[type]);
    }
  });
}

}  // namespace riposte::detail
