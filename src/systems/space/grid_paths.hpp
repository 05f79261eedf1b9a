#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "riposte/world.hpp"
#include "systems/space/grid_corners.hpp"

namespace riposte::detail {

/// Working memory for paths on the `<Map>`. It keeps the graphs that it used last, and no answer depends on which.
class GridPaths {
 public:
  GridPaths(const RuleSet& rules, const WorldOptions& options);

  /// The first corner of a short path round the cells and the boxes, or `from` when there is none. It is for when the
  /// straight line is blocked. For this search, a box fills every cell that it overlaps.
  [[nodiscard]] Vec3 way_round(const Vec3& from, const Vec3& to, const Mover& mover);

 private:
  static constexpr std::size_t most_graphs = 8;
  /// What the search with this `stamp` knows about a place.
  struct Visit {
    std::uint64_t stamp;
    std::uint32_t cost;
    std::uint32_t rest;  ///< the straight distance to the goal
    std::uint32_t parent;
    bool sees_goal;
    bool done;
  };

  CornerGraph& graph_for(const Mover& mover);
  [[nodiscard]] std::optional<std::uint32_t> place_near(const CornerGraph& graph, const Vec3& point,
                                                        const Mover& mover) const;
  bool search(CornerGraph& graph, std::uint32_t start, std::uint32_t goal, bool turned);

  const Grid& grid_;
  std::array<CornerGraph, most_graphs> graphs_;
  std::array<std::uint64_t, most_graphs> last_used_{};
  std::uint64_t stamp_ = 0;
  Buffer<Visit> visits_;
  Buffer<std::uint64_t> open_;  ///< a heap; each is a length above a place
  Buffer<CornerGraph::Link> links_;
};

}  // namespace riposte::detail
