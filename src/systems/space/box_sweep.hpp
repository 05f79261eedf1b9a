#pragma once

#include <algorithm>
#include <optional>

#include "systems/space/definitions.hpp"
#include "systems/space/shapes.hpp"

namespace riposte::detail {

/// Finds exactly where a point on its way from one place to another first enters any of some boxes.
class BoxSweep {
 public:
  BoxSweep(const Vec3& from, const Vec3& to) : from_(from), to_(to) {}

  /// How far the point is from the box along either axis; negative inside it.
  [[nodiscard]] static Number gap(const WallBox& box, const Vec3& point) {
    return std::max({box.min_x - point.x, point.x - box.max_x, box.min_y - point.y, point.y - box.max_y});
  }

  /// A box that holds the start stops nothing.
  void meet(const WallBox& box) {
    constexpr Number whole = Number::from_raw(1);
    Share enter{{}, whole};
    Share leave{whole, whole};
    if (!box.holds(from_) && cross(from_.x, to_.x, box.min_x, box.max_x, enter, leave) &&
        cross(from_.y, to_.y, box.min_y, box.max_y, enter, leave) && (!first_ || enter < *first_)) {
      first_ = enter;
    }
  }

  [[nodiscard]] bool stopped() const { return first_.has_value(); }
  /// Every side lies on a whole ten-thousandth, so rounding cannot carry the point from outside a box to inside it.
  [[nodiscard]] std::optional<Vec3> contact() const {
    if (!first_) return {};
    return from_ + share_of(to_ - from_, first_->part, first_->whole);
  }

 private:
  /// An exact share of the way, from 0 to 1.
  struct Share {
    Number part;
    Number whole;
    friend bool operator<(Share a, Share b) {
      return wide_product(magnitude(a.part.raw), magnitude(b.whole.raw)) <
             wide_product(magnitude(b.part.raw), magnitude(a.whole.raw));
    }
  };

  /// Narrows `enter` and `leave` to where one coordinate is strictly between `low` and `high`. False if it never is.
  static bool cross(Number from, Number to, Number low, Number high, Share& enter, Share& leave) {
    if (std::max(from, to) <= low || std::min(from, to) >= high) return false;
    if (from == to) return true;
    const Number whole = abs(to - from);
    const Number to_first = from < to ? low - from : from - high;
    const Number to_last = from < to ? high - from : from - low;
    enter = std::max(enter, {std::max(to_first, {}), whole});
    leave = std::min(leave, {std::min(to_last, whole), whole});
    return enter < leave;
  }

  Vec3 from_;
  Vec3 to_;
  std::optional<Share> first_;
};

}  // namespace riposte::detail
