#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/random.hpp"
#include "core/suggest.hpp"
#include "schema/expressions/literal.hpp"
#include "schema/expressions/parser.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

/// A function that the compiler knows itself, so that it can fold it or take any number of arguments.
struct BuiltInFunction {
  std::string_view name;
  std::size_t least;
  std::size_t most;
  Op op = Op::constant;  ///< `constant` for one that is made of several
};

constexpr std::size_t any_count = SIZE_MAX;
constexpr std::array<BuiltInFunction, 18> built_in_functions{{
    {"min", 2, any_count, Op::min},
    {"max", 2, any_count, Op::max},
    {"abs", 1, 1, Op::abs},
    {"sign", 1, 1, Op::sign},
    {"floor", 1, 1, Op::floor},
    {"ceil", 1, 1, Op::ceil},
    {"round", 1, 1, Op::round},
    {"sqrt", 1, 1, Op::sqrt},
    {"sin", 1, 1, Op::sin},
    {"cos", 1, 1, Op::cos},
    {"pow", 2, 2, Op::pow},
    {"atan2", 2, 2, Op::atan2},
    {"clamp", 3, 3},
    {"lerp", 3, 3},
    {"if", 3, 3},
    {"byLevel", 1, any_count},
    {"random", 0, 2},
    {"chance", 1, 1},
}};

const BuiltInFunction* find_built_in_function(std::string_view name) {
  for (const BuiltInFunction& function : built_in_functions) {
    if (function.name == name) return &function;
  }
  return nullptr;
}

std::string count_problem(std::string_view name, std::size_t least, std::size_t most, std::size_t found) {
  const std::string wanted = least == most       ? fmt::format("{}", least)
                             : most == any_count ? fmt::format("{} or more", least)
                                                 : fmt::format("{} or {}", least, most);
  return fmt::format("{} takes {} argument{}, not {}", name, wanted, wanted == "1" ? "" : "s", found);
}

}  // namespace

Term ExpressionParser::call(const std::optional<Term>& unit) {
  const std::string_view word = peek().spelling;
  next_ += 2;
  const std::vector<Argument> arguments = arguments_ahead();
  if (!unit && find_built_in_function(word) != nullptr) {
    std::vector<Term> values;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (i != 0) expect(",");
      values.push_back(expression());
    }
    expect(")");
    return built_in_call(word, std::move(values));
  }

  // Functions may share a name. The first wins for which the count and the kinds of the arguments are right.
  const std::vector<Function>& functions = rules_.registry().functions;
  std::optional<std::size_t> counted;
  std::string problem;
  for (std::size_t index = 0; index < functions.size(); ++index) {
    const Function& function = functions[index];
    if (function.name != word || (unit && !function.of_unit)) continue;
    const std::size_t least = function.parameters.size();
    const std::size_t most = least + (function.of_unit && !unit ? 1 : 0);
    if (arguments.size() < least || arguments.size() > most) {
      problem = count_problem(word, least, most, arguments.size());
    } else if (names_fit(function, arguments)) {
      return registered_call(index, unit, arguments);
    } else if (!counted) {
      counted = index;
    }
  }
  if (counted) return registered_call(*counted, unit, arguments);
  if (!problem.empty()) return fail(problem);

  std::vector<std::string_view> known;
  for (const Function& function : functions) {
    if (!unit || function.of_unit) known.push_back(function.name);
  }
  if (unit) return fail(fmt::format("a unit has no function called {}{}", in_quotes(word), did_you_mean(word, known)));
  for (const BuiltInFunction& function : built_in_functions) known.push_back(function.name);
  return fail(fmt::format("unknown function {}{}", in_quotes(word), did_you_mean(word, known)));
}

std::vector<ExpressionParser::Argument> ExpressionParser::arguments_ahead() const {
  std::vector<Argument> arguments;
  if (peek().is(")")) return arguments;
  std::size_t begin = next_;
  for (std::size_t at = next_, depth = 0;; ++at) {
    const ExpressionToken& token = tokens_[at];
    const bool last = token.sort == ExpressionToken::Sort::end || (depth == 0 && token.is(")"));
    if (last || (depth == 0 && token.is(","))) arguments.push_back({std::exchange(begin, at + 1), at});
    if (last) return arguments;
    if (token.is("(")) ++depth;
    if (token.is(")")) --depth;
  }
}

