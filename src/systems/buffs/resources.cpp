#include "systems/buffs/resources.hpp"

#include <algorithm>

#include "sim/evaluate.hpp"
#include "sim/signals.hpp"
#include "systems/buffs/attribute_values.hpp"
#include "systems/buffs/gauge.hpp"
#include "systems/buffs/trigger_dispatch.hpp"

namespace riposte::detail {
namespace {

/// Then healing matters even at full health.
bool answers_healing(const RuleSet& rules, ConstUnit unit) {
  for (const BuffSlot& slot : ConstBuffList(rules, unit)) {
    if ((rules[slot.buff].whens & Trigger::bit(Trigger::When::healing)) != 0) return true;
  }
  return false;
}

/// A cost or regeneration gives no event, unless the host has to apply it.
void change_quietly(Sim& sim, Unit unit, AttributeId resource, Number change) {
  if (set_resource(sim, unit, resource, unit.value(resource) + change).raw != 0 && host_keeps(unit, resource))
    sim.emit({.type = EventType::resource_changed, .unit = unit.id(), .what = resource, .amount = change});
}

}  // namespace

bool is_resource(const RuleSet& rules, AttributeId attribute) { return attribute && rules[attribute].resource; }

bool pay(Sim& sim, Unit unit, AttributeId resource, Number cost) {
  if (!can_pay(unit, resource, cost)) return false;
  if (cost.raw > 0) change_quietly(sim, unit, resource, -cost);
  return true;
}

Number set_resource(Sim& sim, Unit unit, AttributeId resource, Number value) {
  const Number before = unit.value(resource);
  if (resource == attributes::health && !unit.able()) return {};
  if (host_keeps(unit, resource)) return value - before;
  const Acting acting(sim, unit.id());
  const AttributeDef& def = sim.rules[resource];
  value = within_bounds(sim, def, {Context::of(unit), {}, unit}, value);
  if (value == before) return {};
  unit.set_value(resource, value);
  if (def.watched) refresh_formulas(sim, unit);
  notice_resources(sim, unit);
  return value - before;
}

Number heal(Sim& sim, const Call& call, Number amount) {
  if (amount.raw <= 0 || !call.unit.able()) return {};
  Occasion occasion{Trigger::When::healing, call.context};
  Context& context = occasion.context;
  context.other = context.source;
  context.what = context.by;
  context.amount = amount;
  for (Triggers each(sim, call.unit, occasion); context.amount.raw > 0 && each.next();) {
    context.amount = amount_after(sim, each, context.amount);
    each.fire();
  }
  context.amount =
      set_resource(sim, call.unit, attributes::health, call.unit.value(attributes::health) + context.amount);
  if (context.amount.raw == 0) return {};
  // Regeneration would give an event on every tick.
  const bool quiet = context.by == Ref(attributes::health) && !call.unit.type().host_health;
  const Because because(sim, quiet ? sim.cause
                                   : sim.emit({.type = EventType::healed,
                                               .unit = call.unit.id(),
                                               .other = context.source,
                                               .by = context.by,
                                               .amount = context.amount,
                                               .position = call.unit->position,
                                               .rule = call.where}));
  raise_signal(sim, call.unit, signals::healed, context);
  return context.amount;
}

void notice_resources(const Sim& sim, Unit unit) {
  if (unit->alive == 0) return;
  if (unit.value(attributes::health).raw <= 0) unit.wake(Stage::death);
  const std::vector<const AttributeDef*>& regenerating = sim.rules.shared<AttributeTables>().regenerating;
  if (!regenerating.empty() && gauge_of(unit, *regenerating.front()) != nullptr) unit.wake(Stage::regenerate);
}

void regenerate(Sim& sim, Unit unit) {
  const Call call{Context::of(unit), {}, unit};
  for (const AttributeDef* def : sim.rules.shared<AttributeTables>().regenerating) {
    Gauge* const gauge = gauge_of(unit, *def);
    if (!unit.able() || gauge == nullptr) return;
    const AttributeId id = AttributeId::of(def->ref);
    const Number rate = evaluate(sim, def->regen, call);
    const Number value = unit.value(id);
    const bool heals = def->regen_heals && rate.raw > 0;
    const bool moves =
        (rate.raw != 0 && (host_keeps(unit, id) || within_bounds(sim, *def, call, value + rate) != value)) ||
        (heals && answers_healing(sim.rules, unit));
    if (moves || def->regen_varies) unit.wake(Stage::regenerate);
    if (!moves) continue;
    const std::int64_t owed = (rate + Number::from_raw(gauge->remainder)).raw;
    gauge->remainder = owed % sim.rules.tick_rate;
    const Number gain = Number::from_raw(owed / sim.rules.tick_rate);
    if (heals) {
      Call healing{Context::of(unit, id), {}, unit};
      healing.context.marks = marks::periodic;
      heal(sim, healing, gain);
    } else {
      change_quietly(sim, unit, id, gain);
    }
  }
}

}  // namespace riposte::detail
