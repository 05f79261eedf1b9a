#pragma once

#include <optional>

#include "systems/space/state.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {

[[nodiscard]] Area area_of(const RuleSet& rules, const Zone& zone);
/// Whether the unit touches a zone of that kind, whatever the zone's filter.
[[nodiscard]] bool in_zone(const Sim& sim, ConstUnit unit, ZoneId kind);

struct Interception {
  const Zone* zone;
  Number along;  ///< the distance along the ray
  Vec3 point;
};
/// The first zone on a projectile's way that stops it.
[[nodiscard]] std::optional<Interception> find_interception(const Sim& sim, const Projectile& projectile,
                                                            const Ray& way);
void run_interception(Sim& sim, const Interception& interception, UnitId projectile_owner);

/// Working memory: the zones that intercept projectiles on this tick.
struct Interceptors {
  struct Item {
    const Zone* zone;
    Area area;
    Vec3 low, high;
  };
  Interceptors(const RuleSet& rules, const WorldOptions& options)
      : items(rules.count(Kind::zone) > 0 ? options.max_zones : 0) {}
  Buffer<Item> items;
};

}  // namespace riposte::detail
