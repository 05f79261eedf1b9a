#pragma once

#include <optional>
#include <vector>

#include "support/sample_rules.hpp"

namespace riposte::test {

/// The scenario's world, or an empty one, with room for only this many units, projectiles and zones.
World small_world(const Rules& rules, std::uint32_t room, std::uint32_t events);

/// A unit of any type, near the origin.
Spawn random_spawn(Dice& dice, const Rules& rules);

/// The scenario's steps for the next tick, and then `count` inputs of every type, a few of them absurd.
std::vector<Input> random_inputs(Dice& dice, const World& world, int count);

/// Whether the last step used all the work that a tick may do.
bool ran_out_of_work(const World& world);

}  // namespace riposte::test
