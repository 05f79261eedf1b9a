#include "systems/space/body_terrain.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "systems/space/movement_parts.hpp"
#include "systems/space/zones.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {
namespace {

/// How far along a path raised walls are looked for. The rest is looked at from a later corner.
constexpr int most_followed_corners = 24;
/// Out of how many raised walls, one after another, a body is moved.
constexpr int most_walls_left = 3;

}  // namespace

BodyTerrainMemory::BodyTerrainMemory(const RuleSet& rules, const WorldOptions& /*options*/) {
  if (!rules.shared<BodyRules>().any()) return;
  for (WallRules* map : {&unpassed, &closed}) {
    map->walls.reserve(WallRules::most_walls);
    map->seams.reserve(rules.shared<WallRules>().seams.size());
  }
}

void BodyTerrain::leave_out_passed_walls(ConstUnit unit) {
  auto& memory = sim_.scratch<BodyTerrainMemory>();
  for (const Entry& entry : stack_of(unit)) {
    const StatePasses& passes = sim_.rules[entry.state].facet<StatePasses>();
    if (entry.suspended != 0 || !passes.any_wall) continue;
    if (passed_ == nullptr) memory.passed = {};
    memory.passed |= passes.walls;
    passed_ = &memory.passed;
  }
  if (passed_ == nullptr) return;
  if (sim_.options.terrain != nullptr) {
    for (std::size_t value = 1; value <= sim_.rules.count(Kind::flag); ++value) {
      const FlagId flag{static_cast<std::uint16_t>(value)};
      if (passed_->has(flag)) terrain_ = &terrain_->passing(sim_.rules[flag].name);
    }
    return;
  }
  sim_.rules.shared<WallRules>().copy_without(*passed_, memory.unpassed);
  terrain_ = &memory.terrain.emplace(sim_.scratch<WallTerrain>().with(memory.unpassed, *passed_));
}

bool BodyTerrain::is_stopped_by(const Zone& zone) const {
  if (!zone.def || (zone.marks & Zone::started) == 0) return false;
  const ZoneDef& def = sim_.rules[zone.def];
  if (def.blocks == ZoneDef::Whom::none || (def.blocks == ZoneDef::Whom::enemy && zone.context.team == team_))
    return false;
  return passed_ == nullptr || !passed_->any(def.wall_flags);
}

/// Calls `visit(zone, wall)` for each that may touch the box with those two corners.
template <class Visit>
void BodyTerrain::each_raised_wall(Vec3 a, Vec3 b, Visit visit) const {
  const ZonePool pool(sim_);
  for (std::size_t i = 0; i < pool.size(); ++i) {
    const Zone& zone = pool[i];
    if (is_stopped_by(zone) && RaisedWall::may_touch(zone, radius_, a, b))
      visit(zone, RaisedWall(sim_.rules, zone, radius_));
  }
}

BodyTerrain::Contact BodyTerrain::first_raised_wall(Vec3 from, Vec3 to) const {
  Contact first{to};
  each_raised_wall(from, to, [&](const Zone& zone, const RaisedWall& wall) {
    const std::optional<Vec3> place = wall.first_contact(from, to);
    if (place && length_squared(flat(*place - from)) < length_squared(flat(first.place - from)))
      first = {*place, &zone};
  });
  return first;
}

bool BodyTerrain::in_raised_wall(Vec3 point) const {
  bool inside = false;
  each_raised_wall(point, point, [&](const Zone&, const RaisedWall& wall) { inside = inside || wall.holds(point); });
  return inside;
}

void BodyTerrain::find_way_out(Vec3 start, Vec3 point, int depth, std::optional<Vec3>& best) const {
  const auto key = [&](Vec3 place) {
    const Vec3 seen = rotated(flat(place - start), -facing_);
    return std::tuple(length(flat(place - start)), seen.x, seen.y);
  };
  each_raised_wall(point, point, [&](const Zone&, const RaisedWall& wall) {
    if (!wall.holds(point)) return;
    for (const Vec3 outside : wall.ways_out(point)) {
      const Vec3 place = terrain_->sweep(start, outside, radius_);
      if (flat(place) != flat(outside) || (best && key(place) >= key(*best))) continue;
      if (!in_raised_wall(place)) {
        best = place;
      } else if (depth > 1) {
        find_way_out(start, place, depth - 1, best);
      }
    }
  });
}

