#include "systems/weapons/install.hpp"

#include <algorithm>

#include "schema/registry.hpp"
#include "systems/weapons/aim.hpp"
#include "systems/weapons/equip.hpp"
#include "systems/weapons/fire.hpp"
#include "systems/weapons/reload.hpp"
#include "systems/weapons/shot.hpp"

namespace riposte::detail {
namespace {

std::size_t count_carried(const RuleSet& /*rules*/, const UnitTypeDef& type) { return weapons_of(type).size(); }

std::size_t count_handling(const RuleSet& rules, const UnitTypeDef& type) {
  const std::vector<WeaponId>& weapons = weapons_of(type);
  if (weapons.size() != 1) return weapons.empty() ? 0 : 1;
  const WeaponDef& weapon = rules[weapons[0]];
  return !weapon.reloads.empty() || weapon.aim || weapon.recoil ? 1 : 0;
}

std::size_t hand_bytes(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  static_assert(std::has_unique_object_representations_v<Hand>);
  return weapons_of(type).empty() ? 0 : sizeof(Hand);
}

void fill_weapons(Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  if (!arms) return;
  for (std::size_t i = 0; i < arms.count(); ++i) {
    arms.carried(i).ammo = arms.def(i).mag_size;
    arms.carried(i).reserve = arms.def(i).reserve;
  }
  arms->phase = WeaponPhase::ready;
  arms->phase_start = sim.now();
}

void holster_in_death(Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  if (!arms) return;
  holster(sim, arms, Reason::dead);
  arms->held = arms->wanted;
  arms->target = {};
  arms->pressed_until = {};
  arms->fresh = 0;
}

void ready_on_revival(Sim& sim, Unit unit) {
  if (const Arms arms(sim.rules, unit); arms) set_phase(sim, arms, WeaponPhase::ready);
}

void run_weapon_clock(Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  if (!arms) return;
  advance_reload(sim, arms);
  advance_switch(sim, arms);
}

void run_weapon_turn(Sim& sim, Unit unit) {
  const Arms arms(sim.rules, unit);
  if (!arms || unit->alive == 0) return;
  if (!unit.able()) {
    unit.wake(Stage::weapon);
    return;
  }
  update_aim(sim, arms);
  run_trigger(sim, arms);
  if (arms.def().auto_reload && !arms.loaded() && arms->phase == WeaponPhase::ready) {
    const Verdict verdict = check_reload(sim, arms);
    if (verdict.accepted()) {
      start_reload(sim, arms);
    } else if (verdict.reason != Reason::no_ammo && verdict.reason != Reason::not_needed) {
      unit.wake(Stage::weapon);
    }
  }
  update_aim(sim, arms);
}

void hear_weapon_button(Sim& sim, Unit unit, ButtonId button, bool down) {
  const Arms arms(sim.rules, unit);
  if (!arms || button > buttons::aim) return;
  unit.wake(Stage::weapon);
  if (!down || !unit.able()) return;
  const WeaponDef& weapon = arms.def();
  if (button == buttons::fire) {
    pull_trigger(sim, arms);
  } else if (button == buttons::reload) {
    const Verdict verdict = check_reload(sim, arms);
    verdict.accepted() ? start_reload(sim, arms) : refuse_button(sim, arms, button, verdict);
  } else if (weapon.aim && arms->phase == WeaponPhase::reloading) {
    stop_after_shell(arms, weapon.interrupt.by_aim, Handling::for_aim);
    if (may_cancel_reload(arms, weapon.interrupt.by_aim)) end_reload(sim, arms, Reason::cancelled);
  }
}

void hear_weapon_entry(Sim& sim, Unit unit, const EntryNotice& notice) {
  const Arms arms(sim.rules, unit);
  if (!arms || notice.owner.def != arms.def().ref) return;
  unit.wake(Stage::weapon);
  const auto grip = static_cast<Grip>(notice.owner.part);
  // Effects may have run since the change, so the entry as it is now decides.
  const Entry* entry = find_entry(unit, notice.owner);
  const bool active = entry != nullptr && entry->suspended == 0;
  if (grip == Grip::fire) {
    if (!active) cease_fire(sim, arms, Reason::interrupted, notice.by);
  } else if (grip == Grip::aim) {
    if (!active) lower_sights(sim, arms);
  } else if (entry != nullptr) {
    pause_weapon_motion(sim, arms, !active);
  } else if (arms->phase == WeaponPhase::equipping) {
    holster(sim, arms, Reason::interrupted);
  } else {
    end_reload(sim, arms, Reason::interrupted, notice.by);
  }
}

}  // namespace

void Hand::check_loaded(FieldVisitor& f) {
  const auto& weapons = weapons_of(*f.type);
  if (std::max(held, wanted) >= weapons.size()) return f.reject("the unit does not have the weapon in its hand");
  const bool at_rest = phase == WeaponPhase::ready || phase == WeaponPhase::holstered;
  if ((!at_rest && count_handling(f.rules, *f.type) == 0) ||
      (phase == WeaponPhase::reloading && f.rules[weapons[held]].reloads.empty())) {
    f.reject("the weapon cannot be in that phase");
  }
}

void install_weapons(Registry& registry) {
  registry.definition<Kind::weapon>("Weapon");
  registry.facet<WeaponShots>(Kind::weapon);
  registry.facet<Loadout>(Kind::unit_type);
  registry.advice.push_back(advise_on_clips);
  install_weapon_vocabulary(registry);

  registry.unit_part<Carried, count_carried>("weapons");
  registry.unit_parts.push_back({"hand", UnitParts::slot<Hand>, hand_bytes, part_of<Hand>("hand")});
  registry.unit_part<Handling, count_handling>("handling");
  registry.unit_part<OpenShot, count_open_shots>("openShots");

  install_attack_effects(registry);
  registry.on(Moment::create, fill_weapons);
  registry.on(Moment::death, holster_in_death);
  registry.on(Moment::revive, ready_on_revival);
  registry.on(Moment::attributes_changed, retime_weapons);
  registry.on(Moment::level_changed, retime_weapons);
  registry.on(Stage::weapon_clock, run_weapon_clock);
  registry.on(Stage::weapon, run_weapon_turn);
  registry.on(OwnerKind::weapon, hear_weapon_entry);
  registry.on(InputType::equip, {check_equip, equip});
  registry.on(InputType::report_hit, {check_reported_hit, land_reported_hit});
  registry.walk_speed_hooks.push_back(
      {[](const RuleSet& rules, const UnitTypeDef& type) { return count_handling(rules, type) != 0; },
       aim_move_factor});
  registry.button_listeners.push_back(hear_weapon_button);
}

}  // namespace riposte::detail
