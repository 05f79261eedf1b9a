#include "core/pseudo_random.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <utility>

namespace riposte::detail {
namespace {

TEST(PseudoRandom, TheStepIsTheKnownOneAndEachMissAddsIt) {
  const auto bits = [](double share) { return static_cast<std::uint64_t>(std::ldexp(share, 64)); };
  const std::pair<int, double> steps[] = {{5, 0.003802}, {15, 0.032221}, {25, 0.084744}, {50, 0.302103}, {80, 0.75}};
  for (const auto& [percent, step] : steps) {
    const PseudoRandom odds(Number::ratio(percent, 100));
    EXPECT_TRUE(odds.comes_up(0, bits(step - 1e-5))) << percent;
    EXPECT_FALSE(odds.comes_up(0, bits(step + 1e-5))) << percent;
    if (step > 0.5) continue;
    EXPECT_TRUE(odds.comes_up(1, bits(2 * step - 1e-5))) << percent;
    EXPECT_FALSE(odds.comes_up(1, bits(2 * step + 1e-5))) << percent;
  }
}

}  // namespace
}  // namespace riposte::detail
