#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "riposte/stored.hpp"

namespace riposte::cli {

/// Streams the replay of a scenario to a file, and prints what goes wrong.
class ReplayOutput {
 public:
  /// False when the file cannot be written.
  [[nodiscard]] bool start(const Rules& rules, const std::string& path, std::optional<std::uint64_t> seed);
  /// Does nothing unless it was started. After a failed write, the match goes on unrecorded.
  void add(const World& world, std::span<const Input> inputs);
  /// False when a write has failed.
  [[nodiscard]] bool finish();

 private:
  void note(const Fault& fault);
  std::string path_;
  std::optional<Recorder> recorder_;
  bool failed_ = false;
};

/// Whether the file starts as a replay or a saved world does.
[[nodiscard]] bool is_replay(const std::string& path);
/// Prints why when it cannot, and how to recover a recording of that name that did not finish.
[[nodiscard]] std::optional<std::string> read_replay(const std::string& path);
/// Prints a fault of that file, and how to recover it if that can be done.
void complain_of_replay(const std::string& path, std::string_view bytes, const Fault& fault);
/// With the rules at `rules_path`, or if that is empty with its own. Prints why when it cannot.
[[nodiscard]] std::optional<Replay> open_replay(const std::string& path, const std::string& rules_path);
/// Steps until the world is at `end`, and prints the replay's notes and the progress on the way. False after a fault,
/// which it prints.
[[nodiscard]] bool play_replay_until(const std::string& path, Replay& replay, Tick end,
                                     const std::function<void(const World&, std::span<const Input>)>& after_step,
                                     bool quiet = false);
/// Prints why when it is not. An empty path is no output, and passes.
[[nodiscard]] bool writable_or_complain(const std::string& path);
[[nodiscard]] bool same_file(std::string_view one, std::string_view other);
/// Whether writing to the path would overwrite one of the rules' files, or any other XML file.
[[nodiscard]] bool overwrites_rules(const Rules& rules, const std::string& path);
/// Such as "tick 9, unit b: values.health".
[[nodiscard]] std::string divergence_place(const Divergence& divergence);

}  // namespace riposte::cli
