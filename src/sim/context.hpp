#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include "schema/field_table.hpp"
#include "schema/hit_flags.hpp"
#include "sim/unit.hpp"

namespace riposte::detail {

/// Bits of `Context::marks`. Whatever an effect leads to inherits them.
namespace marks {
inline constexpr std::uint16_t has_point = 1, reflected = 2, triggered = 4, critical = 8, attack = 16, periodic = 32;
/// Those that belong to an effect's origin.
inline constexpr std::uint16_t of_origin = reflected | triggered | critical | attack | periodic;
}  // namespace marks

/// The skill or weapon behind an effect. It passes through projectiles, zones, buffs, actions and free casts.
struct Origin {
  Ref definition;
  SkillId outer;  ///< the skill that led to it, when `definition` was cast free

  /// The origin of a free cast that an effect of this origin starts.
  [[nodiscard]] SkillId first_skill() const { return outer ? outer : SkillId::of(definition); }
  constexpr void fields(FieldRows& f) {
    f("definition", definition).shown();
    f("outer", outer).shown();
  }
};

/// Who does what to whom. It is plain data, so a queued effect or a projectile can carry it after its source has gone.
struct Context {
  UnitId self;               ///< the caster, a buff's holder, or a scenario step's unit
  UnitId target;             ///< whom an effect reaches unless it says otherwise
  UnitId source;             ///< who gets the credit: the caster, or who applied the buff
  UnitId other;              ///< the other party of a signal
  UnitId proxy;              ///< the summon from whose position it is cast, or none
  Ref by;                    ///< the skill, buff, weapon or action behind it
  Ref what;                  ///< what a signal is about
  std::uint32_t serial = 0;  ///< tells which instance of `by` on `self`
  std::int16_t team = 0;     ///< the source's
  std::int16_t level = 1;    ///< picks from lists such as 80/160/240
  std::uint16_t stacks = 0;  ///< of a buff; for the signal `order`, the `InputType`
  std::uint16_t marks = 0;
  Number amount;  ///< what a signal or hit measures
  Vec3 point;
  Origin origin;
  DamageTypeId damage_type;  ///< of the damage that a signal is about
  HitFlags flags;            ///< of the hit around it, and the damage's own

  /// A unit acting on itself.
  static Context of(ConstUnit unit, Ref by = {}) {
    Context context;
    context.self = context.target = context.source = unit.id();
    context.by = by;
    if (by.kind == Kind::skill || by.kind == Kind::weapon) context.origin.definition = by;
    context.team = unit->team;
    context.level = unit->level;
    context.point = unit->position;
    return context;
  }

  constexpr void fields(FieldRows& f) {
    f("self", self).shown();
    f("target", target).shown();
    f("source", source).shown();
    f("other", other).shown();
    f("proxy", proxy).shown();
    f("by", by).shown();
    f("what", what);
    f("serial", serial);
    f("team", team).shown();
    f("level", level).shown();
    f("stacks", stacks);
    f("marks", marks).shown();
    f("amount", amount);
    f("point", point).shown();
    f("origin", origin).shown();
    f("damageType", damage_type);
    f("flags", flags);
  }
};
static_assert(std::has_unique_object_representations_v<Context>);

/// What is kept of a piece of harm until a death, for the filters of the signals that it raises.
struct Harm {
  HitFlags flags;
  Origin origin;
  DamageTypeId damage_type;
  std::uint64_t marks;

  static Harm of(const Context& context) {
    return {context.flags, context.origin, context.damage_type, std::uint64_t{context.marks} & marks::of_origin};
  }
  void copy_to(Context& context) const {
    context.flags = flags;
    context.origin = origin;
    context.damage_type = damage_type;
    context.marks = static_cast<std::uint16_t>(marks & marks::of_origin);
  }
  constexpr void fields(FieldRows& f) {
    f("flags", flags);
    f("origin", origin);
    f("damageType", damage_type);
    f("marks", marks).within(0, marks::of_origin);
  }
};

/// The attributes and resources that a unit had when it launched a projectile. They last until the end of the tick.
struct LaunchValues {
  const Number* values = nullptr;
  UnitId owner;
  friend bool operator==(const LaunchValues&, const LaunchValues&) = default;
};

/// What an expression or an effect runs with.
struct Call {
  Context context;
  /// The scope's variables. Past the end, one reads 0 and ignores writes. A queued effect takes a copy.
  std::span<Number> variables{};
  Unit unit{};          ///< the unit that an effect has reached
  Where where{};        ///< of the effect
  bool frozen = false;  ///< it was queued, so it reads every unit as the wave began
  /// In a trigger, the marks of its signal, which expressions read in place of the marks of what the trigger does.
  std::optional<std::uint16_t> signal_marks{};
  LaunchValues at_launch{};
};

}  // namespace riposte::detail
