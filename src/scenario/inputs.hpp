#pragma once

#include <vector>

#include "riposte/world.hpp"

namespace riposte::detail {

/// A world with the scenario's options and units. With no scenario, an empty world with the default options.
[[nodiscard]] World create_scenario_world(const Rules& rules);
[[nodiscard]] World create_scenario_world(const Rules& rules, const WorldOptions& options);

/// Replaces `inputs` with the scenario's steps for the world's next tick. An order becomes the input that a player
/// would send, unless its values depend on the world; anything else becomes a `scenario_step`.
void scenario_inputs(const World& world, std::vector<Input>& inputs);

void install_scenario_warnings(class Registry& registry);
void advise_on_unreached(const RuleSet& rules, std::vector<struct Advice>& advice);

}  // namespace riposte::detail
