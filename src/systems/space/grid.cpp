#include "systems/space/grid.hpp"

#include <array>
#include <cstdlib>
#include <tuple>

#include "systems/space/box_sweep.hpp"

namespace riposte::detail {

/// One straight line through the cells. It halves the line until a piece has no obstacle near it or is short, so the
/// cost goes by how much of the line lies beside obstacles.
class GridTrace {
 public:
  /// For a body.
  GridTrace(const Grid& grid, const Vec3& from, const Vec3& to, Grid::Kinds kinds, std::int64_t margin)
      : sweep(from, to), grid_(grid), from_(from), to_(to), kinds_(kinds), margin_(margin) {}
  /// For sight.
  GridTrace(const Grid& grid, const Vec3& from, const Vec3& to) : GridTrace(grid, from, to, grid.opaque_, 1) {
    for_sight_ = true;
  }

  [[nodiscard]] static Grid::Cells around(const Grid& grid, std::int64_t ax, std::int64_t ay, std::int64_t bx,
                                          std::int64_t by, std::int64_t reach) {
    return grid.under(std::min(ax, bx) - reach, std::min(ay, by) - reach, std::max(ax, bx) + reach,
                      std::max(ay, by) + reach);
  }

  void run() { search(from_.x.raw, from_.y.raw, to_.x.raw, to_.y.raw, margin_); }

  BoxSweep sweep;

 private:
  /// `reach` grows with each halving, by as much as the rounding of the middle can move the line.
  void search(std::int64_t ax, std::int64_t ay, std::int64_t bx, std::int64_t by, std::int64_t reach) {
    const Grid::Cells cells = around(grid_, ax, ay, bx, by, reach);
    if (grid_.count(for_sight_ ? grid_.opaque_totals_ : grid_.solid_totals_, cells) == 0) return;
    if (std::max(std::abs(bx - ax), std::abs(by - ay)) <= 2 * grid_.cell_) return meet(cells);
    const std::int64_t x = ax + (bx - ax) / 2;
    const std::int64_t y = ay + (by - ay) / 2;
    search(ax, ay, x, y, reach + 1);
    if (!is_over_before(x, y)) search(x, y, bx, by, reach + 1);
  }

  [[nodiscard]] bool is_over_before(std::int64_t x, std::int64_t y) const {
    if (for_sight_) return sweep.stopped();
    const std::optional<Vec3> contact = sweep.contact();
    constexpr std::int64_t rounding = 256;
    const auto gone = [this](std::int64_t at_x, std::int64_t at_y) {
      return std::abs(at_x - from_.x.raw) + std::abs(at_y - from_.y.raw);
    };
    return contact && gone(contact->x.raw, contact->y.raw) + rounding < gone(x, y);
  }

  void meet(const Grid::Cells& cells) {
    for (std::int64_t y = cells.first_y; y <= cells.last_y; ++y) {
      for (std::int64_t x = cells.first_x; x <= cells.last_x; ++x) {
        if (grid_.is_one_of(kinds_, grid_.index(x, y))) meet(x, y);
      }
    }
  }

  void meet(std::int64_t x, std::int64_t y) {
    const Vec3 low = grid_.corner(x, y);
    WallBox box{low.x, low.y, low.x + grid_.cell(), low.y + grid_.cell()};
    Number gap = BoxSweep::gap(box, from_);
    if (for_sight_) gap = std::min(gap, BoxSweep::gap(box, to_));
    if (gap.raw > 0) return sweep.meet(box.grown(Number::from_raw(std::min(gap.raw, margin_))));
    // With no margin left, nothing else would close the seam between this cell and the next.
    const auto seam = [&](std::int64_t next_x, std::int64_t next_y) {
      const bool inside = next_x >= 0 && next_y >= 0 && next_x < grid_.columns_ && next_y < grid_.rows_;
      return Number::from_raw(!inside || grid_.is_one_of(kinds_, grid_.index(next_x, next_y)) ? 1 : 0);
    };
    box = {box.min_x - seam(x - 1, y), box.min_y - seam(x, y - 1), box.max_x + seam(x + 1, y),
           box.max_y + seam(x, y + 1)};
    if (!for_sight_ || !box.holds(to_)) sweep.meet(box);
  }

