#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "riposte/rules.hpp"

namespace riposte::cli {

struct WatchedRun {
  std::vector<Diagnostic> diagnostics;
  std::optional<std::string> data;  ///< what the inspector shows, as JSON; empty when the rules did not load
  std::string summary;
};

/// Serves the inspector on loopback, and calls `play` at the start and whenever a file changes that it read, or tried
/// to read, through its argument. Port 0 takes any free one. It returns only when it cannot listen.
[[nodiscard]] int watch(std::int32_t port, const std::function<WatchedRun(const LoadOptions&)>& play);

/// Answers GET requests on 127.0.0.1 from its own threads, until it is destroyed.
class LoopbackServer {
 public:
  LoopbackServer();
  ~LoopbackServer();
  /// Sets what a path serves from now on.
  void publish(const std::string& path, const std::string& content_type, std::string body);
  /// The port, or nothing when it cannot be had.
  [[nodiscard]] std::optional<std::int32_t> listen(std::int32_t port);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace riposte::cli
