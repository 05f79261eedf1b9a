#include <algorithm>

#include "riposte/vision.hpp"
#include "sim/access.hpp"
#include "systems/space/vision_reveals.hpp"

namespace riposte {
namespace {

constexpr std::uint8_t seen_cell = 255;

bool is_within_space(const CellGrid& grid) {
  if (grid.columns <= 0 || grid.rows <= 0 || grid.cell.raw <= 0) return false;
  const Vec3 high = grid.low + Vec3{grid.cell * Number::of(grid.columns), grid.cell * Number::of(grid.rows), {}};
  return detail::clamp_position(grid.low) == grid.low && detail::clamp_position(high) == high;
}

void mark_seen_cells(const detail::Sim& sim, const detail::Viewpoint& view, const CellGrid& grid,
                     std::span<std::uint8_t> cells) {
  if (view.radius.raw <= 0) return;
  const auto index = [&grid](Number offset, std::int32_t count) {
    return std::clamp<std::int64_t>(offset.raw / grid.cell.raw, 0, count - 1);
  };
  const auto middle = [&grid](std::int64_t at) { return Number::from_raw(at * grid.cell.raw + grid.cell.raw / 2); };
  const Vec3 centre = view.position - grid.low;
  const std::int64_t first_x = index(centre.x - view.radius, grid.columns);
  const std::int64_t last_x = index(centre.x + view.radius, grid.columns);
  const std::int64_t last_y = index(centre.y + view.radius, grid.rows);
  for (std::int64_t y = index(centre.y - view.radius, grid.rows); y <= last_y; ++y) {
    for (std::int64_t x = first_x; x <= last_x; ++x) {
      std::uint8_t& cell = cells[static_cast<std::size_t>(y * grid.columns + x)];
      if (cell != 0) continue;
      const Vec3 point = grid.low + Vec3{middle(x), middle(y), {}};
      if (view.reaches(point, {}) && view.has_clear_view(sim, point)) cell = seen_cell;
    }
  }
}

}  // namespace

bool has_vision(const Rules& rules) { return detail::has_fog(detail::Access::set(rules)); }

bool team_sees(const World& world, std::int16_t team, UnitId unit) {
  const detail::Sim& sim = detail::Access::sim(world);
  const detail::ConstUnit found = sim.seen(unit);
  return found && !detail::is_hidden_from(sim, team, found);
}

bool team_sees(const World& world, std::int16_t team, Vec3 point, Number radius) {
  const detail::Sim& sim = detail::Access::sim(world);
  return !detail::has_fog(sim.rules) ||
         detail::is_place_seen_by(sim, team, detail::clamp_position(point), detail::clamp_length(radius));
}

bool fill_fog(const World& world, std::int16_t team, const CellGrid& grid, std::span<std::uint8_t> cells) {
  if (!is_within_space(grid)) return false;
  const std::uint64_t count = static_cast<std::uint64_t>(grid.columns) * static_cast<std::uint64_t>(grid.rows);
  if (count > cells.size()) return false;
  const detail::Sim& sim = detail::Access::sim(world);
  const bool fog = detail::has_fog(sim.rules);
  std::fill_n(cells.begin(), count, fog ? std::uint8_t{0} : seen_cell);
  if (!fog) return true;
  const detail::RevealPool reveals(sim);
  for (const detail::Reveal& reveal : reveals.records()) {
    if (reveal.serves(sim, team)) mark_seen_cells(sim, reveal.viewpoint(), grid, cells);
  }
  const auto& vision = sim.rules.shared<detail::VisionRules>();
  for (const UnitId id : sim.units()) {
    if (const detail::ConstUnit unit = sim.before(id); unit->team == team)
      mark_seen_cells(sim, detail::Viewpoint::of(vision, unit), grid, cells);
  }
  return true;
}

}  // namespace riposte
