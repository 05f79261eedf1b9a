#include "riposte/hud.hpp"

#include <algorithm>

#include "sim/access.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/orders/orders.hpp"
#include "systems/skills/demands.hpp"
#include "systems/skills/forecast.hpp"
#include "systems/skills/values.hpp"
#include "systems/weapons/attack.hpp"

namespace riposte {
namespace detail {
namespace {

/// What can be told of the cast that holds an entry from the entry alone.
CastForecast forecast_from_entry(const Sim& sim, const Entry& entry) {
  const TreeProgram& program = sim.rules[SkillId::of(entry.owner.def)].program;
  const auto holds_it = [&](std::size_t node) { return program.details[node].what == Ref(entry.state); };
  if (entry.suspended != 0 || std::count_if(program.holds.begin(), program.holds.end(), holds_it) != 1) return {};
  CastForecast forecast =
      forecast_node(sim, program, *std::find_if(program.holds.begin(), program.holds.end(), holds_it), entry.added_at);
  if (forecast.commits_at < sim.now()) forecast.commits_at = never;
  return forecast;
}

}  // namespace
}  // namespace detail

AimView aiming_of(const UnitView& unit, SkillId skill) {
  const detail::Sim& sim = detail::Access::sim(unit);
  const detail::ConstUnit caster = detail::Access::unit(unit);
  const detail::NextCast next = sim.rules.holds(skill) ? next_cast(sim, caster, skill) : detail::NextCast{};
  if (next.demands == nullptr) return {};
  const detail::TargetFilter& filter = next.demands->filter;
  AimView view{.kind = static_cast<AimKind>(next.demands->aim),
               .clamps = next.demands->clamp,
               .team = static_cast<TargetTeam>(filter.team),
               .life = static_cast<TargetLife>(filter.life),
               .includes_self = filter.include_self && filter.team != detail::TargetFilter::Team::enemy};
  if (next.demands->range.given) view.range = range_of(sim, caster, sim.rules[skill], *next.demands, next.call);
  for (const FlagId flag : sim.rules.all<FlagId>()) {
    if (filter.has.has(flag) || filter.lacks.has(flag)) view.labels.push_back({flag, filter.lacks.has(flag)});
  }
  for (const UnitTypeId type : filter.types) view.labels.push_back({type});
  return view;
}

Verdict check_skill(const UnitView& unit, SkillId skill) {
  return check_cast_without_aim(detail::Access::sim(unit), detail::Access::unit(unit), skill);
}

Verdict check_target(const UnitView& unit, SkillId skill, UnitId target) {
  const detail::Sim& sim = detail::Access::sim(unit);
  if (!sim.rules.holds(skill)) return {Reason::unknown_definition};
  if (!target) return {Reason::unknown_unit};
  return check_cast_target(sim, detail::Access::unit(unit), skill, target);
}

std::optional<VisibleCast> visible_cast(const UnitView& unit) {
  const detail::Sim& sim = detail::Access::sim(unit);
  const detail::ConstUnit caster = detail::Access::unit(unit);
  for (const detail::Entry& entry : stack_of(caster)) {
    const SkillId skill = SkillId::of(entry.owner.def);
    if (entry.owner.kind != detail::OwnerKind::skill || !skill) continue;
    const detail::CastRecord* cast = detail::ConstCastList(sim.rules, caster).find([&](const detail::CastRecord& each) {
      return each.serial == entry.owner.instance;
    });
    const detail::CastForecast forecast =
        cast != nullptr ? forecast_cast(sim, caster, *cast, entry.owner.part) : detail::forecast_from_entry(sim, entry);
    return VisibleCast{skill, entry.state, entry.added_at, forecast.commits_at, forecast.ends_at};
  }
  return {};
}

Tick recall_ends_at(const UnitView& unit) {
  const detail::ConstUnit recaller = detail::Access::unit(unit);
  const detail::RecallDef& recall = order_rules(recaller).recall;
  for (const detail::Entry& entry : stack_of(recaller)) {
    if (entry.owner.kind != detail::OwnerKind::order || entry.state != recall.state) continue;
    if (const detail::OrderSlot& order = current_order(recaller); order.type == InputType::recall) return order.ends_at;
    // A client is not told another player's orders.
    return entry.added_at + evaluate(detail::Access::sim(unit), recall.time, {detail::Context::of(recaller)});
  }
  return never;
}

Tick respawns_at(const UnitView& unit) {
  const detail::ConstUnit found = detail::Access::unit(unit);
  return found->alive == 0 && order_rules(found).respawn.given ? found.part<detail::HomeMemory>()[0].returns_at : never;
}

Number attack_range_of(const UnitView& unit) {
  return attack_range(detail::Access::sim(unit), detail::Access::unit(unit));
}

Number shield_of(const UnitView& unit) {
  const detail::RuleSet& rules = detail::Access::sim(unit).rules;
  const detail::ConstUnit holder = detail::Access::unit(unit);
  Number total;
  for (const detail::BuffSlot& slot : detail::ConstBuffList(rules, holder)) {
    if (!slot.is(detail::BuffSlot::dormant)) total += shield_left(rules, holder, slot);
  }
  return total;
}

}  // namespace riposte
