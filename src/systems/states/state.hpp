#pragma once

#include <cstdint>

#include "schema/definitions.hpp"
#include "schema/dispatch.hpp"

namespace riposte::detail {

enum class OnConflict : std::uint8_t { cancel, suspend, wait };

struct StateDef : Definition {
  FlagSet flags;
  FlagSet conflicts;
  FlagSet refused_by;
  FlagSet replaces;
  std::int32_t priority = 0;
  std::int32_t force = 0;
  OnConflict on_conflict = OnConflict::cancel;
  Time duration;
  SymbolId animation;
  void describe(Form& f);
};

/// Warns of conflicts that no state is strong enough to cause.
void advise_on_conflicts(const RuleSet& rules, std::vector<Advice>& advice);

}  // namespace riposte::detail
