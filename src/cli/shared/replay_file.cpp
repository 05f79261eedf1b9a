#include "cli/shared/replay_file.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cli/shared/command.hpp"
#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "storage/replay_file.hpp"

namespace riposte::cli {
namespace {

std::filesystem::path replay_path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string replay_path_text(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace

Recorder record_scenario(const Rules& rules, const std::string& replay_path, std::optional<std::uint64_t> seed) {
  namespace fs = std::filesystem;
  WorldOptions options = detail::Access::set(rules).shared<detail::Scenario>().options;
  options.seed = seed.value_or(options.seed);
  std::error_code ignored;
  const fs::path folder = fs::absolute(replay_path_of(replay_path), ignored).parent_path();
  const fs::path way = fs::proximate(fs::absolute(replay_path_of(rules.file({1})), ignored), folder, ignored);
  return Recorder(detail::create_scenario_world(rules, options), replay_path_text(way));
}

std::optional<std::string> rules_of_replay(const std::string& path, std::string_view bytes) {
  detail::ReplayFile recorded;
  if (const Fault fault = recorded.open(bytes)) {
    complain(path + ": " + fault.reason);
    return {};
  }
  const std::filesystem::path rules = replay_path_of(path).parent_path() / replay_path_of(recorded.rules_path);
  if (std::error_code ignored; is_regular_file(rules, ignored)) return replay_path_text(rules);
  complain(recorded.rules_path.empty() ? path + ": it does not say where its rules are; name them with --rules"
                                       : fmt::format("{}: its rules are no longer at {}; name them with --rules", path,
                                                     replay_path_text(rules)));
  return {};
}

bool same_file(std::string_view one, std::string_view other) {
  std::error_code missing;
  return equivalent(replay_path_of(one), replay_path_of(other), missing);
}

bool overwrites_rules(const Rules& rules, const std::string& path) {
  const std::filesystem::path file = replay_path_of(path);
  if (std::error_code ignored; (file.extension() == ".xml" || file.extension() == ".XML") && exists(file, ignored))
    return true;
  for (Where where{1}; !rules.file(where).empty(); ++where.file) {
    if (same_file(rules.file(where), path)) return true;
  }
  return false;
}

std::string divergence_place(const Divergence& divergence) {
  return fmt::format("tick {}, {}: {}", divergence.tick.value,
                     divergence.unit_name.empty() ? "the world" : "unit " + divergence.unit_name, divergence.field);
}

}  // namespace riposte::cli