  const Grid& grid_;
  Vec3 from_;
  Vec3 to_;
  Grid::Kinds kinds_;
  std::int64_t margin_;
  bool for_sight_ = false;
};

namespace {

/// So far out that sums of coordinates could overflow. Only a damaged saved world has such a point.
bool is_beyond_space(const Vec3& point) {
  const auto shifted = [](Number n) { return static_cast<std::uint64_t>(n.raw) + (std::uint64_t{1} << 56U); };
  return (shifted(point.x) | shifted(point.y)) >> 57U != 0;
}

/// Even a point keeps the least distance that there is, so that it cannot slip between two cells.
std::int64_t margin_of(const Mover& mover) { return std::max<std::int64_t>(mover.radius.raw, 1); }

/// The search for the nearest place at which a body can stand. Each coordinate of that place is the point's own, or is
/// the body's radius away from the side of a cell or a box.
class NearestPlace {
 public:
  NearestPlace(const Grid& grid, const Vec3& point, const Mover& mover)
      : grid_(grid), point_(point), mover_(mover), turned_(grid.is_turned(point)) {
    const Vec3 margin{Number::from_raw(margin_of(mover)), Number::from_raw(margin_of(mover)), {}};
    const Vec3 low = grid.corner(1, 1) + margin;
    const Vec3 high = grid.corner(grid.columns() - 1, grid.rows() - 1) - margin;
    axes_ = {Axis::of(point.x.raw, low.x.raw, high.x.raw, grid.cell().raw),
             Axis::of(point.y.raw, low.y.raw, high.y.raw, grid.cell().raw)};
  }

  Vec3 find() {
    const auto& [across, up] = axes_;
    if (across.low > across.high || up.low > up.high) return point_;
    each_first(0, [&](std::int64_t x) { each_first(1, [&](std::int64_t y) { consider(x, y); }); });
    for (std::int64_t ring = 0; ring < std::max(grid_.columns(), grid_.rows()); ++ring) {
      const auto nearest = static_cast<std::uint64_t>(ring * grid_.cell().raw);
      if (best_ && wide_product(nearest, nearest) + least_possible_ > best_distance_) break;
      across.each_in(ring, [&](std::int64_t x) { each_within(1, ring + 1, [&](std::int64_t y) { consider(x, y); }); });
      up.each_in(ring, [&](std::int64_t y) { each_within(0, ring, [&](std::int64_t x) { consider(x, y); }); });
    }
    return best_.value_or(point_);
  }

 private:
  /// The coordinates at which the body touches the side of a cell, counted outwards from the point.
  struct Axis {
    std::int64_t start, low, high, cell, first_above, first_below;

    static Axis of(std::int64_t at, std::int64_t low, std::int64_t high, std::int64_t cell) {
      const std::int64_t start = std::min(std::max(at, low), high);
      return {
          start, low, high, cell, low + ((start - low) / cell + 1) * cell, high - ((high - start) / cell + 1) * cell};
    }
    template <class Visit>
    void each_in(std::int64_t ring, Visit visit) const {
      if (first_above + ring * cell <= high) visit(first_above + ring * cell);
      if (first_below - ring * cell >= low) visit(first_below - ring * cell);
    }
  };

  /// The coordinates that belong to no ring.
  template <class Visit>
  void each_first(std::size_t axis, Visit visit) const {
    visit(axes_.at(axis).start);
    for (const WallBox& wall : mover_.boxes) {
      const WallBox box = wall.grown(mover_.radius);
      visit((axis == 0 ? box.min_x : box.min_y).raw);
      visit((axis == 0 ? box.max_x : box.max_y).raw);
    }
  }
  template <class Visit>
  void each_within(std::size_t axis, std::int64_t rings, Visit visit) const {
    each_first(axis, visit);
    for (std::int64_t ring = 0; ring < rings; ++ring) axes_.at(axis).each_in(ring, visit);
  }

  void consider(std::int64_t x, std::int64_t y) {
    const Vec3 place{Number::from_raw(x), Number::from_raw(y), point_.z};
    const Wide distance = length_squared(place - point_);
    if (x == axes_[0].start && y == axes_[1].start) least_possible_ = distance;
    if (best_ && distance >= best_distance_) {
      const bool earlier = std::tie(place.y, place.x) < std::tie(best_->y, best_->x);
      if (distance > best_distance_ || earlier == turned_) return;
    }
    if (!grid_.walkable(place, mover_)) return;
    best_ = place;
    best_distance_ = distance;
  }

