#pragma once

#include <algorithm>

#include "core/inlining.hpp"
#include "core/number.hpp"
#include "core/wide.hpp"

namespace riposte::detail {

/// No coordinate or length is greater, which keeps sums and differences of them exact.
inline constexpr Number space_limit = Number::of(1'000'000'000);

[[nodiscard]] RIPOSTE_INLINE Number clamp_length(Number length) {
  return Number::from_raw(length.raw < 0 ? 0 : length.raw > space_limit.raw ? space_limit.raw : length.raw);
}

[[nodiscard]] RIPOSTE_INLINE Vec3 clamp_position(Vec3 v) {
  const auto clamp = [](Number n) { return Number::from_raw(std::clamp(n.raw, -space_limit.raw, space_limit.raw)); };
  return {clamp(v.x), clamp(v.y), clamp(v.z)};
}

/// The vector's shadow on the ground.
[[nodiscard]] constexpr Vec3 flat(Vec3 v) noexcept { return {v.x, v.y, {}}; }

/// Whether the three squares are sure to sum within 64 bits.
[[nodiscard]] constexpr bool is_short(Vec3 v) noexcept {
  const auto shifted = [](Number n) { return static_cast<std::uint64_t>(n.raw) + (std::uint64_t{1} << 31); };
  return (shifted(v.x) | shifted(v.y) | shifted(v.z)) >> 32 == 0;
}

/// `length_squared` of a vector that is not short.
[[nodiscard]] constexpr Wide long_length_squared(Vec3 v) noexcept {
  const auto square = [](Number n) { return wide_product(magnitude(n.raw), magnitude(n.raw)); };
  return square(v.x) + square(v.y) + square(v.z);
}

/// Exact, in raw units squared: for comparing lengths without a root.
[[nodiscard]] constexpr Wide length_squared(Vec3 v) noexcept {
  if (!is_short(v)) [[unlikely]]
    return long_length_squared(v);
  const auto square = [](Number n) { return static_cast<std::uint64_t>(n.raw * n.raw); };
  return {0, square(v.x) + square(v.y) + square(v.z)};
}

/// `within` for an offset given by its parts, which stay in registers.
[[nodiscard]] bool long_offset_within(Number x, Number y, Number z, Number radius) noexcept;

/// Whether the exact distance is at most `radius`. Nothing is within a negative radius.
[[nodiscard]] RIPOSTE_INLINE bool within(Vec3 a, Vec3 b, Number radius) noexcept {
  const Vec3 offset{a.x - b.x, a.y - b.y, a.z - b.z};
  const auto reach = static_cast<std::uint64_t>(radius.raw);
  if (reach >> 32 != 0 || !is_short(offset)) [[unlikely]]
    return long_offset_within(offset.x, offset.y, offset.z, radius);
  const auto square = [](Number n) { return static_cast<std::uint64_t>(n.raw * n.raw); };
  return square(offset.x) + square(offset.y) + square(offset.z) <= reach * reach;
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
