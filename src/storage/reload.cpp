#include "riposte/reload.hpp"

#include "sim/access.hpp"
#include "storage/retune.hpp"
#include "storage/stored_state.hpp"

namespace riposte {

Fault reload_rules(World& world, const Rules& rules) {
  using detail::Access;
  const detail::Sim& running = Access::sim(world);
  if (Fault fault{detail::outline_change(running.rules, Access::set(rules))}) return fault;

  World next(rules, running.options);
  detail::Sim& sim = Access::sim(next);
  detail::NameTable names;
  const std::string misfit = detail::load_state(sim, detail::state_of(running, names), names);
  if (!misfit.empty()) return {"the running world does not fit the new numbers: " + misfit};
  // What happened since the last step has not been seen yet.
  if (!running.log_is_stale) {
    for (const Event& event : running.log.events()) sim.emit(event);
  }
  if (Fault fault{detail::retune(sim)}) return fault;
  world = std::move(next);
  return {};
}

}  // namespace riposte
