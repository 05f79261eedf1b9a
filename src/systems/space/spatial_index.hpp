#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sim/sim.hpp"
#include "systems/space/nearest_tree.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {

/// What a search adds to its box, to cover what the exact tests allow for rounding.
inline constexpr Number search_slack = Number::from_raw(8);

/// False when the budget is spent. How many units the index offers depends on its past, so the price goes by how many
/// there are.
[[nodiscard]] inline bool pay_for_search(const Sim& sim) {
  sim.budget.spend(WorkBudget::effect + std::min(sim.arena.header().unit_count / 4, 256U));
  return !sim.budget.spent();
}

/// A hashed grid of where units stood when the pass began. It is a cache: no answer depends on its layout, so it is
/// free to fit the size of its cells to the queries that it gets, whether a game measures in metres or in thousands.
class SpatialIndex {
 public:
  SpatialIndex(const RuleSet& rules, const WorldOptions& options);

  /// Call it whenever a unit's position changes.
  void moved(const Sim& sim, UnitId unit, const Vec3& position) {
    const Node& node = nodes_[index_of(unit)];
    if (!is_close(node.told_x, position.x.raw) || !is_close(node.told_y, position.y.raw))
      record_move(sim, index_of(unit), position.x.raw, position.y.raw);
  }

  /// Calls `visit(UnitId)` once for each unit on the right side whose body may touch the box, in no particular order,
  /// and perhaps for some that have gone. `visit` may make queries, but must change nothing.
  template <class Visit>
  void near(const Sim& sim, Vec3 low, Vec3 high, TargetFilter::Team side, std::int16_t team, Visit visit) {
    const Window window = open(sim, low, high);
    const auto on_side = [side, team](const Node& node) {
      return side == TargetFilter::Team::any || (node.team == team) == (side == TargetFilter::Team::ally);
    };
    const Node* const nodes = nodes_.data();
    if (window.scan) {
      for (const UnitId id : sim.units()) {
        if (const Node& node = nodes[index_of(id)]; on_side(node) && window.holds(node) && id != sim.actor) visit(id);
      }
    } else {
      each_bucket(window, teams_on(side, team), [&](std::uint32_t first, std::int64_t x, std::int64_t y) {
        for (std::uint32_t i = first; i != none; i = nodes[i].next) {
          const Node& node = nodes[i];
          ++work_;
          if (!window.holds(node) || !on_side(node)) continue;
          if (node.x >> shift_ == x && node.y >> shift_ == y && node.id != sim.actor) visit(node.id);
        }
      });
    }
    // The actor is seen where it is now, which the grid does not know yet.
    if (sim.actor && on_side(nodes[index_of(sim.actor)])) visit(sim.actor);
    --open_;
  }

  /// The same for the units that `owner` summoned, wherever they are.
  template <class Visit>
  void owned_by(const Sim& sim, UnitId owner, Visit visit) {
    if (!current(sim)) build(sim);
    if (index_of(owner) >= first_owned_.size()) return;
    ++open_;
    for (std::uint32_t i = first_owned_[index_of(owner)]; i != none; i = nodes_[i].next_owned) visit(nodes_[i].id);
    --open_;
  }

  /// The greatest radius of any unit type.
  [[nodiscard]] Number widest() const { return widest_; }
  /// How many cells and units all queries have looked at.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// The open answers, one after another.
  Buffer<Match> matches;
  /// For `nearest_unit`: its tree, and the units that the search in hand has turned down.
  NearestTree tree;
  Buffer<UnitId> turned_down;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Node {
    std::int64_t x, y;            ///< within `slack_` of where it stood
    std::int64_t told_x, told_y;  ///< the same, once the recorded moves are applied
    UnitId id;
    std::uint32_t next, previous, next_owned;
    std::int16_t team;
  };
  struct Bucket {
    std::uint32_t first;
    std::uint32_t teams;  ///< the `team_bit` of every unit that it has held since it was empty
  };
  /// Odd and even teams are kept apart, so that a search for enemies usually passes no allies.
  using Cell = std::array<Bucket, 2>;
  struct Move {
    std::uint32_t index;
    std::int64_t x, y;
  };
  struct Window {
    std::int64_t low_x, low_y, high_x, high_y;
    bool scan;  ///< it covers more cells than there are units
    [[nodiscard]] bool holds(const Node& node) const {
      return node.x >= low_x && node.x <= high_x && node.y >= low_y && node.y <= high_y;
    }
  };

