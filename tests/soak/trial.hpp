#pragma once

#include <bitset>
#include <cstdint>
#include <string>

#include "support/sample_rules.hpp"

namespace riposte::test {

struct TrialPlan {
  int ticks = 0;
  std::uint32_t units = 0;  ///< the room in the world
  /// When set, a step that changes what it returns is a failure.
  std::size_t (*allocations)() = nullptr;
};

struct TrialTally {
  std::uint64_t unit_ticks = 0;  ///< of the first world alone, without those that it ran again
  std::uint64_t rollbacks = 0;
  std::uint64_t reloads = 0;
  std::bitset<256> event_types;
};

/// Plays random inputs, spawns and rollbacks in one world. A twin gets the same inputs, with no events, with needless
/// turns, and now and then the first world's stored form. Returns the first invariant that breaks, or nothing.
std::string run_trial(const Rules& rules, Dice& dice, const TrialPlan& plan, TrialTally& tally);

}  // namespace riposte::test
