#include "schema/expressions/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "schema/expressions/literal.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {
namespace {

struct OperatorMark {
  std::string_view mark;
  Op op;
  int precedence = 0;
};

constexpr std::array<OperatorMark, 8> arithmetic_marks{{{"|", Op::bit_or, 1},
                                                        {"^", Op::bit_xor, 1},
                                                        {"&", Op::bit_and, 2},
                                                        {"+", Op::add, 3},
                                                        {"-", Op::subtract, 3},
                                                        {"*", Op::multiply, 4},
                                                        {"/", Op::divide, 4},
                                                        {"%", Op::remainder, 4}}};
constexpr std::array<OperatorMark, 6> comparison_marks{{{"<", Op::less},
                                                        {"<=", Op::at_most},
                                                        {">", Op::greater},
                                                        {">=", Op::at_least},
                                                        {"==", Op::equal},
                                                        {"!=", Op::unequal}}};
constexpr std::array<OperatorMark, 6> assignment_marks{{{":=", Op::store},
                                                        {"=", Op::store},
                                                        {"+=", Op::add},
                                                        {"-=", Op::subtract},
                                                        {"*=", Op::multiply},
                                                        {"/=", Op::divide}}};
constexpr std::array<OperatorMark, 3> prefix_marks{{{"-", Op::negate}, {"!", Op::invert}, {"~", Op::complement}}};

const OperatorMark* find_mark(std::span<const OperatorMark> marks, const ExpressionToken& token) {
  const auto found = std::find_if(marks.begin(), marks.end(), [&](const OperatorMark& m) { return token.is(m.mark); });
  return found == marks.end() ? nullptr : &*found;
}

/// A definition's name, or `none`, as written.
bool is_fixed_name(const Term& term) {
  return term.is_constant() && term.type != Term::Type::text && !term.spelling.empty();
}

}  // namespace

ExpressionParser::ExpressionParser(std::string_view text, bool script, RuleSet& rules, Scope* scope)
    : rules_(rules), scope_(scope), script_(script), tokens_(tokens_of(text, problem_)) {}

std::optional<Term> ExpressionParser::parse(std::string& error) {
  Term term = bounded(script_ ? statements() : expression());
  if (peek().sort != ExpressionToken::Sort::end) unexpected("an operator");
  require_value(term);
  if (problem_.empty()) return term;
  error = problem_;
  return {};
}

Term ExpressionParser::statements() {
  Term term = statement();
  while (take(";")) {
    if (peek().is(";") || peek().sort == ExpressionToken::Sort::end) continue;
    term = bounded(Term::sequence(std::move(term), statement()));
  }
  return term;
}

Term ExpressionParser::statement() {
  const OperatorMark* assignment = find_mark(assignment_marks, peek(1));
  if (assignment == nullptr || peek().sort != ExpressionToken::Sort::word) return expression();
  const std::string_view word = peek().spelling;
  next_ += 2;
  Term value = expression();
  if (assignment->mark == ":=") {
    // Declared last, so that `health := health` still reads the attribute.
    const auto index = scope_ != nullptr ? scope_->declare(word) : std::nullopt;
    if (!index) return fail(fmt::format("the variable {} cannot be created here", in_quotes(word)));
    return Term::store(*index, std::move(value));
  }
  Term variable = variable_to_assign(word);
  const std::uint16_t index = variable.code.front().a;
  if (assignment->op != Op::store) value = combine(assignment->op, std::move(variable), value);
  return Term::store(index, std::move(value));
}

Term ExpressionParser::expression() {
  if (depth_ > expression_limits::nesting) {
    return fail(fmt::format("the expression is nested too deeply; the limit is {} levels", expression_limits::nesting));
  }
  ++depth_;
  Term term = connective(Op::or_else);
  if (take("?")) {
    require_value(term);
    const Term yes = expression();
    expect(":");
    term = Term::choice(std::move(term), yes, expression());
  }
  --depth_;
  return bounded(std::move(term));
}

Term ExpressionParser::connective(Op op) {
  const bool either = op == Op::or_else;
  const auto operand = [&] { return either ? connective(Op::and_then) : negation(); };
  Term term = operand();
  while (take(either ? "or" : "and") || take(either ? "||" : "&&")) {
    require_value(term);
    Term right = operand();
    require_value(right);
    term = bounded(Term::logic(op, std::move(term), std::move(right)));
  }
  return term;
}

