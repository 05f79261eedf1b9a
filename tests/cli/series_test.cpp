#include "cli/shared/inspector_series.hpp"

#include <gtest/gtest.h>

#include <random>

namespace riposte::test {
namespace {

/// Pairs of tick and value.
std::vector<std::array<std::int64_t, 2>> corners_of(const cli::Curve& curve) {
  std::string stream;
  curve.write(stream);
  std::size_t at = 0;
  const auto next = [&] {
    std::int64_t folded = 0;
    for (std::int64_t shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = static_cast<std::uint8_t>(stream.at(at++));
      folded |= (byte & 127) << shift;
    }
    return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
  };
  std::vector<std::array<std::int64_t, 2>> corners(static_cast<std::size_t>(next()));
  std::array<std::int64_t, 2> point{};
  for (auto& corner : corners) corner = {point[0] += next(), point[1] += next()};
  return corners;
}

TEST(Curve, AWalkAndARestCostOnlyTheWalksTwoEnds) {
  cli::Curve curve;
  for (std::int32_t tick = 0; tick < 9000; ++tick) curve.sample(tick, Number::ratio(std::min(tick, 3000) * -10, 3));
  EXPECT_EQ(corners_of(curve).size(), 2U);
}

TEST(Curve, StaysWithinAHundredthOfEverySample) {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::mt19937 random(seed);
    const auto between = [&](std::int64_t most) { return static_cast<std::int64_t>(random()) % (2 * most + 1) - most; };
    cli::Curve curve;
    std::vector<std::int64_t> samples;
    Number value;
    Number speed;
    for (std::int32_t tick = 0; tick < 500; ++tick) {
      if (between(8) == 0) speed.raw = between(1) * between(seed % 2 == 0 ? 90 : 90'000);
      value += between(20) == 0 ? Number::of(between(50)) : speed;
      curve.sample(tick, value);
      samples.push_back(cli::hundredths_of(value));
    }
    auto corners = corners_of(curve);
    corners.push_back({500, corners.back()[1]});
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const auto [from, low] = corners[i - 1];
      const auto [to, high] = corners[i];
      for (std::int64_t tick = from; tick < to; ++tick) {
        const std::int64_t error =
            (samples[static_cast<std::size_t>(tick)] - low) * (to - from) - (high - low) * (tick - from);
        ASSERT_LE(std::abs(error), to - from) << "tick " << tick;
      }
    }
  }
}

}  // namespace
}  // namespace riposte::test
