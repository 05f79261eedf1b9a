#include <optional>

#include "core/wide.hpp"
#include "schema/expressions/code.hpp"

namespace riposte::detail {
namespace {

/// Works in units of 1 / `one`, and is empty on overflow. The base is positive.
std::optional<Number> power_in_units(Number base, Number exponent, std::int64_t one) {
  const std::int64_t start =
      exponent.raw < 0 ? mul_div(Number::scale, one, base.raw) : mul_div(base.raw, one, Number::scale);
  const std::int64_t size = abs(exponent).raw;
  if (start == INT64_MAX) return {};

  // Each bit of the exponent brings a repeated square, or after the point a repeated root.
  std::int64_t result = one;
  std::int64_t factor = start;
  for (std::int64_t whole = size / Number::scale; whole != 0; whole /= 2) {
    if (factor == INT64_MAX) return {};
    if (whole % 2 != 0) result = mul_div(result, factor, one);
    factor = mul_div(factor, factor, one);
  }
  factor = start;
  for (std::int64_t fraction = size % Number::scale, bits = 0; fraction != 0 && bits < 40; ++bits) {
    factor = with_sign(wide_root(wide_product(magnitude(factor), magnitude(one))), false);
    fraction *= 2;
    if (fraction >= Number::scale) result = mul_div(result, factor, one);
    fraction %= Number::scale;
  }
  if (result == INT64_MAX) return {};
  return Number::ratio(result, one);
}

}  // namespace

Number power(Number base, Number exponent) {
  if (exponent.raw == 0) return Number::of(1);
  if (base.raw == 0 || (base.raw < 0 && exponent.raw % Number::scale != 0)) return {};
  const bool negative = base.raw < 0 && exponent.floor() % 2 != 0;
  // Rounding at every product would show in the result, so it takes the finest units in which that fits.
  for (std::int64_t one = Number::scale * Number::scale * Number::scale; one > 1; one /= Number::scale) {
    if (const auto size = power_in_units(abs(base), exponent, one)) return negative ? -*size : *size;
  }
  return negative ? Number::min() : Number::max();
}

}  // namespace riposte::detail
