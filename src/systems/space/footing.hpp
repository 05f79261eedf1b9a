#pragma once

// What bodies, `<State passes>` and raised walls keep for each unit and in the rules.

#include <cstdint>

#include "core/flag_set.hpp"
#include "schema/field_table.hpp"
#include "sim/sim.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {

/// No solid body is wider, or goes farther on one tick, so products of offsets between neighbours fit in 64 bits.
inline constexpr Number most_body_size = Number::of(10'000);

/// A short offset on the ground in ten-thousandths, or a direction, whose length is `one`. All arithmetic on it
/// rounds alike on both sides of zero, so a fight that is turned by 180 degrees gives the turned result.
struct Offset {
  static constexpr std::int64_t one = 1 << 20;
  std::int64_t x = 0;
  std::int64_t y = 0;

  static Offset of(Vec3 v) { return {v.x.raw, v.y.raw}; }
  [[nodiscard]] Vec3 vector() const { return {Number::from_raw(x), Number::from_raw(y), {}}; }
  [[nodiscard]] std::int64_t dot(Offset other) const { return x * other.x + y * other.y; }
  /// Positive when `other` lies to the left.
  [[nodiscard]] std::int64_t cross(Offset other) const { return x * other.y - y * other.x; }
  [[nodiscard]] Offset scaled(std::int64_t by, std::int64_t over) const {
    return {mul_div(x, by, over), mul_div(y, by, over)};
  }
  friend Offset operator+(Offset a, Offset b) { return {a.x + b.x, a.y + b.y}; }
  friend Offset operator-(Offset a, Offset b) { return {a.x - b.x, a.y - b.y}; }
  friend bool operator==(Offset, Offset) = default;
};

/// An `Offset` as it is stored.
struct ShortOffset {
  std::int32_t x;
  std::int32_t y;

  static ShortOffset of(Offset v) { return {static_cast<std::int32_t>(v.x), static_cast<std::int32_t>(v.y)}; }
  [[nodiscard]] Offset offset() const { return {x, y}; }
  constexpr void fields(FieldRows& f) {
    f("x", x).within(-2 * most_body_size.raw, 2 * most_body_size.raw);
    f("y", y).within(-2 * most_body_size.raw, 2 * most_body_size.raw);
  }
};

/// How a walk is getting round what is in its way. It is all zero while the walk keeps to its leg.
struct Detour {
  std::int64_t wandered;  ///< grows with each step that gets no nearer, and shrinks with each that does
  ShortOffset heading;    ///< the direction of its last turn aside
  Tick stalled_until;     ///< it has given up searching, and until then takes only steps that get nearer
  Tick next_try;          ///< it stands still on earlier ticks
  std::int16_t side;      ///< 1 while it keeps to the left of the bodies in its way, and -1 to the right
  std::uint16_t strayed;  ///< the steps that it has taken since it left its leg
  std::uint32_t stalls;   ///< how often it has given up with no headway in between

  static constexpr std::uint32_t most_stalls = 4;
  [[nodiscard]] bool under_way() const { return wandered != 0 || side != 0 || strayed != 0; }
  constexpr void fields(FieldRows& f) {
    f("wandered", wandered).within(0, space_limit.raw);
    f("heading", heading);
    f("stalledUntil", stalled_until);
    f("nextTry", next_try);
    f("side", side).within(-1, 1);
    f("strayed", strayed);
    f("stalls", stalls).within(0, most_stalls);
  }
};

/// What other walkers can tell of how a body walks. Whoever changes it must tell the `BodyIndex`.
struct Gait {
  ShortOffset step;       ///< its last step
  ShortOffset wish;       ///< the step that it last wanted to take
  Tick step_seen_at;      ///< the tick after its last step, on which others take it to be moving
  Tick in_traffic_until;  ///< it, or one ahead of it, has met walkers coming the other way, so it keeps right
  std::int32_t side;      ///< as its `Detour` had it on its last step

  constexpr void fields(FieldRows& f) {
    f("step", step);
    f("wish", wish);
    f("stepSeenAt", step_seen_at);
    f("inTrafficUntil", in_traffic_until);
    f("side", side).within(-1, 1);
  }
};

/// Whether a unit has free ground of its own. Every unit has one if the rules have bodies, `passes` or raised walls.
struct Footing {
  enum class Status : std::uint32_t {
    settled,  ///< if it is solid, it overlaps no other settled body, and stands in their way
    loose,    ///< it is dead, passing, carried or in a motion, or has just been put somewhere
    no_room,  ///< it is loose because no free ground was near
  };
  Detour detour;
  Gait gait;
  std::int32_t radius;  ///< with which it was last solid, for noticing that the rules have changed
  Status status;
  std::uint32_t unused;

  constexpr void fields(FieldRows& f) {
    f("status", status).within(0, 2).shown();
    f("radius", radius);
    f("gait", gait);
    f("detour", detour);
    f.derived(unused);
  }
};

/// `passes` on `<State>`.
struct StatePasses {
  bool units = false;
  bool any_wall = false;
  FlagSet walls;
  void describe(Form& f);
};

/// Which of these parts the rules use.
struct BodyRules {
  bool solid = false;
  bool passes_units = false;
  bool passes_walls = false;
  bool raised_walls = false;
  [[nodiscard]] bool any() const { return solid || passes_units || passes_walls || raised_walls; }
};

/// Null when the rules use none of them.
[[nodiscard]] RIPOSTE_INLINE auto* footing_of(UnitHandle auto unit) { return find_part<Footing>(unit); }

/// Whether other bodies stand in its way now, and it in theirs.
[[nodiscard]] RIPOSTE_INLINE bool is_solid_now(ConstUnit unit) {
  return body_of(unit.type()).solid && footing_of(unit)->status == Footing::Status::settled;
}

/// Whether it never walks, as a tower, or the host moves it. It keeps its place when it overlaps a wall, or a body that
/// can walk.
[[nodiscard]] inline bool is_fixture(ConstUnit unit) {
  return unit.type().host_position || (!body_of(unit.type()).walk_state && unit.value(attributes::move_speed).raw <= 0);
}

[[nodiscard]] bool passes_units(const RuleSet& rules, ConstUnit unit);

/// Gives up the unit's claim to its ground. It gets the nearest free ground before units next walk or when the tick
/// ends, unless it is then dead, passing through units, carried or in a motion.
void loosen(Sim& sim, Unit unit);

}  // namespace riposte::detail
