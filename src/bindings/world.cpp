#include "bindings/boundary.hpp"
#include "riposte/hud.hpp"
#include "riposte/space.hpp"
#include "riposte/stored.hpp"
#include "riposte/testing.hpp"
#include "scenario/inputs.hpp"

using namespace riposte;
using namespace riposte::detail::c;

struct riposte_snapshot {
  Snapshot snapshot;
};

namespace {

riposte_status hand_out_world(World world, std::shared_ptr<const Terrain> terrain, riposte_world** out) {
  auto handle = std::make_unique<riposte_world>();
  handle->owned = std::make_shared<OwnedWorld>(OwnedWorld{std::move(terrain), std::move(world)});
  handle->readable = &handle->owned->world;
  handle->busy = &handle->owned->busy;
  handle->terrain = handle->owned->terrain;
  handle->inputs.items.reserve(InputBuffer::capacity);
  handle->owned->stepped_with.reserve(InputBuffer::capacity);
  *out = handle.release();
  return RIPOSTE_OK;
}

template <class Body>
riposte_status change_world(riposte_world* world, Body body) {
  if (const riposte_status status = check_writable(world)) return status;
  const Busy busy(world->owned->busy);
  return guarded([&] { return body(world->owned->world); });
}

riposte_status step_for_c(riposte_world* world, bool scenario, const riposte_input* inputs, uint32_t count) {
  return change_world(world, [&](World& it) -> riposte_status {
    world->inputs.items.clear();
    if (scenario) detail::scenario_inputs(it, world->inputs.items);
    if (const riposte_status status = world->inputs.append(inputs, count)) return status;
    world->owned->stepped_with = world->inputs.items;
    it.step(world->inputs.items);
    return RIPOSTE_OK;
  });
}

riposte_status ok_unless(bool failed, riposte_status status, std::string_view message) {
  return failed ? fail(status, message) : RIPOSTE_OK;
}

}  // namespace

riposte_status riposte_world_create(const riposte_rules* rules, const riposte_world_options* options,
                                    riposte_world** out) {
  return guarded([&] {
    riposte_world_options host;
    std::shared_ptr<const Terrain> terrain;
    if (!read_sized(options, host) || !read_terrain(host.terrain, terrain)) return fail_size();
    if (rules == nullptr || out == nullptr) return fail_null();
    WorldOptions with{.seed = host.seed, .max_queued_effects = host.max_queued_effects, .terrain = terrain.get()};
    set_unless_zero(with.max_units, host.max_units);
    set_unless_zero(with.max_projectiles, host.max_projectiles);
    set_unless_zero(with.max_zones, host.max_zones);
    set_unless_zero(with.max_events, host.max_events);
    if (host.no_events != 0) with.max_events = 0;
    return hand_out_world(World(rules->rules, with), terrain, out);
  });
}

riposte_status riposte_world_create_scenario(const riposte_rules* rules, riposte_world** out) {
  if (rules == nullptr || out == nullptr) return fail_null();
  if (!has_scenario(rules->rules)) return fail(RIPOSTE_NOT_FOUND, "the rules have no <Scenario>");
  return guarded([&] { return hand_out_world(detail::create_scenario_world(rules->rules), {}, out); });
}

riposte_status riposte_world_clone(const riposte_world* world, riposte_world** out) {
  return read_world(world, [&](const World& it) {
    if (out == nullptr) return fail_null();
    // Only the world that a callback is lent does not hold its terrain.
    if (it.options().terrain != nullptr && !world->terrain) return fail_busy();
    return hand_out_world(it.clone(), world->terrain, out);
  });
}

riposte_status riposte_world_get_options(const riposte_world* world, riposte_world_options* out) {
  return read_world(world, [&](const World& it) {
    const WorldOptions& v = it.options();
    return write_sized(out, {.max_units = v.max_units,
                             .max_projectiles = v.max_projectiles,
                             .max_zones = v.max_zones,
                             .max_queued_effects = v.max_queued_effects,
                             .max_events = v.max_events,
                             .no_events = v.max_events == 0,
                             .seed = v.seed});
  });
}

void riposte_world_destroy(riposte_world* world) {
  if (world != nullptr && world->owned) delete world;
}

