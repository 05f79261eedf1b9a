#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "riposte/event.hpp"
#include "riposte/rules.hpp"

namespace riposte::cli {

/// Finds what stood in the way for events that name it only by its definition, as an interruption does.
class Obstacles {
 public:
  /// Takes each event in order, and gives its own obstacle or else the arrival of the state or buff that it blames.
  [[nodiscard]] EventKey follow(const Event& event);

 private:
  std::map<std::pair<UnitId, Ref>, EventKey> arrivals_;
};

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
  Obstacles obstacles_;
  std::vector<Event> events_;
  std::unordered_map<std::uint64_t, std::size_t> by_key_;
};

/// The element that decided an event or, failing that, the definition that it is about.
[[nodiscard]] Where rule_of(const Rules& rules, const Event& event);

}  // namespace riposte::cli
