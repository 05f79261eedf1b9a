#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace riposte::cli {

inline constexpr std::int32_t default_port = 27460;
inline constexpr const char* no_transport = "this build has no network transport; install ENet and build it again";

/// Paces a loop in real time. While one exists, an interrupt ends the loop instead of the process.
class TickTimer {
 public:
  explicit TickTimer(std::int32_t tick_rate);
  TickTimer(const TickTimer&) = delete;
  TickTimer& operator=(const TickTimer&) = delete;
  ~TickTimer();

  /// Shows what has been printed, and sleeps until the next tick is due. False after an interrupt.
  [[nodiscard]] bool wait();

 private:
  std::chrono::nanoseconds period_;
  std::chrono::steady_clock::time_point due_;
};

/// What a client of `riposte serve` shows to play a unit.
[[nodiscard]] std::string ticket_for(const std::string& unit, const std::string& password);

}  // namespace riposte::cli
