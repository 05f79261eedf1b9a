#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "riposte/terrain.hpp"
#include "riposte/world.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/grid_paths.hpp"

namespace riposte::detail {

/// Orders places by their side of a way, and then along it, which turning the whole map does not change.
[[nodiscard]] inline std::pair<Number, Number> right_to_left(Vec3 from, Vec3 to, Vec3 place) {
  return {cross_z(to - from, place - from), dot(flat(to - from), place - from)};
}

/// Flat ground with upright rectangles of endless height. A body keeps its radius away from them along both axes. One
/// that starts closer than that gets no closer, and one that starts inside a wall is free to leave it.
class WallTerrain final : public Terrain {
 public:
  WallTerrain(const RuleSet& rules, const WorldOptions& options);

  /// The same ground with other rectangles, for a body that passes walls with these flags. It refers to both.
  [[nodiscard]] WallTerrain with(const WallRules& map, const FlagSet& passed) const;

  /// Along the shortest path.
  [[nodiscard]] Vec3 next_waypoint(Vec3 from, Vec3 to, Number radius) const override;
  [[nodiscard]] Vec3 sweep(Vec3 from, Vec3 to, Number radius) const override;
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number radius) const override;
  [[nodiscard]] bool line_of_sight(Vec3 from, Vec3 to) const override;

 private:
  [[nodiscard]] std::optional<Vec3> first_contact(Vec3 from, Vec3 to, Number radius) const;
  [[nodiscard]] bool walkable(Vec3 point, Number radius) const;
  [[nodiscard]] Vec3 way_round(Vec3 from, Vec3 to, Number radius) const;

  [[nodiscard]] Mover mover(Number radius, std::span<const WallBox> boxes) const { return {radius, *passed_, boxes}; }

  const WallRules* map_;
  const Grid& grid_;
  const FlagSet* passed_ = &passes_nothing;
  std::shared_ptr<GridPaths> paths_;
  /// Of two paths that are equally short it takes the one on the right, as bodies do. Rules that have nothing of bodies
  /// keep the choice of release 0.1, which goes by the axes.
  bool keeps_right_;
};

}  // namespace riposte::detail
