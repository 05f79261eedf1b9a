#pragma once

#include <cstdint>
#include <span>
#include <type_traits>

#include "schema/field_table.hpp"
#include "sim/unit.hpp"

namespace riposte::detail {

/// Bits of `Context::marks`. Whatever an effect leads to inherits them.
namespace marks {
inline constexpr std::uint16_t has_point = 1, reflected = 2, triggered = 4, critical = 8, attack = 16, periodic = 32;
}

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
  std::uint16_t stacks = 0;
  std::uint16_t marks = 0;
  Number amount;  ///< what a signal or hit measures
  Vec3 point;

  /// A unit acting on itself.
  static Context of(ConstUnit unit, Ref by = {}) {
    Context context;
    context.self = context.target = context.source = unit.id();
    context.by = by;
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
  }
};
static_assert(std::has_unique_object_representations_v<Context>);

/// What an expression or an effect runs with.
struct Call {
  Context context;
  /// The scope's variables. Past the end, one reads 0 and ignores writes. A queued effect takes a copy.
  std::span<Number> variables{};
  Unit unit{};          ///< the unit that an effect has reached
  Where where{};        ///< of the effect
  bool frozen = false;  ///< it was queued, so it reads every unit as the wave began
};

}  // namespace riposte::detail
