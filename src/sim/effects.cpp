#include "sim/effects.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <optional>
#include <tuple>

#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "sim/signals.hpp"

namespace riposte::detail {

/// That any scope can have. The end of a wave's variables is kept for a copy of those of the effect that is landing.
constexpr std::size_t most_variables = UINT16_MAX;

/// An effect that waits for its wave. All the units that one area reaches share one.
struct QueuedEffect {
  Context context;
  Landing landing;
  const void* def;
  Where where;
  LaunchValues at_launch;
  std::optional<std::uint16_t> signal_marks;
  std::uint32_t first_variable;
  std::uint16_t variable_count;
  Reach reach;
  bool aimed;  ///< the context's target is whoever it reaches
};

/// One arrival of an effect at one unit. They land in this order.
struct WavePlace {
  UnitId recipient;
  std::uint32_t rank;  ///< the top bit is set for an enemy's
  UnitId source;
  std::uint32_t sequence;
  std::uint32_t effect;  ///< its index in the wave
  /// Not in the effect: arrivals would then share less with events on than off, and run out of room sooner.
  EventKey cause;
  friend bool operator<(const WavePlace& a, const WavePlace& b) {
    return std::tie(a.recipient, a.rank, a.source, a.sequence) < std::tie(b.recipient, b.rank, b.source, b.sequence);
  }
};

struct EffectWave {
  explicit EffectWave(const WorldOptions& options)
      : effects(options.max_queued_effects),
        places(room_for_places(options)),
        variables(effects.capacity() * 8 + 1024 + most_variables) {}
  /// Enough for each effect to reach half of a crowd of up to 512, within a bound on the memory.
  static std::size_t room_for_places(const WorldOptions& options) {
    const std::uint64_t crowded = std::uint64_t{options.max_queued_effects} * (std::min(options.max_units, 512U) / 2);
    return std::max<std::size_t>(options.max_queued_effects,
                                 static_cast<std::size_t>(std::min<std::uint64_t>(crowded, 1U << 21)));
  }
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
  EffectQueue(const RuleSet& /*rules*/, const WorldOptions& options) : next(options), landing(options) {}
  EffectWave next;
  EffectWave landing;
};

namespace {

constexpr int most_waves = 16;

/// The index of the same effect among the last few of the wave, which is where the effects of one area are.
std::optional<std::uint32_t> find_queued(const EffectWave& wave, const QueuedEffect& effect,
                                         std::span<const Number> variables) {
  constexpr std::size_t searched = 16;
  for (std::size_t end = wave.effects.size(), i = end; i-- > 0 && end - i <= searched;) {
    const QueuedEffect& other = wave.effects[i];
    if (other.context.self != effect.context.self) break;
    const auto rest = [](const QueuedEffect& each) {
      return std::tie(each.def, each.landing, each.where, each.reach, each.aimed, each.at_launch, each.signal_marks,
                      each.variable_count);
    };
    if (rest(other) == rest(effect) && std::memcmp(&other.context, &effect.context, sizeof(Context)) == 0 &&
        std::equal(variables.begin(), variables.end(), wave.variables.data() + other.first_variable))
      return static_cast<std::uint32_t>(i);
  }
  return {};
}

RIPOSTE_NOINLINE void enqueue_effect(Sim& sim, ConstUnit recipient, const Call& call, Landing landing, const void* def,
                                     Reach reach) {
  EffectWave& wave = sim.scratch<EffectQueue>().next;
  QueuedEffect effect{call.context,
                      landing,
                      def,
                      call.where,
                      call.at_launch,
                      call.signal_marks,
                      static_cast<std::uint32_t>(wave.variables.size()),
                      static_cast<std::uint16_t>(call.variables.size()),
                      reach,
                      call.context.target == recipient.id()};
  if (effect.aimed) effect.context.target = {};
  std::optional<std::uint32_t> index = find_queued(wave, effect, call.variables);
  if (!index && !wave.effects.full() &&
      effect.first_variable + call.variables.size() <= wave.variables.capacity() - most_variables) {
    index = static_cast<std::uint32_t>(wave.effects.size());
    wave.effects.push(effect);
    for (const Number value : call.variables) wave.variables.push(value);
  }
  const std::uint32_t enemy = recipient->team == call.context.team ? 0 : 1U << 31;
  const std::uint32_t rank = sim.rules.holds(call.context.by) ? sim.rules.at(call.context.by).rank : 0;
  if (index && wave.places.push({recipient.id(), enemy | rank, call.context.source,
                                 static_cast<std::uint32_t>(wave.places.size()), *index, sim.cause}))
    return;
  sim.emit({.type = EventType::pool_full,
            .reason = Reason::too_much_work,
            .unit = recipient.id(),
            .by = call.context.by,
            .rule = call.where});
}

/// Tells of an effect of the rules that finds its unit dead.
bool can_reach(Sim& sim, ConstUnit unit, Reach reach, const Context& context, Where where) {
  if (!unit || unit->alive != 0 || reach == Reach::anyone) return static_cast<bool>(unit);
  if (where.line != 0) tell_ignored(sim, unit.id(), context, where);
  return false;
}

RIPOSTE_NOINLINE void land_wave(Sim& sim, EffectWave& wave) {
  sim.begin_pass();
  std::sort(wave.places.begin(), wave.places.end());
  for (const WavePlace& place : wave.places) {
    const QueuedEffect& effect = wave.effects[place.effect];
    const Because because(sim, place.cause);
    if (!can_reach(sim, sim.find(place.recipient), effect.reach, effect.context, effect.where)) continue;
    const Acting acting(sim, place.recipient);
    // Each unit's landing may run a script, which must not change what the next one reads.
    Number* const variables = wave.variables.data() + wave.variables.capacity() - effect.variable_count;
    std::copy_n(wave.variables.data() + effect.first_variable, effect.variable_count, variables);
    Call call{effect.context,  {variables, effect.variable_count}, acting.unit, effect.where, true, effect.signal_marks,
              effect.at_launch};
    if (effect.aimed) call.context.target = place.recipient;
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
  } else if (can_reach(sim, unit, reach, call.context, call.where)) {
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

  Reach reach = effect.type->reach;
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
    const auto& order = effect.as<OrderDef>();
    recipient = order.unit.given ? to_unit(evaluate(sim, order.unit, call)) : call.context.self;
    if (order.input.type == InputType::issue) reach = Reach::anyone;
  }
  deliver(sim, recipient, own, effect.type->run, effect.def.get(), reach);
}

void run_effects(Sim& sim, const EffectList& effects, const Call& call) {
  for (const Effect& effect : effects) {
    if (sim.budget.spent()) return;
    run_effect(sim, effect, call);
  }
}

Verdict check_effect(const Sim& sim, const Effect& effect, const Call& call) {
  if (effect.type->check == nullptr) return {};
  const UnitId recipient = effect.target.given ? to_unit(evaluate(sim, effect.target, call)) : call.context.target;
  const ConstUnit unit = sim.seen(recipient, call);
  Call own = call;
  if (effect.target.given && effect.target.is_constant()) own.context.target = recipient;
  Verdict verdict = unit ? effect.type->check(sim, unit, own, effect.def.get()) : Verdict{Reason::unknown_unit};
  if (!verdict.accepted()) verdict.rule = effect.where;
  return verdict;
}

void run_then(Sim& sim, const EffectList& then, const Call& call, Number amount) {
  if (then.empty() || amount.raw == 0) return;
  Call after = call;
  after.context.target = call.unit.id();
  after.context.amount = amount;
  run_effects(sim, then, after);
}

void send_signal(Sim& sim, UnitId recipient, SignalId signal, const Context& context, Reach reach) {
  // A unit with no listener could gain one before the signal lands, but in a crowd that is not worth an effect's room.
  const Buffer<QueuedEffect>& queued = sim.scratch<EffectQueue>().next.effects;
  if (queued.size() > queued.capacity() / 2) {
    const ConstUnit unit = sim.seen(recipient);
    if (!unit || !has_signal_listener(sim, unit, signal)) return;
  }
  deliver(sim, recipient, {context}, &land_signal, &sim.rules[signal], reach);
}

void tell_ignored(Sim& sim, UnitId dead, const Context& context, Where where) {
  sim.emit({.type = EventType::effect_ignored,
            .reason = Reason::dead,
            .unit = dead,
            .other = context.source,
            .by = context.by,
            .rule = where});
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
  if (wave.places.empty()) return wave.clear();
  const WavePlace place = *std::min_element(wave.places.begin(), wave.places.end());
  const QueuedEffect& first = wave.effects[place.effect];
  sim.emit({.type = EventType::chain_cut,
            .reason = Reason::too_many_waves,
            .unit = place.recipient,
            .by = first.context.by,
            .count = static_cast<std::int32_t>(wave.places.size()),
            .rule = first.where,
            .cause = place.cause});
  wave.clear();
}

void install_effect_queue(Registry& registry) { registry.scratch<EffectQueue>(); }

}  // namespace riposte::detail