Vec3 BodyTerrain::out_of_raised_walls(Vec3 point) const {
  std::optional<Vec3> best;
  for (int depth = 1; depth <= most_walls_left && (depth <= 2 || !best); ++depth)
    find_way_out(point, point, depth, best);
  return best.value_or(point);
}

BodyTerrain::Path BodyTerrain::follow_path(Vec3 from, Vec3 to) const {
  Path path{from, {}};
  Number gone{};
  for (int corners = 0; corners < most_followed_corners && flat(from) != flat(to); ++corners) {
    const Contact next = first_raised_wall(from, clamp_position(terrain_->next_waypoint(from, to, radius_)));
    if (corners == 0) path.first_corner = next.place;
    path.wall = next.wall;
    if (next.wall != nullptr || flat(next.place) == flat(from)) return path;
    gone += length(flat(next.place - from));
    from = next.place;
  }
  path.length = gone + length(flat(to - from));
  return path;
}

/// A* over the corners of a raised wall and of those that join it. The terrain gives the paths to the first corner and
/// from the last, so it needs to know nothing of raised walls.
class BodyTerrain::CornerSearch {
 public:
  CornerSearch(const BodyTerrain& ground, Vec3 from, Vec3 to, const Zone& in_way) : ground_(ground), to_(to) {
    add(from);
    add(to);
    nodes_[start].cost = {};
    add_corners(in_way, from.z);
    std::sort(nodes_.data() + goal + 1, nodes_.data() + count_, [&](const Node& a, const Node& b) {
      return right_to_left(from, to, a.place) < right_to_left(from, to, b.place);
    });
  }

  std::optional<Vec3> first_corner() {
    for (std::size_t at = start; at != goal;) {
      nodes_[at].done = true;
      std::size_t next = count_;
      for (std::size_t i = 0; i < count_; ++i) {
        if (nodes_[i].done) continue;
        if (at != start || i != goal) try_edge(at, i);
        if (nodes_[i].cost != Number::max() && (next == count_ || nodes_[i].total() < nodes_[next].total())) next = i;
      }
      if (next == count_) return {};
      at = next;
    }
    return nodes_[goal].first_corner;
  }

 private:
  static constexpr std::size_t start = 0;
  static constexpr std::size_t goal = 1;
  static constexpr std::size_t most_walls = 16;
  struct Node {
    Vec3 place;
    Vec3 first_corner;
    Number cost;
    Number rest;
    bool done;
    [[nodiscard]] Number total() const { return cost + rest; }
  };

  void add(Vec3 place) { nodes_[count_++] = {place, {}, Number::max(), length(flat(to_ - place)), false}; }

  void add_corners(const Zone& first, Number z) {
    std::array<const Zone*, most_walls> walls{&first};
    for (std::size_t i = 0, found = 1; i < found; ++i) {
      const RaisedWall::Points corners = RaisedWall(ground_.sim_.rules, *walls[i], ground_.radius_).corners(z);
      Vec3 low = corners.items[0];
      Vec3 high = low;
      for (const Vec3 corner : corners) {
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y), {}};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y), {}};
        if (flat(corner) != flat(nodes_[start].place) && !ground_.in_raised_wall(corner) &&
            flat(ground_.terrain_->nearest_walkable(corner, ground_.radius_)) == flat(corner))
          add(corner);
      }
      ground_.each_raised_wall(low, high, [&](const Zone& zone, const RaisedWall&) {
        if (found < most_walls && std::find(walls.begin(), walls.end(), &zone) == walls.end()) walls[found++] = &zone;
      });
    }
  }

  void try_edge(std::size_t from, std::size_t to) {
    const Node& here = nodes_[from];
    Node& there = nodes_[to];
    Path path{there.place, length(flat(there.place - here.place))};
    if (here.cost + *path.length >= there.cost) return;
    if (from == start || to == goal) {
      path = ground_.follow_path(here.place, there.place);
    } else if (flat(ground_.sweep(here.place, there.place)) != flat(there.place)) {
      return;
    }
    if (!path.length || here.cost + *path.length >= there.cost) return;
    there.cost = here.cost + *path.length;
    there.first_corner = from == start ? path.first_corner : here.first_corner;
  }

  const BodyTerrain& ground_;
  Vec3 to_;
  std::array<Node, most_walls * RaisedWall::most_corners + 2> nodes_;
  std::size_t count_ = 0;
};

