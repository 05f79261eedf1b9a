#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "riposte/world.hpp"
#include "scenario/expectation.hpp"
#include "schema/definitions.hpp"

namespace riposte::detail {

/// `<Scenario>`. Its units are spawned first and in order, so unit `i` has the id `make_unit_id(i, 1)`.
///
/// The one that is played is that which `RuleSet::scenario` names, or else the loaded file's first, or else the only
/// one among the files that it includes.
struct Scenario {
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
  std::string name;  ///< may be empty when it is alone in its file
  Where where;
  Ticks ticks;
  WorldOptions options;
  std::vector<Actor> actors;
  std::vector<Step> steps;
  std::vector<Expectation> expectations;  ///< sorted by their first tick, and otherwise as written
  /// Every file's scenario. Checks that run later may point into any of them.
  std::vector<std::shared_ptr<const Scenario>> written;

  void describe(Form& f);
  /// None when no unit has the name.
  [[nodiscard]] UnitId find(std::string_view name) const;
  /// The id in the file or, for a unit that came later, "#" and a number that no other unit has.
  [[nodiscard]] std::string name_of(UnitId unit) const;
};

/// Copies the scenario that is to be played from `Scenario::written` into the shared struct itself.
void choose_scenario(RuleSet& rules);

}  // namespace riposte::detail
