#include "systems/damage/hit.hpp"

#include <array>
#include <cstring>

#include "schema/form.hpp"
#include "sim/effects.hpp"
#include "sim/signals.hpp"
#include "sim/stored_effects.hpp"
#include "systems/buffs/hit_in_progress.hpp"
#include "systems/buffs/immunity.hpp"
#include "systems/buffs/trigger_dispatch.hpp"
#include "systems/damage/damage.hpp"

namespace riposte::detail {
namespace {

Event hit_event(EventType type, const Call& call) {
  return {.type = type,
          .unit = call.unit.id(),
          .other = call.context.source,
          .what = call.context.by,
          .position = call.unit->position,
          .rule = call.where};
}

EventKey tell_blocked(Sim& sim, const Call& call, const Verdict& verdict) {
  Event event = hit_event(EventType::hit_blocked, call);
  event.reason = verdict.reason;
  event.by = verdict.by;
  event.rule = verdict.rule;
  event.obstacle = verdict.obstacle;
  return sim.emit(event);
}

/// An immunity is asked first, so that a hit that it stops costs no charge.
bool stop_hit(Sim& sim, const Call& call, const HitDef& hit, HitFlags labels, const Context& about) {
  if (call.context.team == call.unit->team) return false;
  const Verdict immune = judge_labels(sim.rules, call.unit, labels, hit.pierce);
  const Occasion occasion{.when = Trigger::When::block, .context = about, .pierce = hit.pierce};
  Triggers block(sim, call.unit, occasion);
  if (immune.accepted() && !block.next()) return false;
  const Verdict verdict = immune.accepted() ? Verdict{block.trigger().block_as, block.call().context.by, block.cause(),
                                                      block.trigger().where}
                                            : immune;
  const Because because(sim, tell_blocked(sim, call, verdict));
  if (immune.accepted()) block.fire();
  run_effects(sim, hit.on_blocked, call);
  return true;
}

void run_riders(Sim& sim, const Call& hit, const Riders& riders) {
  for (const Rider& rider : riders.list) {
    const StoredEffects* stored = sim.rules.shared<StoredEffectTable>().find(rider.effects);
    if (stored == nullptr) continue;
    Call call = hit;
    call.context = {.self = hit.context.self,
                    .target = hit.unit.id(),
                    .source = rider.source,
                    .other = hit.unit.id(),
                    .by = rider.by,
                    .team = rider.team,
                    .level = rider.level,
                    .stacks = rider.stacks,
                    .marks = rider.marks,
                    .amount = rider.amount,
                    .point = hit.unit->position,
                    .origin = rider.origin};
    run_effects(sim, stored->effects, call);
  }
}

bool judge_and_land(Sim& sim, Call call, const HitDef& hit, HitFlags labels, const EffectList& effects,
                    Riders* riders = nullptr) {
  const Unit victim = call.unit;
  if (victim->alive == 0 || !mark_reflection(call.context, victim.id())) return false;
  call.context.target = victim.id();
  if (hit.attack) call.context.marks |= marks::attack;
  call.context.flags |= labels;
  Context about = call.context;
  about.other = about.source;
  about.what = about.by;
  if (stop_hit(sim, call, hit, labels, about)) return false;

  const Because because(sim, sim.emit(hit_event(EventType::hit_landed, call)));
  bool touched_shields = false;
  {
    HitInProgress scope(sim, victim.id(), call.context, {hit.pierce, victim.part<BuffCounters>()[0].serial});
    scope.riders = riders;
    run_effects(sim, effects, call);
    scope.riders = nullptr;
    if (riders != nullptr) run_riders(sim, call, *riders);
    touched_shields = scope.touched_shields;
  }
  if (touched_shields) end_spent_shields(sim, victim, about.source);
  raise_signal(sim, victim, signals::hit_taken, about);
  about.other = victim.id();
  if (riders == nullptr || riders->quiet == 0) send_signal(sim, about.source, signals::hit, about);
  return true;
}

template <class Hit>
void land_sent_hit(Sim& sim, const Call& call, const void* hit) {
  land_hit(sim, call, *static_cast<const Hit*>(hit));
}

/// Riders go through the queue as a call's variables.
using PackedRiders = std::array<Number, sizeof(Riders) / sizeof(Number)>;

/// `std::bit_cast`, which Emscripten's library lacks.
template <class To, class From>
To same_bytes_as(const From& from) {
  static_assert(sizeof(To) == sizeof(From) && std::is_trivially_copyable_v<To> && std::is_trivially_copyable_v<From>);
  To to;
  std::memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

template <class Hit>
void land_hit_with_riders(Sim& sim, const Call& sent, const void* def) {
  PackedRiders packed;
  std::copy_n(sent.variables.begin(), packed.size(), packed.begin());
  auto riders = same_bytes_as<Riders>(packed);
  Call call = sent;
  call.variables = {};
  const Hit& hit = *static_cast<const Hit*>(def);
  if constexpr (std::is_same_v<Hit, HitDef>) {
    judge_and_land(sim, call, hit, hit.flags, hit.effects, &riders);
  } else {
    judge_and_land(sim, call, {}, call.context.flags, hit, &riders);
  }
}

template <class Hit>
void deliver_hit(Sim& sim, UnitId victim, const Call& call, const Hit& hit, const Riders* riders) {
  if (riders == nullptr || riders->plain()) return deliver(sim, victim, call, land_sent_hit<Hit>, &hit);
  auto packed = same_bytes_as<PackedRiders>(*riders);
  Call carrying = call;
  carrying.variables = packed;
  deliver(sim, victim, carrying, land_hit_with_riders<Hit>, &hit);
}

}  // namespace

void HitDef::describe(Form& f) {
  f.may("flags", flags,
        "Labels that immunities, blocks and triggers look at, on the hit and on all that is inside it.");
  f.may("pierce", pierce,
        "It passes an immunity or block whose level is not greater, and no such immunity refuses its debuffs.");
  f.may("attack", attack, "Whether it is a basic attack.");
  f.effects(effects);
  f.effects("OnBlocked", on_blocked, "Effects for when the hit is stopped.");
}

bool land_hit(Sim& sim, const Call& call, const HitDef& hit) {
  return judge_and_land(sim, call, hit, hit.flags, hit.effects);
}
bool land_hit(Sim& sim, const Call& call, const EffectList& effects) {
  return judge_and_land(sim, call, {}, call.context.flags, effects);
}

void send_hit(Sim& sim, UnitId victim, const Call& call, const HitDef& hit, const Riders* riders) {
  deliver_hit(sim, victim, call, hit, riders);
}

void send_hit(Sim& sim, UnitId victim, const Call& call, const EffectList& effects, const Riders* riders) {
  deliver_hit(sim, victim, call, effects, riders);
}

}  // namespace riposte::detail
