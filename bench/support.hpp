#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <ctime>
#include <string>
#include <vector>

#include "riposte/world.hpp"

namespace riposte::bench {

inline constexpr const char* release_match = "tests/compatibility/release-0.1/configs/moba/match.xml";

/// Exits with the diagnostics unless the rules loaded.
[[nodiscard]] Rules must_load(const LoadResult& result);
[[nodiscard]] std::string repository_path(const std::string& relative);
/// How many times this thread has called `operator new`.
[[nodiscard]] std::size_t allocations();

/// Processor time, which other programs disturb less than the clock's.
template <class Work>
double seconds_for(Work work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
  };
  const double start = now();
  work();
  return now() - start;
}

/// A scenario being played.
class Match {
 public:
  explicit Match(const Rules& rules, std::uint64_t seed_offset = 0, const Terrain* terrain = nullptr);
  [[nodiscard]] bool over() const { return world.result() || world.tick().value >= length.value; }
  void step();
  [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }

  World world;
  Ticks length;

 private:
  std::vector<Input> inputs_;
};

/// Reports the time for each item of work and, under callgrind, the instructions of the windows that it is given.
class Meter {
 public:
  /// The name is for callgrind's dump, and has no spaces.
  Meter(benchmark::State& state, std::string name);
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter();

  /// `work` returns how many items it did. Outside a window, callgrind runs fast and counts nothing.
  template <class Work>
  void run(Work work, bool window = true) {
    if (window) count(true);
    const auto items = static_cast<std::int64_t>(work());
    if (window) count(false);
    items_ += items;
    counted_ += window ? items : 0;
  }

 private:
  static void count(bool on);
  benchmark::State& state_;
  std::string name_;
  std::int64_t items_ = 0;
  std::int64_t counted_ = 0;
};

}  // namespace riposte::bench
