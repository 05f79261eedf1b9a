#include "buffs/install.hpp"

#include "block/attribute_gauge.hpp"
#include "buffs/apply.hpp"
#include "buffs/clocks.hpp"
#include "buffs/edit.hpp"
#include "buffs/functions.hpp"
#include "buffs/resources.hpp"
#include "buffs/triggers.hpp"
#include "rules/registry.hpp"

namespace riposte::detail {
namespace {

std::size_t one_set_of_counters(const RuleSet&, const UnitTypeDef&) { return 1; }
std::size_t gauge_count(const RuleSet&, const UnitTypeDef& type) { return type.facet<Bases>().gauges; }

std::shared_ptr<void> make_attribute_scratch(const RuleSet& rules, const WorldOptions&) {
  const auto& all = rules.shared<BuffRules>();
  return std::make_shared<AttributeScratch>(
      AttributeScratch{Buffer<Contribution>(all.most_buffs * all.most_modifiers)});
}

std::shared_ptr<void> make_ended_buffs(const RuleSet& rules, const WorldOptions&) {
  const auto& all = rules.shared<BuffRules>();
  const std::size_t room = (all.whens & end_hooks) != 0 ? all.most_buffs * (Nested::most_depth + 2) : 0;
  return std::make_shared<EndedBuffs>(EndedBuffs{Buffer<EndedBuff>(room), 0});
}

void give_innate_buffs(Sim& sim, Unit unit) {
  for (const BuffId buff : unit.type().facet<BuffRoom>().innate) {
    if (count_stacks(BuffList(sim.rules, unit), buff) != 0) continue;
    const Acting acting(sim, unit);
    apply_buff(sim, {Context::of(unit, unit->type), {}, unit, unit.type().where}, {.buff = buff, .innate = true});
  }
}

void follow_level(Sim& sim, Unit unit) {
  refresh_attributes(sim, unit);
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
}

void restore_buffs_at_revival(Sim& sim, Unit unit) {
  refresh_attributes(sim, unit, Resources::restart);
  {
    BuffEdit edit(sim, unit);
    edit.end_if(
        [&](const BuffSlot& slot) {
          const BuffDef& def = sim.rules[slot.buff];
          schedule(sim, unit, slot);
          return def.state &&
                 !edit.stack().push(def.state, owner_of(def, slot.serial), slot.is(BuffSlot::muted)).accepted();
        },
        Reason::cancelled);
  }
  BuffEdit(sim, unit).follow_entries();
  give_innate_buffs(sim, unit);
}

void wake_loaded_buffs(Sim& sim, Unit unit) {
  for (const Stage stage : {Stage::regenerate, Stage::pulses, Stage::expire, Stage::refresh}) unit.wake(stage);
  // A new instance must get a serial above all that are there, whatever the stored counter said.
  std::uint32_t& serial = unit.part<BuffCounters>()[0].serial;
  if (const BuffSlot* newest = BuffList(sim.rules, unit).last()) serial = std::max(serial, newest->serial);
}

}  // namespace

void install_buffs(Registry& registry) {
  install_attribute_rules(registry);
  install_buff_rules(registry);
  install_buff_functions(registry);
  registry.unit_parts.push_back({"buffs", BuffSlot::slot, BuffList::bytes, BuffList::fields});
  registry.unit_part<BuffCounters, one_set_of_counters>("buffCounters");
  registry.unit_part<Gauge, gauge_count>("gauges");
  registry.scratch.push_back({AttributeScratch::slot, make_attribute_scratch});
  registry.scratch.push_back({EndedBuffs::slot, make_ended_buffs});

  registry.on(Stage::regenerate, regenerate);
  registry.on(Stage::pulses, run_pulses);
  registry.on(Stage::expire, expire_due);
  registry.on(Stage::refresh, refresh_restless);
  registry.on(Moment::create, [](Sim& sim, Unit unit) { refresh_attributes(sim, unit, Resources::start); });
  registry.on(Moment::spawn, give_innate_buffs);
  registry.on(Moment::level_changed, follow_level);
  registry.on(Moment::death, end_buffs_at_death);
  registry.on(Moment::revive, restore_buffs_at_revival);
  registry.on(Moment::loaded, wake_loaded_buffs);
  registry.on(OwnerKind::buff, hear_entry);
  registry.signal_listeners.push_back(hear_signal);
}

}  // namespace riposte::detail
