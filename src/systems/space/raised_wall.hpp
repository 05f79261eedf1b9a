#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/geometry.hpp"
#include "systems/space/state.hpp"

namespace riposte::detail {

/// The ground from which a zone with `blocks` keeps the centre of a body: a rectangle, or the octagon round a circle.
class RaisedWall {
 public:
  static constexpr std::size_t most_corners = 8;
  struct Points {
    std::array<Vec3, most_corners> items;
    std::size_t count = 0;
    [[nodiscard]] const Vec3* begin() const { return items.data(); }
    [[nodiscard]] const Vec3* end() const { return items.data() + count; }
  };

  RaisedWall(const RuleSet& rules, const Zone& zone, Number body_radius);

  /// False only when the zone is clear of the box with those two corners. It is cheaper than making the wall.
  [[nodiscard]] static bool may_touch(const Zone& zone, Number body_radius, Vec3 a, Vec3 b);

  [[nodiscard]] bool holds(Vec3 point) const { return holds(point, {}); }
  /// By more than rounding can explain.
  [[nodiscard]] bool holds_deeply(Vec3 point) const;
  /// Where a straight way first meets it. A body that starts inside is free to leave.
  [[nodiscard]] std::optional<Vec3> first_contact(Vec3 from, Vec3 to) const;
  /// Just outside it, at the height `z`.
  [[nodiscard]] Points corners(Number z) const;
  /// The nearest place to `point` just outside each of its sides.
  [[nodiscard]] Points ways_out(Vec3 point) const;

 private:
  /// The wall is where all its strips overlap. A strip reaches `half` to either side of the centre, along `axis`.
  struct Strip {
    Turn axis;
    Number half;
  };
  [[nodiscard]] Number along(const Strip& strip, Vec3 point) const;
  [[nodiscard]] bool holds(Vec3 point, Number grown) const;
  [[nodiscard]] std::optional<Number> entry(Vec3 from, Vec3 to, Number grown) const;

  Vec3 centre_;
  std::array<Strip, most_corners / 2> strips_;
  std::size_t strip_count_ = 2;
};

}  // namespace riposte::detail
