#pragma once

namespace riposte::detail {

class Registry;

/// PlayAction, as an effect and as a tree leaf, and the effects that change what a unit can play.
void install_action_effects(Registry& registry);

}  // namespace riposte::detail
