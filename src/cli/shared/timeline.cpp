#include "cli/shared/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/shared/narration.hpp"
#include "cli/shared/text.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::cli {

void UnitNames::observe(const World& world) {
  const auto& scenario = detail::Access::set(world.rules()).shared<detail::Scenario>();
  const auto meet = [&](UnitId unit, Ref type) {
    if (names_.contains(unit.value)) return;
    std::string name = scenario.name_of(unit);
    if (name.starts_with('#')) name.insert(0, world.rules().name(type));
    names_.emplace(unit.value, std::move(name));
    types_.emplace(unit.value, UnitTypeId::of(type));
  };
  for (const Event& event : world.events()) {
    if (event.type == EventType::unit_spawned) meet(event.unit, event.what);
  }
  for (const UnitId unit : world.units()) {
    if (!names_.contains(unit.value)) meet(unit, world.unit(unit)->type());
  }
}

std::string UnitNames::operator()(UnitId unit) const {
  const auto found = names_.find(unit.value);
  return found != names_.end() ? found->second : detail::Scenario{}.name_of(unit);
}

UnitId UnitNames::find(std::string_view name) const {
  const auto found = std::find_if(names_.begin(), names_.end(), [&](const auto& one) { return one.second == name; });
  return found == names_.end() ? UnitId{} : UnitId{found->first};
}

std::vector<std::string_view> UnitNames::all() const {
  std::vector<std::string_view> names;
  for (const auto& one : names_) names.emplace_back(one.second);
  return names;
}

UnitTypeId UnitNames::type(UnitId unit) const {
  const auto found = types_.find(unit.value);
  return found != types_.end() ? found->second : UnitTypeId{};
}

std::string tell(const Rules& rules, const UnitNames& names, const Event& event) {
  return sentence_of(rules, event, {names(event.unit), names(event.other), to_string(event.amount)});
}

std::string timeline_lines(const World& world, const UnitNames& names, bool verbose) {
  std::string lines;
  const std::int32_t tick = world.tick().value - 1;
  const auto add = [&](char mark, const std::string& text) {
    const std::int64_t hundredths = Number::ratio(std::int64_t{tick} * 100, world.rules().tick_rate()).round();
    lines += fmt::format("{:>6} {:>4}.{:02}s {} {}\n", tick, hundredths / 100, hundredths % 100, mark, text);
  };
  for (const Event& event : world.events()) {
    const Tone tone = tone_of(world.rules(), event, names.type(event.unit));
    if (tone == Tone::noise && !verbose) continue;
    std::string text = tell(world.rules(), names, event);
    if (verbose && event.rule.line != 0) text += fmt::format("  [{}]", place_text(world.rules(), event.rule));
    add(tone == Tone::setback ? '!' : ' ', text);
  }
  if (world.dropped_events() != 0) {
    add('!', fmt::format("{} did not fit; raise maxEvents", counted(world.dropped_events(), "more event")));
  }
  return lines;
}

}  // namespace riposte::cli
