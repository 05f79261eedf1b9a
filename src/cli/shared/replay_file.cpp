#include "cli/shared/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>

#include "cli/shared/command.hpp"
#include "cli/shared/progress.hpp"
#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "storage/files.hpp"
#include "storage/replay_file.hpp"

namespace riposte::cli {
namespace {

std::filesystem::path replay_path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string replay_path_text(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

/// A path as one word of a shell's command.
std::string shell_word(const std::string& path) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c >= 0x80 ||
           std::string_view("/._-~").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (std::all_of(path.begin(), path.end(), plain)) return path;
  std::string word = "'";
  for (const char c : path) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + "'";
}

std::string how_to_recover(const std::string& path) {
  return "to get back what was recorded, run: riposte replay " + shell_word(path) + " --recover OUT";
}

void mention_draft(const std::string& path) {
  const std::string draft = path + ".partial";
  if (is_replay(draft)) complain(draft + ": note: a recording has not finished; " + how_to_recover(draft));
}

/// A file of format 1 has only the way from its folder to its rules.
std::optional<std::string> rules_of_format_1(const std::string& path, std::string_view bytes) {
  const std::string way(detail::ByteReader(bytes.substr(std::min(bytes.size(), detail::FileHeader::size + 8))).text());
  const std::filesystem::path rules = replay_path_of(path).parent_path() / replay_path_of(way);
  if (std::error_code ignored; is_regular_file(rules, ignored)) return replay_path_text(rules);
  const Fault fault = detail::ReplayFile().open(bytes);
  complain(path + ": " +
           (fault         ? fault.reason
            : way.empty() ? "it does not say where its rules are; name them with --rules"
                          : "its rules are no longer at " + replay_path_text(rules) + "; name them with --rules"));
  return {};
}

}  // namespace

bool ReplayOutput::start(const Rules& rules, const std::string& path, std::optional<std::uint64_t> seed) {
  WorldOptions options = detail::Access::set(rules).shared<detail::Scenario>().options;
  options.seed = seed.value_or(options.seed);
  path_ = path;
  mention_draft(path);
  const Fault fault = recorder_.emplace(detail::create_scenario_world(rules, options)).stream_to(path);
  if (fault) complain(path + ": " + fault.reason);
  return !fault;
}

void ReplayOutput::note(const Fault& fault) {
  if (!fault) return;
  failed_ = true;
  complain(path_ + ": " + fault.reason);
  if (const std::size_t at = fault.reason.find(detail::recoverable_from); at != std::string::npos)
    complain(how_to_recover(fault.reason.substr(at + detail::recoverable_from.size())));
}

void ReplayOutput::add(const World& world, std::span<const Input> inputs) {
  if (recorder_ && !failed_) note(recorder_->add(world, inputs));
}

bool ReplayOutput::finish() {
  if (recorder_ && !failed_) note(recorder_->finish());
  return !failed_;
}

bool is_replay(const std::string& path) {
  // Reading the start of a pipe would take it from whoever reads the rest.
  if (std::error_code ignored; !is_regular_file(replay_path_of(path), ignored)) return false;
  std::string start(detail::file_magic.size(), '\0');
  std::ifstream(replay_path_of(path), std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return start == detail::file_magic;
}

std::optional<std::string> read_replay(const std::string& path) {
  std::optional<std::string> bytes = read_or_complain(path);
  mention_draft(path);
  return bytes;
}

void complain_of_replay(const std::string& path, std::string_view bytes, const Fault& fault) {
  complain(path + ": " + fault.reason);
  if (std::string whole; !recover_replay(bytes, whole) && whole != bytes) complain(how_to_recover(path));
}

std::optional<Replay> open_replay(const std::string& path, const std::string& rules_path) {
  const std::optional<std::string> bytes = read_replay(path);
  if (!bytes) return {};
  detail::FileHeader header;
  const bool finds_rules = !header.read_header(*bytes) && header.format == 1 && rules_path.empty();
  const std::optional<std::string> named = finds_rules ? rules_of_format_1(path, *bytes) : rules_path;
  if (!named) return {};
  std::optional<Rules> rules;
  if (!named->empty()) {
    // Its inputs name the steps of the scenario that was played.
    detail::ReplayFile file;
    const bool chose = header.format > 1 && !file.open(*bytes);
    const LoadResult loaded = load_rules(*named, {.scenario = chose ? file.head.scenario : ""});
    complain(loaded.diagnostics);
    rules = loaded.rules;
  }
  if (!named->empty() && !rules) return {};

  Replay replay = finds_rules ? Replay(*rules) : Replay({.rules = rules});
  const Fault fault = replay.open(*bytes);
  if (!fault) return replay;
  complain_of_replay(path, *bytes, fault);
  if (finds_rules && rules->hash() != header.rules_hash)
    complain("to play it with " + *named + " as that is now, name it with --rules");
  return {};
}

bool play_replay_until(const std::string& path, Replay& replay, Tick end,
                       const std::function<void(const World&, std::span<const Input>)>& after_step, bool quiet) {
  const Tick start = replay.world().tick();
  Progress progress("Replayed", quiet);
  for (std::size_t shown = 0;;) {
    for (; shown < replay.notes().size(); ++shown) complain(path + ": note: " + replay.notes()[shown]);
    if (replay.world().tick() >= end) return true;
    if (const Fault fault = replay.step()) {
      complain(path + ": " + fault.reason);
      return false;
    }
    after_step(replay.world(), replay.inputs());
    progress.show((replay.world().tick() - start).value, (end - start).value);
  }
}

bool writable_or_complain(const std::string& path) {
  const Fault fault = path.empty() ? Fault{} : detail::check_writable(path);
  if (fault) complain(path + ": " + fault.reason);
  return !fault;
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
