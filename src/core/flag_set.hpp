#pragma once

#include <cstddef>
#include <cstdint>

#include "core/ids.hpp"

namespace riposte::detail {

struct FlagSet {
  static constexpr std::size_t capacity = 128;
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  /// Empty for none.
  static constexpr FlagSet of(FlagId flag) {
    if (!flag || flag.value > capacity) return {};
    const std::uint64_t bit = std::uint64_t{1} << (index_of(flag) % 64);
    return index_of(flag) < 64 ? FlagSet{bit, 0} : FlagSet{0, bit};
  }
  [[nodiscard]] constexpr bool empty() const { return (low | high) == 0; }
  [[nodiscard]] constexpr bool any(FlagSet of) const { return ((low & of.low) | (high & of.high)) != 0; }
  [[nodiscard]] constexpr bool all(FlagSet of) const { return ((of.low & ~low) | (of.high & ~high)) == 0; }
  [[nodiscard]] constexpr bool has(FlagId flag) const { return any(of(flag)); }
  friend constexpr FlagSet operator|(FlagSet a, FlagSet b) { return {a.low | b.low, a.high | b.high}; }
  friend constexpr FlagSet operator&(FlagSet a, FlagSet b) { return {a.low & b.low, a.high & b.high}; }
  constexpr FlagSet& operator|=(FlagSet other) { return *this = *this | other; }
  friend constexpr bool operator==(FlagSet, FlagSet) = default;

  template <class Visitor>
  void fields(Visitor& f) {
    f("low", low);
    f("high", high);
  }
};

}  // namespace riposte::detail
