#include "systems/skills/slots.hpp"

#include <algorithm>
#include <utility>

#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/skills/casting.hpp"
#include "systems/skills/cooldowns.hpp"

namespace riposte::detail {
namespace {

Call passive_call(const Sim& sim, Unit unit, SkillId skill, std::int16_t level) {
  Call call = skill_call(unit, skill, level);
  call.unit = unit;
  call.context.serial = passive_serial(skill);
  call.where = sim.rules[skill].where;
  return call;
}

/// Holds the slot's passive at the skill's level, with no gap. The buff's hooks may change any slot.
void hold_passive(Sim& sim, Unit unit, SkillSlot& slot) {
  if (!slot.skill || !sim.rules[slot.skill].passive) return;
  const SkillDef& skill = sim.rules[slot.skill];
  if (skill.level_varies && slot.set_level == 0) unit.wake(Stage::refresh);
  const std::int16_t level = slot.passive_level = level_of(sim, unit, slot);
  const Call call = passive_call(sim, unit, slot.skill, level);
  if (level == 0) return release_buff(sim, call, skill.passive);

  BuffSlot* const held = unit.writable(find_hold(sim.rules, unit, skill.passive, call.context));
  if (held != nullptr && held->level == level) return;
  // Nothing can be applied to the dead, so a passive that persists takes its new level in place.
  if (held != nullptr && (skill.passive_on_level == SkillDef::PassiveOnLevel::keep || unit->alive == 0)) {
    held->level = level;
    return reread_instance(sim, unit, *held);
  }
  const BuffRequest request{.buff = skill.passive, .tie = Tie::held, .replaces = held != nullptr ? held->serial : 0};
  if (!apply_buff(sim, call, request).accepted() && request.replaces != 0) release_buff(sim, call, skill.passive);
}

/// The unit's turn in Close, for level formulas that can change with no notice.
void follow_level_formulas(Sim& sim, Unit unit) {
  for (SkillSlot& slot : unit.part<SkillSlot>()) {
    if (!slot.skill || !sim.rules[slot.skill].level_varies || slot.set_level != 0) continue;
    unit.wake(Stage::refresh);
    if (level_of(sim, unit, slot) != slot.passive_level) hold_passive(sim, unit, slot);
  }
}

/// Ends what a skill that has left its slot may not keep.
void leave_slot(Sim& sim, Unit unit, const SkillSlot& old) {
  if (!old.skill) return;
  const SkillDef& skill = sim.rules[old.skill];
  if (skill.passive && old.passive_level != 0)
    release_buff(sim, passive_call(sim, unit, old.skill, old.passive_level), skill.passive);
  CastRecord* const toggled =
      skill.toggle && skill.ends_with_slot ? CastList(sim.rules, unit).ordered(old.skill) : nullptr;
  if (toggled != nullptr) end_cast(sim, unit, *toggled, Reason::removed);
}

void report_slot(Sim& sim, const Call& call, EventType type, Reason reason, const SkillSlot& slot) {
  if (!slot.skill) return;
  Event event{type, reason, call.unit.id(), call.context.source, slot.skill, call.context.by};
  event.count = static_cast<std::int32_t>(&slot - call.unit.part<SkillSlot>().data()) + 1;
  event.rule = call.where;
  sim.emit(event);
}

void copy_slots(Sim& sim, const Call& call, ConstUnit original) {
  for (std::size_t i = 0; i < original.part<SkillSlot>().size(); ++i) {
    const SkillSlot from = original.part<SkillSlot>()[i];
    if (!from.skill) {
      remove_skill(sim, call, call.unit.part<SkillSlot>()[i]);
    } else {
      grant_skill(sim, call, from.skill, i,
                  from.set_level != 0 ? std::optional(static_cast<std::int16_t>(from.set_level - 1)) : std::nullopt);
    }
  }
}

void fill_slots(Sim& /*sim*/, Unit unit) {
  const std::vector<SkillId>& skills = unit.type().facet<SkillKit>().skills;
  for (std::size_t i = 0; i < skills.size(); ++i) unit.part<SkillSlot>()[i].skill = skills[i];
}

}  // namespace

void hold_passives(Sim& sim, Unit unit) {
  for (SkillSlot& slot : unit.part<SkillSlot>()) hold_passive(sim, unit, slot);
}

const SkillSlot* find_slot(ConstUnit unit, SkillId skill) {
  for (const SkillSlot& slot : unit.part<SkillSlot>()) {
    if (skill && slot.skill == skill) return &slot;
  }
  return nullptr;
}

std::int16_t to_skill_level(Number level) {
  return static_cast<std::int16_t>(std::clamp<std::int64_t>(level.floor(), 0, INT16_MAX));
}

std::int16_t level_of(const Sim& sim, ConstUnit unit, const SkillSlot& slot) {
  if (slot.set_level != 0) return static_cast<std::int16_t>(slot.set_level - 1);
  const Expr& level = sim.rules[slot.skill].level;
  if (!level.given) return std::max<std::int16_t>(unit->level, 1);
  return to_skill_level(evaluate(sim, level, skill_call(unit, slot.skill, unit->level)));
}

std::int16_t level_in(const Sim& sim, ConstUnit unit, SkillId skill) {
  if (skill && sim.rules[skill].is_item) {
    const bool held = sim.registry.items.choose(sim, unit, skill, 0).verdict.reason != Reason::not_owned;
    return held ? level_of(sim, unit, {skill, 0, 0, 0}) : std::int16_t{0};
  }
  const SkillSlot* slot = find_slot(unit, skill);
  return slot != nullptr ? level_of(sim, unit, *slot) : std::int16_t{0};
}

Call skill_call(ConstUnit unit, SkillId skill, std::int16_t level) {
  Call call{Context::of(unit, skill)};
  call.context.level = level;
  return call;
}

void grant_skill(Sim& sim, const Call& call, SkillId skill, std::optional<std::size_t> index,
                 std::optional<std::int16_t> level) {
  const Unit unit = call.unit;
  const std::span<SkillSlot> slots = unit.part<SkillSlot>();
  SkillSlot* owned = unit.writable(find_slot(unit, skill));
  if (!index) {
    const auto empty = std::find_if(slots.begin(), slots.end(), [](const SkillSlot& slot) { return !slot.skill; });
    index = static_cast<std::size_t>(owned != nullptr ? owned - slots.data() : empty - slots.begin());
  }
  const auto& kit = unit.type().facet<SkillKit>();
  if (*index >= slots.size() ||
      (!kit.open && std::find(kit.skills.begin(), kit.skills.end(), skill) == kit.skills.end())) {
    Event event{EventType::pool_full, Reason::full, unit.id(), call.context.source, skill, call.context.by};
    event.rule = call.where;
    sim.emit(event);
    return;
  }

  SkillSlot& slot = slots[*index];
  SkillSlot old{};
  if (owned == nullptr) {
    report_slot(sim, call, EventType::skill_lost, Reason::replaced, slot);
    old = std::exchange(slot, {skill, 0, 0, 0});
    report_slot(sim, call, EventType::skill_granted, Reason::none, slot);
  } else {
    swap_skills(sim, call, slot, *owned);
  }
  if (autocasts(sim.rules, slot)) unit.wake(Stage::transitions);
  if (level) slot.set_level = static_cast<std::uint16_t>(*level + 1);
  leave_slot(sim, unit, old);
  if (SkillSlot* now = unit.writable(find_slot(unit, skill))) hold_passive(sim, unit, *now);
  retime_cooldowns(sim, unit);
}

void remove_skill(Sim& sim, const Call& call, SkillSlot& slot) {
  report_slot(sim, call, EventType::skill_lost, Reason::removed, slot);
  leave_slot(sim, call.unit, std::exchange(slot, {}));
  retime_cooldowns(sim, call.unit);
}

void set_skill_level(Sim& sim, const Call& call, SkillSlot& slot, std::int16_t level) {
  slot.set_level = static_cast<std::uint16_t>(level + 1);
  Event event{EventType::level_changed, Reason::none, call.unit.id(), call.context.source, slot.skill,
              call.context.by,          level};
  event.rule = call.where;
  const Because because(sim, sim.emit(event));
  hold_passive(sim, call.unit, slot);
  retime_cooldowns(sim, call.unit);
}

void swap_skills(Sim& sim, const Call& call, SkillSlot& first, SkillSlot& second) {
  if (&first == &second) return;
  std::swap(first, second);
  report_slot(sim, call, EventType::skill_granted, Reason::switched, first);
  report_slot(sim, call, EventType::skill_granted, Reason::switched, second);
}

void install_slots(Registry& registry) {
  registry.copiers.push_back(&copy_slots);
  registry.on(Moment::create, &fill_slots);
  registry.on(Moment::spawn, &hold_passives);
  registry.on(Moment::revive, &hold_passives);
  registry.on(Moment::level_changed, &hold_passives);
  registry.on(Stage::refresh, &follow_level_formulas);
}

}  // namespace riposte::detail
