#include "cli/check/advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "scenario/scenario.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "sim/inputs.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/skills/skill.hpp"
#include "systems/space/definitions.hpp"
#include "systems/states/state.hpp"

namespace riposte::cli {
namespace {

using detail::Advice;
using detail::RuleSet;

bool in_loaded_file(const detail::Definition& def) { return def.where.line != 0 && def.where.file == 0; }

void advise_on_conflicts(const RuleSet& rules, std::vector<Advice>& advice) {
  const std::vector<StateId> states = rules.all<StateId>();
  const std::vector<FlagId> flags = rules.all<FlagId>();
  for (const StateId id : states) {
    const detail::StateDef& state = rules[id];
    if (!state.used && !in_loaded_file(state)) continue;
    for (const FlagId flag : flags) {
      if (!state.conflicts.has(flag)) continue;
      const detail::StateDef* strongest = nullptr;
      for (const StateId other : states) {
        if (other == id || !rules[other].flags.has(flag)) continue;
        if (strongest == nullptr || rules[other].force > strongest->force) strongest = &rules[other];
      }
      if (strongest == nullptr || strongest->force > state.force) continue;
      advice.push_back(
          {state.where, fmt::format("the conflict of state \"{}\" with {} can never fire: its force is {}, "
                                    "and the strongest state with that flag, \"{}\", has {}",
                                    state.name, rules.name(flag), state.force, strongest->name, strongest->force)});
    }
  }
}

void advise_on_unused(const RuleSet& rules, std::vector<Advice>& advice) {
  const bool plays = rules.shared<detail::Scenario>().present;
  // A file with no units is a library: what it defines is for the files that include it.
  if (!plays && rules.count(Kind::unit_type) == 0) return;
  for (std::size_t k = 1; k < detail::kind_count; ++k) {
    const auto kind = static_cast<Kind>(k);
    const bool for_the_host = kind == Kind::unit_type || kind == Kind::effects || kind == Kind::button;
    if (kind == Kind::symbol || (for_the_host && !plays)) continue;
    for (std::size_t i = 1; i <= rules.count(kind); ++i) {
      const detail::Definition& def = rules.at({kind, static_cast<std::uint16_t>(i)});
      const auto& built_ins = rules.registry().built_ins;
      if (def.used || !in_loaded_file(def) || def.ref == Ref(rules.main_tree)) continue;
      if (std::any_of(built_ins.begin(), built_ins.end(),
                      [&](const auto& one) { return one.kind == kind && one.name == def.name; })) {
        continue;
      }
      advice.push_back({def.where, fmt::format("{} \"{}\" is never used", detail::noun_of(kind), def.name)});
    }
  }
}

/// Empty when it is computed.
std::optional<Number> constant_base(const detail::UnitTypeDef& type, AttributeId attribute) {
  for (const detail::Bases::Step& step : type.facet<detail::Bases>().steps) {
    if (step.id == attribute && step.base->is_constant()) return step.base->constant;
  }
  return {};
}

void advise_on_costs(const RuleSet& rules, const detail::UnitTypeDef& type, std::vector<Advice>& advice) {
  const std::optional<Number> mana = constant_base(type, detail::attributes::max_mana);
  for (const SkillId skill : type.facet<detail::SkillKit>().skills) {
    if (!skill || !mana) continue;
    for (const detail::CastCost& cost : rules[skill].demands.costs) {
      if (cost.resource != detail::attributes::mana || !cost.amount.is_constant() || cost.amount.constant <= *mana)
        continue;
      advice.push_back(
          {type.where, fmt::format("skill \"{}\" costs {} mana, but the base maxMana of unit type \"{}\" is {}",
                                   rules.name(skill), to_string(cost.amount.constant), type.name, to_string(*mana))});
    }
  }
}

void advise_on_shares(const RuleSet& rules, std::vector<Advice>& advice) {
  const std::vector<UnitTypeId> types = rules.all<UnitTypeId>();
  for (const BuffId buff : rules.all<BuffId>()) {
    for (const detail::Modifier& modifier : rules[buff].modifiers) {
      const auto starts_at_zero = [&](UnitTypeId id) {
        return constant_base(rules[id], modifier.attribute) == Number{};
      };
      if (modifier.op != detail::Modifier::Op::percent || modifier.value.constant.raw <= 0 || types.empty() ||
          rules[modifier.attribute].combine != detail::AttributeDef::Combine::complement ||
          !std::all_of(types.begin(), types.end(), starts_at_zero)) {
        continue;
      }
      advice.push_back(
          {modifier.where,
           fmt::format("percent scales \"{}\", whose base is 0; to give a share, write add=\"{}\"",
                       rules.name(modifier.attribute), to_string(modifier.value.constant / Number::of(100)))});
    }
  }
}

bool stands_still(const detail::UnitTypeDef& type) {
  return constant_base(type, detail::attributes::move_speed) == Number{};
}

void advise_on_walking(const RuleSet& rules, const detail::UnitTypeDef& type, std::vector<Advice>& advice) {
  const std::vector<StateId> states = rules.all<StateId>();
  const bool conflicts =
      std::any_of(states.begin(), states.end(), [&](StateId id) { return !rules[id].conflicts.empty(); });
  if (!conflicts || detail::body_of(type).walk_state || stands_still(type)) return;
  advice.push_back(
      {type.where, fmt::format("unit type \"{}\" has no walkState, so no stun or root stops it walking", type.name)});
}

void advise_on_units(const RuleSet& rules, std::vector<Advice>& advice) {
  const auto& scenario = rules.shared<detail::Scenario>();
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    if (!rules[id].used && !in_loaded_file(rules[id])) continue;
    advise_on_costs(rules, rules[id], advice);
    if (!scenario.present) advise_on_walking(rules, rules[id], advice);
  }
  for (const detail::Scenario::Step& step : scenario.steps) {
    const detail::UnitTypeDef& type = rules[scenario.actors[detail::index_of(step.unit)].spawn.type];
    const std::string& element = step.effect.type->element;
    const bool walks = element == "Move" || element == "AttackMove" || element == "Walk";
    if (walks) advise_on_walking(rules, type, advice);
    if ((walks || element == "Attack") && detail::body_of(type).walk_state && stands_still(type))
      advice.push_back(
          {type.where, fmt::format("unit type \"{}\" has a walkState, but its base moveSpeed is 0", type.name)});
    if (element != "Cast" || step.effect.as<detail::OrderDef>().unit.given) continue;
    const auto& order = step.effect.as<detail::OrderDef>();
    if (!order.what.is_constant()) continue;
    const SkillId skill =
        order.what.given ? detail::skill_from(rules, order.what.constant) : SkillId::of(order.input.what);
    const auto& kit = type.facet<detail::SkillKit>();
    if (!skill || kit.open || std::count(kit.skills.begin(), kit.skills.end(), skill) != 0) continue;
    advice.push_back({step.effect.where,
                      fmt::format("unit type \"{}\" does not have the skill \"{}\"", type.name, rules.name(skill))});
  }
}

}  // namespace

std::vector<Diagnostic> advise(const Rules& rules) {
  const RuleSet& set = detail::Access::set(rules);
  std::vector<Advice> advice;
  advise_on_conflicts(set, advice);
  advise_on_unused(set, advice);
  advise_on_units(set, advice);
  advise_on_shares(set, advice);
  for (const auto& system : set.registry().advice) system(set, advice);

  const auto order = [](const Advice& one) { return std::tie(one.where.file, one.where, one.message); };
  std::sort(advice.begin(), advice.end(), [&](const Advice& a, const Advice& b) { return order(a) < order(b); });
  std::vector<Diagnostic> warnings;
  for (std::size_t i = 0; i < advice.size(); ++i) {
    if (i > 0 && order(advice[i]) == order(advice[i - 1])) continue;
    const Where where = advice[i].where;
    warnings.push_back({set.files[where.file], where.line, where.column, advice[i].message, true});
  }
  return warnings;
}

}  // namespace riposte::cli
