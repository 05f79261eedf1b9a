#include "systems/weapons/shot.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "schema/form.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/signals.hpp"
#include "systems/buffs/trigger_dispatch.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/projectiles.hpp"
#include "systems/space/targeting.hpp"
#include "systems/weapons/aim.hpp"
#include "systems/weapons/attack.hpp"

namespace riposte::detail {
namespace {

/// One shot on its way out.
struct Volley {
  const ShotDef* shot;  ///< null for a blank
  Call call;
  std::int32_t index;
  Vec3 muzzle;
  Number yaw;
  Number pitch;
  Number spread;
  Number range;
  std::uint64_t seed;
  const Riders* riders = nullptr;
};

Vec3 line_of_fire(Number yaw, Number pitch, Number length) {
  const Vec3 raised = rotated(Vec3{length, {}, {}}, pitch);
  return rotated(Vec3{raised.x, {}, raised.y}, yaw);
}

/// Uniform over the disc of the spread, and decided by the shot's index alone.
Vec3 pellet_line(const Volley& volley, std::int32_t pellet, Number length) {
  if (volley.spread.raw == 0) return line_of_fire(volley.yaw, volley.pitch, length);
  const std::uint64_t shot = mix(volley.seed, static_cast<std::uint64_t>(volley.index));
  const auto counter = static_cast<std::uint64_t>(pellet);
  const Number off = volley.spread * sqrt(draw(shot, hash_name("spread"), counter));
  const Vec3 stray = rotated(Vec3{off, {}, {}}, Number::of(360) * draw(shot, hash_name("clock"), counter));
  return line_of_fire(volley.yaw + stray.x, volley.pitch + stray.y, length);
}

void hit_with_shot(Sim& sim, Call call, const ShotDef& shot, std::int32_t index, UnitId victim, Vec3 point,
                   const Riders* riders = nullptr) {
  call.context.target = victim;
  call.context.point = point;
  const Because because(sim, sim.emit({.type = EventType::shot_hit,
                                       .unit = call.context.self,
                                       .other = victim,
                                       .what = call.context.by,
                                       .count = index,
                                       .position = point,
                                       .rule = call.where}));
  send_hit(sim, victim, call, shot.hit, riders);
}

void cast_shot_ray(Sim& sim, const Volley& volley, const TargetFilter& filter, std::int32_t pellet) {
  const Vec3 line = pellet_line(volley, pellet, volley.range);
  std::int32_t left = volley.shot->max_hits;
  const Ray ray{volley.muzzle, volley.muzzle + line, volley.shot->width / Number::of(2)};
  for (const Match& match : Found(sim, volley.call, ray, filter)) {
    const Vec3 point = volley.muzzle + scaled_to(line, match.key);
    if (left-- == 0 || !terrain_of(sim).line_of_sight(volley.muzzle, point)) break;
    hit_with_shot(sim, volley.call, *volley.shot, volley.index, match.id, point, volley.riders);
  }
}

/// Null when that weapon keeps none.
const OpenShot* open_shot(ConstArms arms, std::size_t weapon, std::int32_t index) {
  if (index < 0 || !arms.def(weapon).facet<WeaponShots>().reported) return nullptr;
  std::size_t at = static_cast<std::size_t>(index) % OpenShot::ring;
  for (std::size_t i = 0; i < weapon; ++i) at += arms.def(i).facet<WeaponShots>().reported ? OpenShot::ring : 0;
  return &arms.unit.part<OpenShot>()[at];
}

void send_volley(Sim& sim, const WeaponDef& weapon, const Volley& volley) {
  using Delivery = ShotDef::Delivery;
  const Context& context = volley.call.context;
  const ConstUnit target = context.target == context.self ? ConstUnit{} : sim.seen(context.target);
  for (std::int32_t pellet = 0; pellet < volley.shot->pellets; ++pellet) {
    if (volley.shot->delivery == Delivery::projectile) {
      launch_projectile(sim, volley.shot->projectile, volley.call, volley.muzzle,
                        pellet_line(volley, pellet, Number::of(10'000)), volley.shot->hit.flags, volley.riders);
    } else if (volley.shot->delivery == Delivery::direct && target) {
      hit_with_shot(sim, volley.call, *volley.shot, volley.index, target.id(), target->position, volley.riders);
    } else if (volley.shot->delivery != Delivery::report) {
      cast_shot_ray(sim, volley, weapon.targets, pellet);
    }
  }
}

/// The last whose condition holds, so that a special shot follows the usual one and a weapon overrides its parent.
const ShotDef* choose_shot(const Sim& sim, const WeaponShots& all, const Call& call) {
  for (auto shot = all.shots.rbegin(); shot != all.shots.rend(); ++shot) {
    if (holds(sim, shot->when, call)) return &*shot;
  }
  return nullptr;
}

void mark_shot(Call& call, const ShotDef& shot, std::int32_t index, Number charge) {
  call.context.serial = static_cast<std::uint32_t>(index);
  call.context.amount = charge;
  if (shot.hit.attack) call.context.marks |= marks::attack;
}

void announce_attack(Sim& sim, Unit unit, Context context, const ShotDef& shot, UnitId target) {
  context.other = target;
  context.what = context.origin.definition;
  context.marks |= marks::attack;
  context.flags |= shot.hit.flags;
  raise_signal(sim, unit, signals::attacking, context);
}

/// The weapon's own call, which also tells what made it attack.
Call performed_call(ConstArms arms, const Call& asked) {
  const Context& from = asked.context;
  Call call = arms.call();
  call.where = asked.where;
  call.context.target = from.target;
  call.context.proxy = from.proxy;
  call.context.origin.outer = from.origin.first_skill();
  call.context.marks = static_cast<std::uint16_t>(from.marks & ~(marks::critical | marks::periodic | marks::attack));
  // By this a trigger knows its own doing, and does not answer it with another attack.
  if (from.marks >> marks::trigger_shift != 0) call.context.by = from.by;
  return call;
}

}  // namespace

void ShotDef::describe(Form& f) {
  f.about("How a weapon's round travels, and the effects of its hit. The last whose condition holds is fired.");
  f.may("when", Formula{when}, "Read before the round is spent.");
  const bool chosen =
      f.choice("delivery", delivery, {"direct", "ray", "projectile", "report"},
               "direct hits the attack's target, and is a ray when there is none. report is the host's.");
  f.may("projectile", projectile, "What each pellet launches. It has its own effects.");
  f.may("pellets", Bounded{pellets, 1, 128}, "How many it fires, each with its own line and hit.");
  f.may("maxHits", Bounded{max_hits, 1, 128}, "How many units a ray or a reported pellet can hit.");
  f.may("width", width, "Of a ray.");
  hit.attack = true;
  hit.describe(f);
  if (!chosen) delivery = projectile ? Delivery::projectile : pellets > 1 ? Delivery::ray : Delivery::direct;
  if ((delivery == Delivery::projectile) != static_cast<bool>(projectile)) {
    f.error("delivery=\"projectile\" and the projectile attribute go together", "delivery");
  } else if (projectile && !(hit.effects.empty() && hit.on_blocked.empty())) {
    f.error("a projectile has its own effects: write these in its <Projectile>", "projectile");
  }
  if (width.raw < 0) f.error("width cannot be negative", "width");
}

void WeaponShots::describe(Form& f) {
  f.may("muzzleHeight", muzzle_height, "How far above the unit's position its shots start.");
  f.each("Shot", [&](Form& child) {
    shots.emplace_back().describe(child);
    reported = reported || shots.back().delivery == ShotDef::Delivery::report;
  });
}

void fire_shot(Sim& sim, Arms arms, Number charge, Number earliness) {
  const Unit unit = arms.unit;
  const WeaponDef& weapon = arms.def();
  const WeaponShots& all = weapon.facet<WeaponShots>();
  Carried& carried = arms.carried();
  Call call = arms.call();
  call.context.amount = charge;
  const ShotDef* shot = choose_shot(sim, all, call);
  const bool attacks = shot != nullptr && shot->hit.attack;
  if (attacks && may_hear(sim, unit, signals::attacking)) {
    announce_attack(sim, unit, call.context, *shot, arms->target);
    if (&arms.def() != &weapon || !arms.loaded()) return;
  }
  const Number climb = weapon.recoil ? weapon.recoil->climb * recoil_of(sim, arms, sim.now()) : Number{};
  Volley volley{shot,
                call,
                carried.shots,
                unit->position + Vec3{{}, {}, all.muzzle_height},
                unit->facing,
                unit->pitch + climb,
                spread_of(sim, arms, sim.now()),
                attack_range(sim, unit),
                mix(unit->seed, weapon.name_hash)};
  if (const ConstUnit target = sim.seen(arms->target)) {
    const Vec3 line = target->position - unit->position;
    if (flat(line) != Vec3{}) volley.yaw = heading(line);
    volley.pitch = line.z.raw == 0 ? climb : atan2(line.z, length(flat(line))) + climb;
    volley.call.context.point = target->position;
  } else {
    volley.call.context.point = volley.muzzle + line_of_fire(volley.yaw, volley.pitch, volley.range);
  }
  volley.call.context.marks |= marks::has_point;
  if (shot != nullptr) mark_shot(volley.call, *shot, volley.index, charge);
  if (OpenShot* open = unit.writable(open_shot(arms, arms->held, volley.index))) {
    *open = {};
    if (shot != nullptr && shot->delivery == ShotDef::Delivery::report) {
      *open = {volley.index, static_cast<std::uint16_t>(shot->pellets * shot->max_hits),
               static_cast<std::uint16_t>(shot - all.shots.data()), static_cast<std::int32_t>(charge.raw)};
    }
  }

  add_recoil(sim, arms);
  carried.fired_at = sim.now();
  carried.shots = carried.shots == INT32_MAX ? 0 : carried.shots + 1;
  if (weapon.mag_size != 0) --carried.ammo;
  Event event = arms.event(EventType::shot_fired, volley.index);
  event.other = arms->target;
  event.amount = earliness;
  event.position = volley.muzzle;
  event.direction = pellet_line(volley, 0, Number::of(1));
  const Because because(sim, sim.emit(event));
  std::optional<Riders> riders;
  if (Riders* loaded = find_part<Riders>(unit);
      loaded != nullptr && attacks && shot->delivery != ShotDef::Delivery::report)
    volley.riders = &riders.emplace(std::exchange(*loaded, {}));
  if (shot != nullptr) send_volley(sim, weapon, volley);
  run_effects(sim, weapon.on_shot, volley.call);
  volley.call.context.other = event.other;
  volley.call.context.what = weapon.ref;
  raise_signal(sim, unit, signals::shot, volley.call.context);
}

void perform_attack(Sim& sim, const Call& asked, const PerformedAttack& def) {
  const Unit unit = asked.unit;
  const Arms arms(sim.rules, unit);
  const ConstUnit target = sim.seen(asked.context.target);
  if (!target || !unit.able()) return;
  if (!arms || !passes(sim, arms.call(), arms.def().targets, target)) {
    sim.emit({.type = EventType::order_refused,
              .reason = arms ? Reason::bad_target : Reason::not_owned,
              .unit = unit.id(),
              .other = target.id(),
              .count = static_cast<std::int32_t>(InputType::attack),
              .rule = asked.where});
    return;
  }
  const WeaponDef& weapon = arms.def();
  const WeaponShots& all = weapon.facet<WeaponShots>();
  Call call = performed_call(arms, asked);
  call.context.amount = Number::of(weapon.mode == FireMode::charge ? 1 : 0);
  const ShotDef* shot = choose_shot(sim, all, call);
  if (shot == nullptr) return;
  const std::int32_t index = arms.carried().shots;
  mark_shot(call, *shot, index, call.context.amount);
  call.context.point = target->position;
  call.context.marks |= marks::has_point;

  // What waits for the weapon's own next shot stays for that shot.
  Riders& loaded = unit.part<Riders>()[0];
  const Riders waiting = std::exchange(loaded, {});
  run_effects(sim, def.before, asked);
  if (def.triggers && shot->hit.attack) announce_attack(sim, unit, call.context, *shot, call.context.target);
  Riders riders = std::exchange(loaded, waiting);
  riders.scale_less_one = std::max(evaluate(sim, def.scale, asked), Number{}) - Number::of(1);
  riders.quiet = def.triggers ? 0 : 1;

  const Vec3 muzzle = origin_of(sim, call) + Vec3{{}, {}, all.muzzle_height};
  const Vec3 line = flat(call.context.point - muzzle);
  const Vec3 way = line != Vec3{} ? line : line_of_fire(unit->facing, {}, Number::of(10'000));
  Event event = arms.event(EventType::shot_fired, index);
  event.what = weapon.ref;
  event.other = call.context.target;
  event.by = asked.context.by;
  event.position = muzzle;
  event.direction = scaled_to(way, Number::of(1));
  const Because because(sim, sim.emit(event));
  for (std::int32_t pellet = 0; pellet < shot->pellets; ++pellet) {
    if (!shot->projectile) {
      hit_with_shot(sim, call, *shot, index, call.context.target, call.context.point, &riders);
    } else if (def.instant) {
      Call arrived = call;
      arrived.context.flags |= shot->hit.flags;
      arrived.context.stacks = 1;
      send_hit(sim, call.context.target, arrived, sim.rules[shot->projectile].on_hit, &riders);
    } else {
      launch_projectile(sim, shot->projectile, call, muzzle, way, shot->hit.flags, &riders);
    }
  }
  if (!def.triggers) return;
  run_effects(sim, weapon.on_shot, call);
  call.context.other = call.context.target;
  call.context.what = weapon.ref;
  raise_signal(sim, unit, signals::shot, call.context);
}

std::size_t count_open_shots(const RuleSet& rules, const UnitTypeDef& type) {
  std::size_t count = 0;
  for (const WeaponId id : weapons_of(type)) count += rules[id].facet<WeaponShots>().reported ? OpenShot::ring : 0;
  return count;
}

Verdict check_reported_hit(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  const ConstArms arms(sim.rules, unit);
  if (!arms || arms.index_of(input.what) == arms.count()) return {Reason::not_owned};
  const std::size_t held = arms.index_of(input.what);
  const WeaponDef& weapon = arms.def(held);
  const auto refusal = [&](Reason reason) { return Verdict{reason, weapon.ref, {}, weapon.where}; };
  const OpenShot* open = open_shot(arms, held, input.index);
  if (open == nullptr || open->index != input.index || input.index >= arms.carried(held).shots ||
      open->variant >= weapon.facet<WeaponShots>().shots.size()) {
    return refusal(Reason::expired);
  }
  if (open->hits_left == 0) return refusal(Reason::consumed);
  const bool fair = passes(sim, {Context::of(unit, weapon.ref)}, weapon.targets, sim.seen(input.target));
  return fair ? Verdict{} : refusal(Reason::bad_target);
}

void land_reported_hit(Sim& sim, Unit unit, const Input& input) {
  const Arms arms(sim.rules, unit);
  const WeaponDef& weapon = arms.def(arms.index_of(input.what));
  OpenShot& open = *unit.writable(open_shot(arms, arms.index_of(input.what), input.index));
  const ShotDef& shot = weapon.facet<WeaponShots>().shots[open.variant];
  --open.hits_left;
  Call call{Context::of(unit, weapon.ref)};
  call.where = weapon.where;
  mark_shot(call, shot, input.index, Number::from_raw(open.charge));
  hit_with_shot(sim, call, shot, input.index, input.target,
                input.has_point ? input.point : sim.seen(input.target)->position);
}

}  // namespace riposte::detail
