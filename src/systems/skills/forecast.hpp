#pragma once

// When a tree will commit and end, for cast bars. It assumes that every node succeeds.

#include "systems/skills/caster.hpp"

namespace riposte::detail {

/// Each is `never` when it cannot be foreseen.
struct CastForecast {
  Tick commits_at = never;
  Tick ends_at = never;
};

/// For a running cast. The end is that of `node`, which is the whole tree's for 0.
[[nodiscard]] CastForecast forecast_cast(const Sim& sim, ConstUnit unit, const CastRecord& cast, std::size_t node = 0);
/// For a node of which only the start is known. No time that depends on the caster can be foreseen.
[[nodiscard]] CastForecast forecast_node(const Sim& sim, const TreeProgram& program, std::size_t node, Tick started_at);

}  // namespace riposte::detail
