#pragma once

// The inputs by which a host changes a unit directly: `InputType::set_value` and those after it.

#include "sim/sim.hpp"

namespace riposte::detail {

/// Carries out any of the host's inputs between steps, with the deaths that it brings its unit, and says whether it
/// took effect.
Verdict apply_input(Sim& sim, const Input& input);

void install_host_inputs(Registry& registry);

}  // namespace riposte::detail