/// For when raised walls close a passage. The built-in terrain finds another if it is shown them as rows of posts.
std::optional<Vec3> BodyTerrain::other_route(Vec3 from, Vec3 to) const {
  if (sim_.options.terrain != nullptr || radius_.raw == 0) return {};
  auto& memory = sim_.scratch<BodyTerrainMemory>();
  const FlagSet& passed = passed_ != nullptr ? *passed_ : passes_nothing;
  sim_.rules.shared<WallRules>().copy_without(passed, memory.closed);
  std::vector<WallBox>& boxes = memory.closed.walls;
  each_raised_wall(
      -Vec3{space_limit, space_limit, {}}, {space_limit, space_limit, {}}, [&](const Zone& zone, const RaisedWall&) {
        const Area area = area_of(sim_.rules, zone);
        const Number half = clamp_length(area.radius);
        const Vec3 line = flat(area.to - area.from);
        // Close enough together that the body fits between no two.
        const std::int64_t gaps = mul_div_ceil(std::max(abs(line.x), abs(line.y)).raw, 2, 3 * (half + radius_).raw);
        for (std::int64_t i = 0; i <= gaps && boxes.size() < WallRules::most_walls; ++i) {
          const Vec3 post = clamp_position(area.from + share_of(line, Number::from_raw(i), Number::from_raw(gaps)));
          boxes.push_back({post.x - half, post.y - half, post.x + half, post.y + half});
        }
      });
  const Vec3 corner = sim_.scratch<WallTerrain>().with(memory.closed, passed).next_waypoint(from, to, radius_);
  if (flat(corner) == flat(from) || first_raised_wall(from, corner).wall != nullptr) return {};
  return corner;
}

BodyTerrain::Way BodyTerrain::way_past_raised_walls(Vec3 from, Vec3 to) const {
  const ZonePool pool(sim_);
  bool any = false;
  for (std::size_t i = 0; i < pool.size() && !any; ++i) any = is_stopped_by(pool[i]);
  if (!any) return {terrain_->next_waypoint(from, to, radius_)};
  const Path usual = follow_path(from, to);
  if (usual.wall == nullptr) return {usual.first_corner};
  std::optional<Vec3> corner = CornerSearch(*this, from, to, *usual.wall).first_corner();
  if (!corner) corner = other_route(from, to);
  return {corner.value_or(usual.first_corner), usual.wall};
}

void raise_wall(Sim& sim, const Zone& zone) {
  for (const UnitId id : sim.units()) {
    const ConstUnit unit = sim.find(id);
    if ((sim.predicted && id != sim.predicted) || is_fixture(unit)) continue;
    const Walk* const walk = walk_status(unit) == WalkStatus::walking ? &walk_of(unit) : nullptr;
    const Vec3 end = walk != nullptr && walk->leg_length.raw != 0 ? walk->leg_to.at_height({}) : unit->position;
    if (!RaisedWall::may_touch(zone, radius_of(unit), unit->position, end) ||
        !BodyTerrain(sim, unit).is_stopped_by(zone))
      continue;
    const RaisedWall wall(sim.rules, zone, radius_of(unit));
    const bool inside = wall.holds(unit->position);
    if (inside) loosen(sim, sim.write(unit));
    if (inside || wall.first_contact(unit->position, end)) forget_path(sim.write(unit));
  }
}

void lower_wall(Sim& sim) {
  for (const UnitId id : sim.units()) {
    const ConstUnit unit = sim.find(id);
    if (sim.predicted && id != sim.predicted) continue;
    if (walk_status(unit) == WalkStatus::walking && (walk_of(unit).marks & Walk::past_raised_wall) != 0)
      forget_path(sim.write(unit));
    // One that had no way out of several walls may have one now.
    if (!is_fixture(unit) && BodyTerrain(sim, unit).in_raised_wall(unit->position)) loosen(sim, sim.write(unit));
  }
}

}  // namespace riposte::detail
