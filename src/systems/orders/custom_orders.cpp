#include "systems/orders/custom_orders.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "schema/form.hpp"
#include "schema/form_text.hpp"
#include "schema/mentions.hpp"
#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "systems/orders/orders.hpp"
#include "systems/skills/demands.hpp"
#include "systems/skills/skill.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {

/// `canIssue` reads an order's conditions, which may call it in turn. Deeper than this it gives 0.
struct OrderQueryDepth {
  static constexpr std::int32_t most = 2;
  std::int32_t depth = 0;
};

namespace {

using Takes = CustomOrderDef::Takes;
using OrderAim = CustomOrderDef::Aim;

Kind taken_kind(const CustomOrderDef& order) {
  constexpr std::array kinds = {Kind::none,      Kind::skill,  Kind::skill,  Kind::buff,
                                Kind::unit_type, Kind::weapon, Kind::effects};
  return kinds.at(static_cast<std::size_t>(order.takes));
}

const FlagSet& labels_of_definition(const RuleSet& rules, Ref what) {
  return what.kind == Kind::unit_type ? rules[UnitTypeId::of(what)].flags : rules.at(what).labels;
}

/// An expression gives a bare name as the first definition that has it, which may be of another kind.
Ref as_taken(const RuleSet& rules, const CustomOrderDef& order, Ref what) {
  if (!rules.holds(what) || what.kind == taken_kind(order)) return what;
  const Ref namesake = rules.find(taken_kind(order), rules.name(what));
  return namesake ? namesake : what;
}

bool takes_definition(const RuleSet& rules, const CustomOrderDef& order, Ref what) {
  if (what == Ref{}) return order.takes == Takes::nothing || order.what_optional;
  if (what.kind != taken_kind(order) || !rules.holds(what)) return false;
  if (what.kind == Kind::skill && rules[SkillId::of(what)].is_item != (order.takes == Takes::item)) return false;
  return order.flags.empty() || order.flags.any(labels_of_definition(rules, what));
}

bool takes_aim(const CustomOrderDef& order, bool has_target, bool has_point) {
  switch (order.aim) {
    case OrderAim::none: return !has_target && !has_point;
    case OrderAim::unit: return has_target;
    case OrderAim::point: return has_point && !has_target;
    case OrderAim::any: break;
  }
  return true;
}

Call call_of_issue(const Sim& sim, ConstUnit unit, const CustomOrderDef& order, const Input& input) {
  Call call{Context::of(unit, order.ref)};
  Context& context = call.context;
  context.what = as_taken(sim.rules, order, input.what);
  context.amount = input.amount;
  if (const ConstUnit target = sim.seen(input.target)) {
    context.target = context.other = input.target;
    context.point = target->position;
  }
  if (input.has_point && order.aim != OrderAim::unit) {
    context.point = input.point;
    context.marks = marks::has_point;
  }
  return call;
}

Verdict check_issue_aim(const Sim& sim, ConstUnit unit, const CustomOrderDef& order, const Input& input,
                        const Call& call) {
  if (!takes_aim(order, static_cast<bool>(input.target), input.has_point)) return {Reason::bad_target};
  const ConstUnit target = sim.seen(input.target);
  if (!order.filter.include_stealthed) {
    if (const Verdict seen = check_seen(sim, unit, target); !seen.accepted()) return seen;
  }
  if (input.target && !passes(sim, call, order.filter, target))
    return {Reason::bad_target, excluding_flag(sim, call, order.filter, target)};
  if (!order.range.given) return {};
  const Number range = evaluate(sim, order.range, call);
  const bool too_far =
      (target && !in_reach(unit->position, target, range)) ||
      ((call.context.marks & marks::has_point) != 0 && !within(flat(input.point - unit->position), {}, range));
  return {too_far ? Reason::out_of_range : Reason::none};
}

Verdict check_issue(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter /*gone*/) {
  if (input.order.kind != Kind::order || !sim.rules.holds(input.order)) return {Reason::unknown_definition};
  const CustomOrderDef& order = sim.rules[OrderId::of(input.order)];
  const Call call = call_of_issue(sim, unit, order, input);
  const Ref what = call.context.what;
  if (!takes_definition(sim.rules, order, what))
    return {Reason::unknown_definition, sim.rules.holds(what) ? what : Ref{}, {}, order.where};
  if (!order.while_dead && !unit.able()) return {Reason::dead, {}, {}, order.where};
  if (const Verdict flags = check_refusing_flags(sim.rules, unit, order.refused_by, order.where); !flags.accepted())
    return flags;
  if (const Verdict aim = check_issue_aim(sim, unit, order, input, call); !aim.accepted())
    return {aim.reason, aim.by, {}, order.where};
  for (const CustomOrderDef::Requirement& each : order.requirements) {
    if (!may_hold(sim, each.condition, call)) return {Reason::condition, each.id, {}, each.where};
  }
  if (!may_hold(sim, order.condition, call)) return {Reason::condition, {}, {}, order.where};
  return order.effects.empty() ? Verdict{} : check_effect(sim, order.effects.front(), call);
}

void run_issue(Sim& sim, Unit unit, const Input& input) {
  const CustomOrderDef& order = sim.rules[OrderId::of(input.order)];
  const Call call = call_of_issue(sim, unit, order, input);
  const Because because(sim, sim.emit({.type = EventType::order_issued,
                                       .unit = unit.id(),
                                       .other = input.target,
                                       .what = order.ref,
                                       .by = call.context.what,
                                       .amount = input.amount,
                                       .position = input.has_point ? input.point : Vec3{},
                                       .rule = order.where}));
  run_effects(sim, order.effects, call);
}

/// The kind of a name depends on the order, which may not have been read yet.
void describe_taken_name(Form& f, OrderDef& issue, OrderId id, std::string_view name) {
  f.later([&issue, id, name = std::string(name), where = f.where("what")](RuleSet& rules) {
    if (rules[id].takes == Takes::nothing) return;
    std::string problem;
    issue.input.what = rules.use(taken_kind(rules[id]), name, problem);
    if (!problem.empty()) rules.error(where, problem);
  });
}

/// A finishing step, since a buff's labels are known only then.
void check_issued_names(RuleSet& rules) {
  const auto check_all = [&](const Mentions::Inside& inside) {
    for (const Effect& effect : inside.effects) {
      if (effect.type->reach != Reach::order) continue;
      const Input& input = effect.as<OrderDef>().input;
      if (input.type != InputType::issue || !input.what) continue;
      const CustomOrderDef& order = rules[OrderId::of(input.order)];
      if (!takes_definition(rules, order, input.what))
        rules.error(effect.where,
                    "order " + in_quotes(order.name) + " does not take " + in_quotes(rules.name(input.what)));
    }
  };
  const Mentions& mentions = rules.shared<Mentions>();
  check_all(mentions.outside);
  for (const auto& [definition, inside] : mentions.inside) check_all(inside);
}

void describe_issue(Form& f, OrderDef& issue) {
  f.about("Gives an <Order>. It is carried out or refused at once, and disturbs no other order.");
  OrderId id;
  f.need("order", id, "The order.");
  issue.input.order = id;
  constexpr std::string_view doc = "The definition that the order takes, or an expression in braces.";
  const auto what = f.attribute({"what", doc});
  if (what && what->starts_with('{')) {
    f.may("what", issue.what, doc);
  } else if (what && id) {
    describe_taken_name(f, issue, id, *what);
  }
  f.may("amount", issue.amount, "What the order reads as `amount`.");
  issue.describe_point(f);
  if (!id) return;
  f.later([id, has_what = what.has_value(), has_target = f.attribute({"target", {}}).has_value(),
           has_point = issue.x.given || issue.y.given || issue.z.given, where = f.where()](RuleSet& rules) {
    const CustomOrderDef& order = rules[id];
    const std::string subject = "order " + in_quotes(order.name);
    if (has_what && order.takes == Takes::nothing) rules.error(where, subject + " has no \"takes\", so no \"what\"");
    if (!has_what && !takes_definition(rules, order, {}))
      rules.error(where, subject + " needs its " + std::string(order.taken_noun()) + " as \"what\"");
    constexpr std::array<std::string_view, 3> wanted = {R"( takes no target and no point, unless it is given an "aim")",
                                                        " needs a target", " takes a point and no target"};
    if (!takes_aim(order, has_target, has_point))
      rules.error(where, subject + std::string(wanted.at(static_cast<std::size_t>(order.aim))));
  });
}

Number can_issue(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const ConstUnit unit = sim.seen(to_unit(arguments[0]), call);
  std::int32_t& depth = sim.scratch<OrderQueryDepth>().depth;
  if (!unit || depth == OrderQueryDepth::most) return {};
  const Input input =
      Input::issue(unit.id(), OrderId::of(to_ref(arguments[1])), arguments.size() > 2 ? to_ref(arguments[2]) : Ref{},
                   arguments.size() > 3 ? to_unit(arguments[3]) : UnitId{});
  ++depth;
  const bool accepted = check_issue(sim, unit, input, {}).accepted();
  --depth;
  return Number::of(accepted ? 1 : 0);
}

Number is_labelled(const Sim& sim, const Call& /*call*/, std::span<const Number> arguments) {
  const Ref what = to_ref(arguments[0]);
  const bool has = sim.rules.holds(what) && labels_of_definition(sim.rules, what).has(FlagId::of(to_ref(arguments[1])));
  return Number::of(has ? 1 : 0);
}

}  // namespace

