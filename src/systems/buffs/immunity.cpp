#include "systems/buffs/immunity.hpp"

#include <algorithm>

namespace riposte::detail {
namespace {

template <class Stops>
RIPOSTE_NOINLINE Verdict first_immunity(const RuleSet& rules, ConstUnit unit, std::uint32_t newest, Stops stops) {
  for (const BuffSlot& slot : ConstBuffList(rules, unit)) {
    if (slot.is(BuffSlot::dormant) || slot.serial > newest) continue;
    for (const Immunity& immunity : rules[slot.buff].immunities) {
      if (stops(immunity)) return {Reason::immune, slot.buff, deadline_key_of(unit.id(), slot), immunity.where};
    }
  }
  return {};
}

RIPOSTE_INLINE bool has_immunities(const RuleSet& rules, ConstUnit unit) {
  for (const BuffSlot& slot : ConstBuffList(rules, unit)) {
    if (!rules[slot.buff].immunities.empty()) return true;
  }
  return false;
}

}  // namespace

RIPOSTE_FLATTEN Verdict judge_debuff(const RuleSet& rules, ConstUnit unit, const BuffDef& def, UnitId source,
                                     Immunity::Mode mode, Passage passage) {
  // What mutes others is never muted, or it could switch itself off and on for ever.
  if (!def.debuff || (mode == Immunity::Mode::dormant && def.mutes) || !has_immunities(rules, unit)) return {};
  const std::int32_t pierce = std::max({def.pierce, passage.pierce, source == unit.id() ? def.own_pierce : def.pierce});
  return first_immunity(rules, unit, passage.newest, [&def, mode, pierce](const Immunity& immunity) {
    return immunity.mode == mode && immunity.stops(def.labels, pierce);
  });
}

Verdict judge_labels(const RuleSet& rules, ConstUnit unit, HitFlags labels, std::int32_t pierce) {
  if (labels.empty()) return {};
  return first_immunity(rules, unit, UINT32_MAX, [&](const Immunity& immunity) {
    return immunity.mode == Immunity::Mode::refuse && immunity.level > pierce && labels.any(rules, immunity.flags);
  });
}

}  // namespace riposte::detail
