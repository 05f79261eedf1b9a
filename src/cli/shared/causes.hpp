#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "riposte/event.hpp"
#include "riposte/rules.hpp"

namespace riposte::cli {

/// Every event of a run, to be followed from effect to cause.
class Causes {
 public:
  void add(std::span<const Event> events);
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  /// Null for none, or for an event that was dropped. It lasts until the next `add`.
  [[nodiscard]] const Event* find(EventKey key) const;
  /// The event, its cause, that one's cause, and so on.
  [[nodiscard]] std::vector<const Event*> chain(const Event& event) const;

 private:
  std::vector<Event> events_;
  std::unordered_map<std::uint64_t, std::size_t> by_key_;
};

/// The element that decided an event or, failing that, the definition that it is about.
[[nodiscard]] Where rule_of(const Rules& rules, const Event& event);

}  // namespace riposte::cli
