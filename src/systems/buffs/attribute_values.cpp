#include "systems/buffs/attribute_values.hpp"

#include <algorithm>

#include "core/number.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/gauge.hpp"
#include "systems/buffs/resources.hpp"

namespace riposte::detail {
namespace {

constexpr Number unity = Number::of(1);

/// How far it moves the value. A `set` has no such measure, and the lowest wins in any case.
Number strength_of(const Contribution& each) {
  switch (each.modifier->op) {
    case Modifier::Op::multiply: return abs(times_power(unity, each.value, each.stacks) - unity);
    case Modifier::Op::set: return {};
    default: return abs(each.value * Number::of(each.stacks));
  }
}

void keep_strongest_of_groups(std::span<Contribution> all) {
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!all[i].modifier->group) continue;
    for (std::size_t j = i + 1; j < all.size() && all[i].counted; ++j) {
      if (all[j].counted && all[j].modifier->group == all[i].modifier->group &&
          all[j].modifier->op == all[i].modifier->op) {
        (outranks(all[j], all[i]) ? all[i] : all[j]).counted = false;
      }
    }
  }
}

/// The share of `max` that the anchor stands for. What was above 0 does not round down to it.
Number anchored(const Gauge& gauge, Number max) {
  if (gauge.anchor_max.raw <= 0) return max;
  const Number share = mul_div(gauge.anchor, max, gauge.anchor_max);
  return gauge.anchor.raw > 0 && max.raw > 0 ? std::max(share, Number::from_raw(1)) : share;
}

Number next_resource_value(const Sim& sim, const Call& call, const Bases::Step& step, Resources resources) {
  const AttributeDef& def = *step.def;
  const Number value = call.unit.value(step.id);
  const Number max = evaluate(sim, def.max, call);
  Gauge unchanging{max, {}, {}, 0};
  Gauge* const own = gauge_of(call.unit, def);
  Gauge& gauge = own != nullptr ? *own : unchanging;
  if (resources == Resources::start || (resources == Resources::restart && !def.persist)) {
    gauge = {max, {}, {}, 0};
    return step.base->given ? evaluate(sim, *step.base, call) : max;
  }
  if (max == gauge.max) return value;
  if (gauge.max.raw > 0 && value != anchored(gauge, gauge.max)) {
    gauge.anchor = value;
    gauge.anchor_max = gauge.max;
  }
  gauge.max = max;
  if (step.id == attributes::health && call.unit->alive == 0) return value;
  return def.keep == AttributeDef::Keep::amount || resources == Resources::keep_amount ? value : anchored(gauge, max);
}

}  // namespace

/// Stops early when nothing changes any more, since there can be thousands of stacks.
Number times_power(Number value, Number factor, std::int32_t count) {
  factor = std::max(factor, Number{});
  for (std::int32_t i = 0; i < count && value * factor != value; ++i) value *= factor;
  return value;
}

bool outranks(const Contribution& a, const Contribution& b) {
  const Number first = strength_of(a);
  const Number second = strength_of(b);
  return first != second ? first > second : a.value < b.value;
}

std::span<Contribution> contributions_to(const Sim& sim, ConstUnit unit, AttributeId attribute) {
  Buffer<Contribution>& all = sim.scratch<AttributeScratch>().contributions;
  all.clear();
  const ConstBuffList list(sim.rules, unit);
  for (const BuffSlot& slot : list) {
    const BuffDef& def = sim.rules[slot.buff];
    if ((def.modifies & bit_of(attribute)) == 0) continue;
    sim.budget.spend(def.modifiers.size());
    for (const Modifier& modifier : def.modifiers) {
      if (modifier.attribute != attribute) continue;
      // A group is compared pair by pair, and a factor is applied once for each stack.
      sim.budget.spend(WorkBudget::look + (modifier.group ? all.size() : 0) + slot.stacks / 2U);
      const Number value =
          modifier.cell != no_cell ? list.cells(slot)[modifier.cell] : evaluate(sim, modifier.value, [&] {
            return Call{context_of(unit, slot), list.variables(slot)};
          });
      all.push({&modifier, &slot, value, def.sequential ? 1 : slot.stacks, !slot.is(BuffSlot::dormant)});
    }
  }
  keep_strongest_of_groups(all.span());
  const Contribution* lowest_set = nullptr;
  for (const Contribution& each : all) {
    if (each.counted && each.modifier->op == Modifier::Op::set && (!lowest_set || each.value < lowest_set->value)) {
      lowest_set = &each;
    }
  }
  if (lowest_set != nullptr) {
    for (Contribution& each : all) each.counted = &each == lowest_set;
  }
  return all.span();
}

