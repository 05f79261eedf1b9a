#include "cli/run/watch.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <thread>

#include "cli/shared/command.hpp"
#include "cli/shared/inspector_data.hpp"
#include "cli/shared/json.hpp"
#include "xml/limits.hpp"

namespace riposte::cli {
namespace {

/// Contents rather than dates, because two saves can fall within a file system's tick. Nothing stands for unreadable.
using WatchedFiles = std::map<std::string, std::optional<std::string>>;

std::optional<std::string> read_watched(const std::string& path) {
  const std::filesystem::path native = std::u8string(path.begin(), path.end());
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(native, error);
  if (error) return {};
  std::ifstream file(native, std::ios::binary);
  if (!file) return {};
  // One byte past the limit is enough for the loader to refuse it.
  std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(size, detail::xml_limits::file_bytes + 1)), '\0');
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

/// An editor may empty or remove a file before it writes it, so a change must also stand still for a moment.
void wait_for_save(const WatchedFiles& played) {
  for (WatchedFiles last = played;;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(120));
    WatchedFiles now;
    for (const auto& file : played) now[file.first] = read_watched(file.first);
    if (now == last && now != played) return;
    last = std::move(now);
  }
}

}  // namespace

int watch(std::int32_t port, const std::function<WatchedRun(const LoadOptions&)>& play) {
  constexpr const char* json = "application/json";
  LoopbackServer server;
  server.publish("/", "text/html; charset=utf-8", inspector_page("null"));
  Json status{{"run", ""}, {"broken", false}, {"problems", Json::array()}};
  const auto publish_status = [&](bool working) {
    status["working"] = working;
    server.publish("/status", json, json_text(status));
  };
  publish_status(true);
  const std::optional<std::int32_t> bound = server.listen(port);
  if (!bound) {
    complain(
        fmt::format("riposte: cannot listen on 127.0.0.1:{}; give another --port, or none for any free one", port));
    return exit_bad_input;
  }
  print(fmt::format("Watching at http://127.0.0.1:{}/ (Ctrl+C stops)\n", *bound));

  for (;;) {
    std::fflush(stdout);
    WatchedFiles files;
    LoadOptions options;
    options.read_file = [&files](const std::string& path) { return files[path] = read_watched(path); };
    WatchedRun run = play(options);
    complain(run.diagnostics);
    if (run.data) {
      // The time tells runs apart even for a page that outlives this process.
      status["run"] = std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
      server.publish("/run", json, std::move(*run.data));
      print(run.summary + '\n');
    }
    std::vector<std::string> problems;
    for (const Diagnostic& diagnostic : run.diagnostics) problems.push_back(to_string(diagnostic));
    status["broken"] = !run.data;
    status["problems"] = problems;
    publish_status(false);
    std::fflush(stdout);
    wait_for_save(files);
    publish_status(true);
    print("A file changed; playing again\n");
  }
}

}  // namespace riposte::cli
