#pragma once

#include <map>
#include <string>

#include "riposte/world.hpp"

namespace riposte::test {

/// What is wrong with a world's stacks or health, worked out afresh; or empty.
std::string broken_invariant(const World& world);

/// The first field on which two worlds differ, or empty.
std::string difference_between(const World& left, const World& right);

/// Follows the events, to see that enter and exit pair up and track the current state.
class EnterExitLedger {
 public:
  /// Starts again from the world as it is.
  void reset(const World& world);
  /// Call it after each step. Says what is wrong, or nothing.
  std::string check(const World& world);

 private:
  std::map<UnitId, StateId> entered_;
};

}  // namespace riposte::test
