#pragma once

#include "schema/form.hpp"
#include "sim/kept_skill_values.hpp"
#include "sim/sim.hpp"
#include "systems/buffs/buff.hpp"

namespace riposte::detail {

/// Reads what a `<Modifier>` changes. True when that is a value of skills, and false for an attribute.
bool describe_modified(Form& f, SkillModifier& modifier);

/// What the unit's buffs do to one value of a skill, by the arithmetic of attributes.
[[nodiscard]] ValueBonus bonus_to(const Sim& sim, ConstUnit unit, SkillId skill, ValueKey key);

}  // namespace riposte::detail
