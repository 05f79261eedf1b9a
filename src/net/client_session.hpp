#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "net/messages.hpp"
#include "net/seat_filter.hpp"

namespace riposte::detail {

/// What a server keeps for one client, from its first hello until another takes its seat.
class ClientSession {
 public:
  ClientSession(std::uint32_t session_nonce, Tick now) : session(session_nonce), events_begin_(now) {}

  /// Refuses what this client cannot have been told, or cannot have sent.
  [[nodiscard]] Fault take(const OrdersMessage& message, Tick now);
  /// The next order whose tick has come. It then counts as done.
  [[nodiscard]] std::optional<TimedOrder> next_order(Tick now);
  void keep_events(Tick tick, const std::vector<Event>& events, Ticks history);
  [[nodiscard]] ByteWriter update(Tick now, UnitId predicted, StoredState state, const NameTable& names);

  std::uint32_t session;
  std::optional<Tick> heard_at;  ///< its last orders message; a hello alone gets no updates

 private:
  struct Sent {
    Stamp stamp = 0;
    StoredState state;
    std::vector<std::uint32_t> names;  ///< those that it was the first to carry
  };
  struct Batch {
    Tick tick;
    std::string bytes;
  };
  void acknowledge(Stamp stamp);
  void drop_events_before(Tick tick);

  std::deque<TimedOrder> orders_;
  std::uint64_t orders_done_ = 0;
  std::uint32_t clock_ = 0;
  std::int64_t clock_offset_ = 0;
  Sent base_;
  std::deque<Sent> sent_;
  std::vector<bool> known_names_;
  std::deque<Batch> batches_;
  Tick events_begin_;
};

}  // namespace riposte::detail
