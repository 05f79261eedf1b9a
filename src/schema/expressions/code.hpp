#pragma once

// The instructions of a compiled expression, which run on a stack of numbers. Jumps only go forwards.

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <map>

#include "core/number.hpp"
#include "schema/rule_set.hpp"

namespace riposte::detail {

/// docs/limits.md states the same figures.
namespace expression_limits {
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t instructions = 4096;
inline constexpr std::size_t stack = 128;
inline constexpr std::size_t arguments = 8;  ///< of a registered function
}  // namespace expression_limits

/// A part of the context. The first four are units.
enum class Given : std::uint8_t { self, target, source, other, what, stacks, level, amount, x, y, z, tick };
/// In place of a `Given` unit: the unit is on the stack.
inline constexpr std::uint32_t unit_on_stack = 0xff;

/// `a`, `b` and `value` are those of the `Instruction`.
enum class Op : std::uint8_t {
  constant,     ///< pushes `value`
  variable,     ///< pushes variable `a`
  given,        ///< pushes the `Given` in `b`
  attribute,    ///< pushes attribute `a` of the unit `b`
  property,     ///< pushes the registry's property `a` of the unit `b`
  call,         ///< replaces `b` arguments with the result of the registry's function `a`
  skill_value,  ///< pushes the value with the key `b` of skill `a`
  by_level,     ///< pushes the `value` of one of the next `b` instructions, and skips them
  random,       ///< pushes a draw, for which `value` is the salt
  store,        ///< copies the top to variable `a`
  pop,          ///< drops the top
  skip,         ///< skips `b` instructions
  skip_unless,  ///< pops, and skips `b` if that was false
  and_then,     ///< skips `b` if the top is false, and otherwise pops
  or_else,      ///< skips `b` if the top is true, and otherwise pops
  chain,        ///< replaces two values with the second if the comparison `a` holds, or else with 0 and skips `b`
  lerp,         ///< replaces a start, an end and a share with the value that far between them
  // One operand.
  negate,
  invert,
  truth,
  complement,
  abs,
  sign,
  floor,
  ceil,
  round,
  sqrt,
  sin,
  cos,
  // Two operands. When `a` is 1, the second is `value`.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  less,
  at_most,
  greater,
  at_least,
  equal,
  unequal,
  same_name,  ///< whether two definitions of any kinds are called the same
  bit_and,
  bit_or,
  bit_xor,
  min,
  max,
  pow,
  atan2,
};

/// Tells apart the draws of expressions with the same text, by counting them as they are compiled.
struct DrawSites {
  std::map<std::uint64_t, std::uint64_t> count_by_text;
  /// For `Draws::own`, a hash of the name of the definition being compiled, and otherwise 0. The loader sets it.
  std::uint64_t owner = 0;
};

constexpr Number truth_of(bool condition) { return Number::from_raw(condition ? Number::scale : 0); }

/// The index that a level picks from a list of `count` values: the last repeats.
constexpr std::size_t level_index(std::int32_t level, std::size_t count) {
  assert(count > 0);
  return std::min(static_cast<std::size_t>(std::max(level, 1)), count) - 1;
}

/// What is undefined, such as a root of a negative number, gives 0.
[[nodiscard]] Number power(Number base, Number exponent);

// The compiler folds constants with the same functions that a step uses, so the results cannot differ.

constexpr Number interpolate(Number from, Number to, Number share) { return from + (to - from) * share; }

inline Number operate(Op op, Number x) {
  switch (op) {
    case Op::negate: return -x;
    case Op::invert: return truth_of(x.raw == 0);
    case Op::truth: return truth_of(x.raw != 0);
    case Op::complement: return Number::of(~x.floor());
    case Op::abs: return abs(x);
    case Op::sign: return truth_of(x.raw > 0) - truth_of(x.raw < 0);
    case Op::floor: return Number::of(x.floor());
    case Op::ceil: return Number::of(x.ceil());
    case Op::round: return Number::of(x.round());
    case Op::sqrt: return sqrt(x);
    case Op::sin: return sin(x);
    case Op::cos: return cos(x);
    default: return {};
  }
}

inline Number operate(Op op, Number x, Number y, const RuleSet& rules) {
  switch (op) {
    case Op::add: return x + y;
    case Op::subtract: return x - y;
    case Op::multiply: return x * y;
    case Op::divide: return x / y;
    case Op::remainder: return Number::from_raw(y.raw == 0 || y.raw == -1 ? 0 : x.raw % y.raw);
    case Op::less: return truth_of(x.raw < y.raw);
    case Op::at_most: return truth_of(x.raw <= y.raw);
    case Op::greater: return truth_of(x.raw > y.raw);
    case Op::at_least: return truth_of(x.raw >= y.raw);
    case Op::equal: return truth_of(x.raw == y.raw);
    case Op::unequal: return truth_of(x.raw != y.raw);
    case Op::same_name:
      return truth_of(x == y || (rules.holds(to_ref(x)) && rules.name(to_ref(x)) == rules.name(to_ref(y))));
    case Op::bit_and: return Number::of(x.floor() & y.floor());
    case Op::bit_or: return Number::of(x.floor() | y.floor());
    case Op::bit_xor: return Number::of(x.floor() ^ y.floor());
    case Op::min: return std::min(x, y);
    case Op::max: return std::max(x, y);
    case Op::pow: return power(x, y);
    case Op::atan2: return atan2(x, y);
    default: return {};
  }
}

}  // namespace riposte::detail
