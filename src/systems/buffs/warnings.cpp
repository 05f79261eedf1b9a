#include "systems/buffs/install.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "schema/mentions.hpp"
#include "schema/registry.hpp"
#include "systems/buffs/buff.hpp"

namespace riposte::detail {

namespace {

/// What a trigger waits for, and an effect gives: a signal, a buff's arrival, or damage or healing on its way.
using Topic = std::pair<Trigger::When, Ref>;

struct OpenTrigger {
  const BuffDef* buff;
  const Trigger* trigger;
  std::set<Topic> gives;
};

bool is_open(const Trigger& trigger) {
  return !trigger.condition.given && !trigger.chance.given && !trigger.cooldown.given && !trigger.charges.given &&
         trigger.flags.empty() && trigger.without.empty() && trigger.types.empty() && trigger.skills.empty() &&
         trigger.attack != Trigger::Attack::only;
}

Topic topic_of(const OpenTrigger& open) {
  const Trigger::When when = open.trigger->when;
  return {when, when == Trigger::When::refreshed || when == Trigger::When::applied ? open.buff->ref
                                                                                   : Ref(open.trigger->signal)};
}

std::set<Topic> topics_given_by(const RuleSet& rules, const BuffDef& buff, const Trigger& trigger) {
  using When = Trigger::When;
  const auto& mentions = rules.shared<Mentions>();
  std::set<Topic> topics;
  std::set<Ref> lists;
  for (std::vector open{mentions.effects_in(buff.ref).subspan(trigger.first_effect, trigger.effect_count)};
       !open.empty();) {
    const std::span<const Effect> effects = open.back();
    open.pop_back();
    for (const Effect& effect : effects) {
      const Ref subject = effect.subject.what;
      // Harm that answers harm is a reflection, which happens once.
      if (effect.is(Traits::harms) && !trigger.answers_harm()) {
        topics.insert({{When::signal, signals::damage_dealt}, {When::dealing, {}}});
      } else if (effect.is(Traits::hits) && !trigger.answers_harm()) {
        topics.insert({When::signal, signals::hit});
      } else if (effect.is(Traits::heals)) {
        topics.insert({{When::signal, signals::healed}, {When::healing, {}}});
      } else if (effect.is(Traits::signals)) {
        topics.insert({When::signal, subject});
      } else if (const BuffId applied = BuffId::of(subject); applied && rules[applied].stacking != Stacking::ignore) {
        topics.insert({rules[applied].stacking >= Stacking::replace ? When::applied : When::refreshed, subject});
      } else if (subject.kind == Kind::effects && lists.insert(subject).second) {
        open.push_back(mentions.effects_in(subject));
      }
    }
  }
  return topics;
}

using TopicListeners = std::map<Topic, std::vector<std::size_t>>;

/// The shortest ring through `start`, beginning with it, or nothing. A trigger never answers its own doing.
std::vector<std::size_t> ring_through(const std::vector<OpenTrigger>& open, TopicListeners listeners,
                                      std::size_t start) {
  std::map<std::size_t, std::size_t> reached_from;
  std::vector<std::size_t> queue{start};
  const Topic home = topic_of(open[start]);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::size_t from = queue[next];
    if (from != start && open[from].gives.contains(home)) {
      std::vector<std::size_t> ring{from};
      while (ring.back() != start) ring.push_back(reached_from[ring.back()]);
      return {ring.rbegin(), ring.rend()};
    }
    for (const Topic& topic : open[from].gives) {
      for (const std::size_t to : std::exchange(listeners[topic], {})) {
        if (to != start && reached_from.emplace(to, from).second) queue.push_back(to);
      }
    }
  }
  return {};
}

void advise_on_shares(const RuleSet& rules, std::vector<Advice>& advice) {
  const std::vector<UnitTypeId> types = rules.all<UnitTypeId>();
  for (const BuffId buff : rules.all<BuffId>()) {
    for (const Modifier& modifier : rules[buff].modifiers) {
      const auto starts_at_zero = [&](UnitTypeId id) {
        return constant_base(rules[id], modifier.attribute) == Number{};
      };
      if (modifier.op != Modifier::Op::percent || modifier.value.constant.raw <= 0 || types.empty() ||
          rules[modifier.attribute].combine != AttributeDef::Combine::complement ||
          !std::all_of(types.begin(), types.end(), starts_at_zero)) {
        continue;
      }
      advice.push_back(
          {modifier.where,
           fmt::format("percent scales \"{}\", whose base is 0; to give a share, write add=\"{}\"",
                       rules.name(modifier.attribute), to_string(modifier.value.constant / Number::of(100)))});
    }
  }
}

void advise_on_trigger_rings(const RuleSet& rules, std::vector<Advice>& advice) {
  std::vector<OpenTrigger> open;
  TopicListeners listeners;
  for (const BuffId id : rules.all<BuffId>()) {
    for (const Trigger& trigger : rules[id].triggers) {
      if (!is_open(trigger) || trigger.effects.empty()) continue;
      open.push_back({&rules[id], &trigger, topics_given_by(rules, rules[id], trigger)});
      listeners[topic_of(open.back())].push_back(open.size() - 1);
    }
  }
  std::vector<bool> told(open.size());
  for (std::size_t start = 0; start < open.size(); ++start) {
    if (told[start]) continue;
    std::string chain;
    for (const std::size_t each : ring_through(open, listeners, start)) {
      told[each] = true;
      chain += "\"" + open[each].buff->name + "\" (line " + std::to_string(open[each].trigger->where.line) + "), then ";
    }
    if (chain.empty()) continue;
    advice.push_back(
        {open[start].trigger->where, "triggers can set each other off in a cycle until the chain is cut: " + chain +
                                         "the first again; give one a condition, a cooldown or charges"});
  }
}

}  // namespace

void install_buff_warnings(Registry& registry) {
  registry.finish_last.push_back(warn_of_idle_triggers);
  registry.advice.push_back(advise_on_trigger_rings);
  registry.advice.push_back(advise_on_shares);
}

}  // namespace riposte::detail
