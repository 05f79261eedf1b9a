#pragma once

#include <optional>

#include "riposte/terrain.hpp"
#include "riposte/world.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/grid_paths.hpp"

namespace riposte::detail {

/// Flat ground with upright rectangles of endless height. A body keeps its radius away from them along both axes. One
/// that starts closer than that gets no closer, and one that starts inside a wall is free to leave it.
class WallTerrain final : public Terrain {
 public:
  WallTerrain(const RuleSet& rules, const WorldOptions& options)
      : map_(rules.shared<WallRules>()), grid_(rules.shared<Grid>()), paths_(rules, options) {}

  /// Along the shortest path.
  [[nodiscard]] Vec3 next_waypoint(Vec3 from, Vec3 to, Number radius) const override;
  [[nodiscard]] Vec3 sweep(Vec3 from, Vec3 to, Number radius) const override;
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number radius) const override;
  [[nodiscard]] bool line_of_sight(Vec3 from, Vec3 to) const override;

 private:
  [[nodiscard]] std::optional<Vec3> first_contact(Vec3 from, Vec3 to, Number radius) const;
  [[nodiscard]] bool walkable(Vec3 point, Number radius) const;
  [[nodiscard]] Vec3 way_round(Vec3 from, Vec3 to, Number radius) const;

  const WallRules& map_;
  const Grid& grid_;
  mutable GridPaths paths_;
};

}  // namespace riposte::detail