riposte_status riposte_world_spawn(riposte_world* world, const riposte_spawn* spawn, riposte_unit_id* out) {
  return change_world(world, [&](World& it) -> riposte_status {
    if (spawn == nullptr || out == nullptr) return fail_null();
    riposte_spawn host;
    if (!read_sized(spawn, host)) return fail_size();
    Spawn wanted{UnitTypeId::of(from_c(host.type)), host.team, from_c(host.position),
                 Number::from_raw(host.facing),     1,         host.seed};
    set_unless_zero(wanted.level, host.level);
    const Spawned spawned = it.spawn(wanted);
    if (spawned.reason == Reason::full) return fail(RIPOSTE_REFUSED, "the world already has its most units");
    if (!spawned.unit) return fail(RIPOSTE_NOT_FOUND, "the type is not a unit type of these rules");
    *out = spawned.unit.value;
    return RIPOSTE_OK;
  });
}

riposte_status riposte_world_despawn(riposte_world* world, riposte_unit_id unit) {
  return change_world(
      world, [&](World& it) { return ok_unless(!it.despawn({unit}), RIPOSTE_NOT_FOUND, "there is no such unit"); });
}

riposte_status riposte_world_apply(riposte_world* world, const riposte_input* input, riposte_verdict* verdict) {
  return change_world(world, [&](World& it) -> riposte_status {
    if (input == nullptr) return fail_null();
    riposte_input host;
    if (!read_sized(input, host) || (verdict != nullptr && stated_size(verdict) == 0)) return fail_size();
    const Verdict result = it.apply(from_c(host));
    if (verdict != nullptr) write_sized(verdict, to_c(result));
    if (result.accepted()) return RIPOSTE_OK;
    const std::string by = result.by ? " (" + std::string(it.rules().name(result.by)) + ")" : "";
    return fail(RIPOSTE_REFUSED, "the input was refused: " + std::string(name_of(result.reason)) + by);
  });
}

riposte_status riposte_world_step(riposte_world* world, const riposte_input* inputs, uint32_t count) {
  return step_for_c(world, false, inputs, count);
}

riposte_status riposte_world_step_scenario(riposte_world* world, const riposte_input* inputs, uint32_t count) {
  return step_for_c(world, true, inputs, count);
}

riposte_status riposte_world_scenario_input(const riposte_world* world, uint32_t index, riposte_input* out) {
  return read_world(world, [&](const World& it) {
    std::vector<Input> steps;
    detail::scenario_inputs(it, steps);
    return index < steps.size() ? write_sized(out, to_c(steps[index])) : fail_index();
  });
}

riposte_status riposte_world_input(const riposte_world* world, uint32_t index, riposte_input* out) {
  return read_world(world, [&](const World&) {
    const bool listed = world->owned && index < world->owned->stepped_with.size();
    return listed ? write_sized(out, to_c(world->owned->stepped_with[index])) : fail_index();
  });
}

riposte_status riposte_world_get(const riposte_world* world, riposte_world_view* out) {
  return read_world(world, [&](const World& it) {
    const MatchResult result = it.result().value_or(MatchResult{});
    return write_sized(out, {.tick = it.tick().value,
                             .unit_count = count_to_c(it.units().size()),
                             .event_count = count_to_c(it.events().size()),
                             .dropped_events = it.dropped_events(),
                             .projectile_count = count_to_c(projectile_count(it)),
                             .zone_count = count_to_c(zone_count(it)),
                             .ended = it.result().has_value(),
                             .winner = result.winner,
                             .ended_at = result.tick.value});
  });
}

uint64_t riposte_world_checksum(const riposte_world* world) {
  std::uint64_t checksum = 0;
  read_world(world, [&](const World& it) {
    checksum = it.checksum();
    return RIPOSTE_OK;
  });
  return checksum;
}

riposte_status riposte_world_check(const riposte_world* world, const riposte_input* input, riposte_verdict* out) {
  return read_world(world, [&](const World& it) {
    if (input == nullptr) return fail_null();
    riposte_input host;
    if (!read_sized(input, host)) return fail_size();
    return write_sized(out, to_c(it.check(from_c(host))));
  });
}

