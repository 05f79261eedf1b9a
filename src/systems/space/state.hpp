#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "schema/field_table.hpp"
#include "sim/context.hpp"
#include "sim/kept_skill_values.hpp"
#include "sim/stored_effects.hpp"
#include "systems/damage/riders.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/pool.hpp"

namespace riposte::detail {

/// A position without its height.
struct GroundPoint {
  Number x{};
  Number y{};

  static GroundPoint of(Vec3 v) { return {v.x, v.y}; }
  [[nodiscard]] Vec3 at_height(Number z) const { return {x, y, z}; }
  friend bool operator==(const GroundPoint&, const GroundPoint&) = default;
  constexpr void fields(FieldRows& f) {
    f("x", x).shown();
    f("y", y).shown();
  }
};

/// A walk goes in straight legs. Positions are found from the start of the leg, so that no rounding adds up.
struct Walk {
  GroundPoint goal;
  Number within;
  GroundPoint leg_from;
  GroundPoint leg_to;
  Number leg_length;  ///< 0 when the next leg has yet to be planned
  Number progress;    ///< the distance along the leg, times the tick rate
  UnitId followed;
  StateId state;
  std::uint8_t status;  ///< a `WalkStatus`
  std::uint8_t marks;

  /// Bits of `marks`.
  static constexpr std::uint8_t suspended = 1, last_leg = 2;
  static constexpr std::uint8_t past_raised_wall = 4;  ///< its path would be shorter without one
  constexpr void fields(FieldRows& f) {
    f("goal", goal);
    f("within", within);
    f("legFrom", leg_from);
    f("legTo", leg_to);
    f("legLength", leg_length);
    f("progress", progress);
    f("followed", followed);
    f("state", state);
    f("status", status).within(0, 4);
    f("marks", marks);
  }
};

/// A unit's dash or displacement. Once it is over, only `serial` and `status` remain.
struct Motion {
  enum class Status : std::uint8_t { none, moving, landed, finished, interrupted };
  Context context;  ///< its point is the destination, and it follows its target if `marks` say so
  Number speed;     ///< 0 when it goes by time
  Number gap;       ///< how far short of a followed unit it stops
  Number height;
  std::int32_t steps;  ///< taken so far
  std::int32_t total;  ///< the steps planned, which shape the arc
  std::int32_t force;
  std::uint32_t serial;
  Tick started_at;
  Tick stepped_at;
  std::uint32_t hooks;  ///< 1 + its index in `SpaceNeeds::motion_hooks`, or 0
  StateId state;
  Status status;
  std::uint8_t marks;

  /// Bits of `marks`.
  static constexpr std::uint8_t suspended = 1, dash = 2, follows = 4, timed = 8, over_walls = 16, stopped = 32;
  static constexpr std::uint8_t held_by_buff = 64;  ///< it ends with the instance that its context names
  [[nodiscard]] bool active() const { return status == Status::moving || status == Status::landed; }
  constexpr void fields(FieldRows& f) {
    f("serial", serial);
    f("status", status).within(0, 4);
    f.when(status, 1, 2);  // while it is active
    f("context", context);
    f("speed", speed);
    f("gap", gap);
    f("height", height);
    f("steps", steps).within(0, INT32_MAX - 1);
    f("total", total).within(1, INT32_MAX - 1);
    f("force", force);
    f("startedAt", started_at);
    f("steppedAt", stepped_at);
    f("hooks", hooks);
    f("state", state);
    f("marks", marks);
  }
};

/// What ends a summon.
struct SummonTerms {
  Tick ends_at;  ///< 0 for no deadline
  std::uint32_t marks;

  /// Bits of `marks`.
  static constexpr std::uint32_t ends_with_owner = 1, goes_when_dead = 2, has_dependants = 4;
  constexpr void fields(FieldRows& f) {
    f("endsAt", ends_at);
    f("marks", marks);
  }
};

/// Its list holds the units that it has hit.
struct Projectile {
  static constexpr FieldName pool_name = "projectiles";
  Context context;  ///< its point is the position
  Vec3 from;        ///< where it was launched
  Vec3 heading;     ///< a direction
  Vec3 last_place;  ///< of the unit that it follows, if it would fly on without it
  Number speed;
  Number range;
  UnitId followed;
  std::uint32_t number;
  Tick launched_at;
  Tick starts_at;  ///< it first moves on the tick after this
  Tick ends_at;
  ProjectileId def;
  std::uint16_t marks;
  std::uint32_t bounced;
  std::uint32_t listed;

