#include "bench/support.hpp"

#include <valgrind/callgrind.h>

#include <cstdio>
#include <cstdlib>
#include <new>

#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::bench {
namespace {

thread_local std::size_t allocation_count = 0;  // NOLINT(*-avoid-non-const-global-variables)

const detail::Scenario& scenario_of(const Rules& rules) {
  return detail::Access::set(rules).shared<detail::Scenario>();
}

World reseeded_world(const Rules& rules, std::uint64_t seed_offset, const Terrain* terrain) {
  WorldOptions options = scenario_of(rules).options;
  options.seed += seed_offset;
  options.terrain = terrain;
  return detail::create_scenario_world(rules, options);
}

}  // namespace

Rules must_load(const LoadResult& result) {
  if (result.rules) return *result.rules;
  for (const Diagnostic& diagnostic : result.diagnostics) std::fputs((to_string(diagnostic) + '\n').c_str(), stderr);
  std::_Exit(2);
}

std::string repository_path(const std::string& relative) { return RIPOSTE_SOURCE_DIR "/" + relative; }

std::size_t allocations() { return allocation_count; }

Match::Match(const Rules& rules, std::uint64_t seed_offset, const Terrain* terrain)
    : world(reseeded_world(rules, seed_offset, terrain)), length(scenario_of(rules).ticks) {
  inputs_.reserve(scenario_of(rules).steps.size());
}

void Match::step() {
  detail::scenario_inputs(world, inputs_);
  world.step(inputs_);
}

Meter::Meter(benchmark::State& state, std::string name) : state_(state), name_(std::move(name)) {}

Meter::~Meter() {
  using benchmark::Counter;
  state_.counters["each"] = Counter(static_cast<double>(items_), Counter::kIsRate | Counter::kInvert);
  const std::string label = name_ + " " + std::to_string(counted_);
  CALLGRIND_DUMP_STATS_AT(label.c_str());
}

void Meter::count(bool on) {
  if (on) CALLGRIND_START_INSTRUMENTATION;
  CALLGRIND_TOGGLE_COLLECT;
  if (!on) CALLGRIND_STOP_INSTRUMENTATION;
}

}  // namespace riposte::bench

// Out of line, so that the compiler does not see `free` meet the result of `new`.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++riposte::bench::allocation_count;
  if (void* memory = std::malloc(size == 0 ? 1 : size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
