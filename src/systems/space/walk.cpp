#include <algorithm>
#include <optional>

#include "sim/turning.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/space/plain_step.hpp"
#include "systems/space/shapes.hpp"
#include "systems/space/steering.hpp"
#include "systems/states/entry.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

/// The most corners that a unit rounds on one tick.
constexpr int most_legs = 8;
/// A walk that stops short of its goal goes this much farther when rounding has left it just out of reach.
constexpr Number last_nudge = Number::from_raw(2);
/// A walk that bodies have turned off its leg asks for a new path after this many steps.
constexpr std::uint16_t most_strayed_steps = 8;

bool can_walk(ConstUnit unit) { return !unit.bytes<Walk>().empty(); }

StateId walk_state_of(ConstUnit unit, StateId state) { return state ? state : body_of(unit.type()).walk_state; }

void end_detour(Unit unit) {
  if (Footing* footing = footing_of(unit)) footing->detour = {};
}

/// A length in the units of `Walk::progress`, as ten-thousandths.
std::int64_t untimed(const Sim& sim, Number length) { return length.raw / sim.rules.tick_rate; }

void clear_walk(Unit unit, WalkStatus status) {
  end_detour(unit);
  walk_of(unit) = {};
  walk_of(unit).status = static_cast<std::uint8_t>(status);
  if (status == WalkStatus::idle) return;
  unit.wake(Stage::orders);
  unit.wake(Stage::transitions);
}

/// One tick of a walk. It moves a copy of the position, and runs no effects.
class Stride {
 public:
  Stride(Sim& sim, Unit unit)
      : position(unit->position),
        sim_(sim),
        unit_(unit),
        walk_(walk_of(unit)),
        reach_(walk_.within),
        solid_(is_solid_now(unit)) {}

  WalkStatus take() {
    if (walk_.followed && !find_followed()) return WalkStatus::lost;
    return solid_ ? walk_among_bodies() : walk_on(pace_of(sim_, unit_));
  }

  Vec3 position;
  Number distance{};
  std::optional<Offset> wish;  ///< the step that it wanted, if bodies kept it from that

 private:
  WalkStatus walk_on(Number budget) {
    for (int leg = 0; leg < most_legs && !close_enough(); ++leg) {
      if (budget.raw == 0) return WalkStatus::walking;
      if (walk_.leg_length.raw == 0) {
        if (const WalkStatus status = plan_leg(); status != WalkStatus::walking || waits_) return status;
      }
      if (!advance(budget)) return WalkStatus::lost;
      if (walk_.leg_length.raw != 0) break;
      // The goal itself may be inside a wall, and then this is as close as it gets.
      if ((walk_.marks & Walk::last_leg) != 0) return WalkStatus::arrived;
    }
    return close_enough() ? WalkStatus::arrived : WalkStatus::walking;
  }

  WalkStatus walk_among_bodies() {
    const Number pace = std::min(pace_of(sim_, unit_), timed(sim_, most_body_size));
    const std::int64_t stride = untimed(sim_, pace);
    if (close_enough()) return WalkStatus::arrived;
    if (stride == 0) return WalkStatus::walking;
    if (walk_.leg_length.raw == 0) {
      if (const WalkStatus status = plan_leg(); status != WalkStatus::walking || waits_) return status;
    }
    if (footing_of(unit_)->detour.under_way()) return steer(stride);
    const Walk planned = walk_;
    const Number facing = unit_->facing;
    for (const bool halved : {false, true}) {
      const WalkStatus status = walk_on(halved ? pace / Number::of(2) : pace);
      const bool on_leg = status == WalkStatus::walking && walk_.leg_length.raw != 0 && walk_.leg_to == planned.leg_to;
      const std::int64_t left =
          on_leg && !halved ? untimed(sim_, timed(sim_, walk_.leg_length - short_by()) - walk_.progress) : 0;
      const WayAhead way =
          look_ahead(sim_, unit_, Offset::of(position - unit_->position), stride, left, walk_.followed);
      if (way == WayAhead::clear) return status;
      if (!halved) wish = Offset::of(position - unit_->position);
      walk_ = planned;
      unit_->facing = facing;
      position = unit_->position;
      distance = {};
      if (way == WayAhead::blocked) break;
    }
    return steer(stride);
  }

