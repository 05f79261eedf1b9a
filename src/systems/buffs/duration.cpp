#include "systems/buffs/duration.hpp"

#include <algorithm>
#include <numeric>

#include "core/number.hpp"
#include "sim/evaluate.hpp"

namespace riposte::detail {
namespace {

/// Rounded up, and one tick at least.
Ticks scale_duration(Ticks length, Number factor) {
  const std::int64_t ticks = mul_div_ceil(length.value, factor.raw, Number::scale);
  return Ticks{static_cast<std::int32_t>(std::clamp<std::int64_t>(ticks, 1, never.value - 1))};
}

bool diminishes(const BuffRequest& request, const Lifetime& lifetime) {
  return request.tie == Tie::none && lifetime.nominal != Lifetime::endless;
}

ExactTicks compressed(ExactTicks period, const Lifetime& lifetime) {
  const std::int64_t common = std::gcd(lifetime.actual.value, lifetime.nominal.value);
  return {mul_div(period.numerator, lifetime.actual.value / common, 1),
          mul_div(period.denominator, lifetime.nominal.value / common, 1)};
}

}  // namespace

RIPOSTE_FLATTEN Lifetime lifetime_of(const Sim& sim, const Call& call, const BuffRequest& request) {
  const BuffDef& def = sim.rules[request.buff];
  if (!request.duration && (!def.duration.given || request.tie == Tie::held)) return {};
  const Ticks nominal = std::max(request.duration ? *request.duration : evaluate(sim, def.duration, call), one_tick);
  Lifetime lifetime{nominal, nominal};
  if (request.tie == Tie::kept || nominal == Lifetime::endless) return lifetime;
  for (const BuffDef* counter : def.diminished_by) {
    if (!diminishes(request, lifetime)) break;
    Call counted = call;
    const std::int32_t so_far = count_stacks(sim.rules, call.unit, BuffId::of(counter->ref));
    counted.context.level = static_cast<std::int16_t>(std::min(so_far + 1, 32767));
    const Number factor = evaluate(sim, counter->diminish.factor, counted);
    if (factor.raw <= 0) lifetime.verdict = {Reason::diminished, counter->ref, {}, counter->diminish.where};
    lifetime.actual = scale_duration(lifetime.actual, factor);
  }
  if (def.tenacity) {
    const Ticks floor = std::min(lifetime.actual, sim.rules.shared<BuffRules>().tenacity_floor);
    const Number tenacity = call.unit.value(attributes::tenacity);
    lifetime.actual = std::max(scale_duration(lifetime.actual, Number::of(1) - tenacity), floor);
  }
  return lifetime;
}

void count_for_diminishing(Sim& sim, const Call& call, const BuffDef& def, const Lifetime& lifetime) {
  if (lifetime.nominal == Lifetime::endless) return;
  for (const BuffDef* counter : def.diminished_by) {
    const Call own{Context::of(call.unit, def.ref), {}, call.unit, counter->diminish.where};
    Tick length = Tick{} + evaluate(sim, counter->duration, own);
    if (counter->diminish.from == Diminish::From::end) length = length + lifetime.actual;
    apply_buff(sim, own, {BuffId::of(counter->ref), Ticks{length.value}});
  }
}

void read_values(const Sim& sim, const Call& call, std::span<Number> cells, const Lifetime* lifetime) {
  const BuffDef& def = sim.rules[BuffId::of(call.context.by)];
  for (const Modifier& modifier : def.modifiers) {
    if (modifier.cell != no_cell) cells[modifier.cell] = evaluate(sim, modifier.value, call);
  }
  if (def.side) {
    cells[def.side->cell] = def.side->team.given ? evaluate(sim, def.side->team, call) : Number::of(call.context.team);
    cells[def.side->cell + 1U] = evaluate(sim, def.side->owner, call);
  }
  if (def.attachment) {
    const Expr& to = def.attachment->to;
    cells[def.attachment->cell] = to.given ? evaluate(sim, to, call) : to_number(call.context.source);
  }
  for (const Modifier& modifier : def.skill_modifiers) {
    if (modifier.cell != no_cell) cells[modifier.cell] = evaluate(sim, modifier.value, call);
  }
  if (lifetime == nullptr) return;
  for (const Pulse& pulse : def.pulses) {
    if (pulse.cell == no_cell) continue;
    ExactTicks period = evaluate_exactly(sim, pulse.period, call);
    if (pulse.compress) period = compressed(period, *lifetime);
    cells[pulse.cell].raw = period.numerator;
    cells[pulse.cell + 1U].raw = period.denominator;
  }
}

void recharge(const Sim& sim, const Call& call, std::span<Number> cells, const Lifetime& lifetime) {
  const BuffDef& def = sim.rules[BuffId::of(call.context.by)];
  for (const Shield& shield : def.shields) {
    cells[shield.cell] = std::max(cells[shield.cell], evaluate(sim, shield.amount, call));
  }
  for (const Trigger& trigger : def.triggers) {
    if (trigger.charges.given && trigger.when != Trigger::When::refreshed && trigger.when != Trigger::When::stacks) {
      cells[trigger.used_cell] = {};
    }
  }
  if (def.step_cell != no_cell) {
    cells[def.step_cell].raw = (def.sequential ? lifetime.actual : evaluate(sim, def.decay, call)).value;
  }
}

}  // namespace riposte::detail
