#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "riposte/event.hpp"
#include "schema/definitions.hpp"

namespace riposte::detail {

inline constexpr std::size_t most_triggers = 31;

/// Effects that a buff runs when something happens, behind a condition, a chance, a cooldown and charges.
struct Trigger {
  enum class When : std::uint8_t {
    applied,
    refreshed,
    stacks,
    expired,
    purged,
    ended,
    signal,
    dealing,
    incoming,
    mitigated,
    lethal,
    healing,
    applying,
    block,
    cost,
    veto,  ///< an `<On signal="order">` that refuses the order
  };
  enum class Attack : std::uint8_t { any, only, excluded };
  enum class Distribution : std::uint8_t { uniform, pseudo };
  enum class BuffKind : std::uint8_t { any, buff, debuff };

  When when = When::applied;
  SignalId signal;
  std::int32_t count = 0;  ///< the threshold of `stacks`
  std::int32_t order = 0;

  FlagSet flags;
  FlagSet without;
  std::vector<DamageTypeId> types;
  std::vector<SkillId> skills;
  Attack attack = Attack::any;
  Expr condition;
  Expr chance;
  Distribution distribution = Distribution::uniform;
  BuffKind kind = BuffKind::any;  ///< of what is being applied
  Time cooldown;
  Expr charges;
  bool outlasts_charges = false;

  Expr amount;           ///< the new amount, or the health that a lethal blow leaves
  AttributeId resource;  ///< whose costs it changes
  AttributeId pay_with;
  std::uint32_t orders = 0;  ///< a bit for each `InputType` that it answers; 0 for all
  bool critical = false;
  Reason block_as = Reason::spell_shield;
  std::optional<std::int32_t> level;  ///< what has at least this `pierce` passes
  EffectList effects;
  Where where;

  std::uint16_t number = 0;  ///< among its buff's, from 1
  /// Where its effects, however deeply nested, are among its buff's in `Mentions`.
  std::size_t first_effect = 0;
  std::size_t effect_count = 0;

  // Derived: cells of the instance.
  std::uint16_t ready_cell = 0;   ///< the tick on which its cooldown is over
  std::uint16_t used_cell = 0;    ///< how many charges are gone
  std::uint16_t misses_cell = 0;  ///< how often a pseudo-random chance has failed since it last came up

  /// Whether it answers damage or a hit that its holder takes.
  [[nodiscard]] bool answers_harm() const {
    return when == When::incoming || when == When::mitigated || when == When::lethal || when == When::block ||
           signal == signals::damage_taken || signal == signals::hit_taken;
  }
  [[nodiscard]] static constexpr std::uint32_t bit(When of) { return 1U << static_cast<unsigned>(of); }
};

/// Reads the children of a buff that are triggers.
void describe_triggers(Form& f, std::vector<Trigger>& into);

}  // namespace riposte::detail