std::string_view ExpressionParser::spelling_of(Argument argument) const {
  if (argument.begin == argument.end) return {};
  const std::string_view first = tokens_[argument.begin].spelling;
  const std::string_view last = tokens_[argument.end - 1].spelling;
  if (argument.begin + 1 == argument.end && tokens_[argument.begin].sort == ExpressionToken::Sort::text) {
    return first.substr(1, first.size() - 2);
  }
  return {first.data(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

bool ExpressionParser::names_fit(const Function& function, const std::vector<Argument>& arguments) const {
  return std::equal(function.parameters.rbegin(), function.parameters.rend(), arguments.rbegin(),
                    [&](Kind kind, Argument argument) {
                      return kind == Kind::none || kind == Kind::symbol || rules_.find(kind, spelling_of(argument));
                    });
}

Term ExpressionParser::registered_call(std::size_t index, const std::optional<Term>& unit,
                                       const std::vector<Argument>& arguments) {
  const Function& function = rules_.registry().functions[index];
  std::vector<Term> values;
  auto argument = arguments.begin();
  if (arguments.size() > function.parameters.size()) {
    require_unit(values.emplace_back(expression()));
    ++argument;
  } else if (function.of_unit) {
    values.push_back(unit ? *unit : Term::single(Op::given, 0, 0, Term::Type::unit));
  }
  for (const Kind kind : function.parameters) {
    if (argument != arguments.begin()) expect(",");
    if (kind == Kind::none) {
      require_value(values.emplace_back(expression()));
    } else {
      if (spelling_of(*argument).empty()) return unexpected("a name");
      std::string error;
      const Ref ref = rules_.use(kind, spelling_of(*argument), error);
      if (ref && function.name_problem != nullptr) error = function.name_problem(rules_, ref);
      if (!ref || !error.empty()) return fail(error);
      values.push_back(Term::constant(to_number(ref)));
      next_ = argument->end;
    }
    ++argument;
  }
  expect(")");
  if (values.size() > expression_limits::arguments) {
    return fail(fmt::format("{} has more than {} parameters", function.name, expression_limits::arguments));
  }
  return Term::call(index, values);
}

Term ExpressionParser::built_in_call(std::string_view word, std::vector<Term> arguments) {
  const BuiltInFunction& function = *find_built_in_function(word);
  const std::size_t count = arguments.size();
  if (count < function.least || count > function.most || (word == "random" && count == 1)) {
    return fail(count_problem(word, function.least, function.most, count));
  }
  if (word == "if") {
    require_value(arguments[0]);
    return Term::choice(arguments[0], arguments[1], arguments[2]);
  }
  for (const Term& argument : arguments) require_number(argument);
  if (word == "byLevel") {
    std::vector<Number> values;
    for (const Term& argument : arguments) {
      if (!argument.is_constant()) return fail("byLevel takes only values that are known at load");
      values.push_back(argument.value());
    }
    return Term::by_level(values);
  }
  if (word == "chance") return combine(Op::less, draw_site(), arguments[0]);
  if (word == "random") return count == 0 ? draw_site() : Term::lerp(arguments[0], arguments[1], draw_site());
  if (word == "lerp") return Term::lerp(arguments[0], arguments[1], arguments[2]);
  if (word == "clamp") return combine(Op::min, combine(Op::max, arguments[0], arguments[1]), arguments[2]);
  if (count == 1) return Term::unary(function.op, arguments[0]);
  Term term = std::move(arguments[0]);
  for (std::size_t i = 1; i < count; ++i) term = combine(function.op, std::move(term), arguments[i]);
  return term;
}

Term ExpressionParser::draw_site() {
  // The salt comes from the tokens and not from the place, so that reformatting a file changes no draw.
  if (text_hash_ == 0) {
    for (const ExpressionToken& token : tokens_) text_hash_ = mix(text_hash_, hash_name(token.spelling));
  }
  DrawSites& sites = rules_.shared<DrawSites>();
  const std::uint64_t key = sites.owner == 0 ? text_hash_ : mix(text_hash_, sites.owner);
  const std::uint64_t salt = mix(key, sites.count_by_text[key]++);
  Term term = Term::single(Op::random, 0, 0, Term::Type::number);
  term.code.front().value = Number::from_raw(static_cast<std::int64_t>(salt >> 1));
  return term;
}

}  // namespace riposte::detail
