#pragma once

namespace riposte::detail {

class Registry;

void install_actions(Registry& registry);

/// A unit's turn, and what spawning, death and the stack do to its action.
void install_action_turns(Registry& registry);

/// PlayAction, as an effect and as a tree leaf, and the effects that change what a unit can play.
void install_action_effects(Registry& registry);

}  // namespace riposte::detail
