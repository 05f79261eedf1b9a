#pragma once

#include <compare>
#include <cstdint>

namespace riposte::detail {

/// An unsigned 128-bit intermediate. Sums and differences wrap. MSVC has no such type, and on numbers of a game's size
/// Boost.Multiprecision takes twice the instructions to divide and thirteen times as many for a root.
struct Wide {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend constexpr auto operator<=>(Wide, Wide) noexcept = default;

  friend constexpr Wide operator+(Wide a, Wide b) noexcept {
    const std::uint64_t sum = a.low + b.low;
    return {a.high + b.high + (sum < a.low ? 1 : 0), sum};
  }
  friend constexpr Wide operator-(Wide a, Wide b) noexcept {
    return {a.high - b.high - (a.low < b.low ? 1 : 0), a.low - b.low};
  }
};

constexpr Wide wide_product(std::uint64_t a, std::uint64_t b) noexcept {
  if (((a | b) >> 32) == 0) {
    return {0, a * b};
  }
  constexpr std::uint64_t half = 0xffff'ffff;
  const std::uint64_t lows = (a & half) * (b & half);
  const std::uint64_t first = (a >> 32) * (b & half) + (lows >> 32);
  const std::uint64_t second = (a & half) * (b >> 32) + (first & half);
  return {(a >> 32) * (b >> 32) + (first >> 32) + (second >> 32), (second << 32) | (lows & half)};
}

struct WideQuotient {
  std::uint64_t quotient = 0;
  std::uint64_t remainder = 0;
};

/// Rounds down. A quotient beyond 64 bits, or a zero divisor, gives UINT64_MAX with no remainder.
[[nodiscard]] WideQuotient wide_divide(Wide dividend, std::uint64_t divisor) noexcept;

/// Rounds to the nearest, halves up, and saturates as `wide_divide` does.
[[nodiscard]] std::uint64_t wide_divide_nearest(Wide dividend, std::uint64_t divisor) noexcept;

/// The nearest whole square root.
[[nodiscard]] std::uint64_t wide_root(Wide square) noexcept;

}  // namespace riposte::detail
