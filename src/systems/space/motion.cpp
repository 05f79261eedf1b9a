#include <cassert>
#include <utility>

#include "sim/effects.hpp"
#include "sim/turning.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/space/shapes.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

constexpr std::int32_t most_motion_steps = never.value - 1;

Owner owner_of_motion(std::uint32_t serial, Ref by, bool dash) {
  return {OwnerKind::motion, static_cast<std::uint8_t>(dash ? 0 : 1), 0, by, serial};
}
Owner owner_of_motion(const Motion& motion) {
  return owner_of_motion(motion.serial, motion.context.by, (motion.marks & Motion::dash) != 0);
}

EventKey key_of_motion(ConstUnit unit, const Motion& motion) {
  return start_key(EventType::motion_started, motion.started_at, unit.id(), motion.context.source, motion.state);
}

/// How far above the ground its arc has it.
Number lift_of(const Motion& motion) {
  if (motion.height.raw == 0 || motion.steps >= motion.total || motion.status != Motion::Status::moving) return {};
  const std::int64_t rising = mul_div(motion.height.raw, std::int64_t{4} * motion.steps, motion.total);
  return Number::from_raw(mul_div(rising, motion.total - motion.steps, motion.total));
}

Vec3 ground_under(ConstUnit unit, const Motion& motion) { return unit->position - Vec3{{}, {}, lift_of(motion)}; }

void run_motion_hook(Sim& sim, Unit unit, const Motion& motion, EffectList MotionHooks::*hook) {
  const auto& table = sim.rules.shared<SpaceNeeds>().motion_hooks;
  if (motion.hooks == 0 || motion.hooks > table.size()) return;
  Call call{motion.context};
  call.context.point = unit->position;
  call.context.marks |= marks::has_point;
  const Because because(sim, key_of_motion(unit, motion));
  run_effects(sim, (*table[motion.hooks - 1]).*hook, call);
}

/// Everything about ending but the stack and the effects.
void close_motion(Sim& sim, Unit unit, Reason reason, Ref obstacle) {
  Motion& motion = *motion_of(unit);
  Vec3 ground = ground_under(unit, motion);
  if ((motion.marks & Motion::over_walls) != 0) ground = BodyTerrain(sim, unit).nearest_walkable(ground);
  if (ground != unit->position) set_position(sim, unit, ground);
  forget_leg(unit);
  sim.emit(
      {.type = EventType::motion_ended,
       .reason = reason,
       .unit = unit.id(),
       .other = motion.context.source,
       .what = motion.state,
       .by = motion.context.by,
       .position = unit->position,
       .obstacle = cause_of_state(sim, unit, obstacle),
       .cause = reason == Reason::finished || reason == Reason::terrain ? key_of_motion(unit, motion) : EventKey{}});
  const std::uint32_t serial = motion.serial;
  motion = {};
  motion.serial = serial;
  motion.status =
      reason == Reason::finished || reason == Reason::terrain ? Motion::Status::finished : Motion::Status::interrupted;
  unit.wake(Stage::orders);
  unit.wake(Stage::transitions);
}

/// It has made its last step, and ends with all that is due in the next tick's Clocks.
void land_motion(const Sim& sim, Unit unit, Motion& motion) {
  motion.status = Motion::Status::landed;
  if (Entry* entry = motion.state ? find_entry(unit, owner_of_motion(motion)) : nullptr) {
    entry->ends_at = sim.now() + one_tick;
    unit.wake(Stage::expire, entry->ends_at);
  }
}

Reason natural_end(const Motion& motion) {
  return (motion.marks & Motion::stopped) != 0 ? Reason::terrain : Reason::finished;
}

