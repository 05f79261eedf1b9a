#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "cli/shared/causes.hpp"
#include "cli/shared/narration.hpp"
#include "cli/shared/overrides.hpp"
#include "cli/shared/play.hpp"
#include "cli/shared/replay_file.hpp"
#include "cli/shared/text.hpp"
#include "cli/shared/timeline.hpp"
#include "core/suggest.hpp"
#include "riposte/actions.hpp"
#include "riposte/buffs.hpp"
#include "riposte/items.hpp"
#include "riposte/skills.hpp"
#include "riposte/weapons.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/skills/tree_queries.hpp"
#include "systems/states/entry.hpp"
#include "systems/states/state.hpp"
#include "systems/weapons/weapon.hpp"

namespace riposte::cli {
namespace {

struct ExplainArguments : PlayArguments {
  std::string unit;
  std::int32_t tick = 0;
  std::string attribute;
};

/// Writes the report on one unit, after the step of the tick in question.
class Explanation {
 public:
  Explanation(const World& world, const UnitNames& names, const Causes& causes, UnitId unit)
      : world_(world), rules_(world.rules()), names_(names), causes_(causes), id_(unit) {}

  void write(AttributeId only) const {
    const std::optional<UnitView> unit = world_.unit(id_);
    print(fmt::format("{} at the end of tick {} ({}){}\n", names_(id_), now(), seconds_text(rules_, Ticks{now()}),
                      !unit           ? ": despawned"
                      : unit->alive() ? ""
                                      : ": dead"));
    if (!only) {
      write_end(unit);
      if (unit) write_stack(*unit);
      if (unit) write_buffs(*unit);
      if (unit) write_items(*unit);
      if (unit) write_skills(*unit);
      if (unit) write_arms(*unit);
      write_setbacks();
      write_missed();
    }
    if (!unit) return;
    print("\nAttributes\n");
    for (const AttributeId attribute : detail::Access::set(rules_).all<AttributeId>()) {
      if (!only || attribute == only) write_attribute(*unit, attribute);
    }
  }

 private:
  static constexpr std::size_t earlier_setbacks = 5;
  static constexpr std::size_t longest_chain = 24;

  [[nodiscard]] std::int32_t now() const { return world_.tick().value - 1; }

  void line(std::size_t indent, const std::string& text, Where where = {}) const {
    const std::string place = where.line == 0 ? "" : "  [" + place_text(rules_, where) + "]";
    print(std::string(indent, ' ') + text + place + '\n');
  }

  template <class Matches>
  [[nodiscard]] const Event* latest(EventType type, Ref what, Matches matches) const {
    const auto found = std::find_if(causes_.events().rbegin(), causes_.events().rend(), [&](const Event& event) {
      return event.type == type && event.unit == id_ && event.what == what && matches(event);
    });
    return found == causes_.events().rend() ? nullptr : &*found;
  }

  void write_chain(const Event* event, std::size_t indent, std::string_view lead = "", bool obstacles = true) const {
    if (event == nullptr) return;
    const std::vector<const Event*> chain = causes_.chain(*event);
    const Event* obstacle = nullptr;
    for (std::size_t i = 0; i < chain.size(); ++i) {
      if (i == longest_chain && chain.size() > i + 2) {
        line(indent + 2, fmt::format("... {} more ...", chain.size() - 1 - i));
        i = chain.size() - 1;
      }
      const Event& link = *chain[i];
      line(indent + (i == 0 ? 0 : 2),
           fmt::format("{}tick {}: {}", i == 0 ? lead : "after ", link.tick.value, tell(rules_, names_, link)),
           rule_of(rules_, link));
      if (obstacle == nullptr) obstacle = causes_.find(link.obstacle);
    }
    if (obstacles && std::find(chain.begin(), chain.end(), obstacle) == chain.end()) {
      write_chain(obstacle, indent + 2, "in the way since ", false);
    }
  }

