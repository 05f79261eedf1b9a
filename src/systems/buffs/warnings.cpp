#include "systems/buffs/warnings.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "schema/registry.hpp"
#include "systems/buffs/buff.hpp"

namespace riposte::detail {

/// A facet is read just after its definition, so the list's effects are the end of the log.
struct RaisedByList {
  RaisedRange range;
  void describe(Form& f) {
    const std::vector<Raised>& log = f.rules().shared<RaisedLog>().entries;
    range = {log.size(), log.size()};
    while (range.first > 0 && log[range.first - 1].where.file == f.where().file &&
           log[range.first - 1].where > f.where()) {
      --range.first;
    }
  }
};

namespace {

struct WatchedEffect {
  std::string_view element;
  Raised::By by;
  std::string_view attribute{};
  Kind kind = Kind::none;
};
constexpr std::array<WatchedEffect, 6> watched_effects{{{"Damage", Raised::By::damage},
                                                        {"Heal", Raised::By::heal},
                                                        {"Hit", Raised::By::hit},
                                                        {"Signal", Raised::By::name, "signal", Kind::signal},
                                                        {"ApplyBuff", Raised::By::name, "buff", Kind::buff},
                                                        {"Run", Raised::By::name, "effects", Kind::effects}}};

void note_raised(Form& f, const WatchedEffect& watched) {
  if (!f.reading()) return;
  Ref name;
  if (watched.by == Raised::By::name)
    name = f.rules().find(watched.kind, f.attribute({watched.attribute, {}}).value_or(""));
  f.rules().shared<RaisedLog>().entries.push_back({watched.by, name, f.where()});
}

/// What a trigger waits for, and an effect gives: a signal, a buff's arrival, or damage or healing on its way.
using Topic = std::pair<Trigger::When, Ref>;

struct OpenTrigger {
  const BuffDef* buff;
  const Trigger* trigger;
  std::set<Topic> gives;
};

bool is_open(const Trigger& trigger) {
  return !trigger.condition.given && !trigger.chance.given && !trigger.cooldown.given && !trigger.charges.given &&
         trigger.flags.empty() && trigger.types.empty() && trigger.skills.empty() &&
         trigger.attack != Trigger::Attack::only;
}

Topic topic_of(const OpenTrigger& open) {
  const Trigger::When when = open.trigger->when;
  return {when, when == Trigger::When::refreshed || when == Trigger::When::applied ? open.buff->ref
                                                                                   : Ref(open.trigger->signal)};
}

std::set<Topic> topics_given_by(const RuleSet& rules, const Trigger& trigger) {
  using When = Trigger::When;
  std::set<Topic> topics;
  std::set<Ref> lists;
  for (std::vector<RaisedRange> ranges{trigger.raised}; !ranges.empty();) {
    const RaisedRange range = ranges.back();
    ranges.pop_back();
    for (std::size_t i = range.first; i < range.last; ++i) {
      const Raised& raised = rules.shared<RaisedLog>().entries[i];
      // Harm that answers harm is a reflection, which happens once.
      if (raised.by == Raised::By::damage && !trigger.answers_harm()) {
        topics.insert({{When::signal, signals::damage_dealt}, {When::dealing, {}}});
      } else if (raised.by == Raised::By::hit && !trigger.answers_harm()) {
        topics.insert({When::signal, signals::hit});
      } else if (raised.by == Raised::By::heal) {
        topics.insert({{When::signal, signals::healed}, {When::healing, {}}});
      } else if (raised.name.kind == Kind::signal) {
        topics.insert({When::signal, raised.name});
      } else if (const BuffId buff = BuffId::of(raised.name); buff && rules[buff].stacking != Stacking::ignore) {
        topics.insert({rules[buff].stacking >= Stacking::replace ? When::applied : When::refreshed, raised.name});
      } else if (raised.name.kind == Kind::effects && lists.insert(raised.name).second) {
        ranges.push_back(rules.at(raised.name).facet<RaisedByList>().range);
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

void advise_on_trigger_rings(const RuleSet& rules, std::vector<Advice>& advice) {
  std::vector<OpenTrigger> open;
  TopicListeners listeners;
  for (const BuffId id : rules.all<BuffId>()) {
    for (const Trigger& trigger : rules[id].triggers) {
      if (!is_open(trigger) || trigger.effects.empty()) continue;
      open.push_back({&rules[id], &trigger, topics_given_by(rules, trigger)});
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

void install_trigger_advice(Registry& registry) {
  for (EffectType& type : registry.effects) {
    for (const WatchedEffect& watched : watched_effects) {
      if (type.element != watched.element) continue;
      type.read = [read = std::move(type.read), &watched](Form& f) {
        note_raised(f, watched);
        return read(f);
      };
    }
  }
  registry.facet<RaisedByList>(Kind::effects);
  registry.advice.push_back(advise_on_trigger_rings);
}

}  // namespace riposte::detail
