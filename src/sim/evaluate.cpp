#include "sim/evaluate.hpp"

#include <array>

#include "core/random.hpp"
#include "schema/expressions/code.hpp"
#include "schema/registry.hpp"
#include "sim/departed.hpp"

namespace riposte::detail {
namespace {

UnitId given_unit(const Context& context, std::uint32_t given) {
  switch (static_cast<Given>(given)) {
    case Given::self: return context.self;
    case Given::target: return context.target;
    case Given::source: return context.source;
    default: return context.other;
  }
}

Number given_value(const Sim& sim, const Context& context, std::uint32_t given) {
  switch (static_cast<Given>(given)) {
    case Given::what: return to_number(context.what);
    case Given::stacks: return Number::of(context.stacks);
    case Given::level: return Number::of(context.level);
    case Given::amount: return context.amount;
    case Given::x: return context.point.x;
    case Given::y: return context.point.y;
    case Given::z: return context.point.z;
    case Given::tick: return Number::of(sim.now().value);
    default: return to_number(given_unit(context, given));
  }
}

/// Seeds stand for the units, so that their slots decide nothing. No state changes, so a query may draw too.
Number pure_draw(const Sim& sim, const Call& call, Number salt) {
  const auto seed_of = [&](UnitId id) {
    const ConstUnit unit = sim.find(id);
    return unit ? unit->seed : 0;
  };
  const std::uint64_t purpose = mix(mix(magnitude(salt.raw), seed_of(call.context.target)), call.context.serial);
  return draw(seed_of(call.context.self), purpose, static_cast<std::uint32_t>(sim.now().value));
}

RIPOSTE_INLINE Number read_attribute(const Sim& sim, const Call& call, UnitId id, const Instruction& read) {
  const AttributeId attribute{read.a};
  const auto named = static_cast<Given>(read.b);
  // A projectile that hits its own owner reads `target` as it is now.
  if (call.at_launch.values != nullptr && id == call.at_launch.owner &&
      (named == Given::self || named == Given::source))
    return call.at_launch.values[index_of(attribute)];
  const ConstUnit unit = last_seen(sim, id, call);
  return unit ? unit.value(attribute) : Number{};
}

/// Left uninitialised, since most expressions use little of it.
union ValueStack {
  ValueStack() {}  // NOLINT(*-use-equals-default,*-member-init)
  std::array<Number, expression_limits::stack + 1> values;
};

/// `on_read(const Instruction&, UnitId, Ref)` hears of each attribute, property and function that is read of a unit.
template <class OnRead>
RIPOSTE_INLINE Number run_code(const Sim& sim, const Expr& expression, const Call& call, OnRead on_read) {
  // The top is kept apart, in a register. The compiler has checked that the rest fits, and never pops too much.
  ValueStack beneath;
  Number* free = beneath.values.data();
  Number top = expression.constant;
  const auto push = [&](Number value) {
    assert(free < beneath.values.data() + expression_limits::stack);
    *free++ = top;
    top = value;
  };
  const auto pop = [&] {
    const Number value = top;
    assert(free > beneath.values.data());
    top = *--free;
    return value;
  };

  sim.budget.spend(expression.code.size());
  const Instruction* const end = expression.code.data() + expression.code.size();
  for (const Instruction* at = expression.code.data(); at != end; ++at) {
    const auto op = static_cast<Op>(at->op);
    switch (op) {
      case Op::constant: push(at->value); break;
      case Op::variable: push(at->a < call.variables.size() ? call.variables[at->a] : Number{}); break;
      case Op::given: push(given_value(sim, call.context, at->b)); break;
      case Op::attribute: {
        const UnitId id = at->b == unit_on_stack ? to_unit(pop()) : given_unit(call.context, at->b);
        on_read(*at, id, {});
        push(read_attribute(sim, call, id, *at));
        break;
      }
      case Op::property: {
        const UnitId id = at->b == unit_on_stack ? to_unit(pop()) : given_unit(call.context, at->b);
        on_read(*at, id, {});
        const Property& property = sim.registry.properties[at->a];
        const ConstUnit unit = property.outlasts_unit ? last_seen(sim, id, call) : sim.seen(id, call);
        push(unit ? property.read(sim, call, unit) : Number{});
        break;
      }
      case Op::call:
        *free = top;
        free = free + 1 - at->b;
        if (sim.registry.functions[at->a].of_unit) on_read(*at, to_unit(free[0]), at->b > 1 ? to_ref(free[1]) : Ref{});
        top = sim.registry.functions[at->a].call(sim, call, {free, at->b});
        break;
      case Op::skill_value: push(sim.registry.skill_values.read(sim, call, SkillId{at->a}, at->b)); break;
      case Op::by_level:
        push(at[1 + level_index(call.context.level, at->b)].value);
        at += at->b;
        break;
      case Op::random: push(pure_draw(sim, call, at->value)); break;
      case Op::store:
        if (at->a < call.variables.size()) call.variables[at->a] = top;
        break;
      case Op::pop: pop(); break;
      case Op::skip: at += at->b; break;
      case Op::skip_unless: at += pop().raw == 0 ? at->b : 0; break;
      case Op::and_then:
      case Op::or_else:
        if ((top.raw != 0) == (op == Op::or_else)) {
          at += at->b;
        } else {
          pop();
        }
        break;
      case Op::chain: {
        const Number right = pop();
        const bool held = operate(static_cast<Op>(at->a), top, right, sim.rules).raw != 0;
        top = held ? right : Number{};
        at += held ? 0 : at->b;
        break;
      }
      case Op::lerp: {
        const Number share = pop();
        const Number to = pop();
        top = interpolate(top, to, share);
        break;
      }
      default:
        if (op < Op::add) {
          top = operate(op, top);
        } else {
          const Number right = at->a == 1 ? at->value : pop();
          top = operate(op, top, right, sim.rules);
        }
    }
  }
  return top;
}

}  // namespace

Number interpret(const Sim& sim, const Expr& expression, const Call& call) {
  return run_code(sim, expression, call, [](const Instruction&, UnitId, Ref) {});
}

bool reads_unknown(const Sim& sim, const Expr& expression, const Call& call) {
  bool unknown = false;
  run_code(sim, expression, call, [&](const Instruction& read, UnitId unit, Ref about) {
    const ClientKnowledge& knowledge = *sim.knowledge;
    switch (static_cast<Op>(read.op)) {
      case Op::attribute: unknown |= knowledge.lacks(unit, AttributeId{read.a}); break;
      case Op::property: unknown |= knowledge.lacks(unit, sim.registry.properties[read.a].name, about); break;
      default: unknown |= knowledge.lacks(unit, sim.registry.functions[read.a].name, about);
    }
  });
  return unknown;
}

ExactTicks evaluate_exactly(const Sim& sim, const Time& time, const Call& call) {
  if (!time.levels.empty()) return time.levels[level_index(call.context.level, time.levels.size())];
  return {time.given ? time.nearest(evaluate(sim, time.computed, call)).value : 0, 1};
}

Ticks evaluate(const Sim& sim, const Time& time, const Call& call) { return evaluate_exactly(sim, time, call).ceil(); }

}  // namespace riposte::detail
