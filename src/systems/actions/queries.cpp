#include "riposte/actions.hpp"

#include "core/geometry.hpp"
#include "sim/access.hpp"
#include "systems/actions/boxes.hpp"
#include "systems/actions/frames.hpp"

namespace riposte {

std::optional<ActionView> current_action(const UnitView& unit) {
  const detail::Sim& sim = detail::Access::sim(unit);
  const detail::ConstUnit own = detail::Access::unit(unit);
  const detail::ActionDef* action = detail::action_of(sim.rules, own);
  if (action == nullptr) return {};
  const detail::Playing& playing = *detail::playing_of(own);
  return ActionView{.action = playing.action,
                    .frame = playing.at.frame,
                    .frames = action->length,
                    .animation = sim.rules.name(action->animation),
                    .play_to = action->frame(playing.at.frame).play_to,
                    .started_at = playing.started_at,
                    .target = playing.target,
                    .halted = sim.now() < own->halted_until,
                    .suspended = detail::action_suspended(sim.rules, own)};
}

bool knows_action(const UnitView& unit, ActionId action) {
  const detail::KnownAction* known = detail::known_action(detail::Access::unit(unit), action);
  return known != nullptr && known->known != 0;
}

std::size_t boxes_of(const UnitView& unit, std::span<BoxView> into) {
  const detail::RuleSet& rules = detail::Access::sim(unit).rules;
  const detail::ConstUnit own = detail::Access::unit(unit);
  if (own->alive == 0) return 0;
  std::size_t count = 0;
  const auto add = [&](BoxKind kind, const detail::BoxDef& box, std::int32_t priority) {
    const Vec3 centre = (box.low + box.high) / Number::of(2);
    const Vec3 offset = detail::rotated(detail::flat(centre), own->facing) + Vec3{{}, {}, centre.z};
    if (count < into.size())
      into[count] = {kind, own->position + offset, box.high - centre, own->facing, priority, box.frames.where};
    ++count;
  };
  const detail::Stance stance = detail::stance_of(rules, own);
  if (stance.action != nullptr && !detail::action_suspended(rules, own)) {
    for (const detail::AttackBoxDef& box : stance.action->attack_boxes) {
      if (box.frames.meets(stance.from, stance.to)) add(BoxKind::attack, box, box.priority);
    }
  }
  if (!detail::invulnerable(rules, own)) {
    detail::hurt_boxes_of(rules, own).each([&](const detail::HurtBoxDef& box) {
      add(BoxKind::hurt, box, box.priority);
    });
  }
  detail::body_boxes_of(rules, own).each([&](const detail::BoxDef& box) { add(BoxKind::body, box, 0); });
  return count;
}

}  // namespace riposte
