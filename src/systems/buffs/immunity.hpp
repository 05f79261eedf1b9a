#pragma once

#include <cstdint>

#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {

/// What a debuff gains from arriving in a hit that has been judged already.
struct Passage {
  std::int32_t pierce = INT32_MIN;
  std::uint32_t newest = UINT32_MAX;  ///< the serial of the last instance whose immunities count
};

/// Whether an awake immunity of that mode stops a debuff. The verdict names the oldest that does.
[[nodiscard]] Verdict judge_debuff(const RuleSet& rules, ConstUnit unit, const BuffDef& def, UnitId source,
                                   Immunity::Mode mode, Passage passage = {});
/// The same for a hit, which is stopped only by a refusing immunity that names one of its labels.
[[nodiscard]] Verdict judge_labels(const RuleSet& rules, ConstUnit unit, HitFlags labels, std::int32_t pierce);

}  // namespace riposte::detail
