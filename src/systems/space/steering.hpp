#pragma once

// How a solid body walks among others.
//
// All walk at once, each seeing the others where they stood as the pass began. None may use more than its half of the
// room between itself and another, so no two can come to overlap whatever each decides, and the order of their turns
// decides nothing.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "systems/space/body_index.hpp"
#include "systems/space/footing.hpp"

namespace riposte::detail {

class BodyTerrain;

/// Where a body wants to go on this tick.
struct Course {
  Offset aim;           ///< a direction
  std::int64_t stride;  ///< how far it can go, which is more than 0
  std::int64_t left;    ///< how far it has to go in that direction
  std::int64_t radius;
  UnitId followed;  ///< a body that it does not steer round

  /// How far ahead it looks when it has far to go.
  [[nodiscard]] std::int64_t full_look() const { return std::max(radius, 2 * stride); }
  [[nodiscard]] std::int64_t look() const { return std::min(full_look(), left); }
  /// The room that it leaves in going round. At the end of its way it needs none.
  [[nodiscard]] std::int64_t margin() const { return left < full_look() ? 0 : radius / 8; }
  /// No body whose edge is farther from its own matters.
  [[nodiscard]] std::int64_t reach() const { return std::max(full_look() + radius / 8, 4 * stride); }
};

/// Whether a step stays in its half of the room up to a neighbour. If the steps of both do, the square of their
/// distance falls by no more than it exceeds that of `touch`.
[[nodiscard]] RIPOSTE_INLINE bool leaves_room(Offset step, const Neighbour& other) {
  return 4 * step.dot(other.at) <= std::max<std::int64_t>(other.squared - other.touch * other.touch, 0);
}

/// Whether a body that is ahead in `direction` must be gone round. One that moves, and wants to go the same way as
/// fast, need not be.
[[nodiscard]] RIPOSTE_INLINE bool is_in_way(const Course& course, Offset direction, const Neighbour& other, Tick now) {
  const std::int64_t along = direction.dot(other.at) / Offset::one;
  if (along <= 0) return false;
  const std::int64_t beyond = std::max<std::int64_t>(along - course.look(), 0);
  const std::int64_t wide = other.touch + course.margin();
  if (other.squared - along * along + beyond * beyond >= wide * wide || other.body->id == course.followed) return false;
  return other.body->gait.step_seen_at != now || other.body->gait.step.offset().dot(course.aim) <= 0 ||
         4 * other.body->gait.wish.offset().dot(course.aim) < 3 * course.stride * Offset::one;
}

enum class WayAhead : std::uint8_t {
  clear,
  crowded,  ///< half the step would do: it is too close behind others that go its way
  blocked,  ///< it must steer
};
/// For a step along a body's leg. `left` is what it then has to go.
[[nodiscard]] WayAhead look_ahead(const Sim& sim, ConstUnit unit, Offset step, std::int64_t stride, std::int64_t left,
                                  UnitId followed);

/// Records a step of walking, which others see on the next tick.
RIPOSTE_INLINE void note_step(Sim& sim, Unit unit, Footing& footing, Offset step, Offset wish) {
  footing.gait.side = footing.detour.side;
  footing.gait.step = ShortOffset::of(step);
  footing.gait.wish = ShortOffset::of(wish);
  footing.gait.step_seen_at = sim.now() + one_tick;
  sim.scratch<BodyIndex>().changed(unit.id());
}

/// One tick of going round bodies.
///
/// The walker turns from its aim until no body is in its way, to the side that needs less turning. It keeps to that
/// side, and turns back gradually, so it follows the edge of a crowd and finds its way out of a pocket. When that gets
/// it nowhere it stalls: for a while it takes only steps that get nearer, and then it searches again.
class Steering {
 public:
  /// `corner` is the place that the course aims at.
  Steering(const Sim& sim, Unit unit, const BodyTerrain& ground, const Course& course, Vec3 corner);

  struct Step {
    Vec3 to;
    Offset direction{};  ///< zero when it stays where it is
    bool gets_nearer = false;
    bool meets_terrain = false;  ///< its aim leads into a wall, so it needs a new path
    bool stalls = false;         ///< it has just given up searching
  };
  /// Updates the unit's `Detour` and what its `Gait` wishes, and moves nothing.
  [[nodiscard]] Step take();

  /// Whether bodies stand on the place that it aims at, and it is at the edge of their crowd.
  [[nodiscard]] bool has_joined_crowd() const;
  /// Whether bodies cover so much of the ground between it and the place that it is not worth waiting.
  [[nodiscard]] bool is_near_enough() const;
  /// The nearest body, or none.
  [[nodiscard]] UnitId nearest() const { return near_.empty() ? UnitId{} : near_.front().body->id; }

 private:
  struct Choice {
    Offset direction;
    std::int16_t side;
    Vec3 to;
  };
  [[nodiscard]] bool is_moving(const Neighbour& other) const { return other.body->gait.step_seen_at == sim_.now(); }
  [[nodiscard]] const Neighbour* first_in_way(Offset direction) const;
  [[nodiscard]] Offset past(const Neighbour& other, std::int16_t side) const;
  [[nodiscard]] std::optional<Offset> first_free(Offset start, std::int16_t side) const;
  [[nodiscard]] Offset step_towards(Offset direction) const;
  [[nodiscard]] std::optional<Choice> try_direction(std::optional<Offset> direction, std::int16_t side) const;
  [[nodiscard]] std::optional<Choice> choose_side() const;
  [[nodiscard]] bool is_mirrored() const;
  [[nodiscard]] bool in_traffic() const { return sim_.now() < footing_.gait.in_traffic_until; }
  void notice_traffic();
  [[nodiscard]] std::optional<Choice> keep_to_side();
  [[nodiscard]] std::int64_t patience() const;
  [[nodiscard]] std::int64_t percent_covered(bool standing_only) const;
  bool count_headway(Offset step);

  const Sim& sim_;
  ConstUnit unit_;
  const BodyTerrain& ground_;
  Course course_;
  Vec3 corner_;
  Footing& footing_;
  Detour& detour_;
  std::span<const Neighbour> near_;  ///< nearest first
};

}  // namespace riposte::detail
