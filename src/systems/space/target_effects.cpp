#include "core/geometry.hpp"
#include "core/random.hpp"
#include "schema/life_check.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/space/install.hpp"
#include "systems/space/place.hpp"

namespace riposte::detail {
namespace {

struct ForEachDef {
  enum class Order : std::uint8_t { id, nearest, farthest, weakest, oldest, newest, random };
  enum class Role : std::uint8_t { target, other, proxy };
  PlaceDef place;
  AreaDef area;
  TargetFilter filter;
  Expr count;
  Order order = Order::id;
  Expr by;
  Role role = Role::target;
  EffectList effects;
  EffectList on_none;

  /// A search among the caster's own summons is nothing to draw.
  [[nodiscard]] EffectSubject subject() const { return {{}, nullptr, &place, filter.owned ? nullptr : &area}; }
  void describe(Form& f) {
    f.about("Runs effects for each unit in an area that passes a filter.");
    place.describe(f);
    area.describe(f, true);
    filter.describe(f);
    f.may("count", count, "Takes only this many, in order.");
    const bool ordered =
        f.choice("order", order, {"id", "nearest", "farthest", "weakest", "oldest", "newest", "random"},
                 "`weakest` goes by the share of health. With a `count`, the default is `nearest`.");
    f.may("by", Formula{by}, "Orders by this value instead, least first. The unit is `target` in it.");
    f.choice("as", role, {"target", "other", "proxy"},
             "What the unit is to the effects. They are cast from a `proxy`.");
    f.effects("OnNone", on_none, "Runs when no unit is found.");
    f.effects(effects);
    if (ordered && by.given) f.error("give order or by, not both", "by");
    if (!ordered && count.given) order = Order::nearest;
    if (!f.reading() || role != Role::target) return;
    LifeCheck check(filter.life);
    for (const Effect& effect : effects) {
      if (const auto problem = check.next(effect, !effect.target.given))
        f.rules().warn(effect.where, *problem + "; see `life` on the <ForEach>");
    }
  }

  [[nodiscard]] bool wants_only_nearest() const {
    return order == Order::nearest && !by.given && !filter.where.given && count.given && count.is_constant() &&
           count.constant.floor() == 1;
  }

  [[nodiscard]] Number key_of(const Sim& sim, const Call& call, Vec3 centre, ConstUnit unit) const {
    if (by.given) {
      Call asking = call;
      asking.context.target = unit.id();
      return evaluate(sim, by, asking);
    }
    const Number birth =
        Number::from_raw(std::int64_t{unit->spawned_at.value} * (std::int64_t{1} << 32) + unit->number);
    switch (order) {
      case Order::nearest: return length(flat(unit->position - centre));
      case Order::farthest: return -length(flat(unit->position - centre));
      case Order::weakest: return unit.value(attributes::health) / unit.value(attributes::max_health);
      case Order::oldest: return birth;
      case Order::newest: return -birth;
      case Order::random: return Number::from_raw(static_cast<std::int64_t>(lot_of(sim, call, unit) >> 1));
      case Order::id: break;
    }
    return {};
  }

  /// Effects that run for different targets on one tick draw different lots.
  static std::uint64_t lot_of(const Sim& sim, const Call& call, ConstUnit unit) {
    const ConstUnit self = sim.find(call.context.self);
    const std::uint64_t seed = mix(mix(self ? self->seed : 0, call.context.target.value), unit->seed);
    return draw_bits(seed, hash_name("ForEach"), static_cast<std::uint64_t>(sim.now().value));
  }
};

void run_for_found(Sim& sim, const Call& call, const ForEachDef& def, std::span<const Match> found) {
  if (found.empty()) run_effects(sim, def.on_none, call);
  Call inner = call;
  UnitId& role = def.role == ForEachDef::Role::target  ? inner.context.target
                 : def.role == ForEachDef::Role::other ? inner.context.other
                                                       : inner.context.proxy;
  for (const Match& match : found) {
    role = match.id;
    run_effects(sim, def.effects, inner);
  }
}

void run_for_each(Sim& sim, const Call& call, const ForEachDef& def) {
  const Aim aim = aim_of(sim, call, def.place);
  const Area area = area_of(sim, call, def.area, aim);
  if (area.shape == Area::Shape::circle && def.wants_only_nearest()) {
    const Match nearest{nearest_unit(sim, call, area.from, area.radius, def.filter, Measure::rounded_on_ground), {}};
    return run_for_found(sim, call, def, {&nearest, nearest.id ? 1U : 0U});
  }
  Found found(sim, call, area, def.filter);
  if (found.overflowed()) {
    sim.emit({.type = EventType::chain_cut,
              .reason = Reason::too_much_work,
              .unit = call.context.self,
              .by = call.context.by,
              .rule = call.where});
    return;
  }
  if (def.by.given || def.order != ForEachDef::Order::id) {
    const Vec3 centre = def.area.shape == AreaDef::Shape::across ? aim.at : area.from;
    for (Match& match : found) match.key = def.key_of(sim, call, centre, sim.seen(match.id, call));
    found.sort();
  }
  if (def.count.given) {
    found.keep_first(
        static_cast<std::size_t>(std::clamp<std::int64_t>(evaluate(sim, def.count, call).floor(), 0, most_units)));
  }
  run_for_found(sim, call, def, {found.begin(), found.size()});
}

struct CastFromDef {
  Expr unit;
  EffectList effects;
  void describe(Form& f) {
    f.about("Runs effects as if the caster stood where another unit does. The credit stays with the caster.");
    f.need("unit", Formula{unit}, "The unit. Nothing runs if it is dead or gone.");
    f.effects(effects);
  }
};

void run_cast_from(Sim& sim, const Call& call, const CastFromDef& def) {
  const ConstUnit proxy = sim.seen(to_unit(evaluate(sim, def.unit, call)), call);
  if (!proxy || !proxy.able()) return;
  Call inner = call;
  inner.context.proxy = proxy.id();
  run_effects(sim, def.effects, inner);
}

struct AtPlaceDef {
  PlaceDef place;
  EffectList effects;
  void describe(Form& f) {
    f.about("Runs effects with a place as their `point`.");
    place.describe(f);
    f.effects(effects);
  }
};

void run_at_place(Sim& sim, const Call& call, const AtPlaceDef& def) {
  Call inner = call;
  inner.context.point = aim_of(sim, call, def.place).at;
  inner.context.marks |= marks::has_point;
  run_effects(sim, def.effects, inner);
}

}  // namespace

void install_target_effects(Registry& registry) {
  registry.effect<ForEachDef, &run_for_each>("ForEach", Traits::none, Reach::here);
  registry.effect<CastFromDef, &run_cast_from>("From", Traits::none, Reach::here);
  registry.effect<AtPlaceDef, &run_at_place>("AtPoint", Traits::none, Reach::here);
}

}  // namespace riposte::detail
