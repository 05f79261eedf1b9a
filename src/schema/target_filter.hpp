#pragma once

#include <cstdint>
#include <vector>

#include "schema/definitions.hpp"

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

}  // namespace riposte::detail
