#pragma once

// These change `call.unit` at once, so call them from a landing. The context's `source` gets the credit.

#include "sim/sim.hpp"
#include "systems/damage/damage_type.hpp"

namespace riposte::detail {

/// Takes damage through the dealer's triggers, a critical hit, the victim's triggers, mitigation, shields and death
/// prevention, and returns the health lost. With no type nothing mitigates it. `traits` override the type's.
Number deal_damage(Sim& sim, const Call& call, Number amount, DamageTypeId type = {},
                   const DamageTraits* traits = nullptr);

/// Returns the health gained.
Number heal(Sim& sim, const Call& call, Number amount);

/// Marks what is about to harm `victim` as a reflection if it answers harm. False when it would reflect a reflection.
[[nodiscard]] bool mark_reflection(Context& context, UnitId victim);

}  // namespace riposte::detail
