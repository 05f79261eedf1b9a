#include "systems/space/body_check.hpp"

#include <vector>

#include "systems/space/body_terrain.hpp"
#include "systems/space/movement_parts.hpp"

namespace riposte::detail {
namespace {

/// None when it is in none, or no ground outside is within its reach.
ZoneId raised_wall_round(const Sim& sim, ConstUnit unit) {
  const BodyTerrain ground(sim, unit);
  const ZonePool zones(sim);
  for (std::size_t i = 0; i < zones.size(); ++i) {
    if (!ground.is_stopped_by(zones[i]) ||
        !RaisedWall(sim.rules, zones[i], radius_of(unit)).holds_deeply(unit->position))
      continue;
    if (flat(ground.nearest_walkable(unit->position)) != flat(unit->position)) return zones[i].def;
  }
  return {};
}

}  // namespace

std::optional<MisplacedUnit> find_misplaced_unit(const Sim& sim) {
  if (!sim.rules.shared<BodyRules>().any()) return {};
  std::vector<ConstUnit> bodies;
  for (const UnitId id : sim.units()) {
    const ConstUnit unit = sim.find(id);
    if (unit->alive == 0 || is_in_flight(unit) || is_carried(sim.rules, unit)) continue;
    if (footing_of(unit)->status == Footing::Status::no_room) continue;
    // A type with no `walkState` may have had no speed when the wall rose, and then it stayed.
    const bool walks = body_of(unit.type()).walk_state && !is_fixture(unit);
    if (const ZoneId wall = walks ? raised_wall_round(sim, unit) : ZoneId{}) return {{id, {}, wall}};
    if (!body_of(unit.type()).solid || passes_units(sim.rules, unit)) continue;
    for (const ConstUnit other : bodies) {
      if (is_fixture(unit) && is_fixture(other) && (unit.type().host_position || other.type().host_position)) continue;
      const Vec3 touch{radius_of(unit) + radius_of(other), {}, {}};
      if (length_squared(flat(other->position - unit->position)) < length_squared(touch)) return {{id, other.id(), {}}};
    }
    bodies.push_back(unit);
  }
  return {};
}

}  // namespace riposte::detail
