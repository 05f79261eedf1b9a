#pragma once

#include <string>
#include <unordered_map>

#include "riposte/world.hpp"

namespace riposte::cli {

/// What a run calls its units: a scenario's ids, and for the others their type and a number, as in `wolf#7`.
class UnitNames {
 public:
  /// Call it after each step.
  void observe(const World& world);
  /// Empty for none.
  [[nodiscard]] std::string operator()(UnitId unit) const;
  /// None when no unit so far has had the name.
  [[nodiscard]] UnitId find(std::string_view name) const;
  [[nodiscard]] std::vector<std::string_view> all() const;
  /// None for a unit that it has not met.
  [[nodiscard]] UnitTypeId type(UnitId unit) const;

 private:
  std::unordered_map<std::uint32_t, std::string> names_;
  std::unordered_map<std::uint32_t, UnitTypeId> types_;
};

/// An event as a line of the combat log, without its time.
[[nodiscard]] std::string tell(const Rules& rules, const UnitNames& names, const Event& event);
/// The last step's events as lines of the combat log.
[[nodiscard]] std::string timeline_lines(const World& world, const UnitNames& names, bool verbose);
/// The last step and the state that it left, as a line of JSON.
[[nodiscard]] std::string trace_line(const World& world, const UnitNames& names);

}  // namespace riposte::cli
