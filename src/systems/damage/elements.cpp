#include <optional>

#include "systems/damage/damage.hpp"

#include "schema/choice.hpp"
#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/damage/damage_type.hpp"
#include "systems/damage/hit.hpp"

namespace riposte::detail {
namespace {

struct DamageEffect {
  Expr amount;
  Expr type;
  DamageTraits traits;
  HitFlags flags;
  std::optional<std::int32_t> pierce;
  bool lethal = true;
  Expr credit;
  EffectList then;

  void describe(Form& f) {
    f.about("Takes health, after triggers, mitigation and shields.");
    f.need("amount", amount, "How much; a negative amount counts as 0.");
    describe_choice<DamageTypeId>(
        f, "type", type, false,
        "Its `<DamageType>`, or an expression such as `{what}`. With none, nothing mitigates it.");
    traits.describe(f);
    f.may("flags", flags, "Labels that triggers and immunities look at.");
    if (std::int32_t given = INT32_MIN; f.may(
            "pierce", given,
            "It passes an immunity or an `<OnDamage>` whose level is not greater. By default, that of its hit, or 0."))
      pierce = given;
    f.may("lethal", lethal, "Whether it can take the last point of health.");
    f.may("credit", Formula{credit}, "The unit that deals it; `source` unless given. In a buff, `self` is the holder.");
    f.effects("Then", then, "Runs if the unit lost health. `amount` is how much.");
  }

  static void run(Sim& sim, const Call& call, const DamageEffect& def) {
    const Ref type = to_ref(evaluate(sim, def.type, call));
    const DamageRequest request{evaluate(sim, def.amount, call),
                                sim.rules.holds(type) ? DamageTypeId::of(type) : DamageTypeId{},
                                &def.traits,
                                def.flags,
                                def.pierce,
                                def.lethal};
    const UnitId dealer = def.credit.given ? to_unit(evaluate(sim, def.credit, call)) : call.context.source;
    if (dealer == call.context.source) return run_then(sim, def.then, call, deal_damage(sim, call, request));
    Call own = call;
    own.context.source = dealer;
    if (const ConstUnit unit = last_seen(sim, dealer, call)) own.context.team = unit->team;
    run_then(sim, def.then, call, deal_damage(sim, own, request));
  }
};

struct HealEffect {
  Expr amount;
  EffectList then;
  void describe(Form& f) {
    f.about("Restores health, unless it is already zero.");
    f.need("amount", amount, "How much; a negative amount counts as 0.");
    f.effects("Then", then, "Runs if the unit gained health. `amount` is how much.");
  }
  static void run(Sim& sim, const Call& call, const HealEffect& def) {
    run_then(sim, def.then, call, heal(sim, call, evaluate(sim, def.amount, call)));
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
