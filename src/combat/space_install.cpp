#include "combat/space_install.hpp"

#include "combat/spatial_index.hpp"
#include "combat/terrain.hpp"
#include "rules/registry.hpp"

namespace riposte::detail {

void install_space(Registry& registry) {
  registry.facet<BodyDef>(Kind::unit_type);
  registry.shared<TargetingRules>("Targeting");
  registry.shared<WallRules>("Wall");
  registry.shared<SpaceNeeds>();
  registry.finish.push_back(&finish_space);
  registry.scratch.push_back({SpatialIndex::slot, [](const RuleSet& rules, const WorldOptions& options) {
                                return std::shared_ptr<void>(std::make_shared<SpatialIndex>(rules, options));
                              }});
  registry.scratch.push_back({WallTerrain::slot, [](const RuleSet& rules, const WorldOptions&) {
                                return std::shared_ptr<void>(std::make_shared<WallTerrain>(rules.shared<WallRules>()));
                              }});

  install_target_effects(registry);
  install_target_functions(registry);
  install_movement(registry);
  install_movement_effects(registry);
  install_teleports(registry);
  // Zones take their turn first, so that one intercepts projectiles on its first tick.
  install_zones(registry);
  install_projectiles(registry);
  install_summons(registry);
}

}  // namespace riposte::detail
