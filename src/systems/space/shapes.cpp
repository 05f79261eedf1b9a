#include "systems/space/shapes.hpp"

namespace riposte::detail {
namespace {

/// Directions are kept this long, so that they are precise far from their start.
constexpr Number axis_length = Number::of(100'000);
/// Positions along a slanted line are rounded, so that even a point must be allowed to miss by this much.
constexpr Number graze = Number::from_raw(2);

Vec3 axis_of(Vec3 direction) { return scaled_to(flat(direction), axis_length); }

/// x is along the axis, and y to its left.
Vec3 in_frame(Vec3 axis, Vec3 offset) {
  return {dot(axis, flat(offset)) / axis_length, cross_z(axis, offset) / axis_length, {}};
}

/// The part of a ray that is still a candidate, as distances along it.
struct Stretch {
  Number enter;
  Number leave;

  [[nodiscard]] std::optional<Number> first() const { return enter <= leave ? std::optional(enter) : std::nullopt; }
  /// Keeps the part where a value, going from `start` by `change` over the ray's `length`, is from `low` to `high`.
  void keep(Number start, Number change, Number length, Number low, Number high) {
    if (change.raw == 0) {
      if (start < low || start > high) leave = Number::min();
      return;
    }
    const Number a = mul_div(low - start, length, change);
    const Number b = mul_div(high - start, length, change);
    enter = std::max(enter, std::min(a, b));
    leave = std::min(leave, std::max(a, b));
  }
};

bool cone_touches(const Area& cone, Vec3 offset, Number body) {
  if (!within(offset, {}, cone.radius + body)) return false;
  if (cone.angle >= Number::of(360) || within(offset, {}, body)) return true;
  // Mirrored to the left of the axis, and then seen from the cone's left edge.
  Vec3 local = in_frame(axis_of(cone.to - cone.from), offset);
  local.y = abs(local.y);
  const Number half = cone.angle / Number::of(2);
  if (heading(local) <= half) return true;
  const Vec3 from_edge = rotated(local, -half);
  return within(from_edge, {std::clamp(from_edge.x, Number{}, cone.radius), {}, {}}, body + graze);
}

/// `local` is in the frame of the axis, mirrored to its left.
bool trapezoid_touches(const Area& line, Vec3 local, Number body) {
  const Vec3 near_corner{{}, line.radius, {}};
  const Vec3 far_corner{length(flat(line.to - line.from)), line.radius + line.widening, {}};
  const Vec3 side = far_corner - near_corner;
  const Vec3 from_side = in_frame(axis_of(side), local - near_corner);
  if (local.x.raw >= 0 && local.x <= far_corner.x && from_side.y.raw <= 0) return true;
  const Number reach = body + graze;
  return within(from_side, {std::clamp(from_side.x, Number{}, length(side)), {}, {}}, reach) ||
         within(local, {{}, std::min(local.y, near_corner.y), {}}, reach) ||
         within(local, {far_corner.x, std::min(local.y, far_corner.y), {}}, reach);
}

}  // namespace

RIPOSTE_NOINLINE bool Area::touches(Vec3 position, Number body_radius) const {
  if (shape == Shape::everywhere) return true;
  if (radius.raw < 0) return false;
  const Vec3 offset = flat(position - from);
  if (shape == Shape::circle || flat(to) == flat(from)) return within(offset, {}, radius + body_radius);
  if (shape == Shape::cone) return cone_touches(*this, offset, body_radius);
  const Vec3 local = in_frame(axis_of(to - from), offset);
  if (widening.raw != 0) return trapezoid_touches(*this, {local.x, abs(local.y), {}}, body_radius);
  const Vec3 closest{
      std::clamp(local.x, Number{}, length(flat(to - from))), std::clamp(local.y, -radius - graze, radius + graze), {}};
  return within(local, closest, body_radius);
}

RayTracer::RayTracer(const Ray& ray)
    : ray_(ray),
      length_(distance(ray.from, ray.to)),
      ground_length_(ray.from.z == ray.to.z ? length_ : length(flat(ray.to - ray.from))),
      axis_(axis_of(ray.to - ray.from)) {}

std::optional<Number> RayTracer::cylinder(Vec3 foot, Number radius, Number height) const {
  const Number reach = radius + ray_.radius;
  Stretch stretch{{}, length_};
  if (ground_length_.raw == 0) {
    if (!within(flat(foot), flat(ray_.from), reach)) return {};
  } else {
    const Vec3 local = in_frame(axis_, foot - ray_.from);
    if (abs(local.y) > reach + graze) return {};
    const Wide outer = length_squared({reach, {}, {}});
    const Wide inner = length_squared({local.y, {}, {}});
    const Number half = Number::from_raw(inner < outer ? with_sign(wide_root(outer - inner), false) : 0);
    stretch.keep({}, ground_length_, length_, local.x - half, local.x + half + graze);
  }
  if (height.raw > 0) {
    stretch.keep(ray_.from.z, ray_.to.z - ray_.from.z, length_, foot.z - ray_.radius, foot.z + height + ray_.radius);
  }
  return stretch.first();
}

std::optional<Number> RayTracer::area(const Area& area) const {
  if (area.shape != Area::Shape::line || flat(area.to) == flat(area.from)) return cylinder(area.from, area.radius, {});
  const Vec3 axis = axis_of(area.to - area.from);
  const Vec3 start = in_frame(axis, ray_.from - area.from);
  const Vec3 change = in_frame(axis, ray_.to - area.from) - start;
  Stretch stretch{{}, length_};
  stretch.keep(start.x, change.x, length_, -ray_.radius, length(flat(area.to - area.from)) + ray_.radius);
  stretch.keep(start.y, change.y, length_, -area.radius - ray_.radius, area.radius + ray_.radius);
  return stretch.first();
}

}  // namespace riposte::detail
