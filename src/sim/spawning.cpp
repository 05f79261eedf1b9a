#include "sim/spawning.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "sim/effects.hpp"
#include "sim/signals.hpp"

namespace riposte::detail {

struct SpawnRequest {
  Spawn spawn;
  UnitId owner;
  std::uint32_t number;
  std::uint32_t index;
  Context context;
  const EffectList* effects;
  EventKey cause;
  SpawnOutcome outcome;
};

struct DespawnRequest {
  UnitId unit;
  EventKey cause;
};

struct SpawnQueue {
  SpawnQueue(const RuleSet& /*rules*/, const WorldOptions& options)
      : spawns(options.max_units),
        spawning(options.max_units),
        despawns(options.max_units),
        despawning(options.max_units) {}
  Buffer<SpawnRequest> spawns;
  Buffer<SpawnRequest> spawning;
  Buffer<DespawnRequest> despawns;
  Buffer<DespawnRequest> despawning;
};

namespace {

void refuse_spawn(Sim& sim, UnitTypeId type, UnitId owner, Reason reason) {
  sim.emit(
      {.type = EventType::pool_full, .reason = reason, .unit = owner, .what = type, .rule = sim.rules[type].where});
}

bool apply_despawns(Sim& sim) {
  auto& requests = sim.scratch<SpawnQueue>();
  if (requests.despawns.empty()) return false;
  std::swap(requests.despawns, requests.despawning);
  requests.despawns.clear();
  std::sort(requests.despawning.begin(), requests.despawning.end(),
            [](const DespawnRequest& a, const DespawnRequest& b) { return a.unit < b.unit; });
  for (const DespawnRequest& request : requests.despawning) {
    const Because because(sim, request.cause);
    if (const Unit unit = sim.write(request.unit)) despawn_unit(sim, unit);
  }
  return true;
}

}  // namespace

Unit spawn_unit(Sim& sim, const Spawn& spawn, UnitId owner, std::uint32_t number) {
  assert(sim.phase == Phase::inputs || sim.phase == Phase::close);
  const ConstUnit summoner = sim.find(owner);
  const std::uint64_t inherited = summoner ? mix(summoner->seed, number) : 0;
  const Unit unit = sim.arena.allocate(spawn.type);
  if (!unit) {
    refuse_spawn(sim, spawn.type, owner, Reason::full);
    return {};
  }
  // Blocks may have moved, and with them the copies that were kept for this pass.
  sim.begin_pass();
  ++sim.revision;
  unit->team = spawn.team;
  unit->level = std::max<std::int16_t>(spawn.level, 1);
  unit->alive = 1;
  unit->owner = owner;
  unit->number = number;
  unit->spawned_at = sim.now();
  unit->seed = spawn.seed != 0  ? spawn.seed
               : inherited != 0 ? inherited
                                : mix(sim.arena.header().seed, unit.id().value);
  unit->position = clamp_position(spawn.position);
  unit->facing = spawn.facing;
  unit->flags = unit.type().flags;
  unit->schedule.reset(false);

  const Because because(sim, sim.emit({.type = EventType::unit_spawned,
                                       .unit = unit.id(),
                                       .other = owner,
                                       .what = spawn.type,
                                       .count = spawn.team,
                                       .position = unit->position,
                                       .rule = unit.type().where}));
  const UnitId outer = std::exchange(sim.actor, unit.id());
  sim.announce(Moment::create, unit);
  sim.write(unit.id());  // what others see of it is its first state
  sim.announce(Moment::spawn, unit);
  const Context context = Context::of(unit, spawn.type);
  run_effects(sim, unit.type().on_spawn, {context});
  raise_signal(sim, unit, signals::spawned, context);
  sim.actor = outer;
  sim.begin_pass();
  return unit;
}

void despawn_unit(Sim& sim, Unit unit) {
  {
    const Acting acting(sim, unit.id());
    const Because because(
        sim,
        sim.emit(
            {.type = EventType::unit_despawned, .unit = unit.id(), .what = unit->type, .position = unit->position}));
    unit->leaving = 1;
    sim.announce(Moment::despawn, unit);
  }
  keep_departed(sim, unit);
  sim.arena.free(unit.id());
  sim.begin_pass();
  ++sim.revision;
  ++sim.departures;
}

void request_spawn(Sim& sim, const Spawn& spawn, UnitId owner, std::uint32_t number, const Context& context,
                   const EffectList* effects, SpawnOutcome outcome) {
  Buffer<SpawnRequest>& spawns = sim.scratch<SpawnQueue>().spawns;
  if (sim.predicted) return;  // only the authority gives out ids
  if (!spawns.push(
          {spawn, owner, number, static_cast<std::uint32_t>(spawns.size()), context, effects, sim.cause, outcome})) {
    refuse_spawn(sim, spawn.type, owner, Reason::full);
    if (outcome != nullptr) outcome(sim, context, {});
  }
}

void request_despawn(Sim& sim, Unit unit) {
  if (unit->leaving != 0 || sim.predicted) return;
  unit->leaving = 1;
  sim.scratch<SpawnQueue>().despawns.push({unit.id(), sim.cause});
}

bool apply_requests(Sim& sim) {
  auto& requests = sim.scratch<SpawnQueue>();
  const bool despawned = apply_despawns(sim);
  if (requests.spawns.empty()) return despawned;
  std::swap(requests.spawns, requests.spawning);
  requests.spawns.clear();
  std::sort(requests.spawning.begin(), requests.spawning.end(), [](const SpawnRequest& a, const SpawnRequest& b) {
    return std::tie(a.owner, a.number, a.index) < std::tie(b.owner, b.number, b.index);
  });
  for (SpawnRequest& request : requests.spawning) {
    const Because because(sim, request.cause);
    if (request.number == 0 && sim.find(request.owner)) request.number = ++sim.write(request.owner)->serial;
    const Unit unit = spawn_unit(sim, request.spawn, request.owner, request.number);
    if (request.outcome != nullptr) request.outcome(sim, request.context, unit);
    if (!unit || request.effects == nullptr) continue;
    const Acting acting(sim, unit.id());
    request.context.target = unit.id();
    run_effects(sim, *request.effects, {request.context});
  }
  return true;
}

void drop_requests(Sim& sim) {
  auto& requests = sim.scratch<SpawnQueue>();
  // A despawn or an outcome may ask for more of either. The buffer stays as it is meanwhile, which bounds that.
  for (std::size_t next = 0; apply_despawns(sim) || next < requests.spawns.size();) {
    if (!requests.despawns.empty() || next == requests.spawns.size()) continue;
    const SpawnRequest& request = requests.spawns[next++];
    refuse_spawn(sim, request.spawn.type, request.owner, Reason::too_many_waves);
    if (request.outcome != nullptr) request.outcome(sim, request.context, {});
  }
  requests.spawns.clear();
}

void install_spawning(Registry& registry) {
  registry.scratch<SpawnQueue>();
  install_departed(registry);
}

}  // namespace riposte::detail