  /// Why it is dead or gone, if it is.
  void write_end(const std::optional<UnitView>& unit) const {
    const auto any = [](const Event&) { return true; };
    const Event* death = latest(EventType::unit_died, {}, any);
    const Event* revival = latest(EventType::unit_revived, {}, any);
    if (death != nullptr && (revival == nullptr || revival < death)) {
      print("\nDeath\n");
      write_chain(death, 2);
    }
    if (unit) return;
    print("\nDespawn\n");
    write_chain(latest(EventType::unit_despawned, names_.type(id_), any), 2);
  }

  /// The event to which an entry is owed. For a buff's, that is the application that set its present deadline.
  [[nodiscard]] const Event* arrival_of(detail::ConstUnit block, const detail::Entry& entry) const {
    // Two owners can push one state on one tick, and only the first of those events has the key that is computed.
    const Event* own = entry.owner.kind == detail::OwnerKind::buff
                           ? nullptr
                           : latest(EventType::state_added, entry.state, [&](const Event& event) {
                               return event.tick <= entry.added_at && event.by == entry.owner.def;
                             });
    return own != nullptr ? own : causes_.find(detail::cause_of(detail::Access::set(rules_), block, entry));
  }

  void write_stack(const UnitView& unit) const {
    print("\nStack, top first\n");
    const detail::RuleSet& set = detail::Access::set(rules_);
    bool current_seen = false;
    std::size_t index = 0;
    for (const detail::Entry& stored : detail::stack_of(detail::Access::unit(unit))) {
      const StateView entry = unit.stack(index++);
      const detail::StateDef& state = set[entry.state];
      const bool base = entry.state == set[unit.type()].base;
      std::string text = fmt::format("{}: {}{}, priority {}, force {}", state.name, base ? "base, " : "",
                                     entry.suspended ? "suspended"
                                     : current_seen  ? "active"
                                                     : "current",
                                     state.priority, state.force);
      current_seen = current_seen || !entry.suspended;
      if (entry.owner && !base) text += fmt::format(", held by {}", rules_.name(entry.owner));
      if (entry.ends_at != never && !entry.suspended) text += fmt::format(", ends on tick {}", entry.ends_at.value);
      line(2, text, state.where);
      if (base) continue;
      write_chain(arrival_of(detail::Access::unit(unit), stored), 4);
      if (entry.suspended) write_chain(latest(EventType::state_suspended, entry.state, [](auto&) { return true; }), 4);
    }
  }

  [[nodiscard]] bool is_paused(const UnitView& unit, BuffId buff) const {
    return detail::Access::set(rules_)[buff].paused_by.any(detail::Access::unit(unit)->flags);
  }

  void write_buffs(const UnitView& unit) const {
    if (buff_count(unit) != 0) print("\nBuffs, oldest first\n");
    std::vector<detail::Tie> ties;
    for (const detail::BuffSlot& slot : detail::ConstBuffList(detail::Access::set(rules_), detail::Access::unit(unit)))
      ties.push_back(slot.tie);
    for (std::size_t i = 0; i < buff_count(unit); ++i) {
      const BuffView buff = buff_at(unit, i);
      std::string text = fmt::format("{}: {}{}", rules_.name(buff.buff), counted(buff.stacks, "stack"),
                                     buff.dormant ? ", dormant" : "");
      if (buff.shield != Number{}) text += ", shield " + to_string(buff.shield);
      if (ties[i] == detail::Tie::kept) {
        text += ", for as long as an aura or a zone keeps it up";
      } else if (buff.ends_at != never && is_paused(unit, buff.buff)) {
        text += fmt::format(", paused with {} left", counted((buff.ends_at - world_.tick()).value, "tick"));
      } else {
        text += buff.ends_at == never ? ", until removed" : fmt::format(", ends on tick {}", buff.ends_at.value);
      }
      line(2, text, rules_.where(buff.buff));
      write_chain(causes_.find(buff.applied), 4);
      const auto since = [&](const Event& event) { return event.tick >= buff.applied_at; };
      write_chain(latest(EventType::buff_refreshed, buff.buff, since), 4);
      if (buff.dormant) write_chain(latest(EventType::buff_dormant, buff.buff, since), 4);
    }
  }

