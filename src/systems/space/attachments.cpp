#include "schema/registry.hpp"
#include "sim/effects.hpp"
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

UnitId carrier_of(const RuleSet& rules, ConstUnit unit, const BuffSlot& slot) {
  return to_unit(ConstBuffList(rules, unit).cells(slot)[rules[slot.buff].attachment->cell]);
}

/// Units that carried each other would drift for ever, so a carrier that hangs on the holder counts as lost.
bool has_lost_carrier(const Sim& sim, ConstUnit unit, const BuffSlot& slot) {
  constexpr int most_links = 32;
  ConstUnit carrier = sim.before(carrier_of(sim.rules, unit, slot));
  if (!carrier || carrier->alive == 0) return true;
  if (slot.is(BuffSlot::dormant)) return false;
  for (int link = 0; carrier && link < most_links; ++link) {
    if (carrier.id() == unit.id()) return true;
    const BuffSlot* const next = find_attachment(sim.rules, carrier);
    if (next == nullptr) break;
    carrier = sim.before(carrier_of(sim.rules, carrier, *next));
  }
  return false;
}

/// Ends the instance of which `call` has the context, if it is still there.
void detach(Sim& sim, const Call& call, const void* /*def*/) {
  const BuffSlot* const slot = BuffList(sim.rules, call.unit).find(call.context.serial);
  if (slot == nullptr) return;
  const Because because(sim, key_of(call.unit.id(), *slot));
  end_buffs(
      sim, call.unit, [slot](const BuffSlot& each) { return &each == slot; }, Reason::target_lost);
}

/// `lost(slot)` is asked of each instance with an `<Attach>`, dormant or not.
template <class Lost>
void detach_if(Sim& sim, ConstUnit holder, Lost lost) {
  // The hooks of one that ends may change the list, and what they attach is left for the next time.
  const std::uint32_t newest = holder.part<BuffCounters>()[0].serial;
  for (std::uint32_t serial = 0; serial < newest;) {
    const BuffSlot* const slot = ConstBuffList(sim.rules, holder).from(serial + 1);
    if (slot == nullptr || slot->serial > newest) return;
    serial = slot->serial;
    if (sim.rules[slot->buff].attachment && lost(*slot))
      deliver(sim, holder.id(), {context_of(holder, *slot)}, &detach, nullptr, Reach::anyone);
  }
}

bool has_attachments(const RuleSet& rules, ConstUnit unit) {
  for (const BuffSlot& slot : ConstBuffList(rules, unit)) {
    if (rules[slot.buff].attachment) return true;
  }
  return false;
}

void follow_carrier(Sim& sim, Unit unit, const BuffSlot& slot) {
  const Attachment& attachment = *sim.rules[slot.buff].attachment;
  const BuffList list(sim.rules, unit);
  const ConstUnit carrier = sim.before(carrier_of(sim.rules, unit, slot));
  const Because because(sim, key_of(unit.id(), slot));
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
    if ((sim.predicted && id != sim.predicted) || !has_attachments(sim.rules, sim.find(id))) continue;
    const Acting acting(sim, id);
    const Unit unit = acting.unit;
    detach_if(sim, unit, [&](const BuffSlot& slot) { return has_lost_carrier(sim, unit, slot); });
    const BuffSlot* const slot = find_attachment(sim.rules, unit);
    if (unit->alive != 0 && slot != nullptr && !has_lost_carrier(sim, unit, *slot)) follow_carrier(sim, unit, *slot);
  }
}

/// A carrier can die and revive between two turns of `carry_attached_units`.
void drop_carried_units(Sim& sim, Unit revived) {
  if (!sim.rules.shared<BuffRules>().attaches) return;
  for (const UnitId id : sim.units()) {
    const ConstUnit holder = sim.seen(id);
    if (!holder || !has_attachments(sim.rules, holder)) continue;
    detach_if(sim, holder, [&](const BuffSlot& slot) { return carrier_of(sim.rules, holder, slot) == revived.id(); });
  }
}

}  // namespace

bool is_carried(const RuleSet& rules, ConstUnit unit) {
  return rules.shared<BuffRules>().attaches && find_attachment(rules, unit) != nullptr;
}

void install_attachments(Registry& registry) {
  registry.on(Moment::revive, &drop_carried_units);
  // After the carrier's step, so that Act sees both together; and again in Close, for a teleport.
  for (const WorldStage stage : {WorldStage::after_move, WorldStage::close})
    registry.on(stage, &carry_attached_units, [](const RuleSet& rules) { return rules.shared<BuffRules>().attaches; });
}

}  // namespace riposte::detail
