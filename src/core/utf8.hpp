#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace riposte::detail {

struct CodePoint {
  char32_t value = 0;
  std::size_t bytes = 0;  ///< 0 when the text is empty or does not start with well-formed UTF-8
};

/// Overlong forms, surrogates and values past U+10FFFF are not well-formed.
[[nodiscard]] CodePoint first_code_point(std::string_view text);

void append_utf8(std::string& text, char32_t value);

/// Any Unicode white space, or a character of no width: what a word processor or an input method leaves behind.
[[nodiscard]] bool is_blank(char32_t value);

/// Reads only the two ends of the text.
[[nodiscard]] std::string_view trim_blanks(std::string_view text);

}  // namespace riposte::detail
