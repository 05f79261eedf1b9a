#include "combat/movement_stroll.hpp"

#include "rules/registry.hpp"

namespace riposte::detail {

void finish_strolls(Sim& sim) {
  Buffer<Strolls::Step>& steps = sim.scratch<Strolls>().steps;
  auto& index = sim.scratch<SpatialIndex>();
  for (const Strolls::Step& step : steps) {
    step.unit->position.x = step.to.x;
    step.unit->position.y = step.to.y;
    index.moved(sim, step.unit->id, step.unit->position);
  }
  steps.clear();
}

void install_strolls(Registry& registry) {
  registry.scratch.push_back({Strolls::slot, [](const RuleSet&, const WorldOptions& options) -> std::shared_ptr<void> {
                                return std::make_shared<Strolls>(Strolls{Buffer<Strolls::Step>(options.max_units)});
                              }});
}

}  // namespace riposte::detail
