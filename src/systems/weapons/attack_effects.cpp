#include <algorithm>
#include <memory>

#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/stored_effects.hpp"
#include "systems/damage/riders.hpp"
#include "systems/weapons/shot.hpp"

namespace riposte::detail {
namespace {

struct EmpowerDef {
  Expr damage;
  Expr multiply{Number::of(1)};
  bool critical = false;
  Expr amount;
  std::shared_ptr<const StoredEffects> on_hit;

  void describe(Form& f) {
    f.about(
        "Loads the next attack of `self`. The effects inside run on the unit that it hits, after the weapon's own.");
    f.may("damage", damage, "Added to the first damage of the hit.");
    f.may("multiply", multiply, "Scales the damage of the hit, with what was added.");
    f.may("critical", critical, "Whether that damage is a critical hit.");
    f.may("amount", amount, "A value that is fixed now, and that the effects read as `amount`.");
    on_hit = read_stored_effects(f, false);
    if (f.reading()) f.rules().shared<StoredEffectTable>().riders = true;
  }
};

void load_next_attack(Sim& sim, const Call& call, const EmpowerDef& def) {
  Riders* const riders = find_part<Riders>(call.unit);
  if (riders == nullptr) return;
  const Number one = Number::of(1);
  const Number factor = std::max(evaluate(sim, def.multiply, call), Number{});
  const Number so_far = one + riders->multiply_less_one;
  riders->damage += evaluate(sim, def.damage, call);
  // Damage is critical once at most, so a later critical hit does not multiply it again.
  if (!def.critical || riders->critical == 0) riders->multiply_less_one = so_far * factor - one;
  if (def.critical) riders->critical = 1;
  if (def.on_hit->effects.empty()) return;
  const Context& context = call.context;
  const auto free =
      std::find_if(riders->list.begin(), riders->list.end(), [](const Rider& it) { return it.effects == 0; });
  if (free == riders->list.end()) {
    sim.emit({.type = EventType::chain_cut,
              .reason = Reason::too_much_work,
              .unit = call.unit.id(),
              .by = context.by,
              .rule = call.where});
    return;
  }
  *free = {def.on_hit->key,
           def.amount.given ? evaluate(sim, def.amount, call) : context.amount,
           context.source,
           context.by,
           context.origin,
           context.team,
           context.level,
           context.stacks,
           static_cast<std::uint16_t>(context.marks & ~(marks::has_point | marks::attack | marks::critical)),
           0};
}

/// Runs an effect on `self`, with the target left as it is.
template <class Def, auto Run>
void run_on_attacker(Sim& sim, const Call& call, const Def& def) {
  deliver(
      sim, call.context.self, call,
      [](Sim& s, const Call& landed, const void* what) { Run(s, landed, *static_cast<const Def*>(what)); }, &def);
}

std::size_t riders_if_used(const RuleSet& rules, const UnitTypeDef& type) {
  return rules.shared<StoredEffectTable>().riders && !weapons_of(type).empty() ? 1 : 0;
}

}  // namespace

void PerformedAttack::describe(Form& f) {
  f.about(
      "Has `self` attack the target now with the weapon in hand. The effects inside run first, and may empower it.");
  f.may("scale", scale, "Scales the damage of its hits.");
  f.may("triggers", triggers, "Whether it runs `<OnShot>` and raises `attacking`, `shot` and `hit` on the attacker.");
  f.may("instant", instant, "Whether a projectile's hit lands at once, with no flight.");
  f.effects(before);
  if (f.reading()) f.rules().shared<StoredEffectTable>().riders = true;
}

void install_attack_effects(Registry& registry) {
  registry.effect<PerformedAttack, &run_on_attacker<PerformedAttack, perform_attack>>(
      "PerformAttack", Traits::hits | Traits::stands_alone, Reach::here);
  registry.effect<EmpowerDef, &run_on_attacker<EmpowerDef, load_next_attack>>(
      "Empower", Traits::unknown | Traits::stands_alone, Reach::here);
  registry.unit_part<Riders, &riders_if_used>("riders");
  registry.on(Moment::death, [](Sim&, Unit unit) {
    if (Riders* riders = find_part<Riders>(unit)) *riders = {};
  });
  registry.source_users.push_back([](const Sim& sim, const DepartedUnits& keep) {
    for (const UnitId id : sim.units()) {
      if (const Riders* riders = find_part<Riders>(sim.find(id))) riders->keep_sources(keep);
    }
  });
}

}  // namespace riposte::detail
