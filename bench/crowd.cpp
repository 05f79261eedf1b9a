// Crowds of any size, at one density or all in one place. An item is one unit on one tick.

#include <cmath>

#include "bench/support.hpp"
#include "core/random.hpp"

namespace riposte::bench {
namespace {

constexpr std::size_t crowd_ticks = 30;

/// `side` is that of the square in which they stand.
World crowd(std::uint32_t size, std::string_view type, std::uint64_t side) {
  static const Rules rules = must_load(parse_rules(R"(<Riposte tickRate="30"><Flags>Move Attack</Flags>
    <State id="Idle"/><State id="Run" flags="Move" priority="10"/><State id="Attacking" flags="Attack" priority="20"/>
    <Buff id="bleed" kind="debuff" duration="1s"><Every period="0.5s"><Damage amount="1"/></Every></Buff>
    <Weapon id="sword" rpm="90" range="60" state="Attacking"><Shot><Damage amount="5"/><ApplyBuff buff="bleed"/></Shot></Weapon>
    <UnitType id="bystander" base="Idle" walkState="Run" weapons="sword" maxStates="8" maxBuffs="8">
      <Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/>
    </UnitType>
    <Buff id="watching"><Every period="0.5s"><ForEach radius="400" team="enemy" count="1"><Damage amount="0.001"/></ForEach></Every>
      <Every period="0.5s"><If test="nearestEnemy(400) != 0"><Heal amount="1"/></If></Every></Buff>
    <UnitType id="watcher" extends="bystander" buffs="watching"/>
    <UnitType id="soldier" extends="bystander"><Acquire idle="true" range="400"/></UnitType></Riposte>)"));
  World world(rules, {.max_units = size, .max_events = 16 * size});
  for (std::uint32_t i = 0; i < size; ++i) {
    const auto place = [&](std::uint64_t axis) {
      return Number::of(static_cast<std::int64_t>(detail::mix(axis, i) % side));
    };
    benchmark::DoNotOptimize(
        world.spawn({rules.find<UnitTypeId>(type), static_cast<std::int16_t>(1 + i % 2), {place(1), place(2), {}}}));
  }
  for (std::size_t tick = 0; tick < crowd_ticks; ++tick) world.step();
  return world;
}

/// The second second, in which some still run at an enemy and the rest strike one.
void play_crowd(benchmark::State& state, std::string_view type, const std::string& name, bool spread = true) {
  const auto size = static_cast<std::uint32_t>(state.range(0));
  World world = crowd(size, type, spread ? static_cast<std::uint64_t>(200 * std::sqrt(size)) : 50);
  Snapshot start;
  world.save(start);
  Meter meter(state, name + "/" + std::to_string(size));
  while (state.KeepRunning()) {
    state.PauseTiming();
    benchmark::DoNotOptimize(world.restore(start));
    state.ResumeTiming();
    meter.run([&] {
      for (std::size_t tick = 0; tick < crowd_ticks; ++tick) world.step();
      return crowd_ticks * size;
    });
  }
  state.counters["bytes_each"] = static_cast<double>(start.size()) / size;
  state.counters["events_each"] = static_cast<double>(world.events().size()) / size;
}

void fighting(benchmark::State& state) { play_crowd(state, "soldier", "fighting"); }
BENCHMARK(fighting)->Arg(1'000)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

/// All stand within a body's length of each other, and twice a second each looks for the nearest enemy in two ways.
void one_place(benchmark::State& state) { play_crowd(state, "watcher", "one_place", false); }
BENCHMARK(one_place)->Arg(500)->Arg(5'000)->Unit(benchmark::kMillisecond);

void nothing_due(benchmark::State& state) { play_crowd(state, "bystander", "nothing_due"); }
BENCHMARK(nothing_due)->Arg(1'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace riposte::bench
