#include "core/geometry.hpp"

#include <gtest/gtest.h>

namespace riposte::detail {
namespace {

Vec3 point(std::int64_t x, std::int64_t y, std::int64_t z = 0) { return {Number::of(x), Number::of(y), Number::of(z)}; }

TEST(Geometry, LengthsAreExactAtAnyScale) {
  for (std::int64_t k = 1; k <= 10'000'000'000'000; k *= 10) {
    EXPECT_EQ(length(point(2 * k, -3 * k, 6 * k)), Number::of(7 * k));
  }
  EXPECT_EQ(length({Number::min(), Number::min(), Number::min()}), Number::max());
}

TEST(Geometry, ARadiusIncludesItsEdgeAndNoMore) {
  EXPECT_TRUE(within(point(1, 1), point(4, 5), Number::of(5)));
  EXPECT_FALSE(within({}, {Number::of(5), Number::from_raw(1)}, Number::of(5)));
  EXPECT_FALSE(within({}, {}, Number::of(-1)));
}

TEST(Geometry, ProductsCancelBeforeTheyRoundOrSaturate) {
  EXPECT_EQ(dot(point(1, 2, 3), point(4, -5, 6)), Number::of(12));
  EXPECT_EQ(dot({Number::max(), Number::max(), Number::of(1)}, point(9, -9, 2)), Number::of(2));
  EXPECT_EQ(cross_z(point(2, 0), point(0, 3)), Number::of(6));
}

TEST(Geometry, ScalingKeepsTheDirectionOfEvenATinyVector) {
  EXPECT_EQ(scaled_to(point(3, -4), Number::of(10)), point(6, -8));
  EXPECT_EQ(scaled_to({Number::from_raw(1), Number::from_raw(1)}, Number::of(1000)).x.raw, 7'071'068);
  EXPECT_EQ(scaled_to({}, Number::of(10)), Vec3{});
}

TEST(Geometry, QuarterTurnsAreExactAndOppositeTurnsMirror) {
  EXPECT_EQ(rotated(point(300, 7, 2), Number::of(90)), point(-7, 300, 2));
  EXPECT_EQ(rotated(point(300, 7), Number::of(-540)), point(-300, -7));
  for (std::int64_t degrees = 0; degrees < 360; ++degrees) {
    const Vec3 left = rotated(point(1000, 0), Number::of(degrees));
    ASSERT_EQ(rotated(point(1000, 0), Number::of(180 - degrees)), (Vec3{-left.x, left.y}));
    ASSERT_EQ(heading(left), wrap_degrees(Number::of(degrees)));
  }
}

}  // namespace
}  // namespace riposte::detail