/// Where this step would take it, and whether it is the last.
std::pair<Vec3, bool> next_step(const Sim& sim, Motion& motion, Vec3 ground) {
  Number gap{};
  if ((motion.marks & Motion::follows) != 0) {
    const ConstUnit other = sim.seen(motion.context.target);
    if (other && other.able()) motion.context.point = other->position;
    gap = motion.gap;
  }
  Vec3 rest = flat(motion.context.point - ground);
  if (gap.raw > 0) rest = scaled_to(rest, std::max(length(rest) - gap, {}));
  const bool out_of_time = (motion.marks & Motion::timed) != 0 && motion.steps + 1 >= motion.total;
  if (motion.speed.raw <= 0) {
    return {out_of_time ? ground + rest : ground + rest / Number::of(motion.total - motion.steps), out_of_time};
  }
  const std::int32_t rate = sim.rules.tick_rate;
  const Number stride = covered(motion.speed, motion.steps + 1, rate) - covered(motion.speed, motion.steps, rate);
  // Each earlier step may have been rounded by a ten-thousandth, which must not cost a tick.
  if (within(rest, {}, stride + Number::from_raw(motion.steps))) return {ground + rest, true};
  return {ground + scaled_to(rest, stride), out_of_time};
}

Admission contend(const Sim& sim, ConstUnit unit, const MotionPlan& plan, std::int32_t force) {
  const Motion& old = *motion_of(unit);
  if (!unit.able()) return {{Reason::dead}};
  if (old.active() && (old.marks & Motion::suspended) == 0 && old.force > force) {
    return {{Reason::blocked, old.state ? Ref(old.state) : old.context.by, key_of_motion(unit, old), plan.where}};
  }
  return judge_arrival(sim.rules, unit, plan.state,
                       owner_of_motion(old.serial + 1, plan.context.by, (plan.marks & Motion::dash) != 0));
}

}  // namespace

void use_motions(RuleSet& rules) { rules.shared<SpaceNeeds>().motions = true; }

Verdict start_motion(Sim& sim, Unit unit, const MotionPlan& plan) {
  if (motion_of(unit) == nullptr) return {Reason::full};
  Motion& motion = *motion_of(unit);
  if (motion.status == Motion::Status::landed && motion.stepped_at < sim.start()) {
    end_motion(sim, unit, natural_end(motion));
  }
  const std::int32_t force = plan.force.value_or(plan.state ? sim.rules[plan.state].force : 0);
  Event event{.type = EventType::motion_refused,
              .unit = unit.id(),
              .other = plan.context.source,
              .what = plan.state,
              .by = plan.context.by,
              .position = plan.context.point,
              .rule = plan.where};
  const Admission verdict = contend(sim, unit, plan, force);
  if (!verdict.accepted()) {
    event.reason = verdict.reason;
    event.by = verdict.by;
    event.obstacle = verdict.obstacle;
    sim.emit(event);
    return verdict;
  }

  // A motion that replaces another on one tick does not get a second step.
  const Tick stepped_at = motion.active() ? motion.stepped_at : Tick{-1};
  const std::uint32_t serial = motion.serial + 1;
  StackEdit edit(sim, unit);
  const std::optional<Owner> old = motion.active() ? std::optional(owner_of_motion(motion)) : std::nullopt;
  if (old) close_motion(sim, unit, Reason::replaced, {});
  motion = {plan.context,
            clamp_length(plan.speed),
            plan.gap,
            clamp_length(plan.height),
            0,
            1,
            force,
            serial,
            sim.now(),
            stepped_at,
            plan.hooks,
            plan.state,
            Motion::Status::moving,
            plan.marks};
  motion.context.point = clamp_position(plan.context.point);
  std::int64_t total = plan.duration.value;
  if (total > 0 || motion.speed.raw == 0) {
    motion.marks |= Motion::timed;
  } else {
    total = mul_div_ceil((length(flat(motion.context.point - unit->position)) - plan.gap).raw, sim.rules.tick_rate,
                         motion.speed.raw);
  }
  motion.total = static_cast<std::int32_t>(std::clamp<std::int64_t>(total, 1, most_motion_steps));
  const Vec3 way = flat(motion.context.point - unit->position);
  if ((plan.marks & Motion::dash) != 0 && way != Vec3{}) turn_unit(sim, unit, way);

  event.type = EventType::motion_started;
  event.count = motion.total;
  if (unit.type().host_position) {
    // The host carries it out, so all that remains here is to hold the state for as long.
    event.direction = way;
    event.amount = std::exchange(motion.height, {});
    motion.speed = {};
    motion.marks |= Motion::timed;
  }
  const Because because(sim, sim.emit(event));
  if (old) edit.release(*old);
  if (edit.push(plan.state, owner_of_motion(motion), verdict).suspended) motion.marks |= Motion::suspended;
  unit.wake(Stage::move);
  edit.commit();
  // What starts in Act counts from this tick, though the turn to move may have passed.
  if (sim.phase == Phase::act && motion.serial == serial && motion.active()) step_motion(sim, unit);
  return {};
}

