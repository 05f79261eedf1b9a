#pragma once

#include <cstdint>

#include "block/buff_list.hpp"

namespace riposte::detail {

/// Whether an awake immunity of that mode stops a debuff. The verdict names the oldest that does.
[[nodiscard]] Verdict judge_debuff(const RuleSet& rules, Unit unit, const BuffDef& def, Immunity::Mode mode,
                                   std::int32_t pierce = 0);
/// The same for a hit, which is stopped only by a refusing immunity that names one of its labels.
[[nodiscard]] Verdict judge_labels(const RuleSet& rules, Unit unit, FlagSet labels, std::int32_t pierce);

}  // namespace riposte::detail
