#pragma once

namespace riposte::detail {

class Registry;

/// The effects on slots, cooldowns and casts.
void install_skill_effects(Registry& registry);
/// `ready`, `cooldown`, `lastCast` and the like.
void install_skill_functions(Registry& registry);
/// Unreachable nodes, and control that outlasts its cooldown.
void install_skill_advice(Registry& registry);

}  // namespace riposte::detail
