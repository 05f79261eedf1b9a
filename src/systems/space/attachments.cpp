#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/edit.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/install.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {
namespace {

/// The newest awake instance with an `<Attach>`, or null.
const BuffSlot* find_attachment(const RuleSet& rules, ConstUnit unit) {
  const BuffSlot* newest = nullptr;
  for (const BuffSlot& slot : ConstBuffList(rules, unit)) {
    if (rules[slot.buff].attachment && !slot.is(BuffSlot::dormant)) newest = &slot;
  }
  return newest;
}

void follow_carrier(Sim& sim, Unit unit, const BuffSlot& slot) {
  const Attachment& attachment = *sim.rules[slot.buff].attachment;
  const BuffList list(sim.rules, unit);
  const ConstUnit carrier = sim.before(to_unit(list.cells(slot)[attachment.cell]));
  const Because because(sim, key_of(unit.id(), slot));
  if (!carrier || carrier->alive == 0 || carrier.id() == unit.id()) {
    const std::uint32_t serial = slot.serial;
    return end_buffs(
        sim, unit, [serial](const BuffSlot& each) { return each.serial == serial; }, Reason::target_lost);
  }
  const Call call{context_of(unit, slot), list.variables(slot), unit};
  const Vec3 offset =
      clamp_position({evaluate(sim, attachment.distance, call), evaluate(sim, attachment.side, call), {}});
  Vec3 place = clamp_position(carrier->position + rotated(offset, carrier->facing));
  if (in_motion(unit)) end_motions_for_placing(sim, unit);
  place.z = unit->position.z;
  if (is_solid_now(unit)) loosen(sim, unit);
  place = BodyTerrain(sim, unit).nearest_walkable(place);
  place_unit(sim, unit, place);
}

void carry_attached_units(Sim& sim) {
  for (const UnitId id : sim.units()) {
    const ConstUnit unit = sim.find(id);
    if (unit->alive == 0 || (sim.predicted && id != sim.predicted)) continue;
    const BuffSlot* const slot = find_attachment(sim.rules, unit);
    if (slot == nullptr) continue;
    const Acting acting(sim, id);
    follow_carrier(sim, acting.unit, *slot);
  }
}

}  // namespace

bool is_carried(const RuleSet& rules, ConstUnit unit) {
  return rules.shared<BuffRules>().attaches && find_attachment(rules, unit) != nullptr;
}

void install_attachments(Registry& registry) {
  // After the carrier's step, so that Act sees both together; and again in Close, for a teleport.
  for (const WorldStage stage : {WorldStage::after_move, WorldStage::close})
    registry.on(stage, &carry_attached_units, [](const RuleSet& rules) { return rules.shared<BuffRules>().attaches; });
}

}  // namespace riposte::detail
