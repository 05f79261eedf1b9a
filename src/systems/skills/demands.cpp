#include "systems/skills/demands.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/geometry.hpp"
#include "schema/expressions/code.hpp"
#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "sim/inputs.hpp"
#include "sim/turning.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/skills/casting.hpp"
#include "systems/skills/cooldowns.hpp"
#include "systems/skills/costs.hpp"
#include "systems/skills/slots.hpp"
#include "systems/skills/values.hpp"
#include "systems/space/targeting.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

/// What an order for one skill would do, as far as that can be told without its aim.
struct CastPlan {
  Verdict verdict;
  const SkillDef* skill = nullptr;
  const CastDemands* demands = nullptr;  ///< the skill's or a Recast's; null for turning a toggle off
  const CastRecord* running = nullptr;
  std::size_t recast = 0;
  std::uint32_t copy = 0;
  Call call;
  CastAiming aiming;
};

Verdict check_flags(const RuleSet& rules, ConstUnit unit, const CastDemands& demands) {
  return check_refusing_flags(rules, unit, demands.refused_by, demands.where);
}

/// Finds the Recast that is waiting for an order, if there is one.
void plan_recast(ConstUnit unit, CastPlan& plan) {
  const TreeProgram& program = plan.skill->program;
  const TreeCell* cells = cells_of(program, *plan.running);
  for (const std::size_t node : program.recasts) {
    const TreeCell cell = cells[node];
    if (!cell.is(TreeCell::running) || cell.value() != 0 || !is_live_node(program, cells, node)) continue;
    plan.recast = node;
    plan.demands = program.details[node].demands.get();
    plan.call = skill_call(unit, plan.running->skill, plan.running->level);
    return;
  }
  if (!plan.skill->toggle)
    plan.verdict = {Reason::running, plan.skill->ref, key_of(unit.id(), *plan.running), plan.skill->where};
}

CastPlan plan_cast(const Sim& sim, ConstUnit unit, SkillId id) {
  CastPlan plan;
  if (!id) {
    plan.verdict = {Reason::unknown_definition};
    return plan;
  }
  const SkillDef& skill = *(plan.skill = &sim.rules[id]);
  const std::int16_t level = level_in(sim, unit, id);
  plan.running = ConstCastList(sim.rules, unit).ordered(id);
  // A cast can be continued after it has spent its copy.
  const bool continues_item = skill.is_item && plan.running != nullptr;
  const ItemChoice choice =
      skill.is_item && !continues_item ? sim.registry.items.choose(sim, unit, id, 0) : ItemChoice{};
  plan.copy = choice.copy;
  if (level == 0 && !continues_item) {
    plan.verdict = {Reason::not_owned, {}, {}, skill.where};
  } else if (!choice.verdict.accepted()) {
    plan.verdict = choice.verdict;
  } else if (!skill.castable) {
    plan.verdict = {Reason::not_needed, skill.passive, {}, skill.where};
  } else if (plan.running != nullptr) {
    plan_recast(unit, plan);
  } else {
    plan.demands = &skill.demands;
    plan.call = skill_call(unit, id, level);
    plan.verdict = check_cooldown(sim, unit, skill, plan.call);
  }
  return plan;
}

Verdict check_caster(const Sim& sim, ConstUnit unit, const CastPlan& plan, EntryFilter gone = {}) {
  const SkillDef& skill = *plan.skill;
  Verdict verdict;
  if (plan.demands != nullptr) verdict = Bill(sim, unit, skill, *plan.demands, plan.call).check();
  if (verdict.accepted()) verdict = check_flags(sim.rules, unit, skill.demands);
  if (!verdict.accepted() || plan.demands == nullptr) return verdict;
  if (plan.running != nullptr) return check_flags(sim.rules, unit, *plan.demands);
  const ConstCastList casts(sim.rules, unit);
  if (!casts.has_room(SkillId::of(skill.ref))) return {Reason::full, {}, {}, unit.type().where};
  return judge_arrival(sim.rules, unit, skill.state, {OwnerKind::skill, 0, 0, skill.ref, casts.header().serial + 1},
                       gone);
}

