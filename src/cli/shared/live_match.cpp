#include "cli/shared/live_match.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

namespace riposte::cli {
namespace {

volatile std::sig_atomic_t timer_interrupted = 0;

void on_interrupts(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM}) static_cast<void>(std::signal(number, handler));
}

}  // namespace

TickTimer::TickTimer(std::int32_t tick_rate)
    : period_(std::chrono::nanoseconds(std::chrono::seconds(1)) / tick_rate), due_(std::chrono::steady_clock::now()) {
  timer_interrupted = 0;
  on_interrupts([](int) { timer_interrupted = 1; });
}

TickTimer::~TickTimer() { on_interrupts(SIG_DFL); }

bool TickTimer::wait() {
  static_cast<void>(std::fflush(stdout));
  // After a long stall it makes up a quarter of a second, and lets the rest go.
  due_ = std::max(due_ + period_, std::chrono::steady_clock::now() - std::chrono::milliseconds(250));
  std::this_thread::sleep_until(due_);
  return timer_interrupted == 0;
}

std::string ticket_for(const std::string& unit, const std::string& password) {
  return password.empty() ? unit : unit + '\n' + password;
}

}  // namespace riposte::cli
