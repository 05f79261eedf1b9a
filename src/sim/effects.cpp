#include "sim/effects.hpp"

#include <algorithm>
#include <cassert>

#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "sim/signals.hpp"

namespace riposte::detail {

constexpr int most_waves = 16;

struct QueuedEffect {
  Context context;
  Landing landing;
  const void* def;
  EventKey cause;
  Where where;
  std::uint32_t first_variable;
  std::uint16_t variable_count;
  Reach reach;
};

/// An effect's place in its wave.
struct WavePlace {
  UnitId recipient;
  std::uint32_t rank;  ///< the top bit is set for an enemy's
  UnitId source;
  std::uint32_t index;
  friend auto operator<=>(const WavePlace&, const WavePlace&) = default;
};

struct EffectWave {
  explicit EffectWave(std::size_t capacity) : effects(capacity), places(capacity), variables(capacity * 8 + 1024) {}
  void clear() {
    effects.clear();
    places.clear();
    variables.clear();
  }
  Buffer<QueuedEffect> effects;
  Buffer<WavePlace> places;
  Buffer<Number> variables;
};

struct EffectQueue {
  EffectQueue(const RuleSet& /*rules*/, const WorldOptions& options)
      : next(options.max_queued_effects), landing(options.max_queued_effects) {}
  EffectWave next;
  EffectWave landing;
};

namespace {

RIPOSTE_NOINLINE void enqueue_effect(Sim& sim, ConstUnit recipient, const Call& call, Landing landing, const void* def,
                                     Reach reach) {
  EffectWave& wave = sim.scratch<EffectQueue>().next;
  const std::size_t first = wave.variables.size();
  if (wave.effects.full() || first + call.variables.size() > wave.variables.capacity()) {
    sim.emit({.type = EventType::pool_full,
              .reason = Reason::too_much_work,
              .unit = recipient.id(),
              .by = call.context.by,
              .rule = call.where});
    return;
  }
  for (const Number value : call.variables) wave.variables.push(value);
  const std::uint32_t enemy = recipient->team == call.context.team ? 0 : 1U << 31;
  const std::uint32_t rank = sim.rules.holds(call.context.by) ? sim.rules.at(call.context.by).rank : 0;
  wave.places.push(
      {recipient.id(), enemy | rank, call.context.source, static_cast<std::uint32_t>(wave.effects.size())});
  wave.effects.push({call.context, landing, def, sim.cause, call.where, static_cast<std::uint32_t>(first),
                     static_cast<std::uint16_t>(call.variables.size()), reach});
}

bool can_reach(ConstUnit unit, Reach reach) { return unit && (unit->alive != 0 || reach == Reach::anyone); }

RIPOSTE_NOINLINE void land_wave(Sim& sim, EffectWave& wave) {
  sim.begin_pass();
  std::sort(wave.places.begin(), wave.places.end());
  for (const WavePlace& place : wave.places) {
    const QueuedEffect& effect = wave.effects[place.index];
    if (!can_reach(sim.find(place.recipient), effect.reach)) continue;
    const Acting acting(sim, place.recipient);
    const Because because(sim, effect.cause);
    const Call call{effect.context,
                    {wave.variables.data() + effect.first_variable, effect.variable_count},
                    acting.unit,
                    effect.where,
                    true};
    const Nested chain(sim, call);
    effect.landing(sim, call, effect.def);
  }
  wave.clear();
}

void land_signal(Sim& sim, const Call& call, const void* def) {
  raise_signal(sim, call.unit, SignalId::of(static_cast<const Definition*>(def)->ref), call.context);
}

}  // namespace

void deliver(Sim& sim, UnitId recipient, const Call& call, Landing landing, const void* def, Reach reach) {
  const ConstUnit unit = sim.find(recipient);
  if (!unit || (sim.predicted && recipient != sim.predicted)) return;
  if (sim.phase != Phase::inputs && recipient != sim.actor) {
    enqueue_effect(sim, unit, call, landing, def, reach);
  } else if (can_reach(unit, reach)) {
    const Acting acting(sim, unit.id());
    Call reached = call;
    reached.unit = acting.unit;
    landing(sim, reached, def);
  }
}

void run_effect(Sim& sim, const Effect& effect, const Call& call) {
  Call own = call;
  own.where = effect.where;
  own.unit = {};
  const Nested chain(sim, own);
  if (!chain) return;

  const Reach reach = effect.type->reach;
  const UnitId usual = reach == Reach::order ? UnitId{} : call.context.target;
  UnitId recipient = effect.target.given ? to_unit(evaluate(sim, effect.target, call)) : usual;
  // `<Heal target="self" amount="{target.health}">` still means the cast's target, but a scenario's step has no other.
  if (reach == Reach::here || reach == Reach::order || (effect.target.given && effect.target.is_constant()))
    own.context.target = recipient;
  if (reach == Reach::here) {
    effect.type->run(sim, own, effect.def.get());
    return;
  }
  if (reach == Reach::order) {
    const Expr& unit = effect.as<OrderDef>().unit;
    recipient = unit.given ? to_unit(evaluate(sim, unit, call)) : call.context.self;
  }
  deliver(sim, recipient, own, effect.type->run, effect.def.get(), reach);
}

void run_effects(Sim& sim, const EffectList& effects, const Call& call) {
  for (const Effect& effect : effects) {
    if (sim.budget.spent()) return;
    run_effect(sim, effect, call);
  }
}

void send_signal(Sim& sim, UnitId recipient, SignalId signal, const Context& context) {
  deliver(sim, recipient, {context}, &land_signal, &sim.rules[signal]);
}

bool resolve(Sim& sim) {
  assert(!sim.actor && sim.phase >= Phase::resolve);
  auto& queue = sim.scratch<EffectQueue>();
  if (queue.next.effects.empty()) return false;
  for (int wave = 0; wave < most_waves && !queue.next.effects.empty(); ++wave) {
    std::swap(queue.next, queue.landing);
    land_wave(sim, queue.landing);
  }
  drop_queued(sim);
  return true;
}

void drop_queued(Sim& sim) {
  EffectWave& wave = sim.scratch<EffectQueue>().next;
  if (wave.effects.empty()) return;
  const WavePlace place = *std::min_element(wave.places.begin(), wave.places.end());
  const QueuedEffect& first = wave.effects[place.index];
  sim.emit({.type = EventType::chain_cut,
            .reason = Reason::too_many_waves,
            .unit = place.recipient,
            .by = first.context.by,
            .count = static_cast<std::int32_t>(wave.effects.size()),
            .rule = first.where,
            .cause = first.cause});
  wave.clear();
}

void install_effect_queue(Registry& registry) { registry.scratch<EffectQueue>(); }

}  // namespace riposte::detail
