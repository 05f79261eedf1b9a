#pragma once

#include <cstdint>

#include "schema/effect.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

/// Only between steps, or at the end of one. Null when the world is full.
Unit spawn_unit(Sim& sim, const Spawn& spawn, UnitId owner = {}, std::uint32_t number = 0);
void despawn_unit(Sim& sim, Unit unit);

/// Hears the outcome of a request to spawn, exactly once. The unit is null if there was no room.
using SpawnOutcome = void (*)(Sim&, const Context&, Unit);

/// Spawns a unit at the end of this tick, in order of owner and number, and then runs `effects` (which may be null)
/// with `context`, the new unit being its target. A full world gives `pool_full`.
void request_spawn(Sim& sim, const Spawn& spawn, UnitId owner, std::uint32_t number, const Context& context,
                   const EffectList* effects, SpawnOutcome outcome = nullptr);
/// Despawns it at the end of this tick. The unit must be one that may be changed now.
void request_despawn(Sim& sim, Unit unit);
/// Carries out both kinds of request; what they ask for in turn waits for the next call. False when there was none.
bool apply_requests(Sim& sim);
/// Leaves no request behind: despawns happen, and spawns are dropped with an event.
void drop_requests(Sim& sim);

void install_spawning(Registry& registry);

}  // namespace riposte::detail
