#include "systems/space/vision_reveals.hpp"

#include <algorithm>
#include <optional>

#include "schema/form.hpp"
#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/space/place.hpp"
#include "systems/space/projectiles.hpp"
#include "systems/space/zones.hpp"

namespace riposte::detail {

/// What every `<Reveal>` has.
struct RevealTerms {
  Expr radius;
  bool true_sight = false;
  bool over_walls = true;

  void describe_stealth(Form& f) {
    f.may("trueSight", true_sight, "It undoes stealth too, for that team only.");
    if (!f.reading()) return;
    auto& vision = f.rules().shared<VisionRules>();
    vision.reveals_stealth = vision.reveals_stealth || true_sight;
    f.later([where = f.where()](RuleSet& rules) {
      if (!has_fog(rules)) rules.warn(where, "<Reveal> can never take effect, since the rules have no <Vision>");
    });
  }

  /// True when it gives `overWalls`.
  bool describe_area(Form& f, std::string_view doc) {
    if (read_length(f, "radius", radius, doc) && radius.is_constant() && radius.constant.raw == 0)
      f.error("a radius of 0 reveals nothing", "radius");
    if (f.reading()) f.rules().shared<VisionRules>().has_reveals = true;
    return f.may("overWalls", over_walls, "Whether it sees over walls and into brush, and not as a unit there would.");
  }

  [[nodiscard]] std::uint16_t marks() const {
    return static_cast<std::uint16_t>((true_sight ? Reveal::true_sight : 0) | (over_walls ? Reveal::over_walls : 0));
  }
};

/// The `<Reveal>` of a buff, a projectile or a zone.
struct OwnReveal {
  std::optional<RevealTerms> terms;
  Time lingers;
  Where where;

  void describe(Form& f) {
    const std::string_view owner = f.element();
    f.one("Reveal", [&](Form& child) {
      if (!terms) terms.emplace();
      where = child.where();
      terms->describe_stealth(child);
      if (owner == "Buff") {
        child.about("The team of the buff's source sees its holder, wherever that is.");
        if (child.reading()) child.rules().shared<VisionRules>().buffs_reveal = true;
      } else if (owner == "Zone") {
        child.about("The zone's team sees a circle round its place, from its start to its end.");
        terms->describe_area(child, "Of the circle. A circular zone's own is the default.");
      } else {
        child.about("The projectile's team sees a circle round it as it flies.");
        terms->describe_area(child, "Of the circle.");
        child.may("lingers", Duration{lingers}, "How long the way that it has flown stays revealed.");
        if (!terms->radius.given) child.error("the <Reveal> of a projectile needs a radius");
      }
    });
  }
};

namespace {

/// Outside Inputs a reveal starts with the next tick, or the order of the units' turns would decide who profits from it
/// on this one. One that repeats another only makes that one last longer.
void add_reveal(Sim& sim, const Call& call, Reveal reveal, Ticks duration) {
  reveal.starts_at = sim.phase == Phase::inputs ? sim.now() : sim.now() + one_tick;
  reveal.ends_at = sim.now() + one_tick + duration;
  const RevealPool pool(sim);
  for (Reveal& old : pool.records()) {
    if (old.place != reveal.place || old.radius != reveal.radius || old.unit != reveal.unit ||
        old.team != reveal.team || old.marks != reveal.marks) {
      continue;
    }
    old.ends_at = std::max(old.ends_at, reveal.ends_at);
    return;
  }
  if (pool.records().size() == pool.capacity()) {
    sim.emit({.type = EventType::pool_full,
              .reason = Reason::full,
              .unit = call.context.self,
              .by = call.context.by,
              .amount = Number::of(static_cast<std::int64_t>(pool.capacity())),
              .rule = call.where});
    return;
  }
  pool.resize(pool.records().size() + 1);
  pool.records().back() = reveal;
}

Reveal circle_for(std::int16_t team, const RevealTerms& terms, const Vec3& place, Number radius) {
  return {GroundPoint::of(place), clamp_length(radius), {}, {}, {}, team, terms.marks()};
}

struct RevealEffect {
  RevealTerms terms;
  PlaceDef place;
  Time duration;
  Expr team;

