#include "systems/buffs/resources.hpp"

#include "sim/evaluate.hpp"
#include "systems/buffs/attribute_values.hpp"
#include "systems/buffs/gauge.hpp"

namespace riposte::detail {

bool is_resource(const RuleSet& rules, AttributeId attribute) { return attribute && rules[attribute].resource; }

bool pay(Sim& sim, Unit unit, AttributeId resource, Number cost) {
  if (!can_pay(unit, resource, cost)) return false;
  if (cost.raw > 0) set_resource(sim, unit, resource, unit.value(resource) - cost);
  return true;
}

Number set_resource(Sim& sim, Unit unit, AttributeId resource, Number value) {
  const Number before = unit.value(resource);
  if (resource == attributes::health && !unit.able()) return {};
  const Acting acting(sim, unit.id());
  const AttributeDef& def = sim.rules[resource];
  value = within_bounds(sim, def, {Context::of(unit), {}, unit}, value);
  if (value == before) return {};
  unit.value(resource) = value;
  if (def.watched) refresh_attributes(sim, unit);
  notice_resources(sim, unit);
  return value - before;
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
    const bool moves = rate.raw != 0 && within_bounds(sim, *def, call, value + rate) != value;
    if (moves || def->regen_varies) unit.wake(Stage::regenerate);
    if (!moves) continue;
    const std::int64_t owed = (rate + Number::from_raw(gauge->remainder)).raw;
    gauge->remainder = owed % sim.rules.tick_rate;
    set_resource(sim, unit, id, value + Number::from_raw(owed / sim.rules.tick_rate));
  }
}

}  // namespace riposte::detail