Term ExpressionParser::negation() {
  std::size_t count = 0;
  while (take("not")) ++count;
  Term term = comparison();
  if (count == 0) return term;
  require_value(term);
  return Term::unary(count % 2 == 0 ? Op::truth : Op::invert, std::move(term));
}

Term ExpressionParser::comparison() {
  Term first = arithmetic(1);
  if (find_mark(comparison_marks, peek()) == nullptr) return first;
  std::vector<Term> operands{std::move(first)};
  std::vector<Op> comparisons;
  while (const OperatorMark* mark = find_mark(comparison_marks, peek())) {
    ++next_;
    comparisons.push_back(mark->op);
    operands.push_back(arithmetic(1));
  }
  if (comparisons.size() == 1) return compare(comparisons[0], std::move(operands[0]), operands[1]);
  for (const Term& operand : operands) require_number(operand);
  return bounded(Term::chain(operands, comparisons, rules_));
}

Term ExpressionParser::compare(Op op, Term left, const Term& right) {
  if (op != Op::equal && op != Op::unequal) return combine(op, std::move(left), right);
  if (left.is_numeric() && right.is_named()) require_number(right);
  if (right.is_numeric() && left.is_named()) require_number(left);
  if (left.type == Term::Type::unit && right.is_named()) require_unit(right);
  if (right.type == Term::Type::unit && left.is_named()) require_unit(left);
  if (is_fixed_name(left) && is_fixed_name(right)) {
    return fail(fmt::format("{} and {} are both names and not values of a unit, so the comparison never changes",
                            in_quotes(left.spelling), in_quotes(right.spelling)));
  }
  // A constant of no known type is a scenario's unit, or `none`.
  const auto is_quantity = [](const Term& term) {
    return term.is_numeric() ? term.type == Term::Type::number : term.type == Term::Type::any && !term.is_constant();
  };
  const Number tolerance =
      scope_ != nullptr && is_quantity(left) && is_quantity(right) ? scope_->tolerance() : Number{};
  if (tolerance != Number{}) {
    Term gap = Term::unary(Op::abs, combine(Op::subtract, std::move(left), right));
    return combine(op == Op::equal ? Op::at_most : Op::greater, std::move(gap), Term::constant(tolerance));
  }
  if (!left.is_named() && !right.is_named()) return Term::binary(op, std::move(left), right, rules_);
  return Term::unary(op == Op::equal ? Op::truth : Op::invert,
                     Term::binary(Op::same_name, std::move(left), right, rules_));
}

Term ExpressionParser::arithmetic(int least_precedence) {
  Term term = prefixed();
  while (const OperatorMark* mark = find_mark(arithmetic_marks, peek())) {
    if (mark->precedence < least_precedence) break;
    if (mark->op == Op::bit_xor && !script_) return fail("\"^\" is not a power; write pow(base, exponent)");
    ++next_;
    term = combine(mark->op, std::move(term), arithmetic(mark->precedence + 1));
  }
  return term;
}

Term ExpressionParser::combine(Op op, Term left, const Term& right) {
  require_number(left);
  require_number(right);
  return bounded(Term::binary(op, std::move(left), right, rules_));
}

Term ExpressionParser::prefixed() {
  std::vector<Op> prefixes;
  for (; peek().is("+") || find_mark(prefix_marks, peek()) != nullptr; ++next_) {
    if (const OperatorMark* mark = find_mark(prefix_marks, peek())) prefixes.push_back(mark->op);
  }
  Term term = primary();
  while (take(".")) {
    require_unit(term);
    if (peek().sort != ExpressionToken::Sort::word) return unexpected("a name after the dot");
    std::optional<Term> read = peek(1).is("(") ? call(term) : member(term);
    term = bounded(read ? std::move(*read) : unknown_name(peek().spelling, false));
  }
  for (; !prefixes.empty(); prefixes.pop_back()) {
    prefixes.back() == Op::invert ? require_value(term) : require_number(term);
    term = Term::unary(prefixes.back(), std::move(term));
  }
  return term;
}

