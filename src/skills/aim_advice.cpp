#include "combat/buff_effects.hpp"
#include "rules/buff.hpp"
#include "rules/form_text.hpp"
#include "skills/skill.hpp"
#include "skills/vocabulary.hpp"

namespace riposte::detail {
namespace {

bool is_harmful(const RuleSet& rules, const Effect& effect) {
  const std::string& element = effect.type->element;
  return element == "Damage" || (element == "ApplyBuff" && rules[effect.as<ApplyBuffEffect>().buff].debuff);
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

}  // namespace riposte::detail
