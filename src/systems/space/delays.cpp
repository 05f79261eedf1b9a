#include <array>
#include <memory>

#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/stored_effects.hpp"
#include "systems/space/install.hpp"
#include "systems/space/pooled.hpp"
#include "systems/space/state.hpp"

namespace riposte::detail {
namespace {

struct AfterDef {
  Time time;
  Expr amount;
  std::shared_ptr<const StoredEffects> later;

  void describe(Form& f) {
    f.about("Runs its effects later, with the same target, origin and variables, whatever becomes of the caster.");
    f.need("time", time, "How much later.");
    f.may("amount", amount, "A value that is fixed now, and that the effects read as `amount`.");
    later = read_stored_effects(f, true);
    if (!f.reading()) return;
    f.rules().shared<StoredEffectTable>().delays = true;
    if (later->effects.empty()) f.warn("<After> has no effects inside it; to wait in a tree, write <Wait>");
  }
};

void run_after(Sim& sim, const Call& call, const AfterDef& def) {
  const Ticks wait = evaluate(sim, def.time, call);
  Delayed* const delayed = claim_record<Delayed>(sim, {}, call);
  if (delayed == nullptr) return;
  delayed->def = def.later->key;
  delayed->created_at = sim.now();
  delayed->due = sim.start() + wait;
  delayed->signal_marks = call.signal_marks ? *call.signal_marks + 1U : 0;
  if (def.amount.given) delayed->context.amount = evaluate(sim, def.amount, call);
  for (std::size_t i = 0; i < def.later->captured.size(); ++i) {
    const std::uint16_t outer = def.later->captured[i];
    if (outer < call.variables.size()) delayed->variables[def.later->places[i]] = call.variables[outer];
  }
  sim.emit({.type = EventType::effects_delayed,
            .unit = call.context.self,
            .what = call.context.by,
            .count = static_cast<std::int32_t>(delayed->number),
            .amount = Number::ratio(wait.value, sim.rules.tick_rate),
            .rule = call.where});
}

void run_due_delays(Sim& sim) {
  const DelayPool pool(sim);
  // What these effects delay waits for the next tick at least, so that no chain of them can outlast a step.
  for (std::size_t i = 0, count = pool.size(); i < count; ++i) {
    Delayed& it = pool[i];
    if (it.due > sim.now()) continue;
    const Because because(sim, start_key(EventType::effects_delayed, it.created_at, it.context.self, {}, it.context.by,
                                         static_cast<std::int32_t>(it.number)));
    if (const StoredEffects* later = sim.rules.shared<StoredEffectTable>().find(it.def)) {
      std::array<Number, StoredEffects::most_variables> variables{};
      for (std::size_t own = 0; own < later->places.size(); ++own) variables[own] = it.variables[later->places[own]];
      Call call{it.context, std::span(variables).first(later->places.size())};
      if (it.signal_marks != 0) call.signal_marks = static_cast<std::uint16_t>(it.signal_marks - 1);
      run_effects(sim, later->effects, call);
    }
    pool.clear(it);
  }
  pool.remove_ended();
}

}  // namespace

void Delayed::visit_variables(FieldVisitor& f) {
  f.each("variables", std::span<Number>(variables));
  f.renumber(variables);
  if (f.loading && f.rules.shared<StoredEffectTable>().find(def) == nullptr)
    f.reject("the <After> that was waiting is gone, or has changed too much to be recognised");
}

void install_delays(Registry& registry) {
  registry.world_parts.push_back(DelayPool::part());
  registry.on(WorldStage::after_act, &run_due_delays,
              [](const RuleSet& rules) { return rules.shared<StoredEffectTable>().delays; });
  registry.effect<AfterDef, &run_after>("After", Traits::none, Reach::here);
}

}  // namespace riposte::detail
