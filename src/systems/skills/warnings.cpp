#include <fmt/format.h>
#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "schema/expressions/code.hpp"
#include "schema/form_text.hpp"
#include "schema/life_check.hpp"
#include "schema/mentions.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/skills/install.hpp"
#include "systems/skills/skill.hpp"
#include "systems/states/state.hpp"

namespace riposte::detail {
namespace {

/// A debuff is control when its state can stop another state or a skill.
bool is_control(const RuleSet& rules, const BuffDef& buff) {
  if (!buff.debuff || !buff.state) return false;
  const StateDef& held = rules[buff.state];
  const std::vector<StateId> states = rules.all<StateId>();
  const std::vector<SkillId> skills = rules.all<SkillId>();
  const auto stops_state = [&](StateId id) {
    const StateDef& other = rules[id];
    return id != buff.state &&
           (other.refused_by.any(held.flags) || (other.conflicts.any(held.flags) && held.force > other.force));
  };
  return std::any_of(states.begin(), states.end(), stops_state) ||
         std::any_of(skills.begin(), skills.end(),
                     [&](SkillId id) { return rules[id].demands.refused_by.any(held.flags); });
}

/// The effects of a skill, and of the projectiles, zones and lists that it leads to.
std::vector<const Effect*> effects_behind(const Mentions& mentions, Ref skill) {
  std::vector<const Effect*> effects;
  std::set<Ref> met{skill};
  for (std::vector<Ref> open{skill}; !open.empty();) {
    const auto inside = mentions.inside.find(open.back());
    open.pop_back();
    if (inside == mentions.inside.end()) continue;
    for (const Effect& effect : inside->second.effects) {
      effects.push_back(&effect);
      if (effect.is(Traits::launches) && met.insert(effect.subject.what).second) open.push_back(effect.subject.what);
    }
  }
  return effects;
}

/// The figures at the first level at which the duration reaches the cooldown. Computed times are not judged.
std::optional<std::string> outlasts(const Time& duration, const Time& cooldown) {
  if (duration.levels.empty() || cooldown.levels.empty()) return {};
  const std::size_t levels = std::max(duration.levels.size(), cooldown.levels.size());
  for (std::size_t level = 0; level < levels; ++level) {
    const Ticks lasts = duration.levels[std::min(level, duration.levels.size() - 1)].ceil();
    const Ticks waits = cooldown.levels[std::min(level, cooldown.levels.size() - 1)].ceil();
    if (lasts < waits) continue;
    return std::to_string(lasts.value) + " ticks against " + std::to_string(waits.value) +
           (levels > 1 ? " at level " + std::to_string(level + 1) : "");
  }
  return {};
}

}  // namespace

void advise_on_control(const RuleSet& rules, std::vector<Advice>& advice) {
  for (const SkillId id : rules.all<SkillId>()) {
    const SkillDef& skill = rules[id];
    for (const Effect* effect : effects_behind(rules.shared<Mentions>(), id)) {
      if (!effect->is(Traits::controls) || effect->aims_at(Given::self)) continue;
      const BuffDef& buff = rules[BuffId::of(effect->subject.what)];
      const auto figures =
          outlasts(effect->subject.duration != nullptr ? *effect->subject.duration : buff.duration, skill.cooldown);
      if (!figures || !is_control(rules, buff)) continue;
      advice.push_back({skill.where, "the control " + in_quotes(buff.name) + " outlasts the cooldown of skill " +
                                         in_quotes(skill.name) + " (" + *figures +
                                         "), so it can be kept up with no gap"});
    }
  }
}

namespace {

bool is_harmful(const RuleSet& rules, const Effect& effect) {
  return effect.is(Traits::harms) || (effect.is(Traits::controls) && rules[BuffId::of(effect.subject.what)].debuff);
}

}  // namespace

void advise_on_aim(const RuleSet& rules, std::vector<Advice>& advice) {
  for (const SkillId id : rules.all<SkillId>()) {
    const SkillDef& skill = rules[id];
    const TreeProgram& program = skill.program;
    // A recast can bring a unit of its own.
    if ((skill.demands.aim != CastAim::point && skill.demands.aim != CastAim::direction) || !program.recasts.empty())
      continue;
    for (std::size_t node = 0; node < program.nodes.size(); ++node) {
      const Effect& effect = program.details[node].effect;
      if (program.nodes[node].op != TreeOp::effect || effect.target.given || !is_harmful(rules, effect)) continue;
      advice.push_back({effect.where, "skill " + in_quotes(skill.name) + " is not aimed at a unit, so this <" +
                                          effect.type->element +
                                          "> reaches the caster; put it in a <ForEach>, or write target=\"self\""});
    }
  }
}

void advise_on_life(const RuleSet& rules, std::vector<Advice>& advice) {
  for (const SkillId id : rules.all<SkillId>()) {
    const SkillDef& skill = rules[id];
    const TreeProgram& program = skill.program;
    if (skill.demands.aim != CastAim::unit) continue;
    const auto commits = [](const TreeNode& node) { return node.op == TreeOp::commit; };
    // What stands before the commit is the cast point, and nobody counts on a death or a revival in it.
    bool committed = std::none_of(program.nodes.begin(), program.nodes.end(), commits);
    LifeCheck check(skill.demands.filter.life);
    for (std::size_t node = 0; node < program.nodes.size(); ++node) {
      const TreeOp op = program.nodes[node].op;
      const Effect& effect = program.details[node].effect;
      committed = committed || op == TreeOp::commit;
      if (op != TreeOp::effect) {
        if (committed && op != TreeOp::commit && op != TreeOp::sequence) check.forget();
      } else if (const auto problem = check.next(effect, !effect.target.given)) {
        advice.push_back({effect.where, *problem + "; see `life` on the skill's <Target>"});
      }
    }
  }
}

void advise_on_costs(const RuleSet& rules, std::vector<Advice>& advice) {
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    const UnitTypeDef& type = rules[id];
    if (!type.used && !type.in_loaded_file()) continue;
    const std::optional<Number> mana = constant_base(type, attributes::max_mana);
    for (const SkillId skill : type.facet<SkillKit>().skills) {
      if (!skill || !mana) continue;
      for (const CastCost& cost : rules[skill].demands.costs) {
        if (cost.resource != attributes::mana || !cost.amount.is_constant() || cost.amount.constant <= *mana) continue;
        advice.push_back(
            {type.where, fmt::format("skill \"{}\" costs {} mana, but the base maxMana of unit type \"{}\" is {}",
                                     rules.name(skill), to_string(cost.amount.constant), type.name, to_string(*mana))});
      }
    }
  }
}

}  // namespace riposte::detail