  void write_modified_values(const UnitView& unit, SkillId skill) const {
    for (const detail::ModifiedValue& value : detail::modified_values(unit, skill)) {
      std::string buffs;
      for (const BuffId buff : value.by) buffs.append(buffs.empty() ? "" : ", ").append(rules_.name(buff));
      line(4, fmt::format("{} is {}, with {}", value.name, to_string(value.amount), buffs),
           rules_.where(value.by.front()));
    }
  }

  void write_items(const UnitView& unit) const {
    bool any = false;
    for (std::size_t i = 0; i < item_slot_count(unit); ++i) {
      const ItemView copy = item_at(unit, i);
      if (!copy.item) continue;
      if (!std::exchange(any, true)) print("\nItems\n");
      std::string text = fmt::format("slot {}: {}", i + 1, rules_.name(copy.item));
      if (copy.count > 1) text += fmt::format(", {} copies", copy.count);
      if (copy.max_uses != 0) text += fmt::format(", {} of {} uses", copy.uses, copy.max_uses);
      if (copy.in_backpack) text += ", inactive in this slot";
      if (copy.active_at.value != 0) text += fmt::format(", inactive until tick {}", copy.active_at.value);
      if (const Ticks left = skill_of(unit, copy.item).cooldown; left.value > 0)
        text += fmt::format(", cooling down until tick {}", (world_.tick() + left).value);
      if (copy.bound) text += ", bound";
      line(2, text, rules_.where(copy.item));
      write_modified_values(unit, copy.item);
    }
  }

  void write_skills(const UnitView& unit) const {
    if (skill_slot_count(unit) + cast_count(unit) != 0) print("\nSkills\n");
    for (std::size_t i = 0; i < skill_slot_count(unit); ++i) {
      const SkillView skill = skill_at(unit, i);
      if (!skill.skill) continue;
      std::string text = skill.level == 0 ? "not learnt"
                         : skill.passive  ? "passive"
                         : skill.running  ? "running"
                                          : "off cooldown";
      if (skill.cooldown.value > 0)
        text = fmt::format("cooling down until tick {}", (world_.tick() + skill.cooldown).value);
      if (skill.max_charges > 1) text += fmt::format(", {} of {} charges", skill.charges, skill.max_charges);
      if (is_autocast_on(unit, skill.skill)) text += ", autocast on";
      line(2, fmt::format("{}: {}", rules_.name(skill.skill), text), rules_.where(skill.skill));
      write_modified_values(unit, skill.skill);
    }
    for (std::size_t i = 0; i < cast_count(unit); ++i) {
      const CastView cast = cast_at(unit, i);
      line(2, fmt::format("casting {}, {}committed", rules_.name(cast.skill), cast.committed ? "" : "not yet "));
      write_chain(causes_.find(cast.started), 4);
      const std::vector<detail::TreeNodeInfo> nodes = detail::tree_nodes(rules_, cast.skill);
      for (const std::uint16_t index : detail::running_nodes(unit, i)) {
        const detail::TreeNodeInfo& node = nodes[index];
        line(4 + 2 * std::size_t{node.depth},
             fmt::format("in {}{}{}", node.element, node.name.empty() ? "" : " ", node.name), node.where);
      }
    }
  }

