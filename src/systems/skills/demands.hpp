#pragma once

// The cast order: whether it is accepted, and what it then does.

#include <optional>

#include "systems/skills/caster.hpp"

namespace riposte::detail {

/// Refuses a unit that has any of the flags, and names the state or the type that gives it one.
[[nodiscard]] Verdict check_refusing_flags(const RuleSet& rules, ConstUnit unit, const FlagSet& refused_by, Where rule);

/// Whether the unit could cast the skill at some target: all but the aim, the range and the skill's `if`.
[[nodiscard]] Verdict check_ready(const Sim& sim, ConstUnit unit, SkillId skill);
/// The cast input's check. The range is the last thing asked, so `out_of_range` means that only walking is needed.
[[nodiscard]] Verdict check_cast(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter gone = {});
/// The range of the next order for the skill, to a point or to the edge of a target. Empty when it has none.
[[nodiscard]] std::optional<Number> cast_range(const Sim& sim, ConstUnit unit, SkillId skill);

void install_cast_order(Registry& registry);

}  // namespace riposte::detail
