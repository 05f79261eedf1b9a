#include "systems/space/terrain.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "systems/space/box_sweep.hpp"
#include "systems/space/footing.hpp"

namespace riposte::detail {

WallTerrain::WallTerrain(const RuleSet& rules, const WorldOptions& options)
    : map_(&rules.shared<WallRules>()),
      grid_(rules.shared<Grid>()),
      paths_(std::make_shared<GridPaths>(rules, options)),
      keeps_right_(rules.shared<BodyRules>().any()) {}

WallTerrain WallTerrain::with(const WallRules& map, const FlagSet& passed) const {
  WallTerrain other = *this;
  other.map_ = &map;
  other.passed_ = &passed;
  return other;
}

std::optional<Vec3> WallTerrain::first_contact(Vec3 from, Vec3 to, Number radius) const {
  if (map_->walls.empty()) return {};
  BoxSweep sweep(from, to);
  const Vec3 low{std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius, {}};
  const Vec3 high{std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius, {}};
  const auto meet = [&](const WallBox& solid, Number margin) {
    if (high.x < solid.min_x || low.x > solid.max_x || high.y < solid.min_y || low.y > solid.max_y) return;
    sweep.meet(solid.grown(std::clamp(BoxSweep::gap(solid, from), {}, margin)));
  };
  for (const WallBox& wall : map_->walls) meet(wall, radius);
  for (const WallBox& seam : map_->seams) meet(seam, {});
  return sweep.contact();
}

Vec3 WallTerrain::sweep(Vec3 from, Vec3 to, Number radius) const {
  const Vec3 end = first_contact(from, to, radius).value_or(to);
  const std::optional<Vec3> cell = grid_.empty() ? std::nullopt : grid_.first_contact(from, to, mover(radius, {}));
  return cell && length_squared(*cell - from) < length_squared(end - from) ? *cell : end;
}

bool WallTerrain::line_of_sight(Vec3 from, Vec3 to) const {
  return !first_contact(from, to, {}) && (grid_.empty() || grid_.line_of_sight(from, to));
}

bool WallTerrain::walkable(Vec3 point, Number radius) const {
  return std::none_of(map_->walls.begin(), map_->walls.end(),
                      [&](const WallBox& wall) { return wall.grown(radius).holds(point); }) &&
         std::none_of(map_->seams.begin(), map_->seams.end(), [&](const WallBox& seam) { return seam.holds(point); });
}

Vec3 WallTerrain::nearest_walkable(Vec3 point, Number radius) const {
  if (!grid_.empty()) return grid_.nearest_walkable(point, mover(radius, map_->walls));
  if (walkable(point, radius)) return point;
  // The answer lies on a side of a wall, level with the point or with another side.
  std::optional<Vec3> best;
  const auto consider = [&](Number x, Number y) {
    const Vec3 place{x, y, point.z};
    if ((!best || length_squared(place - point) < length_squared(*best - point)) && walkable(place, radius))
      best = place;
  };
  for (const WallBox& wall : map_->walls) {
    const WallBox box = wall.grown(radius);
    for (const Number x : {box.min_x, box.max_x}) consider(x, point.y);
    for (const Number y : {box.min_y, box.max_y}) consider(point.x, y);
  }
  for (const WallBox& wall : map_->walls) {
    for (const Number x : {wall.grown(radius).min_x, wall.grown(radius).max_x}) {
      if (best && !within({x, point.y, point.z}, point, distance(*best, point))) continue;
      for (const WallBox& other : map_->walls) {
        for (const Number y : {other.grown(radius).min_y, other.grown(radius).max_y}) consider(x, y);
      }
    }
  }
  return best.value_or(point);
}

Vec3 WallTerrain::next_waypoint(Vec3 from, Vec3 to, Number radius) const {
  if (!grid_.empty())
    return sweep(from, to, radius) == to ? to : paths_->way_round(from, to, mover(radius, map_->walls));
  return first_contact(from, to, radius) ? way_round(from, to, radius) : to;
}

/// A* over the corners of the walls.
Vec3 WallTerrain::way_round(Vec3 from, Vec3 to, Number radius) const {
  struct Corner {
    Vec3 place;
    Number cost;
    Number rest;
    std::size_t first;  ///< the corner that the best path to it passes first
    bool done;
  };
  std::array<Corner, 4 * WallRules::most_walls + 2> corners;
  std::size_t count = 0;
  const auto add = [&](Vec3 place) { corners[count++] = {place, Number::max(), length(flat(to - place)), 0, false}; };
  constexpr std::size_t start = 0;
  constexpr std::size_t goal = 1;
  add(from);
  add(to);
  corners[start].cost = {};
  for (const WallBox& wall : map_->walls) {
    const WallBox box = wall.grown(radius);
    for (const Number x : {box.min_x, box.max_x}) {
      for (const Number y : {box.min_y, box.max_y}) {
        const Vec3 place{x, y, from.z};
        if (place != from && walkable(place, radius)) add(place);
      }
    }
  }
  if (keeps_right_) {
    std::sort(corners.data() + goal + 1, corners.data() + count, [&](const Corner& a, const Corner& b) {
      return right_to_left(from, to, a.place) < right_to_left(from, to, b.place);
    });
  }

  for (std::size_t at = start; at != goal;) {
    Corner& here = corners[at];
    here.done = true;
    std::size_t next = count;
    for (std::size_t i = 0; i < count; ++i) {
      Corner& there = corners[i];
      if (there.done) continue;
      const Number cost = here.cost + length(flat(there.place - here.place));
      if (cost < there.cost && !first_contact(here.place, there.place, radius)) {
        there.cost = cost;
        there.first = at == start ? i : here.first;
      }
      if (there.cost == Number::max()) continue;
      if (next == count || there.cost + there.rest < corners[next].cost + corners[next].rest) next = i;
    }
    if (next == count) return from;
    at = next;
  }
  return corners[corners[goal].first].place;
}

}  // namespace riposte::detail
