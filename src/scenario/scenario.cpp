#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "core/suggest.hpp"
#include "core/utf8.hpp"
#include "scenario/unit_setup.hpp"
#include "schema/form.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {
namespace {

template <class Integer>
std::optional<Integer> scenario_integer(std::string_view text) {
  text = trim_blanks(text);
  Integer value = 0;
  const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), value);
  if (read.ec != std::errc{} || read.ptr != text.data() + text.size()) return {};
  return value;
}

constexpr std::size_t most_scenarios = 1000;
constexpr std::int32_t most_scenario_ticks = 10'000'000;
constexpr std::uint32_t most_scenario_things = 1U << 16;
constexpr std::uint32_t most_scenario_records = 1U << 19;

/// Fills one scenario, and gives expressions the names of its units.
class ScenarioReader final : public Scope {
 public:
  explicit ScenarioReader(Scenario& into) : scenario_(into) {}

  void read(Form& f) {
    f.about("A fight to play and check: its units, what they are told, and what must be true.");
    scenario_.present = true;
    scenario_.where = f.where();
    f.may("id", scenario_.name, "Its name, which it needs when its file has several.");
    has_length_ =
        f.need("ticks", Bounded{scenario_.ticks.value, 1, most_scenario_ticks}, "It runs ticks 0 to this less 1.");
    if (const auto text = f.attribute({"seed", "Seeds the random draws.", false, ValueType::text, {}, {}, "0"})) {
      const auto seed = scenario_integer<std::uint64_t>(*text);
      if (!seed) f.error(fmt::format("seed \"{}\" is not a whole number from 0 to {}", *text, UINT64_MAX), "seed");
      scenario_.options.seed = seed.value_or(0);
    }
    f.each("Unit", [&](Form& child) { read_unit(child); });
    read_capacities(f);

    Scope* const outer = f.scope;
    f.scope = this;
    f.each("At", [&](Form& child) { read_steps(child); });
    f.each("Expect", [&](Form& child) { read_expectation(child); });
    f.scope = outer;

    std::stable_sort(scenario_.steps.begin(), scenario_.steps.end(),
                     [](const auto& a, const auto& b) { return a.tick < b.tick; });
    std::stable_sort(scenario_.expectations.begin(), scenario_.expectations.end(),
                     [](const auto& a, const auto& b) { return a.from < b.from; });
  }

  std::optional<Number> constant(std::string_view name) override {
    const auto found = units_.find(name);
    return found == units_.end() ? std::nullopt : std::optional(to_number(found->second));
  }
  void list(std::vector<std::string_view>& names) const override {
    for (const auto& unit : units_) names.emplace_back(unit.first);
  }

 private:
  void read_capacities(Form& f) {
    WorldOptions& options = scenario_.options;
    const auto capacity = [&](std::string_view name, std::uint32_t& into, std::int32_t least, std::string_view doc) {
      auto value = static_cast<std::int32_t>(into);
      const bool of_one_tick = &into == &options.max_events || &into == &options.max_queued_effects;
      const auto most = static_cast<std::int32_t>(of_one_tick ? most_scenario_records : most_scenario_things);
      const bool given = f.may(name, Bounded{value, least, most}, doc);
      into = static_cast<std::uint32_t>(value);
      return given;
    };
    const auto listed = static_cast<std::uint32_t>(scenario_.actors.size());
    if (!capacity("maxUnits", options.max_units, 1,
                  "Room for units and summons; at least twice those listed if unset.")) {
      options.max_units = std::clamp(2 * listed, options.max_units, most_scenario_things);
    }
    if (listed > options.max_units) {
      f.error(fmt::format("the scenario has {} units, but maxUnits is {}", listed, options.max_units), "maxUnits");
    }
    capacity("maxProjectiles", options.max_projectiles, 0, "Room for projectiles in flight.");
    capacity("maxZones", options.max_zones, 0, "Room for zones.");
    capacity("maxQueuedEffects", options.max_queued_effects, 0, "Room in one wave; 0 means 1,024 and 8 for each unit.");
    capacity("maxEvents", options.max_events, 1, "Room for one tick's events.");
  }

  void read_unit(Form& f) {
    f.about("A unit that is there from the start.");
    Scenario::Actor actor{{}, {}, f.where()};
    const auto name = f.attribute({"id", "Its name in steps, expectations and expressions.", true});
    std::int32_t team = 0;
    std::int32_t level = 1;
    f.need("type", actor.spawn.type, "Its unit type.");
    f.may("team", Bounded{team, INT16_MIN, INT16_MAX}, "Units of one team are allies.");
    f.may("x", actor.spawn.position.x, "Its position.");
    f.may("y", actor.spawn.position.y, "Its position.");
    f.may("z", actor.spawn.position.z, "Its height.");
    f.may("facing", actor.spawn.facing, "Degrees, anticlockwise from +x.");
    f.may("level", Bounded{level, 1, INT16_MAX}, "Its level.");
    actor.spawn.team = static_cast<std::int16_t>(team);
    actor.spawn.level = static_cast<std::int16_t>(level);
    const auto index = static_cast<std::uint32_t>(scenario_.actors.size());
    for (Effect& effect : describe_unit_setup(f, actor.spawn.type)) {
      scenario_.steps.push_back({Tick{0}, make_unit_id(index, 1), std::move(effect)});
    }
    if (!name) return;

    actor.name = *name;
    if (std::string problem = name_problem(*name); !problem.empty()) return f.error(std::move(problem), "id");
    const auto [known, added] = units_.emplace(actor.name, make_unit_id(index, 1));
    if (!added) {
      const Where first = scenario_.actors[index_of(known->second)].where;
      return f.error(fmt::format("unit \"{}\" is already defined on line {}", *name, first.line), "id");
    }
    if (f.rules().find(Kind::attribute, *name)) {
      f.warn(fmt::format("in this scenario, unit \"{0}\" hides the attribute; write self.{0} for that", *name), "id");
    }
    scenario_.actors.push_back(std::move(actor));
  }

