#include "systems/space/place.hpp"

#include "sim/departed.hpp"
#include "sim/evaluate.hpp"
#include "systems/space/shapes.hpp"

namespace riposte::detail {
namespace {

/// The unit whose position stands for `id`: a caster's is its proxy's.
ConstUnit stand_in_for(const Sim& sim, const Call& call, UnitId id) {
  if (id == call.context.self) {
    if (const ConstUnit proxy = sim.seen(call.context.proxy, call)) return proxy;
  }
  return last_seen(sim, id, call);
}

/// Null for the point.
ConstUnit anchored_unit(const Sim& sim, const Call& call, const Anchor& anchor, UnitId fallback) {
  if (anchor.point) return {};
  return stand_in_for(sim, call, anchor.unit.given ? to_unit(evaluate(sim, anchor.unit, call)) : fallback);
}

}  // namespace

Vec3 Aim::direction() const { return line != Vec3{} ? line : rotated({Number::of(10'000), {}, {}}, facing); }

Vec3 position_of(const Sim& sim, const Call& call, const Anchor& anchor) {
  const ConstUnit unit = anchored_unit(sim, call, anchor, call.context.self);
  return unit ? unit->position : clamp_position(call.context.point);
}

Aim aim_of(const Sim& sim, const Call& call, const PlaceDef& place) {
  const Context& context = call.context;
  const auto value = [&](const Expr& expression) {
    return std::clamp(evaluate(sim, expression, call), -space_limit, space_limit);
  };
  const ConstUnit start = anchored_unit(sim, call, place.from, context.self);
  const ConstUnit end =
      anchored_unit(sim, call, place.at, (context.marks & marks::has_point) != 0 ? UnitId{} : context.target);

  Aim aim;
  aim.from = start ? start->position : clamp_position(context.point);
  aim.at = end ? end->position : clamp_position(context.point);
  if (const ConstUnit facer = start ? start : stand_in_for(sim, call, context.self)) aim.facing = facer->facing;
  if (end && !place.x.given && !place.y.given) aim.unit = end.id();
  if (place.x.given) aim.at.x = value(place.x);
  if (place.y.given) aim.at.y = value(place.y);
  aim.line = flat(aim.at - aim.from);

  if (place.direction.given) {
    aim.facing = value(place.direction);
    aim.line = rotated({length(aim.line), {}, {}}, aim.facing);
  }
  Vec3 offset = aim.line;
  if (place.turn.given) {
    const Number turn = value(place.turn);
    offset = aim.line = rotated(aim.line, turn);
    aim.facing += turn;
  }
  if (place.distance.given) offset = scaled_to(aim.direction(), value(place.distance));
  if (place.max_range.given) {
    const Number limit = clamp_length(value(place.max_range));
    if (!within(offset, {}, limit)) offset = scaled_to(offset, limit);
  }
  if (place.side.given) {
    const Vec3 ahead = aim.direction();
    aim.from += scaled_to({-ahead.y, ahead.x, {}}, value(place.side));
  }
  aim.at = clamp_position({aim.from.x + offset.x, aim.from.y + offset.y, aim.at.z});
  return aim;
}

Area area_of(const Sim& sim, const Call& call, const AreaDef& area, const Aim& aim) {
  const auto size = [&](const Expr& expression) { return clamp_length(evaluate(sim, expression, call)); };
  const Number two = Number::of(2);
  switch (area.shape) {
    case AreaDef::Shape::cone: return Area::cone(aim.from, aim.direction(), size(area.radius), size(area.angle));
    case AreaDef::Shape::line: {
      const Vec3 end = area.length.given ? aim.from + scaled_to(aim.direction(), size(area.length)) : aim.at;
      Area line = Area::line(aim.from, end, size(area.width) / two);
      if (area.end_width.given) line.widening = size(area.end_width) / two - line.radius;
      return line;
    }
    case AreaDef::Shape::across: {
      const Vec3 ahead = aim.direction();
      const Vec3 arm = scaled_to({-ahead.y, ahead.x, {}}, size(area.length) / two);
      return Area::line(aim.at - arm, aim.at + arm, size(area.width) / two);
    }
    case AreaDef::Shape::circle: break;
  }
  return area.radius.given ? Area::circle(aim.at, size(area.radius)) : Area::everywhere(aim.at);
}

std::uint32_t take_number(Sim& sim, UnitId owner) {
  const Unit unit = sim.write(owner);
  return unit ? ++unit->serial : 0;
}

}  // namespace riposte::detail
