#include "cli/shared/progress.hpp"

#include <fmt/core.h>

#include "cli/shared/command.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace riposte::cli {

Progress::Progress(std::string verb, bool quiet) : verb_(std::move(verb)), silent_(quiet && isatty(2) == 0) {}

void Progress::show(std::int64_t ticks_done, std::int64_t ticks_in_all) {
  if (silent_ || ticks_done <= 0) return;
  const Clock::time_point now = Clock::now();
  if (now - shown_ < std::chrono::seconds(2)) return;
  shown_ = now;
  const double each = std::chrono::duration<double>(now - started_).count() / static_cast<double>(ticks_done);
  complain(fmt::format("{} {} of {} ticks, at most about {:.0f}s left", verb_, ticks_done, ticks_in_all,
                       each * static_cast<double>(ticks_in_all - ticks_done)));
}

}  // namespace riposte::cli
