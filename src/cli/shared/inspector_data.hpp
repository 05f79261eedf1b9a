#pragma once

#include <memory>
#include <span>
#include <string>

#include "riposte/world.hpp"

namespace riposte::cli {

/// All that the inspector shows of a run, whatever drives the world. src/web/inspector/run.js defines its form.
///
///     InspectorData data(rules);
///     while (…) { world.step(inputs); data.observe(world); }
///     write_or_complain(path, inspector_page(data.json(file, "1800 ticks", {})));
class InspectorData {
 public:
  explicit InspectorData(const Rules& rules);
  ~InspectorData();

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
[[nodiscard]] std::string inspector_page(std::string_view data_json);

}  // namespace riposte::cli
