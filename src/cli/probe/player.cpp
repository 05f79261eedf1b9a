#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <span>

#include "cli/probe/checks.hpp"
#include "cli/probe/probe.hpp"
#include "cli/shared/narration.hpp"
#include "cli/shared/text.hpp"
#include "riposte/buffs.hpp"
#include "riposte/skills.hpp"
#include "riposte/weapons.hpp"
#include "scenario/inputs.hpp"
#include "sim/access.hpp"
#include "systems/skills/skill.hpp"
#include "systems/weapons/weapon.hpp"

namespace riposte::cli {
namespace {

/// One play in progress. It does what a player would: recasts when it can, and stops attacking after a shot.
class PlayInProgress {
 public:
  PlayInProgress(const Setup& setup, World& world, const PlayPlan& plan)
      : setup_(setup), world_(world), plan_(plan), rate_(world.rules().tick_rate()) {}

  Play run() && {
    give(setup_.preparation);
    while (now() < use_tick) step();
    note_unrelated_buffs();
    PlayChecks checks(setup_, world_, play_, plan_.undisturbed);
    const std::int32_t limit = use_tick + longest_play_seconds * rate_;
    std::vector<Violation> at_end;
    give(setup_.use);
    do {
      const bool recast = setup_.subject.kind == Kind::skill && follow_up_skill();
      if (setup_.subject.kind == Kind::weapon) follow_up_weapon();
      if (plan_.disturbance != nullptr && now() == plan_.at) give(plan_.disturbance->steps);
      if (plan_.disturbance != nullptr && now() == plan_.at + 1) give(plan_.disturbance->next_tick);
      // A channel that goes on until the player ends it is no fault.
      if (now() == limit - rate_ && caster_is_casting()) give_accepted(setup_.stop);
      step();
      observe();
      checks.check_tick(orders_, recast);
      const bool busy = now() < std::max(plan_.least_ticks, use_tick + rate_ + 1) ||
                        (setup_.subject.kind == Kind::weapon && !stopped_);
      if (now() < limit && (busy || anything_pending(world_))) continue;
      at_end = checks.check_end();
      if (at_end.empty()) break;
    } while (now() < limit);
    play_.violations.insert(play_.violations.end(), at_end.begin(), at_end.end());
    play_.ticks = now();
    write_final_state();
    return std::move(play_);
  }

 private:
  static constexpr std::int32_t most_orders = 4;

  [[nodiscard]] std::int32_t now() const { return world_.tick().value; }

  /// Leaves out the orders that would be refused, since such a refusal would say nothing about the subject.
  void give_accepted(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
      if (world_.check(step.input).accepted()) give({&step, 1});
    }
  }

  void give(std::span<const Step> steps) {
    for (const Step& step : steps) {
      play_.steps.emplace_back(now(), &step);
      inputs_.push_back(step.input);
    }
  }

  void step() {
    world_.step(inputs_);
    inputs_.clear();
    if (now() == 1 || !world_.events().empty()) play_.names.observe(world_);
  }

  [[nodiscard]] bool caster_is_casting() const {
    const std::optional<UnitView> caster = world_.unit(setup_.units.caster);
    return caster && skill_of(*caster, SkillId::of(setup_.subject)).running;
  }

  bool follow_up_skill() {
    const bool passive = !detail::Access::set(world_.rules())[SkillId::of(setup_.subject)].castable;
    if (passive && now() == use_tick + rate_) give(setup_.follow_up);
    if (passive || orders_ == most_orders || now() < last_order_ + rate_) return false;
    if (!caster_is_casting() || !world_.check(setup_.follow_up.front().input).accepted()) return false;
    give(setup_.follow_up);
    last_order_ = now();
    ++orders_;
    return true;
  }

  /// Lets go after the first shot or burst, once a charge is full, or when no shot comes. A reload follows a second
  /// later.
  void follow_up_weapon() {
    const detail::WeaponDef& weapon = detail::Access::set(world_.rules())[WeaponId::of(setup_.subject)];
    const std::int32_t patience = weapon.mode == detail::FireMode::charge ? weapon.charge.time.value + 1 : 10 * rate_;
    const auto shots = static_cast<std::int64_t>(weapon.mode == detail::FireMode::burst ? weapon.steps.size() : 1);
    const std::optional<UnitView> caster = world_.unit(setup_.units.caster);
    const bool at_rest = !caster || weapon_in_hand(*caster).motion == WeaponMotion::none;
    if (orders_ == 1 && (play_.shots >= shots || now() >= use_tick + patience)) {
      give_accepted(setup_.follow_up);
      last_order_ = now();
      ++orders_;
    } else if (orders_ == 2 && !stopped_ && at_rest && now() >= last_order_ + rate_) {
      give_accepted(setup_.stop);
      stopped_ = true;
    }
  }

