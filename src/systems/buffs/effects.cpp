#include "systems/buffs/install.hpp"

#include <algorithm>

#include "core/number.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/buffs/hit_in_progress.hpp"
#include "systems/buffs/resources.hpp"

namespace riposte::detail {
namespace {

struct ApplyBuffEffect {
  BuffId buff;
  Time duration;
  Expr stacks{Number::of(1)};
  Expr level;
  Expr amount;
  Expr other;

  [[nodiscard]] EffectSubject subject() const { return {buff, duration.given ? &duration : nullptr}; }
  void describe(Form& f);
  static void run(Sim& sim, const Call& call, const ApplyBuffEffect& def);
};

void ApplyBuffEffect::describe(Form& f) {
  f.about("Applies a buff.");
  f.need("buff", buff, "The buff.");
  f.may("duration", Duration{duration}, "Overrides the buff's own.");
  f.may("stacks", stacks, "How many stacks it adds to a `stack` buff. With less than 1, nothing is applied.");
  f.may("level", level, "The level that the buff's lists pick by; this effect's own unless given.");
  f.may("amount", amount, "What the buff reads as `amount` while it is applied.");
  f.may("other", Formula{other}, "The unit that the buff reads as `other` while it is applied.");
}

void ApplyBuffEffect::run(Sim& sim, const Call& call, const ApplyBuffEffect& def) {
  const std::int64_t stacks = evaluate(sim, def.stacks, call).floor();
  if (stacks < 1) return;
  BuffRequest request{def.buff, {}, static_cast<std::uint16_t>(std::min<std::int64_t>(stacks, most_stacks))};
  if (def.duration.given) request.duration = evaluate(sim, def.duration, call);
  if (const HitInProgress* hit = HitInProgress::on(sim, call.unit.id()))
    request.passage = hit->passage_for(call.context);
  Call asked = call;
  if (def.level.given) {
    asked.context.level =
        static_cast<std::int16_t>(std::clamp<std::int64_t>(evaluate(sim, def.level, call).floor(), 1, 32767));
  }
  if (def.amount.given) asked.context.amount = evaluate(sim, def.amount, call);
  if (def.other.given) asked.context.other = to_unit(evaluate(sim, def.other, call));
  inflict_buff(sim, asked, request);
}

struct ResourceEffect {
  AttributeId resource;
  Expr value;
  bool adds = false;
  EffectList then;

  void describe(Form& f) {
    adds = f.element() == "AddResource";
    f.about(adds ? "Adds to a resource, within its bounds. On health it is neither damage nor healing."
                 : "Sets a resource, within its bounds. On health it is neither damage nor healing.");
    if (f.need("resource", resource, "The resource.")) {
      f.later([id = resource, where = f.where("resource")](RuleSet& rules) {
        if (is_resource(rules, id)) return;
        rules.error(where, "\"" + rules[id].name + "\" is an attribute, not a resource: change it with a <Modifier>");
      });
    }
    if (adds) {
      f.need("amount", value, "How much; it may be negative.");
    } else {
      f.need("value", value, "The new value, which may be a unit, as `{target}` is.");
    }
    f.effects("Then", then, "Runs if the resource changed. `amount` is by how much, and is never negative.");
  }

  [[nodiscard]] EffectSubject subject() const { return {resource}; }

  static void run(Sim& sim, const Call& call, const ResourceEffect& def) {
    const Unit unit = call.unit;
    if (unit->alive == 0 && !sim.rules[def.resource].persist)
      return tell_ignored(sim, unit.id(), call.context, call.where);
    const Number value = evaluate(sim, def.value, call);
    const Number change = set_resource(sim, unit, def.resource, def.adds ? unit.value(def.resource) + value : value);
    if (change.raw == 0) return;
    const EventKey changed = sim.emit({.type = EventType::resource_changed,
                                       .unit = unit.id(),
                                       .other = call.context.source,
                                       .what = def.resource,
                                       .by = call.context.by,
                                       .amount = change,
                                       .rule = call.where});
    if (def.resource == attributes::health && !unit.able()) mark_dying(unit, call.context);
    const Because because(sim, changed);
    run_then(sim, def.then, call, abs(change));
  }
};

Verdict check_buff_input(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  if (input.what.kind != Kind::buff) return {Reason::unknown_definition};
  const ConstUnit holder = input.target ? sim.find(input.target) : unit;
  if (!holder) return {Reason::unknown_unit};
  return {holder->alive != 0 ? Reason::none : Reason::dead};
}

void land_buff_input(Sim& sim, const Call& call, const void* def) {
  inflict_buff(sim, call, {BuffId::of(static_cast<const Definition*>(def)->ref)});
}

void run_buff_input(Sim& sim, Unit unit, const Input& input) {
  Context context = Context::of(unit);
  context.amount = input.amount;
  deliver(sim, input.target ? input.target : unit.id(), {context}, land_buff_input, &sim.rules.at(input.what));
}

}  // namespace

void install_buff_effects(Registry& registry) {
  registry.effect<ApplyBuffEffect, ApplyBuffEffect::run>("ApplyBuff", Traits::controls);
  registry.effect<ResourceEffect, ResourceEffect::run>("SetResource", Traits::none, Reach::anyone);
  registry.effect<ResourceEffect, ResourceEffect::run>("AddResource", Traits::none, Reach::anyone);
  registry.on(InputType::apply_buff, {check_buff_input, run_buff_input});
}

}  // namespace riposte::detail
