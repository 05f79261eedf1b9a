#pragma once

#include <cstdint>

#include "schema/definitions.hpp"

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
  Expr taken;
  DamageTraits traits;
  void describe(Form& f);
};

/// Who gets credit for helping to kill a unit of a type.
struct AssistRules {
  Ticks window;
  std::int32_t most = 8;
  void describe(Form& f);
};

}  // namespace riposte::detail
