#include "block/evaluate.hpp"
#include "combat/effects.hpp"
#include "rules/registry.hpp"
#include "states/signal.hpp"
#include "states/stack.hpp"

namespace riposte::detail {
namespace {

struct PushStateEffect {
  StateId state;
  void describe(Form& f) {
    f.about("Pushes a state that nothing owns. It lasts for the state's `duration`, or until it is removed.");
    f.need("state", state, "The state.");
  }
  static void run(Sim& sim, const Call& call, const PushStateEffect& def) { push_state(sim, call.unit, def.state, {}); }
};

struct RemoveStateEffect {
  StateId state;
  FlagSet flags;
  void describe(Form& f) {
    f.about("Removes every matching entry together, suspended or not. Their owners end.");
    const bool by_state = f.may("state", state, "Removes the entries of this state.");
    const bool by_flags = f.may("flags", flags, "Removes the entries that have any of these flags.");
    const bool named = f.where("state") != f.where() || f.where("flags") != f.where();
    if ((by_state && by_flags) || !named) f.error("<RemoveState> needs either \"state\" or \"flags\"");
  }
  static void run(Sim& sim, const Call& call, const RemoveStateEffect& def) {
    StackEdit(sim, call.unit)
        .remove_if(
            [&](const Entry& entry) { return entry.state == def.state || sim.rules[entry.state].flags.any(def.flags); },
            Reason::removed, call.context.by);
  }
};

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

struct RunEffect {
  EffectsId effects;
  Expr amount;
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
  void describe(Form& f) {
    f.about("Raises a signal on its target, for triggers, waiting trees and transitions.");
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

template <Kind K>
Verdict check_host_input(const Sim& /*sim*/, Unit unit, const Input& input) {
  if (input.what.kind != K) return {Reason::unknown_definition};
  return {unit->alive != 0 || K == Kind::effects ? Reason::none : Reason::dead};
}

Verdict check_push_input(const Sim& sim, Unit unit, const Input& input) {
  const Verdict verdict = check_host_input<Kind::state>(sim, unit, input);
  return verdict.accepted() ? judge_arrival(sim.rules, unit, StateId::of(input.what), {}) : verdict;
}

Context context_of_input(Unit unit, const Input& input) {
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
  registry.effect<PushStateEffect, &PushStateEffect::run>("PushState");
  registry.effect<RemoveStateEffect, &RemoveStateEffect::run>("RemoveState");
  registry.effect<IfEffect, &IfEffect::run>("If", Reach::here);
  registry.effect<RunEffect, &RunEffect::run>("Run", Reach::here);
  registry.effect<ScriptEffect, &ScriptEffect::run>("Script", Reach::here);
  registry.effect<SignalEffect, &SignalEffect::run>("Signal");
  registry.effect<CueEffect, &CueEffect::run>("Cue", Reach::anyone);

  registry.on(InputType::push_state, {&check_push_input, [](Sim& sim, Unit unit, const Input& input) {
                                        push_state(sim, unit, StateId::of(input.what), {});
                                      }});
  registry.on(InputType::remove_state,
              {&check_host_input<Kind::state>, [](Sim& sim, Unit unit, const Input& input) {
                 RemoveStateEffect::run(sim, {.context = {}, .unit = unit}, {StateId::of(input.what), {}});
               }});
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
