#include "systems/weapons/fire.hpp"

#include <algorithm>
#include <utility>

#include "core/geometry.hpp"
#include "sim/evaluate.hpp"
#include "sim/turning.hpp"
#include "systems/actions/play.hpp"
#include "systems/weapons/attack.hpp"
#include "systems/weapons/reload.hpp"
#include "systems/weapons/shot.hpp"

namespace riposte::detail {
namespace {

Number weapon_speed(const Sim& sim, ConstUnit unit, const WeaponDef& weapon) {
  if (!weapon.speed.given) return unit.value(attributes::attack_speed);
  return std::max(evaluate(sim, weapon.speed, {Context::of(unit, weapon.ref)}), Number{});
}

std::int32_t clock_speed(const Sim& sim, ConstUnit unit, const WeaponDef& weapon) {
  Number speed = weapon_speed(sim, unit, weapon);
  if (weapon.computed_rpm.given) speed *= evaluate(sim, weapon.computed_rpm, {Context::of(unit, weapon.ref)});
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(speed.raw, 0, INT32_MAX));
}

/// A charge builds for as long as the button is down, so that counts as wanting to fire.
bool wants_to_fire(ConstArms arms, Tick now) {
  return arms->step != 0 || now < arms->pressed_until || trigger_held(arms) ||
         (arms.def().mode == FireMode::charge && arms.unit.down(buttons::fire));
}

/// Ends an unbroken run of shots. A burst that is cut short still takes its whole cycle.
void break_off(Arms arms) {
  const WeaponDef& weapon = arms.def();
  for (std::size_t step = arms->step; step != 0 && step < weapon.steps.size(); ++step) {
    arms.carried().clock.add_step(weapon, step);
  }
  arms->step = 0;
  arms->streaming = 0;
}

/// What the stack says to a shot. A reload that the shot would cancel is not in its way.
Verdict check_firing_state(const Sim& sim, ConstArms arms) {
  const WeaponDef& weapon = arms.def();
  const Verdict verdict = check_grip(sim, arms, Grip::fire, weapon.state);
  if (verdict.accepted()) return weapon.action ? check_action(sim, arms.unit, weapon.action) : verdict;
  const Entry* reload = find_entry(arms.unit, arms.owner(Grip::motion));
  if (reload == nullptr || reload->suspended != 0 || verdict.reason == Reason::full) return verdict;
  const Admission without = judge_arrival(sim.rules, arms.unit, weapon.state, arms.owner(Grip::fire),
                                          [&](const Entry& entry) { return &entry == reload; });
  return without.accepted() && !without.suspended ? Verdict{} : verdict;
}

/// Whether the attack's target, if there is one, can be shot at now. One that is lost is dropped.
bool target_in_sights(const Sim& sim, Arms arms) {
  if (!arms->target || arms->step != 0) return true;
  const ConstUnit target = sim.seen(arms->target);
  if (can_attack(sim, arms.unit, target)) return in_attack_range(sim, arms.unit, target);
  arms->target = {};
  arms.unit.wake(Stage::orders);
  return false;
}

/// Does all that must come before a shot that is due, and says whether it may start.
bool clear_to_fire(Sim& sim, Arms arms, bool fresh) {
  const WeaponDef& weapon = arms.def();
  if (!wants_to_fire(arms, sim.now()) || !target_in_sights(sim, arms)) return false;
  const bool cancels = arms->phase == WeaponPhase::reloading && may_cancel_reload(arms, weapon.interrupt.by_fire);
  if ((arms->phase != WeaponPhase::ready && !cancels) || clock_speed(sim, arms.unit, weapon) == 0) return false;
  if (const Verdict verdict = check_firing_state(sim, arms); !verdict.accepted()) {
    if (fresh) refuse_button(sim, arms, buttons::fire, verdict);
    return false;
  }
  if (!arms.loaded()) {
    if (!cancels && std::exchange(arms->clicked, std::uint8_t{1}) == 0) sim.emit(arms.event(EventType::dry_fired));
    return false;
  }
  end_reload(sim, arms, Reason::cancelled);
  const auto still_ready = [&] { return &arms.def() == &weapon && arms->phase == WeaponPhase::ready; };
  return still_ready() && take_grip(sim, arms, Grip::fire, weapon.state) && still_ready() && arms.loaded() &&
         arms.unit.able();
}

/// The clock counts from the start of a shot, but is charged only at its release.
void release_shot(Sim& sim, Arms arms, Number charge, Number earliness) {
  const WeaponDef& weapon = arms.def();
  arms.carried().clock.add_step(weapon, arms->step);
  arms->step = static_cast<std::uint8_t>((arms->step + 1U) % weapon.steps.size());
  arms->streaming = arms->step != 0 || trigger_held(arms) ? 1 : 0;
  arms->clicked = 0;
  if (std::exchange(arms->swing, Swing::none) != Swing::none) arms.unit.wake(Stage::orders);
  fire_shot(sim, arms, charge, earliness);
}

void start_shot(Sim& sim, Arms arms) {
  const WeaponDef& weapon = arms.def();
  const Tick now = sim.now();
  AttackClock& clock = arms.carried().clock;
  const bool on_the_beat = arms->streaming != 0 && arms.due() == now;
  clock.retime(weapon, now, clock_speed(sim, arms.unit, weapon));
  if (!on_the_beat) clock.work = 0;
  if (arms->step == 0) arms->pressed_until = {};
  if (const ConstUnit target = sim.seen(arms->target); target && target.id() != arms.unit.id()) {
    const Vec3 line = flat(target->position - arms.unit->position);
    if (line != Vec3{}) turn_unit(sim, arms.unit, line);
  }

  const Number speed = weapon_speed(sim, arms.unit, weapon);
  Ticks windup = evaluate(sim, weapon.windup, arms.call());
  if (windup.value == 0 && !weapon.action && weapon.mode != FireMode::charge) {
    release_shot(sim, arms, Number::of(1), clock.earliness(weapon));
    return;
  }
  // A wind-up longer than the cycle must not pile up shots behind it.
  clock.work = std::max(clock.work, 1 - weapon.denominator * clock.speed);
  arms->swing_start = arms->swing_end = now;
  if (weapon.mode == FireMode::charge) {
    arms->swing = Swing::charge;
    arms->swing_end = now + weapon.charge.time;
    sim.emit(arms.event(EventType::charge_started));
  } else if (weapon.action) {
    arms->swing = Swing::windup;
    arms->play = 0;
    const PlayId play = play_action(sim, arms.unit, {weapon.action, arms->target, speed, 0, 1, {weapon.ref}}).id;
    arms->play = play;
  } else {
    const std::int64_t scaled = mul_div_ceil(windup.value, Number::scale, speed.raw);
    windup.value = static_cast<std::int32_t>(std::min<std::int64_t>(scaled, never.value));
    arms->swing = Swing::windup;
    arms->swing_end = now + windup;
  }
}

void follow_charge(Sim& sim, Arms arms) {
  const ChargeDef& charge = arms.def().charge;
  const Ticks held = std::min(sim.now() - arms->swing_start, charge.time);
  const bool by_itself = charge.fire_when_full || arms->target;
  if ((arms.unit.down(buttons::fire) || arms->target) && !(by_itself && held == charge.time)) {
    if (by_itself) arms.unit.wake(Stage::weapon, arms->swing_end);
  } else if (held < charge.least || !arms.loaded()) {
    cease_fire(sim, arms, Reason::cancelled);
  } else {
    arms.carried().clock = {0, sim.now(), clock_speed(sim, arms.unit, arms.def())};
    release_shot(sim, arms, Number::ratio(held.value, charge.time.value), {});
  }
}

Reason loss_of_target(const Sim& sim, ConstArms arms) {
  const ConstUnit target = sim.seen(arms->target);
  if (!can_attack(sim, arms.unit, target)) return Reason::target_lost;
  const Number range = attack_range(sim, arms.unit);
  const Expr& buffer = arms.def().range_buffer;
  const bool near = (!buffer.given && in_reach(arms.unit->position, target, range)) ||
                    in_reach(arms.unit->position, target, buffered_range(sim, range, buffer, arms.call()));
  return near ? Reason::none : Reason::out_of_range;
}

void follow_windup(Sim& sim, Arms arms) {
  ActionProgress progress{true, sim.now() >= arms->swing_end};
  if (arms.def().action) progress = follow_action(sim, arms.unit, arms->play);
  if (arms->swing != Swing::windup) return;
  const bool watches = arms.def().needs_target && arms->target;
  if (const Reason loss = watches ? loss_of_target(sim, arms) : Reason::none; loss != Reason::none) {
    cease_fire(sim, arms, loss);
  } else if (!progress.released && progress.running) {
    arms.unit.wake(Stage::weapon, watches ? Tick{} : arms->swing_end);
  } else if (!progress.released || !arms.loaded()) {
    cease_fire(sim, arms, Reason::interrupted);
  } else if (arms->target && !can_attack(sim, arms.unit, sim.seen(arms->target))) {
    cease_fire(sim, arms, Reason::target_lost);
  } else {
    release_shot(sim, arms, Number::of(1), {});
  }
}

void follow_swing(Sim& sim, Arms arms) {
  if (arms->swing == Swing::charge) {
    follow_charge(sim, arms);
  } else if (arms->swing == Swing::windup) {
    follow_windup(sim, arms);
  }
}

}  // namespace