  void write_arms(const UnitView& unit) const {
    if (const std::optional<ActionView> action = current_action(unit)) {
      print("\nAction\n");
      line(2,
           fmt::format("{}: frame {} of {}{}{}", rules_.name(action->action), action->frame, action->frames,
                       action->halted ? ", in hit stop" : "", action->suspended ? ", suspended" : ""),
           rules_.where(action->action));
      write_chain(latest(EventType::action_started, action->action, [](auto&) { return true; }), 4);
    }
    if (weapon_count(unit) != 0) print("\nWeapons\n");
    for (std::size_t i = 0; i < weapon_count(unit); ++i) {
      const WeaponView weapon = weapon_at(unit, i);
      std::string text = fmt::format("{}: {} since tick {}{}", rules_.name(weapon.weapon), name_of(weapon.phase),
                                     weapon.phase_started_at.value, weapon.paused ? ", paused" : "");
      if (detail::Access::set(rules_)[weapon.weapon].mag_size != 0)
        text += fmt::format(", {} loaded and {} in reserve", weapon.ammo, weapon.reserve);
      line(2, text, rules_.where(weapon.weapon));
    }
  }

  void write_setbacks() const {
    std::vector<const Event*> today;
    std::vector<const Event*> earlier;
    for (const Event& event : causes_.events()) {
      if ((event.unit == id_ || event.other == id_) && tone_of(rules_, event) == Tone::setback) {
        (event.tick.value == now() ? today : earlier).push_back(&event);
      }
    }
    print("\nRefused or interrupted on this tick\n");
    if (today.empty()) line(2, "nothing");
    for (const Event* event : today) write_chain(event, 2);
    const std::size_t shown = std::min(earlier.size(), earlier_setbacks);
    if (shown == 0) return;
    print(shown == earlier.size()
              ? "\nRefused or interrupted earlier\n"
              : fmt::format("\nRefused or interrupted earlier (the last {} of {})\n", shown, earlier.size()));
    for (const Event* event : std::span(earlier).last(shown)) write_chain(event, 2);
  }

  /// The last time that each trigger was held back by each filter, and that each effect found the unit dead.
  void write_missed() const {
    std::map<std::tuple<EventType, std::uint16_t, Where, std::int32_t>, std::pair<const Event*, std::int64_t>> missed;
    for (const Event& event : causes_.events()) {
      if (event.unit != id_ || (event.type != EventType::trigger_skipped && event.type != EventType::effect_ignored))
        continue;
      auto& [last, times] = missed[{event.type, event.rule.file, event.rule, event.count}];
      last = &event;
      ++times;
    }
    if (!missed.empty()) print("\nTriggers and effects that did nothing\n");
    for (const auto& [rule, seen] : missed)
      write_chain(seen.first, 2, seen.second == 1 ? "" : fmt::format("{} times, last on ", seen.second));
  }

  [[nodiscard]] static std::string term_text(const Term& term) {
    const std::string value = to_string(term.value);
    const char* const sign = term.value.raw < 0 ? "" : "+";
    switch (term.type) {
      case Term::Type::base: return "base " + value;
      case Term::Type::add: return sign + value;
      case Term::Type::percent: return sign + value + '%';
      case Term::Type::multiply: return "times " + value;
      case Term::Type::set: return "set to " + value;
      case Term::Type::min: return "raised to the minimum, " + value;
      case Term::Type::max: return "lowered to the maximum, " + value;
    }
    return to_string(term.value);
  }

  void write_attribute(const UnitView& unit, AttributeId attribute) const {
    const std::vector<Term> terms = terms_of(unit, attribute);
    const std::string value = fmt::format("{} = {}", rules_.name(attribute), to_string(unit.value(attribute)));
    if (terms.size() == 1) return line(2, value, terms.front().rule);
    line(2, value);
    for (const Term& term : terms) {
      std::string text = term_text(term);
      if (term.stacks != 1) text += fmt::format(" for each of {} stacks", term.stacks);
      if (term.buff) text += fmt::format(" from {}", rules_.name(term.buff));
      if (term.source && term.source != id_) text += fmt::format(", applied by {}", names_(term.source));
      line(4, term.counted ? text : text + " (does not count)", term.rule);
    }
  }

