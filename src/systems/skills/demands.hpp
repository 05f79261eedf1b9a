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

/// What the next order for a skill must meet: the skill's own demands, or those of the Recast that waits for it.
struct NextCast {
  const CastDemands* demands = nullptr;  ///< null for a passive, and for turning a toggle off
  std::size_t recast = 0;                ///< the Recast's node, or 0
  Call call{};
};
/// It answers whether or not the unit has the skill, or could cast it now.
[[nodiscard]] NextCast next_cast(const Sim& sim, ConstUnit unit, SkillId skill);
/// All of `check_cast` that does not depend on the aim.
[[nodiscard]] Verdict check_unaimed(const Sim& sim, ConstUnit unit, SkillId skill, EntryFilter gone);
/// The part of it that judges the target, but for the range.
[[nodiscard]] Verdict check_cast_target(const Sim& sim, ConstUnit unit, SkillId skill, UnitId target);

void install_cast_order(Registry& registry);

}  // namespace riposte::detail
