// What storing costs on release 0.1's stock match, as multiples of its bare step in the same run.

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>

#include "bench/support.hpp"
#include "riposte/stored.hpp"

namespace riposte::bench {
namespace {

const Rules& release_match_rules() {
  static const Rules rules = must_load(load_rules(repository_path(release_match)));
  return rules;
}

/// The processor time of `riposte replay -q`, or a negative number if that fails.
double command_seconds(std::string file) {
  std::string command = RIPOSTE_COMMAND;
  std::string replay = "replay";
  std::string quiet = "-q";
  std::array<char*, 5> words{command.data(), replay.data(), file.data(), quiet.data(), nullptr};
  pid_t child = 0;
  int status = 0;
  rusage used{};
  if (posix_spawn(&child, words[0], nullptr, nullptr, words.data(), &words.back()) != 0) return -1;
  if (wait4(child, &status, 0, &used) != child || status != 0) return -1;
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

/// The time that a whole match takes with `each(Match&)` after every step.
template <class Each>
double match_seconds(Match& match, Each each) {
  return seconds_for([&] {
    while (!match.over()) {
      match.step();
      each(match);
    }
  });
}

double bare_match_seconds() {
  Match match(release_match_rules());
  return match_seconds(match, [](const Match&) {});
}

void checksums(benchmark::State& state) {
  while (state.KeepRunning()) {
    const double bare = bare_match_seconds();
    Match match(release_match_rules());
    const double summed = match_seconds(match, [](const Match& it) { benchmark::DoNotOptimize(it.world.checksum()); });
    state.counters["bare_step_us"] = bare * 1e6 / match.world.tick().value;
    state.counters["checksum_steps"] = summed / bare - 1;
  }
}
BENCHMARK(checksums)->Unit(benchmark::kSecond)->Iterations(1);

/// Records the whole match to a file, plays that back with its check, and seeks in it.
void replays(benchmark::State& state) {
  const auto path =
      std::filesystem::temp_directory_path() / ("riposte-bench-" + std::to_string(std::random_device{}()));
  const auto require = [&](const Fault& fault) {
    if (fault) state.SkipWithError(fault.reason.c_str());
  };
  while (state.KeepRunning()) {
    const double bare = bare_match_seconds();
    Match match(release_match_rules());
    Recorder recorder(match.world);
    require(recorder.stream_to(path.string()));
    const double recorded =
        match_seconds(match, [&](const Match& it) { require(recorder.add(it.world, it.inputs())); });
    require(recorder.finish());

    Replay replay;
    const double played = seconds_for([&] {
      std::ifstream file(path, std::ios::binary);
      require(replay.open(std::string(std::istreambuf_iterator<char>(file), {})));
      while (!replay.step() && !replay.divergence()) {
      }
    });
    if (replay.world().checksum() != match.world.checksum()) require({"the replay came out differently"});

    // Going backwards, no seek can go on from the last.
    double longest_seek = 0;
    for (std::int32_t tick = replay.last().value - 1; tick >= 0; tick -= 97) {
      const auto seek = [&] { return seconds_for([&] { require(replay.seek({tick})); }); };
      // One that seems the longest is tried twice more, in case other work held it up.
      const double first = seek();
      if (first > longest_seek) longest_seek = std::max(longest_seek, std::min({first, seek(), seek()}));
    }

    const double command = command_seconds(path.string());
    if (command < 0) require({"the command " RIPOSTE_COMMAND " is not built, or failed"});

    state.counters["command_matches"] = command / bare;
    state.counters["record_steps"] = recorded / bare - 1;
    state.counters["MB"] = static_cast<double>(std::filesystem::file_size(path)) / 1e6;
    state.counters["replay_matches"] = played / bare;
    state.counters["longest_seek_percent"] = 100 * longest_seek / played;
    std::filesystem::remove(path);
  }
}
BENCHMARK(replays)->Unit(benchmark::kSecond)->Iterations(1);

}  // namespace
}  // namespace riposte::bench
