#pragma once

#include <riposte/number.hpp>

#include <cstdint>

#include "core/inlining.hpp"

namespace riposte::detail {

/// As `mul_div`, but rounding towards minus or plus infinity.
[[nodiscard]] std::int64_t mul_div_floor(std::int64_t a, std::int64_t b, std::int64_t divisor) noexcept;
[[nodiscard]] std::int64_t mul_div_ceil(std::int64_t a, std::int64_t b, std::int64_t divisor) noexcept;

/// a × b / divisor with one rounding.
[[nodiscard]] RIPOSTE_INLINE constexpr Number mul_div(Number a, Number b, Number divisor) noexcept {
  return Number::from_raw(mul_div(a.raw, b.raw, divisor.raw));
}

[[nodiscard]] constexpr Number abs(Number number) noexcept { return number.raw < 0 ? -number : number; }

/// The root of a negative number is 0.
[[nodiscard]] Number sqrt(Number number) noexcept;

/// A sine and cosine finer than a Number, so that turning a long vector loses nothing visible.
struct Turn {
  static constexpr std::int64_t one = std::int64_t{1} << 31;
  std::int64_t sine = 0;
  std::int64_t cosine = one;
};

[[nodiscard]] Turn turn_of(Number degrees) noexcept;
[[nodiscard]] Number sin(Number degrees) noexcept;
[[nodiscard]] Number cos(Number degrees) noexcept;

/// Degrees from the x axis towards the y axis, from -180 to 180. The origin gives 0.
[[nodiscard]] Number atan2(Number y, Number x) noexcept;

/// The same direction, above -180 and at most 180.
[[nodiscard]] Number wrap_degrees(Number degrees) noexcept;

}  // namespace riposte::detail
