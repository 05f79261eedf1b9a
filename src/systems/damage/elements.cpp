#include "systems/damage/damage.hpp"

#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "systems/damage/damage_type.hpp"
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

void DamageTraits::describe(Form& f) {
  f.may("critChance", crit_chance, "The chance of a critical hit, from 0 to 1.");
  if (crit_chance.is_constant() && (crit_chance.constant.raw < 0 || crit_chance.constant > Number::of(1))) {
    f.error("a chance is from 0 to 1, so write 25% as 0.25", "critChance");
  }
  f.may("critMultiplier", crit_multiplier, "What a critical hit multiplies the amount by.");
  f.may("lifesteal", lifesteal, "The share of the health lost that heals the source.");
}

void DamageTypeDef::describe(Form& f) {
  f.about("A sort of damage and its mitigation. In its expressions `self` is the victim and `source` the dealer.");
  f.may("flags", labels, "Labels that triggers can filter by.");
  f.may("taken", taken, "What is left of `amount` after mitigation, such as `{amount * 100 / (100 + armour)}`.");
  traits.describe(f);
}

void AssistRules::describe(Form& f) {
  f.may("assistWindow", window, "Enemies that damaged or debuffed it this long before its death get an assist.");
  f.may("maxAssists", Bounded{most, 1, 64}, "How many such enemies it remembers, the killer included.");
}

}  // namespace riposte::detail
