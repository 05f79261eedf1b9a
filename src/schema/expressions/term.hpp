#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "schema/expressions/code.hpp"
#include "schema/expressions/expression.hpp"

namespace riposte::detail {

/// The code for part of an expression, which pushes one value. Its builders fold what is constant.
struct Term {
  /// What is known about the value at load, to catch slips such as `target + 1`.
  enum class Type : std::uint8_t {
    any,
    number,
    truth,  ///< a number that is 0 or 1
    unit,
    text,
    name,  ///< of a definition
  };

  std::vector<Instruction> code{Instruction{}};
  std::size_t height = 1;  ///< how much of the stack it needs
  Type type = Type::any;
  std::string_view spelling;  ///< of a unit, text or name, for messages

  [[nodiscard]] bool is_constant() const { return code.size() == 1 && is(Op::constant); }
  [[nodiscard]] Number value() const { return code.front().value; }
  [[nodiscard]] bool is_numeric() const { return type == Type::number || type == Type::truth; }
  [[nodiscard]] bool is_named() const { return type == Type::text || type == Type::name; }

  static Term constant(Number value, Type type = Type::number);
  static Term single(Op op, std::size_t a, std::uint32_t b, Type type);
  static Term by_level(std::span<const Number> values);
  /// `op` is `attribute` or `property`.
  static Term read(Op op, std::size_t index, Term unit);
  static Term call(std::size_t function, std::span<const Term> arguments);
  static Term unary(Op op, Term operand);
  static Term binary(Op op, Term left, const Term& right, const RuleSet& rules);
  static Term lerp(Term from, const Term& to, const Term& share);
  /// `a < b < c`, reading each operand once. There is one more operand than there are comparisons.
  static Term chain(std::span<const Term> operands, std::span<const Op> comparisons, const RuleSet& rules);
  /// `op` is `and_then` or `or_else`.
  static Term logic(Op op, Term left, Term right);
  static Term choice(Term condition, const Term& yes, const Term& no);
  static Term store(std::uint16_t variable, Term value);
  static Term sequence(Term first, const Term& second);

 private:
  [[nodiscard]] bool is(Op op) const { return code.front().op == static_cast<std::uint16_t>(op); }
  void emit(Op op, std::size_t a = 0, std::size_t b = 0, Number value = {});
  /// Appends code that runs while `beneath` values are on the stack.
  void append(const Term& other, std::size_t beneath);
};

}  // namespace riposte::detail
