#include "systems/actions/frames.hpp"

#include <algorithm>

#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/actions/motion.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

constexpr Number one_frame = Number::of(1);

bool still_playing(const Playing& playing, PlayId id) { return playing.action && playing.serial == id; }

Number frames_a_tick(const Sim& sim, ConstUnit unit, const ActionDef& action) {
  Number speed = playing_of(unit)->speed;
  if (speed.raw <= 0) speed = evaluate(sim, action.speed, [&] { return action_call(unit, action); });
  return std::clamp(speed, Number{}, Number::of(top_action_speed));
}

void forget_hits(Unit unit) {
  for (HitRecord& record : unit.part<HitRecord>()) {
    if (!record.target) break;
    record = {};
  }
}

/// Plays the frame that it is at. `from` is the frame before, or 0 when it has come from elsewhere.
void play_frame(Sim& sim, Unit unit, const ActionDef& action, std::int32_t from) {
  Playing& playing = *playing_of(unit);
  const PlayId id = playing.serial;
  const std::int32_t frame = playing.at.frame;
  if (playing.age < never.value) ++playing.age;
  playing.credit -= one_frame;
  if (frame >= action.release) playing.outcome() |= Playing::released;
  if (action.frame(frame).motion != Vec3{}) apply_root_motion(sim, unit, action.frame(frame).motion);
  for (const FramesDef& range : action.ranges) {
    if (!still_playing(playing, id)) return;
    if (range.effects.empty() || !range.range.holds(frame) || (range.range.holds(from) && !range.each)) continue;
    run_effects(sim, range.effects, action_call(unit, action));
  }
}

enum class FrameStep : std::uint8_t { onward, jump, end };

FrameStep next_frame_step(const Playing& playing, const ActionDef& action) {
  if (playing.at.repeat + 1 < playing.repeats(action, playing.at.frame)) return FrameStep::onward;
  if (action.frame(playing.at.frame).next != 0) return FrameStep::jump;
  return playing.at.frame == action.length ? FrameStep::end : FrameStep::onward;
}

/// Plays on in order while there is credit. A jump and the end wait for the next tick, so that the frames of one tick
/// are a run whose boxes and tags can all count.
void spend_frame_credit(Sim& sim, Unit unit, const ActionDef& action, PlayId id) {
  Playing& playing = *playing_of(unit);
  while (still_playing(playing, id) && playing.credit.raw > 0 && !action_suspended(sim.rules, unit)) {
    if (next_frame_step(playing, action) != FrameStep::onward || playing.swept > top_action_speed) break;
    const std::int32_t from = playing.at.frame;
    if (++playing.at.repeat >= playing.repeats(action, from)) playing.at = {from + 1, 0};
    ++playing.swept;
    play_frame(sim, unit, action, from);
  }
  if (still_playing(playing, id)) playing.credit = std::min(playing.credit, Number{});
}

/// Plays a frame that does not follow from the one before, and the rest of the tick's.
void enter_frame(Sim& sim, Unit unit, const ActionDef& action, std::int32_t frame) {
  Playing& playing = *playing_of(unit);
  const PlayId id = playing.serial;
  playing.at = {frame, 0};
  playing.swept = 1;
  play_frame(sim, unit, action, 0);
  spend_frame_credit(sim, unit, action, id);
}

std::int32_t stretch_for(const ActionDef& action, std::int32_t first, Ticks stun) {
  if (action.stretch_frame < first) return 0;
  std::int32_t natural = 0;
  for (std::int32_t frame = first; frame <= action.length; ++frame) natural += action.frame(frame).loop;
  return std::clamp(stun.value - natural, 0, never.value - most_frames);
}

/// Leaves no action, with the stack still to settle.
void close_action(Sim& sim, Unit unit, StackEdit& edit, Reason reason, Ref by) {
  Playing& playing = *playing_of(unit);
  reset_tag_switches(sim.rules, unit, reason == Reason::finished);
  playing.rest = {};
  if (!playing.action) return;
  const bool finished = reason == Reason::finished;
  if (finished) playing.outcome() |= Playing::finished;
  const Because because(sim, sim.emit({.type = EventType::action_ended,
                                       .reason = reason,
                                       .unit = unit.id(),
                                       .what = playing.action,
                                       .by = by,
                                       .count = playing.at.frame,
                                       .obstacle = cause_of_state(sim, unit, by),
                                       .cause = finished ? action_cause(sim, unit) : EventKey{}}));
  edit.release(playing.owner());
  forget_hits(unit);
  Playing idle{};
  idle.serial = playing.serial;
  idle.next_turn = playing.next_turn;
  idle.halted = playing.halted;
  idle.outcomes = playing.outcomes;
  idle.lift = playing.lift;
  playing = idle;
}

}  // namespace

Call action_call(ConstUnit unit, const ActionDef& action) {
  Call call{Context::of(unit, action.ref)};
  const Playing& playing = *playing_of(unit);
  if (playing.action == ActionId::of(action.ref)) {
    if (playing.target) call.context.target = playing.target;
    call.context.level = playing.level;
    call.context.origin = playing.origin;
    call.context.serial = playing.serial;
  }
  return call;
}

EventKey action_cause(const Sim& sim, ConstUnit unit) {
  const Playing& playing = *playing_of(unit);
  if (!sim.log.enabled() || !playing.action) return {};
  return start_key(EventType::action_started, playing.started_at, unit.id(), playing.target, playing.action);
}

