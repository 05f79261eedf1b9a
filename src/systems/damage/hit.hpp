#pragma once

// A hit is a list of effects that is judged once, against immunity, dodges and spell shields. One that lands emits
// `hit_landed`, runs its effects, and raises `hit_taken` on the victim and `hit` on the context's `source`. One that
// does not emits `hit_blocked`. Set `marks::attack` in the context for a basic attack.

#include "schema/effect.hpp"
#include "schema/hit_flags.hpp"
#include "sim/sim.hpp"
#include "systems/damage/riders.hpp"

namespace riposte::detail {

class Form;

struct HitDef {
  EffectList effects;     ///< when it lands, with the victim as `target`
  EffectList on_blocked;  ///< when it does not
  HitFlags flags;         ///< labels for immunities and blocks
  std::int32_t pierce = 0;
  bool attack = false;  ///< adds `marks::attack`

  /// Reads the attributes `flags`, `pierce` and `attack`, the effects among the children, and `<OnBlocked>`.
  void describe(Form& f);
};

/// Hits any unit, through `deliver`. The hit, or the list, must live as long as the rules. A hit with
/// `riders` has no variables.
void send_hit(Sim& sim, UnitId victim, const Call& call, const HitDef& hit, const Riders* riders = nullptr);
/// The same for a hit whose labels are the context's `flags`.
void send_hit(Sim& sim, UnitId victim, const Call& call, const EffectList& effects, const Riders* riders = nullptr);

/// Hits `call.unit` now, from inside a landing of your own, and says whether it landed.
bool land_hit(Sim& sim, const Call& call, const HitDef& hit);
bool land_hit(Sim& sim, const Call& call, const EffectList& effects);

}  // namespace riposte::detail
