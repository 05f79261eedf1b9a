#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace riposte {

/// A length of time in ticks.
struct Ticks {
  std::int32_t value = 0;
  friend constexpr auto operator<=>(Ticks, Ticks) = default;
};

/// A moment. A world's first step is tick 0.
struct Tick {
  std::int32_t value = 0;
  friend constexpr auto operator<=>(Tick, Tick) = default;
};

/// The deadline of what has none. It is later than every tick.
inline constexpr Tick never{INT32_MAX};

/// Saturates, and leaves `never` as it is.
constexpr Tick operator+(Tick tick, Ticks length) {
  const std::int64_t sum = std::int64_t{tick.value} + length.value;
  if (tick == never || sum >= never.value) return never;
  return Tick{static_cast<std::int32_t>(sum < -never.value ? -never.value : sum)};
}

/// Saturates.
constexpr Ticks operator-(Tick later, Tick earlier) {
  const std::int64_t gap = std::int64_t{later.value} - earlier.value;
  return Ticks{static_cast<std::int32_t>(gap > never.value ? never.value : gap < -never.value ? -never.value : gap)};
}

/// Names one unit of a world for good: the id of a despawned unit is never given out again. Zero means none.
struct UnitId {
  std::uint32_t value = 0;
  constexpr explicit operator bool() const { return value != 0; }
  friend constexpr auto operator<=>(UnitId, UnitId) = default;
};

/// The sorts of thing that a rules file names. Each has its own names. Later versions may add to the end.
enum class Kind : std::uint16_t {
  none,
  flag,
  attribute,
  state,
  buff,
  skill,
  unit_type,
  weapon,
  action,
  tree,
  effects,
  damage_type,
  projectile,
  zone,
  machine,
  button,
  signal,
  /// Free text that needs no declaration, such as an animation key or a cancel tag.
  symbol,
  order,
};

/// A definition of any kind. Zero means none. It has meaning only with the `Rules` that gave it.
struct Ref {
  Kind kind = Kind::none;
  std::uint16_t value = 0;
  constexpr explicit operator bool() const { return value != 0; }
  friend constexpr auto operator<=>(Ref, Ref) = default;
};

/// A definition of one kind, numbered from 1 without gaps. Zero means none.
template <Kind K>
struct Id {
  static constexpr Kind kind = K;
  std::uint16_t value = 0;
  constexpr explicit operator bool() const { return value != 0; }
  constexpr operator Ref() const { return value == 0 ? Ref{} : Ref{K, value}; }
  /// None when `ref` is of another kind.
  static constexpr Id of(Ref ref) { return ref.kind == K ? Id{ref.value} : Id{}; }
  friend constexpr auto operator<=>(Id, Id) = default;
};

using FlagId = Id<Kind::flag>;
using AttributeId = Id<Kind::attribute>;
using StateId = Id<Kind::state>;
using BuffId = Id<Kind::buff>;
using SkillId = Id<Kind::skill>;
using UnitTypeId = Id<Kind::unit_type>;
using WeaponId = Id<Kind::weapon>;
using ActionId = Id<Kind::action>;
using TreeId = Id<Kind::tree>;
using EffectsId = Id<Kind::effects>;
using DamageTypeId = Id<Kind::damage_type>;
using ProjectileId = Id<Kind::projectile>;
using ZoneId = Id<Kind::zone>;
using MachineId = Id<Kind::machine>;
using ButtonId = Id<Kind::button>;
using SignalId = Id<Kind::signal>;
using SymbolId = Id<Kind::symbol>;
using OrderId = Id<Kind::order>;

/// A place in a rules file. `Rules::file` gives the path. Lines and columns count from 1, and line 0 means nowhere.
struct Where {
  std::uint32_t line = 0;
  std::uint16_t column = 0;
  std::uint16_t file = 0;
  friend constexpr auto operator<=>(Where, Where) = default;
};

}  // namespace riposte
