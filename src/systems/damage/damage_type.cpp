#include "systems/damage/damage_type.hpp"

#include "schema/form.hpp"

namespace riposte::detail {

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
