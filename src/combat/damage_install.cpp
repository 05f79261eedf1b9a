#include "combat/damage_install.hpp"

#include "block/evaluate.hpp"
#include "combat/auras.hpp"
#include "combat/buff_effects.hpp"
#include "combat/damage.hpp"
#include "combat/damage_credit.hpp"
#include "combat/hit.hpp"
#include "combat/hit_in_progress.hpp"
#include "combat/trigger_advice.hpp"
#include "rules/registry.hpp"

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
  registry.effect<DamageEffect, DamageEffect::run>("Damage");
  registry.effect<HealEffect, HealEffect::run>("Heal");
  registry.effect<HitEffect, HitEffect::run>("Hit");
  registry.scratch.push_back({HitInProgress::Innermost::slot, [](const RuleSet&, const WorldOptions&) {
                                return std::shared_ptr<void>(std::make_shared<HitInProgress::Innermost>());
                              }});
  registry.on(Stage::refresh, spread_auras);
  install_buff_effects(registry);
  install_assists(registry);
  install_trigger_advice(registry);
}

}  // namespace riposte::detail
