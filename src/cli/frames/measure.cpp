#include <algorithm>

#include "cli/frames/frames.hpp"
#include "core/geometry.hpp"
#include "riposte/actions.hpp"
#include "riposte/terrain.hpp"
#include "sim/access.hpp"
#include "systems/actions/frames.hpp"

namespace riposte::cli {
namespace {

/// An action that is still going after this is taken never to end.
constexpr std::int32_t longest_action = 4 * detail::most_frames;

class NoWalls final : public Terrain {
 public:
  [[nodiscard]] Vec3 next_waypoint(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 sweep(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number /*radius*/) const override { return point; }
  [[nodiscard]] bool line_of_sight(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
};

/// One playing of an action from tick 0, with the dummy far away until it is brought in.
class ActionTrial {
 public:
  ActionTrial(const Rules& rules, const Opponents& opponents, ActionId action)
      : world_(rules, {.max_units = 16, .max_events = 1024, .terrain = &terrain_}), sim_(detail::Access::sim(world_)) {
    attacker_ = world_.spawn({.type = opponents.unit, .team = 1}).unit;
    dummy_ =
        world_
            .spawn({.type = opponents.dummy, .team = 2, .position = {Number::of(-500'000)}, .facing = Number::of(180)})
            .unit;
    play(attacker_, {action, dummy_});
  }

  /// Fills in the frame counts, and gives the attack boxes of the first active frame.
  std::vector<BoxView> play_without_contact(MeasuredAction& into) {
    std::vector<BoxView> first;
    for (std::int32_t tick = 0; tick < longest_action; ++tick) {
      world_.step();
      const bool free = at_rest(attacker_);
      const std::vector<BoxView> boxes = free && tick > 0 ? std::vector<BoxView>{} : attack_boxes();
      if (!boxes.empty()) {
        if (!into.startup) first = boxes;
        into.startup = into.startup.value_or(tick + 1);
        into.active = tick + 2 - *into.startup;
      }
      if (!free) continue;
      if (tick == 0) break;
      into.total = tick;
      if (into.startup) into.recovery = tick + 1 - *into.startup - *into.active;
      break;
    }
    return first;
  }

  /// Empty unless the boxes meet on that frame, and the hurt box wins exactly when there is a guard.
  std::optional<MeasuredContact> strike(std::int32_t startup, Vec3 spot, const detail::ActionDef* guard) {
    for (std::int32_t tick = 1; tick < startup; ++tick) world_.step();
    const detail::Unit dummy = sim_.write(dummy_);
    if (!dummy) return {};
    dummy->position = spot;
    ++sim_.revision;
    const std::vector<Input> inputs = guard != nullptr ? raise(*guard) : std::vector<Input>{};
    step_unharmed(inputs);
    const auto events = world_.events();
    const auto hit = std::find_if(events.begin(), events.end(), [&](const Event& event) {
      return event.type == EventType::action_hit && event.unit == attacker_ && event.other == dummy_;
    });
    if (hit == events.end() || (guard != nullptr && hit->reason != Reason::blocked)) return {};
    return outcome();
  }

 private:
  void play(UnitId id, const detail::PlayRequest& request) {
    const detail::Unit unit = sim_.write(id);
    if (!unit) return;
    const detail::Acting acting(sim_, unit.id());
    detail::play_action(sim_, unit, request);
  }

  /// Plays a guard from its last guarding frame, which is past any just-block, and gives the keys that keep it up.
  std::vector<Input> raise(const detail::ActionDef& guard) {
    std::int32_t frame = 1;
    for (const detail::HurtBoxDef& box : guard.hurt_boxes) {
      if (box.priority > 0) frame = std::max(frame, box.frames.last);
    }
    play(dummy_, {.action = ActionId::of(guard.ref), .frame = frame});
    const auto& controls = sim_.rules.shared<detail::Controls>();
    std::vector<Input> inputs;
    for (const detail::CommandDef& command : guard.commands) {
      for (const detail::CommandKey key : command.held) {
        const ButtonId button = key == detail::forward_key ? controls.left
                                : key == detail::back_key  ? controls.right
                                                           : ButtonId{key};
        inputs.push_back({InputType::hold, dummy_, button});
      }
      if (!inputs.empty()) break;
    }
    return inputs;
  }

  /// The dummy must outlive whatever it is dealt.
  void step_unharmed(std::span<const Input> inputs = {}) {
    if (const detail::Unit dummy = sim_.write(dummy_); dummy && dummy.able()) {
      for (const AttributeId id : {detail::attributes::max_health, detail::attributes::health})
        dummy.set_value(id, Number::of(1'000'000'000));
    }
    world_.step(inputs);
  }

  MeasuredContact outcome() {
    MeasuredContact contact;
    const bool reacted = !at_rest(dummy_);
    std::int32_t dummy_stop = 0;
    constexpr std::int32_t busy = -1;
    std::int32_t attacker_free = busy;
    std::int32_t dummy_free = busy;
    for (std::int32_t tick = 0; tick < longest_action; ++tick) {
      for (const Event& event : world_.events()) {
        if (event.type == EventType::damaged && event.unit == dummy_) contact.damage += event.amount;
        if (event.type == EventType::hit_stop && event.unit == attacker_ && tick == 0) contact.hit_stop = event.count;
      }
      if (attacker_free == busy && at_rest(attacker_)) attacker_free = tick;
      if (!at_rest(dummy_)) dummy_free = busy;
      if (dummy_free == busy && at_rest(dummy_)) dummy_free = tick;
      if (attacker_free != busy && dummy_free != busy) break;
      if (const detail::ConstUnit dummy = sim_.find(dummy_);
          dummy && dummy_free == busy && sim_.now() < dummy->halted_until)
        ++dummy_stop;
      step_unharmed();
    }
    if (reacted && dummy_free != busy) contact.stun = dummy_free - dummy_stop;
    if (reacted && dummy_free != busy && attacker_free != busy) contact.advantage = dummy_free - attacker_free;
    return contact;
  }

  /// It plays nothing, or something that would go on for ever if it were left alone.
  [[nodiscard]] bool at_rest(UnitId id) const {
    const detail::Unit unit = sim_.write(id);
    const detail::ActionDef* action = unit ? detail::action_of(sim_.rules, unit) : nullptr;
    if (action == nullptr) return true;
    const ActionId own = ActionId::of(action->ref);
    return action->sustained || action->next == own || detail::actor_of(unit.type()).idle == own;
  }

  [[nodiscard]] std::vector<BoxView> attack_boxes() const {
    const std::optional<UnitView> unit = world_.unit(attacker_);
    if (!unit) return {};
    std::vector<BoxView> boxes(boxes_of(*unit, {}));
    boxes_of(*unit, boxes);
    std::erase_if(boxes, [](const BoxView& box) { return box.kind != BoxKind::attack; });
    return boxes;
  }

  NoWalls terrain_;
  World world_;
  detail::Sim& sim_;
  UnitId attacker_;
  UnitId dummy_;
};

/// Where a dummy might be hit: at the tip of each box and in its middle, first on the ground and then at its height.
std::vector<Vec3> spots_in(const std::vector<BoxView>& boxes) {
  std::vector<Vec3> spots;
  for (const bool aloft : {false, true}) {
    for (const BoxView& box : boxes) {
      const Vec3 middle = aloft ? box.centre : detail::flat(box.centre);
      spots.push_back(middle + detail::rotated({box.half_size.x}, box.facing));
      spots.push_back(middle);
    }
  }
  return spots;
}

}  // namespace

MeasuredAction measure_action(const Rules& rules, const Opponents& opponents, ActionId action) {
  MeasuredAction measured;
  measured.action = action;
  const std::vector<Vec3> spots = spots_in(ActionTrial(rules, opponents, action).play_without_contact(measured));
  const auto strike = [&](std::optional<MeasuredContact>& into, const detail::ActionDef* guard) {
    for (const Vec3 spot : spots) {
      if (!into) into = ActionTrial(rules, opponents, action).strike(*measured.startup, spot, guard);
    }
  };
  strike(measured.on_hit, nullptr);
  const detail::RuleSet& set = detail::Access::set(rules);
  for (const ActionId guard : detail::actor_of(set[opponents.dummy]).actions) {
    if (set[guard].shared_name == opponents.guard) strike(measured.on_block, &set[guard]);
  }
  return measured;
}

}  // namespace riposte::cli
