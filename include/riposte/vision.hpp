#pragma once

#include <cstdint>
#include <span>

#include "riposte/map.hpp"
#include "riposte/world.hpp"

namespace riposte {

/// Whether the rules have `<Vision>`. Without it a team sees every place, and every unit that stealth does not hide.
[[nodiscard]] bool has_vision(const Rules& rules);

/// Whether the team sees the unit, and so may aim its next orders at it. False for a unit that is gone. In a client's
/// world, the seat's team sees every unit that the server has sent.
[[nodiscard]] bool team_sees(const World& world, std::int16_t team, UnitId unit);
/// Whether the team sees a point, or the near edge of a circle round it.
[[nodiscard]] bool team_sees(const World& world, std::int16_t team, Vec3 point, Number radius = {});

/// For drawing fog: writes 255 for each cell whose middle the team sees and 0 for the others, row after row. Any grid
/// will do, and `map_grid` gives the map's own. It allocates nothing. False, with nothing written, when `cells` has
/// fewer than the grid, or the grid is empty or reaches beyond the limits of space.
[[nodiscard]] bool fill_fog(const World& world, std::int16_t team, const CellGrid& grid, std::span<std::uint8_t> cells);

}  // namespace riposte
