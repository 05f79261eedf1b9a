#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "riposte/world.hpp"

namespace riposte {

/// The first thing that came out differently when a tick was simulated again.
struct Desync {
  Tick tick{};
  UnitId unit{};      ///< none for a field of the world
  std::string field;  ///< such as `stack[0].endsAt` or `events[2].key`
  std::string first;  ///< its value the first time
  std::string again;
};

/// Finds state that lives outside the world, which would break rollback and replays. It is for tests: it allocates,
/// and runs each tick, with the host's extensions, about four times.
class SyncTest {
 public:
  /// The world must outlive the test, and stay where it is.
  explicit SyncTest(World& world);
  SyncTest(SyncTest&&) noexcept;
  SyncTest& operator=(SyncTest&&) noexcept;
  ~SyncTest();

  /// Steps the world, then rolls a copy back by up to eight ticks, replays them, and compares state and events.
  /// The world ends as `World::step` would leave it, and the host may change it between calls.
  [[nodiscard]] std::optional<Desync> step(std::span<const Input> inputs = {});

 private:
  struct History;
  std::unique_ptr<History> history_;
};

/// The defaults play the scenario as it is written.
struct ScenarioOptions {
  std::optional<std::uint64_t> seed{};  ///< instead of the scenario's
  std::optional<Ticks> ticks{};         ///< instead of the scenario's
  Ticks sync_ticks{};                   ///< how many of the first ticks run under a `SyncTest`
  /// Sees the world after each step, with that step's inputs.
  std::function<void(const World&, std::span<const Input>)> after_step{};
};

/// How the scenario's expectations fared.
struct ScenarioResult {
  Ticks ticks{};  ///< how many ran
  std::uint32_t held = 0;
  std::uint32_t failed = 0;
  std::uint32_t unreached = 0;  ///< expectations whose last tick did not run
  /// Each failed expectation on its first bad tick, and then the desync if there was one. Empty on success.
  std::vector<Diagnostic> failures;
};

/// Whether the rules have a `<Scenario>` to play.
[[nodiscard]] bool has_scenario(const Rules& rules);
/// The ids of the loaded file's own scenarios, in order, for `LoadOptions::scenario`. A lone one may have none: "".
[[nodiscard]] std::vector<std::string> scenario_names(const Rules& rules);
/// Plays the rules' `<Scenario>` as `riposte run` does; having none is a failure. It stops at a desync, and once the
/// match has ended and no step or expectation remains.
[[nodiscard]] ScenarioResult run_scenario(const Rules& rules, const ScenarioOptions& options = {});

}  // namespace riposte
