// The warnings that depend on whether a file has a scenario, and on what that plays.

#include <fmt/format.h>
#include <algorithm>

#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "schema/registry.hpp"
#include "sim/inputs.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/skills/skill.hpp"
#include "systems/space/definitions.hpp"
#include "systems/states/state.hpp"

namespace riposte::detail {
namespace {

void advise_on_unused(const RuleSet& rules, std::vector<Advice>& advice) {
  const bool plays = rules.shared<Scenario>().present;
  // A file with no units is a library: what it defines is for the files that include it.
  if (!plays && rules.count(Kind::unit_type) == 0) return;
  for (std::size_t k = 1; k < kind_count; ++k) {
    const auto kind = static_cast<Kind>(k);
    const bool for_the_host =
        kind == Kind::unit_type || kind == Kind::effects || kind == Kind::button || kind == Kind::order;
    if (kind == Kind::symbol || (for_the_host && !plays)) continue;
    for (std::size_t i = 1; i <= rules.count(kind); ++i) {
      const Definition& def = rules.at({kind, static_cast<std::uint16_t>(i)});
      const auto& built_ins = rules.registry().built_ins;
      if (def.used || !def.in_loaded_file() || def.ref == Ref(rules.main_tree)) continue;
      if (std::any_of(built_ins.begin(), built_ins.end(),
                      [&](const auto& one) { return one.kind == kind && one.name == def.name; })) {
        continue;
      }
      advice.push_back({def.where, fmt::format("{} \"{}\" is never used", noun_of(kind), def.name)});
    }
  }
}

bool stands_still(const UnitTypeDef& type) { return constant_base(type, attributes::move_speed) == Number{}; }

void advise_on_walking(const RuleSet& rules, const UnitTypeDef& type, std::vector<Advice>& advice) {
  const std::vector<StateId> states = rules.all<StateId>();
  const bool conflicts =
      std::any_of(states.begin(), states.end(), [&](StateId id) { return !rules[id].conflicts.empty(); });
  if (!conflicts || body_of(type).walk_state || stands_still(type)) return;
  advice.push_back(
      {type.where, fmt::format("unit type \"{}\" has no walkState, so no stun or root stops it walking", type.name)});
}

void advise_on_units(const RuleSet& rules, std::vector<Advice>& advice) {
  const auto& scenario = rules.shared<Scenario>();
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    if (!rules[id].used && !rules[id].in_loaded_file()) continue;
    if (!scenario.present) advise_on_walking(rules, rules[id], advice);
  }
  for (const Scenario::Step& step : scenario.steps) {
    const UnitTypeDef& type = rules[scenario.actors[index_of(step.unit)].spawn.type];
    const bool walks = step.effect.is(Traits::walks);
    if (walks) advise_on_walking(rules, type, advice);
    if ((walks || step.effect.is(Traits::attacks)) && body_of(type).walk_state && stands_still(type))
      advice.push_back(
          {type.where, fmt::format("unit type \"{}\" has a walkState, but its base moveSpeed is 0", type.name)});
    if (!step.effect.is(Traits::casts) || step.effect.as<OrderDef>().unit.given) continue;
    const auto& order = step.effect.as<OrderDef>();
    if (!order.what.is_constant()) continue;
    const SkillId skill = order.what.given ? skill_from(rules, order.what.constant) : SkillId::of(order.input.what);
    const auto& kit = type.facet<SkillKit>();
    if (skill && rules[skill].is_item) {
      if (!kit.holds_items)
        advice.push_back({step.effect.where, fmt::format("unit type \"{}\" has no itemSlots", type.name)});
      continue;
    }
    if (!skill || kit.open || std::count(kit.skills.begin(), kit.skills.end(), skill) != 0) continue;
    advice.push_back({step.effect.where,
                      fmt::format("unit type \"{}\" does not have the skill \"{}\"", type.name, rules.name(skill))});
  }
}

}  // namespace

void install_scenario_warnings(Registry& registry) {
  registry.advice.push_back(&advise_on_unused);
  registry.advice.push_back(&advise_on_units);
  registry.advice.push_back(&advise_on_unreached);
}

}  // namespace riposte::detail
