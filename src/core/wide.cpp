#include "core/wide.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/inlining.hpp"

namespace riposte::detail {
namespace {

/// One step of long division in base 2^32. The divisor's top bit is set, and `rest` is below it.
std::uint64_t next_quotient_digit(std::uint64_t& rest, std::uint64_t digit, std::uint64_t divisor) {
  const Wide part{rest >> 32, (rest << 32) | digit};
  std::uint64_t guess = rest / (divisor >> 32);  // never too small, and at most two too large
  while (wide_product(guess, divisor) > part) {
    --guess;
  }
  rest = part.low - guess * divisor;
  return guess;
}

/// For each value of a square's top eight bits, a bound from above on its root, with eight more bits.
constexpr std::array<std::uint16_t, 256> root_bounds = [] {
  std::array<std::uint16_t, 256> bounds{};
  std::uint32_t root = 0;
  for (std::uint32_t top = 0; top < bounds.size(); ++top) {
    while (root * root < (top + 1) << 16) ++root;
    bounds[top] = static_cast<std::uint16_t>(root);
  }
  return bounds;
}();

/// Each division doubles the seven bits that the table gets right, and never lands below the root.
std::uint64_t narrow_floor_root(std::uint64_t square) {
  const int shift = std::max(57 - std::countl_zero(square), 0) / 2;
  std::uint64_t root = (std::uint64_t{root_bounds[static_cast<std::size_t>(square >> (2 * shift))]} << shift >> 8) + 1;
  do {
    root = (root + square / root) / 2;
    // Often it is one too high, which is cheaper to test than to divide away.
    if (root >> 32 != 0 || root * root > square) --root;
  } while (root >> 32 != 0 || root * root > square);
  return root;
}

/// The nearest root of a square that needs more than 64 bits.
RIPOSTE_NOINLINE std::uint64_t long_root(Wide square) {
  const int bits = 128 - std::countl_zero(square.high);
  // Newton's method descends to the root from any start above it.
  std::uint64_t root = bits > 126 ? UINT64_MAX : std::uint64_t{1} << ((bits + 1) / 2);
  while (true) {
    const std::uint64_t other = wide_divide(square, root).quotient;
    if (other >= root) {
      const bool nearer_next = square - wide_product(root, root) > Wide{0, root};
      return nearer_next && root != UINT64_MAX ? root + 1 : root;
    }
    root = other + (root - other) / 2;
  }
}

}  // namespace

WideQuotient wide_divide(Wide dividend, std::uint64_t divisor) noexcept {
  if (dividend.high >= divisor) {
    return {UINT64_MAX, 0};
  }
  if (dividend.high == 0) {
    return {dividend.low / divisor, dividend.low % divisor};
  }
  const int shift = std::countl_zero(divisor);
  const std::uint64_t low = dividend.low << shift;
  std::uint64_t rest = (dividend.high << shift) | (shift == 0 ? 0 : dividend.low >> (64 - shift));
  const std::uint64_t upper = next_quotient_digit(rest, low >> 32, divisor << shift);
  const std::uint64_t lower = next_quotient_digit(rest, low & 0xffff'ffff, divisor << shift);
  return {(upper << 32) | lower, rest >> shift};
}

std::uint64_t wide_divide_nearest(Wide dividend, std::uint64_t divisor) noexcept {
  const auto [quotient, rest] = wide_divide(dividend, divisor);
  return quotient != UINT64_MAX && rest >= divisor - rest ? quotient + 1 : quotient;
}

std::uint64_t wide_root(Wide square) noexcept {
  if (square.high != 0) return long_root(square);
  if (square.low == 0) return 0;
  const std::uint64_t root = narrow_floor_root(square.low);
  return square.low - root * root > root ? root + 1 : root;
}

}  // namespace riposte::detail