bool action_suspended(const RuleSet& rules, ConstUnit unit) {
  const ActionDef* action = action_of(rules, unit);
  if (action == nullptr || !action->state) return false;
  const Entry* entry = find_entry(unit, playing_of(unit)->owner());
  return entry != nullptr && entry->suspended != 0;
}

Verdict check_action(const Sim& sim, ConstUnit unit, ActionId action) {
  if (!sim.rules.holds(action)) return {Reason::unknown_definition};
  if (!unit.able()) return {Reason::dead};
  const Playing& playing = *playing_of(unit);
  const auto own = [&](const Entry& entry) { return entry.owner.same(playing.owner()); };
  return judge_arrival(sim.rules, unit, sim.rules[action].state, {OwnerKind::action, 0, 0, action, playing.serial + 1},
                       own);
}

Played begin_action(Sim& sim, Unit unit, const PlayRequest& request, const Handover& handover) {
  if (const Verdict verdict = check_action(sim, unit, request.action); !verdict.accepted()) {
    sim.emit({.type = EventType::action_refused,
              .reason = verdict.reason,
              .unit = unit.id(),
              .what = request.action,
              .by = verdict.by,
              .rule = verdict.rule,
              .obstacle = verdict.obstacle});
    return {verdict};
  }
  const ActionDef& action = sim.rules[request.action];
  const Nested chain(sim, {Context::of(unit, action.ref)});
  if (!chain) return {{Reason::too_deep}};

  Playing& playing = *playing_of(unit);
  StackEdit edit(sim, unit);
  close_action(sim, unit, edit, handover.reason, action.ref);
  const std::int32_t frame = std::clamp(request.frame, 1, action.length);
  const PlayId id = playing.serial = std::max(playing.serial + 1, 1U);
  playing.outcome() = 0;
  playing.action = request.action;
  playing.level = request.level != 0 ? request.level : unit->level;
  playing.target = request.target;
  playing.origin = request.origin;
  playing.started_at = sim.now();
  playing.first_tick = handover.by_contact ? sim.now() : sim.start();
  playing.at = {frame, 0};
  playing.swept = 1;
  playing.stretch = stretch_for(action, frame, handover.stun);
  playing.unmet = handover.by_contact ? 1 : 0;
  playing.speed = std::max(request.speed, Number{});
  unit.wake(Stage::action);

  const Because because(sim, sim.emit({.type = EventType::action_started,
                                       .unit = unit.id(),
                                       .other = request.target,
                                       .what = request.action,
                                       .count = frame,
                                       .position = unit->position,
                                       .rule = action.where}));
  edit.push(action.state, playing.owner());
  edit.commit();
  if (still_playing(playing, id) && handover.effects != nullptr)
    run_effects(sim, *handover.effects, action_call(unit, action));
  if (still_playing(playing, id) && playing.age == 0 && !action_suspended(sim.rules, unit)) {
    playing.credit = frames_a_tick(sim, unit, action);
    enter_frame(sim, unit, action, frame);
  }
  return {{}, id};
}

Played begin_candidate(Sim& sim, Unit unit, const Candidate& candidate, Handover handover, PlayRequest request) {
  spend_command(unit, candidate.input);
  request.action = ActionId::of(candidate.action->ref);
  request.frame = candidate.frame;
  handover.effects = &candidate.cancel->effects;
  return begin_action(sim, unit, request, handover);
}

void end_action(Sim& sim, Unit unit, Reason reason, ActionId rest, Ref by) {
  StackEdit edit(sim, unit);
  close_action(sim, unit, edit, reason, by);
  playing_of(unit)->rest = rest;
  unit.wake(Stage::action);
  edit.commit();
}

bool advance_action(Sim& sim, Unit unit) {
  Playing& playing = *playing_of(unit);
  const ActionDef& action = sim.rules[playing.action];
  const Number credit = playing.credit + frames_a_tick(sim, unit, action);
  const FrameStep step = next_frame_step(playing, action);
  if (playing.age > 0 && credit.raw > 0 && step == FrameStep::end) return false;

  const Because because(sim, action_cause(sim, unit));
  playing.credit = credit;
  const std::int32_t unmet = playing.unmet != 0 ? playing.swept : 0;
  playing.unmet = 0;
  if (playing.age == 0) {
    enter_frame(sim, unit, action, playing.at.frame);
  } else if (credit.raw <= 0) {
    playing.swept = std::max(unmet, 1);
  } else if (step == FrameStep::jump) {
    enter_frame(sim, unit, action, action.frame(playing.at.frame).next);
  } else {
    playing.swept = std::min(unmet, top_action_speed);
    spend_frame_credit(sim, unit, action, playing.serial);
  }
  return true;
}

void repeat_action(Sim& sim, Unit unit, std::int32_t frame) {
  Playing& playing = *playing_of(unit);
  const ActionDef& action = sim.rules[playing.action];
  const Because because(sim, action_cause(sim, unit));
  forget_hits(unit);
  playing.stretch = 0;
  playing.unmet = 0;
  playing.credit += frames_a_tick(sim, unit, action);
  enter_frame(sim, unit, action, frame);
}

void halt_unit(Sim& sim, Unit unit, Ticks length, Ref by) {
  Playing* playing = playing_of(unit);
  if (playing == nullptr || length.value <= 0) return;
  const Tick from = action_start(sim, unit);
  const Tick until = from + length;
  if (until <= unit->halted_until) return;
  playing->halted.value = (Tick{playing->halted.value} + (until - std::max(from, unit->halted_until))).value;
  unit->halted_until = until;
  sim.emit({.type = EventType::hit_stop, .unit = unit.id(), .what = playing->action, .by = by, .count = length.value});
}

}  // namespace riposte::detail
