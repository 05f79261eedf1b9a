#pragma once

#include <array>
#include <span>

#include "core/number.hpp"
#include "systems/actions/cancel.hpp"

namespace riposte::detail {

/// Where a unit stands and how it is turned, which places its boxes in the world.
struct Pose {
  explicit Pose(ConstUnit unit) : origin(unit->position), turn(turn_of(unit->facing)) {}
  Vec3 origin;
  Turn turn;

  /// On the ground, from the origin, along the world's axes.
  [[nodiscard]] std::array<Vec3, 4> corners(const BoxDef& box) const;
};

/// Boxes that only touch count as meeting.
[[nodiscard]] bool boxes_meet(const BoxDef& a, const Pose& a_pose, const BoxDef& b, const Pose& b_pose);
[[nodiscard]] bool box_meets_body(const BoxDef& box, const Pose& pose, ConstUnit unit);
/// How far the box reaches from its unit along a direction of length 1.
[[nodiscard]] Number extent_along(const BoxDef& box, const Pose& pose, Vec3 direction);

/// The boxes of one kind that a unit has now. An action with none of that kind on any frame leaves the unit its type's.
template <class Box>
class ShownBoxes {
 public:
  ShownBoxes(const Stance& stance, const std::vector<Box>* of_action, const std::vector<Box>& of_type)
      : stance_(stance), boxes_(of_action != nullptr && !of_action->empty() ? *of_action : of_type) {}

  /// Whether neither the action nor the type describes any.
  [[nodiscard]] bool undescribed() const { return boxes_.empty(); }
  template <class Visit>
  void each(const Visit& visit) const {
    for (const Box& box : boxes_) {
      if (box.frames.meets(stance_.from, stance_.to)) visit(box);
    }
  }

 private:
  Stance stance_;
  const std::vector<Box>& boxes_;
};

[[nodiscard]] ShownBoxes<BoxDef> body_boxes_of(const RuleSet& rules, ConstUnit unit);
/// They count only when it is not `invulnerable`.
[[nodiscard]] ShownBoxes<HurtBoxDef> hurt_boxes_of(const RuleSet& rules, ConstUnit unit);
[[nodiscard]] bool invulnerable(const RuleSet& rules, ConstUnit unit);

}  // namespace riposte::detail