bool trigger_held(ConstArms arms) {
  return arms->target || (arms.def().mode == FireMode::automatic && arms.unit.down(buttons::fire));
}

void pull_trigger(Sim& sim, Arms arms) {
  arms->pressed_until = sim.start() + arms.def(arms->wanted).fire_buffer + one_tick;
  arms->clicked = 0;
  arms->fresh = 1;
  stop_after_shell(arms, arms.def().interrupt.by_fire, Handling::for_fire);
}

void run_trigger(Sim& sim, Arms arms) {
  const Tick now = sim.now();
  const bool fresh = std::exchange(arms->fresh, std::uint8_t{0}) != 0;
  if (arms->step == 0 && !trigger_held(arms)) arms->streaming = 0;
  follow_swing(sim, arms);
  for (std::int32_t shots = 0; arms->swing == Swing::none && arms.due() <= now && arms.unit.able(); ++shots) {
    if (shots == WeaponDef::most_shots_a_tick) {
      arms.carried().clock.work = 1;
    } else if (clear_to_fire(sim, arms, fresh && shots == 0)) {
      start_shot(sim, arms);
      if (arms->swing == Swing::none) continue;
      follow_swing(sim, arms);
    } else {
      break_off(arms);
      release_grip(sim, arms, Grip::fire);
    }
    break;
  }
  if (arms->swing != Swing::none) return;
  const Tick due = arms.due();
  if (due == never) {
    // A stopped clock has no deadline, and its speed may depend on more than attributes.
    release_grip(sim, arms, Grip::fire);
    retime_weapons(sim, arms.unit);
    arms.unit.wake(Stage::weapon);
  } else if (due > now || wants_to_fire(arms, now)) {
    arms.unit.wake(Stage::weapon, due);
  }
}

