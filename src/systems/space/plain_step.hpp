#pragma once

// A shortcut for what most units do on most ticks: go farther along a leg towards a fixed point, with nobody to tell.
// Such a step needs no shadow, because no unit reads another's progress, and the position is written only when the pass
// is over.

#include "systems/space/movement_parts.hpp"

namespace riposte::detail {

/// Working memory: where this pass's plain steps lead.
struct PlainSteps {
  struct Step {
    UnitHeader* unit;
    Vec3 to;
  };
  PlainSteps(const RuleSet& /*rules*/, const WorldOptions& options) : steps(options.max_units) {}
  Buffer<Step> steps;
};

/// The part of a plain step that concerns a unit with a `Footing`. `left` is the rest of the leg, as `Walk::progress`
/// measures it. False when the step is not plain after all.
[[nodiscard]] bool take_plain_step_among_bodies(Sim& sim, Unit unit, GroundPoint to, Number pace, Number left);

/// Asks a host's terrain about the step, and gives `to` the height of the ground. False when something is in the way.
[[nodiscard]] bool sweep_plain_step(const Sim& sim, ConstUnit unit, Vec3& to);

/// Does all of the unit's `Stage::move` if that is a plain step, and then it wants the next tick's too. Otherwise
/// it changes nothing, and is false.
[[nodiscard]] RIPOSTE_INLINE bool take_plain_step(Sim& sim, Unit unit) {
  if (walk_status(unit) != WalkStatus::walking) return false;
  Walk& walk = walk_of(unit);
  if (walk.followed || walk.within.raw != 0 || (walk.marks & Walk::suspended) != 0) return false;
  if (unit->owner && !unit.bytes<SummonTerms>().empty() && unit.part<SummonTerms>().front().ends_at.value != 0)
    return false;
  if (in_motion(unit) || unit->halted_until > sim.now() || !unit.able()) return false;
  if (moves_are_heard(sim, unit)) return false;

  const Number pace = pace_of(sim, unit);
  const Number progress = walk.progress + pace;
  const Number whole = timed(sim, walk.leg_length);
  if (pace.raw == 0 || progress.raw < 0 || progress >= whole) return false;
  const GroundPoint to = point_on_leg(walk, progress, whole);
  if (to == walk.goal || GroundPoint::of(unit->position) == walk.goal) return false;
  Vec3 reached = to.at_height(unit->position.z);
  if (sim.options.terrain != nullptr && !sweep_plain_step(sim, unit, reached)) return false;
  if (footing_of(unit) != nullptr && !take_plain_step_among_bodies(sim, unit, to, pace, whole - progress)) return false;
  sim.scratch<PlainSteps>().steps.push({unit.operator->(), reached});
  walk.progress = progress;
  return true;
}

/// Call it as the pass ends.
void finish_plain_steps(Sim& sim);

}  // namespace riposte::detail
