#include "systems/buffs/clocks.hpp"

#include <algorithm>

#include "sim/evaluate.hpp"
#include "systems/buffs/edit.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/buffs/stack_timers.hpp"
#include "systems/buffs/trigger_dispatch.hpp"

namespace riposte::detail {
namespace {

ExactTicks period_of(const Sim& sim, ConstUnit unit, const BuffSlot& slot, const Pulse& pulse) {
  if (pulse.cell == no_cell) return evaluate_exactly(sim, pulse.period, {context_of(unit, slot)});
  const std::span<const Number> cells = ConstBuffList(sim.rules, unit).cells(slot);
  return {std::max<std::int64_t>(cells[pulse.cell].raw, 1), std::max<std::int64_t>(cells[pulse.cell + 1U].raw, 1)};
}

/// How many pulses fall up to and including a tick. So an instance needs no counter of its own.
std::int64_t pulses_by(const BuffSlot& slot, ExactTicks period, Tick tick) {
  return period.repeats_in(tick - slot.rhythm);
}

void schedule_pulses(const Sim& sim, Unit unit, const BuffSlot& slot, Tick past) {
  for (const Pulse& pulse : sim.rules[slot.buff].pulses) {
    const ExactTicks period = period_of(sim, unit, slot, pulse);
    unit.wake(Stage::pulses, slot.rhythm + period.ceil(pulses_by(slot, period, past) + 1));
  }
}

void run_pulse(Sim& sim, Unit unit, std::uint32_t serial, const Pulse& pulse) {
  const BuffList list(sim.rules, unit);
  const BuffSlot* slot = list.find(serial);
  if (slot == nullptr) return;
  // A clock that stood still shows the same time again, and its pulses for that time have run.
  const std::uint16_t pause_cell = sim.rules[slot->buff].pause_cell;
  if (pause_cell != no_cell && list.cells(*slot)[pause_cell].raw == sim.now().value) return;
  const ExactTicks period = period_of(sim, unit, *slot, pulse);
  std::int64_t due = pulses_by(*slot, period, sim.now()) - pulses_by(*slot, period, sim.now() + Ticks{-1});
  if (due == 0) return;
  // A period shorter than a tick gives several pulses. They count as one chain, which bounds them.
  const Call chain{context_of(unit, *slot), {}, unit, pulse.where};
  const Nested all(sim, chain);
  for (; due > 0 && slot != nullptr && !slot->is(BuffSlot::dormant); --due, slot = list.find(serial)) {
    const Nested one(sim, chain);
    if (!one) return;
    const Because because(sim, sim.emit({.type = EventType::buff_pulsed,
                                         .unit = unit.id(),
                                         .other = slot->source,
                                         .what = slot->buff,
                                         .count = slot->stacks,
                                         .rule = pulse.where,
                                         .cause = key_of(unit.id(), *slot)}));
    Context context = context_of(unit, *slot);
    context.marks = marks::periodic;
    run_for_instance(sim, unit, pulse.effects, context);
  }
}

}  // namespace

void schedule(const Sim& sim, Unit unit, const BuffSlot& slot) {
  const BuffDef& def = sim.rules[slot.buff];
  unit.wake(Stage::expire, def.timed ? next_stack_deadline(unit, slot) : slot.ends_at);
  if (def.paused_by.any(unit->flags)) unit.wake(Stage::action);
  if ((def.whens & Trigger::bit(Trigger::When::healing)) != 0) notice_resources(sim, unit);
  if (!def.auras.empty()) unit.wake(Stage::refresh);
  // This tick's pulses may have yet to run. If they have run, the extra turn finds nothing due.
  if (!def.pulses.empty()) schedule_pulses(sim, unit, slot, sim.now() + Ticks{-1});
}

void run_pulses(Sim& sim, Unit unit) {
  if (unit->alive == 0) return;
  const BuffList list(sim.rules, unit);
  const std::uint32_t newest = unit.part<BuffCounters>()[0].serial;
  for (const BuffSlot* slot = list.first(); slot != nullptr && slot->serial <= newest;) {
    const std::uint32_t serial = slot->serial;
    const std::vector<Pulse>& pulses = sim.rules[slot->buff].pulses;
    for (const Pulse& pulse : pulses) run_pulse(sim, unit, serial, pulse);
    slot = pulses.empty() ? list.after(*slot) : list.from(std::uint64_t{serial} + 1);
  }
  for (const BuffSlot& slot : list) schedule_pulses(sim, unit, slot, sim.now());
}

void expire_due(Sim& sim, Unit unit) {
  BuffEdit edit(sim, unit);
  edit.stack().expire();
  for (BuffSlot *slot = edit.list().first(), *next = nullptr; slot != nullptr; slot = next) {
    next = edit.list().after(*slot);
    if (slot->ends_at <= sim.now()) {
      const std::uint16_t step_cell = sim.rules[slot->buff].step_cell;
      if (step_cell == no_cell || slot->stacks == 1 || slot->tie != Tie::none) {
        edit.end(*slot, slot->tie == Tie::kept ? Reason::left_area : Reason::expired);
        continue;
      }
      const std::int64_t step = std::clamp<std::int64_t>(edit.list().cells(*slot)[step_cell].raw, 1, never.value);
      slot->ends_at = sim.now() + Ticks{static_cast<std::int32_t>(step)};
      edit.drop_stacks(*slot, 1, Reason::expired);
    }
    if (!sim.rules[slot->buff].timed) {
      unit.wake(Stage::expire, slot->ends_at);
      continue;
    }
    const std::int32_t due = stacks_due(unit, *slot, sim.now());
    const bool lasts = due < slot->stacks;
    if (due > 0) edit.drop_stacks(*slot, due, Reason::expired);
    if (lasts) unit.wake(Stage::expire, next_stack_deadline(unit, *slot));
  }
  edit.commit();
}

void hold_paused_clocks(Sim& sim, ConstUnit reading) {
  if (!sim.rules.shared<BuffRules>().paused_by.any(reading->flags)) return;
  const Unit unit = sim.write(reading);
  const BuffList list(sim.rules, unit);
  for (BuffSlot& slot : list) {
    const BuffDef& def = sim.rules[slot.buff];
    if (!def.paused_by.any(unit->flags)) continue;
    unit.wake(Stage::action, sim.now() + one_tick);
    list.cells(slot)[def.pause_cell].raw = (sim.now() + one_tick).value;
    slot.rhythm = slot.rhythm + one_tick;
    if (slot.tie != Tie::kept) slot.ends_at = slot.ends_at + one_tick;
  }
}

}  // namespace riposte::detail