void cease_fire(Sim& sim, Arms arms, Reason reason, Ref by, UnitId target) {
  break_off(arms);
  arms.unit.wake(Stage::weapon);
  if (std::exchange(arms->swing, Swing::none) != Swing::none) {
    Event event = arms.event(EventType::shot_cancelled, arms.carried().shots, reason);
    event.other = target ? target : arms->target;
    event.by = by;
    event.obstacle = cause_of_state(sim, arms.unit, by);
    if (reason == Reason::target_lost) event.cause = cause_of_loss(sim, event.other);
    // An order to attack takes effect in Act, after the event that announced it.
    if (reason == Reason::replaced && !sim.cause) {
      const std::span<const Event> events = sim.log.events();
      const auto order = std::find_if(events.rbegin(), events.rend(), [&](const Event& each) {
        return each.type == EventType::order_started && each.unit == event.unit;
      });
      if (order != events.rend()) event.cause = order->key;
    }
    sim.emit(event);
    arms.unit.wake(Stage::orders);
  }
  if (const PlayId play = std::exchange(arms->play, PlayId{0}); play != 0) stop_action(sim, arms.unit, play, reason);
}

void retime_weapons(Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  if (!arms) return;
  for (std::size_t i = 0; i < arms.count(); ++i) {
    AttackClock& clock = arms.carried(i).clock;
    const bool swinging = i == arms->held && arms->swing != Swing::none;
    // An idle clock takes its speed when it next starts. One that has never run is idle on the first tick too.
    const bool idle = clock.due(arms.def(i)) < sim.start() || (clock.speed == 0 && clock.work == 0);
    if (!swinging && idle) continue;
    const std::int32_t speed = clock_speed(sim, unit, arms.def(i));
    if (speed == clock.speed) continue;
    clock.retime(arms.def(i), sim.start(), speed);
    unit.wake(Stage::weapon);
  }
  if (arms->play != 0) set_action_speed(unit, arms->play, weapon_speed(sim, unit, arms.def()));
}

void reset_attack(Sim& sim, Arms arms) {
  if (arms->swing != Swing::none) return;
  Carried& carried = arms.carried();
  // A shot that resets its own clock would otherwise fire again and again on one tick.
  const Tick from = carried.shots == 0 ? sim.start() : std::max(sim.start(), carried.fired_at + one_tick);
  carried.clock = {0, from, clock_speed(sim, arms.unit, arms.def())};
  arms->step = 0;
  cease_fire(sim, arms, Reason::replaced);
}

}  // namespace riposte::detail