  /// A step that bodies may turn aside. The leg's end stays its aim until the walk asks for a new path.
  WalkStatus steer(std::int64_t stride) {
    const Vec3 corner = walk_.leg_to.at_height(position.z);
    const Vec3 way = flat(corner - position);
    const Number radius = radius_of(unit_);
    const bool last = (walk_.marks & Walk::last_leg) != 0;
    if (way == Vec3{}) {
      forget_path(unit_);
      return WalkStatus::walking;
    }
    const Course course{Offset::of(scaled_to(way, Number::from_raw(Offset::one))), stride,
                        std::max(length(way) - short_by() + last_nudge, last_nudge).raw, radius.raw, walk_.followed};
    const BodyTerrain ground(sim_, unit_);
    Steering steering(sim_, unit_, ground, course, corner);
    const bool to_place = last && !walk_.followed;
    const Steering::Step step = steering.take();
    // It stops only where it gets no nearer, so a crowd fills its hollows.
    if (to_place && !step.gets_nearer && steering.has_joined_crowd()) return WalkStatus::arrived;
    if (step.stalls && to_place && steering.is_near_enough()) return WalkStatus::arrived;

    Detour& detour = footing_of(unit_)->detour;
    if (step.stalls && detour.stalls == 1) report_blocked(steering.nearest(), {});
    if (step.direction != Offset{}) turn_unit(sim_, unit_, step.direction.vector());
    if (moves_are_heard(sim_, unit_)) distance = length(flat(step.to - position));
    position = step.to;
    wish = footing_of(unit_)->gait.wish.offset();
    const bool at_corner = flat(position) == flat(corner);
    if ((at_corner && last) || close_enough()) return WalkStatus::arrived;
    const bool on_course = step.direction == course.aim && detour.wandered == 0 && detour.side == 0 &&
                           course.left > 3 * radius.raw + stride;
    if (on_course && flat(ground.sweep(position, corner)) == flat(corner)) {
      begin_leg(corner);
      return WalkStatus::walking;
    }
    // Bodies may cover a corner, so near one it asks more often whether the next is in sight.
    const bool near_corner = !last && course.left < 3 * radius.raw + stride;
    detour.strayed = static_cast<std::uint16_t>(std::min(detour.strayed + (near_corner ? 4 : 1), +most_strayed_steps));
    if (at_corner || step.meets_terrain || detour.strayed == most_strayed_steps) forget_leg(unit_);
    return WalkStatus::walking;
  }

  void report_blocked(UnitId body, ZoneId wall) const {
    sim_.emit({.type = EventType::walk_blocked,
               .reason = wall ? Reason::terrain : Reason::blocked,
               .unit = unit_.id(),
               .other = body,
               .what = wall ? Ref(wall) : Ref{},
               .position = position});
  }

  /// How far before the end of this leg it has arrived.
  [[nodiscard]] Number short_by() const { return walk_.leg_to == walk_.goal ? reach_ : Number{}; }

  [[nodiscard]] bool close_enough() const {
    if (reach_.raw == 0) return GroundPoint::of(position) == walk_.goal;
    return within(position, walk_.goal.at_height(position.z), reach_);
  }

  bool find_followed() {
    const ConstUnit other = sim_.seen(walk_.followed);
    if (!other || !other.able() || is_in_fog(sim_, unit_->team, other)) return false;
    // Two bodies close their gap by halves, so they never quite touch.
    if (solid_ && is_solid_now(other)) reach_ = std::max(reach_, radius_of(unit_) * Number::ratio(17, 16) + last_nudge);
    reach_ += radius_of(other);
    if (GroundPoint::of(other->position) == walk_.goal) return true;
    walk_.goal = GroundPoint::of(other->position);
    // On the way to a corner, the path is good until the corner.
    if ((walk_.marks & Walk::last_leg) != 0) forget_leg(unit_);
    return true;
  }

