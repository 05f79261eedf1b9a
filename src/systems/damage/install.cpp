#include "systems/damage/install.hpp"

#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "systems/damage/credit.hpp"
#include "systems/damage/damage.hpp"
#include "systems/damage/hit.hpp"

namespace riposte::detail {
namespace {

struct DamageEffect {
  Expr amount;
  DamageTypeId type;
  DamageTraits traits;
  void describe(Form& f) {
    f.about("Takes health, after triggers, mitigation and shields.");
    f.need("amount", amount, "How much; a negative amount counts as 0.");
    f.may("type", type, "Its `<DamageType>`. With none, nothing mitigates it.");
    traits.describe(f);
  }
  static void run(Sim& sim, const Call& call, const DamageEffect& def) {
    deal_damage(sim, call, evaluate(sim, def.amount, call), def.type, &def.traits);
  }
};

struct HealEffect {
  Expr amount;
  void describe(Form& f) {
    f.about("Restores health, unless it is already zero.");
    f.need("amount", amount, "How much; a negative amount counts as 0.");
  }
  static void run(Sim& sim, const Call& call, const HealEffect& def) {
    heal(sim, call, evaluate(sim, def.amount, call));
  }
};

struct HitEffect {
  HitDef hit;
  void describe(Form& f) {
    f.about("Groups effects, so that an immunity, a dodge or a spell shield is judged once for all of them.");
    hit.describe(f);
  }
  static void run(Sim& sim, const Call& call, const HitEffect& def) { land_hit(sim, call, def.hit); }
};

}  // namespace

void install_damage(Registry& registry) {
  registry.definition<Kind::damage_type>("DamageType");
  registry.effect<DamageEffect, DamageEffect::run>("Damage", Traits::harms);
  registry.effect<HealEffect, HealEffect::run>("Heal", Traits::heals);
  registry.effect<HitEffect, HitEffect::run>("Hit", Traits::hits);

  install_assists(registry);
}

}  // namespace riposte::detail