Verdict displace(Sim& sim, Unit unit, const Displacement& displacement, const Context& context) {
  MotionPlan plan{.context = context,
                  .state = displacement.state,
                  .duration = displacement.duration,
                  .height = displacement.height};
  plan.context.point = unit->position + displacement.offset;
  return start_motion(sim, unit, plan);
}

void step_motion(Sim& sim, Unit unit) {
  Motion& motion = *motion_of(unit);
  if ((motion.marks & Motion::suspended) != 0) return;
  if (motion.status == Motion::Status::landed && motion.stepped_at < sim.now())
    return end_motion(sim, unit, natural_end(motion));
  unit.wake(Stage::move);
  if (motion.stepped_at == sim.now() || unit->halted_until > sim.now()) return;

  const Vec3 ground = ground_under(unit, motion);
  auto [wanted, last] = next_step(sim, motion, ground);
  if (unit.type().host_position) wanted = ground;
  const bool free = (motion.marks & Motion::over_walls) != 0 || wanted == ground;
  const Vec3 reached = free ? wanted : BodyTerrain(sim, unit).sweep(ground, wanted);
  const bool stopped = flat(reached) != flat(wanted);
  if (stopped) {
    motion.marks = static_cast<std::uint8_t>((motion.marks & ~Motion::follows) | Motion::stopped);
    motion.context.point = reached;
    last = last || (motion.marks & Motion::dash) != 0;
  }
  motion.stepped_at = sim.now();
  motion.steps = std::min(motion.steps + 1, most_motion_steps);
  if (last) land_motion(sim, unit, motion);

  const Motion copy = motion;
  place_unit(sim, unit, reached + Vec3{{}, {}, lift_of(motion)});
  if (stopped) run_motion_hook(sim, unit, copy, &MotionHooks::on_wall);
}

void end_motion(Sim& sim, Unit unit, Reason reason, Ref obstacle) {
  assert(in_motion(unit));
  const Motion ended = *motion_of(unit);
  close_motion(sim, unit, reason, obstacle);
  if (ended.state) release_state(sim, unit, owner_of_motion(ended));
  if (reason == Reason::finished || reason == Reason::terrain)
    run_motion_hook(sim, unit, ended, &MotionHooks::on_arrive);
}

Number lift_by_motion(ConstUnit unit) { return in_motion(unit) ? lift_of(*motion_of(unit)) : Number{}; }

void end_lift_without_buff(Sim& sim, Unit unit) {
  const Motion* motion = motion_of(unit);
  if (motion == nullptr || motion->status != Motion::Status::moving || (motion->marks & Motion::held_by_buff) == 0)
    return;
  const BuffSlot* slot = ConstBuffList(sim.rules, unit).find(motion->context.serial);
  if (slot == nullptr || slot->is(BuffSlot::dormant)) end_motion(sim, unit, Reason::owner_ended);
}

void hear_motion_entry(Sim& sim, Unit unit, const EntryNotice& notice) {
  Motion* motion = motion_of(unit);
  if (motion == nullptr || !motion->active() || notice.owner.instance != motion->serial) return;
  if (notice.change == EntryChange::removed) {
    const bool landed = motion->status == Motion::Status::landed;
    return end_motion(sim, unit, landed ? natural_end(*motion) : notice.reason, notice.by);
  }
  const bool suspended = notice.change == EntryChange::suspended;
  motion->marks = static_cast<std::uint8_t>((motion->marks & ~Motion::suspended) | (suspended ? Motion::suspended : 0));
  unit.wake(Stage::move);
}

}  // namespace riposte::detail
