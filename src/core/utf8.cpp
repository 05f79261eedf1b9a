#include "core/utf8.hpp"

#include <array>

namespace riposte::detail {

CodePoint first_code_point(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80U) return {lead, 1};
  if (lead < 0xC0U || lead > 0xF4U) return {};
  const std::size_t bytes = 2U + (lead >= 0xE0U ? 1U : 0U) + (lead >= 0xF0U ? 1U : 0U);
  if (text.size() < bytes) return {};
  char32_t value = lead & (0x7FU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    if ((next & 0xC0U) != 0x80U) return {};
    value = (value << 6U) | (next & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  if (value < least[bytes] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) return {};
  return {value, bytes};
}

void append_utf8(std::string& text, char32_t value) {
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  std::size_t rest = (value >= 0x80 ? 1U : 0U) + (value >= 0x800 ? 1U : 0U) + (value >= 0x10000 ? 1U : 0U);
  text += static_cast<char>(lead[rest] | (value >> (6 * rest)));
  while (rest-- > 0) text += static_cast<char>(0x80U | ((value >> (6 * rest)) & 0x3FU));
}

bool is_blank(char32_t value) {
  if (value < 0x80) return value == ' ' || value == '\t' || value == '\n' || value == '\r';
  return value == 0xA0 || (value >= 0x2000 && value <= 0x200B) || value == 0x2028 || value == 0x2029 ||
         value == 0x202F || value == 0x205F || value == 0x2060 || value == 0x3000 || value == 0xFEFF;
}

std::string_view trim_blanks(std::string_view text) {
  std::size_t begin = text.size();
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size();) {
    const CodePoint point = first_code_point(text.substr(at));
    const std::size_t next = at + (point.bytes == 0 ? 1 : point.bytes);
    if (!is_blank(point.value)) {
      if (end == 0) begin = at;
      end = next;
    }
    at = next;
  }
  return end == 0 ? text.substr(0, 0) : text.substr(begin, end - begin);
}

}  // namespace riposte::detail
