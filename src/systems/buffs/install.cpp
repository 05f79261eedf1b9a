#include "systems/buffs/install.hpp"

#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/buffs/clocks.hpp"
#include "systems/buffs/edit.hpp"
#include "systems/buffs/gauge.hpp"
#include "systems/buffs/hit_in_progress.hpp"
#include "systems/buffs/host_bases.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/buffs/sides.hpp"
#include "systems/buffs/stack_timers.hpp"
#include "systems/buffs/trigger_dispatch.hpp"

namespace riposte::detail {
namespace {

std::size_t one_set_of_counters(const RuleSet&, const UnitTypeDef&) { return 1; }
std::size_t gauge_count(const RuleSet&, const UnitTypeDef& type) { return type.facet<Bases>().gauges; }

void give_innate_buffs(Sim& sim, Unit unit) {
  for (const BuffId buff : unit.type().facet<BuffRoom>().innate) {
    if (count_stacks(sim.rules, unit, buff) != 0) continue;
    const Acting acting(sim, unit.id());
    apply_buff(sim, {Context::of(unit, unit->type), {}, unit, unit.type().where}, {.buff = buff, .innate = true});
  }
}

void follow_level(Sim& sim, Unit unit) {
  refresh_formulas(sim, unit);
  const BuffList list(sim.rules, unit);
  for (BuffSlot* slot = list.first(); slot != nullptr;) {
    const std::uint64_t next = std::uint64_t{slot->serial} + 1;
    if (slot->is(BuffSlot::innate)) {
      slot->level = unit->level;
      reread_instance(sim, unit, *slot);
    }
    slot = list.from(next);
  }
}

/// The dead have only their base state, so a buff that persists gives up its entry until the unit revives.
void end_buffs_at_death(Sim& sim, Unit unit) {
  BuffEdit edit(sim, unit);
  edit.end_if([&](const BuffSlot& slot) { return !sim.rules[slot.buff].persist; }, Reason::dead, {}, unit->killer);
  for (const BuffSlot& slot : edit.list()) edit.stack().release(owner_of(sim.rules[slot.buff], slot.serial));
  edit.commit();
}

void restore_buffs_at_revival(Sim& sim, Unit unit) {
  refresh_formulas(sim, unit, Resources::restart);
  BuffEdit edit(sim, unit);
  edit.end_if(
      [&](const BuffSlot& slot) {
        const BuffDef& def = sim.rules[slot.buff];
        schedule(sim, unit, slot);
        return def.state &&
               !edit.stack().push(def.state, owner_of(def, slot.serial), slot.is(BuffSlot::muted)).accepted();
      },
      Reason::cancelled);
  edit.commit();
  BuffEdit dormancy(sim, unit);
  dormancy.follow_entries();
  dormancy.commit();
  give_innate_buffs(sim, unit);
}

void wake_loaded_buffs(Sim& sim, Unit unit) {
  for (const Stage stage : {Stage::regenerate, Stage::pulses, Stage::expire, Stage::action, Stage::refresh})
    unit.wake(stage);
  update_wanted_signals(sim.rules, unit);
  // A new instance must get a serial above all that are there, whatever the stored counter said.
  std::uint32_t& serial = unit.part<BuffCounters>()[0].serial;
  if (const BuffSlot* newest = BuffList(sim.rules, unit).last()) serial = std::max(serial, newest->serial);
}

}  // namespace

void install_buffs(Registry& registry) {
  install_attribute_rules(registry);
  install_buff_rules(registry);
  install_buff_functions(registry);
  install_buff_effects(registry);
  install_purges(registry);
  install_buff_warnings(registry);
  registry.scratch<InnermostHit>();
  registry.unit_parts.push_back(
      {"buffs", UnitParts::slot<BuffSlot>, BuffList::bytes, custom_part(BuffList::visit, Visibility::onlookers),
       [](const RuleSet& rules, ConstUnit unit) { return ConstBuffList(rules, unit).bytes_in_use(); }});
  registry.unit_part<BuffCounters, one_set_of_counters>("buffCounters");
  registry.unit_part<Gauge, gauge_count>("gauges");
  install_sides(registry);
  install_host_bases(registry);
  install_stack_timers(registry);
  registry.scratch<AttributeScratch>();
  registry.scratch<EndedBuffs>();

  registry.on(Stage::regenerate, regenerate);
  registry.on(Stage::pulses, run_pulses);
  registry.on(Stage::expire, expire_due);
  registry.on(Stage::action, hold_paused_clocks);
  registry.state_listeners.push_back({[](Sim& sim, Unit unit, const EntryNotice&) {
                                        if (sim.rules.shared<BuffRules>().paused_by.any(unit->flags))
                                          unit.wake(Stage::action);
                                      },
                                      [](const RuleSet& rules, const StateDef& state) {
                                        const bool pauses = rules.shared<BuffRules>().paused_by.any(state.flags);
                                        return pauses ? changes(EntryChange::activated) : ChangeSet{};
                                      }});
  registry.on(Stage::refresh, refresh_free_formulas);
  registry.on(Moment::create, start_attributes);
  registry.on(Moment::spawn, give_innate_buffs);
  registry.on(Moment::level_changed, follow_level);
  registry.on(Moment::death, end_buffs_at_death);
  registry.on(Moment::revive, restore_buffs_at_revival);
  registry.on(Moment::loaded, wake_loaded_buffs);
  registry.on(OwnerKind::buff, hear_entry);
  registry.entry_causes[static_cast<std::size_t>(OwnerKind::buff)] = [](const RuleSet& rules, ConstUnit unit,
                                                                        const Entry& entry) {
    const BuffSlot* slot = ConstBuffList(rules, unit).find(entry.owner.instance);
    return slot != nullptr ? deadline_key_of(unit.id(), *slot) : EventKey{};
  };
  registry.source_users.push_back([](const Sim& sim, const DepartedUnits& keep) {
    for (const UnitId id : sim.units()) {
      for (const BuffSlot& slot : ConstBuffList(sim.rules, sim.find(id))) keep(slot.source);
    }
  });
  registry.signal_listeners.push_back(
      {hear_signal, [](const RuleSet&, const UnitTypeDef&) { return std::uint64_t{0}; }});
}

}  // namespace riposte::detail