  UnitId read_unit_name(Form& f, std::string_view doc) {
    const auto name = f.attribute({"unit", doc, true});
    if (!name) return {};
    if (const auto found = units_.find(*name); found != units_.end()) return found->second;
    std::vector<std::string_view> names;
    list(names);
    f.error(fmt::format("unknown unit \"{}\"{}", *name, did_you_mean(*name, names)), "unit");
    return {};
  }

  void check_within(Form& f, Tick tick) const {
    if (has_length_ && tick.value >= scenario_.ticks.value) {
      f.error(fmt::format("tick {} is past the scenario's last tick, {}", tick.value, scenario_.ticks.value - 1),
              "tick");
    }
  }

  void read_steps(Form& f) {
    f.about("Orders and effects that run in the Inputs of one tick, in the order written.");
    Tick tick;
    if (f.need("tick", Bounded{tick.value, 0, never.value}, "When.")) check_within(f, tick);
    const UnitId unit = read_unit_name(f, "Who gets the orders, and is the source of the effects.");
    EffectList effects;
    f.effects(effects);
    for (Effect& effect : effects) scenario_.steps.push_back({tick, unit, std::move(effect)});
  }

  void read_expectation(Form& f) {
    f.about("What must be true of a unit at the end of a tick.");
    Expectation& expectation = scenario_.expectations.emplace_back();
    if (const auto text = f.attribute({"tick", "A tick, or each tick in `from..to`, both included.", true})) {
      const std::size_t dots = text->find("..");
      const auto from = scenario_integer<std::int32_t>(text->substr(0, dots));
      const auto to = dots == std::string_view::npos ? from : scenario_integer<std::int32_t>(text->substr(dots + 2));
      if (!from || !to || *from < 0) {
        f.error(fmt::format("\"{}\" is neither a tick such as 9 nor a range such as 9..69", *text), "tick");
      } else if (*to < *from) {
        f.error(fmt::format("the range {} ends before it starts", *text), "tick");
      } else {
        expectation.from.value = *from;
        expectation.to.value = *to;
        check_within(f, expectation.to);
      }
    }
    expectation.unit = read_unit_name(f, "Whom it is about.");
    expectation.describe(f);
  }

  Scenario& scenario_;
  std::map<std::string, UnitId, std::less<>> units_;
  bool has_length_ = false;
};

}  // namespace

void Scenario::describe(Form& f) {
  const auto next = std::make_shared<Scenario>();
  ScenarioReader(*next).read(f);
  if (!f.reading()) return;

  if (written.size() == most_scenarios)
    return f.error(fmt::format("more than the limit of {} scenarios", most_scenarios));
  for (const auto& earlier : written) {
    if (earlier->where.file != next->where.file) continue;
    if (earlier->name.empty() || next->name.empty()) {
      f.error(fmt::format("a file may hold only one <Scenario> unless each has an id, and there is one on line {}",
                          earlier->where.line));
      break;
    }
    if (earlier->name == next->name) {
      f.error(fmt::format("scenario \"{}\" is already defined on line {}", next->name, earlier->where.line), "id");
    }
  }
  written.push_back(next);
}

void choose_scenario(RuleSet& rules) {
  Scenario& chosen = rules.shared<Scenario>();
  std::vector<std::shared_ptr<const Scenario>> all = std::move(chosen.written);
  std::vector<const Scenario*> candidates;
  std::vector<std::string_view> names;
  for (const auto& each : all) {
    if (rules.scenario.empty() || each->name == rules.scenario) candidates.push_back(each.get());
    if (!each->name.empty()) names.emplace_back(each->name);
  }
  const auto own =
      std::find_if(candidates.begin(), candidates.end(), [](const Scenario* each) { return each->where.file == 0; });
  if (own != candidates.end() || candidates.size() == 1) {
    chosen = own != candidates.end() ? **own : *candidates.front();
  } else if (!rules.scenario.empty()) {
    rules.error({}, candidates.empty()
                        ? "no <Scenario> has the id " + in_quotes(rules.scenario) + did_you_mean(rules.scenario, names)
                        : "several included files have a scenario " + in_quotes(rules.scenario));
  }
  chosen.written = std::move(all);
}

UnitId Scenario::find(std::string_view name) const {
  for (std::uint32_t i = 0; i < actors.size(); ++i) {
    if (actors[i].name == name) return make_unit_id(i, 1);
  }
  return {};
}

std::string Scenario::name_of(UnitId unit) const {
  if (!unit) return {};
  if (generation_of(unit) != 1) return fmt::format("#{}.{}", index_of(unit), generation_of(unit));
  return index_of(unit) < actors.size() ? actors[index_of(unit)].name : fmt::format("#{}", index_of(unit));
}

}  // namespace riposte::detail
