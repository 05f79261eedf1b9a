#pragma once

// Which skills a unit has. Slots count from 0 here, and from 1 in rules files.

#include <optional>

#include "systems/skills/caster.hpp"

namespace riposte::detail {

/// Null when the unit does not have the skill.
[[nodiscard]] const SkillSlot* find_slot(ConstUnit unit, SkillId skill);
/// 0 for a skill that is not yet learnt. The slot must hold a skill.
[[nodiscard]] std::int16_t level_of(const Sim& sim, ConstUnit unit, const SkillSlot& slot);
/// 0 too for a skill that is in no slot, and for an item of which the unit has no copy.
[[nodiscard]] std::int16_t level_in(const Sim& sim, ConstUnit unit, SkillId skill);
[[nodiscard]] std::int16_t to_skill_level(Number level);
/// Whether the slot has a skill whose autocast is switched on.
[[nodiscard]] inline bool autocasts(const RuleSet& rules, const SkillSlot& slot) {
  return slot.skill && rules[slot.skill].autocast.given && rules[slot.skill].autocast.starts_on != (slot.switched != 0);
}

/// For reading a skill's numbers outside a cast.
[[nodiscard]] Call skill_call(ConstUnit unit, SkillId skill, std::int16_t level);

/// These change `call.unit` at once. With no `index`, a new skill takes the first empty slot. What was in the slot is
/// lost, unless the skill comes from another slot: then the two change places.
void grant_skill(Sim& sim, const Call& call, SkillId skill, std::optional<std::size_t> index,
                 std::optional<std::int16_t> level);
void remove_skill(Sim& sim, const Call& call, SkillSlot& slot);
void set_skill_level(Sim& sim, const Call& call, SkillSlot& slot, std::int16_t level);
void swap_skills(Sim& sim, const Call& call, SkillSlot& first, SkillSlot& second);

/// Tells a skill's hold on its passive from the holds of its casts.
[[nodiscard]] constexpr std::uint32_t passive_serial(SkillId skill) { return 0x80000000U | skill.value; }
/// Gives the unit each passive that it lacks, at its skill's level.
void hold_passives(Sim& sim, Unit unit);

void install_slots(Registry& registry);

}  // namespace riposte::detail
