#include "systems/weapons/equip.hpp"

#include "sim/evaluate.hpp"
#include "systems/weapons/aim.hpp"
#include "systems/weapons/fire.hpp"
#include "systems/weapons/reload.hpp"

namespace riposte::detail {
namespace {

/// Takes the wanted weapon in hand. It stays holstered for as long as its `equipState` is refused.
void draw_weapon(Sim& sim, Arms arms) {
  arms->held = arms->wanted;
  const WeaponDef& weapon = arms.def();
  const Owner owner = arms.owner(Grip::motion);
  const Admission admission = judge_arrival(sim.rules, arms.unit, weapon.equip_state, owner);
  if (!admission.accepted()) return;
  set_phase(sim, arms, WeaponPhase::equipping);
  start_weapon_motion(arms, WeaponMotion::equip, sim.start(), evaluate(sim, weapon.equip_time, arms.call()));
  StackEdit edit(sim, arms.unit);
  pause_weapon_motion(sim, arms, edit.push(weapon.equip_state, owner, admission).suspended);
  edit.commit();
}

void stop_using_weapon(Sim& sim, Arms arms, Reason reason) {
  cease_fire(sim, arms, reason);
  end_reload(sim, arms, reason);
  lower_sights(sim, arms);
}

}  // namespace

Verdict check_equip(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  const ConstArms arms(sim.rules, unit);
  if (!WeaponId::of(input.what)) return {Reason::unknown_definition};
  if (!arms || arms.index_of(input.what) == arms.count()) return {Reason::not_owned};
  if (arms.index_of(input.what) == arms->wanted) return {Reason::not_needed};
  const WeaponDef& weapon = arms.def();
  if (arms->phase == WeaponPhase::reloading && !may_cancel_reload(arms, weapon.interrupt.by_switch)) {
    return {Reason::busy, weapon.ref, {}, weapon.where};
  }
  return {};
}

void equip(Sim& sim, Unit unit, const Input& input) {
  const Arms arms(sim.rules, unit);
  stop_using_weapon(sim, arms, Reason::switched);
  arms->wanted = static_cast<std::uint8_t>(arms.index_of(input.what));
  if (arms->phase == WeaponPhase::unequipping) {
    if (arms->wanted == arms->held) holster(sim, arms, Reason::switched);
  } else if (arms->phase != WeaponPhase::holstered) {
    set_phase(sim, arms, WeaponPhase::unequipping);
    start_weapon_motion(arms, WeaponMotion::unequip, sim.start(), evaluate(sim, arms.def().unequip_time, arms.call()));
    release_grip(sim, arms, Grip::motion);
  }
  advance_switch(sim, arms);
}

void advance_switch(Sim& sim, Arms arms) {
  if (arms.handling() == nullptr || arms.unit->alive == 0) return;
  const Handling& handling = *arms.handling();
  if (arms->phase == WeaponPhase::unequipping && has_fallen(sim, handling, handling.motion_end)) {
    holster(sim, arms, Reason::switched);
  }
  if (arms->phase == WeaponPhase::holstered) draw_weapon(sim, arms);
  if (arms->phase == WeaponPhase::equipping && has_fallen(sim, handling, handling.motion_end)) {
    set_phase(sim, arms, WeaponPhase::ready);
    release_grip(sim, arms, Grip::motion);
  }
  if (arms->phase == WeaponPhase::holstered) {
    arms.unit.wake(Stage::weapon_clock);
  } else if (handling.motion != WeaponMotion::none && handling.paused == 0) {
    arms.unit.wake(Stage::weapon_clock, handling.motion_end);
  }
}

void holster(Sim& sim, Arms arms, Reason reason) {
  stop_using_weapon(sim, arms, reason);
  if (arms->phase == WeaponPhase::holstered) return;
  set_phase(sim, arms, WeaponPhase::holstered);
  if (Handling* handling = arms.handling()) *handling = {};
  arms.unit.wake(Stage::weapon_clock);
  StackEdit edit(sim, arms.unit);
  edit.release_all(arms.owner(Grip::fire));
  edit.commit();
}

}  // namespace riposte::detail
