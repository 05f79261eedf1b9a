#include "systems/skills/costs.hpp"

#include <algorithm>
#include <type_traits>

#include "sim/evaluate.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/buffs/resources.hpp"
#include "systems/skills/values.hpp"

namespace riposte::detail {

template <class SimType, class UnitType>
void Bill::add_costs(SimType& sim, UnitType unit, const SkillDef& skill, const Call& call) {
  if ((sim.rules.template shared<BuffRules>().whens & Trigger::bit(Trigger::When::cost)) != 0) {
    occasion_.push_back(
        Occasion{.when = Trigger::When::cost, .context = call.context, .asked = std::is_const_v<SimType>});
    occasion_[0].context.other = call.context.target;
    occasion_[0].context.what = skill.ref;
  }
  for (const CastCost& cost : demands_.costs) {
    Line line{cost.resource, cost_of(sim, unit, skill, cost, call)};
    if (!occasion_.empty() && line.amount.raw > 0) {
      Number& amount = occasion_[0].context.amount = line.amount;
      for (Triggers each(sim, unit, occasion_[0]); answers_.size() < most_triggers && amount.raw > 0 && each.next();) {
        const Trigger& trigger = each.trigger();
        if (trigger.resource != line.resource) continue;
        if (trigger.amount.given) amount = std::max(evaluate(sim, trigger.amount, each.call()), Number{});
        if (trigger.pay_with) line.resource = trigger.pay_with;
        answers_.emplace_back(each);
      }
      line.amount = amount;
    }
    Line* const end = lines_.data() + lines_.size();
    Line* const same =
        std::find_if(lines_.data(), end, [&](const Line& each) { return each.resource == line.resource; });
    if (same == end) {
      lines_.push_back(line);
    } else {
      same->amount = std::max(same->amount, Number{}) + std::max(line.amount, Number{});
    }
  }
}

Bill::Bill(const Sim& sim, ConstUnit unit, const SkillDef& skill, const CastDemands& demands, const Call& call)
    : unit_(unit), demands_(demands) {
  add_costs(sim, unit, skill, call);
}

Bill::Bill(Sim& sim, Unit unit, const SkillDef& skill, const CastDemands& demands, const Call& call)
    : unit_(unit), demands_(demands) {
  add_costs(sim, unit, skill, call);
}

Verdict Bill::check() const {
  for (const Line& line : lines()) {
    if (!can_pay(unit_, line.resource, line.amount)) return {Reason::no_resource, line.resource, {}, demands_.where};
  }
  return {};
}

Verdict Bill::pay(Sim& sim, Unit unit) const {
  if (const Verdict verdict = check(); !verdict.accepted()) return verdict;
  for (const Line& line : lines()) detail::pay(sim, unit, line.resource, line.amount);
  return {};
}

void Bill::fire_triggers() const {
  for (const Triggers& answer : answers_) answer.fire();
}

}  // namespace riposte::detail
