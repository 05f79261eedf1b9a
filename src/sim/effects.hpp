#pragma once

#include "schema/effect.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

/// Runs effects in order, each as its `Reach` says. They may change or end whatever asked for them, so look your own
/// data up again afterwards, and give `call.variables` memory that stays valid throughout.
void run_effect(Sim& sim, const Effect& effect, const Call& call);
void run_effects(Sim& sim, const EffectList& effects, const Call& call);
/// What the effect would refuse with if it ran now, as far as its type can tell.
[[nodiscard]] Verdict check_effect(const Sim& sim, const Effect& effect, const Call& call);

/// Runs `landing` with `Call::unit` set to the recipient: now in Inputs or when the recipient is the actor, and
/// otherwise in a wave of Resolve. Nothing happens if it is gone by then, or dead and `reach` is not `anyone`.
/// `def` must live as long as the rules.
using Landing = void (*)(Sim&, const Call&, const void* def);
void deliver(Sim& sim, UnitId recipient, const Call& call, Landing landing, const void* def,
             Reach reach = Reach::living);

/// Raises a signal on any unit, through `deliver`.
void send_signal(Sim& sim, UnitId recipient, SignalId signal, const Context& context, Reach reach = Reach::living);

/// Says that an effect did nothing because its unit is dead.
void tell_ignored(Sim& sim, UnitId dead, const Context& context, Where where);

/// Lands what is queued, wave after wave. False when there was nothing.
bool resolve(Sim& sim);
/// Forgets what is queued, with a `chain_cut` event if there is anything.
void drop_queued(Sim& sim);

void install_effect_queue(Registry& registry);
/// The general effects: PushState, RemoveState, If, Run, Signal, Cue and Script.
void install_general_effects(Registry& registry);

/// Runs the `<Then>` of an effect that changed `call.unit` by `amount`, unless that is 0.
void run_then(Sim& sim, const EffectList& then, const Call& call, Number amount);

}  // namespace riposte::detail
