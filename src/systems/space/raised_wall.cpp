#include "systems/space/raised_wall.hpp"

#include <algorithm>

#include "systems/space/shapes.hpp"
#include "systems/space/zones.hpp"

namespace riposte::detail {
namespace {

/// A slanted side lies between whole ten-thousandths. Bodies stop this far outside it, and count as inside only when
/// they are as far in, so that no rounding lets one through.
constexpr Number wall_skin = Number::from_raw(8);
/// The whole of a way, for measuring shares of it.
constexpr Number whole_way = Number::from_raw(std::int64_t{1} << 46);

}  // namespace

RaisedWall::RaisedWall(const RuleSet& rules, const Zone& zone, Number body_radius) {
  const Vec3 from = zone.from.at_height({});
  const Vec3 line = zone.to.at_height({}) - from;
  const Number two = Number::of(2);
  const auto half = [&](Number own) { return std::max(clamp_length(own) + body_radius, wall_skin + wall_skin); };
  centre_ = flat(zone.context.point) + (from + from + line) / two;
  if (rules[zone.def].area.shape == AreaDef::Shape::circle) {
    strip_count_ = strips_.size();
    for (std::size_t i = 0; i < strip_count_; ++i)
      strips_[i] = {turn_of(Number::of(45 * static_cast<std::int64_t>(i))), half(zone.radius)};
    return;
  }
  const Vec3 axis = scaled_to(line, Number::from_raw(Turn::one));
  const Turn lengthwise = line == Vec3{} ? Turn{} : Turn{axis.y.raw, axis.x.raw};
  strips_[0] = {lengthwise, half(length(line) / two)};
  strips_[1] = {{lengthwise.cosine, -lengthwise.sine}, half(zone.radius)};
}

bool RaisedWall::may_touch(const Zone& zone, Number body_radius, Vec3 a, Vec3 b) {
  const Number side = clamp_length(zone.radius) + body_radius + wall_skin + wall_skin;
  const auto overlaps = [reach = side + side](Number place, Number from, Number to, Number one, Number other) {
    return place + std::min(from, to) - reach <= std::max(one, other) &&
           place + std::max(from, to) + reach >= std::min(one, other);
  };
  return overlaps(zone.context.point.x, zone.from.x, zone.to.x, a.x, b.x) &&
         overlaps(zone.context.point.y, zone.from.y, zone.to.y, a.y, b.y);
}

Number RaisedWall::along(const Strip& strip, Vec3 point) const {
  return rotated(point - centre_, Turn{-strip.axis.sine, strip.axis.cosine}).x;
}

bool RaisedWall::holds(Vec3 point, Number grown) const {
  for (std::size_t i = 0; i < strip_count_; ++i) {
    if (abs(along(strips_[i], point)) >= strips_[i].half + grown) return false;
  }
  return true;
}

bool RaisedWall::holds_deeply(Vec3 point) const { return holds(point, -wall_skin); }

/// The share of the way at which it enters the wall, were that larger on every side.
std::optional<Number> RaisedWall::entry(Vec3 from, Vec3 to, Number grown) const {
  Number enter{};
  Number leave = whole_way;
  for (std::size_t i = 0; i < strip_count_; ++i) {
    const Number half = strips_[i].half + grown;
    Number start = along(strips_[i], from);
    Number end = along(strips_[i], to);
    if (start > end) {
      start = -start;
      end = -end;
    }
    if (end <= -half || start >= half) return {};
    if (start < -half) enter = std::max(enter, mul_div(-half - start, whole_way, end - start));
    if (end > half) leave = std::min(leave, mul_div(half - start, whole_way, end - start));
  }
  return enter < leave ? std::optional(enter) : std::nullopt;
}

std::optional<Vec3> RaisedWall::first_contact(Vec3 from, Vec3 to) const {
  if (!entry(from, to, {})) return {};
  if (holds(from) && (holds_deeply(from) || !entry(from, to, -wall_skin))) return {};
  if (holds(from, wall_skin + wall_skin)) return from;
  return from + share_of(to - from, entry(from, to, wall_skin).value_or(Number{}), whole_way);
}

RaisedWall::Points RaisedWall::corners(Number z) const {
  Points corners;
  const auto add = [&](Number ahead, Number aside, Turn axis) {
    const Vec3 arm = rotated({ahead, aside, {}}, axis);
    for (const Vec3 corner : {centre_ + arm, centre_ - arm})
      corners.items[corners.count++] = clamp_position({corner.x, corner.y, z});
  };
  const Number ahead = strips_[0].half + wall_skin;
  if (strip_count_ == 2) {
    const Number aside = strips_[1].half + wall_skin;
    add(ahead, aside, strips_[0].axis);
    add(ahead, -aside, strips_[0].axis);
  } else {
    // The tangent of 22.5 degrees.
    const Number aside = Number::from_raw(mul_div(ahead.raw, 414'213'563, 1'000'000'000));
    for (const Strip& strip : strips_) add(ahead, aside, strip.axis);
  }
  return corners;
}

RaisedWall::Points RaisedWall::ways_out(Vec3 point) const {
  Points ways;
  for (std::size_t i = 0; i < strip_count_; ++i) {
    const Strip& strip = strips_[i];
    for (const Number side : {strip.half + wall_skin, -strip.half - wall_skin})
      ways.items[ways.count++] = clamp_position(point + rotated({side - along(strip, point), {}, {}}, strip.axis));
  }
  return ways;
}

}  // namespace riposte::detail
