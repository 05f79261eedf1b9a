#pragma once

#include <cstdint>

#include "schema/definitions.hpp"
#include "schema/dispatch.hpp"

namespace riposte::detail {

enum class OnConflict : std::uint8_t { cancel, suspend, wait };

/// A set of states in one word. Several states can share a bit, so it can only say "certainly not".
using StateBits = std::uint64_t;
/// No state has this bit. A stack has it unless it is calm: judged since it last changed, with no entry that is
/// suspended, or that another could block.
inline constexpr StateBits not_calm = StateBits{1} << 63;

struct StateDef : Definition {
  // Derived by `relate_states`.
  StateBits bit = 0;
  StateBits blockers = 0;   ///< the states that can block it
  StateBits obstacles = 0;  ///< those, and the states that can refuse it

  std::int32_t priority = 0;
  std::int32_t force = 0;
  OnConflict on_conflict = OnConflict::cancel;
  FlagSet flags;
  FlagSet conflicts;
  FlagSet refused_by;
  FlagSet replaces;
  Time duration;
  SymbolId animation;
  /// Derived: its obstacles, the states that it can block or replace, and `not_calm`.
  StateBits meets = 0;
  void describe(Form& f);
};

/// Works out which states can block or refuse which.
void relate_states(RuleSet& rules);

/// Warns of conflicts that no state is strong enough to cause.
void advise_on_conflicts(const RuleSet& rules, std::vector<Advice>& advice);

}  // namespace riposte::detail
