// Snapshots of the team fight against plain copies, and a rollback against plain steps.

#include <xxhash.h>

#include <cstring>

#include "bench/support.hpp"

namespace riposte::bench {
namespace {

constexpr std::int32_t replayed_ticks = 8;

const Rules& fight_rules() {
  static const Rules rules =
      must_load(load_rules(repository_path("tests/compatibility/release-0.1/configs/moba/teamfight.xml")));
  return rules;
}

/// Ten seconds in, or at its end.
Match fight_under_way() {
  Match match(fight_rules());
  while (!match.over() && match.world.tick().value < 10 * fight_rules().tick_rate()) match.step();
  return match;
}

/// An item is a save, a restore and a raw hash.
void snapshot(benchmark::State& state) {
  Match match = fight_under_way();
  Snapshot saved;
  match.world.save(saved);
  Meter meter(state, "snapshot");
  while (state.KeepRunning()) {
    meter.run([&] {
      match.world.save(saved);
      benchmark::DoNotOptimize(match.world.restore(saved));
      benchmark::DoNotOptimize(saved.raw_hash());
      return 1;
    });
  }
  state.counters["bytes"] = static_cast<double>(saved.size());
}
BENCHMARK(snapshot)->Unit(benchmark::kMicrosecond);

/// An item is two `memcpy` and one XXH3 of as many bytes.
void snapshot_floor(benchmark::State& state) {
  Snapshot saved;
  fight_under_way().world.save(saved);
  std::vector<std::byte> live(saved.size(), std::byte{1});
  std::vector<std::byte> copy(saved.size());
  Meter meter(state, "snapshot_floor");
  while (state.KeepRunning()) {
    meter.run([&] {
      std::memcpy(copy.data(), live.data(), live.size());
      benchmark::ClobberMemory();
      std::memcpy(live.data(), copy.data(), live.size());
      benchmark::ClobberMemory();
      benchmark::DoNotOptimize(XXH3_64bits(copy.data(), copy.size()));
      return 1;
    });
  }
}
BENCHMARK(snapshot_floor)->Unit(benchmark::kMicrosecond);

/// The first twenty seconds of the fight. An item is eight ticks, after a restore if `Restoring`.
template <bool Restoring>
void eight_ticks(benchmark::State& state) {
  std::vector<Snapshot> starts;
  Match match(fight_rules());
  const auto step = [&] {
    for (std::int32_t tick = 0; tick < replayed_ticks; ++tick) match.step();
  };
  for (; !match.over() && match.world.tick().value < 20 * fight_rules().tick_rate(); step())
    match.world.save(starts.emplace_back());
  Meter meter(state, Restoring ? "eight_ticks<true>" : "eight_ticks<false>");
  while (state.KeepRunning()) {
    meter.run([&] {
      for (const Snapshot& start : starts) {
        if (Restoring || &start == starts.data()) benchmark::DoNotOptimize(match.world.restore(start));
        step();
      }
      return starts.size();
    });
  }
}
BENCHMARK(eight_ticks<false>)->Unit(benchmark::kMicrosecond);
BENCHMARK(eight_ticks<true>)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace riposte::bench