  void describe(Form& f) {
    f.about("Shows the target to the caster's team for a time or, with a radius, a circle round the place aimed at.");
    f.need("duration", Duration{duration}, "How long, from the next tick.");
    f.may("team", team, "The team that sees it, instead of the caster's.");
    terms.describe_stealth(f);
    const bool has_walls = terms.describe_area(f, "Of the circle. Without it, the target is revealed.");
    place.describe(f);
    const bool has_place = place.from.given() || place.at.given() || place.x.given || place.y.given ||
                           place.max_range.given || place.distance.given || place.direction.given || place.turn.given ||
                           place.side.given;
    if (!terms.radius.given && (has_place || has_walls))
      f.error("a place and overWalls have a meaning only with a radius; to reveal another unit, give it as target");
  }
};

void run_reveal(Sim& sim, const Call& call, const RevealEffect& def) {
  if (!has_fog(sim.rules)) return;
  const auto team = def.team.given ? static_cast<std::int16_t>(std::clamp<std::int64_t>(
                                         evaluate(sim, def.team, call).round(), INT16_MIN, INT16_MAX))
                                   : call.context.team;
  const Ticks duration = evaluate(sim, def.duration, call);
  if (def.terms.radius.given) {
    const Vec3 place = aim_of(sim, call, def.place).at;
    add_reveal(sim, call, circle_for(team, def.terms, place, evaluate(sim, def.terms.radius, call)), duration);
  } else if (call.context.target) {
    add_reveal(sim, call, {{}, {}, call.context.target, {}, {}, team, def.terms.marks()}, duration);
  }
}

void reveal_round_zones(Sim& sim) {
  const ZonePool zones(sim);
  const Tick next = sim.now() + one_tick;
  for (std::size_t i = 0, count = zones.size(); i < count; ++i) {
    const Zone& zone = zones[i];
    const auto& own = sim.rules[zone.def].facet<OwnReveal>();
    if (!own.terms || zone.starts_at > next) continue;
    const Call call{.context = zone.context, .where = own.where};
    const Number radius = own.terms->radius.given ? evaluate(sim, own.terms->radius, call) : zone.radius;
    add_reveal(sim, call, circle_for(zone.context.team, *own.terms, zone.context.point, radius), one_tick);
  }
}

/// A projectile whose way lingers leaves a circle behind each time that it has flown half its radius.
void reveal_round_projectiles(Sim& sim) {
  const ProjectilePool projectiles(sim);
  for (std::size_t i = 0, count = projectiles.size(); i < count; ++i) {
    const Projectile& it = projectiles[i];
    const auto& own = sim.rules[it.def].facet<OwnReveal>();
    if (!own.terms) continue;
    const Call call{.context = it.context, .where = own.where};
    const Reveal circle =
        circle_for(it.context.team, *own.terms, it.context.point, evaluate(sim, own.terms->radius, call));
    const std::int64_t every =
        circle.radius.raw * sim.rules.tick_rate / std::max<std::int64_t>(2 * clamp_length(it.speed).raw, 1);
    const bool stays = own.lingers.given && (sim.now() - it.launched_at).value % std::max<std::int64_t>(every, 1) == 0;
    add_reveal(sim, call, circle, stays ? evaluate(sim, own.lingers, call) : one_tick);
  }
}

/// Leaves in the pool what serves on the next tick.
void renew_reveals(Sim& sim) {
  reveal_round_zones(sim);
  reveal_round_projectiles(sim);
  const RevealPool pool(sim);
  const std::span<Reveal> records = pool.records();
  const auto is_over = [&](const Reveal& it) { return it.ends_at <= sim.now() + one_tick; };
  pool.resize(static_cast<std::size_t>(std::remove_if(records.begin(), records.end(), is_over) - records.begin()));
}

bool uses_reveals(const RuleSet& rules) { return has_fog(rules) && rules.shared<VisionRules>().has_reveals; }

void check_zone_reveals(RuleSet& rules) {
  for (const ZoneId id : rules.all<ZoneId>()) {
    const auto& own = rules[id].facet<OwnReveal>();
    if (own.terms && !own.terms->radius.given && rules[id].area.shape != AreaDef::Shape::circle)
      rules.error(own.where, "the <Reveal> of a zone that is not a circle needs a radius");
  }
}

}  // namespace

void RevealPool::resize(std::size_t size) const {
  assert(size <= capacity());
  const std::span<Reveal> old = records();
  if (size < old.size()) std::fill(old.begin() + static_cast<std::ptrdiff_t>(size), old.end(), Reveal{});
  if (!bytes_.empty()) count() = size;
}

void RevealPool::visit(FieldVisitor& f) const {
  f.enter("reveals", -1);
  const std::size_t length = f.length("count", records().size(), capacity());
  if (f.loading) resize(length);
  for (std::size_t i = 0; i < length; ++i) {
    Reveal& reveal = records()[i];
    f.item("items", i, [&] { f.rows(reveal); });
    if (!f.loading) continue;
    reveal.place = GroundPoint::of(clamp_position(reveal.place.at_height({})));
    reveal.radius = clamp_length(reveal.radius);
  }
  f.leave();
}

WorldPart RevealPool::part() {
  return {"reveals", WorldParts::slot<Reveal>,
          [](const RuleSet& rules, const WorldOptions& options) -> std::size_t {
            if (!uses_reveals(rules)) return 0;
            const auto limited = [](std::uint32_t count) { return std::size_t{std::min(count, most_units)}; };
            return sizeof(Count) + sizeof(Reveal) * (limited(options.max_units) + limited(options.max_projectiles) +
                                                     limited(options.max_zones));
          },
          [](const RuleSet&, std::span<const std::byte> bytes) -> std::size_t {
            if (bytes.empty()) return 0;
            return sizeof(Count) +
                   sizeof(Reveal) * static_cast<std::size_t>(*reinterpret_cast<const Count*>(bytes.data()));
          },
          custom_part([](FieldVisitor& f, std::span<std::byte> bytes) { RevealPool(bytes).visit(f); })};
}

bool is_revealed(const Sim& sim, std::int16_t team, ConstUnit unit, Revealing what) {
  const bool for_stealth = what == Revealing::stealth;
  const RevealPool reveals(sim);
  for (const Reveal& reveal : reveals.records()) {
    if (!reveal.serves(sim, team) || (for_stealth && (reveal.marks & Reveal::true_sight) == 0)) continue;
    if (reveal.unit == unit.id()) return true;
    const Viewpoint view = reveal.viewpoint();
    if (view.reaches(unit->position, radius_of(unit)) && (for_stealth || view.has_clear_view(sim, unit->position)))
      return true;
  }
  if (!sim.rules.shared<VisionRules>().buffs_reveal) return false;
  for (const BuffSlot& slot : ConstBuffList(sim.rules, unit)) {
    const std::optional<RevealTerms>& terms = sim.rules.at(slot.buff).facet<OwnReveal>().terms;
    if (terms && slot.team == team && !slot.is(BuffSlot::dormant) && (!for_stealth || terms->true_sight)) return true;
  }
  return false;
}

void install_reveals(Registry& registry) {
  for (const Kind kind : {Kind::buff, Kind::projectile, Kind::zone}) registry.facet<OwnReveal>(kind);
  registry.finish.push_back(&check_zone_reveals);
  registry.world_parts.push_back(RevealPool::part());
  registry.on(WorldStage::close, &renew_reveals, &uses_reveals);
  registry.effect<RevealEffect, &run_reveal>("Reveal", Traits::none, Reach::here);
}

}  // namespace riposte::detail
