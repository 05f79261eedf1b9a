#include "schema/expressions/tokens.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "schema/expressions/literal.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {
namespace {

/// In bytes. A name may hold full-width letters and digits, though not as its first character.
std::size_t word_length(std::string_view text) {
  std::size_t length = text.starts_with('@') ? 1 : 0;
  while (true) {
    const auto [c, bytes] = first_code_point(text.substr(length));
    const bool wide = c >= 0xff01 && c <= 0xff5e;
    const char32_t plain = wide && length != 0 ? c - 0xfee0 : c;
    const bool foreign = plain >= 0x80 && !is_blank(c) && lookalike_problem(c).empty();
    if (bytes == 0 || !(foreign || is_ascii_letter(plain) || is_ascii_digit(plain) || plain == '_')) return length;
    length += bytes;
  }
}

bool digit_at(std::string_view text, std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; }

/// Takes in any letters that follow, so that `2s` is reported whole.
std::size_t number_length(std::string_view text) {
  std::size_t length = word_length(text);
  if (text.substr(length).starts_with('.') && !text.substr(length).starts_with("..")) {
    length += 1 + word_length(text.substr(length + 1));
  }
  const bool exponent = (text[length - 1] == 'e' || text[length - 1] == 'E') && !text.starts_with("0x");
  if (exponent && digit_at(text, length + 1) && (text[length] == '-' || text[length] == '+')) {
    length += 1 + word_length(text.substr(length + 1));
  }
  return length;
}

std::size_t mark_length(std::string_view text) {
  for (const std::string_view pair : {"==", "!=", "<=", ">=", "&&", "||", ":=", "+=", "-=", "*=", "/=", ".."}) {
    if (text.starts_with(pair)) return 2;
  }
  return std::string_view("+-*/%<>=!~&|^?:;,.(){}").find(text.front()) == std::string_view::npos ? 0 : 1;
}

/// Its spelling is empty when the text starts with no token.
ExpressionToken first_token(std::string_view text) {
  using Sort = ExpressionToken::Sort;
  if (text.starts_with('\'') || text.starts_with('"')) {
    const std::size_t close = text.find(text.front(), 1);
    return {Sort::text, text.substr(0, close == std::string_view::npos ? 0 : close + 1)};
  }
  if (digit_at(text, text.starts_with('.') ? 1 : 0)) return {Sort::number, text.substr(0, number_length(text))};
  if (const std::size_t length = word_length(text)) return {Sort::word, text.substr(0, length)};
  return {Sort::mark, text.substr(0, mark_length(text))};
}

}  // namespace

std::vector<ExpressionToken> tokens_of(std::string_view expression, std::string& error) {
  std::vector<ExpressionToken> tokens;
  for (std::string_view rest = trim_blanks(expression); !rest.empty();) {
    const ExpressionToken token = first_token(rest);
    if (token.spelling.empty()) {
      error = token.sort == ExpressionToken::Sort::text ? "the quote at " + in_quotes(rest) + " is never closed"
                                                        : lookalike_problem(first_code_point(rest).value);
      if (error.empty()) error = "unexpected character at " + in_quotes(rest);
      return {ExpressionToken{}};
    }
    tokens.push_back(token);
    rest = trim_blanks(rest.substr(token.spelling.size()));
  }
  tokens.emplace_back();
  return tokens;
}

}  // namespace riposte::detail
