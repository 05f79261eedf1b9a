#pragma once

#include <optional>

#include "sim/sim.hpp"

namespace riposte::detail {

/// A unit that stands where it never should at the end of a tick: in another body, or in a raised wall.
struct MisplacedUnit {
  UnitId unit;
  UnitId body;  ///< one of these two is set
  ZoneId wall;
};

/// For tests and tools. It compares every pair of units, and so trusts no index.
[[nodiscard]] std::optional<MisplacedUnit> find_misplaced_unit(const Sim& sim);

}  // namespace riposte::detail