  /// What the units hold before the use, such as regeneration, is no part of the outcome, unless it is the subject's.
  void note_unrelated_buffs() {
    for (const UnitId id : world_.units()) {
      const UnitView unit = *world_.unit(id);
      for (std::size_t i = 0; i < buff_count(unit); ++i) unrelated_.insert(buff_at(unit, i).buff);
    }
    if (const SkillId skill = SkillId::of(setup_.subject))
      unrelated_.erase(detail::Access::set(world_.rules())[skill].passive);
  }

  /// What lands on another unit is held on that tick, and has its whole duration from the next.
  [[nodiscard]] bool counts_from_next_tick(const BuffView& buff) const {
    const std::span<const Event> events = world_.events();
    return buff.ends_at != never && std::any_of(events.begin(), events.end(), [&](const Event& it) {
             return it.key == buff.applied && it.count != 0 && (buff.ends_at - buff.applied_at).value > it.count;
           });
  }

  void observe() {
    const UnitId outsider = setup_.units.outsider;
    for (const Event& event : world_.events()) {
      const bool unrelated = unrelated_.contains(event.what) || unrelated_.contains(event.by);
      if (event.unit != outsider && event.other != outsider && !unrelated) play_.events.push_back(event);
      if (event.type == EventType::buff_refreshed && event.other != outsider)
        taken_over_.emplace(event.unit, event.what);
    }
    for (const UnitId id : world_.units()) {
      const UnitView unit = *world_.unit(id);
      std::vector<BuffId> awake;
      for (std::size_t i = 0, count = id == outsider ? 0 : buff_count(unit); i < count; ++i) {
        const BuffView buff = buff_at(unit, i);
        const bool disturbance = buff.source == outsider && !taken_over_.contains({id, buff.buff});
        if (buff.dormant || disturbance || unrelated_.contains(buff.buff)) continue;
        if (std::count(awake.begin(), awake.end(), buff.buff) != 0) continue;
        awake.push_back(buff.buff);
        play_.awake_ticks[{id, buff.buff}] += counts_from_next_tick(buff) ? 0 : 1;
      }
    }
  }

  void write_final_state() {
    const Rules& rules = world_.rules();
    for (const UnitId id : {setup_.units.caster, setup_.units.dummy}) {
      const std::optional<UnitView> unit = world_.unit(id);
      const std::string state =
          !unit ? R"(that="not exists")"
                : fmt::format(R"(stack="{}" buffs="{}" that="health == {} and mana == {} and x == {} and y == {}")",
                              xml_escaped(stack_words(rules, *unit)), xml_escaped(buff_words(rules, *unit)),
                              to_string(unit->health()), to_string(unit->mana()), to_string(unit->position().x),
                              to_string(unit->position().y));
      play_.final_state += fmt::format("    <Expect tick=\"{}\" unit=\"{}\" {}/>\n", now() - 1, play_.names(id), state);
    }
  }

  const Setup& setup_;
  World& world_;
  const PlayPlan& plan_;
  std::int32_t rate_;
  Play play_;
  std::vector<Input> inputs_;
  std::set<Ref> unrelated_;
  std::set<Holding> taken_over_;  ///< the outsider's buffs that the use has applied again
  std::int32_t orders_ = 1;
  std::int32_t last_order_ = use_tick;
  bool stopped_ = false;
};

}  // namespace

Player::Player(const Setup& setup) : setup_(setup), world_(detail::create_scenario_world(*setup.rules)) {
  world_.save(start_);
}

Play Player::play(const PlayPlan& plan) {
  [[maybe_unused]] const bool restored = world_.restore(start_);
  assert(restored);
  return PlayInProgress(setup_, world_, plan).run();
}

Play Player::play_undisturbed() {
  std::int32_t last = use_tick;
  for (const Event& event : play({.least_ticks = never.value}).events) {
    if (tone_of(world_.rules(), event) != Tone::noise) last = event.tick.value;
  }
  return play({.least_ticks = last + 1});
}

}  // namespace riposte::cli
