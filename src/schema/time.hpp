#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/expressions/expression.hpp"

namespace riposte::detail {

/// A length of time as an exact fraction of ticks, in lowest terms.
struct ExactTicks {
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;
  /// ceil(k × this), saturating: when repeat `k` falls.
  [[nodiscard]] Ticks ceil(std::int64_t k = 1) const;
  /// How many repeats fall within so many ticks.
  [[nodiscard]] std::int64_t repeats_in(Ticks elapsed) const;
};

/// `1.5s`, `250ms`, `12t`, by level as `1/1.2/1.4s` or `1s/1.2s`, or computed as `{4 - level / 2}s`.
struct Time {
  std::vector<ExactTicks> levels;  ///< empty when computed or absent
  Expr computed;
  ExactTicks unit;       ///< of `computed`
  bool given = false;    ///< whether it came from a file; an absent time is 0 ticks
  bool nonzero = false;  ///< a duration or period: computed, it is one tick at least

  /// A computed `amount` of the unit, to the nearest tick and never negative.
  [[nodiscard]] Ticks nearest(Number amount) const;
};

[[nodiscard]] std::optional<Time> compile_time(std::string_view text, bool nonzero, RuleSet& rules, Scope* scope,
                                               std::string& error);
/// One literal time, for what cannot vary.
[[nodiscard]] std::optional<ExactTicks> parse_time(std::string_view text, std::int32_t tick_rate, std::string& error);

/// Whether the text ends as a time does, and not as a number.
[[nodiscard]] bool has_time_unit(std::string_view text);
/// The time as a number of seconds.
[[nodiscard]] Expr in_seconds(const Time& time, const RuleSet& rules);
/// To the nearest tick, and never negative.
[[nodiscard]] Ticks ticks_of_seconds(Number seconds, std::int32_t tick_rate);

}  // namespace riposte::detail
