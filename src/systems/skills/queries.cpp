#include <algorithm>

#include "core/number.hpp"
#include "riposte/skills.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/skills/cooldowns.hpp"
#include "systems/skills/costs.hpp"
#include "systems/skills/forecast.hpp"
#include "systems/skills/runner.hpp"
#include "systems/skills/slots.hpp"
#include "systems/skills/tree_queries.hpp"
#include "systems/skills/values.hpp"

namespace riposte {
namespace detail {
namespace {

const CastRecord* cast_record_at(const UnitView& view, std::size_t index) {
  return ConstCastList(Access::sim(view).rules, Access::unit(view)).find([&](const CastRecord&) {
    return index-- == 0;
  });
}

}  // namespace

std::vector<TreeNodeInfo> tree_nodes(const Rules& rules, SkillId skill) {
  const RuleSet& set = Access::set(rules);
  std::vector<TreeNodeInfo> nodes;
  if (!set.holds(skill)) return nodes;
  const TreeProgram& program = set[skill].program;
  for (const TreeDetail& node : program.details) {
    const auto depth = static_cast<std::uint16_t>(nodes.empty() ? 0 : nodes[node.parent].depth + 1);
    const std::string_view name = node.name.empty() ? set.name(node.what) : node.name;
    nodes.push_back({node.element, name, node.parent, depth, program.nodes[nodes.size()].where});
  }
  return nodes;
}

std::vector<std::uint16_t> running_nodes(const UnitView& unit, std::size_t cast) {
  std::vector<std::uint16_t> running;
  const CastRecord* record = cast_record_at(unit, cast);
  if (record == nullptr) return running;
  const TreeProgram& program = Access::sim(unit).rules[record->skill].program;
  const TreeCell* cells = cells_of(program, *record);
  for (std::size_t index = 0; index < program.nodes.size(); ++index) {
    if (cells[index].is(TreeCell::running)) running.push_back(static_cast<std::uint16_t>(index));
  }
  return running;
}

std::vector<ModifiedValue> modified_values(const UnitView& unit, SkillId skill) {
  const Sim& sim = Access::sim(unit);
  const ConstUnit caster = Access::unit(unit);
  const SkillDef& def = sim.rules[skill];
  std::vector<ModifiedValue> values;
  for (const ValueKey key : def.modified) {
    const auto changes_it = [&](const SkillModifier& each) { return each.key == key && each.picks(def); };
    std::vector<BuffId> by;
    for (const BuffSlot& slot : ConstBuffList(sim.rules, caster)) {
      const std::vector<SkillModifier>& all = sim.rules[slot.buff].skill_modifiers;
      if (!slot.is(BuffSlot::dormant) && std::any_of(all.begin(), all.end(), changes_it)) by.push_back(slot.buff);
    }
    if (by.empty()) continue;
    const Number amount = sim.registry.skill_values.read(sim, {Context::of(caster)}, skill, key);
    values.push_back({sim.rules.shared<SkillValueNames>().names[key], amount, std::move(by)});
  }
  return values;
}

}  // namespace detail

std::size_t skill_slot_count(const UnitView& unit) {
  return detail::Access::unit(unit).part<detail::SkillSlot>().size();
}

SkillView skill_at(const UnitView& unit, std::size_t index) {
  const auto slots = detail::Access::unit(unit).part<detail::SkillSlot>();
  return index < slots.size() ? skill_of(unit, slots[index].skill) : SkillView{};
}

SkillView skill_of(const UnitView& unit, SkillId skill) {
  const detail::Sim& sim = detail::Access::sim(unit);
  const detail::ConstUnit caster = detail::Access::unit(unit);
  if (!sim.rules.holds(skill)) return {};
  const std::int16_t level = detail::level_in(sim, caster, skill);
  const detail::CooldownStatus status =
      cooldown_status(sim, caster, sim.rules[skill], skill_call(caster, skill, level));
  const bool running = detail::ConstCastList(sim.rules, caster).ordered(skill) != nullptr;
  return {skill,
          level,
          status.charges,
          status.max_charges,
          status.until_ready,
          status.until_charge,
          running,
          !sim.rules[skill].castable};
}

bool is_autocast_on(const UnitView& unit, SkillId skill) {
  const detail::SkillSlot* slot = find_slot(detail::Access::unit(unit), skill);
  return slot != nullptr && autocasts(detail::Access::sim(unit).rules, *slot);
}

std::size_t cast_count(const UnitView& unit) {
  std::size_t count = 0;
  while (detail::cast_record_at(unit, count) != nullptr) ++count;
  return count;
}

CastView cast_at(const UnitView& unit, std::size_t index) {
  const detail::CastRecord* cast = detail::cast_record_at(unit, index);
  if (cast == nullptr) return {};
  const detail::TreeProgram& program = detail::Access::sim(unit).rules[cast->skill].program;
  const Vec3 point = call_of(program, detail::Access::unit(unit), *cast).context.point;
  const detail::CastForecast forecast = forecast_cast(detail::Access::sim(unit), detail::Access::unit(unit), *cast);
  return {cast->skill,
          cast->level,
          cast->target,
          point,
          cast->proxy,
          cast->started_at,
          cast->is(detail::CastRecord::committed),
          key_of(unit.id(), *cast),
          forecast.commits_at,
          forecast.ends_at};
}

Tooltip tooltip_of(const UnitView& unit, SkillId skill, std::int32_t level) {
  const detail::Sim& sim = detail::Access::sim(unit);
  const detail::ConstUnit caster = detail::Access::unit(unit);
  Tooltip tooltip;
  if (!sim.rules.holds(skill)) return tooltip;
  const detail::SkillDef& def = sim.rules[skill];
  tooltip.level = std::clamp<std::int32_t>(level > 0 ? level : detail::level_in(sim, caster, skill), 1, INT16_MAX);
  const detail::Call call = skill_call(caster, skill, static_cast<std::int16_t>(tooltip.level));
  tooltip.cooldown = cooldown_of(sim, caster, def, call);
  if (const Number rate = evaluate(sim, def.cooldown_rate, call); rate.raw > 0) {
    const std::int64_t ticks = detail::mul_div_ceil(tooltip.cooldown.value, Number::scale, rate.raw);
    tooltip.cooldown.value = static_cast<std::int32_t>(std::min<std::int64_t>(ticks, never.value));
  }
  tooltip.charges = cooldown_status(sim, caster, def, call).max_charges;
  if (def.demands.range.given) tooltip.range = range_of(sim, caster, def, def.demands, call);
  const detail::Bill bill(sim, caster, def, def.demands, call);
  for (const auto& line : bill.lines()) tooltip.costs.push_back({line.resource, line.amount});
  for (const auto& value : def.values) tooltip.values.push_back({value.name, amount_of(sim, caster, def, value, call)});
  return tooltip;
}

}  // namespace riposte
