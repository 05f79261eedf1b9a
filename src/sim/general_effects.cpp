#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "sim/signals.hpp"
#include "sim/stored_effects.hpp"

namespace riposte::detail {
namespace {

struct IfEffect {
  Expr test;
  EffectList then;
  EffectList otherwise;
  void describe(Form& f) {
    f.about("Runs its effects when a condition holds, and those in <Else> when it does not.");
    f.need("test", Formula{test}, "The condition.");
    f.effects(then);
    f.effects("Else", otherwise, "Effects for when the condition does not hold.");
  }
  static void run(Sim& sim, const Call& call, const IfEffect& def) {
    run_effects(sim, holds(sim, def.test, call) ? def.then : def.otherwise, call);
  }
};

struct TimesEffect {
  Expr count;
  EffectList effects;
  void describe(Form& f) {
    f.about("Runs its effects several times at once. In them, `stacks` counts the runs from 1.");
    f.need("count", count, "How many times, rounded down.");
    f.effects(effects);
  }
  static void run(Sim& sim, const Call& call, const TimesEffect& def) {
    Call inner = call;
    for (std::int64_t done = 0, count = evaluate(sim, def.count, call).floor(); done < count; ++done) {
      // The limit on a chain's work ends the loop long before `stacks` could overflow.
      const Nested one(sim, call);
      if (!one) return;
      inner.context.stacks = static_cast<std::uint16_t>(done + 1);
      run_effects(sim, def.effects, inner);
    }
  }
};

struct RunEffect {
  EffectsId effects;
  Expr amount;
  [[nodiscard]] EffectSubject subject() const { return {effects}; }
  void describe(Form& f) {
    f.about("Runs a named list of effects.");
    f.need("effects", effects, "The list.");
    f.may("amount", amount, "What the list reads as `amount`.");
  }
  static void run(Sim& sim, const Call& call, const RunEffect& def) {
    Call inner = call;
    inner.variables = {};
    if (def.amount.given) inner.context.amount = evaluate(sim, def.amount, call);
    run_effects(sim, sim.rules[def.effects].effects, inner);
  }
};

void raise_custom_signal(Sim& sim, Unit unit, SignalId signal, const Context& context, Where where) {
  const Because because(sim, sim.emit({.type = EventType::signalled,
                                       .unit = unit.id(),
                                       .other = context.other,
                                       .what = signal,
                                       .by = context.by,
                                       .amount = context.amount,
                                       .rule = where}));
  raise_signal(sim, unit, signal, context);
}

struct SignalEffect {
  SignalId signal;
  Expr amount;
  Expr other;
  [[nodiscard]] EffectSubject subject() const { return {signal}; }
  void describe(Form& f) {
    f.about(
        "Raises a signal on its target, for triggers, waiting trees and transitions. Buffs that persist hear it on the "
        "dead.");
    f.need("signal", signal, "The signal.");
    f.may("amount", amount, "What listeners read as `amount`.");
    f.may("other", Formula{other}, "The unit that listeners read as `other`; `self` unless given.");
  }
  static void run(Sim& sim, const Call& call, const SignalEffect& def) {
    Context context = call.context;
    context.other = def.other.given ? to_unit(evaluate(sim, def.other, call)) : context.self;
    context.amount = evaluate(sim, def.amount, call);
    context.what = context.by;
    raise_custom_signal(sim, call.unit, def.signal, context, call.where);
  }
};

struct CueEffect {
  SymbolId cue;
  Expr amount;
  void describe(Form& f) {
    f.about("Emits an event for the presentation, such as a sound, and changes nothing.");
    f.need("cue", cue, "Any word.");
    f.may("amount", amount, "The event's amount.");
  }
  static void run(Sim& sim, const Call& call, const CueEffect& def) {
    sim.emit({.type = EventType::cue,
              .unit = call.unit.id(),
              .other = call.context.source,
              .what = def.cue,
              .by = call.context.by,
              .amount = evaluate(sim, def.amount, call),
              .position = call.unit->position,
              .rule = call.where});
  }
};

struct ScriptEffect {
  Expr code;
  void describe(Form& f) {
    f.about("Sets variables.");
    f.need("code", Script{code}, "Assignments, separated by semicolons.");
  }
  static void run(Sim& sim, const Call& call, const ScriptEffect& def) {
    static_cast<void>(evaluate(sim, def.code, call));
  }
};

Context context_of_input(ConstUnit unit, const Input& input) {
  Context context = Context::of(unit, input.what);
  context.other = input.target;
  context.amount = input.amount;
  if (input.target) context.target = input.target;
  if (input.has_point) {
    context.point = input.point;
    context.marks = marks::has_point;
  }
  return context;
}

}  // namespace

void install_general_effects(Registry& registry) {
  install_stored_effects(registry);
  registry.effect<IfEffect, &IfEffect::run>("If", Traits::none, Reach::here);
  registry.effect<TimesEffect, &TimesEffect::run>("Times", Traits::none, Reach::here);
  registry.effect<RunEffect, &RunEffect::run>("Run", Traits::launches, Reach::here);
  registry.effect<ScriptEffect, &ScriptEffect::run>("Script", Traits::none, Reach::here);
  registry.effect<SignalEffect, &SignalEffect::run>("Signal", Traits::signals, Reach::anyone);
  registry.effect<CueEffect, &CueEffect::run>("Cue", Traits::none, Reach::anyone);

  registry.on(InputType::run_effects, {&check_host_input<Kind::effects>, [](Sim& sim, Unit unit, const Input& input) {
                                         run_effects(sim, sim.rules[EffectsId::of(input.what)].effects,
                                                     {context_of_input(unit, input)});
                                       }});
  registry.on(InputType::signal, {&check_host_input<Kind::signal>, [](Sim& sim, Unit unit, const Input& input) {
                                    raise_custom_signal(sim, unit, SignalId::of(input.what),
                                                        context_of_input(unit, input), {});
                                  }});
}

}  // namespace riposte::detail
