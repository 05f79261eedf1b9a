#include "schema/expressions/literal.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "schema/expressions/expression.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {
namespace {

bool take_one_of(std::string_view& text, std::string_view characters) {
  if (text.empty() || characters.find(text.front()) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

/// Whether it was a minus.
bool take_sign(std::string_view& text) { return !take_one_of(text, "+") && take_one_of(text, "-"); }

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

}  // namespace

std::optional<std::int64_t> Decimal::shifted(std::int64_t places) const {
  if (digits.empty()) return 0;
  const std::int64_t length = static_cast<std::int64_t>(digits.size()) + exponent + places;
  const auto digit = [&](std::int64_t at) {
    return at >= 0 && static_cast<std::size_t>(at) < digits.size() ? digits[static_cast<std::size_t>(at)] - '0' : 0;
  };
  std::int64_t size = 0;
  for (std::int64_t at = 0; at < length; ++at) {
    if (size > (INT64_MAX - digit(at)) / 10) return {};
    size = size * 10 + digit(at);
  }
  return digit(length) >= 5 && size != INT64_MAX ? size + 1 : size;
}

std::optional<Decimal> read_decimal(std::string_view text) {
  Decimal decimal;
  decimal.negative = take_sign(text);
  decimal.digits = take_digits(text);
  if (take_one_of(text, ".")) {
    const std::string_view places = take_digits(text);
    decimal.digits += places;
    decimal.exponent = -static_cast<std::int64_t>(places.size());
  }
  if (decimal.digits.empty()) return {};
  if (take_one_of(text, "eE")) {
    const bool negative = take_sign(text);
    const std::string_view digits = take_digits(text);
    if (digits.empty()) return {};
    std::int64_t tens = 0;
    for (const char digit : digits) tens = std::min<std::int64_t>(tens * 10 + (digit - '0'), INT32_MAX);
    decimal.exponent += negative ? -tens : tens;
  }
  if (!text.empty()) return {};
  decimal.digits.erase(0, decimal.digits.find_first_not_of('0'));
  for (; decimal.digits.ends_with('0'); ++decimal.exponent) decimal.digits.pop_back();
  if (decimal.digits.empty()) return Decimal{};
  return decimal;
}

std::string lookalike_problem(char32_t character) {
  const auto problem = [&](std::string_view what, char32_t ascii) {
    std::string text = "\"";
    append_utf8(text, character);
    return text.append("\" is ").append(what).append("; write the ASCII ") + static_cast<char>(ascii);
  };
  if (character >= 0xff01 && character <= 0xff5e) {
    const char32_t ascii = character - 0xfee0;
    return problem(is_ascii_digit(ascii) ? "a full-width digit" : "a full-width character", ascii);
  }
  if (character >= 0x2018 && character <= 0x201f) return problem("a curly quote", '\'');
  if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212) return problem("a typographic dash", '-');
  if (character == 0x3002) return problem("a full-width stop", '.');
  if (character == 0xd7) return problem("a multiplication sign", '*');
  if (character == 0xf7) return problem("a division sign", '/');
  return "";
}

std::string typing_problem(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const CodePoint next = first_code_point(rest);
    if (const std::string problem = lookalike_problem(next.value); !problem.empty()) {
      return "in " + in_quotes(text) + ", " + problem;
    }
    rest.remove_prefix(std::max<std::size_t>(next.bytes, 1));
  }
  if (text.find(',') == std::string_view::npos) return "";
  return in_quotes(text) + " has a comma; write a decimal point, as in 1.5, and no thousands separator";
}

std::vector<std::string_view> split_levels(std::string_view text) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t slash = text.find('/');
    parts.push_back(trim_blanks(text.substr(0, slash)));
    if (slash == std::string_view::npos) return parts;
    text.remove_prefix(slash + 1);
  }
}

std::optional<Number> parse_number(std::string_view text, std::string& error) {
  text = trim_blanks(text);
  const std::optional<Decimal> decimal = read_decimal(text);
  if (!decimal) {
    error = typing_problem(text);
    if (error.empty()) error = text.empty() ? "a number is missing" : in_quotes(text) + " is not a number";
    return {};
  }
  const std::optional<std::int64_t> raw = decimal->shifted(4);
  if (!raw) {
    error = in_quotes(text) + " is too large; the limit is " + to_string(Number::max());
  } else if (*raw == 0 && !decimal->digits.empty()) {
    error = in_quotes(text) + " would be 0, since numbers have four decimal places";
  } else {
    return Number::from_raw(decimal->negative ? -*raw : *raw);
  }
  return {};
}

}  // namespace riposte::detail
