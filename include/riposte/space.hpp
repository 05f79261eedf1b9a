#pragma once

#include <cstddef>
#include <cstdint>

#include "riposte/world.hpp"

namespace riposte {

/// A projectile in flight. Its owner and number identify it, here and in events.
struct ProjectileView {
  ProjectileId projectile{};
  UnitId owner{};
  std::uint32_t number = 0;
  std::int16_t team = 0;
  UnitId target{};  ///< the unit that it follows, or none
  Vec3 position{};
  Vec3 velocity{};  ///< distance a second
  Number radius{};
};

/// A zone. Its owner and number identify it, here and in events.
struct ZoneView {
  /// Later versions may add to the end.
  enum class Shape : std::uint8_t {
    circle,  ///< of `radius`, round `position`
    cone,    ///< of `radius` and `angle` degrees in all, from `position` in the direction of `end`
    line,    ///< a rectangle that reaches `radius` to either side of the segment from `position` to `end`
  };
  ZoneId zone{};
  UnitId owner{};
  std::uint32_t number = 0;
  std::int16_t team = 0;
  Shape shape = Shape::circle;
  Vec3 position{};
  Vec3 end{};
  Number radius{};
  Number angle{};
  Tick ends_at = never;
  Tick starts_at{};     ///< it does nothing on earlier ticks, as during its `delay`
  Number end_radius{};  ///< a line's `radius` at `end`, which differs for a trapezoid
};

/// A `<Wall>`, by its least and its greatest corner.
struct WallView {
  Vec3 low{};
  Vec3 high{};
};

/// Projectiles and zones are listed oldest first. Past the end, the definition is none.
[[nodiscard]] std::size_t projectile_count(const World& world);
[[nodiscard]] ProjectileView projectile_at(const World& world, std::size_t index);
[[nodiscard]] std::size_t zone_count(const World& world);
[[nodiscard]] ZoneView zone_at(const World& world, std::size_t index);

/// Past the end, a wall is all zero.
[[nodiscard]] std::size_t wall_count(const Rules& rules);
[[nodiscard]] WallView wall_at(const Rules& rules, std::size_t index);

/// The radius of the unit's type.
[[nodiscard]] Number body_radius(const UnitView& unit);

}  // namespace riposte
