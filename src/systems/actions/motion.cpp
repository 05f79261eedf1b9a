#include "systems/actions/motion.hpp"

#include <algorithm>
#include <utility>

#include "core/geometry.hpp"
#include "systems/actions/boxes.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {
namespace {

/// Shortens an offset so that the leading edge of the body boxes stops at the terrain.
Vec3 clear_of_terrain(const Sim& sim, ConstUnit unit, Vec3 offset) {
  const ShownBoxes<BoxDef> boxes = body_boxes_of(sim.rules, unit);
  if (boxes.undescribed() || flat(offset) == Vec3{}) return offset;
  const Pose pose(unit);
  const Vec3 direction = scaled_to(flat(offset), Number::of(1));
  Number lead{};
  boxes.each([&](const BoxDef& box) { lead = std::max(lead, extent_along(box, pose, direction)); });
  const Vec3 goal = pose.origin + flat(offset) + scaled_to(flat(offset), lead);
  const Vec3 end = terrain_of(sim).sweep(pose.origin, goal, {});
  if (flat(end) == flat(goal)) return offset;
  const Number room = std::clamp(length(flat(end - pose.origin)) - lead, Number{}, length(flat(offset)));
  return scaled_to(flat(offset), room) + Vec3{{}, {}, offset.z};
}

/// Two units on one spot each step back; if they also face the same way, nothing tells them apart.
Vec3 direction_away(const Pose& own, const Pose& other) {
  Vec3 away = flat(own.origin - other.origin);
  const Vec3 ahead{Number::of(1)};
  if (away == Vec3{}) away = rotated(ahead, other.turn) - rotated(ahead, own.turn);
  return scaled_to(away, Number::of(1));
}

void sink_unit(Sim& sim, Unit unit, Number most) {
  Number& lift = playing_of(unit)->lift;
  const Number drop = most.raw > 0 ? std::min(most, lift) : lift;
  if (drop.raw <= 0) return;
  lift -= drop;
  place_unit(sim, unit, unit->position - Vec3{{}, {}, drop});
}

}  // namespace

void slide_unit(Sim& sim, Unit unit, Vec3 offset) {
  offset = clear_of_terrain(sim, unit, offset);
  if (offset != Vec3{}) move_by(sim, unit, offset);
}

void apply_root_motion(Sim& sim, Unit unit, Vec3 motion) {
  if (in_motion(unit)) return;
  Number& lift = playing_of(unit)->lift;
  motion.z = std::max(motion.z, -lift);
  lift += motion.z;
  slide_unit(sim, unit, rotated(flat(motion), unit->facing));
  if (motion.z.raw != 0) place_unit(sim, unit, unit->position + Vec3{{}, {}, motion.z});
}

Vec3 way_out_of_bodies(const Sim& sim, ConstUnit unit) {
  const ShownBoxes<BoxDef> boxes = body_boxes_of(sim.rules, unit);
  if (boxes.undescribed()) return {};
  const Pose pose(unit);
  const Number reach = sim.rules.shared<ActionTables>().body_reach;
  Vec3 way;
  for (const Match& match : Found(sim, {Context::of(unit)}, Area::circle(pose.origin, reach + reach), TargetFilter{})) {
    if (match.id == unit.id()) continue;
    const ConstUnit other = sim.seen(match.id);
    const Pose other_pose(other);
    const Vec3 away = direction_away(pose, other_pose);
    const Number gap = length(flat(pose.origin - other_pose.origin));
    Number depth{};
    boxes.each([&](const BoxDef& own) {
      body_boxes_of(sim.rules, other).each([&](const BoxDef& box) {
        if (!boxes_meet(own, pose, box, other_pose)) return;
        depth = std::max(depth, extent_along(own, pose, -away) + extent_along(box, other_pose, away) - gap);
      });
    });
    // Only a unit that plays an action gives way.
    way += away * (playing_of(other)->action ? depth / Number::of(2) : depth);
  }
  return way;
}

bool motion_pending(ConstUnit unit) {
  const std::span<const PendingPush> push = unit.part<PendingPush>();
  return playing_of(unit)->lift.raw > 0 || (!push.empty() && push[0].time.value != 0);
}

void run_pending_motion(Sim& sim, Unit unit) {
  if (!motion_pending(unit)) return;
  const ActionDef* action = action_of(sim.rules, unit);
  if ((action == nullptr || !action->climbs) && !in_motion(unit))
    sink_unit(sim, unit, actor_of(unit.type()).fall_speed);
  for (PendingPush& pending : unit.part<PendingPush>()) {
    if (pending.time.value == 0) continue;
    const PendingPush push = std::exchange(pending, {});
    Context context = Context::of(unit, push.by);
    context.self = context.source = push.source;
    context.team = static_cast<std::int16_t>(push.team);
    displace(sim, unit, {push.state, clear_of_terrain(sim, unit, flat(push.offset)), push.time, push.offset.z},
             context);
  }
}

void drop_pending_motion(Sim& sim, Unit unit) {
  for (PendingPush& pending : unit.part<PendingPush>()) pending = {};
  sink_unit(sim, unit, {});
}

}  // namespace riposte::detail
