#pragma once

#include "sim/sim.hpp"

namespace riposte::detail {

/// Remembers that the context's source harmed the victim, if it is an enemy and the victim's type gives assists.
void note_assailant(const Sim& sim, Unit victim, const Context& context);

void install_assists(Registry& registry);

}  // namespace riposte::detail
