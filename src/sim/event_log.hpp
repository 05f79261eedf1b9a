#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/buffer.hpp"
#include "riposte/event.hpp"

namespace riposte::detail {

/// The key of the first event with these fields, for a type that has `EventTrait::starts`. A state, buff or cast
/// computes the key of its start with this whenever it needs a cause, so that no key is stored in a unit.
[[nodiscard]] EventKey start_key(EventType type, Tick tick, UnitId unit, UnitId other, Ref what,
                                 std::int32_t count = 0);

/// The key of a later event of one tick whose fields give the same `first` key. Repeats count from 1.
[[nodiscard]] EventKey repeat_key(EventKey first, std::uint32_t repeat);

/// One step's events.
class EventLog {
 public:
  explicit EventLog(std::uint32_t capacity);

  /// Gives the event its key, and keeps it if there is room. The key is none when events are off.
  EventKey add(const Event& event, Tick tick, EventKey cause);
  void clear();
  /// Clears it, but keeps its events where they are, as `aside`, until it is next cleared. The first call allocates.
  void set_aside();
  [[nodiscard]] std::span<const Event> aside() const { return aside_.span(); }
  /// Replaces the events with ones that have their keys already, as many as there is room for.
  void assign(std::span<const Event> events, std::uint32_t dropped);
  [[nodiscard]] std::size_t capacity() const { return events_.capacity(); }
  [[nodiscard]] bool enabled() const { return events_.capacity() != 0; }
  [[nodiscard]] std::span<const Event> events() const { return events_.span(); }
  [[nodiscard]] std::uint32_t dropped() const { return dropped_; }
  /// The first dropped event that `is_loss`, so that a full log cannot hide that gameplay was dropped too.
  [[nodiscard]] const std::optional<Event>& dropped_loss() const { return dropped_loss_; }

 private:
  /// Counts the events of this step that share a base key.
  struct Seen {
    std::uint64_t base;
    std::uint32_t step;
    std::uint32_t count;
  };
  /// A step with fewer events uses only the start of the table, which stays in the cache.
  static constexpr std::size_t few_events = 128;
  /// Its row, or the free one where it belongs.
  [[nodiscard]] Seen& seen_of(std::uint64_t base) const;
  /// Moves the rows from the start of the table to their places in the whole of it.
  void spread_seen();

  Buffer<Event> events_;
  Buffer<Event> aside_;
  Buffer<Seen> seen_;
  std::uint32_t step_ = 1;
  std::uint32_t dropped_ = 0;
  std::optional<Event> dropped_loss_;
};

}  // namespace riposte::detail
