#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "riposte/world.hpp"
#include "rules/definitions.hpp"

namespace riposte::detail {

/// `<Scenario>`. Its units are spawned first and in order, so unit `i` has the id `make_unit_id(i, 1)`.
struct Scenario {
  static constexpr std::size_t slot = slot_of(System::core, 0);
  struct Actor {
    std::string name;
    Spawn spawn;
    Where where;
  };
  /// One child of an `<At>`. They are sorted by tick, and otherwise as written.
  struct Step {
    Tick tick;
    UnitId unit;
    Effect effect;
  };

  bool present = false;
  Where where;
  Ticks ticks;
  WorldOptions options;
  std::vector<Actor> actors;
  std::vector<Step> steps;
  void describe(Form& f);
};

}  // namespace riposte::detail
