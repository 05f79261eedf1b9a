#include "schema/form_text.hpp"

#include <algorithm>
#include <cstddef>

#include "core/utf8.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t longest_name_bytes = 256;

bool separates_names(char32_t c) { return is_blank(c) || c == ',' || c == '|' || c == 0xFF0C || c == 0x3001; }

/// Removes the first character; a stray byte counts as one.
char32_t take_character(std::string_view& text) {
  const CodePoint point = first_code_point(text);
  text.remove_prefix(std::max<std::size_t>(point.bytes, 1));
  return point.value;
}

}  // namespace

std::vector<std::string_view> split_names(std::string_view list) {
  std::vector<std::string_view> names;
  const char* start = list.data();
  while (!list.empty()) {
    const char* end = list.data();
    if (!separates_names(take_character(list))) continue;
    if (end != start) names.emplace_back(start, static_cast<std::size_t>(end - start));
    start = list.data();
  }
  if (start != list.data()) names.emplace_back(start, static_cast<std::size_t>(list.data() - start));
  return names;
}

std::string name_problem(std::string_view name) {
  if (name.empty()) return "a name cannot be empty";
  if (name.size() > longest_name_bytes) {
    return "this name is longer than the limit of " + std::to_string(longest_name_bytes) + " bytes";
  }
  for (std::string_view rest = name; !rest.empty();) {
    const char32_t c = take_character(rest);
    if (c >= 0x2018 && c <= 0x201F) return in_quotes(name) + " is not a name: it has a curly quote";
    if (separates_names(c) || std::u32string_view(U"(){}*'\"").find(c) != std::u32string_view::npos) {
      return in_quotes(name) + " is not a name: write one word, without spaces, commas, quotes, brackets, | or *";
    }
  }
  return {};
}

std::optional<bool> parse_truth(std::string_view text) {
  const auto is = [text](std::string_view word) {
    return std::equal(text.begin(), text.end(), word.begin(), word.end(),
                      [](char found, char lower) { return found == lower || found == lower - 'a' + 'A'; });
  };
  if (is("true")) return true;
  if (is("false")) return false;
  return {};
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t shown_characters = 64;
  std::string shown = "\"";
  for (std::size_t i = 0; i < shown_characters && !text.empty(); ++i) {
    append_utf8(shown, std::max(take_character(text), U' '));
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

}  // namespace riposte::detail