  /// The teams that have no bit of their own share the last.
  static constexpr std::uint32_t shared_bit = 1U << 31;
  static std::uint32_t team_bit(std::int16_t team) { return team >= 0 && team < 31 ? 1U << team : shared_bit; }
  static std::uint32_t teams_on(TargetFilter::Team side, std::int16_t team) {
    if (side == TargetFilter::Team::any) return UINT32_MAX;
    return side == TargetFilter::Team::ally ? team_bit(team) : ~team_bit(team) | shared_bit;
  }

  /// A unit that has gone may stay in the grid, since those who ask look each one up.
  [[nodiscard]] bool current(const Sim& sim) const { return built_ && revision_ == sim.revision - sim.departures; }
  [[nodiscard]] bool is_close(std::int64_t known, std::int64_t actual) const {
    return static_cast<std::uint64_t>(actual) - static_cast<std::uint64_t>(known) + slack_ <= 2 * slack_;
  }
  /// A row's cells follow each other from here.
  [[nodiscard]] std::uint64_t start_of_row(std::int64_t y) const {
    return static_cast<std::uint64_t>(y) * 0x9e3779b97f4a7c15U >> hash_shift_;
  }
  [[nodiscard]] Bucket& bucket_of(const Node& node) const {
    return cells_[(start_of_row(node.y >> shift_) + static_cast<std::uint64_t>(node.x >> shift_)) & mask_]
                 [static_cast<std::size_t>(node.team & 1)];
  }
  /// Calls `visit(first, x, y)` for each bucket of the window's cells that may hold one of the teams.
  template <class Visit>
  void each_bucket(const Window& window, std::uint32_t teams, Visit visit) const {
    const Cell* const cells = cells_.data();
    const std::size_t mask = mask_;
    const std::int64_t first_x = window.low_x >> shift_;
    const std::int64_t last_x = window.high_x >> shift_;
    for (std::int64_t y = window.low_y >> shift_, last_y = window.high_y >> shift_; y <= last_y; ++y) {
      const std::uint64_t row = start_of_row(y);
      for (std::int64_t x = first_x; x <= last_x; ++x) {
        const Cell& cell = cells[(row + static_cast<std::uint64_t>(x)) & mask];
        if (((cell[0].teams | cell[1].teams) & teams) == 0) continue;
        for (const Bucket& bucket : cell) {
          if ((bucket.teams & teams) != 0) visit(bucket.first, x, y);
        }
      }
    }
  }
  /// Takes in the moves that everyone may see by now.
  void settle(const Sim& sim) {
    if (pass_ != sim.pass() || sim.phase == Phase::inputs) apply_moves();
    pass_ = sim.pass();
  }
  Window open(const Sim& sim, Vec3 low, Vec3 high);
  void record_move(const Sim& sim, std::uint32_t index, std::int64_t x, std::int64_t y);
  void apply_moves();
  void build(const Sim& sim);
  void link(std::uint32_t index);

  Buffer<Node> nodes_;
  Buffer<Cell> cells_;
  Buffer<std::uint32_t> first_owned_;
  Buffer<Move> moves_;
  Number widest_{};
  std::uint64_t slack_ = 0;  ///< how far a unit may stray, along each axis, before the grid is told
  std::size_t mask_ = 0;
  std::uint64_t revision_ = 0;
  std::uint64_t pass_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t review_at_ = 0;  ///< the work at which the size of the cells is next reviewed
  std::uint64_t queries_ = 0;    ///< since the last review
  std::uint64_t size_bits_ = 0;  ///< summed over those queries
  std::uint32_t open_ = 0;
  int shift_ = 0;  ///< a cell is two to this power wide
  int hash_shift_ = 0;
  bool built_ = false;
};

}  // namespace riposte::detail
