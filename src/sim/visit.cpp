#include "sim/visit.hpp"

#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

struct RowHead {
  std::uint32_t generation;
  UnitTypeId type;  ///< none for a free row
  void fields(Fields& f) {
    f.bounded("generation", generation, 0, last_generation);
    f("type", type);
  }
};

}  // namespace

void UnitHeader::fields(Fields& f) {
  f("team", team);
  f("level", level);
  f.bounded("alive", alive, 0, 1);
  f("owner", owner);
  f("number", number);
  f("serial", serial);
  f("spawnedAt", spawned_at);
  f("enteredAt", entered_at);
  f("haltedUntil", halted_until);
  f("killer", killer);
  f("buttons", buttons);
  f("pressed", pressed);
  f("seed", seed);
  f("position", position);
  f("facing", facing);
  f("pitch", pitch);
}

void visit_unit_fields(Fields& f, const RuleSet& rules, Unit unit) {
  unit->fields(f);
  f.enter("values", -1);
  for (std::size_t i = 1; i <= rules.count(Kind::attribute); ++i) {
    const AttributeId attribute{static_cast<std::uint16_t>(i)};
    f(rules.name(attribute), unit.value(attribute));
  }
  f.leave();
  for (const UnitPart& part : rules.registry().unit_parts) {
    if (!unit.bytes(part.slot).empty()) part.fields(f, part.name, rules, unit.type(), unit.bytes(part.slot));
  }
}

void visit_world_fields(Fields& f, const Sim& sim) {
  WorldHeader& header = sim.arena.header();
  f.bounded("tick", header.tick.value, 0, never.value - 1);
  f("seed", header.seed);
  for (const WorldPart& part : sim.registry.world_parts) {
    if (!sim.arena.part(part.slot).empty()) part.fields(f, part.name, sim.rules, sim.arena.part(part.slot));
  }
}

void finish_loading(Sim& sim, Unit unit) {
  unit->schedule.reset(true);
  ++sim.revision;
  sim.announce(Moment::loaded, unit);
}

void visit_row(Fields& f, const Sim& sim, std::uint32_t index) {
  const UnitSlot slot = index < sim.arena.header().slots ? sim.arena.table()[index] : UnitSlot{};
  RowHead head{slot.generation, slot.live != 0 ? slot.type : UnitTypeId{}};
  head.fields(f);
  if (head.type) visit_unit_fields(f, sim.rules, sim.arena.at(slot));
}

void load_row(Fields& f, Sim& sim, std::uint32_t index) {
  RowHead head{};
  head.fields(f);
  sim.arena.retire(index, head.generation);
  if (!head.type) return;
  if (head.generation == 0) return f.reject("it has no generation");
  visit_unit_fields(f, sim.rules, sim.arena.place(make_unit_id(index, head.generation), head.type));
}

void visit_world(Fields& f, Sim& sim) {
  visit_world_fields(f, sim);
  std::uint32_t slots = sim.arena.header().slots;
  f.bounded("slots", slots, 0, sim.arena.max_units());
  for (std::uint32_t index = 0; index < slots; ++index) {
    f.enter("units", static_cast<std::int32_t>(index));
    f.loading() ? load_row(f, sim, index) : visit_row(f, sim, index);
    f.leave();
  }
  if (f.loading()) ++sim.revision;
}

}  // namespace riposte::detail
