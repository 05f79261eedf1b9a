#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::detail {

struct SyntaxProblem {
  std::size_t offset = 0;  ///< in bytes
  std::string message;
};

struct SyntaxReport {
  std::vector<SyntaxProblem> problems;
  std::size_t elements = 0;
  bool readable = true;  ///< whether the structure is clear in spite of the problems
};

/// Checks that UTF-8 text is well-formed XML within the limits, and names each cause. pugixml stops at its first
/// error, and lets through a repeated attribute, a bare `&` or `<` and a second root, so this runs before it.
[[nodiscard]] SyntaxReport check_syntax(std::string_view text);

}  // namespace riposte::detail
