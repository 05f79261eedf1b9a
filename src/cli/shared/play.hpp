#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/shared/command.hpp"
#include "riposte/testing.hpp"

namespace riposte::cli {

/// What every subcommand that plays a scenario is told.
struct PlayArguments {
  std::string file;
  std::optional<std::uint64_t> seed;
  std::optional<std::int32_t> ticks;
  std::vector<std::string> set;  ///< each `PLACE=VALUE`
  std::string scenario;

  [[nodiscard]] ScenarioOptions options() const;
  /// Empty `rules` unless the file loads and has a scenario.
  [[nodiscard]] LoadResult load(const LoadOptions& options = {}) const;
};

/// The options that several subcommands share, each named after its flag.
[[nodiscard]] Option scenario_option(std::string& into);
[[nodiscard]] Option seed_option(std::optional<std::uint64_t>& into);
[[nodiscard]] Option ticks_option(std::optional<std::int32_t>& into);
/// List these three in this order, since each excludes those before it.
[[nodiscard]] Option trace_option(bool& into);
[[nodiscard]] Option quiet_option(bool& into);
[[nodiscard]] Option verbose_option(bool& into);

/// Such as "90 ticks (3s): 4 expectations held."
[[nodiscard]] std::string summary_of(const Rules& rules, const ScenarioResult& result);

}  // namespace riposte::cli
