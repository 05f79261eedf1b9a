#pragma once

#include <algorithm>
#include <optional>

#include "core/geometry.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {

/// `part` of the way along `delta`, whose length is `whole`.
[[nodiscard]] RIPOSTE_INLINE Vec3 share_of(Vec3 delta, Number part, Number whole) {
  return {mul_div(delta.x, part, whole), mul_div(delta.y, part, whole), mul_div(delta.z, part, whole)};
}
/// How far `speed` carries something in some ticks.
[[nodiscard]] inline Number covered(Number speed, std::int64_t ticks, std::int32_t tick_rate) {
  return Number::from_raw(mul_div(speed.raw, ticks, tick_rate));
}

/// A ray, prepared for finding how far along it something is first touched. Each answer is empty for a miss.
class RayTracer {
 public:
  explicit RayTracer(const Ray& ray);
  /// An upright cylinder standing on `foot`. A height of 0 has no limit.
  [[nodiscard]] std::optional<Number> cylinder(Vec3 foot, Number radius, Number height) const;
  /// A circle or a line.
  [[nodiscard]] std::optional<Number> area(const Area& area) const;
  [[nodiscard]] Vec3 point_at(Number along) const { return ray_.from + share_of(ray_.to - ray_.from, along, length_); }

 private:
  Ray ray_;
  Number length_;
  Number ground_length_;
  Vec3 axis_;
};

}  // namespace riposte::detail
