#include "systems/space/install.hpp"

#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/spatial_index.hpp"
#include "systems/space/terrain.hpp"
#include "systems/space/vision.hpp"

namespace riposte::detail {

namespace {

void keep_sources_in_space(const Sim& sim, const DepartedUnits& keep) {
  const auto keep_all = [&](const auto& pool) {
    for (std::size_t i = 0; i < pool.size(); ++i) keep(pool[i].context);
  };
  keep_all(ProjectilePool(sim));
  keep_all(ZonePool(sim));
  keep_all(DelayPool(sim));
  const ProjectilePool projectiles(sim);
  for (std::size_t i = 0; i < projectiles.size(); ++i) {
    if (const Riders* riders = ProjectilePool::riders(sim.rules, projectiles[i])) riders->keep_sources(keep);
  }
  for (const UnitId id : sim.units()) {
    if (in_motion(sim.find(id))) keep(sim.find(id).part<Motion>()[0].context);
  }
}

}  // namespace

void install_space(Registry& registry) {
  registry.facet<BodyDef>(Kind::unit_type);
  registry.shared<TargetingRules>("Targeting");
  registry.shared<WallRules>("Wall");
  registry.shared<Grid>("Map");
  registry.shared<SpaceNeeds>();
  registry.finish.push_back(&finish_space);
  registry.scratch<SpatialIndex>();
  registry.scratch<WallTerrain>();

  registry.source_users.push_back(&keep_sources_in_space);
  install_target_effects(registry);
  install_target_functions(registry);
  install_movement(registry);
  install_bodies(registry);
  install_movement_effects(registry);
  install_teleports(registry);
  install_attachments(registry);
  install_delays(registry);
  // Zones take their turn first, so that one intercepts projectiles on its first tick.
  install_zones(registry);
  install_projectiles(registry);
  install_summons(registry);
  install_auras(registry);
  install_vision(registry);
}

}  // namespace riposte::detail
