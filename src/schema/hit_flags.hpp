#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/flag_set.hpp"
#include "schema/field_table.hpp"
#include "schema/rule_set.hpp"

namespace riposte::detail {

/// The labels of a hit or of damage. Every context carries them, so only the flags that serve as such get a bit:
/// `RuleSet::hit_flags` says which. They are stored by name, so that they survive a patch which moves them.
struct HitFlags {
  static constexpr std::size_t capacity = 128;
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  [[nodiscard]] bool empty() const { return (low | high) == 0; }
  HitFlags& operator|=(HitFlags other) { return *this = {low | other.low, high | other.high}; }
  void add(std::size_t bit) { (bit < 64 ? low : high) |= std::uint64_t{1} << (bit % 64); }

  /// Calls `visit(FlagId)` for each.
  template <class Visit>
  void each(const RuleSet& rules, Visit visit) const {
    for (std::uint64_t left = low; left != 0; left &= left - 1)
      visit(rules.hit_flags[static_cast<std::size_t>(std::countr_zero(left))]);
    for (std::uint64_t left = high; left != 0; left &= left - 1)
      visit(rules.hit_flags[64 + static_cast<std::size_t>(std::countr_zero(left))]);
  }
  [[nodiscard]] bool any(const RuleSet& rules, const FlagSet& of) const {
    bool found = false;
    each(rules, [&](FlagId flag) { found = found || of.has(flag); });
    return found;
  }

  void visit(FieldVisitor& f);
  constexpr void fields(FieldRows& f) { f.custom<&HitFlags::visit>(low, high); }
};

}  // namespace riposte::detail
