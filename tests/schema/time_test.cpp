#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/expression_bench.hpp"

namespace riposte::detail {
namespace {

/// At 30 ticks a second.
class Times : public testing::Test {
 protected:
  /// The ticks, or the problem.
  std::string ticks(std::string_view text, bool nonzero = false) {
    std::string error;
    const auto time = compile_time(text, nonzero, bench.rules(), nullptr, error);
    return time ? std::to_string(evaluate(bench.sim(), *time, bench.call).value) : error;
  }

  test::ExpressionBench bench;
};

TEST_F(Times, ALiteralIsReadExactlyAndRoundedUp) {
  EXPECT_EQ(ticks("0.1s"), "3");
  EXPECT_EQ(ticks("0.100000001s"), "4");
  EXPECT_EQ(ticks(" 250 ms "), "8");
  EXPECT_EQ(ticks("12t"), "12");
  EXPECT_EQ(ticks("0s"), "0");
}

TEST_F(Times, AComputedTimeRoundsToTheNearestTick) {
  EXPECT_EQ(ticks("{4 - level / 2}s"), "105");
  EXPECT_EQ(ticks("{level / 3}s"), "10");
  EXPECT_EQ(ticks("{0.11}s"), "3");
  EXPECT_EQ(ticks("{50 * level}ms"), "2");
  EXPECT_EQ(ticks("{-level}s"), "0");
  EXPECT_EQ(ticks("{-level}s", true), "1");
  EXPECT_EQ(ticks("{1e14 * level}s"), "2147483646");
}

TEST_F(Times, ALevelPicksFromAList) {
  bench.call.context.level = 2;
  EXPECT_EQ(ticks("1/1.2/1.4s"), "36");
  EXPECT_EQ(ticks("1s/500ms"), "15");
}

TEST_F(Times, RepeatsDoNotAccumulateRounding) {
  std::string error;
  const ExactTicks period = parse_time("0.25s", 30, error).value();
  EXPECT_EQ(period.ceil().value, 8);
  EXPECT_EQ(period.ceil(2).value, 15);
  EXPECT_EQ(period.ceil(1001).value, 7508);
  EXPECT_EQ(period.ceil(INT64_MAX).value, INT32_MAX);
}

TEST_F(Times, WhatIsAmbiguousIsRefusedWithItsCause) {
  using testing::HasSubstr;
  EXPECT_THAT(ticks("2"), HasSubstr("has no unit"));
  EXPECT_THAT(ticks("{level}"), HasSubstr("has no unit"));
  EXPECT_THAT(ticks("2min"), HasSubstr("unknown unit \"min\""));
  EXPECT_THAT(ticks("1,5s"), HasSubstr("has a comma"));
  EXPECT_THAT(ticks("２s"), HasSubstr("full-width digit"));
  EXPECT_THAT(ticks("-1s"), HasSubstr("negative"));
  EXPECT_THAT(ticks("soon"), HasSubstr("is not a time"));
  EXPECT_THAT(ticks("1/0s", true), HasSubstr("cannot be zero"));
  EXPECT_THAT(ticks("99999999999s"), HasSubstr("too long"));
  EXPECT_THAT(ticks("0.0000000001s"), HasSubstr("decimal places"));
}

}  // namespace
}  // namespace riposte::detail
