#pragma once

// Trees and values as tools show them.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "riposte/rules.hpp"
#include "riposte/unit.hpp"

namespace riposte::detail {

/// The text lives as long as the rules.
struct TreeNodeInfo {
  std::string_view element;
  std::string_view name;     ///< its `name`, or else the state, buff or signal that it names, or empty
  std::uint16_t parent = 0;  ///< the root's is itself
  std::uint16_t depth = 0;
  Where where;
};

/// In document order, with subtrees written out. A skill's `state` appears as a WithState around the rest.
[[nodiscard]] std::vector<TreeNodeInfo> tree_nodes(const Rules& rules, SkillId skill);
/// The running nodes of the cast that `cast_at` gives for the same index, as indices into `tree_nodes`, in order.
[[nodiscard]] std::vector<std::uint16_t> running_nodes(const UnitView& unit, std::size_t cast);

/// A value of a skill that the unit's buffs change.
struct ModifiedValue {
  std::string_view name;
  Number amount;
  std::vector<BuffId> by;
};
[[nodiscard]] std::vector<ModifiedValue> modified_values(const UnitView& unit, SkillId skill);

}  // namespace riposte::detail
