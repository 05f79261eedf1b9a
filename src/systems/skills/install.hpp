#pragma once

#include <vector>

#include "schema/dispatch.hpp"

namespace riposte::detail {

class Registry;

void install_skills(Registry& registry);

/// The effects on slots, cooldowns and casts.
void install_skill_effects(Registry& registry);
/// `ready`, `cooldown`, `lastCast` and the like.
void install_skill_functions(Registry& registry);

/// Nodes that can never be ticked.
void advise_on_reachability(const RuleSet& rules, std::vector<Advice>& advice);
/// Harm that reaches the caster because its skill is aimed at the ground.
void advise_on_aim(const RuleSet& rules, std::vector<Advice>& advice);
/// Skills that cost more mana than their unit type has.
void advise_on_costs(const RuleSet& rules, std::vector<Advice>& advice);
void advise_on_life(const RuleSet& rules, std::vector<Advice>& advice);
/// Skills whose control lasts until they can be cast again.
void advise_on_control(const RuleSet& rules, std::vector<Advice>& advice);

}  // namespace riposte::detail
