#include "schema/expressions/expression.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/utf8.hpp"
#include "schema/expressions/literal.hpp"
#include "schema/expressions/parser.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {
namespace {

std::optional<Term> compile_levels(std::string_view text, std::string& error) {
  std::vector<Number> values;
  for (const std::string_view part : split_levels(text)) {
    const std::optional<Number> value = parse_number(part, error);
    if (value) {
      values.push_back(*value);
      continue;
    }
    // A percent sign is left to `Form`, which knows what the attribute measures.
    if (part.empty() || part.ends_with('%') || read_decimal(part) || !typing_problem(part).empty()) return {};
    if (text.find('{') != std::string_view::npos && text.find('/') != std::string_view::npos) {
      error += "; a list by level holds only numbers, so write {byLevel(80, 160) + bonus} to mix it with a formula";
    } else if (part.find_first_not_of("0123456789. |") == std::string_view::npos && split_names(part).size() > 1) {
      error += "; values by level are written 80/160/240";
    } else {
      error += "; an expression stands in braces, as in {2 * level}";
    }
    return {};
  }
  if (values.size() < expression_limits::instructions) return Term::by_level(values);
  error = "there are too many levels; the limit is " + std::to_string(expression_limits::instructions - 1);
  return {};
}

std::optional<Term> compile_term(std::string_view text, Syntax syntax, RuleSet& rules, Scope* scope,
                                 std::string& error) {
  if (text.starts_with('{')) {
    if (!text.ends_with('}')) {
      error = in_quotes(text) + " starts with \"{\", so it must end with \"}\"";
      return {};
    }
    text = trim_blanks(text.substr(1, text.size() - 2));
  } else if (syntax == Syntax::number) {
    return compile_levels(text, error);
  }
  // A scenario's unit can be named alone even if its id, such as `red-1`, reads as arithmetic.
  if (scope != nullptr && syntax == Syntax::formula && text.find_first_of("-.0123456789") != std::string_view::npos) {
    if (const auto value = scope->constant(text); value && !scope->variable(text)) return Term::constant(*value);
  }
  return ExpressionParser(text, syntax == Syntax::script, rules, scope).parse(error);
}

}  // namespace

std::optional<Expr> compile(std::string_view text, Syntax syntax, RuleSet& rules, Scope* scope, std::string& error) {
  std::optional<Term> term = compile_term(trim_blanks(text), syntax, rules, scope, error);
  if (!term) return {};
  assert(term->height <= expression_limits::stack && "evaluation has a stack of fixed size");
  Expr expression;
  expression.given = true;
  if (term->is_constant()) {
    expression.constant = term->value();
  } else {
    expression.code = std::move(term->code);
  }
  return expression;
}

std::vector<std::string_view> declared_by(std::string_view script) {
  std::string error;
  const std::vector<ExpressionToken> tokens = tokens_of(script, error);
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i].sort == ExpressionToken::Sort::word && tokens[i + 1].is(":=")) names.push_back(tokens[i].spelling);
  }
  return names;
}

Reads reads_of(const Expr& expression) {
  Reads reads;
  for (const Instruction& instruction : expression.code) {
    const auto op = static_cast<Op>(instruction.op);
    const bool of_self = instruction.b == static_cast<std::uint32_t>(Given::self);
    if (op == Op::attribute) reads.attributes.push_back({instruction.a});
    if (op == Op::attribute || op == Op::property) reads.other_units |= !of_self;
    if (op == Op::given) {
      const bool is_unit = instruction.b <= static_cast<std::uint32_t>(Given::other);
      (is_unit ? reads.other_units : reads.anything_else) |= !of_self;
    }
    reads.anything_else |= op == Op::variable || op == Op::property || op == Op::call || op == Op::skill_value ||
                           op == Op::by_level || op == Op::random;
  }
  std::sort(reads.attributes.begin(), reads.attributes.end());
  reads.attributes.erase(std::unique(reads.attributes.begin(), reads.attributes.end()), reads.attributes.end());
  return reads;
}

std::size_t variables_of(const Expr& expression) {
  std::size_t count = 0;
  for (const Instruction& instruction : expression.code) {
    const auto op = static_cast<Op>(instruction.op);
    if (op == Op::variable || op == Op::store) count = std::max(count, instruction.a + std::size_t{1});
  }
  return count;
}

}  // namespace riposte::detail
