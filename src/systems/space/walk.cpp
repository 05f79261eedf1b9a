#include "sim/turning.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/space/shapes.hpp"
#include "systems/states/entry.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

/// The most corners that a unit rounds on one tick.
constexpr int most_legs = 8;
/// A walk that stops short of its goal goes this much farther when rounding has left it just out of reach.
constexpr Number last_nudge = Number::from_raw(2);

bool can_walk(ConstUnit unit) { return !unit.bytes<Walk>().empty(); }

StateId walk_state_of(ConstUnit unit, StateId state) { return state ? state : body_of(unit.type()).walk_state; }

void clear_walk(Unit unit, WalkStatus status) {
  walk_of(unit) = {};
  walk_of(unit).status = static_cast<std::uint8_t>(status);
  if (status == WalkStatus::idle) return;
  unit.wake(Stage::orders);
  unit.wake(Stage::transitions);
}

/// One tick of a walk. It moves a copy of the position, and runs no effects.
class Stride {
 public:
  Stride(const Sim& sim, Unit unit)
      : position(unit->position), sim_(sim), unit_(unit), walk_(walk_of(unit)), reach_(walk_.within) {}

  WalkStatus take() {
    if (walk_.followed && !find_followed()) return WalkStatus::lost;
    Number budget = pace_of(sim_, unit_);
    for (int leg = 0; leg < most_legs && !close_enough(); ++leg) {
      if (budget.raw == 0) return WalkStatus::walking;
      if (walk_.leg_length.raw == 0) {
        if (const WalkStatus status = plan_leg(); status != WalkStatus::walking) return status;
      }
      if (!advance(budget)) return WalkStatus::lost;
      if (walk_.leg_length.raw != 0) break;
      // The goal itself may be inside a wall, and then this is as close as it gets.
      if ((walk_.marks & Walk::last_leg) != 0) return WalkStatus::arrived;
    }
    return close_enough() ? WalkStatus::arrived : WalkStatus::walking;
  }

  Vec3 position;
  Number distance{};

 private:
  [[nodiscard]] bool close_enough() const {
    if (reach_.raw == 0) return GroundPoint::of(position) == walk_.goal;
    return within(position, walk_.goal.at_height(position.z), reach_);
  }

  bool find_followed() {
    const ConstUnit other = sim_.seen(walk_.followed);
    if (!other || !other.able() || is_in_fog(sim_, unit_->team, other)) return false;
    reach_ += radius_of(other);
    if (GroundPoint::of(other->position) == walk_.goal) return true;
    walk_.goal = GroundPoint::of(other->position);
    // On the way to a corner, the path is good until the corner.
    if ((walk_.marks & Walk::last_leg) != 0) forget_leg(unit_);
    return true;
  }

  WalkStatus plan_leg() {
    const Terrain& terrain = terrain_of(sim_);
    const Number radius = radius_of(unit_);
    const Vec3 goal = terrain.nearest_walkable(walk_.goal.at_height(position.z), radius);
    if (flat(goal) == flat(position)) return WalkStatus::arrived;
    const Vec3 corner = clamp_position(terrain.next_waypoint(position, goal, radius));
    if (flat(corner) == flat(position)) return WalkStatus::lost;
    walk_.leg_from = GroundPoint::of(position);
    walk_.leg_to = GroundPoint::of(corner);
    walk_.leg_length = length(flat(corner - position));
    walk_.progress = {};
    walk_.marks = flat(corner) == flat(goal) ? Walk::last_leg : 0;
    turn_unit(sim_, unit_, corner - position);
    return WalkStatus::walking;
  }

  /// Spends speed along the leg, and forgets the leg at its end. False when the terrain stopped it.
  bool advance(Number& budget) {
    const std::int32_t rate = sim_.rules.tick_rate;
    const Number whole = timed(sim_, walk_.leg_length);
    const auto point_at = [&](Number progress) { return point_on_leg(walk_, progress, whole).at_height(position.z); };
    const Number before = walk_.progress;
    Number progress = std::min(before + budget, whole);
    if (reach_.raw > 0 && walk_.leg_to == walk_.goal && progress > whole - timed(sim_, reach_)) {
      Number stop = whole - timed(sim_, reach_);
      if (!within(point_at(stop), walk_.goal.at_height(position.z), reach_)) stop += timed(sim_, last_nudge);
      if (stop > before) progress = std::min(progress, stop);
    }
    budget -= progress - before;
    walk_.progress = progress;

    const Vec3 wanted = point_at(progress);
    // The built-in ground is flat and its paths are clear, so only a host has anything to add.
    const Terrain* host = sim_.options.terrain;
    const Vec3 reached = host != nullptr ? host->sweep(position, wanted, radius_of(unit_)) : wanted;
    const bool clear = flat(reached) == flat(wanted);
    const bool stuck = !clear && flat(reached) == flat(position) && before.raw == 0;
    if (moves_are_heard(sim_, unit_)) {
      distance += clear ? covered(progress, 1, rate) - covered(before, 1, rate) : length(flat(reached - position));
    }
    position = reached;
    if (!clear) walk_.marks = 0;
    if (!clear || progress == whole) forget_leg(unit_);
    return !stuck;
  }

