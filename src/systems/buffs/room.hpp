#pragma once

#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {

// What gives way to a buff that finds its unit full. Both answers are null when nothing does.

/// An instance that would end in any case, because the arriving state replaces its own.
[[nodiscard]] BuffSlot* instance_replaced_by(const RuleSet& rules, Unit unit, StateId arrival, const Owner& owner);

/// For a debuff that the unit lacks: the oldest instance of the debuff that it has most of. With `needs_entry`, only
/// debuffs that hold a state count.
[[nodiscard]] BuffSlot* instance_to_evict(const RuleSet& rules, Unit unit, const BuffDef& arrival, Tie tie,
                                          bool needs_entry);

}  // namespace riposte::detail
