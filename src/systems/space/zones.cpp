#include "systems/space/zones.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/space/body_terrain.hpp"
#include "systems/space/install.hpp"
#include "systems/space/pooled.hpp"
#include "systems/space/projectiles.hpp"
#include "systems/space/shapes.hpp"

namespace riposte::detail {
namespace {

/// One zone's turn.
class ZoneTurn {
 public:
  ZoneTurn(Sim& sim, Zone& zone) : sim_(sim), zone_(zone), def_(sim.rules[zone.def]) {}

  /// False when the zone has ended.
  bool take() {
    const Because because(sim_, start_key(EventType::zone_created, zone_.created_at, zone_.context.self, {}, zone_.def,
                                          static_cast<std::int32_t>(zone_.number)));
    const bool dropped = zone_.carrier && !able(zone_.carrier);
    const bool orphaned = (def_.ends_with_owner && !able(zone_.context.self)) || (dropped && !def_.outlasts_carrier);
    if (zone_.carrier && !orphaned && !dropped) zone_.context.point = sim_.seen(zone_.carrier)->position;
    if ((zone_.marks & Zone::started) == 0) {
      // One that ends during its delay runs nothing.
      const bool removed = (zone_.marks & Zone::removed) != 0;
      if (def_.delay.given && (orphaned || removed)) {
        sim_.emit(event_about(zone_, EventType::zone_ended, orphaned ? Reason::owner_ended : Reason::removed));
        return false;
      }
      if (sim_.now() < zone_.starts_at) return true;
      zone_.marks |= Zone::started;
      if (def_.blocks != ZoneDef::Whom::none) raise_wall(sim_, zone_);
      run(def_.on_start, zone_.context.self);
    }
    const bool over = orphaned || sim_.now() >= zone_.ends_at;
    const bool pulse = !orphaned && !def_.on_pulse.empty() && zone_.pulses < never.value - 1 &&
                       sim_.now() >= zone_.starts_at + period(def_.period).ceil(zone_.pulses + 1);
    if (pulse || (!over && (def_.memory() > 0 || !def_.on_inside.empty()))) {
      const Found inside(sim_, Call{zone_.context}, area_of(sim_.rules, zone_), def_.filter);
      if (!over) {
        if (def_.memory() > 0) update_members(inside);
        for (const Match& match : inside) run(def_.on_inside, match.id);
      }
      if (pulse) {
        // When the period has shrunk, one pulse stands for all that it would have given so far.
        const std::int64_t due = period(def_.period).repeats_in(sim_.now() - zone_.starts_at);
        zone_.pulses = static_cast<std::int32_t>(std::clamp<std::int64_t>(due, zone_.pulses + 1, never.value - 1));
        for (const Match& match : inside) run(def_.on_pulse, match.id);
      }
    }
    if (!orphaned) {
      for (const ZoneDef::Every& every : def_.every) repeat(every);
    }
    if (over)
      end(orphaned ? Reason::owner_ended : (zone_.marks & Zone::removed) != 0 ? Reason::removed : Reason::expired);
    return !over;
  }

 private:
  [[nodiscard]] bool able(UnitId id) const {
    const ConstUnit unit = sim_.seen(id);
    return unit && unit.able();
  }

  void run(const EffectList& effects, UnitId target) const {
    if (effects.empty()) return;
    Call call{zone_.context};
    call.context.target = target;
    run_effects(sim_, effects, call);
  }

  [[nodiscard]] ExactTicks period(const Time& time) const { return evaluate_exactly(sim_, time, {zone_.context}); }

  /// A period shorter than a tick gives several runs. They count as one chain, which bounds them.
  void repeat(const ZoneDef::Every& every) const {
    const ExactTicks each = period(every.period);
    const Ticks age = sim_.now() - zone_.starts_at;
    Call call{zone_.context};
    call.context.target = call.context.self;
    const Nested all(sim_, call);
    for (std::int64_t done = each.repeats_in(Ticks{age.value - 1}), last = each.repeats_in(age); done < last; ++done) {
      const Nested one(sim_, call);
      if (!one) return;
      call.context.stacks = static_cast<std::uint16_t>(std::min<std::int64_t>(done + 1, UINT16_MAX));
      // So that two runs on one tick draw different numbers.
      call.context.serial = static_cast<std::uint32_t>(mix(zone_.number, static_cast<std::uint64_t>(done)));
      run_effects(sim_, every.effects, call);
    }
  }

