#pragma once

// Each function that takes a mutable `Sim` needs a unit that may be changed now, and can run effects.

#include <cstdint>

#include "riposte/terrain.hpp"
#include "sim/sim.hpp"
#include "systems/space/state.hpp"

namespace riposte::detail {

/// The host's terrain, or the walls in the rules.
[[nodiscard]] const Terrain& terrain_of(const Sim& sim);

/// Puts a unit somewhere, whatever the terrain, and raises `moved`. Within a step nothing else may write a position,
/// and whoever writes one (or a team) between steps must change `Sim::revision`.
void place_unit(Sim& sim, Unit unit, Vec3 position);
/// Call it before putting a unit somewhere else: it ends the unit's motions, which leaves it on the ground.
void end_motions_for_placing(Sim& sim, Unit unit);

/// The height of the ground under a unit that may be in the air.
[[nodiscard]] Number ground_height(const Sim& sim, ConstUnit unit);

/// Moves a unit in a straight line until the terrain stops it, as root motion does. False when it was stopped.
bool move_by(Sim& sim, Unit unit, Vec3 delta);

enum class WalkStatus : std::uint8_t {
  idle,     ///< it has not walked, or was told to stop
  walking,  ///< under way, even while its entry is suspended
  arrived,
  interrupted,  ///< its entry was cancelled or removed, or it died
  lost,         ///< there is no path, or the unit that it followed is dead or gone
};

struct WalkGoal {
  Vec3 point{};
  UnitId unit{};    ///< when set, it follows this unit instead
  Number within{};  ///< it has arrived when this close to the point, or to the unit's edge
  StateId state{};  ///< held while it walks; its type's `walkState` unless set
};

/// What `start_walk` would say: it is refused as its state is, and with `not_owned` when no rule names `moveSpeed`
/// and the type has no `walkState`.
[[nodiscard]] Verdict check_walk(const Sim& sim, ConstUnit unit, EntryFilter gone = {});
/// Walks at `moveSpeed` along the terrain's path, from this tick's `Stage::move` if that is still to come. A walk under
/// way keeps its entry and takes the new goal, so calling this on every tick is cheap. When the walk ends by itself,
/// `Stage::orders` and `Stage::transitions` are woken.
Verdict start_walk(Sim& sim, Unit unit, const WalkGoal& goal);
/// Whether `start_walk` would change nothing.
[[nodiscard]] bool is_walking_to(ConstUnit unit, const WalkGoal& goal);
void stop_walk(Sim& sim, Unit unit);
[[nodiscard]] inline WalkStatus walk_status(ConstUnit unit) {
  const Walk* walk = find_part<Walk>(unit);
  return walk == nullptr ? WalkStatus::idle : static_cast<WalkStatus>(walk->status);
}

/// A forced movement that is started from code. In rules it is `<Dash>`, `<Knockback>` or `<Pull>`.
struct Displacement {
  StateId state{};  ///< held meanwhile; its force contends with the motion under way
  Vec3 offset{};
  Ticks duration{1};
  Number height{};  ///< of its arc
};

/// Gives units the memory for dashes and displacements. Call it while loading rules that will need `displace`.
void use_motions(RuleSet& rules);
Verdict displace(Sim& sim, Unit unit, const Displacement& displacement, const Context& context);
/// Whether a dash or a displacement has the unit, suspended or not.
[[nodiscard]] inline bool in_motion(ConstUnit unit) {
  return !unit.bytes<Motion>().empty() && unit.part<Motion>().front().active();
}

/// Despawns a summon on its last tick. `Stage::move` calls it.
void despawn_if_expired(Sim& sim, Unit unit);

}  // namespace riposte::detail