/// Fills in the plan's aim, as the order gives it.
Verdict take_aim(const Sim& sim, ConstUnit unit, const Input& input, CastPlan& plan) {
  const CastDemands& demands = *plan.demands;
  const auto refuse = [&](Reason reason) { return Verdict{reason, {}, {}, demands.where}; };
  CastAiming& aiming = plan.aiming;
  aiming.point = unit->position;
  if (demands.aim == CastAim::none) return {};
  const bool at_ground = demands.aim == CastAim::point || demands.aim == CastAim::direction;
  if (input.target && !(at_ground && input.has_point)) {
    const ConstUnit target = sim.seen(input.target);
    if (!target) return refuse(Reason::unknown_unit);
    if (!demands.filter.include_stealthed) {
      if (const Verdict seen = check_seen(sim, unit, target); !seen.accepted()) return seen;
    }
    if (target->alive == 0 && demands.filter.life == TargetFilter::Life::alive) return refuse(Reason::dead);
    if (!passes(sim, plan.call, demands.filter, target)) {
      return {Reason::bad_target, excluding_flag(sim, plan.call, demands.filter, target), {}, demands.where};
    }
    aiming.point = target->position;
    if (!at_ground) aiming.target = plan.call.context.target = input.target;
  } else if (demands.aim == CastAim::unit || (at_ground && !input.has_point)) {
    return refuse(Reason::bad_target);
  }
  aiming.has_point = at_ground || (input.has_point && demands.aim != CastAim::unit);
  if (aiming.has_point && input.has_point) aiming.point = input.point;
  plan.call.context.point = aiming.point;
  if (aiming.has_point) plan.call.context.marks |= marks::has_point;
  return {};
}

/// Fits the plan's point to the range, where the demands allow that.
Verdict take_range(const Sim& sim, ConstUnit unit, CastPlan& plan) {
  const CastDemands& demands = *plan.demands;
  CastAiming& aiming = plan.aiming;
  const Number range = range_of(sim, unit, *plan.skill, demands, plan.call);
  Vec3 offset = flat(aiming.point - unit->position);
  if (demands.aim == CastAim::direction) {
    if (offset == Vec3{}) offset = rotated(Vec3{Number::of(1)}, unit->facing);
    aiming.point = demands.range.given ? scaled_to(offset, range) : offset;
    aiming.relative = true;
    return {};
  }
  if (!demands.range.given) return {};
  const Verdict too_far{Reason::out_of_range, {}, {}, demands.where};
  if (aiming.target && !in_reach(unit->position, sim.seen(aiming.target), range)) return too_far;
  if (!aiming.has_point || within(offset, {}, range)) return {};
  aiming.point += scaled_to(offset, range) - offset;
  return demands.clamp ? Verdict{} : too_far;
}

CastPlan plan_order(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter gone = {}) {
  CastPlan plan = plan_cast(sim, unit, SkillId::of(input.what));
  Verdict& verdict = plan.verdict;
  plan.aiming.amount = plan.call.context.amount = input.amount;
  if (verdict.accepted() && plan.demands != nullptr) verdict = take_aim(sim, unit, input, plan);
  if (verdict.accepted()) verdict = check_caster(sim, unit, plan, gone);
  if (!verdict.accepted() || plan.demands == nullptr) return plan;
  const bool allowed = may_hold(sim, plan.demands->condition, plan.call);
  verdict = allowed ? take_range(sim, unit, plan) : Verdict{Reason::condition, {}, {}, plan.demands->where};
  return plan;
}

void run_cast_order(Sim& sim, Unit unit, const Input& input) {
  const CastPlan plan = plan_order(sim, unit, input);
  if (!plan.verdict.accepted()) return refuse_input(sim, input, plan.verdict);
  if (plan.demands == nullptr) return end_cast(sim, unit, *unit.writable(plan.running), Reason::finished);
  const CastAiming& aiming = plan.aiming;
  const Vec3 offset = flat(aiming.relative ? aiming.point : aiming.point - unit->position);
  if (plan.demands->aim != CastAim::any && offset != Vec3{}) turn_unit(sim, unit, offset);
  if (plan.running == nullptr)
    return start_cast(
        sim, unit,
        {.skill = SkillId::of(input.what), .level = plan.call.context.level, .aiming = aiming, .copy = plan.copy});
  if (const TreeProgram& program = sim.rules[plan.running->skill].program; program.has_amount)
    TreeMemory(program, *unit.writable(plan.running)).amount() = input.amount;
  continue_cast(sim, unit, *unit.writable(plan.running), plan.recast,
                aiming.target || aiming.has_point ? &aiming : nullptr);
}

/// Whether it reads the order's target, point or amount.
bool reads_aim(const Expr& condition) {
  return std::any_of(condition.code.begin(), condition.code.end(), [](const Instruction& each) {
    const auto op = static_cast<Op>(each.op);
    if (op != Op::given && op != Op::attribute && op != Op::property) return false;
    const auto given = static_cast<Given>(each.b);
    return given == Given::target || (given >= Given::amount && given <= Given::z);
  });
}

