#include "support/play.hpp"

#include <stdexcept>

#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::test {
namespace {

LoadResult load_text(std::string_view xml, const Extensions* extensions) {
  const bool whole = xml.find("<Riposte") != std::string_view::npos || xml.find("<root") != std::string_view::npos;
  const std::string text =
      whole ? std::string(xml) : R"(<Riposte format="1" tickRate="30">)" + std::string(xml) + "</Riposte>";
  return parse_rules(text, RIPOSTE_SOURCE_DIR "/test.xml", {.extensions = extensions});
}

std::string lines_of(const LoadResult& result) {
  std::string lines;
  for (const Diagnostic& diagnostic : result.diagnostics) lines += to_string(diagnostic) + "\n";
  return lines;
}

const detail::Scenario& scenario_of(const World& world) {
  return detail::Access::set(world.rules()).shared<detail::Scenario>();
}

}  // namespace

Rules rules_of(std::string_view xml, const Extensions* extensions) {
  const LoadResult result = load_text(xml, extensions);
  if (!result.rules) throw std::runtime_error(lines_of(result));
  return *result.rules;
}

std::string problems_of(std::string_view xml, const Extensions* extensions) {
  return lines_of(load_text(xml, extensions));
}

Play::Play(const Rules& rules) : world(detail::create_scenario_world(rules)) {}

void Play::step(const std::vector<Input>& inputs) {
  std::vector<Input> all;
  detail::scenario_inputs(world, all);
  all.insert(all.end(), inputs.begin(), inputs.end());
  world.step(all);
  events.insert(events.end(), world.events().begin(), world.events().end());
}

Play& Play::through(int tick) {
  while (world.tick().value <= tick) step();
  return *this;
}

Play& Play::finish() { return through(scenario_of(world).ticks.value - 1); }

UnitId Play::id(std::string_view unit) const {
  std::uint32_t index = 0;
  for (const detail::Scenario::Actor& actor : scenario_of(world).actors) {
    if (actor.name == unit) return detail::make_unit_id(index, 1);
    ++index;
  }
  throw std::runtime_error("the scenario has no unit " + std::string(unit));
}

UnitView Play::unit(std::string_view name) const { return world.unit(id(name)).value(); }

std::string Play::value(std::string_view unit, std::string_view attribute) const {
  if (!find<AttributeId>(attribute)) throw std::runtime_error("the rules have no attribute " + std::string(attribute));
  return to_string(this->unit(unit).value(find<AttributeId>(attribute)));
}

std::vector<Event> Play::all(EventType type) const {
  std::vector<Event> found;
  for (const Event& event : events) {
    if (event.type == type) found.push_back(event);
  }
  return found;
}

}  // namespace riposte::test
