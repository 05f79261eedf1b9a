#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/world.hpp"

namespace riposte::test {

/// Loads a whole file's text, or definitions that it wraps in `<Riposte format="1" tickRate="30">`. Includes are
/// relative to the source directory. Throws with the diagnostics when the load fails.
Rules rules_of(std::string_view xml, const Extensions* extensions = nullptr);
/// The diagnostics for the same kind of text, one a line.
std::string problems_of(std::string_view xml, const Extensions* extensions = nullptr);

/// Plays the scenario in some rules and keeps every event. It does not check `<Expect>`.
class Play {
 public:
  explicit Play(std::string_view xml, const Extensions* extensions = nullptr) : Play(rules_of(xml, extensions)) {}
  explicit Play(const Rules& rules);

  /// One tick: the scenario's steps, and then `inputs`.
  void step(const std::vector<Input>& inputs = {});
  /// Steps until that tick has run.
  Play& through(int tick);
  /// Steps to the scenario's end.
  Play& finish();

  [[nodiscard]] UnitId id(std::string_view unit) const;
  [[nodiscard]] UnitView unit(std::string_view name) const;
  /// An attribute's value, as in "920" or "0.5".
  [[nodiscard]] std::string value(std::string_view unit, std::string_view attribute) const;
  template <class IdType>
  [[nodiscard]] IdType find(std::string_view name) const {
    return world.rules().find<IdType>(name);
  }
  [[nodiscard]] std::vector<Event> all(EventType type) const;

  World world;
  std::vector<Event> events;
};

/// How many times this thread has called `operator new`.
std::size_t allocations();

}  // namespace riposte::test
