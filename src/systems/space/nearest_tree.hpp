#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "core/geometry.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

/// A k-d tree of where units stood when the pass began, for finding the nearest in a crowd that fills one cell of the
/// grid. It is built only in a pass whose searches have already cost as much as building it does.
class NearestTree {
 public:
  explicit NearestTree(std::size_t units) : items_(units), boxes_(units / 2 + 2) {}

  /// Counts the units that the grid offered to a search.
  void note_work(const Sim& sim, std::size_t offered) {
    if (offered > offers_a_search) note_crowd(sim, offered);
  }
  [[nodiscard]] bool ready(const Sim& sim) const { return built_ && pass_ == sim.pass() && sim.phase != Phase::inputs; }

  /// Calls `visit(UnitId)` for units, nearer ones mostly first. It leaves out a group when `wanted(offset, id, lowest
  /// team, highest team)` is false for the offset from `centre` to the group's box, and the group's lowest id.
  template <class Wanted, class Visit>
  void search(const Vec3& centre, const Wanted& wanted, const Visit& visit) const {
    search(centre, wanted, visit, 1, items_.span());
  }

 private:
  struct Item {
    Vec3 position;
    UnitId id;
    std::int16_t team;
  };
  /// Box `n` covers a run of items, and boxes `2n` and `2n + 1` its halves.
  struct Box {
    Vec3 low;
    Vec3 high;
    UnitId lowest_id;
    std::int16_t lowest_team;
    std::int16_t highest_team;

    [[nodiscard]] Vec3 offset_from(const Vec3& point) const {
      return Vec3{std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y),
                  std::clamp(point.z, low.z, high.z)} -
             point;
    }
  };
  static constexpr std::size_t most_in_a_leaf = 8;
  /// A search of the tree costs about as much as this many offers from the grid, and building it so many for each unit.
  static constexpr std::size_t offers_a_search = 32, offers_a_unit = 12;

  void note_crowd(const Sim& sim, std::size_t offered);
  void build(std::size_t box, std::span<Item> items);

  template <class Wanted, class Visit>
  void search(const Vec3& centre, const Wanted& wanted, const Visit& visit, std::size_t index,
              std::span<const Item> items) const {
    const Box& box = boxes_[index];
    if (!wanted(box.offset_from(centre), box.lowest_id, box.lowest_team, box.highest_team)) return;
    if (items.size() <= most_in_a_leaf) {
      for (const Item& item : items) {
        if (wanted(item.position - centre, item.id, item.team, item.team)) visit(item.id);
      }
      return;
    }
    const auto gap = [&](std::size_t half) { return length_squared(boxes_[2 * index + half].offset_from(centre)); };
    const std::size_t nearer = gap(1) < gap(0) ? 1 : 0;
    for (const std::size_t half : {nearer, 1 - nearer}) {
      search(centre, wanted, visit, 2 * index + half,
             half == 0 ? items.first(items.size() / 2) : items.subspan(items.size() / 2));
    }
  }

  Buffer<Item> items_;
  Buffer<Box> boxes_;
  std::uint64_t pass_ = 0;
  std::size_t work_ = 0;  ///< in that pass
  bool built_ = false;
};

}  // namespace riposte::detail