  void update_members(const Found& inside) {
    UnitId* const members = ZonePool::list(zone_).data();
    const auto by_id = [](Match a, Match b) { return a.id < b.id; };
    std::uint32_t kept = 0;
    for (const UnitId id : ZonePool::list(zone_)) {
      if (std::binary_search(inside.begin(), inside.end(), Match{id, {}}, by_id)) {
        members[kept++] = id;
      } else {
        run(def_.on_leave, id);
      }
    }
    std::fill(members + kept, members + zone_.listed, UnitId{});
    zone_.listed = kept;
    if (kept == inside.size()) return;

    // Where there is not room for all, the nearest enter.
    Found arrivals(sim_, Call{zone_.context}, area_of(sim_.rules, zone_), def_.filter);
    if (inside.size() > def_.memory()) {
      for (Match& match : arrivals) match.key = length(flat(sim_.seen(match.id)->position - zone_.context.point));
      arrivals.sort();
      if ((zone_.marks & Zone::crowded) == 0) sim_.emit(event_about(zone_, EventType::pool_full, Reason::full));
      zone_.marks |= Zone::crowded;
    }
    for (const Match& match : arrivals) {
      if (zone_.listed >= def_.memory() || std::binary_search(members, members + kept, match.id)) continue;
      members[zone_.listed++] = match.id;
      run(def_.on_enter, match.id);
    }
    std::sort(members, members + zone_.listed);
  }

  void end(Reason reason) {
    const Because because(sim_, sim_.emit(event_about(zone_, EventType::zone_ended, reason)));
    for (const UnitId id : ZonePool::list(zone_)) run(def_.on_leave, id);
    run(def_.on_end, zone_.context.self);
    if (def_.blocks != ZoneDef::Whom::none) lower_wall(sim_);
  }

