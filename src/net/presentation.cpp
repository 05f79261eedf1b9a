#include "net/presentation.hpp"

#include "riposte/actions.hpp"

namespace riposte::detail {
namespace {

Blend blend_between(AnimationPose::Track predicted, AnimationPose::Track corrected) {
  if (predicted.what != corrected.what) return Blend::cross_fade;
  return predicted.since == corrected.since ? Blend::none : Blend::seek;
}

}  // namespace

void ShownEvents::predict(const Event& event) {
  if (open_.size() == most_open || !keys_.insert(event.key.value).second) return;
  open_.push_back(event);
  notices.push_back({Fate::shown, event});
}

void ShownEvents::settle(std::span<const Event> events, Tick end) {
  for (const Event& event : events) {
    if (keys_.erase(event.key.value) == 0) notices.push_back({Fate::shown, event});
    notices.push_back({Fate::confirmed, event});
  }
  std::size_t kept = 0;
  for (const Event& event : open_) {
    if (event.tick >= end) {
      open_[kept++] = event;
    } else if (keys_.erase(event.key.value) != 0) {
      notices.push_back({Fate::retracted, event});
    }
  }
  open_.resize(kept);
}

AnimationPose AnimationPose::of(const UnitView& unit) {
  AnimationPose pose{
      .unit = unit.id(), .state = {unit.current().value, unit.animation().started_at}, .position = unit.position()};
  if (const auto action = current_action(unit)) {
    // Hit stop moves the frame and not the start, so place the action by the frame that it is on.
    pose.action = {action->action.value, Tick{-action->frame}};
  }
  const WeaponView weapon = weapon_in_hand(unit);
  pose.weapon = {std::uint32_t{weapon.weapon.value} << 16 | static_cast<std::uint32_t>(weapon.phase) << 8 |
                     static_cast<std::uint32_t>(weapon.motion),
                 weapon.motion == WeaponMotion::none ? weapon.phase_started_at : weapon.motion_started_at};
  return pose;
}

Correction correction_between(const AnimationPose& predicted, const AnimationPose& corrected) {
  return {corrected.unit, blend_between(predicted.state, corrected.state),
          blend_between(predicted.action, corrected.action), blend_between(predicted.weapon, corrected.weapon),
          corrected.position - predicted.position};
}

}  // namespace riposte::detail
