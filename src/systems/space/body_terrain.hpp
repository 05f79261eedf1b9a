#pragma once

#include <cstdint>
#include <optional>

#include "systems/space/footing.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/raised_wall.hpp"
#include "systems/space/terrain.hpp"

namespace riposte::detail {

/// The terrain as one body meets it: less the walls that its states pass, and with those that abilities have raised.
/// It uses working memory, so run no effects, and make no other, while it is in use.
class BodyTerrain {
 public:
  RIPOSTE_INLINE BodyTerrain(const Sim& sim, ConstUnit unit)
      : BodyTerrain(sim, body_of(unit.type()).radius, unit->team, unit->facing) {
    if (sim.rules.shared<BodyRules>().passes_walls) leave_out_passed_walls(unit);
  }
  /// For a body that is not in the world yet.
  RIPOSTE_INLINE BodyTerrain(const Sim& sim, Number radius, std::int16_t team, Number facing)
      : sim_(sim),
        terrain_(&terrain_of(sim)),
        radius_(radius),
        facing_(facing),
        team_(team),
        raised_(sim.rules.shared<BodyRules>().raised_walls) {}
  BodyTerrain(const BodyTerrain&) = delete;
  BodyTerrain& operator=(const BodyTerrain&) = delete;

  struct Way {
    Vec3 corner;                 ///< as `Terrain::next_waypoint` gives it
    const Zone* wall = nullptr;  ///< a raised wall across the usual path. With no way round, the path ends at it.
  };
  [[nodiscard]] Way way(Vec3 from, Vec3 to) const {
    return raised_ ? way_past_raised_walls(from, to) : Way{terrain_->next_waypoint(from, to, radius_)};
  }
  /// These two are as `Terrain` describes them.
  [[nodiscard]] Vec3 sweep(Vec3 from, Vec3 to) const {
    const Vec3 reached = terrain_->sweep(from, to, radius_);
    return raised_ ? first_raised_wall(from, reached).place : reached;
  }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point) const {
    const Vec3 place = terrain_->nearest_walkable(point, radius_);
    return raised_ ? out_of_raised_walls(place) : place;
  }

  /// `sweep`, for a way that is known to be clear of raised walls.
  [[nodiscard]] Vec3 sweep_terrain(Vec3 from, Vec3 to) const { return terrain_->sweep(from, to, radius_); }

  [[nodiscard]] bool in_raised_wall(Vec3 point) const;
  /// Whether the zone is a wall that stops this body.
  [[nodiscard]] bool is_stopped_by(const Zone& zone) const;

 private:
  struct Contact {
    Vec3 place;
    const Zone* wall = nullptr;
  };
  /// The terrain's path, as far as the first raised wall.
  struct Path {
    Vec3 first_corner;
    std::optional<Number> length;  ///< when it reaches its end
    const Zone* wall = nullptr;
  };
  class CornerSearch;

  void leave_out_passed_walls(ConstUnit unit);
  template <class Visit>
  void each_raised_wall(Vec3 a, Vec3 b, Visit visit) const;
  [[nodiscard]] Contact first_raised_wall(Vec3 from, Vec3 to) const;
  [[nodiscard]] Vec3 out_of_raised_walls(Vec3 point) const;
  void find_way_out(Vec3 start, Vec3 point, int depth, std::optional<Vec3>& best) const;
  [[nodiscard]] Path follow_path(Vec3 from, Vec3 to) const;
  [[nodiscard]] Way way_past_raised_walls(Vec3 from, Vec3 to) const;
  [[nodiscard]] std::optional<Vec3> other_route(Vec3 from, Vec3 to) const;

  const Sim& sim_;
  const Terrain* terrain_;
  const FlagSet* passed_ = nullptr;
  Number radius_;
  Number facing_;  ///< between two places that are equally near, it takes the one behind it
  std::int16_t team_;
  bool raised_;
};

/// Working memory for the `BodyTerrain` in use.
struct BodyTerrainMemory {
  BodyTerrainMemory(const RuleSet& rules, const WorldOptions& options);
  FlagSet passed;
  WallRules unpassed;  ///< the `<Wall>`s with none of those flags
  WallRules closed;    ///< those, and posts along the raised walls
  std::optional<WallTerrain> terrain;
};

/// Call these as a zone with `blocks` starts and ends. They change the paths and places of the units concerned.
void raise_wall(Sim& sim, const Zone& zone);
void lower_wall(Sim& sim);

}  // namespace riposte::detail
