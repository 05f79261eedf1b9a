#include "cli/shared/play.hpp"

#include <fmt/format.h>

#include "cli/shared/overrides.hpp"
#include "cli/shared/text.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::cli {

ScenarioOptions PlayArguments::options() const {
  ScenarioOptions options;
  options.seed = seed;
  if (ticks) options.ticks = Ticks{*ticks};
  return options;
}

LoadResult PlayArguments::load(const LoadOptions& options) const {
  LoadOptions choosing = options;
  choosing.scenario = scenario;
  LoadResult result = load_overridden(file, set, choosing);
  if (const auto names = result.rules ? scenario_names(*result.rules) : std::vector<std::string>{};
      names.size() > 1 && detail::Access::set(*result.rules).scenario.empty()) {
    result.diagnostics.push_back(
        {file, 0, 0,
         fmt::format(
             "of its {} scenarios, only \"{}\" is played; choose one with --scenario, or play all with riposte test",
             names.size(), names.front()),
         true});
  }
  if (result.rules && !has_scenario(*result.rules)) {
    const bool several = !detail::Access::set(*result.rules).shared<detail::Scenario>().written.empty();
    result.diagnostics.push_back(
        {file, 1, 1,
         several ? "it has no <Scenario> of its own to run, and includes several"
                 : "there is no <Scenario> to run; \"riposte check\" validates a file without one"});
    result.rules.reset();
  }
  return result;
}

Option scenario_option(std::string& into) { return {"--scenario", &into, "Play the scenario with this id", "ID"}; }

Option seed_option(std::optional<std::uint64_t>& into) {
  return {"--seed", &into, "Use this seed instead of the scenario's"};
}

Option ticks_option(std::optional<std::int32_t>& into) {
  return {.name = "--ticks", .into = &into, .help = "Run this many ticks instead", .least = 1, .most = never.value - 1};
}

Option trace_option(bool& into) { return {"--trace", &into, "Print one line of JSON a tick instead of the timeline"}; }

Option quiet_option(bool& into) {
  return {.name = "-q,--quiet", .into = &into, .help = "Print only failures and problems", .excludes = {"--trace"}};
}

Option verbose_option(bool& into) {
  return {.name = "-v,--verbose",
          .into = &into,
          .help = "Show every event, with the file and line of its rule",
          .excludes = {"--trace", "--quiet"}};
}

std::string summary_of(const Rules& rules, const ScenarioResult& result) {
  std::string text = fmt::format("{} ({})", counted(result.ticks.value, "tick"), seconds_text(rules, result.ticks));
  if (result.held + result.failed + result.unreached != 0) text += ": " + counted(result.held, "expectation") + " held";
  if (result.failed != 0) text += fmt::format(", {} failed", result.failed);
  if (result.unreached != 0) text += fmt::format(", {} not reached", result.unreached);
  return text + '.';
}

}  // namespace riposte::cli
