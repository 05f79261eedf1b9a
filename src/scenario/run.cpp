#include <fmt/format.h>

#include <algorithm>

#include "riposte/testing.hpp"
#include "scenario/check.hpp"
#include "scenario/inputs.hpp"
#include "sim/access.hpp"

namespace riposte {
namespace {

Diagnostic scenario_failure(const Rules& rules, Where where, std::string message) {
  return {detail::Access::set(rules).files[where.file], where.line, where.column, std::move(message)};
}

/// Keeps the expectations whose range has begun, until they fail or their range ends.
class OpenExpectations {
 public:
  OpenExpectations(const detail::Scenario& scenario, ScenarioResult& result) : scenario_(scenario), result_(result) {}

  void check(World& world, Tick tick) {
    while (next_ < scenario_.expectations.size() && scenario_.expectations[next_].from <= tick) {
      open_.push_back({&scenario_.expectations[next_++]});
    }
    std::vector<Open> still_open;
    for (auto [expectation, events] : open_) {
      const std::vector<std::string> unmet = detail::unmet_parts(world, *expectation, events);
      for (const std::string& part : unmet) {
        result_.failures.push_back(scenario_failure(
            world.rules(), expectation->where,
            fmt::format("tick {}, unit {}: {}", tick.value, scenario_.name_of(expectation->unit), part)));
      }
      if (!unmet.empty()) {
        ++result_.failed;
      } else if (expectation->to == tick) {
        ++result_.held;
      } else {
        still_open.push_back({expectation, events});
      }
    }
    open_ = std::move(still_open);
  }
  [[nodiscard]] std::size_t remaining() const { return open_.size() + scenario_.expectations.size() - next_; }

 private:
  struct Open {
    const detail::Expectation* expectation;
    std::uint32_t events = 0;
  };

  const detail::Scenario& scenario_;
  ScenarioResult& result_;
  std::vector<Open> open_;
  std::size_t next_ = 0;
};

std::string desync_message(const detail::Scenario& scenario, const Desync& desync) {
  return fmt::format("tick {}{}{}: the sync test found that {} differs: it was {}, and {} after a rollback",
                     desync.tick.value, desync.unit ? ", unit " : "", scenario.name_of(desync.unit), desync.field,
                     desync.first, desync.again);
}

}  // namespace

bool has_scenario(const Rules& rules) { return detail::Access::set(rules).shared<detail::Scenario>().present; }

std::vector<std::string> scenario_names(const Rules& rules) {
  std::vector<std::string> names;
  for (const auto& scenario : detail::Access::set(rules).shared<detail::Scenario>().written) {
    if (scenario->where.file == 0) names.push_back(scenario->name);
  }
  return names;
}

ScenarioResult run_scenario(const Rules& rules, const ScenarioOptions& options) {
  ScenarioResult result;
  const auto& scenario = detail::Access::set(rules).shared<detail::Scenario>();
  if (!scenario.present) {
    result.failures.push_back(scenario_failure(rules, {}, "there is no <Scenario> to run"));
    return result;
  }
  WorldOptions world_options = scenario.options;
  world_options.seed = options.seed.value_or(world_options.seed);
  World world = detail::create_scenario_world(rules, world_options);
  std::optional<SyncTest> sync;
  if (options.sync_ticks.value > 0) sync.emplace(world);

  OpenExpectations expectations(scenario, result);
  std::vector<Input> inputs;
  bool match_ended = false;
  while (result.ticks < options.ticks.value_or(scenario.ticks)) {
    const Tick tick{result.ticks.value++};
    detail::scenario_inputs(world, inputs);
    std::optional<Desync> desync;
    if (tick.value < options.sync_ticks.value) {
      desync = sync->step(inputs);
    } else {
      world.step(inputs);
    }
    if (options.after_step) options.after_step(world, inputs);
    expectations.check(world, tick);
    if (desync) {
      result.failures.push_back(scenario_failure(rules, scenario.where, desync_message(scenario, *desync)));
      break;
    }
    for (const Event& event : world.events()) match_ended = match_ended || event.type == EventType::match_ended;
    const bool steps_remain = !scenario.steps.empty() && scenario.steps.back().tick > tick;
    if (match_ended && !steps_remain && expectations.remaining() == 0) break;
  }
  result.unreached = static_cast<std::uint32_t>(expectations.remaining());
  return result;
}

}  // namespace riposte
