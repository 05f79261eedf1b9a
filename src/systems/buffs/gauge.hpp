#pragma once

#include <cstdint>

#include "schema/field_table.hpp"
#include "sim/unit.hpp"
#include "systems/buffs/attribute.hpp"

namespace riposte::detail {

/// What a resource needs beside its value, when it regenerates or its maximum can change.
struct Gauge {
  Number max;
  /// The value and the maximum from which the ratio is taken, for as long as only the maximum changes. So it does not
  /// drift, and survives a maximum of 0. With no `anchor_max` the resource is full.
  Number anchor;
  Number anchor_max;
  std::int64_t remainder;  ///< of regeneration, in ten-thousandths divided by the tick rate

  constexpr void fields(FieldRows& f) {
    f("max", max);
    f("anchor", anchor);
    f("anchorMax", anchor_max);
    f("remainder", remainder).within(-never.value, never.value);
  }
};

/// Null when the resource needs none on this unit.
[[nodiscard]] inline Gauge* gauge_of(Unit unit, const AttributeDef& resource) {
  const std::span<Gauge> gauges = unit.part<Gauge>();
  const auto index = static_cast<std::size_t>(resource.gauge);
  return index < gauges.size() ? &gauges[index] : nullptr;
}

}  // namespace riposte::detail
