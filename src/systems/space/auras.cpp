

#include <algorithm>
#include <array>

#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/space/install.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {
namespace {

void land_aura(Sim& sim, const Call& call, const void* def) {
  const Aura& aura = *static_cast<const Aura*>(def);
  keep_buff(sim, call, aura.buff, evaluate(sim, aura.linger, call));
}

void spread_aura(Sim& sim, Unit unit, std::uint32_t serial, const Aura& aura) {
  const BuffList list(sim.rules, unit);
  const BuffSlot* slot = list.find(serial);
  if (slot == nullptr || slot->is(BuffSlot::dormant)) return;
  std::array<Number, most_buff_variables> variables{};
  const std::span<Number> stored = list.variables(*slot);
  std::copy(stored.begin(), stored.end(), variables.begin());
  Call call{context_of(unit, *slot), std::span(variables).first(stored.size()), unit, aura.where};
  call.context.source = unit.id();
  call.context.team = unit->team;
  const Because because(sim, key_of(unit.id(), *slot));
  const Ticks linger = evaluate(sim, aura.linger, call);
  for (const Match& match :
       Found(sim, call, Area::circle(unit->position, evaluate(sim, aura.radius, call)), aura.filter)) {
    // The holder is changed at once in any case, and a client changes only the unit that it predicts.
    const bool other = match.id != unit.id() && !sim.predicted;
    if (!other || !prolong_if_unchanged(sim, match.id, call.context, aura.buff, linger))
      deliver(sim, match.id, call, land_aura, &aura);
  }
}

/// The unit's turn in Close: each of its awake auras renews its buff on the units inside.
void spread_auras(Sim& sim, Unit unit) {
  if (unit->alive == 0) return;
  const BuffList list(sim.rules, unit);
  const std::uint32_t newest = unit.part<BuffCounters>()[0].serial;
  for (const BuffSlot* slot = list.first(); slot != nullptr && slot->serial <= newest;) {
    const std::vector<Aura>& auras = sim.rules[slot->buff].auras;
    if (auras.empty()) {
      slot = list.after(*slot);
      continue;
    }
    unit.wake(Stage::refresh, sim.now() + one_tick);
    const std::uint32_t serial = slot->serial;
    for (const Aura& aura : auras) {
      if (unit.able()) spread_aura(sim, unit, serial, aura);
    }
    slot = list.from(std::uint64_t{serial} + 1);
  }
}

}  // namespace

void install_auras(Registry& registry) { registry.on(Stage::refresh, spread_auras); }

}  // namespace riposte::detail
