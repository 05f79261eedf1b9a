#include "systems/buffs/skill_modifiers.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "schema/form_text.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/attribute_values.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {
namespace {

/// A live modifier may read a skill's value itself, so this keeps no list.
template <class Each>
void for_skill_modifiers(const Sim& sim, ConstUnit unit, SkillId skill, ValueKey key, Each each) {
  const ConstBuffList list(sim.rules, unit);
  for (const BuffSlot& slot : list) {
    const BuffDef& def = sim.rules[slot.buff];
    sim.budget.spend(def.skill_modifiers.size());
    for (const SkillModifier& modifier : def.skill_modifiers) {
      if (modifier.key != key || slot.is(BuffSlot::dormant) || !modifier.picks(sim.rules.at(skill))) continue;
      const Number value =
          modifier.cell != no_cell ? list.cells(slot)[modifier.cell] : evaluate(sim, modifier.value, [&] {
            return Call{context_of(unit, slot), list.variables(slot)};
          });
      sim.budget.spend(WorkBudget::look + slot.stacks / 2U);
      each(Contribution{&modifier, &slot, value, def.sequential || !modifier.per_stack ? 1 : slot.stacks, true});
    }
  }
}

bool is_strongest_of_group(const Sim& sim, ConstUnit unit, SkillId skill, ValueKey key, const Contribution& one) {
  bool strongest = true;
  bool is_earlier = true;
  for_skill_modifiers(sim, unit, skill, key, [&](const Contribution& other) {
    if (other.slot == one.slot && other.modifier == one.modifier) {
      is_earlier = false;
    } else if (other.modifier->group == one.modifier->group && other.modifier->op == one.modifier->op) {
      strongest = strongest && (is_earlier ? outranks(one, other) : !outranks(other, one));
    }
  });
  return strongest;
}

}  // namespace

bool describe_modified(Form& f, SkillModifier& modifier) {
  const auto is_written = [&](std::string_view name) { return f.reading() && f.attribute({name, ""}).has_value(); };
  const bool of_skills = is_written("skill") || is_written("skillFlags");
  std::vector<std::string> skills;
  std::string value;
  f.may("attribute", modifier.attribute, "The attribute, unless it changes skills.");
  f.may("skill", skills, "The skills whose value it changes, or `*` for all.");
  f.may("skillFlags", modifier.flags, "It changes only the skills with any of these labels.");
  f.may("value", value, "The skills' `<Value>`, or `range`, `cooldown` (in seconds), `cost` or `charges`.");
  if (!f.reading()) return false;
  if (of_skills == is_written("attribute")) {
    f.error(of_skills ? "<Modifier> changes either an attribute or skills, but not both"
                      : R"(<Modifier> needs the attribute "attribute", or "skill" or "skillFlags" with "value")");
  } else if (of_skills == value.empty()) {
    f.error(of_skills ? R"(a <Modifier> of skills needs "value", the name of what it changes)"
                      : "value names a skill's value; give the number as add, percent, multiply or set",
            "value");
  } else if (of_skills && skills.empty() && modifier.flags.empty()) {
    f.error("name a skill or a flag");
  }
  if (!of_skills) return false;

  modifier.key = f.rules().shared<SkillValueNames>().key_of(value);
  if (!skills.empty() && skills != std::vector<std::string>{"*"}) f.may("skill", modifier.skills, "");
  return true;
}

ValueBonus bonus_to(const Sim& sim, ConstUnit unit, SkillId skill, ValueKey key) {
  ValueBonus bonus = ValueBonus::none();
  std::optional<Number> lowest_set;
  for_skill_modifiers(sim, unit, skill, key, [&](const Contribution& each) {
    if (each.modifier->group && (sim.budget.spent() || !is_strongest_of_group(sim, unit, skill, key, each))) return;
    switch (each.modifier->op) {
      case Modifier::Op::add: bonus.add += each.value * Number::of(each.stacks); break;
      case Modifier::Op::percent: bonus.percent += each.value * Number::of(each.stacks); break;
      case Modifier::Op::multiply: bonus.factor = times_power(bonus.factor, each.value, each.stacks); break;
      case Modifier::Op::set: lowest_set = std::min(lowest_set.value_or(each.value), each.value); break;
    }
  });
  return lowest_set ? ValueBonus{*lowest_set, {}, {}, Number::of(1)} : bonus;
}

}  // namespace riposte::detail
