#include "cli/shared/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/utf8.hpp"
#include "riposte/number.hpp"

namespace riposte::cli {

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

std::string grid_as_markdown(const Grid& grid) {
  std::string text;
  for (const std::vector<std::string>& row : grid) {
    for (const std::string& cell : row) text += "| " + markdown_cell(cell) + ' ';
    text += "|\n";
    if (&row != &grid.front()) continue;
    for (std::size_t i = 0; i < row.size(); ++i) text += "|---";
    text += "|\n";
  }
  return text;
}

std::string grid_as_csv(const Grid& grid) {
  std::string text;
  for (const std::vector<std::string>& row : grid) {
    for (const std::string& cell : row) text += csv_cell(cell) + (&cell == &row.back() ? '\n' : ',');
  }
  return text;
}

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 128; });
}

std::string csv_file(const std::string& text) { return is_ascii(text) ? text : std::string(byte_order_mark) + text; }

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

}  // namespace riposte::cli
