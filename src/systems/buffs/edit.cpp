#include "systems/buffs/edit.hpp"

#include <algorithm>

#include "schema/registry.hpp"
#include "systems/buffs/immunity.hpp"
#include "systems/buffs/sides.hpp"
#include "systems/buffs/stack_timers.hpp"
#include "systems/buffs/trigger_dispatch.hpp"

namespace riposte::detail {

RIPOSTE_FLATTEN BuffEdit::BuffEdit(Sim& sim, Unit unit)
    : sim_(sim),
      unit_(unit),
      list_(sim.rules, unit),
      stack_(sim, unit),
      first_ended_(sim.scratch<EndedBuffs>().stack.size()) {}

void BuffEdit::commit() {
  assert(!committed_ && sim_.may_change(unit_));
  committed_ = true;
  std::uint32_t& muting = sim_.scratch<EndedBuffs>().muting;
  const std::uint32_t outer_muting = muting;
  // Through the stack, muting a debuff can suspend the immunity that mutes it, and so on for ever.
  if (mutes_stale_ && ++muting > Nested::most_depth) {
    sim_.emit({.type = EventType::chain_cut, .reason = Reason::too_deep, .unit = unit_.id()});
  } else if (mutes_stale_) {
    apply_mutes();
  }
  if (signals_stale_) update_wanted_signals(sim_.rules, unit_);
  if (side_stale_) follow_side(sim_, unit_);
  if (stale_attributes_ != 0) refresh_attributes(sim_, unit_, stale_attributes_, resources_);
  Buffer<EndedBuff>& ended = sim_.scratch<EndedBuffs>().stack;
  const std::size_t last_ended = ended.size();
  stack_.commit();
  if (lapsed_) sim_.announce(Moment::buff_lapsed, unit_);
  for (std::size_t i = first_ended_; i < last_ended; ++i) run_end_hooks(sim_, unit_, ended[i]);
  ended.resize(first_ended_);
  muting = outer_muting;
}

void BuffEdit::changed(const BuffDef& def) {
  stale_attributes_ |= def.modifies;
  mutes_stale_ = mutes_stale_ || def.mutes;
  signals_stale_ = signals_stale_ || def.signals != 0;
  side_stale_ = side_stale_ || def.side;
  if (def.keeps_amount) resources_ = Resources::keep_amount;
}

void BuffEdit::end(BuffSlot& slot, Reason reason, Ref by, UnitId other, Where rule) {
  const BuffDef& def = sim_.rules[slot.buff];
  const EventKey event =
      !sim_.log.enabled()
          ? EventKey{}
          : sim_.emit({.type = EventType::buff_ended,
                       .reason = reason,
                       .unit = unit_.id(),
                       .other = other ? other : slot.source,
                       .what = slot.buff,
                       .by = by,
                       .count = slot.stacks,
                       .rule = rule.line != 0 ? rule : def.where,
                       .obstacle = cause_of_state(sim_, unit_, by),
                       .cause = reason == Reason::expired ? deadline_key_of(unit_.id(), slot) : EventKey{}});
  const Because because(sim_, event);
  if (def.state) stack_.release(owner_of(def, slot.serial));
  if ((def.whens & end_hooks) != 0 && !slot.is(BuffSlot::dormant)) {
    EndedBuff ended{slot, context_of(unit_, slot), {}, event, reason};
    ended.context.marks = marks::triggered;
    ended.context.other = other;
    ended.context.what = by;
    ended.context.amount = shield_left(sim_.rules, unit_, slot);
    const std::span<Number> variables = list_.variables(slot);
    std::copy(variables.begin(), variables.end(), ended.variables.begin());
    if (!sim_.scratch<EndedBuffs>().stack.push(ended)) {
      sim_.emit({.type = EventType::chain_cut, .reason = Reason::too_deep, .unit = unit_.id(), .by = slot.buff});
    }
  }
  changed(def);
  lapsed_ = true;
  if (slot.is(BuffSlot::of_item)) sim_.registry.items.passive_ends(sim_, unit_, slot, reason);
  if (def.timed) forget_soonest_stacks(unit_, slot, INT32_MAX);
  list_.remove(slot);
}

void BuffEdit::drop_stacks(BuffSlot& slot, std::int32_t count, Reason reason, Ref by, UnitId other) {
  if (count >= slot.stacks) return end(slot, reason, by, other);
  if (sim_.rules[slot.buff].timed) forget_soonest_stacks(unit_, slot, count);
  slot.stacks = static_cast<std::uint16_t>(slot.stacks - count);
  sim_.emit({.type = EventType::buff_stacks_changed,
             .reason = reason,
             .unit = unit_.id(),
             .other = slot.source,
             .what = slot.buff,
             .by = by,
             .count = slot.stacks,
             .cause = reason == Reason::expired ? key_of(unit_.id(), slot) : EventKey{}});
  changed(sim_.rules[slot.buff]);
}

void BuffEdit::set_dormant(BuffSlot& slot, bool dormant, const Verdict& why) {
  if (slot.is(BuffSlot::dormant) == dormant) return;
  slot.set(BuffSlot::dormant, dormant);
  Event event{.type = EventType::buff_woke, .unit = unit_.id(), .other = slot.source, .what = slot.buff};
  if (dormant) {
    lapsed_ = true;
    event.type = EventType::buff_dormant;
    event.reason = why.reason;
    event.by = why.by;
    event.rule = why.rule;
    event.obstacle = why.obstacle;
  }
  sim_.emit(event);
  changed(sim_.rules[slot.buff]);
}

void BuffEdit::follow_entries() {
  for (BuffSlot& slot : list_) {
    const BuffDef& def = sim_.rules[slot.buff];
    const Entry* entry = def.state ? find_entry(unit_, owner_of(def, slot.serial)) : nullptr;
    if (entry == nullptr) continue;
    const bool dormant = entry->suspended != 0 || slot.is(BuffSlot::muted);
    if (dormant == slot.is(BuffSlot::dormant)) continue;
    set_dormant(slot, dormant, dormant ? blocked_state(sim_.rules, unit_, def.state) : Verdict{});
  }
}

void BuffEdit::apply_mutes() {
  for (BuffSlot& slot : list_) {
    const BuffDef& def = sim_.rules[slot.buff];
    const Verdict verdict = judge_debuff(sim_.rules, unit_, def, slot.source, Immunity::Mode::dormant);
    const bool muted = !verdict.accepted();
    if (muted == slot.is(BuffSlot::muted)) continue;
    slot.set(BuffSlot::muted, muted);
    Entry* entry = def.state ? find_entry(unit_, owner_of(def, slot.serial)) : nullptr;
    if (entry != nullptr) stack_.hold(*entry, muted);
    // One that is let go wakes only when its entry does.
    if (muted || entry == nullptr) set_dormant(slot, muted, verdict);
  }
}

void hear_entry(Sim& sim, Unit unit, const EntryNotice& notice) {
  BuffEdit edit(sim, unit);
  if (notice.change != EntryChange::removed) {
    edit.follow_entries();
  } else if (BuffSlot* slot = edit.list().find(notice.owner.instance)) {
    edit.end(*slot, notice.reason, notice.by);
  }
  edit.commit();
}

}  // namespace riposte::detail
