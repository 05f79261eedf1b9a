#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/expressions/term.hpp"
#include "schema/expressions/tokens.hpp"

namespace riposte::detail {

struct Function;

/// Compiles one expression by recursive descent. After its first problem it sees only the end of the text, so every
/// rule unwinds without checking.
class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, bool script, RuleSet& rules, Scope* scope);

  [[nodiscard]] std::optional<Term> parse(std::string& error);

 private:
  /// The tokens of one argument of a call.
  struct Argument {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  // Operators: expression_parser.cpp.
  Term statements();
  Term statement();
  Term expression();
  Term connective(Op op);
  Term negation();
  Term comparison();
  Term compare(Op op, Term left, const Term& right);
  Term arithmetic(int least_precedence);
  Term prefixed();
  Term primary();
  Term literal(std::string_view spelling);
  Term combine(Op op, Term left, const Term& right);

  // Names: expression_names.cpp.
  Term name();
  std::optional<Term> local(std::string_view word);
  std::optional<Term> member(const Term& unit);
  std::optional<Term> context_value();
  /// `bolt.damage`. Empty when the words ahead mean something else.
  std::optional<Term> skill_value();
  Term unknown_name(std::string_view word, bool bare);
  Term variable_to_assign(std::string_view word);
  /// Whether properties are named `word.something`.
  [[nodiscard]] bool is_family(std::string_view word) const;
  bool take_dotted(std::string_view dotted_name);

  // Calls: expression_calls.cpp.
  Term call(const std::optional<Term>& unit);
  [[nodiscard]] std::vector<Argument> arguments_ahead() const;
  [[nodiscard]] std::string_view spelling_of(Argument argument) const;
  [[nodiscard]] bool names_fit(const Function& function, const std::vector<Argument>& arguments) const;
  Term registered_call(std::size_t index, const std::optional<Term>& unit, const std::vector<Argument>& arguments);
  Term built_in_call(std::string_view word, std::vector<Term> arguments);
  Term draw_site();

  [[nodiscard]] const ExpressionToken& peek(std::size_t ahead = 0) const;
  bool take(std::string_view spelling);
  void expect(std::string_view spelling);
  Term unexpected(std::string_view wanted);
  Term fail(std::string problem);
  /// Each fails unless the term is fit for that use.
  void require_number(const Term& term);
  void require_unit(const Term& term);
  void require_value(const Term& term);
  /// Fails if the term passes `expression_limits`. A loop that extends a term must call it on each round.
  Term bounded(Term term);

  RuleSet& rules_;
  Scope* scope_;
  bool script_;
  std::string problem_;
  std::vector<ExpressionToken> tokens_;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
  std::uint64_t text_hash_ = 0;
};

}  // namespace riposte::detail