  /// Bits of `marks`.
  static constexpr std::uint16_t dodged = 1, lost = 2;
  static constexpr std::uint16_t has_values = 4;  ///< it carries its owner's, as they were at the launch

  static std::uint32_t room(const RuleSet& rules, const WorldOptions& options) {
    return rules.count(Kind::projectile) != 0 ? options.max_projectiles : 0;
  }
  static std::size_t list_capacity(const RuleSet& rules) { return rules.shared<SpaceNeeds>().struck_units; }
  static std::size_t value_count(const RuleSet& rules) {
    const std::size_t attributes = rules.shared<SpaceNeeds>().launch_values;
    return attributes == 0 ? 0
                           : attributes + rules.shared<SkillValueNames>().kept_by_projectile * KeptSkillValue::numbers;
  }
  constexpr void fields(FieldRows& f) {
    f("projectile", def).shown();
    f("number", number).shown();
    f("context", context).shown();
    f("from", from).shown();
    f("heading", heading).shown();
    f("speed", speed).shown();
    f("range", range).shown();
    f("followed", followed).shown();
    f("launchedAt", launched_at).shown();
    f("startsAt", starts_at).shown();
    f("endsAt", ends_at).shown();
    f("dodged", marks).shown();
    f("bounced", bounced).shown();
    f("lastPlace", last_place).shown();
    f("listed", listed).shown();
  }
};

/// Its list holds the units that have entered it, in id order.
struct Zone {
  static constexpr FieldName pool_name = "zones";
  Context context;  ///< its point is the place, and the shape lies relative to that
  GroundPoint from;
  GroundPoint to;
  Number radius;
  Number angle;
  Number widening;
  UnitId carrier;
  std::uint32_t number;
  Tick created_at;
  Tick starts_at;
  Tick ends_at;
  std::int32_t pulses;
  ZoneId def;
  std::uint16_t marks;
  std::uint32_t listed;

  /// Bits of `marks`.
  static constexpr std::uint16_t started = 1, crowded = 2, removed = 4;
  static std::uint32_t room(const RuleSet& rules, const WorldOptions& options) {
    return rules.count(Kind::zone) != 0 ? options.max_zones : 0;
  }
  static std::size_t list_capacity(const RuleSet& rules) { return rules.shared<SpaceNeeds>().zone_units; }
  static std::size_t value_count(const RuleSet& /*rules*/) { return 0; }
  constexpr void fields(FieldRows& f) {
    f("zone", def).shown();
    f("number", number).shown();
    f("context", context).shown();
    f("from", from).shown();
    f("to", to).shown();
    f("radius", radius).shown();
    f("angle", angle).shown();
    f("carrier", carrier).shown();
    f("createdAt", created_at).shown();
    f("startsAt", starts_at).shown();
    f("endsAt", ends_at).shown();
    f("pulses", pulses).within(0, INT32_MAX - 1).shown();
    f("marks", marks).shown();
    f("listed", listed).shown();
    f("widening", widening).shown();
  }
};

/// The effects of an `<After>`, waiting for their tick. It lists no units.
struct Delayed {
  static constexpr FieldName pool_name = "delays";
  static constexpr std::uint32_t per_unit = 4;
  static constexpr std::uint32_t listed = 0;

  Context context;
  std::array<Number, StoredEffects::most_variables> variables;
  std::uint64_t def;  ///< a `StoredEffects::key`
  std::uint32_t number;
  Tick created_at;
  Tick due;
  std::uint32_t signal_marks;  ///< one more than `Call::signal_marks`, or 0

  static std::uint32_t room(const RuleSet& rules, const WorldOptions& options) {
    return rules.shared<StoredEffectTable>().delays ? per_unit * options.max_units : 0;
  }
  static std::size_t list_capacity(const RuleSet& /*rules*/) { return 0; }
  static std::size_t value_count(const RuleSet& /*rules*/) { return 0; }

  void visit_variables(FieldVisitor& f);
  constexpr void fields(FieldRows& f) {
    f("effects", def);
    f("number", number);
    f("context", context);
    f("createdAt", created_at);
    f("due", due);
    f("signalMarks", signal_marks).within(0, UINT16_MAX + 1);
    f.custom<&Delayed::visit_variables>(variables);
  }
};

using DelayPool = SpacePool<Delayed>;
using ProjectilePool = SpacePool<Projectile>;
using ZonePool = SpacePool<Zone>;

}  // namespace riposte::detail
