#pragma once

#include <cstdint>
#include <vector>

#include "rules/definitions.hpp"

namespace riposte::detail {

/// Which units count. The asker is the context's `self`, and sides are judged from the context's `team`.
/// Set other defaults before `describe`.
struct TargetFilter {
  enum class Team : std::uint8_t { any, enemy, ally };
  enum class Life : std::uint8_t { alive, dead, any };

  Team team = Team::any;
  Life life = Life::alive;
  bool include_self = true;
  bool include_stealthed = true;  ///< areas reach the unseen; turn it off for whatever picks a target
  bool include_untargetable = false;
  bool owned = false;  ///< only the asker's summons
  bool in_sight = false;
  FlagSet has;
  FlagSet lacks;
  std::vector<UnitTypeId> types;
  Expr where;  ///< the candidate is `target`

  /// Reads `team`, `life`, `includeSelf`, `includeStealthed`, `includeUntargetable`, `owned`, `inSight`, `has`,
  /// `lacks`, `types` and `where`.
  void describe(Form& f);
};

/// `<Targeting>`: the flags that every filter knows. Each defaults to the flag of its own name, if the rules have one.
struct TargetingRules {
  static constexpr std::size_t slot = slot_of(System::space, 0);
  FlagSet stealth;
  FlagSet revealed;
  FlagSet untargetable;
  void describe(Form& f);
};

/// A unit type's size, as an upright cylinder, and how it walks.
struct BodyDef {
  static constexpr std::size_t slot = slot_of(System::space, 0);
  Number radius{};
  Number height{};  ///< 0 reaches without limit, up and down
  StateId walk_state;
  void describe(Form& f);
};

[[nodiscard]] inline const BodyDef& body_of(const UnitTypeDef& type) { return type.facet<BodyDef>(); }

}  // namespace riposte::detail