riposte_status riposte_world_legal_orders(const riposte_world* world, riposte_unit_id unit, riposte_input* orders,
                                          uint32_t capacity, uint32_t* count) {
  return read_world(world, [&](const World& it) -> riposte_status {
    if ((orders == nullptr && capacity != 0) || count == nullptr) return fail_null();
    if (!it.unit({unit})) return fail(RIPOSTE_NOT_FOUND, "there is no such unit");
    const std::uint32_t size = capacity != 0 ? stated_size(orders) : 0;
    if (capacity != 0 && size == 0) return fail_size();
    const std::vector<Input> legal = legal_orders(it, {unit});
    for (std::size_t i = 0; i < std::min<std::size_t>(legal.size(), capacity); ++i) {
      riposte_input order = to_c(legal[i]);
      order.size = size;
      std::memcpy(reinterpret_cast<char*>(orders) + i * size, &order, std::min<std::size_t>(size, sizeof order));
    }
    return write_plain(count, count_to_c(legal.size()));
  });
}

riposte_status riposte_world_event(const riposte_world* world, uint32_t index, riposte_event* out) {
  return read_world(world, [&](const World& it) {
    return index < it.events().size() ? write_sized(out, to_c(it.events()[index])) : fail_index();
  });
}

riposte_status riposte_world_unit(const riposte_world* world, uint32_t index, riposte_unit_id* out) {
  return read_world(world, [&](const World& it) -> riposte_status {
    if (out == nullptr) return fail_null();
    const std::span<const UnitId> units = it.units();
    if (index >= units.size()) return fail_index();
    *out = units[index].value;
    return RIPOSTE_OK;
  });
}

riposte_status riposte_world_projectile(const riposte_world* world, uint32_t index, riposte_projectile_view* out) {
  return read_world(world, [&](const World& it) {
    if (index >= projectile_count(it)) return fail_index();
    const ProjectileView v = projectile_at(it, index);
    return write_sized(out, {.projectile = to_c(v.projectile),
                             .owner = v.owner.value,
                             .number = v.number,
                             .team = v.team,
                             .target = v.target.value,
                             .position = to_c(v.position),
                             .velocity = to_c(v.velocity),
                             .radius = v.radius.raw});
  });
}

riposte_status riposte_world_zone(const riposte_world* world, uint32_t index, riposte_zone_view* out) {
  return read_world(world, [&](const World& it) {
    if (index >= zone_count(it)) return fail_index();
    const ZoneView v = zone_at(it, index);
    return write_sized(out, {.zone = to_c(v.zone),
                             .owner = v.owner.value,
                             .number = v.number,
                             .team = v.team,
                             .shape = static_cast<riposte_zone_shape>(v.shape),
                             .ends_at = v.ends_at.value,
                             .position = to_c(v.position),
                             .end = to_c(v.end),
                             .radius = v.radius.raw,
                             .angle = v.angle.raw,
                             .starts_at = v.starts_at.value,
                             .end_radius = v.end_radius.raw});
  });
}

riposte_status riposte_snapshot_create(riposte_snapshot** out) {
  if (out == nullptr) return fail_null();
  return guarded([&] {
    *out = new riposte_snapshot;
    return RIPOSTE_OK;
  });
}

void riposte_snapshot_destroy(riposte_snapshot* snapshot) { delete snapshot; }

riposte_status riposte_world_save(const riposte_world* world, riposte_unit_id unit, riposte_snapshot* into) {
  return read_world(world, [&](const World& it) -> riposte_status {
    if (into == nullptr) return fail_null();
    if (unit != 0) return ok_unless(!it.save({unit}, into->snapshot), RIPOSTE_NOT_FOUND, "there is no such unit");
    it.save(into->snapshot);
    return RIPOSTE_OK;
  });
}

riposte_status riposte_world_restore(riposte_world* world, const riposte_snapshot* snapshot) {
  return change_world(world, [&](World& it) {
    if (snapshot == nullptr) return fail_null();
    if (it.restore(snapshot->snapshot)) return riposte_status{RIPOSTE_OK};
    return fail(RIPOSTE_REFUSED, it.restore_problem(snapshot->snapshot));
  });
}

riposte_status riposte_world_store(const riposte_world* world, const void** bytes, uint64_t* count) {
  return read_world(world, [&](const World& it) -> riposte_status {
    if (bytes == nullptr || count == nullptr) return fail_null();
    world->stored = store_world(it);
    *bytes = world->stored.data();
    *count = world->stored.size();
    return RIPOSTE_OK;
  });
}

riposte_status riposte_world_load(riposte_world* world, const void* bytes, uint64_t count) {
  return change_world(world, [&](World& it) {
    if (bytes == nullptr && count != 0) return fail_null();
    const Fault fault = load_world(it, bytes_from_c(bytes, count));
    return ok_unless(static_cast<bool>(fault), RIPOSTE_REFUSED, fault.reason);
  });
}
