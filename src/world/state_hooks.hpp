#pragma once

#include "rules/definitions.hpp"
#include "rules/dispatch.hpp"

namespace riposte::detail {

/// Whether the state has effects or a behaviour that must hear of the change.
[[nodiscard]] bool has_state_hook(const StateDef& state, EntryChange change);

/// What a state runs as its entries come and go: effects in data, and the host's behaviours.
void install_state_hooks(Registry& registry);

}  // namespace riposte::detail
