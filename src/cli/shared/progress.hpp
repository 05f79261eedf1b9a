#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <utility>

namespace riposte::cli {

/// Tells how far long work has come, on standard error. Work that takes under two seconds shows nothing.
class Progress {
 public:
  /// `verb` starts each line, such as "Replayed". With `quiet` it shows only on a terminal.
  Progress(std::string verb, bool quiet, std::string things = "ticks");
  void show(std::int64_t done, std::int64_t in_all);

 private:
  using Clock = std::chrono::steady_clock;
  std::string verb_;
  std::string things_;
  bool silent_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point shown_ = started_;
};

}  // namespace riposte::cli
