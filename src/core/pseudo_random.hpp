#pragma once

#include <algorithm>
#include <cstdint>

#include "riposte/number.hpp"

namespace riposte::detail {

/// A chance that is one step on the first try, and a step higher after each miss. The step is such that, in the long
/// run, it comes up as often as the chance that it was made from.
class PseudoRandom {
 public:
  /// The chance is above 0 and below 1.
  constexpr explicit PseudoRandom(Number chance) {
    const std::int64_t wanted = one * Number::scale / chance.raw;
    for (std::int64_t high = one * chance.raw / Number::scale; step_ < high;) {
      const std::int64_t middle = step_ + (high - step_) / 2;
      if (takes_more_tries(middle, wanted)) {
        step_ = middle + 1;
      } else {
        high = middle;
      }
    }
  }

  [[nodiscard]] constexpr bool comes_up(std::int64_t misses, std::uint64_t random_bits) const {
    return static_cast<std::int64_t>(random_bits >> (64 - bits)) <
           (std::clamp<std::int64_t>(misses, 0, one) + 1) * step_;
  }
  /// How many multiplications it took to find the step.
  [[nodiscard]] constexpr std::uint64_t work() const { return work_; }

 private:
  static constexpr int bits = 30;
  static constexpr std::int64_t one = std::int64_t{1} << bits;

  /// The mean number of tries is the sum of the chances of getting as far as each.
  constexpr bool takes_more_tries(std::int64_t step, std::int64_t wanted) {
    std::int64_t tries = 0;
    for (std::int64_t reached = one, chance = step; reached > 0 && tries <= wanted; chance += step, ++work_) {
      tries += reached;
      reached = reached * std::max<std::int64_t>(one - chance, 0) >> bits;
    }
    return tries > wanted;
  }

  std::int64_t step_ = 1;
  std::uint64_t work_ = 0;
};

}  // namespace riposte::detail
