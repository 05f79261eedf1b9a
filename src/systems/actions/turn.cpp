#include "systems/actions/install.hpp"

#include <algorithm>

#include "schema/registry.hpp"
#include "systems/actions/contact.hpp"
#include "systems/actions/frames.hpp"
#include "systems/actions/motion.hpp"

namespace riposte::detail {
namespace {

ActionId resting_action(ConstUnit unit) {
  const ActionId rest = playing_of(unit)->rest;
  return rest ? rest : actor_of(unit.type()).idle;
}

bool has_action_turn(const Sim& sim, ConstUnit unit) {
  const Playing* playing = playing_of(unit);
  if (playing == nullptr || unit->alive == 0) return false;
  return playing->action || resting_action(unit) || motion_pending(unit) || input_pending(sim, unit);
}

/// Waits in silence while the stack refuses it.
void take_up_rest(Sim& sim, Unit unit) {
  const ActionId rest = resting_action(unit);
  if (rest && check_action(sim, unit, rest).accepted()) begin_action(sim, unit, {rest}, {Reason::finished});
}

/// What follows an action that is over. A sustained action whose keys are up is passed by.
Stance natural_next(const RuleSet& rules, ConstUnit unit, const ActionDef& action) {
  if (is_sustained(rules, unit, action)) return {&action, 1, 1};
  const auto after = [&](const ActionDef& def) -> Stance {
    if (def.next) return {&rules[def.next], def.next_frame, def.next_frame};
    const ActionId idle = actor_of(unit.type()).idle;
    return {idle ? &rules[idle] : nullptr, 1, 1};
  };
  const Stance next = after(action);
  const bool let_go = next.action != nullptr && next.action->sustained && !is_sustained(rules, unit, *next.action);
  return let_go ? after(*next.action) : next;
}

/// The frame that would come next can be cancelled at once, so that no tick is lost between two actions.
void finish_action(Sim& sim, Unit unit, const ActionDef& action) {
  reset_tag_switches(sim.rules, unit, true);
  const Stance next = natural_next(sim.rules, unit, action);
  const ActionId id = next.action != nullptr ? ActionId::of(next.action->ref) : ActionId{};
  const Playing& playing = *playing_of(unit);
  if (const Candidate candidate = choose_by_command(sim, unit, next)) {
    reset_tag_switches(sim.rules, unit, false);
    begin_candidate(sim, unit, candidate, {Reason::finished});
  } else if (next.action == &action) {
    repeat_action(sim, unit, next.from);
  } else if (id && check_action(sim, unit, id).accepted()) {
    // What the action names carries on its work; the idle action has no target.
    const PlayRequest onward{id, playing.target, {}, playing.level, next.from, playing.origin};
    begin_action(
        sim, unit,
        action.next && id != actor_of(unit.type()).idle ? onward : PlayRequest{.action = id, .frame = next.from},
        {Reason::finished});
  } else {
    end_action(sim, unit, Reason::finished, next.action != nullptr ? next.action->fallback : ActionId{});
  }
}

void pick_next_frame(Sim& sim, Unit unit) {
  const Stance stance = stance_of(sim.rules, unit);
  if (const Candidate candidate = choose_by_command(sim, unit, stance)) {
    begin_candidate(sim, unit, candidate, {});
    return;
  }
  const Playing& playing = *playing_of(unit);
  if (stance.action == nullptr || (playing.first_tick >= sim.now() && playing.age > 0)) return;
  const bool let_go = stance.action->sustained && !is_sustained(sim.rules, unit, *stance.action);
  if (let_go || !advance_action(sim, unit)) finish_action(sim, unit, *stance.action);
}

/// Once a tick, however often it is called.
void take_action_turn(Sim& sim, Unit unit) {
  if (!has_action_turn(sim, unit) || !unit.able()) return;
  Playing& playing = *playing_of(unit);
  if (playing.next_turn > sim.now()) return;
  playing.next_turn = sim.now() + one_tick;
  if (!playing.action) take_up_rest(sim, unit);
  if (sim.now() < unit->halted_until) {
    playing.unmet = 0;
    return;
  }
  if (!action_suspended(sim.rules, unit)) pick_next_frame(sim, unit);
  run_pending_motion(sim, unit);
}

void run_action_stage(Sim& sim, Unit unit) {
  take_action_turn(sim, unit);
  if (!has_action_turn(sim, unit)) return;
  if (unit.able()) offer_boxes(sim, unit);
  unit.wake(Stage::action);
}

void hear_action_entry(Sim& sim, Unit unit, const EntryNotice& notice) {
  const ActionDef* action = action_of(sim.rules, unit);
  if (action == nullptr || notice.change != EntryChange::removed || !(notice.owner == playing_of(unit)->owner()))
    return;
  end_action(sim, unit, Reason::interrupted, action->fallback, notice.by);
}

void drop_all_action(Sim& sim, Unit unit, Reason reason) {
  if (playing_of(unit) == nullptr) return;
  end_action(sim, unit, reason, {});
  drop_pending_motion(sim, unit);
  for (CommandBuffer& buffer : unit.part<CommandBuffer>()) buffer = {};
}

void learn_first_actions(Sim& /*sim*/, Unit unit) {
  for (const ActionId action : actor_of(unit.type()).actions) unit.writable(known_action(unit, action))->known = 1;
}

void rest_on_arrival(Sim& sim, Unit unit) {
  if (playing_of(unit) == nullptr || !resting_action(unit)) return;
  if (!playing_of(unit)->action) take_up_rest(sim, unit);
  unit.wake(Stage::action);
}

}  // namespace

Played play_action(Sim& sim, Unit unit, const PlayRequest& request) {
  return begin_action(sim, unit, request, {Reason::replaced});
}

ActionProgress follow_action(Sim& sim, Unit unit, PlayId id) {
  const Playing* playing = playing_of(unit);
  if (playing == nullptr || id == 0) return {};
  if (sim.phase == Phase::act && playing->action && playing->serial == id) take_action_turn(sim, unit);
  if (playing->serial - id >= playing->outcomes.size()) return {};
  const std::uint8_t outcome = playing->outcomes[id % playing->outcomes.size()];
  return {playing->action && playing->serial == id, (outcome & Playing::released) != 0,
          (outcome & Playing::finished) != 0};
}

void stop_action(Sim& sim, Unit unit, PlayId id, Reason reason) {
  const ActionDef* action = action_of(sim.rules, unit);
  if (action != nullptr && playing_of(unit)->serial == id) end_action(sim, unit, reason, action->fallback);
}

void set_action_speed(Unit unit, PlayId id, Number speed) {
  Playing* playing = playing_of(unit);
  if (playing != nullptr && playing->action && playing->serial == id) playing->speed = std::max(speed, Number{});
}

std::int32_t action_length(const RuleSet& rules, ActionId action) { return rules[action].length; }
std::int32_t action_release(const RuleSet& rules, ActionId action) { return rules[action].release; }

void install_action_turns(Registry& registry) {
  registry.on(Stage::action, run_action_stage);
  registry.on(OwnerKind::action, hear_action_entry);
  registry.on(Moment::create, learn_first_actions);
  registry.on(Moment::spawn, rest_on_arrival);
  registry.on(Moment::placing, [](Sim& sim, Unit unit) {
    if (playing_of(unit) != nullptr) drop_pending_motion(sim, unit);
  });
  registry.lifts.push_back(
      [](ConstUnit unit) { return playing_of(unit) != nullptr ? playing_of(unit)->lift : Number{}; });
  registry.on(Moment::revive, rest_on_arrival);
  registry.on(Moment::death, [](Sim& sim, Unit unit) { drop_all_action(sim, unit, Reason::dead); });
  registry.on(Moment::despawn, [](Sim& sim, Unit unit) { drop_all_action(sim, unit, Reason::despawned); });
  registry.on(Moment::loaded, [](Sim&, Unit unit) {
    if (playing_of(unit) != nullptr) unit.wake(Stage::action);
  });
  registry.button_listeners.push_back(record_button);
}

}  // namespace riposte::detail
