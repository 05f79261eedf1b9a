#include "systems/weapons/arms.hpp"

#include <algorithm>
#include <cassert>

#include "sim/inputs.hpp"

namespace riposte::detail {

Verdict check_grip(const Sim& sim, ConstArms arms, Grip grip, StateId state) {
  if (!state) return {};
  const Entry* entry = find_entry(arms.unit, arms.owner(grip), state);
  const Admission admission = entry != nullptr ? Admission{{}, entry->suspended != 0}
                                               : judge_arrival(sim.rules, arms.unit, state, arms.owner(grip));
  if (admission.suspended) return blocked_state(sim.rules, arms.unit, state);
  return admission;
}

bool take_grip(Sim& sim, Arms arms, Grip grip, StateId state) {
  if (!state || state == arms.unit.type().base) return true;
  const Owner owner = arms.owner(grip);
  const Entry* entry = find_entry(arms.unit, owner, state);
  if (entry == nullptr) {
    push_state(sim, arms.unit, state, owner);
    entry = find_entry(arms.unit, owner, state);
  }
  return entry != nullptr && entry->suspended == 0;
}

void release_grip(Sim& sim, Arms arms, Grip grip) {
  const Owner owner = arms.owner(grip);
  if (find_entry(arms.unit, owner) != nullptr) release_state(sim, arms.unit, owner);
}

void refuse_button(Sim& sim, Arms arms, ButtonId button, const Verdict& verdict) {
  refuse_input(sim, {InputType::press, arms.unit.id(), button}, verdict);
}

void set_phase(Sim& sim, Arms arms, WeaponPhase phase) {
  if (Handling* handling = arms.handling()) {
    Handling kept{};
    kept.recoil = handling->recoil;
    kept.aim_since = handling->aim_since;
    kept.aim_ticks = handling->aim_ticks;
    kept.aiming = handling->aiming;
    *handling = kept;
  }
  arms->phase = phase;
  arms->phase_start = sim.now();
  arms.unit.wake(Stage::weapon);
  sim.emit(arms.event(EventType::weapon_phase_changed, static_cast<std::int32_t>(phase)));
}

void start_weapon_motion(Arms arms, WeaponMotion motion, Tick start, Ticks length) {
  assert(arms.handling() != nullptr);
  Handling& handling = *arms.handling();
  handling.motion = motion;
  handling.motion_start = start;
  handling.motion_end = start + length;
  handling.commit_at = never;
  arms.unit.wake(Stage::weapon_clock, handling.motion_end);
}

void pause_weapon_motion(const Sim& sim, Arms arms, bool paused) {
  Handling* handling = arms.handling();
  if (handling == nullptr || handling->motion == WeaponMotion::none || paused == (handling->paused != 0)) return;
  if (!paused) {
    const Ticks lost = sim.start() - handling->paused_at;
    for (Tick* tick : {&handling->motion_start, &handling->motion_end, &handling->commit_at}) *tick = *tick + lost;
    arms.unit.wake(Stage::weapon_clock);
  }
  handling->paused = paused ? 1 : 0;
  handling->paused_at = paused ? sim.start() : Tick{};
}

bool has_fallen(const Sim& sim, const Handling& handling, Tick deadline) {
  return deadline <= sim.now() && (handling.paused == 0 || deadline <= handling.paused_at);
}

}  // namespace riposte::detail
