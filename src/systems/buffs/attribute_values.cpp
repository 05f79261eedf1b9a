#include "systems/buffs/attribute_values.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "core/number.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/gauge.hpp"
#include "systems/buffs/host_bases.hpp"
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

RIPOSTE_NOINLINE void keep_strongest_of_groups(std::span<Contribution> all) {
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

RIPOSTE_NOINLINE void keep_lowest_set(std::span<Contribution> all) {
  const Contribution* lowest = nullptr;
  for (const Contribution& each : all) {
    if (each.counted && each.modifier->op == Modifier::Op::set && (lowest == nullptr || each.value < lowest->value))
      lowest = &each;
  }
  if (lowest == nullptr) return;
  for (Contribution& each : all) each.counted = &each == lowest;
}

RIPOSTE_NOINLINE Number read_modifier(const Sim& sim, ConstUnit unit, const BuffSlot& slot, const Modifier& modifier) {
  const ConstBuffList list(sim.rules, unit);
  if (modifier.cell != no_cell) return list.cells(slot)[modifier.cell];
  return evaluate(sim, modifier.value, Call{context_of(unit, slot), list.variables(slot)});
}

/// Rounding and saturation both depend on order. Terms that tie here have the same effect in either order.
constexpr auto comes_first = [](const Contribution& a, const Contribution& b) {
  return a.value != b.value ? a.value < b.value : a.stacks < b.stacks;
};

RIPOSTE_NOINLINE void sort_contributions(std::span<Contribution> all) {
  std::sort(all.begin(), all.end(), comes_first);
}

/// A number times a count, as `*` would give it.
RIPOSTE_INLINE Number times(Number value, std::int32_t count) { return count == 1 ? value : value * Number::of(count); }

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
RIPOSTE_NOINLINE Number times_power(Number value, Number factor, std::int32_t count) {
  factor = std::max(factor, Number{});
  for (std::int32_t i = 0; i < count && value * factor != value; ++i) value *= factor;
  return value;
}

bool outranks(const Contribution& a, const Contribution& b) {
  const Number first = strength_of(a);
  const Number second = strength_of(b);
  return first != second ? first > second : a.value < b.value;
}

RIPOSTE_FLATTEN std::span<Contribution> contributions_to(const Sim& sim, ConstUnit unit, AttributeId attribute) {
  Contribution* const first = sim.scratch<AttributeScratch>().contributions.data();
  Contribution* end = first;
  bool grouped = false;
  bool sets = false;
  for (const BuffSlot& slot : ConstBuffList(sim.rules, unit)) {
    const BuffDef& def = sim.rules[slot.buff];
    if ((def.modifies & bit_of(attribute)) == 0) continue;
    sim.budget.spend(def.modifiers.size());
    for (const Modifier& modifier : def.modifiers) {
      if (modifier.attribute != attribute) continue;
      // A group is compared pair by pair, and a factor is applied once for each stack.
      sim.budget.spend(WorkBudget::look + (modifier.group ? static_cast<std::size_t>(end - first) : 0) +
                       slot.stacks / 2U);
      grouped = grouped || modifier.group;
      sets = sets || modifier.op == Modifier::Op::set;
      const Number value =
          modifier.value.is_constant() ? modifier.value.constant : read_modifier(sim, unit, slot, modifier);
      *end++ = {&modifier, &slot, value, def.sequential || !modifier.per_stack ? 1 : slot.stacks,
                !slot.is(BuffSlot::dormant)};
    }
  }
  if (grouped) keep_strongest_of_groups({first, end});
  if (sets) keep_lowest_set({first, end});
  return {first, end};
}

RIPOSTE_FLATTEN Number combine(const AttributeDef& def, Number base, std::span<Contribution> contributions) {
  if (!std::is_sorted(contributions.begin(), contributions.end(), comes_first)) sort_contributions(contributions);
  const Number hundred = Number::of(100);
  Number percent = hundred;
  bool multiplies = false;
  for (const Contribution& each : contributions) {
    if (!each.counted) continue;
    switch (each.modifier->op) {
      case Modifier::Op::set: return each.value;
      case Modifier::Op::percent: percent += times(each.value, each.stacks); break;
      case Modifier::Op::multiply: multiplies = true; break;
      case Modifier::Op::add:
        base = def.combine == AttributeDef::Combine::sum
                   ? base + times(each.value, each.stacks)
                   : unity - times_power(unity - base, unity - each.value, each.stacks);
    }
  }
  Number value = mul_div(base, std::max(percent, Number{}), hundred);
  if (!multiplies) return value;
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

namespace {

/// One computing of some of a unit's values.
class Refresh {
 public:
  Refresh(Sim& sim, Unit unit)
      : sim_(sim), acting_(sim, unit.id()), bases_(unit.type().facet<Bases>()), varies_freely_(bases_.varies_freely) {
    for (const BuffSlot& slot : BuffList(sim.rules, unit)) {
      modified_ |= sim.rules[slot.buff].modifies;
      varies_freely_ = varies_freely_ || sim.rules[slot.buff].varies_freely;
    }
  }

  void constants(std::uint64_t stale) {
    for (; stale != 0; stale &= stale - 1) {
      // Ids 64 apart share a bit.
      for (auto i = static_cast<std::size_t>(std::countr_zero(stale) + 63) % 64; i < bases_.steps.size(); i += 64) {
        if (bases_.steps[i].constant && !set_constant(bases_.steps[i])) make_room_and_set(bases_.steps[i]);
      }
    }
  }

  [[nodiscard]] bool formulas_depend_on(std::uint64_t stale) const {
    return varies_freely_ || (stale & bases_.in_formulas) != 0;
  }

  RIPOSTE_NOINLINE void formulas(Resources resources) {
    const Unit unit = acting_.unit;
    const Call call{Context::of(unit), {}, unit};
    for (const Bases::Step& step : bases_.formulas) {
      const AttributeDef& def = *step.def;
      Number value = def.resource ? next_resource_value(sim_, call, step, resources) : base_of(sim_, unit, step, call);
      if (!def.resource && (modified_ & bit_of(step.id)) != 0)
        value = combine(def, value, contributions_to(sim_, unit, step.id));
      value = within_bounds(sim_, def, call, value);
      if (host_keeps(unit, step.id)) {
        const bool starts = resources == Resources::start || resources == Resources::restart;
        value = starts ? std::max(value, least_host_health) : unit.value(step.id);
      }
      changed_ = changed_ || (!def.resource && value != unit.value(step.id));
      unit.set_value(step.id, value);
    }
  }

  void finish(bool announces = true) {
    if (varies_freely_) acting_.unit.wake(Stage::refresh);
    notice_resources(sim_, acting_.unit);
    if (changed_ && announces) sim_.announce(Moment::attributes_changed, acting_.unit);
  }

 private:
  bool set_constant(const Bases::Step& step) {
    Number value = step.unmodified;
    if ((modified_ & bit_of(step.id)) != 0) {
      const AttributeDef& def = *step.def;
      value = combine(def, step.base->constant, contributions_to(sim_, acting_.unit, step.id));
      if (def.max.given) value = std::min(value, def.max.constant);
      if (def.min.given) value = std::max(value, def.min.constant);
    }
    if (value == acting_.unit.value(step.id)) return true;
    changed_ = true;
    return acting_.unit.set_value(step.id, value);
  }

  /// The shared places are enough for the buffs that are here now, but some still hold what ended buffs left.
  RIPOSTE_NOINLINE void make_room_and_set(const Bases::Step& step) {
    const std::span<const SharedValue> shared = acting_.unit.shared_values();
    for (std::size_t i = shared.size(); i-- > 0;) set_constant(bases_.steps[shared[i].attribute - 1]);
    [[maybe_unused]] const bool fits = set_constant(step);
    assert(fits);
  }

  Sim& sim_;
  const Acting acting_;
  const Bases& bases_;
  std::uint64_t modified_ = 0;
  bool varies_freely_;
  bool changed_ = false;
};

}  // namespace

RIPOSTE_FLATTEN void refresh_attributes(Sim& sim, Unit unit, std::uint64_t stale, Resources resources) {
  Refresh refresh(sim, unit);
  refresh.constants(stale);
  if (refresh.formulas_depend_on(stale)) refresh.formulas(resources);
  refresh.finish();
}

void refresh_formulas(Sim& sim, Unit unit, Resources resources) {
  Refresh refresh(sim, unit);
  refresh.formulas(resources);
  refresh.finish();
}

void start_attributes(Sim& sim, Unit unit) {
  Refresh refresh(sim, unit);
  refresh.constants(unit.type().facet<Bases>().not_zero);
  refresh.formulas(Resources::start);
  refresh.finish(false);
}

void refresh_free_formulas(Sim& sim, Unit unit) {
  bool varies_freely = unit.type().facet<Bases>().varies_freely;
  for (const BuffSlot& slot : BuffList(sim.rules, unit))
    varies_freely = varies_freely || sim.rules[slot.buff].varies_freely;
  if (varies_freely) refresh_formulas(sim, unit);
}

}  // namespace riposte::detail
