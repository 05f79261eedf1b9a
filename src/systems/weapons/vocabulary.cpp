#include "systems/weapons/install.hpp"

#include <algorithm>
#include <array>

#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "systems/weapons/aim.hpp"
#include "systems/weapons/attack.hpp"
#include "systems/weapons/fire.hpp"

namespace riposte {
namespace {

constexpr std::array<std::string_view, 5> weapon_phase_names{"holstered", "equipping", "ready", "reloading",
                                                             "unequipping"};
constexpr std::array<std::string_view, 11> weapon_motion_names{
    "none",        "equip",     "unequip", "tacticalReload", "emptyReload", "reloadStart",
    "reloadShell", "reloadEnd", "cycle",   "charge",         "windup"};

}  // namespace

std::string_view name_of(WeaponPhase phase) {
  const auto index = static_cast<std::size_t>(phase);
  return index < weapon_phase_names.size() ? weapon_phase_names[index] : "";
}

std::string_view name_of(WeaponMotion motion) {
  const auto index = static_cast<std::size_t>(motion);
  return index < weapon_motion_names.size() ? weapon_motion_names[index] : "";
}

namespace detail {
namespace {

struct ResetAttackDef {
  static void describe(Form& f) {
    f.about("Lets the weapon in hand start its next shot at once. It does nothing during a wind-up.");
  }
};

void run_reset_attack(Sim& sim, const Call& call, const ResetAttackDef& /*def*/) {
  if (const Arms arms(sim.rules, call.unit); arms) reset_attack(sim, arms);
}

struct AddAmmoDef {
  WeaponId weapon;
  Expr magazine;
  Expr reserve;
  void describe(Form& f) {
    f.about("Gives or takes rounds, with no reload.");
    f.may("weapon", weapon, "The default is the one in hand.");
    f.may("magazine", magazine, "Rounds for the magazine, which takes no more than magSize.");
    f.may("reserve", reserve, "Rounds for the reserve.");
  }
};

void run_add_ammo(Sim& sim, const Call& call, const AddAmmoDef& def) {
  const Arms arms(sim.rules, call.unit);
  if (!arms) return;
  const std::size_t index = def.weapon ? arms.index_of(def.weapon) : arms->held;
  if (index == arms.count() || arms.def(index).mag_size == 0) return;
  const auto added = [&](std::int32_t rounds, const Expr& more, std::int32_t most) {
    const std::int64_t sum = rounds + evaluate(sim, more, call).round();
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(sum, 0, std::max(most, rounds)));
  };
  Carried& carried = arms.carried(index);
  const std::int32_t ammo = added(carried.ammo, def.magazine, arms.def(index).mag_size);
  carried.reserve = added(carried.reserve, def.reserve, WeaponDef::most_rounds);
  carried.ammo = ammo;
  call.unit.wake(Stage::weapon);
}

struct ReportHitDef {
  WeaponId weapon;
  Expr shot;
  void describe(Form& f) {
    f.about("Stands in for the host: says that a shot with delivery=\"report\" hit the target.");
    f.need("weapon", weapon, "The weapon that fired it.");
    f.need("shot", shot, "Its index, from 0.");
  }
};

void run_report_hit(Sim& sim, const Call& call, const ReportHitDef& def) {
  const Landing landing = [](Sim& world, const Call& landed, const void* report) {
    const auto& hit = *static_cast<const ReportHitDef*>(report);
    const auto shot = std::clamp<std::int64_t>(evaluate(world, hit.shot, landed).round(), -1, INT32_MAX);
    perform_input(world,
                  report_hit(landed.unit.id(), hit.weapon, static_cast<std::int32_t>(shot), landed.context.other));
  };
  Call to_shooter = call;
  to_shooter.context.other = call.context.target;
  deliver(sim, call.context.self, to_shooter, landing, &def, Reach::anyone);
}

template <Number (*Read)(const Sim&, ConstArms)>
Number read_arms(const Sim& sim, const Call& /*call*/, ConstUnit unit) {
  const ConstArms arms(sim.rules, unit);
  return arms ? Read(sim, arms) : Number{};
}

Number read_ammo(const Sim& /*sim*/, ConstArms arms) { return Number::of(arms.carried().ammo); }
Number read_reserve(const Sim& /*sim*/, ConstArms arms) { return Number::of(arms.carried().reserve); }
Number read_shots(const Sim& /*sim*/, ConstArms arms) { return Number::of(arms.carried().shots); }
Number read_mag_size(const Sim& /*sim*/, ConstArms arms) { return Number::of(arms.def().mag_size); }
Number read_reloading(const Sim& /*sim*/, ConstArms arms) {
  return Number::of(arms->phase == WeaponPhase::reloading ? 1 : 0);
}
Number read_winding_up(const Sim& /*sim*/, ConstArms arms) { return Number::of(winding_up(arms.unit) ? 1 : 0); }
Number read_aim(const Sim& sim, ConstArms arms) { return aim_of(arms, sim.now()); }
Number read_aimed(const Sim& sim, ConstArms arms) { return Number::of(is_aimed(arms, sim.now()) ? 1 : 0); }
Number read_recoil(const Sim& sim, ConstArms arms) { return recoil_of(sim, arms, sim.now()); }

std::string_view probe_weapon(const Sim& sim, ConstUnit unit) {
  const ConstArms arms(sim.rules, unit);
  return arms ? std::string_view(arms.def().name) : "";
}

std::string_view probe_weapon_phase(const Sim& sim, ConstUnit unit) {
  const ConstArms arms(sim.rules, unit);
  return arms ? name_of(arms->phase) : "";
}

}  // namespace

void install_weapon_vocabulary(Registry& registry) {
  install_order(registry, "Equip", InputType::equip, Traits::none, [](Form& f, OrderDef& order) {
    f.about("Switches to another of the unit's weapons.");
    WeaponId weapon;
    f.need("weapon", weapon, "The weapon to draw.");
    order.input.what = weapon;
  });
  registry.effect<ResetAttackDef, run_reset_attack>("ResetAttack", Traits::none);
  registry.effect<AddAmmoDef, run_add_ammo>("AddAmmo", Traits::none);
  registry.effect<ReportHitDef, run_report_hit>("ReportHit", Traits::none, Reach::here);

  // The range and the spread are left out: they are expressions themselves, and could read one another without end.
  registry.properties.insert(
      registry.properties.end(),
      {{"weapon.ammo", "Rounds in the weapon in hand.", read_arms<read_ammo>},
       {"weapon.reserve", "Its spare rounds.", read_arms<read_reserve>},
       {"weapon.shots", "How many shots it has fired.", read_arms<read_shots>},
       {"weapon.magSize", "Its magazine's size.", read_arms<read_mag_size>},
       {"weapon.reloading", "Whether it is being reloaded.", read_arms<read_reloading>},
       {"weapon.windingUp", "Whether a shot is winding up or charging.", read_arms<read_winding_up>},
       {"weapon.aim", "How far the sights are raised, from 0 to 1.", read_arms<read_aim>},
       {"weapon.aimed", "Whether a shot now would count as aimed.", read_arms<read_aimed>},
       {"weapon.recoil", "Its recoil, in degrees.", read_arms<read_recoil>}});
  registry.probes.push_back({"weapon", "The weapon in hand.", Kind::weapon, {}, probe_weapon});
  registry.probes.push_back({"phase",
                             "The phase of the weapon in hand.",
                             Kind::none,
                             {weapon_phase_names.begin(), weapon_phase_names.end()},
                             probe_weapon_phase});
}

}  // namespace detail
}  // namespace riposte
