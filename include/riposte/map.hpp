#pragma once

#include <cstdint>

#include "riposte/number.hpp"
#include "riposte/rules.hpp"

namespace riposte {

/// Later versions may add to the end.
enum class Ground : std::uint8_t { open, wall, tree, brush };

/// Squares of equal size on the ground. Columns count along +x and rows along +y, both from 0.
struct CellGrid {
  Vec3 low{};     ///< the least corner of the first cell
  Number cell{};  ///< the side of a cell
  std::int32_t columns = 0;
  std::int32_t rows = 0;
};

/// A cell of the `<Map>`.
struct CellView {
  Ground ground = Ground::wall;
  char symbol = '#';  ///< as it is written in its `<Row>`
};

/// All zero for rules with no `<Map>`.
[[nodiscard]] CellGrid map_grid(const Rules& rules);
/// Row 0 is the last `<Row>`. All outside the map is wall.
[[nodiscard]] CellView cell_at(const Rules& rules, std::int32_t column, std::int32_t row);

}  // namespace riposte
