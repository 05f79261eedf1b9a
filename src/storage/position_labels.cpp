#include "storage/position_labels.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "systems/actions/state.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/space/definitions.hpp"
#include "systems/weapons/state.hpp"

namespace riposte::detail {
namespace {

Labels gauge_labels(const RuleSet& rules, const UnitTypeDef& type) {
  Labels labels(type.facet<Bases>().gauges);
  for (const AttributeId id : rules.all<AttributeId>()) {
    if (const auto index = static_cast<std::size_t>(rules[id].gauge); index < labels.size())
      labels[index] = rules[id].name;
  }
  return labels;
}

Labels switch_labels(const RuleSet& rules, const UnitTypeDef& type) {
  if (actor_of(type).repertoire.empty()) return {};
  Labels labels = labels_of(rules, rules.shared<ActionTables>().switched_tags);
  for (const SymbolId route : rules.shared<ActionTables>().routes) labels.push_back("route " + rules[route].name);
  return labels;
}

}  // namespace

Labels distinct(Labels labels) {
  std::map<std::string, int> seen;
  for (std::string& label : labels) {
    if (const int count = seen[label]++; count != 0) label += " " + std::to_string(count + 1);
  }
  return labels;
}

std::int32_t position_of(const Labels& labels, const std::string& label) {
  const auto found = std::find(labels.begin(), labels.end(), label);
  return found == labels.end() ? -1 : static_cast<std::int32_t>(found - labels.begin());
}

const std::vector<PositionalPart>& positional_parts() {
  using Type = const UnitTypeDef&;
  static const std::vector<PositionalPart> parts = {
      {"gauges", gauge_labels},
      {"cancelSwitches", switch_labels},
      {"weapons", [](const RuleSet& rules, Type type) { return labels_of(rules, weapons_of(type)); }},
      {"knownActions", [](const RuleSet& rules, Type type) { return labels_of(rules, actor_of(type).repertoire); }},
      {"machines",
       [](const RuleSet& rules, Type type) { return labels_of(rules, type.facet<MachineList>().machines); }},
      {"skills", [](const RuleSet& rules, Type type) {
         std::vector<SkillId> skills = type.facet<SkillKit>().skills;
         skills.resize(static_cast<std::size_t>(type.facet<SkillKit>().slots));
         return labels_of(rules, skills);
       }}};
  return parts;
}

Labels cell_labels(const RuleSet& rules, const BuffDef& def) {
  Labels labels(def.cells, "other");
  const auto label = [&](std::size_t cell, const std::string& text) {
    if (cell < labels.size()) labels[cell] = text;
  };
  for (std::size_t i = 0; i < def.variables.size(); ++i) label(i, "variable " + rules[def.variables[i].name].name);
  for (const Modifier& it : def.modifiers)
    label(it.cell, "modifier of " + rules[it.attribute].name + ", kind " + std::to_string(static_cast<int>(it.op)));
  for (const SkillModifier& it : def.skill_modifiers) {
    std::string of = rules.shared<SkillValueNames>().names[it.key];
    for (const SkillId skill : it.skills) of += " " + rules[skill].name;
    label(it.cell, "modifier of skill value " + of + ", kind " + std::to_string(static_cast<int>(it.op)));
  }
  for (const Pulse& pulse : def.pulses) {
    label(pulse.cell, "period");
    label(pulse.cell + 1U, "period");
  }
  for (const Shield& shield : def.shields) label(shield.cell, "shield");
  for (const Trigger& trigger : def.triggers) {
    if (trigger.cooldown.given) label(trigger.ready_cell, "trigger's cooldown");
    if (trigger.charges.given) label(trigger.used_cell, "trigger's charges");
    if (trigger.distribution == Trigger::Distribution::pseudo) label(trigger.misses_cell, "trigger's misses");
  }
  label(def.step_cell, "decay");
  label(def.pause_cell, "time of its last pause");
  if (def.side) label(def.side->cell, "side's team");
  if (def.side) label(def.side->cell + 1U, "side's owner");
  if (def.attachment) label(def.attachment->cell, "carrier");
  return distinct(labels);
}

Labels kept_labels(const RuleSet& rules, const ItemPassive& passive) {
  Labels labels;
  for (const std::uint16_t cell : passive.cells) labels.push_back(cell_labels(rules, rules[passive.buff])[cell]);
  return labels;
}

Labels tree_labels(const RuleSet& rules, const TreeProgram& program) {
  Labels labels = program.variables;
  for (std::size_t i = 0; i < program.nodes.size(); ++i) {
    const TreeDetail& detail = program.details[i];
    labels.push_back(detail.element + " " + std::string(rules.name(detail.what)) + " " +
                     std::to_string(program.nodes[i].end));
  }
  return labels;
}

Labels motion_labels(const RuleSet& rules) {
  std::map<std::tuple<std::uint16_t, std::uint32_t, std::uint16_t>, const std::string*> titles;
  for (const Outline& it : rules.outlines) titles[{it.where.file, it.where.line, it.where.column}] = &it.title;
  Labels labels;
  for (const auto& hooks : rules.shared<SpaceNeeds>().motion_hooks) {
    const Where where = (hooks->on_arrive.empty() ? hooks->on_wall : hooks->on_arrive).front().where;
    const auto after = titles.upper_bound({where.file, where.line, where.column});
    labels.push_back(after == titles.begin() ? "" : *std::prev(after)->second);
  }
  return distinct(labels);
}

Labels machine_labels(const RuleSet& rules, const MachineDef& def) {
  Labels labels{std::string(rules.name(def.within)), std::string(rules.name(def.initial))};
  for (const Transition& transition : def.transitions) labels.emplace_back(rules.name(transition.to));
  return labels;
}

}  // namespace riposte::detail
