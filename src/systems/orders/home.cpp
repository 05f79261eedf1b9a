#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/spawning.hpp"
#include "systems/damage/damage.hpp"
#include "systems/orders/orders.hpp"
#include "systems/space/movement.hpp"

namespace riposte::detail {
namespace {

std::size_t home_count(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  const auto& rules = type.facet<OrderRules>();
  return rules.respawn.given || rules.corpse.given || rules.recall.state ? 1 : 0;
}

void start_death_timer(Sim& sim, Unit unit) {
  const OrderRules& rules = order_rules(unit);
  if (!rules.respawn.given && !rules.corpse.given) return;
  const Ticks wait = evaluate(sim, rules.respawn.given ? rules.respawn : rules.corpse, {Context::of(unit)});
  if (wait.value == 0) return request_despawn(sim, unit);
  unit.part<HomeMemory>()[0].returns_at = sim.start() + wait;
  unit.wake(Stage::timers, sim.start() + wait);
}

void finish_recall(Sim& sim, Unit unit) {
  end_order(sim, unit, Reason::finished);
  send_home(sim, unit);
  run_effects(sim, order_rules(unit).recall.effects, {Context::of(unit, unit->type)});
}

void run_home_timers(Sim& sim, Unit unit) {
  if (unit.part<HomeMemory>().empty()) return;
  const OrderSlot& order = current_order(unit);
  const OrderRules& rules = order_rules(unit);
  const bool recalling = order.type == InputType::recall && (order.marks & OrderSlot::started) != 0;
  const bool lying = unit->alive == 0 && (rules.respawn.given || rules.corpse.given);
  if (!recalling && !lying) return;
  const Tick due = lying ? unit.part<HomeMemory>()[0].returns_at : order.ends_at;
  if (due > sim.now()) {
    unit.wake(Stage::timers, due);
  } else if (!lying) {
    finish_recall(sim, unit);
  } else if (rules.respawn.given) {
    send_home(sim, unit);
    revive_unit(sim, unit);
  } else {
    request_despawn(sim, unit);
  }
}

}  // namespace

void send_home(Sim& sim, Unit unit) {
  end_motions_for_placing(sim, unit);
  const Vec3 home = unit.part<HomeMemory>()[0].home;
  sim.emit({.type = EventType::teleported, .unit = unit.id(), .position = home, .direction = home - unit->position});
  if (!unit.type().host_position) place_unit(sim, unit, home);
}

void install_respawning(Registry& registry) {
  registry.unit_part<HomeMemory, &home_count>("home");
  registry.on(Moment::create, [](Sim&, Unit unit) {
    for (HomeMemory& memory : unit.part<HomeMemory>()) memory.home = unit->position;
  });
  registry.on(Moment::death, &start_death_timer);
  registry.on(Stage::timers, &run_home_timers);
}

}  // namespace riposte::detail
