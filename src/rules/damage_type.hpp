#pragma once

#include <cstdint>

#include "rules/definitions.hpp"

namespace riposte::detail {

/// What a damage type gives all its damage, and one `<Damage>` may override.
struct DamageTraits {
  Expr crit_chance;
  Expr crit_multiplier{Number::of(2)};
  Expr lifesteal;
  void describe(Form& f);
};

/// In its expressions `self` is the victim, and `source` the dealer.
struct DamageTypeDef : Definition {
  FlagSet flags;
  Expr taken;
  DamageTraits traits;
  void describe(Form& f);
};

/// Who gets credit for helping to kill a unit of a type.
struct AssistRules {
  static constexpr std::size_t slot = slot_of(System::damage, 0);
  Ticks window;
  std::int32_t most = 8;
  void describe(Form& f);
};

}  // namespace riposte::detail
