#pragma once

#include "systems/states/state.hpp"

namespace riposte::detail {

/// Whether the state has effects of its own, or a behaviour.
[[nodiscard]] bool has_state_hooks(const StateDef& state);

}  // namespace riposte::detail
