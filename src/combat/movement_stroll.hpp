#pragma once

// Most units, on most ticks, only go farther along a leg towards a fixed point, with nobody to tell. Such a stroll
// needs no shadow, because the unit's position changes only once the pass is over.

#include "combat/movement_parts.hpp"

namespace riposte::detail {

/// Working memory: where this pass's strolls lead.
struct Strolls {
  static constexpr std::size_t slot = slot_of(System::space, 3);
  struct Step {
    UnitHeader* unit;
    GroundPoint to;
  };
  Buffer<Step> steps;
};

/// Does all of the unit's `Stage::move` if that is a stroll, and then it wants the next tick's too. Otherwise it
/// changes nothing, and is false.
[[nodiscard]] RIPOSTE_INLINE bool stroll(Sim& sim, Unit unit) {
  if (walk_status(unit) != WalkStatus::walking) return false;
  Walk& walk = walk_of(unit);
  if (walk.followed || walk.within.raw != 0 || (walk.marks & Walk::suspended) != 0) return false;
  if (!unit.bytes(Tenure::slot).empty() && unit.part<Tenure>().front().ends_at.value != 0) return false;
  if (in_motion(unit) || unit->halted_until > sim.now() || !unit.able()) return false;
  if (sim.options.terrain != nullptr || moves_are_heard(sim, unit)) return false;

  const Number pace = pace_of(sim, unit);
  const Number progress = walk.progress + pace;
  const Number whole = timed(sim, walk.leg_length);
  if (pace.raw == 0 || progress.raw < 0 || progress >= whole) return false;
  const GroundPoint to = point_on_leg(walk, progress, whole);
  if (to == walk.goal || GroundPoint::of(unit->position) == walk.goal) return false;
  if (!sim.scratch<Strolls>().steps.push({unit.operator->(), to})) return false;
  walk.progress = progress;
  return true;
}

/// Call it as the pass ends.
void finish_strolls(Sim& sim);

void install_strolls(Registry& registry);

}  // namespace riposte::detail
