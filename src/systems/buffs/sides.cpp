#include "systems/buffs/sides.hpp"

#include <algorithm>

#include "schema/registry.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {
namespace {

std::size_t home_side_if_used(const RuleSet& rules, const UnitTypeDef& /*type*/) {
  return rules.shared<BuffRules>().changes_sides ? 1 : 0;
}

}  // namespace

void follow_side(Sim& sim, Unit unit) {
  HomeSide& stored = unit.part<HomeSide>()[0];
  const HomeSide home = stored.changed != 0 ? stored : HomeSide{unit->owner, unit->team, 1};
  const BuffList list(sim.rules, unit);
  const BuffSlot* ruling = nullptr;
  for (const BuffSlot& slot : list) {
    if (sim.rules[slot.buff].side && !slot.is(BuffSlot::dormant)) ruling = &slot;
  }
  stored = ruling != nullptr ? home : HomeSide{};
  HomeSide side = home;
  if (ruling != nullptr) {
    const SideChange& change = *sim.rules[ruling->buff].side;
    const std::span<const Number> cells = list.cells(*ruling).subspan(change.cell);
    side.team = static_cast<std::int16_t>(std::clamp<std::int64_t>(cells[0].round(), INT16_MIN, INT16_MAX));
    if (change.owner.given && to_unit(cells[1]) != unit.id()) side.owner = to_unit(cells[1]);
  }
  if (side.team == unit->team && side.owner == unit->owner) return;
  unit->team = side.team;
  unit->owner = side.owner;
  // What it gave itself, such as a passive, changes sides with it.
  for (BuffSlot& slot : list) {
    if (slot.source == unit.id()) slot.team = side.team;
  }
  sim.note_side_change();
  for (const Stage stage : {Stage::orders, Stage::transitions, Stage::skills, Stage::weapon}) unit.wake(stage);
  const Because because(sim, sim.emit({.type = EventType::team_changed,
                                       .unit = unit.id(),
                                       .other = side.owner,
                                       .by = ruling != nullptr ? Ref(ruling->buff) : Ref{},
                                       .count = side.team}));
  sim.announce(Moment::side_changed, unit);
}

void install_sides(Registry& registry) {
  registry.unit_part<HomeSide, home_side_if_used>("homeSide");
  registry.on(Moment::migrated, [](Sim& sim, Unit unit) {
    if (find_part<HomeSide>(unit) != nullptr) follow_side(sim, unit);
  });
}

}  // namespace riposte::detail
