#pragma once

#include <cstdint>
#include <vector>

#include "riposte/world.hpp"

namespace riposte::cli {

/// Gives about four random orders a second, using whatever the unit has. It exercises a connection; it does not play
/// well.
class RandomBot {
 public:
  explicit RandomBot(std::uint64_t seed) : seed_(seed) {}
  /// Call it once a tick.
  [[nodiscard]] std::vector<Input> orders(const World& world, UnitId unit);

 private:
  std::size_t roll(std::size_t sides);
  [[nodiscard]] Input choose(const World& world, const UnitView& self);

  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
};

}  // namespace riposte::cli
