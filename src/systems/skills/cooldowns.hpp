#pragma once

// Cooldowns and charges. A `call` is one of the skill's, with its level.

#include "systems/skills/caster.hpp"

namespace riposte::detail {

struct CooldownStatus {
  std::int32_t charges = 0;
  std::int32_t max_charges = 0;
  Ticks until_ready;   ///< 0 when it has a charge, and its `interval` is over
  Ticks until_charge;  ///< 0 when it has them all
};
/// A cooldown that stands still reports what it has left at rate 1.
[[nodiscard]] CooldownStatus cooldown_status(const Sim& sim, ConstUnit unit, const SkillDef& skill, const Call& call);
[[nodiscard]] Verdict check_cooldown(const Sim& sim, ConstUnit unit, const SkillDef& skill, const Call& call);

/// Only after `check_cooldown` accepted.
void spend_charge(Sim& sim, Unit unit, const SkillDef& skill, const Call& call);
/// Takes every charge, and makes the first come back no sooner than `length` from now.
void impose_cooldown(Sim& sim, Unit unit, const SkillDef& skill, const Call& call, Ticks length);
/// Takes `percent` of what the next charge has left off it, and then `length`. What is left over goes to later charges.
void shorten_cooldown(Sim& sim, Unit unit, CooldownTimer& timer, Number percent, Ticks length, Ref by);
/// Gives back every charge.
void clear_cooldown(Sim& sim, Unit unit, CooldownTimer& timer, Ref by);
/// Reads the rates again, and frees the timers that are done. Call it after changing any; they may move.
void retime_cooldowns(Sim& sim, Unit unit);

void install_cooldowns(Registry& registry);

}  // namespace riposte::detail
