#pragma once

#include "riposte/stored.hpp"

namespace riposte {

/// Moves a running world, between steps, to rules that differ from its own only in their numbers. Deadlines and
/// amounts that were read already stay as they are; attributes and conflicts are worked out again at once.
///
/// Any other difference, or a state that no longer fits, is refused and changes nothing. After a reload the world's
/// earlier views, snapshots and recorders no longer fit it, and peers must reload on the same tick. It allocates.
[[nodiscard]] Fault reload_rules(World& world, const Rules& rules);

}  // namespace riposte
