#pragma once

// Not public: `Number` needs it inline, and any version may change it.

#include <bit>
#include <cstdint>

namespace riposte::detail {

constexpr std::uint64_t magnitude(std::int64_t value) noexcept {
  const auto bits = static_cast<std::uint64_t>(value);
  return value < 0 ? 0 - bits : bits;
}

/// The signed value of a magnitude, saturated.
constexpr std::int64_t with_sign(std::uint64_t size, bool negative) noexcept {
  if (size > static_cast<std::uint64_t>(INT64_MAX)) {
    return negative ? INT64_MIN : INT64_MAX;
  }
  return negative ? -static_cast<std::int64_t>(size) : static_cast<std::int64_t>(size);
}

/// The part of `mul_div` whose product needs more than 64 bits.
std::uint64_t mul_div_wide(std::uint64_t a, std::uint64_t b, std::uint64_t divisor) noexcept;

/// `mul_div` for any values. Kept out of line so that the common case is small enough to inline.
#ifdef __GNUC__
[[gnu::noinline, gnu::cold]]
#endif
constexpr std::int64_t
mul_div_general(std::int64_t a, std::int64_t b, std::int64_t divisor) noexcept {
  if (divisor == 0) {
    return 0;
  }
  const bool negative = ((a < 0) != (b < 0)) != (divisor < 0);
  const std::uint64_t x = magnitude(a);
  const std::uint64_t y = magnitude(b);
  const std::uint64_t d = magnitude(divisor);
  if (((x | y) >> 32) != 0 && std::countl_zero(x) + std::countl_zero(y) < 64) {
    return with_sign(mul_div_wide(x, y, d), negative);
  }
  const std::uint64_t rest = x * y % d;
  return with_sign(x * y / d + (rest >= d - rest ? 1 : 0), negative);
}

/// a × b / divisor with an exact product, rounded as a Number is and saturated. A zero divisor gives 0.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
[[gnu::always_inline]]
#endif
constexpr std::int64_t
mul_div(std::int64_t a, std::int64_t b, std::int64_t divisor) noexcept {
#ifdef __GNUC__
  std::int64_t product = 0;
  if (divisor > 0 && !__builtin_mul_overflow(a, b, &product) &&
      !__builtin_add_overflow(product, product < 0 ? -(divisor / 2) : divisor / 2, &product)) [[likely]] {
    return product / divisor;
  }
#endif
  return mul_div_general(a, b, divisor);
}

}  // namespace riposte::detail
