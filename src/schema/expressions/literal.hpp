#pragma once

// What numbers, times and expressions share as text.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::detail {

/// `digits` × 10^`exponent`, exactly. The digits have no zero at either end, so 0 has none.
struct Decimal {
  bool negative = false;
  std::string digits;
  std::int64_t exponent = 0;

  /// The size × 10^`places`, to the nearest whole number. Empty if that is beyond 63 bits.
  [[nodiscard]] std::optional<std::int64_t> shifted(std::int64_t places) const;
};

/// As in `-12.5`, `.5` or `1e3`. Empty for anything else.
[[nodiscard]] std::optional<Decimal> read_decimal(std::string_view text);

/// Why the character is not the ASCII one that it resembles, or "" when it resembles none.
[[nodiscard]] std::string lookalike_problem(char32_t character);

/// The cause when a number or time has a comma or a lookalike in it, and otherwise "".
[[nodiscard]] std::string typing_problem(std::string_view text);

/// The parts of `80/160/240`, without the space around them.
[[nodiscard]] std::vector<std::string_view> split_levels(std::string_view text);

constexpr bool is_ascii_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char32_t c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

}  // namespace riposte::detail
