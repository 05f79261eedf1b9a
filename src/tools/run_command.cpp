#include "tools/command.hpp"
#include "tools/play.hpp"
#include "tools/timeline.hpp"

namespace riposte::tools {
namespace {

struct RunArguments : PlayArguments {
  bool trace = false;
  bool quiet = false;
  bool verbose = false;
  bool sync_test = false;
};

int run_file(const RunArguments& arguments) {
  const LoadResult loaded = arguments.load();
  complain(loaded.diagnostics);
  if (!loaded.rules) return exit_bad_input;

  UnitNames names;
  ScenarioOptions options = arguments.options();
  if (arguments.sync_test) options.sync_ticks.value = never.value;
  options.after_step = [&](const World& world, std::span<const Input>) {
    if (arguments.quiet) return;
    names.observe(world);
    print(arguments.trace ? trace_line(world, names) : timeline_lines(world, names, arguments.verbose));
  };
  const ScenarioResult result = run_scenario(*loaded.rules, options);
  const bool passed = result.failures.empty();
  complain(result.failures);
  if (!arguments.trace && !arguments.quiet) {
    print(summary_of(*loaded.rules, result) + (passed && arguments.sync_test ? " The sync test passed.\n" : "\n"));
  }
  return passed ? exit_ok : exit_failed;
}

}  // namespace

Command run_command() {
  const auto a = std::make_shared<RunArguments>();
  return {
      "run",
      "Play a file's scenario, print its timeline and check its expectations",
      {{"FILE", &a->file, "A rules file with a <Scenario>"},
       {"--trace", &a->trace, "Print one line of JSON a tick instead of the timeline"},
       {.name = "-q,--quiet", .into = &a->quiet, .help = "Print only failures and problems", .excludes = {"--trace"}},
       {.name = "-v,--verbose",
        .into = &a->verbose,
        .help = "Show every event, with the file and line of its rule",
        .excludes = {"--trace", "--quiet"}},
       {"--sync-test", &a->sync_test, "Roll back and replay on every tick, and name the first field that differs"},
       {"--seed", &a->seed, "Use this seed instead of the scenario's"},
       {.name = "--ticks",
        .into = &a->ticks,
        .help = "Run this many ticks instead",
        .least = 1,
        .most = never.value - 1}},
      [a] { return run_file(*a); }};
}

}  // namespace riposte::tools
