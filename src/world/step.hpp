#pragma once

#include <span>

#include "sim/sim.hpp"

namespace riposte::detail {

/// One tick: Clocks, Inputs, Act, Resolve, Close.
void step_world(Sim& sim, std::span<const Input> inputs);
/// Starts any change to the world from outside.
void open_log(Sim& sim);
/// Ends a change between steps, leaving nothing pending outside the block.
void finish_requests(Sim& sim);

void install_step(Registry& registry);

}  // namespace riposte::detail
