#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "riposte/ids.hpp"
#include "riposte/number.hpp"

namespace riposte::detail {

inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::order) + 1;

/// The kinds whose names must be declared: all but `none` and `symbol`.
inline constexpr auto declared_kinds = [] {
  std::array<Kind, kind_count - 2> kinds{};
  std::size_t count = 0;
  for (std::uint16_t kind = 1; kind < kind_count; ++kind) {
    if (Kind{kind} != Kind::symbol) kinds[count++] = Kind{kind};
  }
  return kinds;
}();

inline constexpr Ticks one_tick{1};

/// The index is in the high bits, so that the order of ids is the order of the unit table.
inline constexpr std::uint32_t generation_bits = 12;
inline constexpr std::uint32_t last_generation = (1U << generation_bits) - 1;
inline constexpr std::uint32_t most_units = 1U << (32 - generation_bits);

constexpr UnitId make_unit_id(std::uint32_t index, std::uint32_t generation) {
  return {index << generation_bits | generation};
}
constexpr std::uint32_t index_of(UnitId id) { return id.value >> generation_bits; }
constexpr std::uint32_t generation_of(UnitId id) { return id.value & last_generation; }

/// Counts from 0. The id must not be none.
template <Kind K>
constexpr std::size_t index_of(Id<K> id) {
  return id.value - std::size_t{1};
}

/// For a set of ids that fits one word. Ids 64 apart share a bit, so such a set can only say "certainly not".
template <Kind K>
constexpr std::uint64_t bit_of(Id<K> id) {
  return std::uint64_t{1} << (id.value % 64);
}

/// Expressions and variables hold a unit or a definition as a whole number, with 0 for none.
constexpr Number to_number(UnitId id) { return Number::from_raw(std::int64_t{id.value} * Number::scale); }
constexpr Number to_number(Ref ref) {
  return Number::from_raw((std::int64_t{static_cast<std::uint16_t>(ref.kind)} << 16 | ref.value) * Number::scale);
}
constexpr UnitId to_unit(Number number) {
  const std::int64_t whole = number.raw / Number::scale;
  return whole > 0 && whole <= 0xffffffff ? UnitId{static_cast<std::uint32_t>(whole)} : UnitId{};
}
/// The result may name nothing: check it with `RuleSet::holds`.
constexpr Ref to_ref(Number number) {
  const std::uint32_t bits = to_unit(number).value;
  return {static_cast<Kind>(bits >> 16), static_cast<std::uint16_t>(bits)};
}

}  // namespace riposte::detail