void describe_cast(Form& f, OrderDef& order) {
  f.about("Orders a unit to cast a skill, at a target, at a point or at nothing.");
  Expr skill;
  describe_skill_choice(f, skill, true, "The skill, or an expression such as `{skillIn(4)}`.");
  if (skill.is_constant()) {
    if (skill.given) order.input.what = skill_from(f.rules(), skill.constant);
  } else {
    order.what = std::move(skill);
  }
  f.may("amount", order.amount, "What the skill reads as `amount`.");
  order.describe_point(f);
  order.describe_queueing(f);
  f.may("approach", order.input.approach, "Walks into range first.");
}

}  // namespace

Verdict check_refusing_flags(const RuleSet& rules, ConstUnit unit, const FlagSet& refused_by, Where rule) {
  if (!unit->flags.any(refused_by)) return {};
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0 && rules[entry.state].flags.any(refused_by)) {
      return {Reason::refused_by, entry.state, cause_of(rules, unit, entry), rule};
    }
  }
  return {Reason::refused_by, unit->type, {}, rule};
}

Verdict check_ready(const Sim& sim, ConstUnit unit, SkillId skill) {
  const CastPlan plan = plan_cast(sim, unit, skill);
  if (plan.verdict.reason == Reason::not_needed && (plan.skill->cooldown.given || !plan.skill->demands.costs.empty())) {
    // A passive is ready when its cooldown is over and its cost can be paid, if it has either. That holds on the dead
    // too, whose passives may persist.
    const Call call = skill_call(unit, skill, level_in(sim, unit, skill));
    const Verdict verdict = check_cooldown(sim, unit, *plan.skill, call);
    return verdict.accepted() ? Bill(sim, unit, *plan.skill, plan.skill->demands, call).check() : verdict;
  }
  if (!unit.able()) return {Reason::dead};
  return plan.verdict.accepted() ? check_caster(sim, unit, plan) : plan.verdict;
}

Verdict check_cast(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter gone) {
  return plan_order(sim, unit, input, gone).verdict;
}

std::optional<Number> cast_range(const Sim& sim, ConstUnit unit, SkillId skill) {
  CastPlan plan = plan_cast(sim, unit, skill);
  if (plan.demands == nullptr && plan.running != nullptr) {
    plan.demands = &plan.skill->demands;
    plan.call = skill_call(unit, skill, plan.running->level);
  }
  if (plan.demands == nullptr || !plan.demands->range.given) return {};
  return range_of(sim, unit, *plan.skill, *plan.demands, plan.call);
}

NextCast next_cast(const Sim& sim, ConstUnit unit, SkillId skill) {
  const CastPlan plan = plan_cast(sim, unit, skill);
  if (plan.demands != nullptr) return {plan.demands, plan.recast, plan.call};
  if (plan.verdict.accepted() || !plan.skill->castable) return {};
  return {&plan.skill->demands, 0, skill_call(unit, skill, std::max<std::int16_t>(level_in(sim, unit, skill), 1))};
}

Verdict check_unaimed(const Sim& sim, ConstUnit unit, SkillId skill, EntryFilter gone) {
  const CastPlan plan = plan_cast(sim, unit, skill);
  const Verdict verdict = plan.verdict.accepted() ? check_caster(sim, unit, plan, gone) : plan.verdict;
  if (!verdict.accepted() || plan.demands == nullptr || reads_aim(plan.demands->condition)) return verdict;
  return holds(sim, plan.demands->condition, plan.call) ? Verdict{}
                                                        : Verdict{Reason::condition, {}, {}, plan.demands->where};
}

Verdict check_cast_target(const Sim& sim, ConstUnit unit, SkillId skill, UnitId target) {
  const NextCast next = next_cast(sim, unit, skill);
  if (next.demands == nullptr || next.demands->aim == CastAim::none) return {Reason::bad_target};
  CastPlan plan{.demands = next.demands, .call = next.call};
  const Verdict verdict = take_aim(sim, unit, Input::cast(unit.id(), skill, target), plan);
  const Expr& condition = next.demands->condition;
  if (!verdict.accepted() || !reads_aim(condition) || holds(sim, condition, plan.call)) return verdict;
  return {Reason::condition, {}, {}, next.demands->where};
}

void install_cast_order(Registry& registry) {
  registry.on(InputType::cast, {&check_cast, &run_cast_order});
  install_order(registry, "Cast", InputType::cast, Traits::casts, &describe_cast);
}

}  // namespace riposte::detail
