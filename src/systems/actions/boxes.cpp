#include "systems/actions/boxes.hpp"

#include <algorithm>

#include "core/geometry.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {
namespace {

Vec3 into_pose(const Pose& pose, Vec3 point) {
  return rotated(flat(point - pose.origin), Turn{-pose.turn.sine, pose.turn.cosine});
}

/// Whether one of `a`'s own axes has the two apart.
bool apart_on_axes(const BoxDef& a, const Pose& a_pose, const BoxDef& b, const Pose& b_pose) {
  Vec3 low{Number::max(), Number::max()};
  Vec3 high{Number::min(), Number::min()};
  for (const Vec3 corner : b_pose.corners(b)) {
    const Vec3 point = into_pose(a_pose, b_pose.origin + corner);
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return high.x < a.low.x || low.x > a.high.x || high.y < a.low.y || low.y > a.high.y;
}

}  // namespace

std::array<Vec3, 4> Pose::corners(const BoxDef& box) const {
  return {rotated({box.low.x, box.low.y}, turn), rotated({box.high.x, box.low.y}, turn),
          rotated({box.high.x, box.high.y}, turn), rotated({box.low.x, box.high.y}, turn)};
}

bool boxes_meet(const BoxDef& a, const Pose& a_pose, const BoxDef& b, const Pose& b_pose) {
  const Number rise = b_pose.origin.z - a_pose.origin.z;
  if (b.high.z + rise < a.low.z || b.low.z + rise > a.high.z) return false;
  return !apart_on_axes(a, a_pose, b, b_pose) && !apart_on_axes(b, b_pose, a, a_pose);
}

bool box_meets_body(const BoxDef& box, const Pose& pose, ConstUnit unit) {
  const BodyDef& body = body_of(unit.type());
  const Number feet = unit->position.z - pose.origin.z;
  if (body.height.raw != 0 && (feet + body.height < box.low.z || feet > box.high.z)) return false;
  const Vec3 centre = into_pose(pose, unit->position);
  return within(centre, {std::clamp(centre.x, box.low.x, box.high.x), std::clamp(centre.y, box.low.y, box.high.y)},
                body.radius);
}

Number extent_along(const BoxDef& box, const Pose& pose, Vec3 direction) {
  Number extent = Number::min();
  for (const Vec3 corner : pose.corners(box)) extent = std::max(extent, dot(corner, direction));
  return extent;
}

ShownBoxes<BoxDef> body_boxes_of(const RuleSet& rules, ConstUnit unit) {
  Stance stance = stance_of(rules, unit);
  stance.from = stance.to;
  return {stance, stance.action != nullptr ? &stance.action->body_boxes : nullptr, actor_of(unit.type()).body_boxes};
}

ShownBoxes<HurtBoxDef> hurt_boxes_of(const RuleSet& rules, ConstUnit unit) {
  const Stance stance = stance_of(rules, unit);
  return {stance, stance.action != nullptr ? &stance.action->hurt_boxes : nullptr, actor_of(unit.type()).hurt_boxes};
}

bool invulnerable(const RuleSet& rules, ConstUnit unit) {
  const Stance stance = stance_of(rules, unit);
  for (std::int32_t frame = stance.from; stance.action != nullptr && frame <= stance.to; ++frame) {
    if (stance.action->frame(frame).invulnerable) return true;
  }
  return false;
}

}  // namespace riposte::detail
