#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::detail {

struct ExpressionToken {
  enum class Sort : std::uint8_t { end, number, word, text, mark };
  Sort sort = Sort::end;
  std::string_view spelling;  ///< a view into the expression; text has its quotes

  /// Whether it is that mark or word.
  [[nodiscard]] bool is(std::string_view other) const { return spelling == other; }
};

/// The last token is always `end`. On failure it is the only one, and `error` is set.
[[nodiscard]] std::vector<ExpressionToken> tokens_of(std::string_view expression, std::string& error);

}  // namespace riposte::detail
