#pragma once

#include <cstddef>
#include <cstdint>

#include "core/geometry.hpp"
#include "schema/target_filter.hpp"
#include "sim/sim.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/vision.hpp"

namespace riposte::detail {

[[nodiscard]] inline Number radius_of(ConstUnit unit) { return body_of(unit.type()).radius; }

/// Where something is cast from: the proxy if there is one, or else `self` as it last was.
[[nodiscard]] Vec3 origin_of(const Sim& sim, const Call& call);
/// Whether `unit` is within `range` of a point on the ground, measured to the unit's edge.
[[nodiscard]] RIPOSTE_INLINE bool in_reach(const Vec3& from, ConstUnit unit, Number range) {
  // A unit is within `space_limit`, so a difference that wraps is far out of reach too, and needs no saturation.
  const auto gap = [](Number a, Number b) {
    return Number::from_raw(
        static_cast<std::int64_t>(static_cast<std::uint64_t>(a.raw) - static_cast<std::uint64_t>(b.raw)));
  };
  return within({gap(from.x, unit->position.x), gap(from.y, unit->position.y), {}}, {}, range + radius_of(unit));
}

/// The two halves of `passes`: the tests that need to know only who asks, and `inSight` and `where`.
[[nodiscard]] bool passes_plainly(const Sim& sim, UnitId self, std::int16_t team, const TargetFilter& filter,
                                  ConstUnit unit);
[[nodiscard]] bool passes_with_call(const Sim& sim, const Call& call, const TargetFilter& filter, ConstUnit unit);

/// Whether one unit passes the filter, as `self` of `team` asks. A null unit does not. Few filters need `make_call()`.
[[nodiscard]] RIPOSTE_INLINE bool passes(const Sim& sim, UnitId self, std::int16_t team, const TargetFilter& filter,
                                         ConstUnit unit, std::invocable auto make_call) {
  return passes_plainly(sim, self, team, filter, unit) &&
         ((!filter.in_sight && !filter.where.given) || passes_with_call(sim, make_call(), filter, unit));
}
[[nodiscard]] inline bool passes(const Sim& sim, const Call& call, const TargetFilter& filter, ConstUnit unit) {
  return passes(sim, call.context.self, call.context.team, filter, unit, [&]() -> const Call& { return call; });
}

/// `range` and the buffer beyond it within which a cast or a wind-up keeps its target. The default buffer is half.
[[nodiscard]] Number buffered_range(const Sim& sim, Number range, const Expr& buffer, const Call& call);

/// The flag that makes a unit fail the filter, for telling why; none when it fails for another reason.
[[nodiscard]] Ref excluding_flag(const Sim& sim, const Call& call, const TargetFilter& filter, ConstUnit unit,
                                 bool takes_unseen = true);

/// Refuses an order at a unit in the fog. Ask it before anything else about the target,
/// or the refusal would tell where that is and whether it lives.
[[nodiscard]] Verdict check_seen(const Sim& sim, ConstUnit unit, ConstUnit target);

/// For the event that says that a target was lost: its death on the tick before, or the state that
/// hides it. None if it is neither. No state may depend on it.
[[nodiscard]] EventKey cause_of_loss(const Sim& sim, UnitId target);

/// A region of the ground, at every height. A unit is in it when its body touches it.
struct Area {
  enum class Shape : std::uint8_t { circle, cone, line, everywhere };
  Shape shape = Shape::everywhere;
  Vec3 from{};
  Vec3 to{};  ///< a line's end; for a cone, the end of its axis
  Number radius{};
  Number angle{};     ///< a cone's whole width in degrees
  Number widening{};  ///< what a line's `radius` has gained at its end; it may be negative

  static Area circle(Vec3 centre, Number radius) { return {Shape::circle, centre, centre, radius}; }
  /// `axis` is a direction of any length.
  static Area cone(Vec3 apex, Vec3 axis, Number radius, Number angle) {
    return {Shape::cone, apex, apex + axis, radius, angle};
  }
  /// A rectangle that reaches `radius` to either side of a segment.
  static Area line(Vec3 from, Vec3 to, Number radius) { return {Shape::line, from, to, radius}; }
  /// Distances are measured from `from`.
  static Area everywhere(Vec3 from) { return {Shape::everywhere, from, from}; }

  [[nodiscard]] bool touches(Vec3 position, Number body_radius) const;
};

/// A segment in three dimensions, `radius` thick, which meets units as cylinders. It does not look at the terrain.
struct Ray {
  Vec3 from{};
  Vec3 to{};
  Number radius{};
};

struct Match {
  UnitId id;
  Number key;  ///< what `Found::sort` orders by; for a ray, the distance along it at which it enters the unit
};

/// The answer to a query, reading units as `Sim::seen` does. It allocates nothing, and stays as it is while effects run
/// and further queries come and go. Keep it on the stack, since answers must be destroyed in reverse order.
///
///     for (const Match& match : Found(sim, call, Area::circle(centre, radius), filter)) ...
class Found {
 public:
  /// In id order.
  Found(const Sim& sim, const Call& call, const Area& area, const TargetFilter& filter);
  /// Nearest first, and then in id order.
  Found(const Sim& sim, const Call& call, const Ray& ray, const TargetFilter& filter);
  Found(const Found&) = delete;
  Found& operator=(const Found&) = delete;
  ~Found();

  [[nodiscard]] Match* begin() const { return first_; }
  [[nodiscard]] Match* end() const { return first_ + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  /// The open answers together hold more than eight times the world's units, so this one was left empty.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  /// Least key first, and then in id order.
  void sort();
  void keep_first(std::size_t count) { size_ = count < size_ ? count : size_; }

 private:
  void add(Match match);
  Buffer<Match>& stack_;
  Match* first_;
  std::size_t size_ = 0;
  bool overflowed_ = false;
};

/// How the distance between two centres is measured. Rounding is that of `length`, and makes more units equal.
enum class Measure : std::uint8_t { exact_on_ground, rounded_on_ground, rounded };
/// A further test of a unit, for the call's `self`. It must evaluate no expression.
using UnitTest = bool (*)(const Sim&, ConstUnit self, ConstUnit other);

/// The unit in a circle that is closest to its centre, the lower id among equals; none when there is none. It tests few
/// of the units, and which ones depends on the index, so the filter must have no `where`, whose price would too.
[[nodiscard]] UnitId nearest_unit(const Sim& sim, const Call& call, const Vec3& centre, Number radius,
                                  const TargetFilter& filter, Measure measure, UnitTest test = nullptr);
[[nodiscard]] std::size_t count_units(const Sim& sim, const Call& call, const Area& area, const TargetFilter& filter);

}  // namespace riposte::detail
