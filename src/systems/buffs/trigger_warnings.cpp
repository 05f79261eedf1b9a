// The triggers that can never fire, as far as their own buff shows. They are warned of on every load.

#include <fmt/format.h>
#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "schema/expressions/code.hpp"
#include "schema/life_check.hpp"
#include "schema/rule_set.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/buffs/install.hpp"

namespace riposte::detail {
namespace {

bool hears_one_of(const Trigger& trigger, std::initializer_list<SignalId> list) {
  return std::find(list.begin(), list.end(), trigger.signal) != list.end();
}

bool has_no_origin(const Trigger& trigger) {
  return hears_one_of(trigger, {signals::moved, signals::spawned, signals::revived});
}

/// The filter that asks for something that the trigger's occasion never has.
std::string_view impossible_filter(const Trigger& trigger) {
  using namespace signals;
  const bool bare = has_no_origin(trigger);
  const bool no_attack = bare || hears_one_of(trigger, {cast, targeted, order, state_activated, state_deactivated});
  const bool no_type =
      no_attack || trigger.when == Trigger::When::block || hears_one_of(trigger, {hit, hit_taken, attacking, shot});
  if (bare && !trigger.flags.empty()) return "flags";
  if ((bare || trigger.signal == shot) && !trigger.skills.empty()) return "skills";
  if (no_attack && trigger.attack == Trigger::Attack::only) return "attacks";
  return no_type && !trigger.types.empty() ? "types" : "";
}

bool is_never(const Expr& odds) { return odds.given && odds.is_constant() && odds.constant.raw == 0; }

std::string why_it_never_fires(const RuleSet& rules, const BuffDef& buff, const Trigger& trigger) {
  using When = Trigger::When;
  if (const std::string_view filter = impossible_filter(trigger); !filter.empty()) {
    return fmt::format("{} has nothing for `{}` to match",
                       trigger.signal ? fmt::format("the signal \"{}\"", rules.name(trigger.signal)) : "a hit", filter);
  }
  if (!trigger.flags.empty() && trigger.without.all(trigger.flags)) return "`without` has every flag of `flags`";
  if (is_never(trigger.chance)) return "its chance is 0";
  if (is_never(trigger.condition)) return "its condition is never true";
  if (trigger.when == When::refreshed && buff.stacking >= Stacking::ignore)
    return "with this `stacking`, an instance is never refreshed";
  if (trigger.when == When::purged && buff.dispel == Dispel::none) return R"(no purge takes a buff with dispel="none")";
  return {};
}

void warn_of_effects(RuleSet& rules, const Trigger& trigger) {
  const bool of_victim = hears_one_of(trigger, {signals::kill, signals::assist});
  if (!of_victim && trigger.when != Trigger::When::lethal) return;
  LifeCheck check(of_victim ? TargetFilter::Life::dead : TargetFilter::Life::alive);
  for (const Effect& effect : trigger.effects) {
    const bool on_unit = of_victim ? effect.aims_at(Given::other) : !effect.target.given || effect.aims_at(Given::self);
    if (const auto problem = check.next(effect, on_unit))
      rules.warn(effect.where,
                 *problem + (of_victim ? "" : R"(: <OnLethal> stops the death; use <On signal="death">)"));
  }
}

}  // namespace

void warn_of_idle_triggers(RuleSet& rules) {
  for (const BuffId id : rules.all<BuffId>()) {
    const BuffDef& buff = rules[id];
    for (const Trigger& trigger : buff.triggers) {
      if (const std::string why = why_it_never_fires(rules, buff, trigger); !why.empty())
        rules.warn(trigger.where, fmt::format("this trigger of \"{}\" never fires: {}", buff.name, why));
      if (!trigger.without.empty() && has_no_origin(trigger))
        rules.warn(trigger.where, "`without` excludes nothing, because this signal has no flags");
      if (trigger.cooldown.given && trigger.charges.given && trigger.charges.is_constant() &&
          trigger.charges.constant == Number::of(1) && !trigger.outlasts_charges)
        rules.warn(trigger.where, "the cooldown does nothing, because the buff ends with this trigger's only charge");
      warn_of_effects(rules, trigger);
    }
  }
}

}  // namespace riposte::detail
