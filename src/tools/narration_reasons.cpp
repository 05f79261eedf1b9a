#include "tools/narration_reasons.hpp"

#include <fmt/core.h>

#include "sim/access.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/skills/skill.hpp"
#include "systems/weapons/weapon.hpp"
#include "tools/text.hpp"

namespace riposte::tools {
namespace {

std::string demands_of(const detail::RuleSet& set, const detail::TargetFilter& filter, bool aimed_at_self) {
  using Filter = detail::TargetFilter;
  const auto& targeting = set.shared<detail::TargetingRules>();
  std::string text;
  const auto add = [&](bool wanted, const std::string& demand) {
    if (wanted) text += (text.empty() ? "" : ", ") + demand;
  };
  add(filter.team != Filter::Team::any, filter.team == Filter::Team::enemy ? "an enemy" : "an ally");
  add(!filter.include_self && aimed_at_self, "another unit");
  add(filter.life == Filter::Life::dead, "dead");
  add(filter.owned, "the caster's summon");
  std::string types;
  for (const UnitTypeId type : filter.types) types += fmt::format("{}{}", types.empty() ? "" : " or ", set.name(type));
  add(!types.empty(), "of type " + types);
  for (const FlagId flag : set.all<FlagId>()) {
    add(filter.has.has(flag), "with " + set[flag].name);
    add(filter.lacks.has(flag) || (!filter.include_untargetable && targeting.untargetable.has(flag)),
        "without " + set[flag].name);
  }
  add(!filter.include_stealthed && !targeting.stealth.empty(), "not hidden");
  add(filter.in_sight, "in sight");
  add(filter.where.given, "one that meets the condition");
  return text;
}

}  // namespace

std::string why_not_that_target(const Rules& rules, const Event& event) {
  const detail::RuleSet& set = detail::Access::set(rules);
  if (event.type == EventType::order_refused && !event.other) return "it needs a target";
  if (event.by.kind == Kind::flag) return fmt::format("not a valid target, because of {}", set.name(event.by));
  const SkillId skill = SkillId::of(event.what);
  // A recast has demands of its own, in another element.
  if (skill && event.rule == set[skill].demands.where) {
    const std::string demands = demands_of(set, set[skill].demands.filter, event.other == event.unit);
    if (!demands.empty()) return "the target must be " + demands;
  }
  if (event.type == EventType::order_refused && event.count == static_cast<std::int32_t>(InputType::attack))
    return "not a target for its weapon, which hits living enemies unless its <Targets> says otherwise";
  return "not a valid target";
}

std::string duration_before_cuts(const Rules& rules, const Event& event) {
  if (event.amount == Number{}) return "";
  const detail::BuffDef& buff = detail::Access::set(rules)[BuffId::of(event.what)];
  const std::string_view cuts = buff.diminished_by.empty() ? "tenacity"
                                : buff.tenacity            ? "diminishing returns and tenacity"
                                                           : "diminishing returns";
  return fmt::format("{} before {}", seconds_text(rules, Ticks{static_cast<std::int32_t>(event.amount.floor())}), cuts);
}

std::string why_needless(const Rules& rules, const Event& event) {
  if (const WeaponId id = WeaponId::of(event.by)) {
    const detail::WeaponDef& weapon = detail::Access::set(rules)[id];
    return weapon.name + (weapon.reloads.empty() || weapon.mag_size == 0 ? " cannot be reloaded" : " needs no reload");
  }
  if (event.what.kind == Kind::skill) return "it is passive";
  return event.what.kind == Kind::weapon ? "it is already chosen" : "there is no need";
}

}  // namespace riposte::tools
