#include "cli/shared/progress.hpp"

#include <fmt/format.h>

#include "cli/shared/command.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace riposte::cli {

Progress::Progress(std::string verb, bool quiet, std::string things)
    : verb_(std::move(verb)), things_(std::move(things)), silent_(quiet && isatty(2) == 0) {}

void Progress::show(std::int64_t done, std::int64_t in_all) {
  if (silent_ || done <= 0) return;
  const Clock::time_point now = Clock::now();
  if (now - shown_ < std::chrono::seconds(2)) return;
  shown_ = now;
  const double each = std::chrono::duration<double>(now - started_).count() / static_cast<double>(done);
  complain(fmt::format("{} {} of {} {}, at most about {:.0f}s left", verb_, done, in_all, things_,
                       each * static_cast<double>(in_all - done)));
}

}  // namespace riposte::cli
