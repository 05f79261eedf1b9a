#pragma once

#include <algorithm>
#include <cstdint>

#include "block/sim.hpp"
#include "combat/targeting.hpp"

namespace riposte::detail {

/// A hashed grid of where units stood when the pass began. It is a cache: no answer depends on its layout, so it is
/// free to fit the size of its cells to the queries that it gets, whether a game measures in metres or in thousands.
class SpatialIndex {
 public:
  static constexpr std::size_t slot = slot_of(System::space, 0);
  SpatialIndex(const RuleSet& rules, const WorldOptions& options);

  /// Call it whenever a unit's position changes.
  void moved(const Sim& sim, UnitId unit, Vec3 position) {
    if (!current(sim)) return;
    settle(sim);
    if (!moves_.push({index_of(unit), position.x.raw, position.y.raw})) built_ = false;
  }

  /// Calls `visit(UnitId)` once for each unit on the right side whose body may touch the box, in no particular order.
  /// `visit` may make queries, but must change nothing.
  template <class Visit>
  void near(const Sim& sim, Vec3 low, Vec3 high, TargetFilter::Team side, std::int16_t team, Visit visit) {
    const Window window = open(sim, low, high);
    const std::uint32_t actor = sim.actor ? index_of(sim.actor) : none;
    const auto offer = [&](std::uint32_t index) {
      const Node& node = nodes_[index];
      if (side != TargetFilter::Team::any && (node.team == team) != (side == TargetFilter::Team::ally)) return;
      if (window.holds(node.x, node.y) && index != actor) visit(node.id);
    };
    if (window.scan) {
      for (const UnitId id : sim.units()) offer(index_of(id));
    } else {
      for (std::int64_t y = window.low_y >> shift_; y <= window.high_y >> shift_; ++y) {
        for (std::int64_t x = window.low_x >> shift_; x <= window.high_x >> shift_; ++x) {
          for (std::uint32_t i = buckets_[bucket_of(x, y)]; i != none; i = nodes_[i].next) {
            ++work_;
            if (nodes_[i].x >> shift_ == x && nodes_[i].y >> shift_ == y) offer(i);
          }
        }
      }
    }
    // The actor is seen where it is now, which the grid does not know yet.
    if (actor != none) visit(sim.actor);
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

  /// How many cells and units all queries have looked at.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// The open answers, one after another.
  Buffer<Match> matches;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Node {
    std::int64_t x, y;
    UnitId id;
    std::uint32_t next, previous, next_owned;
    std::int16_t team;
  };
  struct Move {
    std::uint32_t index;
    std::int64_t x, y;
  };
  struct Window {
    std::int64_t low_x, low_y, high_x, high_y;
    bool scan;  ///< it covers more cells than there are units
    [[nodiscard]] bool holds(std::int64_t x, std::int64_t y) const {
      return x >= low_x && x <= high_x && y >= low_y && y <= high_y;
    }
  };

  [[nodiscard]] bool current(const Sim& sim) const { return built_ && revision_ == sim.revision; }
  [[nodiscard]] std::size_t bucket_of(std::int64_t x, std::int64_t y) const {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(x) +
                                    (static_cast<std::uint64_t>(y) * 0x9e3779b97f4a7c15U >> hash_shift_)) &
           mask_;
  }
  [[nodiscard]] std::uint32_t& head_of(const Node& node) const {
    return buckets_[bucket_of(node.x >> shift_, node.y >> shift_)];
  }
  /// Takes in the moves that everyone may see by now.
  void settle(const Sim& sim) {
    if (pass_ != sim.pass() || sim.phase == Phase::inputs) apply_moves();
    pass_ = sim.pass();
  }
  Window open(const Sim& sim, Vec3 low, Vec3 high);
  void apply_moves();
  void build(const Sim& sim);
  void link(std::uint32_t index);

  Buffer<Node> nodes_;
  Buffer<std::uint32_t> buckets_;
  Buffer<std::uint32_t> first_owned_;
  Buffer<Move> moves_;
  Number widest_{};  ///< the greatest radius of any unit type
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
