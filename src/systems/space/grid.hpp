#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "riposte/map.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {

inline const FlagSet passes_nothing{};

/// A body as the grid sees it: a square that reaches `radius` along both axes.
struct Mover {
  Number radius{};
  const FlagSet& passes = passes_nothing;  ///< it goes through the cells that have one of these flags
  std::span<const WallBox> boxes{};        ///< what stops it besides the cells
};

/// What a symbol in a `<Row>` stands for.
struct CellKind {
  char symbol = 0;
  Ground ground = Ground::open;
  bool see_through = false;
  FlagSet flags{};
};

/// The `<Map>`. A ring of wall that nothing passes lies round the written cells, and counts among the columns and rows
/// here. A map and a question that are both turned by 180 degrees give exactly the turned answer.
class Grid {
 public:
  static constexpr std::int32_t most_cells_across = 1024;
  static constexpr std::size_t most_kinds = 32;
  /// A bit for each kind of cell.
  using Kinds = std::uint32_t;
  /// A rectangle of cells, with both ends included.
  struct Cells {
    std::int64_t first_x, first_y, last_x, last_y;
  };

  void describe(Form& f);
  [[nodiscard]] bool empty() const { return cells_.empty(); }

  /// Where a cell or a box first stops the body. One that starts closer than its radius gets no closer, and one that
  /// starts inside an obstacle is free to leave it.
  [[nodiscard]] std::optional<Vec3> first_contact(const Vec3& from, const Vec3& to, const Mover& mover) const;
  [[nodiscard]] bool walkable(const Vec3& point, const Mover& mover) const;
  /// `point` itself when the body fits nowhere.
  [[nodiscard]] Vec3 nearest_walkable(const Vec3& point, const Mover& mover) const;
  /// It looks only at the cells, and not at the two that hold the ends. The answer is the same in both directions.
  [[nodiscard]] bool line_of_sight(const Vec3& from, const Vec3& to) const;
  /// The number of the patch of brush at a point, or 0. Cells that share a side are of one patch.
  [[nodiscard]] std::uint32_t brush_at(const Vec3& point) const;

  /// Of the `<Map>` if it has brush, and otherwise nowhere.
  [[nodiscard]] Where brush_where() const { return brush_.empty() ? Where{} : where_; }

  [[nodiscard]] std::int64_t columns() const { return columns_; }
  [[nodiscard]] std::int64_t rows() const { return rows_; }
  [[nodiscard]] Number cell() const { return Number::from_raw(cell_); }
  /// The least corner of a cell.
  [[nodiscard]] Vec3 corner(std::int64_t x, std::int64_t y) const {
    return {Number::from_raw(low_x_ + x * cell_), Number::from_raw(low_y_ + y * cell_), {}};
  }
  [[nodiscard]] std::size_t index(std::int64_t x, std::int64_t y) const {
    return static_cast<std::size_t>(y * columns_ + x);
  }
  [[nodiscard]] const CellKind& kind_at(std::size_t index) const { return kinds_[cells_[index]]; }
  [[nodiscard]] bool is_one_of(Kinds kinds, std::size_t index) const { return (kinds >> cells_[index] & 1U) != 0; }
  [[nodiscard]] Kinds stopping(const FlagSet& passes) const;
  /// The cells that the inside of a box overlaps. What lies beyond the ring counts as the ring.
  [[nodiscard]] Cells under(std::int64_t min_x, std::int64_t min_y, std::int64_t max_x, std::int64_t max_y) const {
    const auto at = [this](std::int64_t offset, std::int64_t count) {
      return std::clamp<std::int64_t>(offset / cell_, 0, count - 1);
    };
    return {at(min_x - low_x_, columns_), at(min_y - low_y_, rows_), at(max_x - 1 - low_x_, columns_),
            at(max_y - 1 - low_y_, rows_)};
  }
  /// True on one half of the map. Ties are broken one way there and the other way on the other half, so that neither
  /// side of a map that is the same when turned is favoured.
  [[nodiscard]] bool is_turned(const Vec3& point) const {
    return point.y != centre_.y ? point.y < centre_.y : point.x < centre_.x;
  }
  [[nodiscard]] const Vec3& centre() const { return centre_; }

 private:
  friend class GridTrace;
  /// For each corner of a cell, how many cells of some kinds lie below it and to its left.
  using Totals = std::vector<std::uint32_t>;

  void read_kind(Form& f);
  void read_row(Form& f, std::size_t number, std::vector<std::vector<std::uint8_t>>& rows) const;
  void lay_out(const std::vector<std::vector<std::uint8_t>>& rows);
  void number_brush();
  [[nodiscard]] Totals totals_of(Kinds kinds) const;
  [[nodiscard]] std::uint32_t count(const Totals& totals, const Cells& cells) const {
    const std::uint32_t* const below = totals.data() + cells.first_y * (columns_ + 1);
    const std::uint32_t* const above = totals.data() + (cells.last_y + 1) * (columns_ + 1);
    return above[cells.last_x + 1] - above[cells.first_x] - below[cells.last_x + 1] + below[cells.first_x];
  }
  [[nodiscard]] Cells under_square(const Vec3& centre, std::int64_t reach) const {
    return under(centre.x.raw - reach, centre.y.raw - reach, centre.x.raw + reach, centre.y.raw + reach);
  }
  [[nodiscard]] std::int64_t count_stopping(Kinds kinds, const Cells& cells) const;
  [[nodiscard]] bool is_buried(const Vec3& point, Kinds kinds) const;

  std::vector<CellKind> kinds_;  ///< the first is the ring's
  std::vector<std::uint8_t> cells_;
  std::vector<std::uint32_t> brush_;  ///< empty when there is none
  Totals solid_totals_;
  Totals opaque_totals_;
  Kinds solid_ = 0;
  Kinds opaque_ = 0;
  Where where_;
  Vec3 centre_{};
  std::int64_t low_x_ = 0, low_y_ = 0, cell_ = 0;  ///< raw numbers
  std::int64_t columns_ = 0, rows_ = 0;
};

}  // namespace riposte::detail
