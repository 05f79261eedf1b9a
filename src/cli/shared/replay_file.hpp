#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "riposte/stored.hpp"

namespace riposte::cli {

/// Starts the replay of a scenario that will be saved as `replay_path`, with a way from there to its rules.
[[nodiscard]] Recorder record_scenario(const Rules& rules, const std::string& replay_path,
                                       std::optional<std::uint64_t> seed);
/// Where a replay says that its rules are. Prints why when it cannot be read, or does not say.
[[nodiscard]] std::optional<std::string> rules_of_replay(const std::string& path, std::string_view bytes);
[[nodiscard]] bool same_file(std::string_view one, std::string_view other);
/// Whether writing to the path would overwrite one of the rules' files, or any other XML file.
[[nodiscard]] bool overwrites_rules(const Rules& rules, const std::string& path);
/// Such as "tick 9, unit b: values.health".
[[nodiscard]] std::string divergence_place(const Divergence& divergence);

}  // namespace riposte::cli