  Sim& sim_;
  Zone& zone_;
  const ZoneDef& def_;
};

void list_interceptors(const Sim& sim, const ZonePool& pool) {
  auto& items = sim.scratch<Interceptors>().items;
  items.clear();
  for (std::size_t i = 0; i < pool.size(); ++i) {
    const Zone& zone = pool[i];
    if ((zone.marks & Zone::started) == 0 || sim.rules[zone.def].intercepts == ZoneDef::Whom::none) continue;
    const Area area = area_of(sim.rules, zone);
    const Vec3 margin{area.radius, area.radius, {}};
    items.push({&zone, area, Vec3{std::min(area.from.x, area.to.x), std::min(area.from.y, area.to.y), {}} - margin,
                Vec3{std::max(area.from.x, area.to.x), std::max(area.from.y, area.to.y), {}} + margin});
  }
}

void update_zones(Sim& sim) {
  const ZonePool pool(sim);
  // What these zones create has its first turn on the next tick, so that no chain of zones can outlast a step.
  for (std::size_t i = 0, count = pool.size(); i < count; ++i) {
    const bool has_turn = pool[i].starts_at <= sim.now() || sim.rules[pool[i].def].delay.given;
    if (has_turn && !ZoneTurn(sim, pool[i]).take()) pool.clear(pool[i]);
  }
  pool.remove_ended();
  list_interceptors(sim, pool);
}

struct CreateZoneDef {
  ZoneId zone;
  PlaceDef place;
  Expr attach;
  Time duration;
  Expr amount;
  [[nodiscard]] EffectSubject subject() const { return {zone, nullptr, &place}; }
  void describe(Form& f) {
    f.about("Creates a zone that the caster owns.");
    f.need("zone", zone, "The zone.");
    place.describe(f);
    f.may("attach", Formula{attach},
          "A unit that carries it. It ends when that unit is dead or gone, unless it has `outlastsCarrier`.");
    f.may("duration", Duration{duration}, "Overrides the zone's own.");
    f.may("amount", amount, "A value that the zone's effects read as `amount`.");
    if (!attach.given || !zone) return;
    f.later([zone = zone, where = f.where("attach")](RuleSet& rules) {
      if (rules[zone].blocks != ZoneDef::Whom::none) rules.error(where, "a zone that blocks cannot be carried");
    });
  }
};

void run_create_zone(Sim& sim, const Call& call, const CreateZoneDef& create) {
  const ZoneDef& def = sim.rules[create.zone];
  const ConstUnit carrier =
      create.attach.given ? sim.seen(to_unit(evaluate(sim, create.attach, call)), call) : ConstUnit{};
  if (create.attach.given && !carrier) return;
  Call own = call;
  own.variables = {};
  if (create.amount.given) own.context.amount = evaluate(sim, create.amount, call);
  const Aim aim = aim_of(sim, call, create.place);
  const Area area = area_of(sim, own, def.area, aim);
  Zone* const zone = add_record<Zone>(sim, create.zone, own);
  if (zone == nullptr) return;

  const Vec3 place = def.area.shape == AreaDef::Shape::across ? aim.at : area.from;
  zone->context.point = carrier ? carrier->position : place;
  zone->context.marks &= static_cast<std::uint16_t>(~(marks::attack | marks::critical));
  zone->from = GroundPoint::of(area.from - place);
  zone->to = GroundPoint::of(area.to - place);
  zone->radius = area.radius;
  zone->angle = area.angle;
  zone->widening = area.widening;
  if (carrier) zone->carrier = carrier.id();
  zone->created_at = sim.now();
  zone->starts_at = sim.phase == Phase::act && !sim.actor ? sim.now() + one_tick : sim.start();
  if (def.delay.given) zone->starts_at = std::max(zone->starts_at, sim.start() + evaluate(sim, def.delay, own));
  zone->ends_at = create.duration.given ? zone->starts_at + evaluate(sim, create.duration, call)
                  : def.duration.given  ? zone->starts_at + evaluate(sim, def.duration, own)
                                        : never;
  Event event = event_about(*zone, EventType::zone_created);
  event.direction = aim.direction();
  event.rule = call.where;
  sim.emit(event);
}

struct EndZoneDef {
  ZoneId zone;
  bool at_point = false;
  void describe(Form& f) {
    f.about("Ends the caster's zones of one kind.");
    f.need("zone", zone, "The zone.");
    f.may("atPoint", at_point,
          "Only those whose place is the point. In a zone's own effects, that is the zone itself.");
  }
};

void run_end_zone(Sim& sim, const Call& call, const EndZoneDef& def) {
  const ZonePool pool(sim);
  for (std::size_t i = 0; i < pool.size(); ++i) {
    Zone& zone = pool[i];
    if (zone.def != def.zone || zone.context.self != call.context.self) continue;
    if (def.at_point && zone.context.point != call.context.point) continue;
    zone.ends_at = std::min(zone.ends_at, sim.start());
    zone.marks |= Zone::removed;
  }
}

}  // namespace

Area area_of(const RuleSet& rules, const Zone& zone) {
  const AreaDef::Shape shape = rules[zone.def].area.shape;
  const Vec3 place = zone.context.point;
  return {shape == AreaDef::Shape::circle ? Area::Shape::circle
          : shape == AreaDef::Shape::cone ? Area::Shape::cone
                                          : Area::Shape::line,
          place + zone.from.at_height({}),
          place + zone.to.at_height({}),
          zone.radius,
          zone.angle,
          zone.widening};
}

bool in_zone(const Sim& sim, ConstUnit unit, ZoneId kind) {
  const ZonePool pool(sim);
  for (std::size_t i = 0; i < pool.size(); ++i) {
    const Zone& zone = pool[i];
    if (!zone.def || zone.def != kind || (zone.marks & Zone::started) == 0) continue;
    if (area_of(sim.rules, zone).touches(unit->position, radius_of(unit))) return true;
  }
  return false;
}

std::optional<Interception> find_interception(const Sim& sim, const Projectile& projectile, const Ray& way) {
  std::optional<Interception> first;
  for (const Interceptors::Item& item : sim.scratch<Interceptors>().items) {
    const Number margin = way.radius + way.radius;
    if (std::max(way.from.x, way.to.x) + margin < item.low.x || std::min(way.from.x, way.to.x) - margin > item.high.x ||
        std::max(way.from.y, way.to.y) + margin < item.low.y || std::min(way.from.y, way.to.y) - margin > item.high.y) {
      continue;
    }
    const ZoneDef& def = sim.rules[item.zone->def];
    if (def.intercepts == ZoneDef::Whom::enemy && item.zone->context.team == projectile.context.team) continue;
    if (!def.intercept_flags.empty() && !def.intercept_flags.any(sim.rules[projectile.def].flags)) continue;
    const RayTracer tracer(way);
    const std::optional<Number> along = tracer.area(item.area);
    if (along && (!first || *along < first->along)) first = {item.zone, *along, tracer.point_at(*along)};
  }
  return first;
}

void run_interception(Sim& sim, const Interception& interception, UnitId projectile_owner) {
  Call call{interception.zone->context};
  call.context.target = call.context.self;
  call.context.other = projectile_owner;
  call.context.point = interception.point;
  run_effects(sim, sim.rules[interception.zone->def].on_intercept, call);
}

void install_zones(Registry& registry) {
  registry.definition<Kind::zone>("Zone");
  registry.world_parts.push_back(ZonePool::part());
  registry.scratch<Interceptors>();
  registry.on(WorldStage::after_act, &update_zones, [](const RuleSet& rules) { return rules.count(Kind::zone) > 0; });
  registry.effect<CreateZoneDef, &run_create_zone>("CreateZone", Traits::launches, Reach::here);
  registry.effect<EndZoneDef, &run_end_zone>("EndZone", Traits::none, Reach::here);
}

void ZoneDef::describe(Form& f) {
  f.about("An area that lasts, runs effects and can stop projectiles. `<CreateZone>` makes one.");
  area.describe(f, false);
  filter.describe(f);
  f.may("delay", delay, "How long it waits before it starts. Its duration counts from then.");
  f.may("duration", Duration{duration}, "How long it lasts. Without it, it lasts until it is ended.");
  const bool pulses = f.may("period", Duration{period}, "The time between pulses.");
  f.may("endsWithOwner", ends_with_owner, "It ends when its owner is dead or gone.");
  f.may("outlastsCarrier", outlasts_carrier, "It stays where it is when the unit that carries it is dead or gone.");
  f.may("maxUnits", Bounded{max_units, 1, 4096}, "How many units can have entered it at once. Others wait for room.");
  f.choice("intercepts", intercepts, {"none", "enemy", "all"}, "Whose projectiles end when they touch it.");
  f.may("interceptFlags", intercept_flags, "It intercepts only projectiles with one of these flags.");
  f.choice("blocks", blocks, {"none", "enemy", "all"}, "Whose walks and motions it stops, as a wall does.");
  if (f.may("flags", wall_flags, "With `blocks`, a unit moves through it while in a state that `passes` one of these."))
    labels = wall_flags;
  f.effects("OnStart", on_start, "Runs once, on its first tick.");
  f.effects("OnEnter", on_enter, "Runs for each unit that comes into it.");
  f.effects("WhileInside", on_inside, "Runs on every tick for each unit in it.");
  f.effects("OnPulse", on_pulse, "Runs for each unit in it, one period after the start and so on, to the deadline.");
  f.each("Every", [&](Form& child) {
    child.about(
        "Runs effects once, and not for each unit, one period after the zone starts and so on to its deadline.");
    Every& added = every.emplace_back();
    child.need("period", Duration{added.period}, "The time between runs, which `stacks` counts from 1.");
    child.effects(added.effects);
  });
  f.effects("OnLeave", on_leave, "Runs for each unit that leaves it or stops counting, and for all when it ends.");
  f.effects("OnEnd", on_end, "Runs once, when it ends.");
  f.effects("OnIntercept", on_intercept, "Runs where it stops a projectile, whose owner is `other`.");

  for (const ExactTicks each : period.levels) {
    if (each.numerator < each.denominator) f.error("period must be one tick at least", "period");
  }
  if (intercepts != Whom::none && area.end_width.given)
    f.error("a line with an endWidth cannot intercept projectiles", "intercepts");
  if (blocks != Whom::none && (area.shape == AreaDef::Shape::cone || area.end_width.given))
    f.error("a zone that blocks must be a circle, or a line of one width", "blocks");
  if (blocks == Whom::none && !wall_flags.empty()) f.error("a zone's flags mean nothing without blocks", "flags");
  if (!pulses && !on_pulse.empty()) f.error("a zone with <OnPulse> needs a period");
  if (intercepts != Whom::none && area.shape == AreaDef::Shape::cone) {
    f.error("a cone cannot intercept projectiles", "intercepts");
  }
}

}  // namespace riposte::detail
