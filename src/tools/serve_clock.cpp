#include "tools/serve_clock.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

namespace riposte::tools {
namespace {

volatile std::sig_atomic_t metronome_interrupted = 0;

void on_interrupts(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM}) static_cast<void>(std::signal(number, handler));
}

}  // namespace

Metronome::Metronome(std::int32_t tick_rate)
    : period_(std::chrono::nanoseconds(std::chrono::seconds(1)) / tick_rate), due_(std::chrono::steady_clock::now()) {
  metronome_interrupted = 0;
  on_interrupts([](int) { metronome_interrupted = 1; });
}

Metronome::~Metronome() { on_interrupts(SIG_DFL); }

bool Metronome::wait() {
  static_cast<void>(std::fflush(stdout));
  // After a long stall it makes up a quarter of a second, and lets the rest go.
  due_ = std::max(due_ + period_, std::chrono::steady_clock::now() - std::chrono::milliseconds(250));
  std::this_thread::sleep_until(due_);
  return metronome_interrupted == 0;
}

std::string ticket_for(const std::string& unit, const std::string& password) {
  return password.empty() ? unit : unit + '\n' + password;
}

}  // namespace riposte::tools
