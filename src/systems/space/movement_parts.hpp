#pragma once

// What the walk, the motion and their effects know of each other.

#include <cassert>
#include <optional>

#include "schema/registry.hpp"
#include "sim/signals.hpp"
#include "systems/space/footing.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/shapes.hpp"
#include "systems/space/spatial_index.hpp"
#include "systems/space/state.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {

/// Writes a position and tells the index, and nobody else.
RIPOSTE_INLINE void write_position(Sim& sim, Unit unit, Vec3 position) {
  assert(sim.may_change(unit));
  unit->position = clamp_position(position);
  sim.scratch<SpatialIndex>().moved(sim, unit.id(), unit->position);
}
/// The same for any move but a walk, after which a solid body needs free ground again.
inline void put_body(Sim& sim, Unit unit, Vec3 position) {
  if (body_of(unit.type()).solid && flat(position) != flat(unit->position)) loosen(sim, unit);
  write_position(sim, unit, position);
}
/// The same for the rules, which leave a position that the host keeps as it is.
RIPOSTE_INLINE void set_position(Sim& sim, Unit unit, Vec3 position) {
  if (!unit.type().host_position) put_body(sim, unit, position);
}
[[nodiscard]] RIPOSTE_INLINE bool moves_are_heard(const Sim& sim, ConstUnit unit) {
  return may_hear(sim, unit, signals::moved);
}
void announce_move(Sim& sim, Unit unit, Number distance);

[[nodiscard]] auto& walk_of(UnitHandle auto unit) { return unit.template part<Walk>()[0]; }
inline constexpr Owner walk_owner{OwnerKind::motion};

/// What a tick adds to `Walk::progress`.
RIPOSTE_INLINE Number pace_of(const Sim& sim, ConstUnit unit) {
  Number speed = unit.value(attributes::move_speed);
  if (body_of(unit.type()).speed_is_scaled) {
    for (const WalkSpeedHook& hook : sim.registry.walk_speed_hooks) speed *= hook.factor(sim.rules, unit, sim.now());
  }
  return clamp_length(speed);
}

/// A length in the units of `Walk::progress`.
RIPOSTE_INLINE Number timed(const Sim& sim, Number length) {
  return Number::from_raw(mul_div(length.raw, sim.rules.tick_rate, 1));
}

RIPOSTE_INLINE GroundPoint point_on_leg(const Walk& walk, Number progress, Number whole) {
  return {walk.leg_from.x + mul_div(walk.leg_to.x - walk.leg_from.x, progress, whole),
          walk.leg_from.y + mul_div(walk.leg_to.y - walk.leg_from.y, progress, whole)};
}

void step_walk(Sim& sim, Unit unit);
void hear_walk_entry(Unit unit, const EntryNotice& notice);
/// The unit was moved by something else, so the leg that it was on no longer holds.
void forget_leg(Unit unit);
/// The same, and it also forgets how it was getting round bodies, and stops waiting.
void forget_path(Unit unit);
void end_walk(Sim& sim, Unit unit, WalkStatus status);

/// Whether a buff with `<Attach>` is awake on it.
[[nodiscard]] bool is_carried(const RuleSet& rules, ConstUnit unit);

/// Null when the rules have no motions.
[[nodiscard]] auto* motion_of(UnitHandle auto unit) { return find_part<Motion>(unit); }

/// Whether it is in a motion that has not made its last step.
[[nodiscard]] inline bool is_in_flight(ConstUnit unit) {
  return in_motion(unit) && motion_of(unit)->status == Motion::Status::moving;
}

struct MotionPlan {
  Context context;  ///< its point is the destination
  StateId state{};
  std::optional<std::int32_t> force{};  ///< the state's unless set
  Number speed{};                       ///< 0 to go by time
  Ticks duration{};                     ///< with a speed, the longest that it lasts, or 0
  Number gap{};
  Number height{};
  std::uint32_t hooks = 0;
  std::uint8_t marks = 0;  ///< `Motion::dash`, `follows`, `over_walls` and `held_by_buff`
  Where where{};
};
/// When it is accepted, the motion takes the serial after the unit's last.
Verdict start_motion(Sim& sim, Unit unit, const MotionPlan& plan);
void step_motion(Sim& sim, Unit unit);
void hear_motion_entry(Sim& sim, Unit unit, const EntryNotice& notice);
void end_motion(Sim& sim, Unit unit, Reason reason, Ref obstacle = {});
[[nodiscard]] Number lift_by_motion(ConstUnit unit);
/// Ends a lift whose buff has ended or lies dormant.
void end_lift_without_buff(Sim& sim, Unit unit);

}  // namespace riposte::detail
