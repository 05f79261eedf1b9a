#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "net/parts.hpp"
#include "net/update_writer.hpp"

namespace riposte::detail {

/// What a server keeps for one client, from its first hello until another takes its seat.
class ClientSession {
 public:
  ClientSession(std::uint32_t session_nonce, UpdateSource& source);

  /// Refuses what this client cannot have been told, or cannot have sent. `shown` is the tick of what it is shown.
  [[nodiscard]] Fault take(const OrdersMessage& message, Tick now, Tick shown);
  /// The next order whose tick has come. It then counts as done.
  [[nodiscard]] std::optional<TimedOrder> next_order(Tick now);
  [[nodiscard]] UpdateHeader header(UnitId predicted) const {
    return {.session = session, .predicted = predicted, .orders_done = orders_done_, .clock_offset = clock_offset_};
  }

  std::uint32_t session;  ///< the client's own, plus the seat's epoch
  UpdateWriter updates;
  PartSender parts;
  std::optional<Tick> heard_at;  ///< its last orders message; a hello alone gets no updates

 private:
  std::vector<TimedOrder> orders_;
  std::uint64_t orders_done_ = 0;
  std::uint32_t clock_ = 0;
  std::int64_t clock_offset_ = 0;
};

}  // namespace riposte::detail
