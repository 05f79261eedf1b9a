#pragma once

// Damage, healing, shields, credit and life. These functions change their unit at once, so call them from a landing.
// The context's `source` gets the credit.

#include <optional>

#include "schema/effect.hpp"
#include "sim/sim.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/damage/damage_type.hpp"

namespace riposte::detail {

/// One piece of damage, as an effect asks for it.
struct DamageRequest {
  Number amount;
  DamageTypeId type{};                   ///< with none, nothing mitigates it
  const DamageTraits* traits = nullptr;  ///< override the type's
  HitFlags flags{};                      ///< its own, which immunities judge as they do a hit's
  std::optional<std::int32_t> pierce{};  ///< that of the hit around it unless set
  bool lethal = true;
};

/// Takes damage through the dealer's triggers, a critical hit, the victim's triggers, mitigation, shields and death
/// prevention, and returns the health lost.
Number deal_damage(Sim& sim, const Call& call, const DamageRequest& request);

/// Marks what is about to harm `victim` as a reflection if it answers harm. False when it would reflect a reflection.
[[nodiscard]] bool mark_reflection(Context& context, UnitId victim);

/// Takes what the victim's shields absorb out of `amount`, and says whether any did. The context's `what` is the type.
bool absorb(Sim& sim, Unit victim, const Context& damage, Number& amount);
/// Ends the buffs whose shields are all spent. While a hit is landing on the unit they stay, and its end calls this.
void end_spent_shields(Sim& sim, Unit unit, UnitId breaker);

/// Remembers that the context's source harmed the victim, if it is an enemy and the victim's type gives assists.
void note_assailant(const Sim& sim, Unit victim, const Context& context);

void install_assists(Registry& registry);

/// Brings a dead unit back with full health and mana. The unit must be one that may be changed now.
void revive_unit(Sim& sim, Unit unit);

/// Sets the level of `call.unit`, which is held from 1 to 10,000.
void set_unit_level(Sim& sim, const Call& call, std::int64_t wanted);
/// The unit's turn in Close: it dies if it has no health left.
void die_if_spent(Sim& sim, Unit unit);

/// Death, and the effects Revive, Despawn and SetLevel.
void install_life(Registry& registry);

class Registry;

void install_damage(Registry& registry);

/// The event of this tick that last took health from the unit, or none. It only names a cause: no state depends on it.
[[nodiscard]] EventKey fatal_event(const Sim& sim, UnitId unit);

}  // namespace riposte::detail
