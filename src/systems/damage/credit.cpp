#include "systems/damage/damage.hpp"

#include <algorithm>
#include <utility>

#include "schema/field_table.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "systems/damage/damage_type.hpp"

namespace riposte::detail {

/// The most recent comes first.
struct Assailant {
  UnitId unit;
  Tick at;
  Harm harm;  ///< its latest
  constexpr void fields(FieldRows& f) {
    f("unit", unit);
    f("at", at);
    f("harm", harm);
  }
};

namespace {

std::size_t assailant_count(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  const auto& assists = type.facet<AssistRules>();
  return assists.window.value > 0 ? static_cast<std::size_t>(assists.most) : 0;
}

void credit_assists(Sim& sim, Unit victim) {
  for (Assailant& each : victim.part<Assailant>()) {
    const Assailant helper = std::exchange(each, {});
    if (!helper.unit || helper.unit == victim->killer) continue;
    if (sim.now() - helper.at > victim.type().facet<AssistRules>().window) continue;
    const Because because(sim, sim.emit({.type = EventType::assisted, .unit = helper.unit, .other = victim.id()}));
    const ConstUnit unit = sim.before(helper.unit);
    if (!unit) continue;
    Context context = Context::of(unit, victim->type);
    context.other = victim.id();
    context.what = victim->type;
    helper.harm.copy_to(context);
    send_signal(sim, helper.unit, signals::assist, context, Reach::anyone);
  }
}

}  // namespace

void note_assailant(const Sim& sim, Unit victim, const Context& context) {
  const std::span<Assailant> recent = victim.part<Assailant>();
  if (recent.empty() || !context.source || context.team == victim->team) return;
  const auto old = std::find_if(recent.begin(), recent.end() - 1,
                                [&](const Assailant& each) { return each.unit == context.source; });
  std::copy_backward(recent.begin(), old, old + 1);
  recent.front() = {context.source, sim.now(), Harm::of(context)};
}

void install_assists(Registry& registry) {
  registry.facet<AssistRules>(Kind::unit_type);
  registry.unit_part<Assailant, assailant_count>("assailants");
  registry.debuff_listeners.push_back([](Sim& sim, const Call& call) { note_assailant(sim, call.unit, call.context); });
  registry.on(Moment::dying, credit_assists);
}

}  // namespace riposte::detail
