#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cli/probe/probe.hpp"
#include "cli/shared/narration.hpp"
#include "cli/shared/text.hpp"

namespace riposte::cli {
namespace {

/// One thing that happened in a play.
struct Fact {
  std::string text;
  /// What to say of a play that lacks it, which also tells which facts of two plays are about the same thing. Empty
  /// when its absence is not worth a word.
  std::string absent{};
  bool operator==(const Fact&) const = default;
};

/// Whether a setback says something that the amounts and durations do not.
bool is_worth_telling(const Rules& rules, const Event& event) {
  if (event.type == EventType::projectile_ended && event.reason == Reason::target_lost) return true;
  const bool of_holding =
      event.what.kind == Kind::state || (event.what.kind == Kind::buff && event.type != EventType::buff_refused);
  return tone_of(rules, event) == Tone::setback && (!of_holding || event.type == EventType::motion_refused);
}

std::vector<Fact> facts_of(const Setup& setup, const Play& play) {
  const Rules& rules = *setup.rules;
  std::vector<Fact> facts;
  const auto add = [&](const Fact& fact) {
    if (std::find(facts.begin(), facts.end(), fact) == facts.end()) facts.push_back(fact);
  };
  std::map<UnitId, Number> damage;
  std::map<UnitId, Number> healing;
  std::map<UnitId, std::int32_t> moving;
  std::map<UnitId, const Event*> motions;
  std::map<Ref, std::int64_t> made;
  for (const Event& event : play.events) {
    const std::string unit = play.names(event.unit);
    if (is_worth_telling(rules, event)) add({tell(rules, play.names, event)});
    switch (event.type) {
      case EventType::cast_committed:
        if (event.what == setup.subject) add({"commits", "no commit"});
        break;
      case EventType::damaged: damage[event.unit] += event.amount; break;
      case EventType::healed: healing[event.unit] += event.amount; break;
      case EventType::unit_died: add({unit + " dies", unit + " is not killed"}); break;
      case EventType::teleported: add({unit + " teleports", unit + " does not teleport"}); break;
      case EventType::moved_aside: add({unit + " is moved aside", unit + " is not moved aside"}); break;
      case EventType::motion_started: motions[event.unit] = &event; break;
      case EventType::motion_ended:
      case EventType::unit_despawned:
        if (const Event* start = std::exchange(motions[event.unit], nullptr)) {
          const std::int32_t elapsed = (event.tick - start->tick).value;
          // Its `count` is the length planned. One that began on another unit is held a tick longer than it moves.
          moving[event.unit] += elapsed == start->count + 1 ? start->count : elapsed;
        }
        break;
      case EventType::projectile_launched:
      case EventType::zone_created:
      case EventType::unit_spawned: ++made[event.what]; break;
      default: break;
    }
  }
  for (const auto& [resource, amount] : play.paid)
    add({fmt::format("pays {} {}", to_string(amount), rules.name(resource)),
         fmt::format("pays no {}", rules.name(resource))});
  if (play.shots != 0) add({counted(play.shots, "shot"), "no shot"});
  for (const auto& [what, count] : made)
    add({fmt::format("makes {} {}", count, rules.name(what)), fmt::format("makes no {}", rules.name(what))});
  for (const auto& [id, amount] : damage)
    add({fmt::format("{} takes {}", play.names(id), to_string(amount)), play.names(id) + " takes nothing"});
  for (const auto& [id, amount] : healing)
    add({fmt::format("{} heals {}", play.names(id), to_string(amount)), play.names(id) + " heals nothing"});
  for (const auto& [id, ticks] : moving)
    add({fmt::format("{} is moved for {}", play.names(id), seconds_text(rules, Ticks{ticks})),
         play.names(id) + " is not moved"});
  for (const auto& [holding, ticks] : play.awake_ticks) {
    const std::string held = fmt::format("{} on {}", rules.name(holding.second), play.names(holding.first));
    const bool stays = play.kept.contains(holding) || ticks == play.ticks - use_tick;
    add({held + (stays ? " stays" : " for " + seconds_text(rules, Ticks{ticks})), "no " + held});
  }
  return facts;
}

}  // namespace

std::string outcome_text(const Setup& setup, const Play& play, const Play* undisturbed) {
  const std::vector<Fact> facts = facts_of(setup, play);
  const std::vector<Fact> usual = undisturbed != nullptr ? facts_of(setup, *undisturbed) : std::vector<Fact>{};
  std::vector<std::string> parts;
  for (const Violation& violation : play.violations) parts.push_back("WRONG: " + violation.text);
  for (const Fact& fact : facts) {
    if (std::find(usual.begin(), usual.end(), fact) == usual.end()) parts.push_back(fact.text);
  }
  for (const Fact& fact : usual) {
    const auto alike = [&](const Fact& it) { return it.absent == fact.absent; };
    if (!fact.absent.empty() && std::none_of(facts.begin(), facts.end(), alike)) parts.push_back(fact.absent);
  }

  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace riposte::cli
