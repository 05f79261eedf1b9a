#pragma once

#include "sim/sim.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {

/// Asks for the turns that an instance needs, after its deadline or rhythm has changed.
void schedule(const Sim& sim, Unit unit, const BuffSlot& slot);

/// The unit's turns in Clocks.
void run_pulses(Sim& sim, Unit unit);
void expire_due(Sim& sim, Unit unit);

}  // namespace riposte::detail