  WalkStatus plan_leg() {
    const BodyTerrain ground(sim_, unit_);
    const Vec3 goal = ground.nearest_walkable(walk_.goal.at_height(position.z));
    if (flat(goal) == flat(position)) return WalkStatus::arrived;
    const BodyTerrain::Way way = ground.way(position, goal);
    const Vec3 corner = clamp_position(way.corner);
    if (flat(corner) == flat(position)) return way.wall != nullptr ? wait_at(*way.wall) : WalkStatus::lost;
    begin_leg(corner);
    walk_.marks = flat(corner) == flat(goal) ? Walk::last_leg : 0;
    if (way.wall != nullptr) walk_.marks |= Walk::past_raised_wall;
    turn_unit(sim_, unit_, corner - position);
    return WalkStatus::walking;
  }

  void begin_leg(Vec3 corner) {
    if (Footing* footing = footing_of(unit_)) footing->detour.strayed = 0;
    walk_.leg_from = GroundPoint::of(position);
    walk_.leg_to = GroundPoint::of(corner);
    walk_.leg_length = length(flat(corner - position));
    walk_.progress = {};
  }

  /// It looks again when a raised wall ends, and twice a second.
  WalkStatus wait_at(const Zone& wall) {
    Detour& detour = footing_of(unit_)->detour;
    if (detour.next_try != sim_.now() || sim_.now() == Tick{}) report_blocked({}, wall.def);
    detour = {};
    detour.next_try = sim_.now() + Ticks{sim_.rules.tick_rate / 2 + 1};
    walk_.marks = Walk::past_raised_wall;
    waits_ = true;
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
    const Vec3 reached =
        sim_.options.terrain != nullptr ? BodyTerrain(sim_, unit_).sweep_terrain(position, wanted) : wanted;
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

  Sim& sim_;
  Unit unit_;
  Walk& walk_;
  Number reach_;
  bool solid_;
  bool waits_ = false;
};

}  // namespace

void forget_leg(Unit unit) {
  if (can_walk(unit)) walk_of(unit).leg_length = {};
}

void forget_path(Unit unit) {
  forget_leg(unit);
  end_detour(unit);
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
  if (walk.followed != goal.unit || walk.goal != point) {
    // A goal that has only shifted, as when a player holds the button down, is no reason to go round by the other side.
    const bool shifted = walk.followed == goal.unit && (walk.marks & Walk::past_raised_wall) == 0 &&
                         within(point.at_height({}), walk.goal.at_height({}), radius_of(unit) + radius_of(unit));
    shifted ? forget_leg(unit) : forget_path(unit);
  }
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
  Footing* const footing = footing_of(unit);
  if (footing != nullptr && sim.now() < footing->detour.next_try) return;
  Stride stride(sim, unit);
  const WalkStatus status = stride.take();
  if (stride.position != unit->position) {
    const Offset step = Offset::of(stride.position - unit->position);
    if (is_solid_now(unit)) note_step(sim, unit, *footing, step, stride.wish.value_or(step));
    write_position(sim, unit, stride.position);
  }
  if (status != WalkStatus::walking) end_walk(sim, unit, status);
  announce_move(sim, unit, stride.distance);
}

bool sweep_plain_step(const Sim& sim, ConstUnit unit, Vec3& to) {
  const Vec3 reached = BodyTerrain(sim, unit).sweep_terrain(unit->position, to);
  to.z = clamp_position(reached).z;
  return flat(reached) == flat(to);
}

bool take_plain_step_among_bodies(Sim& sim, Unit unit, GroundPoint to, Number pace, Number left) {
  Footing& footing = *footing_of(unit);
  if (footing.detour.under_way() || sim.now() < footing.detour.next_try) return false;
  if (!is_solid_now(unit)) return true;
  const std::int64_t stride = untimed(sim, pace);
  const Offset step{to.x.raw - unit->position.x.raw, to.y.raw - unit->position.y.raw};
  if (stride == 0 || stride >= most_body_size.raw || step == Offset{} ||
      look_ahead(sim, unit, step, stride, untimed(sim, left), {}) != WayAhead::clear)
    return false;
  note_step(sim, unit, footing, step, step);
  return true;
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
