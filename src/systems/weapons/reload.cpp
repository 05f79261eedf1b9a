#include "systems/weapons/reload.hpp"

#include <algorithm>

#include "sim/evaluate.hpp"
#include "systems/weapons/fire.hpp"

namespace riposte::detail {
namespace {

const ReloadDef& reload_under_way(ConstArms arms) { return *arms.def().reload_for(arms.handling()->began_loaded == 0); }

/// How many rounds could go in. Only a weapon that was not empty has one in its chamber.
std::int32_t rounds_to_load(ConstArms arms, bool chambered) {
  const WeaponDef& weapon = arms.def();
  const std::int32_t room = std::max(weapon.mag_size + (weapon.chamber && chambered ? 1 : 0) - arms.carried().ammo, 0);
  return weapon.endless_reserve ? room : std::min(room, arms.carried().reserve);
}

/// Starts a magazine or a shell.
void start_loading(const Sim& sim, Arms arms, WeaponMotion motion, Tick start) {
  const ReloadDef& reload = reload_under_way(arms);
  const Ticks total = evaluate(sim, reload.total, arms.call());
  start_weapon_motion(arms, motion, start, total);
  arms.handling()->commit_at = start + std::min(evaluate(sim, reload.commit, arms.call()), total);
  arms.handling()->committed = 0;
}

Event reload_event(ConstArms arms, EventType type, std::int32_t count = 0, Reason reason = Reason::none) {
  Event event = arms.event(type, count, reason);
  event.rule = reload_under_way(arms).where;
  return event;
}

EventKey reload_key(ConstArms arms) {
  return start_key(EventType::reload_started, arms->phase_start, arms.unit.id(), {}, arms.def().ref);
}

void commit_reload(Sim& sim, Arms arms) {
  Handling& handling = *arms.handling();
  const ReloadDef& reload = reload_under_way(arms);
  std::int32_t rounds = rounds_to_load(arms, handling.began_loaded != 0);
  if (reload.type == ReloadDef::Type::per_shell) rounds = std::min(rounds, 1);
  arms.carried().ammo += rounds;
  if (!arms.def().endless_reserve) arms.carried().reserve -= rounds;
  handling.commit_at = never;
  handling.committed = 1;
  arms.unit.wake(Stage::weapon);
  const Because because(sim, reload_key(arms));
  sim.emit(reload_event(arms, EventType::reload_committed, rounds));
  if (!reload.tail_state || reload.tail_state == reload.state) return;

  StackEdit edit(sim, arms.unit);
  edit.release(arms.owner(Grip::motion));
  const Admission admission = edit.push(reload.tail_state, arms.owner(Grip::motion));
  pause_weapon_motion(sim, arms, admission.suspended);
  edit.commit();
  if (!admission.accepted()) end_reload(sim, arms, admission.reason, admission.by);
}

/// Between two shells: on to the next, or to the end.
void choose_next_shell(const Sim& sim, Arms arms) {
  Handling& handling = *arms.handling();
  const InterruptDef& rules = arms.def().interrupt;
  const bool asked = handling.stopping != 0 ||
                     (rules.by_fire == CancelsReload::after_current_shell && trigger_held(arms)) ||
                     (rules.by_aim == CancelsReload::after_current_shell && arms.unit.down(buttons::aim));
  if (rounds_to_load(arms, handling.began_loaded != 0) > 0 && !(asked && arms.loaded())) {
    start_loading(sim, arms, WeaponMotion::reload_shell, handling.motion_end);
  } else {
    const Ticks length = evaluate(sim, reload_under_way(arms).end, arms.call());
    start_weapon_motion(arms, WeaponMotion::reload_end, handling.motion_end, length);
    handling.committed = 1;
  }
}

}  // namespace

Verdict check_reload(const Sim& sim, ConstArms arms) {
  const WeaponDef& weapon = arms.def();
  const Carried& carried = arms.carried();
  const ReloadDef* reload = weapon.reload_for(carried.ammo == 0);
  const auto refusal = [&](Reason reason) { return Verdict{reason, weapon.ref, {}, weapon.where}; };
  if (reload == nullptr || weapon.mag_size == 0) return refusal(Reason::not_needed);
  if (arms->phase != WeaponPhase::ready) return refusal(Reason::busy);
  if (!weapon.interrupt.reload_while_cycling && arms.cycling(sim.now())) return refusal(Reason::busy);
  if (carried.ammo >= weapon.mag_size + (weapon.chamber ? 1 : 0)) return refusal(Reason::not_needed);
  if (carried.reserve == 0 && !weapon.endless_reserve) return refusal(Reason::no_ammo);
  return judge_arrival(sim.rules, arms.unit, reload->state, arms.owner(Grip::motion));
}

void start_reload(Sim& sim, Arms arms) {
  const std::uint8_t held = arms->held;
  cease_fire(sim, arms, Reason::interrupted);
  if (arms->held != held || !check_reload(sim, arms).accepted()) return;

  const bool empty = arms.carried().ammo == 0;
  const ReloadDef& reload = *arms.def().reload_for(empty);
  set_phase(sim, arms, WeaponPhase::reloading);
  Handling& handling = *arms.handling();
  handling.began_loaded = empty ? 0 : 1;
  if (reload.type == ReloadDef::Type::per_shell) {
    start_weapon_motion(arms, WeaponMotion::reload_start, sim.start(), evaluate(sim, reload.start, arms.call()));
  } else {
    start_loading(sim, arms, empty ? WeaponMotion::empty_reload : WeaponMotion::tactical_reload, sim.start());
  }
  const auto motion = static_cast<std::int32_t>(handling.motion);
  const Because because(sim, sim.emit(reload_event(arms, EventType::reload_started, motion)));
  StackEdit edit(sim, arms.unit);
  // A stack has one entry for each state and owner.
  if (reload.state == arms.def().state) edit.release(arms.owner(Grip::fire));
  pause_weapon_motion(sim, arms, edit.push(reload.state, arms.owner(Grip::motion)).suspended);
  edit.commit();
  advance_reload(sim, arms);
}

void advance_reload(Sim& sim, Arms arms) {
  while (arms->phase == WeaponPhase::reloading) {
    const Handling& handling = *arms.handling();
    if (has_fallen(sim, handling, handling.commit_at)) {
      commit_reload(sim, arms);
    } else if (!has_fallen(sim, handling, handling.motion_end)) {
      if (handling.paused == 0) arms.unit.wake(Stage::weapon_clock, std::min(handling.commit_at, handling.motion_end));
      return;
    } else if (handling.motion == WeaponMotion::reload_start || handling.motion == WeaponMotion::reload_shell) {
      choose_next_shell(sim, arms);
    } else {
      // The press that stopped the shells is owed its shot, however short the buffer.
      if ((handling.stopping & Handling::for_fire) != 0) {
        arms->pressed_until = std::max(arms->pressed_until, std::max(sim.now(), arms.due()) + one_tick);
      }
      const Because because(sim, reload_key(arms));
      end_reload(sim, arms, Reason::finished);
      return;
    }
  }
}

void end_reload(Sim& sim, Arms arms, Reason reason, Ref by) {
  if (arms->phase != WeaponPhase::reloading) return;
  const bool finished = reason == Reason::finished;
  Event event = reload_event(arms, finished ? EventType::reload_finished : EventType::reload_interrupted,
                             arms.handling()->committed, reason);
  event.by = by;
  event.obstacle = cause_of_state(sim, arms.unit, by);
  const Because because(sim, sim.emit(event));
  set_phase(sim, arms, WeaponPhase::ready);
  release_grip(sim, arms, Grip::motion);
}

bool may_cancel_reload(ConstArms arms, CancelsReload rule) {
  if (rule == CancelsReload::never || rule == CancelsReload::always) return rule == CancelsReload::always;
  const ReloadDef& reload = reload_under_way(arms);
  if (rule == CancelsReload::after_current_shell && reload.type == ReloadDef::Type::per_shell) return false;
  return arms.handling()->committed != 0 && reload.cancel_after_commit;
}

void stop_after_shell(Arms arms, CancelsReload rule, Handling::Stop who) {
  if (arms->phase != WeaponPhase::reloading || rule != CancelsReload::after_current_shell) return;
  if (reload_under_way(arms).type == ReloadDef::Type::per_shell) arms.handling()->stopping |= who;
}

}  // namespace riposte::detail