  const Sim& sim_;
  Unit unit_;
  Walk& walk_;
  Number reach_;
};

}  // namespace

void forget_leg(Unit unit) {
  if (can_walk(unit)) walk_of(unit).leg_length = {};
}

Verdict check_walk(const Sim& sim, ConstUnit unit, EntryFilter gone) {
  if (!unit.able()) return {Reason::dead};
  if (!can_walk(unit)) return {Reason::not_owned};
  const StateId state = body_of(unit.type()).walk_state;
  if (walk_status(unit) == WalkStatus::walking && walk_of(unit).state == state) return {};
  return judge_arrival(sim.rules, unit, state, walk_owner, gone);
}

Verdict start_walk(Sim& sim, Unit unit, const WalkGoal& goal) {
  if (!unit.able()) return {Reason::dead};
  if (!can_walk(unit)) return {Reason::not_owned};
  Walk& walk = walk_of(unit);
  const StateId state = walk_state_of(unit, goal.state);
  const bool under_way = walk_status(unit) == WalkStatus::walking;
  StackEdit edit(sim, unit);
  if (!under_way || walk.state != state) {
    const Admission admission = edit.push(state, walk_owner);
    if (!admission.accepted()) return admission;
    if (under_way && walk.state) edit.release(walk_owner, walk.state);
    clear_walk(unit, WalkStatus::idle);
    walk.status = static_cast<std::uint8_t>(WalkStatus::walking);
    walk.state = state;
    walk.marks = admission.suspended ? Walk::suspended : 0;
  }
  const GroundPoint point = goal.unit ? walk.goal : GroundPoint::of(clamp_position(goal.point));
  if (walk.followed != goal.unit || walk.goal != point) forget_leg(unit);
  walk.goal = point;
  walk.followed = goal.unit;
  walk.within = clamp_length(goal.within);
  unit.wake(Stage::move);
  edit.commit();
  return {};
}

bool is_walking_to(ConstUnit unit, const WalkGoal& goal) {
  if (walk_status(unit) != WalkStatus::walking) return false;
  const Walk& walk = walk_of(unit);
  return walk.state == walk_state_of(unit, goal.state) && walk.followed == goal.unit && walk.within == goal.within &&
         (goal.unit || walk.goal == GroundPoint::of(goal.point));
}

void end_walk(Sim& sim, Unit unit, WalkStatus status) {
  const StateId state = walk_of(unit).state;
  clear_walk(unit, status);
  if (state) release_state(sim, unit, walk_owner, state);
}

void stop_walk(Sim& sim, Unit unit) {
  if (can_walk(unit)) end_walk(sim, unit, WalkStatus::idle);
  unit.wake(Stage::orders);
}

void step_walk(Sim& sim, Unit unit) {
  Stride stride(sim, unit);
  const WalkStatus status = stride.take();
  if (stride.position != unit->position) set_position(sim, unit, stride.position);
  if (status != WalkStatus::walking) end_walk(sim, unit, status);
  announce_move(sim, unit, stride.distance);
}

void hear_walk_entry(Unit unit, const EntryNotice& notice) {
  if (walk_status(unit) != WalkStatus::walking || notice.state != walk_of(unit).state) return;
  Walk& walk = walk_of(unit);
  // The notice may be about an earlier walk in the same state, so the stack has the last word.
  const Entry* entry = find_entry(unit, walk_owner, walk.state);
  if (entry == nullptr) return clear_walk(unit, WalkStatus::interrupted);
  walk.marks =
      static_cast<std::uint8_t>((walk.marks & ~Walk::suspended) | (entry->suspended != 0 ? Walk::suspended : 0));
  unit.wake(Stage::move);
}

}  // namespace riposte::detail
