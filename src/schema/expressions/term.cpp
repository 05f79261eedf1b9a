#include "schema/expressions/term.hpp"

#include <algorithm>
#include <utility>

namespace riposte::detail {

void Term::emit(Op op, std::size_t a, std::size_t b, Number value) {
  code.push_back({static_cast<std::uint16_t>(op), static_cast<std::uint16_t>(a), static_cast<std::uint32_t>(b), value});
}

void Term::append(const Term& other, std::size_t beneath) {
  code.insert(code.end(), other.code.begin(), other.code.end());
  height = std::max(height, beneath + other.height);
}

Term Term::single(Op op, std::size_t a, std::uint32_t b, Type type) {
  Term term{{}, 1, type, {}};
  term.emit(op, a, b);
  return term;
}

Term Term::constant(Number value, Type type) {
  Term term = single(Op::constant, 0, 0, type);
  term.code.front().value = value;
  return term;
}

Term Term::by_level(std::span<const Number> values) {
  if (std::all_of(values.begin(), values.end(), [&](Number value) { return value == values.front(); })) {
    return constant(values.front());
  }
  Term term = single(Op::by_level, 0, static_cast<std::uint32_t>(values.size()), Type::number);
  for (const Number value : values) term.emit(Op::constant, 0, 0, value);
  return term;
}

Term Term::read(Op op, std::size_t index, Term unit) {
  const Type type = op == Op::attribute ? Type::number : Type::any;
  if (unit.code.size() == 1 && unit.is(Op::given) && unit.type == Type::unit) {
    return single(op, index, unit.code.front().b, type);
  }
  unit.emit(op, index, unit_on_stack);
  unit.type = type;
  return unit;
}

Term Term::call(std::size_t function, std::span<const Term> arguments) {
  Term term{{}, arguments.size() + 1, Type::any, {}};
  for (std::size_t i = 0; i < arguments.size(); ++i) term.append(arguments[i], i);
  term.emit(Op::call, function, arguments.size());
  return term;
}

Term Term::unary(Op op, Term operand) {
  if (op == Op::truth && operand.type == Type::truth) return operand;
  operand.type = op == Op::truth || op == Op::invert ? Type::truth : Type::number;
  if (operand.is_constant()) return constant(operate(op, operand.value()), operand.type);
  operand.emit(op);
  return operand;
}

Term Term::binary(Op op, Term left, const Term& right, const RuleSet& rules) {
  left.type = op >= Op::less && op <= Op::same_name ? Type::truth : Type::number;
  if (!right.is_constant()) {
    left.append(right, 1);
    left.emit(op);
  } else if (left.is_constant()) {
    return constant(operate(op, left.value(), right.value(), rules), left.type);
  } else {
    left.emit(op, 1, 0, right.value());
  }
  return left;
}

Term Term::lerp(Term from, const Term& to, const Term& share) {
  if (from.is_constant() && to.is_constant() && share.is_constant()) {
    return constant(interpolate(from.value(), to.value(), share.value()));
  }
  from.append(to, 1);
  from.append(share, 2);
  from.emit(Op::lerp);
  from.type = Type::number;
  return from;
}

Term Term::chain(std::span<const Term> operands, std::span<const Op> comparisons, const RuleSet& rules) {
  if (std::all_of(operands.begin(), operands.end(), [](const Term& operand) { return operand.is_constant(); })) {
    bool all = true;
    for (std::size_t i = 0; i < comparisons.size(); ++i) {
      all = all && operate(comparisons[i], operands[i].value(), operands[i + 1].value(), rules).raw != 0;
    }
    return constant(truth_of(all), Type::truth);
  }
  std::size_t length = comparisons.size();
  for (const Term& operand : operands) length += operand.code.size();
  Term term = operands.front();
  for (std::size_t i = 0; i + 1 < comparisons.size(); ++i) {
    term.append(operands[i + 1], 1);
    term.emit(Op::chain, static_cast<std::size_t>(comparisons[i]), length - term.code.size() - 1);
  }
  term.append(operands.back(), 1);
  term.emit(comparisons.back());
  term.type = Type::truth;
  return term;
}

Term Term::logic(Op op, Term left, Term right) {
  left = unary(Op::truth, std::move(left));
  right = unary(Op::truth, std::move(right));
  if (left.is_constant()) return (left.value().raw != 0) == (op == Op::and_then) ? right : left;
  left.emit(op, 0, right.code.size());
  left.append(right, 0);
  return left;
}

Term Term::choice(Term condition, const Term& yes, const Term& no) {
  if (condition.is_constant()) return condition.value().raw != 0 ? yes : no;
  condition.emit(Op::skip_unless, 0, yes.code.size() + 1);
  condition.append(yes, 0);
  condition.emit(Op::skip, 0, no.code.size());
  condition.append(no, 0);
  condition.type = yes.type == no.type ? yes.type : Type::any;
  condition.spelling = yes.spelling;
  return condition;
}

Term Term::store(std::uint16_t variable, Term value) {
  value.emit(Op::store, variable);
  value.type = Type::any;
  return value;
}

Term Term::sequence(Term first, const Term& second) {
  if (first.is_constant()) return second;
  first.emit(Op::pop);
  first.append(second, 0);
  first.type = second.type;
  first.spelling = second.spelling;
  return first;
}

}  // namespace riposte::detail
