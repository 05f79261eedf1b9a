#pragma once

#include "core/number.hpp"
#include "core/wide.hpp"

namespace riposte::detail {

/// The vector's shadow on the ground.
[[nodiscard]] constexpr Vec3 flat(Vec3 v) noexcept { return {v.x, v.y, {}}; }

/// Exact, in raw units squared: for comparing lengths without a root.
[[nodiscard]] constexpr Wide length_squared(Vec3 v) noexcept {
  const auto square = [](Number n) { return wide_product(magnitude(n.raw), magnitude(n.raw)); };
  return square(v.x) + square(v.y) + square(v.z);
}

/// Whether the exact distance is at most `radius`. Nothing is within a negative radius.
[[nodiscard]] constexpr bool within(Vec3 a, Vec3 b, Number radius) noexcept {
  return radius.raw >= 0 && length_squared(a - b) <= wide_product(magnitude(radius.raw), magnitude(radius.raw));
}

[[nodiscard]] Number length(Vec3 v) noexcept;
[[nodiscard]] inline Number distance(Vec3 a, Vec3 b) noexcept { return length(a - b); }

/// Rounded once, after the sum.
[[nodiscard]] Number dot(Vec3 a, Vec3 b) noexcept;

/// The z of a × b: positive when b lies anticlockwise of a, seen from above.
[[nodiscard]] Number cross_z(Vec3 a, Vec3 b) noexcept;

/// The same direction at another length. The zero vector stays zero.
[[nodiscard]] Vec3 scaled_to(Vec3 v, Number new_length) noexcept;

/// Turned anticlockwise about z, seen from above. Quarter turns are exact.
[[nodiscard]] Vec3 rotated(Vec3 v, Turn turn) noexcept;
[[nodiscard]] inline Vec3 rotated(Vec3 v, Number degrees) noexcept { return rotated(v, turn_of(degrees)); }

/// The angle of the vector on the ground, in degrees anticlockwise from the x axis.
[[nodiscard]] inline Number heading(Vec3 v) noexcept { return atan2(v.y, v.x); }

}  // namespace riposte::detail
