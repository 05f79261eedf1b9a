#include "schema/time.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

#include "core/number.hpp"
#include "core/utf8.hpp"
#include "schema/expressions/literal.hpp"
#include "schema/expressions/skill_values.hpp"
#include "schema/expressions/term.hpp"
#include "schema/form_text.hpp"
#include "schema/rule_set.hpp"

namespace riposte::detail {
namespace {

constexpr std::int64_t longest_ticks = INT32_MAX - 1;
constexpr std::int64_t billion = 1'000'000'000;

Ticks saturated_ticks(std::int64_t count) {
  return {static_cast<std::int32_t>(std::clamp<std::int64_t>(count, -INT32_MAX, INT32_MAX))};
}

struct TimeText {
  std::string_view amount;
  std::string_view unit;
};

TimeText split_unit(std::string_view text) {
  std::size_t end = text.size();
  while (end > 0 && is_ascii_letter(static_cast<unsigned char>(text[end - 1]))) --end;
  return {trim_blanks(text.substr(0, end)), text.substr(end)};
}

ExactTicks lowest_terms(std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t common = std::gcd(numerator, denominator);
  return {numerator / common, denominator / common};
}

bool check_unit(std::string_view whole, std::string_view unit, std::string& error) {
  if (unit == "s" || unit == "ms" || unit == "t") return true;
  error = in_quotes(whole) + (unit.empty() ? " has no unit" : " has the unknown unit " + in_quotes(unit)) +
          "; a time is written as 1.5s, 250ms or 12t (ticks)";
  return false;
}

/// `whole` is the text that messages show.
std::optional<ExactTicks> exact_time(std::string_view whole, TimeText time, std::int32_t tick_rate,
                                     std::string& error) {
  const auto refuse = [&](const std::string& problem) {
    error = in_quotes(whole) + problem;
    return std::optional<ExactTicks>();
  };
  const std::optional<Decimal> amount = read_decimal(time.amount);
  if (!amount) {
    error = typing_problem(whole);
    if (!error.empty()) return {};
    return refuse(" is not a time; one is written as 1.5s, 250ms or 12t (ticks)");
  }
  if (!check_unit(whole, time.unit, error)) return {};
  if (amount->negative) return refuse(" is negative, which a time cannot be");

  const std::int64_t places = time.unit == "ms" ? 6 : 9;
  const std::int64_t rate = time.unit == "t" ? 1 : std::max(tick_rate, 1);
  if (amount->exponent < -places) return refuse(" has more than " + std::to_string(places) + " decimal places");
  const std::optional<std::int64_t> billionths = amount->shifted(places);
  if (!billionths || *billionths > longest_ticks * billion / rate) {
    return refuse(" is too long; the limit is " + std::to_string(longest_ticks) + " ticks");
  }
  return lowest_terms(*billionths * rate, billion);
}

/// Whether the expression is nothing but a skill's value that is a time.
bool is_time_value(const Expr& amount, const RuleSet& rules, const Scope* scope) {
  if (amount.code.size() != 1) return false;
  const Instruction only = amount.code.front();
  if (static_cast<Op>(only.op) == Op::variable) return scope->holds_time(only.a);
  return static_cast<Op>(only.op) == Op::skill_value && SkillValueNames::of(rules)->is_time(SkillId{only.a}, only.b);
}

std::optional<Time> computed_time(std::string_view text, Time time, RuleSet& rules, Scope* scope, std::string& error) {
  TimeText parts = split_unit(text);
  std::optional<Expr> amount = compile(parts.amount, Syntax::number, rules, scope, error);
  if (amount && is_time_value(*amount, rules, scope)) {
    if (!parts.unit.empty() && parts.unit != "s") {
      error = in_quotes(parts.amount) + " is a time already, so leave out the unit";
      return {};
    }
    parts.unit = "s";
  }
  if (!amount || !check_unit(text, parts.unit, error)) return {};
  time.unit = parts.unit == "t" ? ExactTicks{1, 1} : lowest_terms(rules.tick_rate, parts.unit == "ms" ? 1000 : 1);
  if (amount->is_constant()) {
    time.levels.push_back({time.nearest(amount->constant).value, 1});
  } else {
    time.computed = std::move(*amount);
  }
  return time;
}

}  // namespace

Ticks ExactTicks::ceil(std::int64_t k) const {
  assert(denominator > 0);
  return saturated_ticks(denominator == 1 && k == 1 ? numerator : mul_div_ceil(k, numerator, denominator));
}

std::int64_t ExactTicks::repeats_in(Ticks elapsed) const {
  if (elapsed.value <= 0) return 0;
  return std::min(mul_div_floor(elapsed.value, denominator, std::max<std::int64_t>(numerator, 1)), INT64_MAX - 1);
}

Ticks Time::nearest(Number amount) const {
  const std::int64_t count = mul_div(amount.raw, unit.numerator, unit.denominator * Number::scale);
  return saturated_ticks(std::clamp<std::int64_t>(count, nonzero ? 1 : 0, longest_ticks));
}

std::optional<ExactTicks> parse_time(std::string_view text, std::int32_t tick_rate, std::string& error) {
  text = trim_blanks(text);
  if (text.find_first_of("{/") == std::string_view::npos) return exact_time(text, split_unit(text), tick_rate, error);
  error = "this time cannot be computed or vary by level; write one such as 1.5s, 250ms or 12t";
  return {};
}

std::optional<Time> compile_time(std::string_view text, bool nonzero, RuleSet& rules, Scope* scope,
                                 std::string& error) {
  text = trim_blanks(text);
  Time time;
  time.given = true;
  time.nonzero = nonzero;
  if (text.starts_with('{')) return computed_time(text, time, rules, scope, error);

  const std::string_view last_unit = split_unit(text).unit;
  for (const std::string_view level : split_levels(text)) {
    TimeText parts = split_unit(level);
    if (parts.unit.empty()) parts.unit = last_unit;
    const std::optional<ExactTicks> length = exact_time(text, parts, rules.tick_rate, error);
    if (!length) return {};
    if (nonzero && length->numerator == 0) {
      error = "a duration or period cannot be zero, as in " + in_quotes(text);
      return {};
    }
    time.levels.push_back(*length);
  }
  return time;
}

bool has_time_unit(std::string_view text) {
  const TimeText parts = split_unit(trim_blanks(text));
  return !parts.amount.empty() && (parts.unit == "s" || parts.unit == "ms" || parts.unit == "t");
}

Expr in_seconds(const Time& time, const RuleSet& rules) {
  Term term;
  if (time.levels.empty()) {
    term.code = time.computed.code;
    term = Term::binary(Op::multiply, term, Term::constant(Number::of(time.unit.numerator)), rules);
    term = Term::binary(Op::divide, term, Term::constant(Number::of(time.unit.denominator * rules.tick_rate)), rules);
  } else {
    std::vector<Number> seconds;
    for (const ExactTicks level : time.levels)
      seconds.push_back(Number::ratio(level.numerator, level.denominator * rules.tick_rate));
    term = Term::by_level(seconds);
  }
  Expr expression(term.is_constant() ? term.value() : Number{});
  if (!term.is_constant()) expression.code = std::move(term.code);
  expression.given = true;
  return expression;
}

Ticks ticks_of_seconds(Number seconds, std::int32_t tick_rate) {
  Time time;
  time.unit = {tick_rate, 1};
  return time.nearest(seconds);
}

}  // namespace riposte::detail
