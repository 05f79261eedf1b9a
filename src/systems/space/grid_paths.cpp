#include "systems/space/grid_paths.hpp"

#include <functional>

#include "schema/rule_set.hpp"

namespace riposte::detail {
namespace {

/// How many corners in a row may be out of sight before no later one is tried.
constexpr int most_hidden_corners = 2;

}  // namespace

GridPaths::GridPaths(const RuleSet& rules, const WorldOptions& /*options*/) : grid_(rules.shared<Grid>()) {
  if (grid_.empty()) return;
  for (CornerGraph& graph : graphs_) graph = CornerGraph(grid_);
  const std::size_t cells = grid_.index(0, grid_.rows());
  visits_ = Buffer<Visit>(cells);
  open_ = Buffer<std::uint64_t>(8 * cells);
  links_ = Buffer<CornerGraph::Link>(cells);
}

CornerGraph& GridPaths::graph_for(const Mover& mover) {
  const auto key = CornerGraph::Key::of(grid_, mover);
  std::size_t chosen = 0;
  for (std::size_t i = 1; i < most_graphs && graphs_[chosen].key() != key; ++i) {
    if (graphs_[i].key() == key || last_used_[i] < last_used_[chosen]) chosen = i;
  }
  if (graphs_[chosen].key() != key) graphs_[chosen].build(key, mover.boxes);
  last_used_[chosen] = stamp_;
  return graphs_[chosen];
}

/// The nearest place that the body reaches from the point in a straight line.
std::optional<std::uint32_t> GridPaths::place_near(const CornerGraph& graph, const Vec3& point,
                                                   const Mover& mover) const {
  const std::int64_t cell = grid_.cell().raw;
  // The middle of a place lies this far beyond the middle of its least cell.
  const std::int64_t shift = (graph.key().size - 1) * cell / 2;
  const std::int64_t x = clamp_position(point).x.raw - shift;
  const std::int64_t y = clamp_position(point).y.raw - shift;
  const bool turned = grid_.is_turned(point);
  std::optional<std::uint32_t> best;
  Wide least;
  // The second round is for a point beside a box, or too close to a wall.
  for (const std::int64_t reach : {std::int64_t{1}, 2 * cell + shift}) {
    const Grid::Cells cells = grid_.under(x - reach, y - reach, x + reach, y + reach);
    for (std::int64_t row = cells.first_y; row <= cells.last_y; ++row) {
      for (std::int64_t column = cells.first_x; column <= cells.last_x; ++column) {
        const auto place = static_cast<std::uint32_t>(grid_.index(column, row));
        if (!graph.is_free(place)) continue;
        const Wide distance = length_squared(graph.middle(place) - flat(point));
        if (best && (distance > least || (distance == least && !turned))) continue;
        if (grid_.first_contact(flat(point), graph.middle(place), mover)) continue;
        best = place;
        least = distance;
      }
    }
    if (best) break;
  }
  return best;
}

/// A* from `start` over the corners. When it is true, `parent` leads from `goal` back to `start`.
bool GridPaths::search(CornerGraph& graph, std::uint32_t start, std::uint32_t goal, bool turned) {
  const auto visit = [&](std::uint32_t place) -> Visit& {
    Visit& it = visits_[place];
    if (it.stamp != stamp_) it = {stamp_, UINT32_MAX, graph.distance(place, goal), place, false, false};
    return it;
  };
  const std::uint32_t order = turned ? UINT32_MAX : 0;
  const auto reach = [&](std::uint32_t place, std::uint32_t cost, std::uint32_t parent) {
    Visit& it = visit(place);
    if (it.done || cost >= it.cost || !open_.push(std::uint64_t{cost + it.rest} << 32U | (place ^ order))) return;
    std::push_heap(open_.begin(), open_.end(), std::greater<>());
    it.cost = cost;
    it.parent = parent;
  };
  open_.clear();
  for (const CornerGraph::Link& link : graph.links(goal, links_)) visit(link.to).sees_goal = true;
  reach(start, 0, start);
  while (!open_.empty()) {
    std::pop_heap(open_.begin(), open_.end(), std::greater<>());
    const std::uint32_t place = static_cast<std::uint32_t>(open_[open_.size() - 1]) ^ order;
    open_.resize(open_.size() - 1);
    if (place == goal) return true;
    Visit& here = visits_[place];
    if (here.done) continue;
    here.done = true;
    if (here.sees_goal) reach(goal, here.cost + here.rest, place);
    for (const CornerGraph::Link& link : graph.links(place, links_)) reach(link.to, here.cost + link.length, place);
  }
  return false;
}

Vec3 GridPaths::way_round(const Vec3& from, const Vec3& to, const Mover& mover) {
  ++stamp_;
  CornerGraph& graph = graph_for(mover);
  const std::optional<std::uint32_t> first = place_near(graph, from, mover);
  // A body that is deep in an obstacle leaves it first.
  if (!first) return grid_.nearest_walkable(from, mover);
  const std::optional<std::uint32_t> last = place_near(graph, to, mover);
  if (!last) return from;
  const auto middle = [&](std::uint32_t place) { return graph.middle(place) + Vec3{{}, {}, from.z}; };
  const auto in_line = [&](const Vec3& start, std::uint32_t place) {
    return !grid_.first_contact(start, middle(place), mover);
  };
  if (in_line(from, *last)) return middle(*last);
  if (in_line(middle(*first), *last)) return middle(*first);

  // The search runs backwards, so that `parent` leads the way that the body goes.
  if (!search(graph, *last, *first, grid_.is_turned(flat(to) == grid_.centre() ? from : to))) return from;
  std::uint32_t farthest = *first;
  int hidden = 0;
  for (std::uint32_t place = *first; place != *last && hidden < most_hidden_corners;) {
    place = visits_[place].parent;
    hidden = in_line(from, place) ? 0 : hidden + 1;
    if (hidden == 0) farthest = place;
  }
  return middle(farthest);
}

}  // namespace riposte::detail
