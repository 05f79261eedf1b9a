#pragma once

#include <memory>
#include <span>
#include <string>

#include "riposte/world.hpp"

namespace riposte::tools {

/// All that the inspector shows of a run, whatever drives the world. It is defined by inspector/run.js.
///
///     Recording recording(rules);
///     while (…) { world.step(inputs); recording.observe(world); }
///     write_or_complain(path, inspector_page(recording.json(file, "1800 ticks", {})));
class Recording {
 public:
  explicit Recording(const Rules& rules);
  ~Recording();

  /// Call it after each step, with none left out. The first may be on any tick.
  void observe(const World& world);
  /// A failure whose message starts with "tick N" leads to that tick.
  [[nodiscard]] std::string json(const std::string& title, const std::string& summary,
                                 std::span<const Diagnostic> failures) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// One file that needs nothing else. Given "null", it asks its server for runs instead.
[[nodiscard]] std::string inspector_page(std::string_view recording_json);

}  // namespace riposte::tools
