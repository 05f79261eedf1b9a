#pragma once

#include <cstddef>

#include "sim/context.hpp"
#include "sim/sim.hpp"
#include "systems/skills/skill.hpp"

namespace riposte::detail {

// A skill's numbers, with the modifiers of the caster's buffs. A `call` is one of the skill's, with its level.

/// The skill's range, or that of one of its Recast nodes, which no modifier changes. It must have one.
[[nodiscard]] Number range_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const CastDemands& demands,
                              const Call& call);
/// Of one of the costs of the skill or of a Recast. Modifiers change only the skill's first.
[[nodiscard]] Number cost_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const CastCost& cost,
                             const Call& call);
/// Of one charge, at rate 1.
[[nodiscard]] Ticks cooldown_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const Call& call);
[[nodiscard]] std::int32_t max_charges_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const Call& call);
/// One of the skill's `<Value>` elements.
[[nodiscard]] Number amount_of(const Sim& sim, ConstUnit caster, const SkillDef& skill, const SkillValue& value,
                               const Call& call);

/// `skill.value` in expressions, and the checks of modifiers.
void install_skill_values(Registry& registry);

}  // namespace riposte::detail
