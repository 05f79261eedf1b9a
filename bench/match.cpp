// Whole matches: today's, and release 0.1's alone, over a host's terrain, in larger rules and on two threads.

#include <fmt/format.h>
#include <valgrind/valgrind.h>

#include <algorithm>
#include <thread>

#include "bench/support.hpp"
#include "riposte/terrain.hpp"

namespace riposte::bench {
namespace {

const Rules& match_rules() {
  static const Rules rules = must_load(load_rules(repository_path(release_match)));
  return rules;
}

/// A host's terrain with nothing on it, so that only the asking is measured.
class OpenGround final : public Terrain {
  [[nodiscard]] Vec3 next_waypoint(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 sweep(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number /*radius*/) const override { return point; }
  [[nodiscard]] bool line_of_sight(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
};

std::size_t living_units(const World& world) {
  return static_cast<std::size_t>(
      std::count_if(world.units().begin(), world.units().end(), [&](UnitId id) { return world.unit(id)->alive(); }));
}

/// One whole match, with its events. An item is one living unit on one tick.
void measure_match(benchmark::State& state, const std::string& name, const Rules& rules,
                   const Terrain* terrain = nullptr) {
  // Callgrind counts one stretch in eleven, which is out of step with the waves of creeps.
  constexpr std::int32_t stretch = 60;
  constexpr std::size_t stretches_a_window = 11;

  // A first playing takes the measures that would disturb the timing.
  std::vector<std::size_t> items;
  std::size_t largest = 0;
  std::size_t allocated = 0;
  std::size_t most_units = 0;
  Snapshot snapshot;
  Match survey(rules, 0, terrain);
  while (!survey.over()) {
    if (survey.world.tick().value % stretch == 0) items.push_back(0);
    const std::size_t living = living_units(survey.world);
    items.back() += living;
    most_units = std::max(most_units, living);
    const std::size_t before = allocations();
    survey.step();
    allocated += allocations() - before;
    if (RUNNING_ON_VALGRIND) continue;
    survey.world.save(snapshot);
    largest = std::max(largest, snapshot.size());
  }

  Meter meter(state, name);
  while (state.KeepRunning()) {
    Match match(rules, 0, terrain);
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

void whole_match(benchmark::State& state) { measure_match(state, "whole_match", match_rules()); }
BENCHMARK(whole_match)->Unit(benchmark::kMillisecond);

/// With a grid map, fog, solid bodies, items and orders.
void moba_match(benchmark::State& state) {
  measure_match(state, "moba_match", must_load(load_rules(repository_path("configs/moba/match.xml"))));
}
BENCHMARK(moba_match)->Unit(benchmark::kMillisecond);

void over_terrain(benchmark::State& state) {
  const OpenGround ground;
  measure_match(state, "over_terrain", match_rules(), &ground);
}
BENCHMARK(over_terrain)->Unit(benchmark::kMillisecond);

/// The same match in rules with so many more attributes, each with a flag, a state and a buff. An item is one living
/// unit on one tick of its third minute.
void larger_game(benchmark::State& state) {
  std::string xml = R"(<Riposte format="1" tickRate="30"><Include path="match.xml"/>)";
  for (std::int64_t i = 0; i < state.range(0); ++i) {
    xml += fmt::format(
        R"(<Flags>Tag{1}</Flags><Attribute id="stat{0}"/><State id="Marked{0}" extends="Restricted" flags="Tag{1}"/>
      <Buff id="boon{0}" state="Marked{0}"><Modifier attribute="stat{0}" add="10"/></Buff>)",
        i, i % 900);
  }
  const Rules rules = must_load(parse_rules(xml + "</Riposte>", repository_path(release_match) + ".larger"));
  Match match(rules);
  while (match.world.tick().value < 120 * rules.tick_rate()) match.step();
  Snapshot start;
  match.world.save(start);
  const Tick end{180 * rules.tick_rate()};
  std::size_t items = 0;
  for (; match.world.tick() < end; match.step()) items += living_units(match.world);
  Meter meter(state, "larger_game/" + std::to_string(state.range(0)));
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(match.world.restore(start));
    meter.run([&] {
      while (match.world.tick() < end) match.step();
      return items;
    });
  }
  double bytes = 0;
  double creeps = 0;
  Snapshot one;
  for (const UnitId id : match.world.units()) {
    if (!match.world.unit(id)->has(rules.find<FlagId>("Creep")) || !match.world.save(id, one)) continue;
    bytes += static_cast<double>(one.size());
    ++creeps;
  }
  state.counters["creep_bytes"] = bytes / creeps;
}
BENCHMARK(larger_game)->Arg(0)->Arg(150)->Arg(1'500)->Unit(benchmark::kMillisecond);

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
