#pragma once

#include <cstdint>
#include <string_view>

#include "riposte/number.hpp"

namespace riposte {

/// What Riposte asks the host about the map; give one in `WorldOptions::terrain`. A tick can be simulated many times
/// and on many machines, so each answer must depend on its arguments alone and be the same everywhere. The functions
/// are called during a step, and must not throw or call the world. `radius` is the moving body's, and may be 0.
class Terrain {
 public:
  virtual ~Terrain() = default;

  /// The first corner of a path: a point that the body can reach from `from` in a straight line. It is `to` when
  /// nothing is in the way, and `from` when there is no path. Riposte asks again from each corner.
  [[nodiscard]] virtual Vec3 next_waypoint(Vec3 from, Vec3 to, Number radius) const = 0;
  /// Where a body that goes straight from `from` towards `to` ends up: `to`, or short of the first obstacle. On uneven
  /// ground the answer may have another z, and the body has been stopped only if x or y differ.
  [[nodiscard]] virtual Vec3 sweep(Vec3 from, Vec3 to, Number radius) const = 0;
  /// The closest place at which the body can stand, which is `point` if it can stand there.
  [[nodiscard]] virtual Vec3 nearest_walkable(Vec3 point, Number radius) const = 0;
  /// Whether nothing stands between the two points.
  [[nodiscard]] virtual bool line_of_sight(Vec3 from, Vec3 to) const = 0;
  /// For `<Vision>`: a number for the patch of brush at the point, or 0 where there is none. What stands in a patch is
  /// seen only from the same patch.
  [[nodiscard]] virtual std::uint32_t brush_at(Vec3 /*point*/) const { return 0; }
  /// The map for a unit in a state whose `passes` names this flag, which must last as long as this one. With several
  /// flags, each answer is asked about the next. Unless it is overridden, nothing can be passed.
  [[nodiscard]] virtual const Terrain& passing(std::string_view /*flag*/) const { return *this; }
};

}  // namespace riposte
