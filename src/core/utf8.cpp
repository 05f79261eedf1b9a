#include "core/utf8.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace riposte::detail {

CodePoint first_code_point(std::string_view text) {
  const char* next = text.data();
  // A character has four bytes at most.
  if (utf8::find_invalid(next, next + std::min<std::size_t>(text.size(), 4)) == next) return {};
  const char32_t value = utf8::unchecked::next(next);
  return {value, static_cast<std::size_t>(next - text.data())};
}

void append_utf8(std::string& text, char32_t value) { utf8::unchecked::append(value, std::back_inserter(text)); }

bool is_blank(char32_t value) {
  if (value < 0x80) return value == ' ' || value == '\t' || value == '\n' || value == '\r';
  return value == 0xA0 || (value >= 0x2000 && value <= 0x200B) || value == 0x2028 || value == 0x2029 ||
         value == 0x202F || value == 0x205F || value == 0x2060 || value == 0x3000 || value == 0xFEFF;
}

std::string_view trim_blanks(std::string_view text) {
  for (CodePoint first = first_code_point(text); is_blank(first.value); first = first_code_point(text)) {
    text.remove_prefix(first.bytes);
  }
  // The bytes inside a character are not well-formed on their own, so the scan passes over them.
  for (std::size_t at = text.size(); at-- > 0 && text.size() - at <= 4;) {
    const CodePoint last = first_code_point(text.substr(at));
    if (last.bytes == 0) continue;
    if (!is_blank(last.value) || at + last.bytes != text.size()) break;
    text = text.substr(0, at);
  }
  return text;
}

}  // namespace riposte::detail
