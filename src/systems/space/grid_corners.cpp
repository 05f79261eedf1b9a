#include "systems/space/grid_corners.hpp"

#include "core/random.hpp"

namespace riposte::detail {
namespace {

Grid::Cells cells_under(const Grid& grid, const WallBox& wall) {
  const WallBox box = wall.grown({});
  return grid.under(box.min_x.raw, box.min_y.raw, box.max_x.raw, box.max_y.raw);
}

}  // namespace

CornerGraph::Key CornerGraph::Key::of(const Grid& grid, const Mover& mover) {
  const std::int64_t cell = grid.cell().raw;
  Key key{std::max<std::int64_t>((2 * mover.radius.raw + cell - 1) / cell, 1), grid.stopping(mover.passes)};
  for (const WallBox& box : mover.boxes) {
    const Grid::Cells cells = cells_under(grid, box);
    key.boxes = mix(mix(key.boxes, grid.index(cells.first_x, cells.first_y)), grid.index(cells.last_x, cells.last_y));
  }
  return key;
}

CornerGraph::CornerGraph(const Grid& grid)
    : grid_(&grid),
      count_(grid.columns() * grid.rows()),
      steps_{1, grid.columns(), -1, -grid.columns()},
      sorts_(static_cast<std::size_t>(count_)),
      places_(static_cast<std::size_t>(count_)),
      kept_(static_cast<std::size_t>(2 * count_)) {}

void CornerGraph::build(const Key& key, std::span<const WallBox> boxes) {
  key_ = key;
  kept_.clear();
  for (std::size_t i = 0; i < sorts_.capacity(); ++i)
    sorts_[i] = grid_->is_one_of(key.stopping, i) ? Sort::blocked : Sort::plain;
  for (const WallBox& box : boxes) {
    const Grid::Cells cells = cells_under(*grid_, box);
    for (std::int64_t y = cells.first_y; y <= cells.last_y; ++y)
      std::fill_n(&sorts_[grid_->index(cells.first_x, y)], cells.last_x - cells.first_x + 1, Sort::blocked);
  }
  if (key.size > 1) {
    keep_runs_of_size(steps_[0]);
    keep_runs_of_size(steps_[1]);
  }
  find_corners();
  measure_runs();
}

/// Leaves free only the places from which `size` in a line are free.
void CornerGraph::keep_runs_of_size(std::int64_t step) {
  Sort* const sorts = sorts_.data();
  for (std::int64_t last = count_ - step; last < count_; ++last) {
    std::int64_t run = 0;
    for (std::int64_t at = last; at >= 0; at -= step) {
      run = sorts[at] == Sort::blocked ? 0 : run + 1;
      if (run < key_.size) sorts[at] = Sort::blocked;
    }
  }
}

/// The ring is blocked, so every free place has all eight neighbours.
void CornerGraph::find_corners() {
  const std::int64_t width = steps_[1];
  Sort* const end = sorts_.data() + count_;
  for (Sort* at = sorts_.data(); at != end; ++at) {
    const auto turns = [at](std::int64_t x, std::int64_t y) {
      return at[x + y] == Sort::blocked && at[x] != Sort::blocked && at[y] != Sort::blocked;
    };
    if (*at != Sort::blocked && (turns(1, width) || turns(-1, width) || turns(1, -width) || turns(-1, -width)))
      *at = Sort::corner;
  }
}

void CornerGraph::measure_runs() {
  const Sort* const sorts = sorts_.data();
  Place* const places = places_.data();
  const auto run_from = [&](std::int64_t at, std::size_t way) {
    const std::int64_t next = at + steps_[way];
    return static_cast<std::uint16_t>(sorts[next] == Sort::plain ? places[next].run[way] + 1 : 0);
  };
  for (std::int64_t at = 0; at < count_; ++at) {
    if (sorts[at] != Sort::blocked) places[at] = {{0, 0, run_from(at, 2), run_from(at, 3)}, 0, 0};
  }
  for (std::int64_t at = count_ - 1; at >= 0; --at) {
    if (sorts[at] == Sort::blocked) continue;
    places[at].run[0] = run_from(at, 0);
    places[at].run[1] = run_from(at, 1);
  }
}

Vec3 CornerGraph::middle(std::uint32_t place) const {
  const Number half = Number::from_raw(key_.size * grid_->cell().raw / 2);
  return grid_->corner(place % steps_[1], place / steps_[1]) + Vec3{half, half, {}};
}

std::uint32_t CornerGraph::distance(std::uint32_t a, std::uint32_t b) const {
  const std::int64_t x = a % steps_[1] - b % steps_[1];
  const std::int64_t y = a / steps_[1] - b / steps_[1];
  return static_cast<std::uint32_t>(wide_root({0, static_cast<std::uint64_t>(x * x + y * y) << 16U}));
}

std::span<const CornerGraph::Link> CornerGraph::links(std::uint32_t place, Buffer<Link>& room) {
  Place& known = places_[place];
  if (known.first_link != 0) return {kept_.data() + known.first_link - 1, known.link_count};
  room.clear();
  find_links(place, room);
  if (sorts_[place] == Sort::corner && kept_.size() + room.size() <= kept_.capacity()) {
    known.first_link = static_cast<std::uint32_t>(kept_.size() + 1);
    known.link_count = static_cast<std::uint32_t>(room.size());
    for (const Link& link : room) kept_.push(link);
  }
  return room.span();
}

/// Walks out along each diagonal, and looks from every place on it along the two axes beside it. A look never reaches
/// farther than the one before, which keeps all the ground between the place and a linked corner free.
void CornerGraph::find_links(std::int64_t place, Buffer<Link>& into) const {
  const Sort* const sorts = sorts_.data();
  const auto link = [&](std::int64_t to) {
    const auto corner = static_cast<std::uint32_t>(to);
    into.push({corner, distance(static_cast<std::uint32_t>(place), corner)});
  };
  const auto look = [&](std::int64_t from, std::size_t way, std::int64_t& farthest) {
    const std::int64_t run = places_.data()[from].run[way];
    if (run >= farthest) return;
    farthest = run;
    if (const std::int64_t end = from + (run + 1) * steps_[way]; sorts[end] == Sort::corner) link(end);
  };
  std::array<std::int64_t, 4> straight{count_, count_, count_, count_};
  for (std::size_t way = 0; way < 4; ++way) look(place, way, straight[way]);
  for (std::size_t way = 0; way < 4; ++way) {
    const std::size_t other = (way + 1) % 4;
    std::int64_t farthest = straight[way];
    std::int64_t other_farthest = straight[other];
    for (std::int64_t at = place;
         sorts[at + steps_[way]] != Sort::blocked && sorts[at + steps_[other]] != Sort::blocked;) {
      at += steps_[way] + steps_[other];
      if (sorts[at] == Sort::corner) link(at);
      if (sorts[at] != Sort::plain) break;
      look(at, way, farthest);
      look(at, other, other_farthest);
    }
  }
}

}  // namespace riposte::detail