Number combine(const AttributeDef& def, Number base, std::span<Contribution> contributions) {
  // Rounding and saturation both depend on order. Terms that tie here have the same effect in either order.
  std::sort(contributions.begin(), contributions.end(), [](const Contribution& a, const Contribution& b) {
    return a.value != b.value ? a.value < b.value : a.stacks < b.stacks;
  });
  const Number hundred = Number::of(100);
  Number percent = hundred;
  for (const Contribution& each : contributions) {
    if (!each.counted) continue;
    const Modifier::Op op = each.modifier->op;
    if (op == Modifier::Op::set) return each.value;
    if (op == Modifier::Op::percent) percent += each.value * Number::of(each.stacks);
    if (op != Modifier::Op::add) continue;
    base = def.combine == AttributeDef::Combine::sum
               ? base + each.value * Number::of(each.stacks)
               : unity - times_power(unity - base, unity - each.value, each.stacks);
  }
  Number value = mul_div(base, std::max(percent, Number{}), hundred);
  for (const Contribution& each : contributions) {
    if (each.counted && each.modifier->op == Modifier::Op::multiply)
      value = times_power(value, each.value, each.stacks);
  }
  return value;
}

Number within_bounds(const Sim& sim, const AttributeDef& def, const Call& call, Number value) {
  if (def.max.given) value = std::min(value, evaluate(sim, def.max, call));
  return def.min.given ? std::max(value, evaluate(sim, def.min, call)) : value;
}

void refresh_attributes(Sim& sim, Unit unit, Resources resources) {
  const Acting acting(sim, unit.id());
  const auto& bases = unit.type().facet<Bases>();
  std::uint64_t modified = 0;
  bool varies_freely = bases.varies_freely;
  for (const BuffSlot& slot : BuffList(sim.rules, unit)) {
    modified |= sim.rules[slot.buff].modifies;
    varies_freely = varies_freely || sim.rules[slot.buff].varies_freely;
  }
  const Call call{Context::of(unit), {}, unit};
  bool changed = false;
  for (const Bases::Step& step : bases.steps) {
    const AttributeDef& def = *step.def;
    Number value = def.resource ? next_resource_value(sim, call, step, resources) : evaluate(sim, *step.base, call);
    if (!def.resource && (modified & bit_of(step.id)) != 0) {
      value = combine(def, value, contributions_to(sim, unit, step.id));
    }
    value = within_bounds(sim, def, call, value);
    changed = changed || (!def.resource && value != unit.value(step.id));
    unit.value(step.id) = value;
  }
  if (varies_freely) unit.wake(Stage::refresh);
  notice_resources(sim, unit);
  if (changed && resources != Resources::start) sim.announce(Moment::attributes_changed, unit);
}

void refresh_free_formulas(Sim& sim, Unit unit) {
  bool varies_freely = unit.type().facet<Bases>().varies_freely;
  for (const BuffSlot& slot : BuffList(sim.rules, unit))
    varies_freely = varies_freely || sim.rules[slot.buff].varies_freely;
  if (varies_freely) refresh_attributes(sim, unit);
}

}  // namespace riposte::detail
