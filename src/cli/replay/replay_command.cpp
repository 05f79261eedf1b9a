#include <fmt/format.h>

#include <algorithm>

#include "cli/shared/command.hpp"
#include "cli/shared/inspector_data.hpp"
#include "cli/shared/play.hpp"
#include "cli/shared/replay_file.hpp"
#include "cli/shared/text.hpp"
#include "cli/shared/timeline.hpp"

namespace riposte::cli {
namespace {

struct ReplayArguments {
  std::string file;
  std::string rules;
  std::optional<std::int32_t> from;
  std::optional<std::int32_t> to;
  bool trace = false;
  bool quiet = false;
  bool verbose = false;
  std::string html;
  std::string save;
  std::string recover;
};

int refuse_replay(const std::string& path, const Fault& fault) {
  complain(path + ": " + fault.reason);
  return exit_bad_input;
}

int play_replay(const ReplayArguments& arguments, Replay& replay) {
  const World& world = replay.world();
  const Tick start = world.tick();
  const Tick end = arguments.to ? std::min(Tick{*arguments.to} + Ticks{1}, replay.last()) : replay.last();
  std::optional<InspectorData> page;
  if (!arguments.html.empty()) page.emplace(world.rules());
  const bool prints = arguments.trace || arguments.verbose || (!arguments.quiet && !page);
  UnitNames names;
  names.observe(world);
  std::vector<Diagnostic> failures;
  const auto observe = [&](const World&, std::span<const Input>) {
    if (page) page->observe(world);
    if (prints) names.observe(world);
    if (prints) print(arguments.trace ? trace_line(world, names) : timeline_lines(world, names, arguments.verbose));
    if (const auto& found = replay.divergence(); found && failures.empty()) {
      failures.push_back(
          {arguments.file, 0, 0,
           fmt::format("{} was recorded as {}, and is now {}", divergence_place(*found), found->left, found->right)});
    }
  };
  if (!play_replay_until(arguments.file, replay, end, observe, arguments.quiet || arguments.trace))
    return exit_bad_input;
  complain(failures);

  const Ticks length = world.tick() - start;
  std::string summary =
      fmt::format("{} ({}) {}. Checksum {:016x}.", counted(length.value, "tick"), seconds_text(world.rules(), length),
                  !replay.checks()   ? "shown as recorded"
                  : failures.empty() ? "replayed as recorded"
                                     : "replayed, with differences",
                  world.checksum());
  if (page && !write_or_complain(arguments.html, inspector_page(page->json(arguments.file, summary, failures))))
    return exit_bad_input;
  if (!arguments.save.empty() && !write_or_complain(arguments.save, store_world(world))) return exit_bad_input;
  for (const std::string& path : {arguments.html, arguments.save}) {
    if (!path.empty()) summary += "\nWrote " + path;
  }
  if (!arguments.trace && !arguments.quiet) print(summary + '\n');
  return failures.empty() ? exit_ok : exit_failed;
}

int recover_file(const ReplayArguments& arguments) {
  const std::optional<std::string> bytes = read_replay(arguments.file);
  if (!bytes) return exit_bad_input;
  if (same_file(arguments.file, arguments.recover))
    return refuse_replay(arguments.recover, {"the replay would be overwritten"});
  std::string whole;
  if (const Fault fault = recover_replay(*bytes, whole)) return refuse_replay(arguments.file, fault);
  Replay replay;
  if (const Fault fault = replay.open(whole)) return refuse_replay(arguments.file, fault);
  const Rules& rules = replay.world().rules();
  if (overwrites_rules(rules, arguments.recover))
    return refuse_replay(arguments.recover, {"this rules file would be overwritten"});
  if (!write_or_complain(arguments.recover, whole)) return exit_bad_input;
  const Ticks length = replay.last() - replay.first();
  if (!arguments.quiet) {
    print(fmt::format("{} {} ({}).\nWrote {}\n", whole == *bytes ? "It is not damaged, and has" : "Recovered",
                      counted(length.value, "tick"), seconds_text(rules, length), arguments.recover));
  }
  return exit_ok;
}

int replay_file(const ReplayArguments& arguments) {
  std::optional<Replay> opened = open_replay(arguments.file, arguments.rules);
  if (!opened) return exit_bad_input;
  Replay& replay = *opened;
  for (const std::string& output : {arguments.html, arguments.save}) {
    if (overwrites_rules(replay.world().rules(), output))
      return refuse_replay(output, {"this rules file would be overwritten"});
    if (same_file(arguments.file, output)) return refuse_replay(output, {"the replay would be overwritten"});
    if (!writable_or_complain(output)) return exit_bad_input;
  }
  const Tick from{arguments.from.value_or(replay.first().value)};
  if (const Fault fault = replay.seek(from)) return refuse_replay(arguments.file, fault);
  if (arguments.to && *arguments.to < from.value) {
    return refuse_replay(arguments.file, {fmt::format("--to is before the first tick to play, {}", from.value)});
  }
  return play_replay(arguments, replay);
}

}  // namespace

Command replay_command() {
  const auto a = std::make_shared<ReplayArguments>();
  return {"replay",
          "Play a recording again, and check that it comes out the same",
          {{"FILE", &a->file, "A replay, as \"run --record\" writes"},
           {"--rules", &a->rules, "Play it with these rules, to see what a patch would change", "RULES"},
           {"--from,--seek", &a->from, "Seek to this tick first", "TICK"},
           {"--to", &a->to, "Stop after this tick", "TICK"},
           trace_option(a->trace),
           quiet_option(a->quiet),
           verbose_option(a->verbose),
           {"--html", &a->html, "Write the inspector, one self-contained page, instead of the timeline", "OUT"},
           {"--save", &a->save, "Write the world as the last tick played left it", "OUT"},
           {.name = "--recover",
            .into = &a->recover,
            .help = "Write the part of a damaged or unfinished replay that is whole",
            .value_name = "OUT",
            .excludes = {"--rules", "--from", "--to", "--trace", "--verbose", "--html", "--save"}}},
          [a] { return a->recover.empty() ? replay_file(*a) : recover_file(*a); }};
}

}  // namespace riposte::cli
