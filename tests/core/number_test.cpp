#include "core/number.hpp"
#include "core/wide.hpp"

#include <gtest/gtest.h>
#include <boost/multiprecision/cpp_int.hpp>

#include <cmath>
#include <numbers>
#include <random>

namespace riposte::detail {
namespace {

constexpr std::uint64_t number_seed = 20'240'611;

using Exact = boost::multiprecision::int256_t;

/// Of any width, and often beside a power of two, where carries go wrong.
std::int64_t any_integer(std::mt19937_64& random) {
  const std::uint64_t bits = random() % 3 == 0 ? UINT64_MAX : random();
  const std::uint64_t size = (bits >> (random() % 64)) + random() % 3 - 1;
  return static_cast<std::int64_t>(random() % 2 == 0 ? size : 0 - size);
}

std::int64_t saturated(const Exact& value) {
  return static_cast<std::int64_t>(std::clamp(value, Exact{INT64_MIN}, Exact{INT64_MAX}));
}

TEST(Number, HalvesRoundAwayFromZero) {
  EXPECT_EQ((Number::from_raw(1) * Number::ratio(1, 2)).raw, 1);
  EXPECT_EQ((Number::from_raw(-1) * Number::ratio(1, 2)).raw, -1);
  EXPECT_EQ(Number::ratio(2, 3).raw, 6667);
  EXPECT_EQ(Number::ratio(-5, 2).round(), -3);
  EXPECT_EQ(Number::from_raw(24'999).round(), 2);
  EXPECT_EQ(Number::ratio(-5, 2).floor(), -3);
  EXPECT_EQ(Number::ratio(-5, 2).ceil(), -2);
}

TEST(Number, AFloatIsRoundedAndSaturated) {
  EXPECT_EQ(Number::from_double(12.75F).raw, 127'500);
  EXPECT_EQ(Number::from_double(0.1 + 0.2).raw, 3000);
  EXPECT_EQ(Number::from_double(0.03125).raw, 313);
  EXPECT_EQ(Number::from_double(-0.03125).raw, -313);
  EXPECT_EQ(Number::from_double(1e300), Number::max());
  EXPECT_EQ(Number::from_double(-std::numeric_limits<double>::infinity()), Number::min());
  EXPECT_EQ(Number::from_double(std::numeric_limits<double>::quiet_NaN()), Number{});
}

template <class T>
constexpr bool makes_a_point = requires(T value) {
  Vec3{value, value, value};
};
template <class T>
constexpr bool makes_a_number = requires(T value) {
  Number::of(value);
}
|| requires(T value) { Number::ratio(value, 2); };
static_assert(makes_a_point<Number> && !makes_a_point<int> && makes_a_number<int> && !makes_a_number<float>);

TEST(Number, OverflowSaturates) {
  EXPECT_EQ(Number::max() + Number::of(1), Number::max());
  EXPECT_EQ(Number::min() - Number::of(1), Number::min());
  EXPECT_EQ(-Number::min(), Number::max());
  EXPECT_EQ(Number::max() * Number::min(), Number::min());
  EXPECT_EQ(Number::min() / Number::of(-1), Number::max());
  EXPECT_EQ(Number::of(INT64_MIN), Number::min());
}

TEST(Number, DivisionByZeroGivesZero) { EXPECT_EQ(Number::of(7) / Number{}, Number{}); }

TEST(Number, PrintsTheShortestExactDecimal) {
  EXPECT_EQ(to_string(Number::of(920)), "920");
  EXPECT_EQ(to_string(Number::ratio(-1, 4)), "-0.25");
  EXPECT_EQ(to_string(Number::from_raw(10)), "0.001");
  EXPECT_EQ(to_string(Number::min()), "-922337203685477.5808");
}

TEST(Number, ProductsAndQuotientsMatchExactArithmetic) {
  SCOPED_TRACE(testing::Message() << "seed " << number_seed);
  std::mt19937_64 random(number_seed);
  for (int round = 0; round < 20'000; ++round) {
    const std::int64_t a = any_integer(random);
    const std::int64_t b = any_integer(random);
    const std::int64_t divisor = any_integer(random);
    if (divisor == 0) {
      continue;
    }
    const Exact product = Exact{a} * b;
    const Exact whole = product / divisor;
    const Exact rest = product % divisor;
    const int side = rest.sign() * (divisor < 0 ? -1 : 1);
    const bool half_or_more = 2 * boost::multiprecision::abs(rest) >= magnitude(divisor);
    ASSERT_EQ(mul_div(a, b, divisor), saturated(whole + (half_or_more ? side : 0))) << round;
    ASSERT_EQ(mul_div_floor(a, b, divisor), saturated(whole + std::min(side, 0))) << round;
    ASSERT_EQ(mul_div_ceil(a, b, divisor), saturated(whole + std::max(side, 0))) << round;
  }
}

TEST(Number, RootsAreTheNearest) {
  SCOPED_TRACE(testing::Message() << "seed " << number_seed);
  std::mt19937_64 random(number_seed);
  for (int round = 0; round < 5'000; ++round) {
    const Wide square{round % 2 == 0 ? 0 : magnitude(any_integer(random)), magnitude(any_integer(random)) | 1};
    const Exact fourfold = ((Exact{square.high} << 64) + square.low) * 4;
    const Exact doubled = Exact{wide_root(square)} * 2;
    ASSERT_TRUE((doubled - 1) * (doubled - 1) < fourfold && fourfold < (doubled + 1) * (doubled + 1)) << round;
  }
  EXPECT_EQ(wide_root({UINT64_MAX, UINT64_MAX}), UINT64_MAX);
  EXPECT_EQ(sqrt(Number::of(2)).raw, 14'142);
  EXPECT_EQ(sqrt(Number::of(-4)), Number{});
}

TEST(Number, AnglesAreRightToTheLastPlace) {
  constexpr double radian = 180 / std::numbers::pi;
  constexpr double half_a_place = 0.0000502;
  for (Number angle = Number::of(-400); angle <= Number::of(400); angle += Number::ratio(1, 8)) {
    ASSERT_NEAR(sin(angle).to_double(), std::sin(angle.to_double() / radian), half_a_place);
    ASSERT_NEAR(cos(angle).to_double(), std::cos(angle.to_double() / radian), half_a_place);
    for (const Number x : {Number::of(-90), Number{}, Number::of(90)}) {
      ASSERT_NEAR(atan2(angle, x).to_double(), std::atan2(angle.to_double(), x.to_double()) * radian, half_a_place);
    }
  }
}

}  // namespace
}  // namespace riposte::detail
