#pragma once

// Some state is stored by its position in a list that the rules decide. Labels name those positions, so that a
// migration can tell where each has gone.

#include <cstdint>
#include <string>
#include <vector>

#include "systems/buffs/buff.hpp"
#include "systems/items/inventory.hpp"
#include "systems/orders/definitions.hpp"
#include "systems/skills/skill.hpp"

namespace riposte::detail {

/// What each position of a list stands for.
using Labels = std::vector<std::string>;

/// Numbers the labels that repeat, so that all differ.
[[nodiscard]] Labels distinct(Labels labels);
/// -1 when it is not there.
[[nodiscard]] std::int32_t position_of(const Labels& labels, const std::string& label);

template <class Ids>
[[nodiscard]] Labels labels_of(const RuleSet& rules, const Ids& ids) {
  Labels labels;
  for (const Ref id : ids) labels.emplace_back(rules.name(id));
  return distinct(labels);
}

/// A part of a unit that is stored by position.
struct PositionalPart {
  FieldName name;
  Labels (*labels)(const RuleSet&, const UnitTypeDef&);
};
[[nodiscard]] const std::vector<PositionalPart>& positional_parts();

/// A running instance of a buff can gain a cell whose label starts with one of these, and no other.
inline constexpr char modifier_cell = 'm';
inline constexpr char trigger_cell = 't';
[[nodiscard]] Labels cell_labels(const RuleSet& rules, const BuffDef& def);
/// What each number that a copy of an item keeps stands for.
[[nodiscard]] Labels kept_labels(const RuleSet& rules, const ItemPassive& passive);
/// All that gives a running tree's memory its meaning.
[[nodiscard]] Labels tree_labels(const RuleSet& rules, const TreeProgram& program);
/// The title of the top-level element that each motion's effects are written in.
[[nodiscard]] Labels motion_labels(const RuleSet& rules);
/// The states that a machine can hold.
[[nodiscard]] Labels machine_labels(const RuleSet& rules, const MachineDef& def);

}  // namespace riposte::detail
