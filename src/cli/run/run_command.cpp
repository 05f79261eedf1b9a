#include "cli/run/watch.hpp"
#include "cli/shared/command.hpp"
#include "cli/shared/inspector_data.hpp"
#include "cli/shared/losses.hpp"
#include "cli/shared/overrides.hpp"
#include "cli/shared/play.hpp"
#include "cli/shared/progress.hpp"
#include "cli/shared/replay_file.hpp"
#include "cli/shared/timeline.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::cli {
namespace {

struct RunArguments : PlayArguments {
  bool trace = false;
  bool quiet = false;
  bool verbose = false;
  bool sync_test = false;
  bool strict = false;
  std::string html;
  std::string record;
  bool watch = false;
  std::optional<std::int32_t> port;
};

/// Prints the timeline or the trace, unless a page takes their place, and then the failures.
ScenarioResult play_file(const RunArguments& arguments, const Rules& rules, InspectorData* page, ReplayOutput* replay) {
  const bool prints = arguments.trace || arguments.verbose || (!arguments.quiet && page == nullptr);
  UnitNames names;
  Losses losses;
  ScenarioOptions options = arguments.options();
  if (arguments.sync_test) options.sync_ticks.value = never.value;
  const Ticks length = options.ticks.value_or(detail::Access::set(rules).shared<detail::Scenario>().ticks);
  Progress progress("Played", arguments.quiet || arguments.trace);
  options.after_step = [&](const World& world, std::span<const Input> inputs) {
    if (replay != nullptr) replay->add(world, inputs);
    progress.show(world.tick().value, length.value);
    if (page != nullptr) page->observe(world);
    losses.observe(world);
    if (!prints) return;
    names.observe(world);
    print(arguments.trace ? trace_line(world, names) : timeline_lines(world, names, arguments.verbose));
  };
  ScenarioResult result = run_scenario(rules, options);
  for (const Diagnostic& loss : losses.diagnostics(arguments.strict)) {
    if (loss.warning) complain(to_string(loss));
    if (!loss.warning) result.failures.push_back(loss);
  }
  complain(result.failures);
  return result;
}

int run_file(const RunArguments& arguments) {
  const LoadResult loaded = arguments.load();
  complain(loaded.diagnostics);
  if (!loaded.rules) return exit_bad_input;
  for (const std::string& output : {arguments.html, arguments.record}) {
    if (output.empty() || !overwrites_rules(*loaded.rules, output)) continue;
    complain(output + ": writing it would overwrite a rules file");
    return exit_bad_input;
  }
  if (!arguments.html.empty() && (arguments.html == arguments.record || same_file(arguments.html, arguments.record))) {
    complain(arguments.html + ": the page and the replay need a file each");
    return exit_bad_input;
  }
  std::optional<InspectorData> page;
  ReplayOutput replay;
  if (!writable_or_complain(arguments.html)) return exit_bad_input;
  if (!arguments.html.empty()) page.emplace(*loaded.rules);
  if (!arguments.record.empty() && !replay.start(*loaded.rules, arguments.record, arguments.seed))
    return exit_bad_input;

  const ScenarioResult result = play_file(arguments, *loaded.rules, page ? &*page : nullptr, &replay);
  const bool passed = result.failures.empty();
  std::string summary = summary_of(*loaded.rules, result);
  if (passed && arguments.sync_test) summary += " The sync test passed.";
  const std::string outcome = summary;
  if (!replay.finish()) return exit_bad_input;
  if (!arguments.record.empty()) summary += "\nWrote " + arguments.record;
  if (page) {
    const std::string html = inspector_page(page->json(arguments.file, outcome, result.failures));
    if (!write_or_complain(arguments.html, html)) return exit_bad_input;
    summary += "\nWrote " + arguments.html;
  }
  if (!arguments.trace && !arguments.quiet) print(summary + '\n');
  return passed ? exit_ok : exit_failed;
}

int watch_file(const RunArguments& arguments) {
  // Once it runs, a missing file is just a save in progress; at the start it is a mistyped name.
  if (!read_or_complain(arguments.file)) return exit_bad_input;
  return watch(arguments.port.value_or(0), [&](const LoadOptions& options) {
    LoadResult loaded = arguments.load(options);
    WatchedRun run{std::move(loaded.diagnostics)};
    if (!loaded.rules) return run;
    InspectorData page(*loaded.rules);
    const ScenarioResult result = play_file(arguments, *loaded.rules, &page, nullptr);
    run.summary = summary_of(*loaded.rules, result);
    run.data = page.json(arguments.file, run.summary, result.failures);
    return run;
  });
}

}  // namespace

Command run_command() {
  const auto a = std::make_shared<RunArguments>();
  return {"run",
          "Play a file's scenario, print its timeline and check its expectations",
          {{"FILE", &a->file, "A rules file with a <Scenario>"},
           trace_option(a->trace),
           quiet_option(a->quiet),
           verbose_option(a->verbose),
           {"--sync-test", &a->sync_test, "Roll back and replay on every tick, and name the first field that differs"},
           scenario_option(a->scenario),
           set_option(a->set),
           {"--strict", &a->strict, "Exit with 1 when gameplay is dropped or cut at a limit"},
           seed_option(a->seed),
           ticks_option(a->ticks),
           {"--html", &a->html, "Write the inspector, one self-contained page, instead of the timeline", "OUT"},
           {"--record", &a->record, "Write a replay", "OUT"},
           {.name = "--watch",
            .into = &a->watch,
            .help = "Serve the inspector on loopback, and run again on each save",
            .excludes = {"--trace", "--quiet", "--html", "--record"}},
           {.name = "--port",
            .into = &a->port,
            .help = "The port for --watch; any free one by default",
            .most = 65535,
            .needs = {"--watch"}}},
          [a] { return a->watch ? watch_file(*a) : run_file(*a); }};
}

}  // namespace riposte::cli
