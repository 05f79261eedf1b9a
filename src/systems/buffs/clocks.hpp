#pragma once

#include "sim/sim.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {

/// Asks for the turns that an instance needs, after its deadline or rhythm has changed.
void schedule(const Sim& sim, Unit unit, const BuffSlot& slot);

/// The unit's turns in Clocks.
void run_pulses(Sim& sim, Unit unit);
void expire_due(Sim& sim, Unit unit);
/// The unit's last turn in Act. A tick counts as paused if the flag is there then, so a state of D ticks costs D.
void hold_paused_clocks(Sim& sim, ConstUnit reading);

}  // namespace riposte::detail