Term ExpressionParser::primary() {
  const ExpressionToken token = peek();
  if (token.sort == ExpressionToken::Sort::word && !token.is("and") && !token.is("or")) {
    return token.is("not") ? fail("\"not\" needs brackets here, as in (not x)") : name();
  }
  if (token.sort == ExpressionToken::Sort::number) {
    ++next_;
    return literal(token.spelling);
  }
  if (token.sort == ExpressionToken::Sort::text) {
    ++next_;
    const std::string_view text = token.spelling.substr(1, token.spelling.size() - 2);
    std::string error;
    const Ref symbol = text.empty() ? Ref{} : rules_.use(Kind::symbol, text, error);
    if (!symbol && !text.empty()) return fail(error);
    // BehaviorTree.CPP compares such text with a number by its value, and a port reads it as a number too.
    if (text == "true" || text == "false") return Term::constant(Number::of(text == "true" ? 1 : 0), Term::Type::any);
    if (const auto number = parse_number(text, error)) return Term::constant(*number, Term::Type::any);
    Term term = Term::constant(to_number(symbol), Term::Type::text);
    term.spelling = text;
    return term;
  }
  if (!take("(")) return unexpected("a value");
  Term term = expression();
  expect(")");
  return term;
}

Term ExpressionParser::literal(std::string_view spelling) {
  if (spelling.starts_with("0x") || spelling.starts_with("0X")) {
    std::uint32_t bits = 0;
    const char* const end = spelling.data() + spelling.size();
    const auto [stop, trouble] = std::from_chars(spelling.data() + 2, end, bits, 16);
    if (stop == end && trouble == std::errc{}) return Term::constant(Number::of(bits));
    return fail(fmt::format("{} is not a hexadecimal number of at most 32 bits", in_quotes(spelling)));
  }
  std::string error;
  if (const auto number = parse_number(spelling, error)) return Term::constant(*number);
  const bool is_time = spelling.ends_with('s') || spelling.ends_with('t');
  return fail(is_time ? error + "; the unit of a computed time goes after the braces, as in {2 * level}s" : error);
}

const ExpressionToken& ExpressionParser::peek(std::size_t ahead) const {
  return problem_.empty() && next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : tokens_.back();
}

bool ExpressionParser::take(std::string_view spelling) {
  if (!peek().is(spelling)) return false;
  ++next_;
  return true;
}

void ExpressionParser::expect(std::string_view spelling) {
  if (!take(spelling)) unexpected(in_quotes(spelling));
}

Term ExpressionParser::unexpected(std::string_view wanted) {
  const ExpressionToken& token = peek();
  if (token.is("..")) return fail("joining text with \"..\" is not supported, since text is fixed at load");
  if (token.is("{") || token.is("}")) return fail("braces go once around the whole expression; use ( ) inside it");
  if (find_mark(assignment_marks, token) != nullptr) {
    return fail(fmt::format("{} assigns, which only a script's statement can, and only to a variable; compare with ==",
                            in_quotes(token.spelling)));
  }
  if (token.is(",") && next_ > 0 && tokens_[next_ - 1].sort == ExpressionToken::Sort::number) {
    return fail("unexpected comma after a number; write a decimal point, as in 1.5");
  }
  const bool ended = token.sort == ExpressionToken::Sort::end;
  return fail(
      fmt::format("expected {}, but {}", wanted, ended ? "the expression ends" : "found " + in_quotes(token.spelling)));
}

Term ExpressionParser::fail(std::string problem) {
  if (problem_.empty()) problem_ = std::move(problem);
  return {};
}

void ExpressionParser::require_number(const Term& term) {
  if (term.type == Term::Type::unit) {
    fail(fmt::format("{0} is a unit, not a number; read one of its values, as in {0}.health", term.spelling));
  } else if (term.is_named()) {
    fail(fmt::format("{} is {}, not a number", in_quotes(term.spelling),
                     term.type == Term::Type::text ? "text" : "the name of a definition"));
  }
}

void ExpressionParser::require_unit(const Term& term) {
  if (term.is_named()) fail(fmt::format("{} is not a unit", in_quotes(term.spelling)));
  if (term.is_numeric())
    fail("a number stands where a unit, such as self or target, is needed; unit(x) gives one that a resource holds");
}

void ExpressionParser::require_value(const Term& term) {
  if (term.type != Term::Type::name) return;
  fail(fmt::format("{} names a definition, and has no value; compare it with ==, or pass it to a function such as has",
                   in_quotes(term.spelling)));
}

Term ExpressionParser::bounded(Term term) {
  if (term.code.size() > expression_limits::instructions) {
    return fail(fmt::format("the expression is too long; the limit is {} operations", expression_limits::instructions));
  }
  if (term.height > expression_limits::stack) {
    return fail(
        fmt::format("the expression is nested too deeply; the limit is {} pending values", expression_limits::stack));
  }
  return term;
}

}  // namespace riposte::detail
