#include "systems/damage/damage.hpp"

#include <algorithm>
#include <tuple>

#include "systems/buffs/edit.hpp"
#include "systems/buffs/hit_in_progress.hpp"

namespace riposte::detail {
namespace {

bool covers_type(const Shield& shield, Ref type) {
  return shield.types.empty() ||
         std::find(shield.types.begin(), shield.types.end(), DamageTypeId::of(type)) != shield.types.end();
}

bool spent_before(const Shield& a, const Shield& b) {
  return std::tuple(a.order, a.types.empty()) < std::tuple(b.order, b.types.empty());
}

}  // namespace

bool absorb(Sim& sim, Unit victim, const Context& damage, Number& amount) {
  const BuffList list(sim.rules, victim);
  bool any = false;
  while (amount.raw > 0) {
    const BuffSlot* holder = nullptr;
    const Shield* first = nullptr;
    for (const BuffSlot& slot : list) {
      for (const Shield& shield : sim.rules[slot.buff].shields) {
        if (slot.is(BuffSlot::dormant) || list.cells(slot)[shield.cell].raw <= 0) continue;
        if (!covers_type(shield, damage.what) || (first != nullptr && !spent_before(shield, *first))) continue;
        holder = &slot;
        first = &shield;
      }
    }
    if (first == nullptr) break;
    Number& left = list.cells(*holder)[first->cell];
    const Number taken = std::min(left, amount);
    left -= taken;
    amount -= taken;
    any = true;
    sim.emit({.type = EventType::absorbed,
              .unit = victim.id(),
              .other = damage.source,
              .what = holder->buff,
              .by = damage.by,
              .amount = taken,
              .rule = first->where});
  }
  return any;
}

void end_spent_shields(Sim& sim, Unit unit, UnitId breaker) {
  if (HitInProgress* hit = HitInProgress::on(sim, unit.id())) {
    hit->touched_shields = true;
    return;
  }
  end_buffs(
      sim, unit,
      [&](const BuffSlot& slot) {
        const std::vector<Shield>& shields = sim.rules[slot.buff].shields;
        return !shields.empty() && std::all_of(shields.begin(), shields.end(), [&](const Shield& shield) {
          return !shield.outlasts && BuffList(sim.rules, unit).cells(slot)[shield.cell].raw <= 0;
        });
      },
      Reason::consumed, {}, breaker);
}

}  // namespace riposte::detail
