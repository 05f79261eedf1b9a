#pragma once

#include "systems/buffs/apply.hpp"

namespace riposte::detail {

/// How long one application lasts.
struct Lifetime {
  static constexpr Ticks endless{never.value};
  Ticks nominal = endless;
  Ticks actual = endless;  ///< after diminishing returns and tenacity
  Verdict verdict{};       ///< diminishing returns can refuse it
};

/// `call` is what the buff's own expressions are read with.
[[nodiscard]] Lifetime lifetime_of(const Sim& sim, const Call& call, const BuffRequest& request);
/// Counts an admitted debuff towards the diminishing returns that cover it.
void count_for_diminishing(Sim& sim, const Call& call, const BuffDef& def, const Lifetime& lifetime);

/// Reads the modifiers, side and carrier that an instance keeps in its cells and, given a lifetime, its periods.
void read_values(const Sim& sim, const Call& call, std::span<Number> cells, const Lifetime* lifetime);
/// Fills its shields, restores its charges, and sets the pace at which it loses stacks.
void recharge(const Sim& sim, const Call& call, std::span<Number> cells, const Lifetime& lifetime);

}  // namespace riposte::detail