std::vector<Ref> CustomOrderDef::taken_definitions(const RuleSet& rules) const {
  std::vector<Ref> taken;
  for (std::size_t value = 1; value <= rules.count(taken_kind(*this)); ++value) {
    const Ref what{taken_kind(*this), static_cast<std::uint16_t>(value)};
    if (takes_definition(rules, *this, what)) taken.push_back(what);
  }
  return taken;
}

std::string_view CustomOrderDef::taken_noun() const {
  return takes == Takes::nothing ? "" : takes == Takes::item ? "item" : noun_of(taken_kind(*this));
}

void CustomOrderDef::describe(Form& f) {
  f.about(
      "An order that a player may give, such as buying or learning. Its effects run at once, and disturb no other "
      "order. They and its conditions read `what`, `amount`, `target` and `point`.");
  f.choice("takes", takes, {"nothing", "skill", "item", "buff", "unitType", "weapon", "effects"},
           "The sort of definition that the player names as `what`.");
  f.may("whatOptional", what_optional, "Whether the player may name none.");
  f.may("flags", flags, "It takes only definitions with any of these labels.");
  f.may("whileDead", while_dead, "Whether a dead unit may give it.");
  f.may("refusedBy", refused_by, "Flags on the unit that refuse it.");
  bool has_filter = false;
  f.one("Target", [&](Form& child) {
    child.about("Which units the order may be aimed at.");
    filter.describe(child);
    has_filter = f.reading();
  });
  if (has_filter) aim = Aim::unit;
  f.choice("aim", aim, {"none", "unit", "point", "any"},
           "What the player must give. `any` takes a unit, a point, both or neither. With a <Target> the default is "
           "`unit`.");
  f.may("range", range, "The furthest target or point.");
  f.each("Require", [&](Form& child) {
    child.about(
        "A named condition. The first that fails refuses the order, and the refusal names it. A later one with the "
        "same id takes the place of an earlier.");
    Requirement added{.where = child.where()};
    child.need("id", added.id, "Any word, such as `enoughGold`.");
    child.need("if", Formula{added.condition}, "The condition.");
    const auto same = std::find_if(requirements.begin(), requirements.end(),
                                   [&](const Requirement& earlier) { return earlier.id == added.id; });
    (same != requirements.end() ? *same : requirements.emplace_back()) = std::move(added);
  });
  f.may("if", Formula{condition}, "A condition with no name, tried after each <Require>.");
  f.effects(effects);

  if (!flags.empty() && (takes == Takes::nothing || takes == Takes::effects))
    f.error(R"("flags" needs an order that takes a definition with labels)", "flags");
  if (what_optional && takes == Takes::nothing) f.error(R"("whatOptional" needs "takes")", "whatOptional");
  if (range.given && aim == Aim::none) f.error(R"("range" needs an "aim")", "range");
  if (has_filter && (aim == Aim::none || aim == Aim::point)) f.error("with this aim, <Target> has no use", "aim");
}

void install_custom_orders(Registry& registry) {
  registry.definition<Kind::order>("Order");
  registry.scratch<OrderQueryDepth>();
  registry.finish.push_back(&check_issued_names);
  registry.on(InputType::issue, {&check_issue, &run_issue});
  install_order(registry, "Issue", InputType::issue, Traits::unknown, &describe_issue);
  const auto add = [&](std::string_view doc, std::vector<Kind> parameters) {
    registry.functions.push_back({"canIssue", doc, true, std::move(parameters), &can_issue});
  };
  add("Whether the order would be accepted.", {Kind::order});
  for (const Kind kind : {Kind::skill, Kind::buff, Kind::unit_type, Kind::weapon, Kind::effects, Kind::none}) {
    add("The same, with what it takes.", {Kind::order, kind});
    add("The same, with what it takes or `none`, and a target.", {Kind::order, kind, Kind::none});
  }
  registry.functions.push_back({"hasLabel",
                                "Whether a definition, such as `what`, has the label among its `flags`.",
                                false,
                                {Kind::none, Kind::flag},
                                &is_labelled});
}

}  // namespace riposte::detail
