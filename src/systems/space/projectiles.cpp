#include "systems/space/projectiles.hpp"

#include <algorithm>

#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/kept_skill_values.hpp"
#include "systems/damage/hit.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/grid.hpp"
#include "systems/space/install.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/pooled.hpp"
#include "systems/space/shapes.hpp"
#include "systems/space/zones.hpp"

namespace riposte::detail {

/// Working memory: the launch values that this tick's effects read, since their projectile may be gone when they land.
struct LaunchCopies {
  LaunchCopies(const RuleSet& rules, const WorldOptions& options)
      : values(Projectile::value_count(rules) * options.max_projectiles) {}
  Buffer<Number> values;
};

namespace {

constexpr std::int32_t default_flight_seconds = 60;
/// Headings are kept this long, so that they stay true over a long flight.
constexpr Number heading_length = Number::of(100'000);

/// One tick of one projectile.
class Flight {
 public:
  Flight(Sim& sim, Projectile& projectile, bool walls)
      : sim_(sim), it_(projectile), def_(sim.rules[projectile.def]), walls_(walls) {}

  /// False when the projectile has ended.
  bool advance() {
    if (def_.live_speed) follow_speed();
    const std::int64_t age = (sim_.now() - it_.starts_at).value;
    flown_ = std::min(covered(it_.speed, age, sim_.rules.tick_rate), it_.range);
    stride_ = flown_ - std::min(covered(it_.speed, age - 1, sim_.rules.tick_rate), flown_);
    radius_ = clamp_length(evaluate(sim_, def_.radius, [this] { return own_call(); }));
    if (def_.end_radius.given && it_.bounced == 0)
      radius_ +=
          share_of({clamp_length(evaluate(sim_, def_.end_radius, own_call())) - radius_, {}, {}}, flown_, it_.range).x;
    if (it_.followed) {
      chase();
    } else {
      fly_straight();
    }
    if (!over_ && flown_ >= it_.range) end(Reason::out_of_range);
    if (!over_ && sim_.now() >= it_.ends_at) end(Reason::expired);
    return !over_;
  }

 private:
  /// This tick's way, as far as the first wall or intercepting zone.
  struct Way {
    Ray ray;
    bool walled = false;
    std::optional<Interception> interception{};
  };

  /// The way flown is computed from the speed and the age, so a new speed starts a new flight from here.
  void follow_speed() {
    Call call = own_call();
    if (it_.followed) call.context.target = it_.followed;
    const Number speed = clamp_length(evaluate(sim_, def_.speed, call));
    if (speed == it_.speed) return;
    const Tick last = sim_.now() + Ticks{-1};
    it_.range -= std::min(covered(it_.speed, (last - it_.starts_at).value, sim_.rules.tick_rate), it_.range);
    it_.from = it_.context.point;
    it_.starts_at = last;
    it_.speed = speed;
  }

  [[nodiscard]] Way way_to(Vec3 end) const {
    Way way{{it_.context.point, end, radius_}};
    if (!def_.over_walls && walls_) {
      const Vec3 reached = terrain_of(sim_).sweep(way.ray.from, end, {});
      way.walled = flat(reached) != flat(end);
      if (way.walled) way.ray.to = reached;
    }
    if (!sim_.scratch<Interceptors>().items.empty()) way.interception = find_interception(sim_, it_, way.ray);
    return way;
  }

  void go(const Way& way) {
    it_.context.point = way.interception ? way.interception->point : way.ray.to;
    if (way.interception) {
      end(Reason::intercepted, &*way.interception);
    } else if (way.walled) {
      end(Reason::terrain);
    }
  }

  /// What its effects run with.
  [[nodiscard]] Call own_call() {
    if ((it_.marks & Projectile::has_values) != 0 && launch_values_ == nullptr &&
        Projectile::value_count(sim_.rules) != 0) {
      Buffer<Number>& copies = sim_.scratch<LaunchCopies>().values;
      launch_values_ = copies.end();
      for (const Number value : ProjectilePool::values(sim_.rules, it_)) copies.push(value);
    }
    return {.context = it_.context, .at_launch = {launch_values_, it_.context.self}};
  }

  [[nodiscard]] std::uint32_t count(const Count& limit) {
    return static_cast<std::uint32_t>(evaluate(sim_, limit, [this] { return own_call(); }));
  }

  /// Null once the unit that it follows has been lost.
  [[nodiscard]] ConstUnit find_followed() const {
    const ConstUnit target = sim_.seen(it_.followed);
    if ((it_.marks & (Projectile::dodged | Projectile::lost)) != 0 || !target) return {};
    const bool untargetable = target.id() != it_.context.self && !def_.filter.include_untargetable &&
                              target->flags.any(sim_.rules.shared<TargetingRules>().untargetable);
    const bool wrong_life = def_.filter.life == (target.able() ? TargetFilter::Life::dead : TargetFilter::Life::alive);
    return untargetable || wrong_life ? ConstUnit{} : target;
  }

  void chase() {
    const ConstUnit target = find_followed();
    const Reason loss = (it_.marks & Projectile::dodged) != 0 ? Reason::dodged : Reason::target_lost;
    if (def_.on_lost == ProjectileDef::OnLost::fly_on) {
      if (target) it_.last_place = target->position;
      if (!target) it_.marks |= Projectile::lost;
    } else if (!target) {
      return end(loss);
    }

    const Vec3 from = it_.context.point;
    const Vec3 place = target ? target->position : it_.last_place;
    const Vec3 rest = place - from;
    const Number whole = length(rest);
    const Number gap = target ? std::max(whole - radius_ - radius_of(target), {}) : whole;
    // Each earlier step may have been rounded by a ten-thousandth, which must not cost a tick.
    const bool arrives = gap <= stride_ + Number::from_raw((sim_.now() - it_.starts_at).value);
    if (whole.raw != 0) it_.heading = rest;
    go(way_to(from + share_of(rest, arrives ? gap : stride_, whole)));
    if (over_ || !arrives) return;
    if (target) strike(target.id());
    bounce_or_end(it_.followed, place, target ? Reason::consumed : loss);
  }

  void fly_straight() {
    const Way way = way_to(clamp_position(it_.from + share_of(it_.heading, flown_, heading_length)));
    if (!def_.on_hit.empty() || !def_.to_point) {
      for (const Match& match : Found(sim_, Call{it_.context}, way.ray, def_.filter)) {
        if (way.interception && match.key >= way.interception->along) break;
        if (has_struck(match.id)) continue;
        it_.context.point = RayTracer(way.ray).point_at(match.key);
        const bool passes_through = it_.listed < count(def_.pierce) && !sim_.seen(match.id)->flags.any(def_.stops_at);
        strike(match.id);
        if (!passes_through) return bounce_or_end(match.id, sim_.seen(match.id)->position, Reason::consumed);
      }
    }
    go(way);
  }

  [[nodiscard]] bool has_struck(UnitId id) const {
    const std::span<const UnitId> struck = ProjectilePool::list(it_);
    return std::find(struck.begin(), struck.end(), id) != struck.end();
  }

  void strike(UnitId id) {
    Call call = own_call();
    call.context.target = id;
    call.context.stacks = static_cast<std::uint16_t>(it_.listed + 1);
    if (it_.listed < def_.memory()) {
      ++it_.listed;
      ProjectilePool::list(it_).back() = id;
    }
    Event event = caused_event(EventType::projectile_hit, Reason::none);
    event.other = id;
    const Because because(sim_, sim_.emit(event));
    if ((call.context.marks & marks::attack) != 0) {
      Riders* const riders = ProjectilePool::riders(sim_.rules, it_);
      send_hit(sim_, id, call, def_.on_hit, riders);
      if (riders != nullptr) riders->spend();
    } else {
      run_effects(sim_, def_.on_hit, call);
    }
  }

  void bounce_or_end(UnitId last, Vec3 place, Reason reason) {
    if (it_.bounced >= count(def_.bounces)) return end(reason);
    const Call call = own_call();
    Found found(sim_, call, Area::circle(place, clamp_length(evaluate(sim_, def_.bounce_range, call))), def_.filter);
    for (Match& match : found) match.key = length(flat(sim_.seen(match.id)->position - place));
    found.sort();
    TargetFilter visible;
    visible.include_stealthed = false;
    visible.include_untargetable = true;
    for (const Match& match : found) {
      const ConstUnit next = sim_.seen(match.id);
      if (match.id == last || (!def_.bounce_back && has_struck(match.id)) || !passes(sim_, call, visible, next))
        continue;
      if (!def_.over_walls && !terrain_of(sim_).line_of_sight(it_.context.point, next->position)) continue;
      it_.followed = match.id;
      if (def_.on_lost == ProjectileDef::OnLost::fly_on) it_.last_place = next->position;
      it_.marks &= Projectile::has_values;
      it_.range = Number::max();
      ++it_.bounced;
      return;
    }
    end(reason);
  }

  void end(Reason reason, const Interception* interception = nullptr) {
    over_ = true;
    Event event = caused_event(EventType::projectile_ended, reason);
    if (interception != nullptr) {
      event.other = interception->zone->context.self;
      event.by = interception->zone->def;
    }
    const Because because(sim_, sim_.emit(event));
    if (interception != nullptr) return run_interception(sim_, *interception, it_.context.self);
    const bool lost = reason == Reason::dodged || reason == Reason::target_lost;
    if (def_.on_end.empty() || (lost && def_.on_lost == ProjectileDef::OnLost::vanish)) return;
    Call call = own_call();
    call.context.target = call.context.self;
    run_effects(sim_, def_.on_end, call);
  }

  [[nodiscard]] Event caused_event(EventType type, Reason reason) const {
    Event event = event_about(it_, type, reason);
    event.rule = def_.where;
    event.cause = start_key(EventType::projectile_launched, it_.launched_at, it_.context.self, it_.context.target,
                            it_.def, event.count);
    return event;
  }

  Sim& sim_;
  Projectile& it_;
  const ProjectileDef& def_;
  bool walls_;  ///< whether the terrain could stop anything
  Number flown_{};
  Number stride_{};
  Number radius_{};
  const Number* launch_values_ = nullptr;
  bool over_ = false;
};

void update_projectiles(Sim& sim) {
  const ProjectilePool pool(sim);
  sim.scratch<LaunchCopies>().values.clear();
  const bool walls = sim.options.terrain != nullptr || !sim.rules.shared<WallRules>().walls.empty() ||
                     !sim.rules.shared<Grid>().empty();
  for (std::size_t i = 0, count = pool.size(); i < count; ++i) {
    if (pool[i].starts_at < sim.now() && !Flight(sim, pool[i], walls).advance()) pool.clear(pool[i]);
  }
  pool.remove_ended();
}

/// One that another projectile launches carries the same values.
void keep_launch_values(const Sim& sim, Projectile& it, const Call& call) {
  const ConstUnit owner = last_seen(sim, it.context.self, call);
  const bool inherits = call.at_launch.values != nullptr && call.at_launch.owner == it.context.self;
  if (!inherits && !owner) return;
  const std::span<Number> values = ProjectilePool::values(sim.rules, it);
  if (inherits) {
    std::copy_n(call.at_launch.values, values.size(), values.begin());
  } else {
    for (std::size_t i = 0; i < sim.rules.count(Kind::attribute); ++i)
      values[i] = owner.value({static_cast<std::uint16_t>(i + 1)});
    const auto kept =
        KeptSkillValue::after(sim.rules, values.data(), sim.rules.shared<SkillValueNames>().kept_by_projectile);
    // A departed owner has no buffs to read, and its own record serves.
    const SkillId skill = SkillId::of(it.context.origin.definition);
    if (skill && !kept.empty() && sim.find(owner.id())) sim.registry.skill_values.keep(sim, owner, skill, kept);
  }
  it.marks |= Projectile::has_values;
}

struct LaunchDef {
  ProjectileId projectile;
  PlaceDef place;
  Expr amount;
  [[nodiscard]] EffectSubject subject() const { return {projectile, nullptr, &place}; }
  void describe(Form& f) {
    f.about("Launches a projectile that the caster owns. A homing one follows the unit given by `at`, or the target.");
    f.need("projectile", projectile, "The projectile.");
    place.describe(f);
    f.may("amount", amount, "A value that the projectile's effects read as `amount`.");
  }
};

void run_launch(Sim& sim, const Call& call, const LaunchDef& launch) {
  const Aim aim = aim_of(sim, call, launch.place);
  Call own = call;
  own.variables = {};
  if (launch.amount.given) own.context.amount = evaluate(sim, launch.amount, call);
  if (launch.place.at.unit.given) own.context.target = to_unit(evaluate(sim, launch.place.at.unit, call));
  Vec3 way = flat(aim.at - aim.from);
  if (way == Vec3{} && !sim.rules[launch.projectile].to_point) way = aim.direction();
  launch_projectile(sim, launch.projectile, own, aim.from, way);
}

struct DodgeDef {
  void describe(Form& f) { f.about("Makes the dodgeable projectiles that follow a unit lose it."); }
};

void run_dodge(Sim& sim, const Call& call, const DodgeDef& /*def*/) { dodge_projectiles(sim, call.unit); }

}  // namespace

bool launch_projectile(Sim& sim, ProjectileId projectile, const Call& call, Vec3 from, Vec3 direction,
                       HitFlags hit_flags, const Riders* riders) {
  const ProjectileDef& def = sim.rules[projectile];
  Projectile* const it = add_record<Projectile>(sim, projectile, call);
  if (it == nullptr) return false;
  it->context.point = it->from = clamp_position(from);
  it->heading = scaled_to(direction, heading_length);
  it->speed = clamp_length(evaluate(sim, def.speed, call));
  it->range = def.range.given ? clamp_length(evaluate(sim, def.range, call)) : Number::max();
  // It can home on its owner only from somewhere else, as a boomerang does on its way back.
  const ConstUnit target = sim.seen(call.context.target, call);
  const bool aimless =
      !call.context.target || (call.context.target == call.context.self &&
                               (!target || flat(target->position) == flat(from) || call.context.proxy));
  if (def.homing && !aimless) it->followed = call.context.target;
  if (it->followed && def.on_lost == ProjectileDef::OnLost::fly_on)
    it->last_place = target ? target->position : it->from;
  it->context.flags |= hit_flags;
  if (riders != nullptr) *ProjectilePool::riders(sim.rules, *it) = *riders;
  if (def.reads == ProjectileDef::Reads::launch) keep_launch_values(sim, *it, call);
  if (def.to_point && !it->followed) it->range = std::min(it->range, length(direction));
  it->launched_at = sim.now();
  it->starts_at = sim.start();
  it->ends_at = sim.start() + (def.duration.given ? evaluate(sim, def.duration, call)
                                                  : Ticks{default_flight_seconds * sim.rules.tick_rate});

  Event event = event_about(*it, EventType::projectile_launched);
  event.other = call.context.target;
  event.amount = it->speed;
  event.direction = scaled_to(direction, Number::of(1));
  event.rule = call.where;
  sim.emit(event);
  return true;
}

void dodge_projectiles(Sim& sim, Unit unit) {
  const ProjectilePool pool(sim);
  for (std::size_t i = 0; i < pool.size(); ++i) {
    Projectile& it = pool[i];
    // One launched on this tick is never dodged, or the order of the two units' turns would decide.
    if (it.followed == unit.id() && it.launched_at < sim.now() && sim.rules[it.def].dodgeable)
      it.marks |= Projectile::dodged;
  }
}

void install_projectiles(Registry& registry) {
  registry.definition<Kind::projectile>("Projectile");
  registry.world_parts.push_back(ProjectilePool::part());
  registry.on(WorldStage::after_act, &update_projectiles,
              [](const RuleSet& rules) { return rules.count(Kind::projectile) > 0; });
  registry.scratch<LaunchCopies>();
  registry.effect<LaunchDef, &run_launch>("Launch", Traits::launches, Reach::here);
  registry.effect<DodgeDef, &run_dodge>("Dodge", Traits::none);
}

void ProjectileDef::describe(Form& f) {
  f.about("Something that flies and hits units. `<Launch>` sends one.");
  f.may("flags", flags, "Labels by which a zone intercepts it.");
  if (f.need("speed", speed, "Distance a second.") && speed.is_constant() && speed.constant.raw <= 0) {
    f.error("speed must be above 0", "speed");
  }
  f.may("liveSpeed", live_speed, "Whether `speed` is read again on each tick, with the projectile's place as `point`.");
  read_length(f, "range", range, "How far it flies before its first bounce. Without it, only `duration` ends a miss.");
  f.may("duration", Duration{duration}, "The longest that it lasts. The default is a minute.");
  read_length(f, "radius", radius, "Its size.");
  read_length(f, "endRadius", end_radius, "Its size at the end of its `range`, which it reaches evenly.");
  f.may("homing", homing, "It follows the target, and passes through all other units.");
  f.may("dodgeable", dodgeable, "Whether `<Dodge>` makes it lose the unit that it follows.");
  f.choice_by_format("onLost", on_lost, {"vanish", "flyOn"}, OnLost::vanish, OnLost::fly_on,
                     "What a homing one does when its target is lost. With `flyOn` it goes to the last place, and "
                     "bounces or ends there.");
  f.choice_by_format("readsOwner", reads, {"impact", "launch"}, Reads::impact, Reads::launch,
                     "When its effects read the attributes and resources of its owner.");
  f.may("toPoint", to_point, "Flying straight, it ends at the place aimed at.");
  f.may("overWalls", over_walls, "Walls do not stop it.");
  pierce.describe(f, "pierce", 0, most_hits, most_computed_hits,
                  "How many units it flies on through, hitting each once.");
  f.may("stopsAt", stops_at, "It does not pierce a unit that has any of these flags.");
  bounces.describe(f, "bounces", 0, most_hits, most_computed_hits,
                   "How often it goes on to the nearest unit after a hit.");
  read_length(f, "bounceRange", bounce_range, "How far it looks for that unit.");
  f.may("bounceBack", bounce_back, "It may bounce to a unit that it has hit, though not to the last one.");
  filter.team = TargetFilter::Team::enemy;
  filter.include_self = false;
  filter.describe(f);
  f.effects("OnHit", on_hit, "Runs for each hit, with the unit as `target`. `stacks` counts the hits from 1.");
  f.effects("OnEnd", on_end, "Runs at the point where it ends, unless it was intercepted or lost its target.");

  if (homing && pierce.most > 0) f.error("a homing projectile hits only its target, so it cannot pierce", "pierce");
  if (end_radius.given && (!range.given || live_speed))
    f.error("endRadius needs a range, and does not go with liveSpeed", "endRadius");
  if (!stops_at.empty() && pierce.most == 0) f.error("stopsAt needs a pierce, or every unit stops it", "stopsAt");
  if (bounces.most > 0 && !bounce_range.given) f.error("a projectile that bounces needs bounceRange", "bounces");
}

}  // namespace riposte::detail
