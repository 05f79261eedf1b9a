#include "tools/text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/utf8.hpp"
#include "riposte/number.hpp"

namespace riposte::tools {

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const detail::CodePoint point = detail::first_code_point(text);
    const char32_t c = point.bytes == 0 ? 0xfffd : point.value;
    if (c == '"' || c == '\\') {
      json += {'\\', static_cast<char>(c)};
    } else if (c < ' ' || c == '<' || c == 0x2028 || c == 0x2029) {
      json += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(c));
    } else {
      detail::append_utf8(json, c);
    }
    text.remove_prefix(std::max<std::size_t>(point.bytes, 1));
  }
  return json + '"';
}

std::string json_array(std::span<const std::string> items) {
  std::string json = "[";
  for (const std::string& item : items) json.append(json.size() > 1 ? "," : "").append(item);
  return json + ']';
}

std::string csv_cell(std::string_view text) {
  const std::string_view start = detail::trim_blanks(text);
  const bool converts = !start.empty() && std::string_view("=+-@.0123456789").find(start.front()) != start.npos;
  std::string cell = converts ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return text.find_first_of(",;\"\t\r\n") == text.npos ? cell : '"' + cell + '"';
}

std::string markdown_cell(std::string_view text) {
  std::string cell;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto in_word = [&](std::size_t at) {
      const char c = at < text.size() ? static_cast<char>(text[at] | 0x20) : ' ';
      return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    };
    const bool plain_underscore = text[i] == '_' && i > 0 && in_word(i - 1) && in_word(i + 1);
    if (!plain_underscore && std::string_view("\\`*_[]<>|&~$").find(text[i]) != text.npos) cell += '\\';
    cell += text[i] == '\n' || text[i] == '\r' ? ' ' : text[i];
  }
  return cell;
}

std::string place_text(const Rules& rules, Where where) {
  return where.line == 0 ? "" : fmt::format("{}:{}", rules.file(where), where.line);
}

std::string seconds_text(const Rules& rules, Ticks length) {
  const std::int64_t hundredths = Number::ratio(std::int64_t{length.value} * 100, rules.tick_rate()).round();
  return to_string(Number::ratio(hundredths, 100)) + "s";
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace riposte::tools
