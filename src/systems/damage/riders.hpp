#pragma once

#include <array>
#include <cstdint>

#include "sim/context.hpp"
#include "sim/departed.hpp"

namespace riposte::detail {

/// The effects of one `<Empower>`, with what they need of its context.
struct Rider {
  std::uint64_t effects;  ///< a `StoredEffects::key`; 0 for a rider that is not in use
  Number amount;
  UnitId source;
  Ref by;
  Origin origin;
  std::int16_t team;
  std::int16_t level;
  std::uint16_t stacks;
  std::uint16_t marks;
  std::uint16_t unused;

  constexpr void fields(FieldRows& f) {
    f("effects", effects);
    f("amount", amount);
    f("source", source);
    f("by", by);
    f("origin", origin);
    f("team", team);
    f("level", level);
    f("stacks", stacks);
    f("marks", marks);
    f.derived(unused);
  }
};

/// What one attack carries besides its weapon's effects. All zero is a plain attack, so the factors are kept less 1.
struct Riders {
  static constexpr std::size_t most = 6;

  Number scale_less_one;     ///< of `<PerformAttack>`, for every hit of the attack
  Number multiply_less_one;  ///< of `<Empower>`
  Number damage;             ///< added to the first damage of the hit
  std::uint32_t critical;
  std::uint32_t quiet;  ///< the attacker is not told of the hit
  std::array<Rider, most> list;

  [[nodiscard]] bool plain() const {
    return (scale_less_one.raw | multiply_less_one.raw | damage.raw) == 0 && (critical | quiet) == 0 &&
           list[0].effects == 0;
  }
  /// Leaves what goes on to a projectile's later hits.
  void spend() { *this = {scale_less_one, {}, {}, 0, quiet, {}}; }
  void keep_sources(const DepartedUnits& keep) const {
    for (const Rider& rider : list) keep(rider.source);
  }

  constexpr void fields(FieldRows& f) {
    f("scale", scale_less_one);
    f("multiply", multiply_less_one);
    f("damage", damage);
    f("critical", critical).within(0, 1);
    f("quiet", quiet).within(0, 1);
    f("list", list);
  }
};

}  // namespace riposte::detail
