#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/flag_set.hpp"
#include "core/ids.hpp"

namespace riposte::detail {

class RuleSet;

/// The names that are local to where an expression stands: a buff's variables, a blackboard, a scenario's units.
class Scope {
 public:
  /// An index into `Call::variables`.
  [[nodiscard]] virtual std::optional<std::uint16_t> variable(std::string_view /*name*/) { return {}; }
  /// For `name := value`. Empty where variables cannot be created.
  [[nodiscard]] virtual std::optional<std::uint16_t> declare(std::string_view /*name*/) { return {}; }
  /// A name whose value is known at load.
  [[nodiscard]] virtual std::optional<Number> constant(std::string_view /*name*/) { return {}; }
  /// Whether a variable holds a time, in seconds.
  [[nodiscard]] virtual bool holds_time(std::uint16_t /*variable*/) const { return false; }
  /// Asked for each `==` and `!=` between numbers: by how much they may differ and still be equal.
  [[nodiscard]] virtual Number tolerance() { return {}; }
  /// Adds its names, for "did you mean".
  virtual void list(std::vector<std::string_view>& /*names*/) const {}

 protected:
  ~Scope() = default;
};

/// See `schema/expressions/code.hpp`.
struct Instruction {
  std::uint16_t op = 0;
  std::uint16_t a = 0;
  std::uint32_t b = 0;
  Number value{};
};

/// A compiled expression. Every value is a Number: truth is non-zero, and a unit or definition is `to_number` of its
/// id.
///
/// Names, first match wins: the scope's; `self`, `target`, `source`, `other`; attributes (of `self`, or of any
/// unit-valued expression after a dot); registered properties; and the context's `stacks`, `level`, `amount`, `what`,
/// `point.x|y|z` and `tick`. `level` is the context's, and `unit.level` a unit's. `'text'` is a symbol.
struct Expr {
  Expr() = default;
  explicit Expr(Number value) : constant(value) {}

  Number constant{};              ///< the value when there is no code
  std::vector<Instruction> code;  ///< empty for a constant
  bool given = false;             ///< whether it came from a file
  [[nodiscard]] bool is_constant() const { return code.empty(); }
};

enum class Syntax : std::uint8_t {
  number,   ///< `80`, `80/160/240` (by level; the last repeats), or `{expression}`
  formula,  ///< an expression, with or without braces: conditions and units
  script,   ///< formulas and assignments (`:=`, `=`, `+=`…) separated by `;`, as in BehaviorTree.CPP
};

/// Needs only the names in `rules`, to which it may add symbols. On failure, `error` says what is wrong.
[[nodiscard]] std::optional<Expr> compile(std::string_view text, Syntax syntax, RuleSet& rules, Scope* scope,
                                          std::string& error);
/// The names that a script creates with `:=`, for a scope that must know them before it is compiled.
[[nodiscard]] std::vector<std::string_view> declared_by(std::string_view script);
/// A plain decimal, as in `-12.5`.
[[nodiscard]] std::optional<Number> parse_number(std::string_view text, std::string& error);

/// The attributes that it reads, of any unit, and whether it reads anything else that can change.
struct Reads {
  std::vector<AttributeId> attributes;
  bool other_units = false;
  bool anything_else = false;
};
[[nodiscard]] Reads reads_of(const Expr& expression);
/// How many of `Call::variables` it needs.
[[nodiscard]] std::size_t variables_of(const Expr& expression);

}  // namespace riposte::detail
