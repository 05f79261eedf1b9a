#pragma once

#include <cstdint>
#include <string>

#include "core/random.hpp"
#include "riposte/world.hpp"

namespace riposte::test {

/// A seeded source of choices that is the same on every platform.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : seed_(seed) {}
  /// In [0, sides).
  int roll(int sides) {
    return static_cast<int>(detail::draw_bits(seed_, 0, counter_++) % static_cast<std::uint64_t>(sides));
  }
  bool one_in(int times) { return roll(times) == 0; }
  std::string pick(std::initializer_list<const char*> words) {
    return words.begin()[roll(static_cast<int>(words.size()))];
  }

 private:
  std::uint64_t seed_;
  std::uint64_t counter_ = 0;
};

/// Random flags F0 to F5, states S0 to S9, buffs B0 to B5, skills K0 to K3 and a unit type "unit" whose base is Idle.
/// Each state has `state_attributes` added.
std::string sample_rules(Dice& dice, const std::string& state_attributes = "");

/// A push, a removal, a buff or a cast, among the units of a world with any rules.
Input sample_input(Dice& dice, const World& world);

}  // namespace riposte::test
