#include "systems/damage/damage.hpp"

#include <algorithm>
#include <utility>

#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/signals.hpp"
#include "sim/spawning.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

/// Buffs end their own entries, and those that persist through death keep theirs.
void clear_dead_stack(Sim& sim, Unit unit) {
  remove_states(
      sim, unit, [](const Entry& entry) { return entry.owner.kind != OwnerKind::buff; }, Reason::dead);
}

std::size_t dying_if_used(const RuleSet& rules, const UnitTypeDef& /*type*/) {
  return rules[signals::kill].used || rules[signals::death].used || rules.shared<BuffRules>().revives ? 1 : 0;
}

struct ReviveEffect {
  void describe(Form& f) {
    if (f.reading()) f.rules().shared<BuffRules>().revives = true;
    f.about(
        "Brings a dead unit back where it lies, with full health and mana. One whose health has only just run out dies "
        "first.");
  }
  static void run(Sim& sim, const Call& call, const ReviveEffect& /*def*/) { revive_unit(sim, call.unit); }
};

struct DespawnEffect {
  void describe(Form& f) { f.about("Removes a unit, living or dead, from the world at the end of the tick."); }
  static void run(Sim& sim, const Call& call, const DespawnEffect& /*def*/) { request_despawn(sim, call.unit); }
};

struct SetLevelEffect {
  Expr level;
  void describe(Form& f) {
    f.about("Sets a unit's level.");
    f.need("level", level, "The new level, from 1 to 10,000.");
  }
  static void run(Sim& sim, const Call& call, const SetLevelEffect& def) {
    set_unit_level(sim, call, evaluate(sim, def.level, call).floor());
  }
};

}  // namespace

void die_if_spent(Sim& sim, Unit unit) {
  if (unit->alive == 0) return;
  Dying unused{};
  Dying& dying = find_part<Dying>(unit) != nullptr ? *find_part<Dying>(unit) : unused;
  if (unit.able()) {
    dying = {};
    // Its health came back in time. The stages that passed it over meanwhile have not asked for their next turns.
    for (int stage = 0; stage < static_cast<int>(Stage::refresh); ++stage) unit.wake(static_cast<Stage>(stage));
    return;
  }
  const Because because(sim, sim.emit({.type = EventType::unit_died,
                                       .unit = unit.id(),
                                       .other = unit->killer,
                                       .position = unit->position,
                                       .cause = fatal_event(sim, unit.id())}));
  Context context = Context::of(unit, unit->type);
  context.other = unit->killer;
  Context heard = context;
  dying.harm.copy_to(heard);
  dying.under_way = 1;
  sim.announce(Moment::dying, unit);
  raise_signal(sim, unit, signals::death, heard);
  run_effects(sim, unit.type().on_death, {.context = context, .signal_marks = heard.marks});
  if (const ConstUnit killer = sim.before(unit->killer); killer && killer.id() != unit.id()) {
    Context credit = Context::of(killer, unit->type);
    credit.other = unit.id();
    credit.what = unit->type;
    dying.harm.copy_to(credit);
    send_signal(sim, killer.id(), signals::kill, credit, Reach::anyone);
  }
  unit->alive = 0;
  // First, so that nothing resumes for an instant when the buff that suspended it ends.
  clear_dead_stack(sim, unit);
  sim.announce(Moment::death, unit);
  clear_dead_stack(sim, unit);
  if (std::exchange(dying, {}).revives != 0) revive_unit(sim, unit);
}

void set_unit_level(Sim& sim, const Call& call, std::int64_t wanted) {
  const auto level = static_cast<std::int16_t>(std::clamp<std::int64_t>(wanted, 1, 10000));
  if (level == call.unit->level) return;
  call.unit->level = level;
  const Because because(sim, sim.emit({.type = EventType::level_changed,
                                       .unit = call.unit.id(),
                                       .by = call.context.by,
                                       .count = level,
                                       .rule = call.where}));
  sim.announce(Moment::level_changed, call.unit);
}

void revive_unit(Sim& sim, Unit unit) {
  if (Dying* dying = find_part<Dying>(unit);
      dying != nullptr && !unit.able() && (unit->alive != 0 || dying->under_way != 0)) {
    dying->revives = 1;
    return;
  }
  if (unit->alive != 0 || unit->leaving != 0) return;
  unit->alive = 1;
  unit->killer = {};
  unit.wake(Stage::death);  // in case its maximum is zero
  const Because because(sim,
                        sim.emit({.type = EventType::unit_revived, .unit = unit.id(), .position = unit->position}));
  sim.announce(Moment::revive, unit);
  raise_signal(sim, unit, signals::revived, Context::of(unit, unit->type));
}

void install_life(Registry& registry) {
  registry.unit_part<Dying, &dying_if_used>("dying");
  registry.on(Stage::death, &die_if_spent);
  registry.on(Moment::spawn, [](Sim&, Unit unit) {
    if (!unit.able()) unit.wake(Stage::death);
  });
  registry.effect<ReviveEffect, &ReviveEffect::run>("Revive", Traits::revives, Reach::anyone);
  registry.effect<DespawnEffect, &DespawnEffect::run>("Despawn", Traits::none, Reach::anyone);
  registry.effect<SetLevelEffect, &SetLevelEffect::run>("SetLevel", Traits::none, Reach::anyone);
}

EventKey fatal_event(const Sim& sim, UnitId unit) {
  const std::span<const Event> events = sim.log.events();
  const auto blow = std::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
    if (event.unit != unit) return false;
    if (event.type == EventType::damaged) return event.amount.raw > 0;
    return event.type == EventType::resource_changed && event.what == Ref(attributes::health) && event.amount.raw < 0;
  });
  return blow == events.rend() ? EventKey{} : blow->key;
}

}  // namespace riposte::detail
