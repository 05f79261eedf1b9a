// The shipped match, alone and on two threads.

#include <algorithm>
#include <thread>

#include "bench/support.hpp"

namespace riposte::bench {
namespace {

const Rules& match_rules() {
  static const Rules rules =
      must_load(load_rules(repository_path("tests/compatibility/release-0.1/configs/moba/match.xml")));
  return rules;
}

std::size_t living_units(const World& world) {
  return static_cast<std::size_t>(
      std::count_if(world.units().begin(), world.units().end(), [&](UnitId id) { return world.unit(id)->alive(); }));
}

/// One whole match, with its events. An item is one living unit on one tick.
void whole_match(benchmark::State& state) {
  // Callgrind counts one stretch in eleven, which is out of step with the waves of creeps.
  constexpr std::int32_t stretch = 60;
  constexpr std::size_t stretches_a_window = 11;

  // A first playing takes the measures that would disturb the timing.
  std::vector<std::size_t> items;
  std::size_t largest = 0;
  std::size_t allocated = 0;
  std::size_t most_units = 0;
  Snapshot snapshot;
  Match survey(match_rules());
  while (!survey.over()) {
    if (survey.world.tick().value % stretch == 0) items.push_back(0);
    const std::size_t living = living_units(survey.world);
    items.back() += living;
    most_units = std::max(most_units, living);
    const std::size_t before = allocations();
    survey.step();
    allocated += allocations() - before;
    survey.world.save(snapshot);
    largest = std::max(largest, snapshot.size());
  }

  Meter meter(state, "whole_match");
  while (state.KeepRunning()) {
    Match match(match_rules());
    for (std::size_t i = 0; i < items.size(); ++i) {
      const auto play = [&] {
        for (std::int32_t tick = 0; tick < stretch && !match.over(); ++tick) match.step();
        return items[i];
      };
      meter.run(play, i % stretches_a_window == stretches_a_window / 2);
    }
    if (match.world.checksum() != survey.world.checksum()) state.SkipWithError("the match came out differently");
  }
  state.counters["ticks"] = survey.world.tick().value;
  state.counters["most_units"] = static_cast<double>(most_units);
  state.counters["most_KiB"] = static_cast<double>(largest) / 1024;
  state.counters["allocations"] = static_cast<double>(allocated);
}
BENCHMARK(whole_match)->Unit(benchmark::kMillisecond);

/// The openings of four matches that share their rules, split between the threads.
void shared_rules(benchmark::State& state) {
  constexpr std::uint64_t matches = 4;
  constexpr std::int32_t opening = 5400;
  const auto thread_count = static_cast<std::uint64_t>(state.range(0));
  const Rules& rules = match_rules();
  while (state.KeepRunning()) {
    std::vector<std::thread> threads;
    for (std::uint64_t first = 0; first < thread_count; ++first) {
      threads.emplace_back([&, first] {
        for (std::uint64_t seed = first; seed < matches; seed += thread_count) {
          Match match(rules, seed);
          while (!match.over() && match.world.tick().value < opening) match.step();
        }
      });
    }
    for (std::thread& thread : threads) thread.join();
  }
}
BENCHMARK(shared_rules)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace riposte::bench
