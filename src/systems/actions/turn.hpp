#pragma once

namespace riposte::detail {

class Registry;

/// A unit's turn, and what spawning, death and the stack do to its action.
void install_action_turns(Registry& registry);

}  // namespace riposte::detail
