#include <algorithm>
#include <span>

#include "cli/probe/probe.hpp"
#include "cli/shared/narration.hpp"

namespace riposte::cli {
namespace {

/// Something that lasts from one event to another about the same unit and definition.
struct Lasting {
  EventType start;
  EventType end;
  std::string_view during;  ///< names the stage halfway through
  std::string_view last;    ///< names the stage on the tick of its end, if that is one
};

constexpr Lasting lasting_things[] = {
    {EventType::projectile_launched, EventType::projectile_ended, "flight", "landing"},
    {EventType::motion_started, EventType::motion_ended, "motion", "arrival"},
    {EventType::zone_created, EventType::zone_ended, "zone", "zone-end"},
    {EventType::buff_applied, EventType::buff_ended, "buff", "buff-end"},
    {EventType::unit_spawned, EventType::unit_despawned, "summon", "summon-end"},
    {EventType::action_started, EventType::action_ended, "action", "action-end"},
    {EventType::reload_started, EventType::reload_committed, "reload", "reload-commit"},
    {EventType::state_added, EventType::state_removed, "state", ""},
};

}  // namespace

std::vector<Stage> stages_of(const Setup& setup, const Play& undisturbed) {
  const Rules& rules = *setup.rules;
  const std::vector<Event>& events = undisturbed.events;
  std::vector<Stage> stages;
  // The first name that a tick gets stands, and so does the first tick that a name gets.
  const auto add = [&](const std::string& name, std::int32_t tick) {
    const auto clashes = [&](const Stage& it) { return it.name == name || it.tick == tick; };
    if (std::none_of(stages.begin(), stages.end(), clashes)) stages.push_back({name, tick});
  };
  const auto add_between = [&](const std::string& name, std::int32_t from, std::optional<std::int32_t> to) {
    const std::int32_t length = to ? *to - from : rules.tick_rate();
    if (length >= 2) add(name, from + length / 2);
  };
  const auto first = [](std::span<const Event> among, const auto& test) -> std::optional<std::int32_t> {
    const auto found = std::find_if(among.begin(), among.end(), test);
    return found == among.end() ? std::nullopt : std::optional(found->tick.value);
  };
  const auto own = [&](EventType type) {
    return first(events, [&](const Event& it) {
      return it.type == type && it.unit == setup.units.caster && it.what == setup.subject;
    });
  };

  add("order", use_tick);
  const bool weapon = setup.subject.kind == Kind::weapon;
  if (const auto release = own(weapon ? EventType::shot_fired : EventType::cast_committed)) {
    add(weapon ? "shot" : "commit", *release);
    add_between("wind-up", use_tick, release);
    const auto end = weapon ? release : own(EventType::cast_finished);
    add_between("running", *release, end);
    if (end) add("finish", *end);
  }
  const auto second_shot = first(events, [&](const Event& it) {
    return it.type == EventType::shot_fired && it.what == setup.subject && it.count == 1;
  });
  if (second_shot) add("second-shot", *second_shot);
  for (const auto& [tick, step] : undisturbed.steps) {
    if (weapon || step != setup.follow_up.data()) continue;
    add("again", tick);
    if (stages.size() == 2) add_between("between", use_tick, tick);
  }
  for (const Lasting& kind : lasting_things) {
    for (std::size_t i = 0; i < events.size(); ++i) {
      const Event& start = events[i];
      // A state that something else holds has no stages of its own.
      if (start.type != kind.start || tone_of(rules, start, undisturbed.names.type(start.unit)) == Tone::noise)
        continue;
      const bool numbered = detail::event_row(start.type).has(detail::EventTrait::numbered);
      const auto end = first(std::span(events).subspan(i), [&](const Event& it) {
        return it.type == kind.end && it.unit == start.unit && it.what == start.what &&
               (!numbered || it.count == start.count);
      });
      const std::string of = start.what && start.what != setup.subject ? ':' + std::string(rules.name(start.what)) : "";
      add_between(std::string(kind.during) + of, start.tick.value, end);
      if (end && !kind.last.empty()) add(std::string(kind.last) + of, *end);
    }
  }
  const auto hit =
      first(events, [&](const Event& it) { return it.unit == setup.units.dummy && it.other == setup.units.caster; });
  if (hit) add("hit", *hit);
  // A delayed effect gives no event while it waits.
  std::int32_t before_hit = use_tick;
  for (const Stage& stage : stages) {
    if (stage.tick < hit) before_hit = std::max(before_hit, stage.tick);
  }
  if (hit && *hit - before_hit > rules.tick_rate() / 2) add_between("before-hit", before_hit, hit);
  if (stages.size() == 1) add("after", use_tick + 1);
  std::sort(stages.begin(), stages.end(), [](const Stage& a, const Stage& b) { return a.tick < b.tick; });
  return stages;
}

}  // namespace riposte::cli