  const Grid& grid_;
  Vec3 point_;
  const Mover& mover_;
  bool turned_;
  std::array<Axis, 2> axes_{};
  std::optional<Vec3> best_;
  Wide best_distance_;
  Wide least_possible_;  ///< squared, as the other: how far the point is outside the map
};

}  // namespace

Grid::Kinds Grid::stopping(const FlagSet& passes) const {
  Kinds kinds = solid_;
  for (std::size_t i = 0; i < kinds_.size() && !passes.empty(); ++i) {
    if (kinds_[i].flags.any(passes)) kinds &= ~(Kinds{1} << i);
  }
  return kinds;
}

std::int64_t Grid::count_stopping(Kinds kinds, const Cells& cells) const {
  std::int64_t found = count(solid_totals_, cells);
  if (found == 0 || kinds == solid_) return found;
  found = 0;
  for (std::int64_t y = cells.first_y; y <= cells.last_y; ++y) {
    for (std::int64_t x = cells.first_x; x <= cells.last_x; ++x) found += is_one_of(kinds, index(x, y)) ? 1 : 0;
  }
  return found;
}

/// Whether all the cells that touch the point are of these kinds.
bool Grid::is_buried(const Vec3& point, Kinds kinds) const {
  const Cells cells = under_square(point, 1);
  return count_stopping(kinds, cells) == (cells.last_x - cells.first_x + 1) * (cells.last_y - cells.first_y + 1);
}

std::optional<Vec3> Grid::first_contact(const Vec3& from, const Vec3& to, const Mover& mover) const {
  if (is_beyond_space(from) || is_beyond_space(to)) return from;
  const std::int64_t margin = margin_of(mover);
  const bool open =
      count(solid_totals_, GridTrace::around(*this, from.x.raw, from.y.raw, to.x.raw, to.y.raw, margin)) == 0;
  if (open && mover.boxes.empty()) return {};

  const Kinds kinds = stopping(mover.passes);
  Vec3 start = from;
  if (!open && is_buried(from, kinds)) {
    const std::int64_t extent = std::max(abs(to.x - from.x), abs(to.y - from.y)).raw;
    const std::int64_t steps = std::min<std::int64_t>(4 * extent / cell_ + 1, 4 * std::int64_t{most_cells_across});
    for (std::int64_t step = 1; is_buried(start, kinds); ++step) {
      if (step > steps) return {};
      start = from + share_of(to - from, Number::from_raw(step), Number::from_raw(steps));
    }
  }
  GridTrace trace(*this, start, to, kinds, margin);
  if (!open) trace.run();
  for (const WallBox& box : mover.boxes) {
    const Number gap = std::max(BoxSweep::gap(box, start), {});
    trace.sweep.meet(box.grown(std::min(gap, mover.radius)));
  }
  return trace.sweep.contact();
}

bool Grid::line_of_sight(const Vec3& from, const Vec3& to) const {
  if (is_beyond_space(from) || is_beyond_space(to)) return false;
  if (count(opaque_totals_, GridTrace::around(*this, from.x.raw, from.y.raw, to.x.raw, to.y.raw, 1)) == 0) return true;
  constexpr Kinds ring = 1;
  if (is_buried(from, ring) || is_buried(to, ring)) return false;
  GridTrace trace(*this, from, to);
  trace.run();
  return !trace.sweep.stopped();
}

bool Grid::walkable(const Vec3& point, const Mover& mover) const {
  return !is_beyond_space(point) &&
         count_stopping(stopping(mover.passes), under_square(point, margin_of(mover))) == 0 &&
         std::none_of(mover.boxes.begin(), mover.boxes.end(),
                      [&](const WallBox& box) { return box.grown(mover.radius).holds(point); });
}

Vec3 Grid::nearest_walkable(const Vec3& point, const Mover& mover) const {
  return walkable(point, mover) ? point : NearestPlace(*this, clamp_position(point), mover).find();
}

std::uint32_t Grid::brush_at(const Vec3& point) const {
  if (brush_.empty() || is_beyond_space(point)) return 0;
  const Cells cells = under_square(point, 1);
  return brush_[is_turned(point) ? index(cells.first_x, cells.first_y) : index(cells.last_x, cells.last_y)];
}

}  // namespace riposte::detail
