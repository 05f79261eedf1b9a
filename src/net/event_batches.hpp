#pragma once

// One tick's events, in a packet. What events have in common, such as "this weapon damaged the unit of the last event",
// is their shape. A shape is spelled until the client has it, and then named by a number.

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "riposte/event.hpp"
#include "storage/bytes.hpp"

namespace riposte::detail {

struct EventShape {
  EventType type{};
  Reason reason{};
  Ref what{};
  Ref by{};
  Where rule{};
  Ref origin{};
  std::uint32_t ways = 0;  ///< how each other member is told
};
inline constexpr std::size_t most_event_shapes = 4096;

/// A server's numbers for shapes, from 1. When they run out, further shapes get 0, and are always spelled.
class EventShapeNumbers {
 public:
  [[nodiscard]] std::uint32_t number_of(const EventShape& shape);

 private:
  std::vector<EventShape> shapes_ = std::vector<EventShape>(most_event_shapes);
  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(4 * most_event_shapes);
  std::uint16_t count_ = 0;
};

/// Which shapes one client has been sent.
struct SpelledShapes {
  std::vector<Tick> first = std::vector<Tick>(most_event_shapes, never);  ///< by number, the batch that spelled it
  Tick received_end;                                                      ///< the client has all earlier batches
};

void write_event_batch(ByteWriter& out, std::span<const Event> events, EventShapeNumbers& numbers,
                       SpelledShapes& spelled);

class EventBatchReader {
 public:
  /// Appends the events.
  void read(ByteReader& in, Tick tick, std::vector<Event>& into);
  /// Learns the shapes that were spelled since the last call, or forgets them.
  void finish(bool keep);

 private:
  std::vector<std::pair<bool, EventShape>> known_;
  std::vector<std::pair<std::uint32_t, EventShape>> spelled_;
};

}  // namespace riposte::detail
