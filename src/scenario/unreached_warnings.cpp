// The triggers and cooldowns that wait for something that the rest of the rules never do.

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "schema/mentions.hpp"
#include "schema/registry.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/damage/damage_type.hpp"
#include "systems/skills/skill.hpp"

namespace riposte::detail {
namespace {

/// What the rules as a whole can bring about. Where that is in doubt, they can.
class Possibilities {
 public:
  explicit Possibilities(const RuleSet& rules) : rules_(rules), mentions_(rules.shared<Mentions>()) {
    count(mentions_.outside, {});
    for (const auto& [definition, inside] : mentions_.inside) count(inside, definition);
    for (const BuffId id : rules.all<BuffId>()) {
      for (const Aura& aura : rules[id].auras) expiring_.insert(aura.buff);
      for (const Trigger& trigger : rules[id].triggers) {
        for (const Ref flag : list(trigger.flags)) --namings_[flag];
        for (const Ref flag : list(trigger.without)) --namings_[flag];
        for (const DamageTypeId type : trigger.types) --namings_[type];
      }
    }
  }

  /// Empty when it may fire.
  [[nodiscard]] std::string why_never(const BuffDef& buff, const Trigger& trigger) {
    using When = Trigger::When;
    const std::vector<Ref> flags = list(trigger.flags);
    if (none_of(flags, [&](Ref flag) { return namings_[flag] > 0; }))
      return fmt::format("nothing has the flag \"{}\"", rules_.name(flags[0]));
    if (none_of(trigger.types, [&](Ref type) { return namings_[type] > 0 || mentions_.in_expressions.contains(type); }))
      return fmt::format("nothing deals damage of the type \"{}\"", rules_.name(trigger.types[0]));
    if ((trigger.signal == signals::cast || trigger.signal == signals::targeted) &&
        none_of(trigger.skills, [&](SkillId skill) { return rules_[skill].castable; }))
      return fmt::format("the skill \"{}\" cannot be cast", rules_.name(trigger.skills[0]));
    const bool of_damage = trigger.signal == signals::damage_dealt || trigger.signal == signals::damage_taken ||
                           (trigger.when >= When::dealing && trigger.when <= When::lethal);
    if (of_damage && none_of(trigger.skills, [&](SkillId skill) { return may_harm(skill); }))
      return fmt::format("the skill \"{}\" deals no damage", rules_.name(trigger.skills[0]));
    if (trigger.when == When::expired && !buff.duration.given && !buff.decay.given && !times_any_buff_ &&
        !expiring_.contains(buff.ref))
      return "nothing gives the buff a duration";
    if (trigger.signal == signals::assist && none_of(rules_.all<UnitTypeId>(), [&](UnitTypeId type) {
          return rules_[type].facet<AssistRules>().window.value > 0;
        }))
      return "no unit type has an assistWindow";
    // Without a scenario, the host may raise it.
    if (trigger.signal && rules_.shared<Scenario>().present && !raised_.contains(trigger.signal) &&
        !is_built_in(trigger.signal))
      return fmt::format("nothing raises the signal \"{}\"", rules_.name(trigger.signal));
    return {};
  }

  [[nodiscard]] bool starts_cooldowns() const { return starts_cooldowns_; }

 private:
  /// False for an empty list, which as a filter lets everything pass.
  static bool none_of(const auto& among, const auto& possible) {
    return !among.empty() && std::none_of(among.begin(), among.end(), possible);
  }

  [[nodiscard]] bool is_built_in(SignalId signal) const {
    const auto& all = rules_.registry().built_ins;
    return signal.value <=
           std::count_if(all.begin(), all.end(), [](const auto& one) { return one.kind == Kind::signal; });
  }

  [[nodiscard]] std::vector<Ref> list(FlagSet set) const {
    std::vector<Ref> flags;
    for (const FlagId flag : rules_.all<FlagId>()) {
      if (set.has(flag)) flags.emplace_back(flag);
    }
    return flags;
  }

  void count(const Mentions::Inside& inside, Ref definition) {
    for (const Ref named : inside.named) {
      ++namings_[named];
      if (definition.kind == Kind::zone) expiring_.insert(named);
    }
    for (const Effect& effect : inside.effects) {
      starts_cooldowns_ = starts_cooldowns_ || effect.is(Traits::starts_cooldowns);
      times_any_buff_ = times_any_buff_ || effect.is(Traits::retimes);
      if (effect.is(Traits::signals)) raised_.insert(effect.subject.what);
      if (effect.subject.duration != nullptr) expiring_.insert(effect.subject.what);
    }
  }

  [[nodiscard]] bool may_harm(Ref skill) const {
    std::set<Ref> met{skill};
    for (std::vector<Ref> open{skill}; !open.empty();) {
      const Ref next = open.back();
      open.pop_back();
      if (next.kind == Kind::weapon || next.kind == Kind::action || next.kind == Kind::unit_type) return true;
      const auto inside = mentions_.inside.find(next);
      if (inside == mentions_.inside.end()) continue;
      for (const Effect& effect : inside->second.effects) {
        // A hit that is not written out, as of an attack, holds what its weapon holds.
        if (effect.is(Traits::harms) || effect.is(Traits::hits) || effect.is(Traits::unknown)) return true;
      }
      for (const Ref named : inside->second.named) {
        // A filter names skills too, and a skill that is cast is reached through an effect that may do anything.
        if (named.kind != Kind::skill && met.insert(named).second) open.push_back(named);
      }
    }
    return false;
  }

  const RuleSet& rules_;
  const Mentions& mentions_;
  std::map<Ref, int> namings_;  ///< by any attribute but a trigger's filters
  std::set<Ref> raised_;
  std::set<Ref> expiring_;  ///< has each buff that gets a deadline from outside
  bool starts_cooldowns_ = false;
  bool times_any_buff_ = false;
};

}  // namespace

void advise_on_unreached(const RuleSet& rules, std::vector<Advice>& advice) {
  const bool plays = rules.shared<Scenario>().present;
  if (!plays && rules.count(Kind::unit_type) == 0) return;
  // A scenario often plays a small part of what it includes.
  const auto is_judged = [&](const Definition& def) { return def.in_loaded_file() || (def.used && !plays); };
  Possibilities possible(rules);
  for (const BuffId id : rules.all<BuffId>()) {
    if (!is_judged(rules[id])) continue;
    for (const Trigger& trigger : rules[id].triggers) {
      if (const std::string why = possible.why_never(rules[id], trigger); !why.empty())
        advice.push_back({trigger.where, fmt::format("this trigger of \"{}\" never fires: {}", rules.name(id), why)});
    }
  }
  for (const SkillId id : rules.all<SkillId>()) {
    const SkillDef& skill = rules[id];
    if (!is_judged(skill) || skill.castable || !skill.cooldown.given || skill.cooldown_group ||
        possible.starts_cooldowns())
      continue;
    advice.push_back({skill.where, fmt::format("the cooldown of the passive \"{0}\" never starts; give its trigger "
                                               "if=\"ready({0})\" and a <StartCooldown>",
                                               skill.name)});
  }
}

}  // namespace riposte::detail
