#include "systems/weapons/weapon.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "schema/form.hpp"
#include "systems/space/vision.hpp"

namespace riposte::detail {
namespace {

void describe_weapon_magazine(Form& f, WeaponDef& weapon) {
  const bool magazine = f.may("magSize", Bounded{weapon.mag_size, 1, WeaponDef::most_rounds},
                              "Rounds in a full magazine. Without it the weapon needs no ammunition.");
  const bool reserve =
      f.may("reserve", Bounded{weapon.reserve, 0, WeaponDef::most_rounds}, "Spare rounds at the spawn.");
  f.may("endlessReserve", weapon.endless_reserve, "Whether reloads take their rounds from nowhere.");
  f.may("chamber", weapon.chamber, "Whether a tactical reload fills to magSize + 1.");
  f.may("autoReload", weapon.auto_reload, "Whether it reloads by itself when empty.");
  f.each("Reload", [&](Form& child) {
    ReloadDef reload;
    reload.describe(child);
    // The later one wins, so that a weapon can override what it extends.
    std::erase_if(weapon.reloads, [&](const ReloadDef& other) { return other.type == reload.type; });
    weapon.reloads.push_back(std::move(reload));
  });
  if (weapon.reloads.empty()) {
    if (weapon.auto_reload) f.warn("autoReload does nothing, because the weapon has no <Reload>", "autoReload");
  } else if (!magazine) {
    f.warn("the weapon never reloads, because it has no magSize");
  } else if (!reserve && !weapon.endless_reserve) {
    f.warn("the weapon has nothing to reload with: give it a reserve, or endlessReserve=\"true\"");
  }
}

void describe_weapon_windup(Form& f, WeaponDef& weapon) {
  const bool windup = f.may("windup", weapon.windup, "From the start of a shot to its release, at speed 1.");
  f.may("action", weapon.action, "The action that each shot plays. The shot leaves on its release frame.");
  if (windup && weapon.action) f.error("a shot's wind-up is either windup or an action, not both", "windup");
  bool charged = false;
  f.one("Charge", [&](Form& child) {
    weapon.charge.describe(child);
    charged = true;
  });
  if (weapon.mode != FireMode::charge) {
    if (charged) f.error("<Charge> needs fireMode=\"charge\"", "fireMode");
  } else if (!charged) {
    f.error("fireMode=\"charge\" needs a <Charge time>", "fireMode");
  } else if (windup || weapon.action) {
    f.error("a charge is the shot's wind-up, so the weapon cannot have windup or action as well", "fireMode");
  }
}

}  // namespace

void InterruptDef::describe(Form& f) {
  f.about("Who interrupts whom within a weapon. Sprints and stuns interrupt through the states that it holds.");
  f.choice("fireCancelsReload", by_fire, {"never", "afterCommit", "afterCurrentShell", "always"},
           "When a shot may cut a reload short.");
  f.choice("aimCancelsReload", by_aim, {"never", "afterCommit", "afterCurrentShell", "always"},
           "When aiming may cut a reload short.");
  f.choice("switchCancelsReload", by_switch, {"never", "afterCommit", "afterCurrentShell", "always"},
           "When Equip may cut a reload short. At other times it is refused.");
  if (by_switch == CancelsReload::after_current_shell) {
    f.error("Equip does not wait for a shell: switchCancelsReload is never, afterCommit or always",
            "switchCancelsReload");
  }
  f.may("reloadCancelsAim", reload_cancels_aim, "Whether the sights come down for a reload.");
  f.may("cycleCancelsAim", cycle_cancels_aim, "Whether the sights come down while a bolt or pump is worked.");
  f.may("reloadWhileCycling", reload_while_cycling, "Whether a reload may start while a bolt or pump is worked.");
}

void AimDef::describe(Form& f) {
  f.about("Lets the aim button raise the sights.");
  f.may("time", time, "From the hip to the sights, and back.");
  f.may("fireAsAdsAbove", aimed_above, "Below this progress, from 0 to 1, a shot is fired as from the hip.");
  f.may("spread", spread, "The spread at full aim. The default is the weapon's.");
  f.may("moveFactor", move_factor, "Multiplies the walking speed at full aim.");
  f.may("state", state, "Held while the sights are up or rising.");
  if (aimed_above.raw < 0 || aimed_above > Number::of(1)) {
    f.error("fireAsAdsAbove must be from 0 to 1", "fireAsAdsAbove");
  }
  if (move_factor.raw < 0) f.error("moveFactor cannot be negative", "moveFactor");
}

void RecoilDef::describe(Form& f) {
  f.about("Recoil builds with each shot, widens the spread, and recovers.");
  f.need("perShot", per_shot, "Degrees that each shot adds.");
  f.may("max", most, "The most that it builds to, in degrees.");
  f.need("recovery", recovery, "Degrees that it loses each second.");
  f.may("delay", delay, "From the last shot to the start of recovery.");
  f.may("climb", climb, "Degrees by which shots rise for each degree of recoil.");
  if (most.raw < 0) f.error("max cannot be negative", "max");
  if (recovery.raw < 0) f.error("recovery cannot be negative", "recovery");
}

void ChargeDef::describe(Form& f) {
  f.about("How a charge builds. The shot's effects read it, from 0 to 1, as amount.");
  const bool timed = f.need("time", time, "To a full charge.");
  f.may("min", least, "A release before this fires nothing.");
  f.may("fireWhenFull", fire_when_full, "Whether a full charge fires without waiting for the release.");
  if (time.value == 0) f.error("a charge's time cannot be zero", "time");
  if (timed && least > time) f.error("min is longer than the charge's time", "min");
}

const ReloadDef* WeaponDef::reload_for(bool empty) const {
  using Type = ReloadDef::Type;
  for (const Type type : {empty ? Type::empty : Type::tactical, Type::per_shell, Type::tactical, Type::empty}) {
    for (const ReloadDef& reload : reloads) {
      if (reload.type == type) return &reload;
    }
  }
  return nullptr;
}

void WeaponDef::describe(Form& f) {
  f.about("A gun, or a unit's basic attack.");
  f.choice("fireMode", mode, {"auto", "semi", "burst", "bolt", "pump", "charge"}, "What the fire button does.");
  describe_weapon_rate(f, *this);
  f.may("fireBuffer", fire_buffer, "How long a press that cannot fire yet is kept.");
  f.may("state", state, "A shot needs it, and holds it until the next could fall.");
  f.may("equipTime", equip_time, "To draw it.");
  f.may("unequipTime", unequip_time, "To put it away.");
  f.may("equipState", equip_state, "Held while it is drawn.");
  f.may("range", range, "How far an attack or a ray reaches.");
  f.may("spread", spread, "The most degrees by which a shot from the hip strays.");
  if (range.is_constant() && range.constant.raw < 0) f.error("range cannot be negative", "range");
  if (spread.is_constant() && spread.constant.raw < 0) f.error("spread cannot be negative", "spread");
  f.may("flags", labels, "Labels, by which triggers know all that its shots lead to.");
  describe_weapon_windup(f, *this);
  f.may_by_format(
      "needsTarget", needs_target, false, true,
      "Whether a wind-up ends, with no shot, as soon as its target is lost or beyond `range` + `rangeBuffer`.");
  f.may("rangeBuffer", range_buffer, "See `needsTarget`. By default, half the range.");
  const bool asks_unseen =
      f.may_by_format("attacksUnseen", attacks_unseen, true, false,
                      "Whether an attack accepts and keeps a target that stealth hides. With `<Vision>`, none does.");
  f.later([this, asks_unseen, at = f.where("attacksUnseen")](RuleSet& rules) {
    if (has_fog(rules) && std::exchange(attacks_unseen, false) && asks_unseen)
      rules.warn(at, "attacksUnseen can never take effect: with <Vision>, a unit attacks only what its team sees");
  });
  describe_weapon_magazine(f, *this);

  targets.team = TargetFilter::Team::enemy;
  targets.include_self = false;
  f.one("Targets", [&](Form& child) {
    child.about("Whom a weapon can attack and hit. The default is living enemies.");
    targets.describe(child);
  });
  f.one("Interrupt", [&](Form& child) { interrupt.describe(child); });
  f.one("Aim", [&](Form& child) { (aim ? *aim : aim.emplace()).describe(child); });
  f.one("Recoil", [&](Form& child) { (recoil ? *recoil : recoil.emplace()).describe(child); });
  f.each("Clip", [&](Form& child) { clips.emplace_back().describe(child); });
  f.effects("OnShot", on_shot, "Runs as each shot leaves, whether or not it hits.");
}

void Loadout::describe(Form& f) {
  f.may("weapons", weapons, "What it carries. It spawns with the first in hand.");
  if (weapons.size() > most) {
    f.error("a unit carries at most " + std::to_string(most) + " weapons", "weapons");
    return;
  }
  for (auto weapon = weapons.begin(); weapon != weapons.end(); ++weapon) {
    if (std::find(weapons.begin(), weapon, *weapon) != weapon) {
      f.error("weapon \"" + std::string(f.rules().name(*weapon)) + "\" is listed twice", "weapons");
    }
  }
}

}  // namespace riposte::detail
