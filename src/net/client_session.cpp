#include "net/client_session.hpp"

#include <algorithm>

namespace riposte::detail {

ClientSession::ClientSession(std::uint32_t session_nonce, UpdateSource& source)
    : session(session_nonce), updates(source) {
  orders_.reserve(most_inputs_at_once);
}

Fault ClientSession::take(const OrdersMessage& message, Tick now, Tick shown) {
  constexpr Ticks furthest_order{600};
  if (message.receipt.newest > stamp_of(shown) || message.receipt.events_end > shown)
    return {"the packet acknowledges a tick that has not run"};
  if (message.first > orders_done_) return {"the packet skips orders"};

  heard_at = now;
  if (message.clock > clock_) {
    clock_ = message.clock;
    clock_offset_ = std::int64_t{shown.value} - message.clock;
  }
  updates.acknowledge(message.receipt);
  parts.acknowledge(message.parts);
  std::uint64_t number = message.first;
  for (const TimedOrder& order : message.orders) {
    if (number++ == orders_done_ + orders_.size())
      orders_.push_back({std::min(order.tick, now + furthest_order), order.input});
  }
  return {};
}

std::optional<TimedOrder> ClientSession::next_order(Tick now) {
  if (orders_.empty() || orders_.front().tick > now) return {};
  const TimedOrder order = orders_.front();
  orders_.erase(orders_.begin());
  ++orders_done_;
  return order;
}

}  // namespace riposte::detail
