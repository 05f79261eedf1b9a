#include "riposte/buffs.hpp"
#include "sim/access.hpp"
#include "systems/buffs/attribute_values.hpp"
#include "systems/buffs/host_bases.hpp"

namespace riposte {

std::size_t buff_count(const UnitView& unit) {
  return detail::ConstBuffList(detail::Access::sim(unit).rules, detail::Access::unit(unit)).size();
}

BuffView buff_at(const UnitView& unit, std::size_t index) {
  const detail::RuleSet& rules = detail::Access::sim(unit).rules;
  const detail::ConstBuffList list(rules, detail::Access::unit(unit));
  for (const detail::BuffSlot& slot : list) {
    if (index-- != 0) continue;
    return {.buff = slot.buff,
            .stacks = slot.stacks,
            .source = slot.source,
            .applied_at = slot.applied_at,
            .ends_at = last_deadline(rules, detail::Access::unit(unit), slot),
            .debuff = rules[slot.buff].debuff,
            .dormant = slot.is(detail::BuffSlot::dormant),
            .hidden = rules[slot.buff].hidden,
            .shield = shield_left(rules, detail::Access::unit(unit), slot),
            .applied = key_of(unit.id(), slot)};
  }
  return {};
}

std::vector<BuffVariableView> buff_variables(const UnitView& unit, std::size_t index) {
  const detail::RuleSet& rules = detail::Access::sim(unit).rules;
  const detail::ConstBuffList list(rules, detail::Access::unit(unit));
  std::vector<BuffVariableView> variables;
  for (const detail::BuffSlot& slot : list) {
    if (index-- != 0) continue;
    for (const detail::BuffVariable& each : rules[slot.buff].variables)
      variables.push_back({each.name, list.variables(slot)[variables.size()]});
    break;
  }
  return variables;
}

std::int32_t stacks_of(const UnitView& unit, BuffId buff) {
  return count_stacks(detail::Access::sim(unit).rules, detail::Access::unit(unit), buff);
}

std::vector<Term> terms_of(const UnitView& view, AttributeId attribute) {
  const detail::Sim& sim = detail::Access::sim(view);
  const detail::ConstUnit unit = detail::Access::unit(view);
  const detail::Call call{detail::Context::of(unit)};
  for (const detail::Bases::Step& step : unit.type().facet<detail::Bases>().steps) {
    if (step.id != attribute) continue;
    if (step.def->resource) return {{.value = unit.value(attribute), .rule = step.where}};
    const Number base = base_of(sim, unit, step, call);
    std::vector<Term> terms{{.value = base, .rule = step.where}};
    const std::span<detail::Contribution> contributions = contributions_to(sim, unit, attribute);
    for (const detail::Contribution& each : contributions) {
      const auto type =
          static_cast<Term::Type>(static_cast<int>(Term::Type::add) + static_cast<int>(each.modifier->op));
      terms.push_back({type, each.value, each.stacks, each.counted, each.slot->buff, each.slot->source,
                       each.modifier->where, key_of(unit.id(), *each.slot)});
      if (type == Term::Type::set && each.counted) terms.front().counted = false;
    }
    const Number free = combine(*step.def, base, contributions);
    const Number bound = within_bounds(sim, *step.def, call, free);
    if (bound != free) {
      terms.push_back(
          {.type = bound > free ? Term::Type::min : Term::Type::max, .value = bound, .rule = step.def->where});
    }
    return terms;
  }
  return {};
}

}  // namespace riposte
