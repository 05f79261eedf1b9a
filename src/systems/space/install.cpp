#include "systems/space/install.hpp"

#include "schema/registry.hpp"
#include "systems/space/spatial_index.hpp"
#include "systems/space/terrain.hpp"

namespace riposte::detail {

void install_space(Registry& registry) {
  registry.facet<BodyDef>(Kind::unit_type);
  registry.shared<TargetingRules>("Targeting");
  registry.shared<WallRules>("Wall");
  registry.shared<SpaceNeeds>();
  registry.finish.push_back(&finish_space);
  registry.scratch<SpatialIndex>();
  registry.scratch<WallTerrain>();

  install_target_effects(registry);
  install_target_functions(registry);
  install_movement(registry);
  install_movement_effects(registry);
  install_teleports(registry);
  // Zones take their turn first, so that one intercepts projectiles on its first tick.
  install_zones(registry);
  install_projectiles(registry);
  install_summons(registry);
  install_auras(registry);
}

}  // namespace riposte::detail