  const World& world_;
  const Rules& rules_;
  const UnitNames& names_;
  const Causes& causes_;
  UnitId id_;
};

int explain_file(const ExplainArguments& arguments) {
  std::optional<Replay> replay;
  if (is_replay(arguments.file) && !(replay = open_replay(arguments.file, {}))) return exit_bad_input;
  const LoadResult loaded = replay ? LoadResult{replay->world().rules(), {}} : arguments.load();
  complain(loaded.diagnostics);
  if (!loaded.rules) return exit_bad_input;
  const detail::RuleSet& set = detail::Access::set(*loaded.rules);
  const auto refuse = [&](const std::string& problem) {
    complain(arguments.file + ": " + problem);
    return exit_bad_input;
  };
  if (replay && (arguments.seed || !arguments.set.empty() || !arguments.scenario.empty()))
    return refuse("a replay is explained as it was recorded, so no option can change the match");
  // A file's first state is the end of the tick before its first.
  const bool at_start = replay && arguments.tick == replay->first().value - 1;
  if (replay && replay->first() == replay->last() && !at_start)
    return refuse(fmt::format("it is a saved world, and holds only the end of tick {}", replay->first().value - 1));
  if (replay && arguments.tick < replay->first().value && !at_start)
    return refuse(fmt::format("tick {} is before the replay's first tick, {}", arguments.tick, replay->first().value));
  const auto past_the_end = [&](Ticks length) {
    return refuse(fmt::format("tick {} is past the {}'s last tick, {}", arguments.tick, replay ? "replay" : "scenario",
                              length.value - 1));
  };
  const Ticks length = replay ? replay->last() - Tick{} : set.shared<detail::Scenario>().ticks;
  if (arguments.tick >= length.value) return past_the_end(length);
  const auto attribute = loaded.rules->find<AttributeId>(arguments.attribute);
  if (!attribute && !arguments.attribute.empty()) {
    std::vector<std::string_view> known;
    set.list_names(Kind::attribute, known);
    return refuse("unknown attribute \"" + arguments.attribute + '"' +
                  detail::did_you_mean(arguments.attribute, known));
  }

  UnitNames names;
  Causes causes;
  ScenarioOptions options = arguments.options();
  options.ticks = Ticks{arguments.tick + 1};
  options.after_step = [&](const World& world, std::span<const Input>) {
    names.observe(world);
    causes.add(world.events());
    if (world.tick().value != options.ticks->value) return;
    if (const UnitId unit = names.find(arguments.unit)) Explanation(world, names, causes, unit).write(attribute);
  };
  if (replay) {
    if (at_start) options.after_step(replay->world(), {});
    if (!play_replay_until(arguments.file, *replay, Tick{arguments.tick + 1}, options.after_step))
      return exit_bad_input;
  } else if (const ScenarioResult result = run_scenario(*loaded.rules, options); result.ticks != options.ticks) {
    return past_the_end(result.ticks);
  }
  if (names.find(arguments.unit)) return exit_ok;
  return refuse("unknown unit \"" + arguments.unit + '"' + detail::did_you_mean(arguments.unit, names.all()));
}

}  // namespace

Command explain_command() {
  const auto a = std::make_shared<ExplainArguments>();
  return {"explain",
          "Show why a unit's states, buffs, refusals and attributes are what they are on a tick",
          {{"FILE", &a->file, "A rules file with a <Scenario>, a replay or a saved world"},
           {"--unit", &a->unit, "The unit, as the timeline names it", "ID", true},
           {"--tick", &a->tick, "The tick, at its end", "N", true},
           {"--attribute", &a->attribute, "Explain only this attribute", "NAME"},
           scenario_option(a->scenario),
           set_option(a->set),
           seed_option(a->seed)},
          [a] { return explain_file(*a); }};
}

}  // namespace riposte::cli
