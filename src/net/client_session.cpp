#include "net/client_session.hpp"

#include <algorithm>

#include "core/ids.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t most_unacknowledged_states = 128;
/// A backlog goes out a part at a time, since losing one fragment loses a whole packet.
constexpr std::size_t most_event_bytes = 8192;
constexpr Ticks furthest_order{600};

}  // namespace

Fault ClientSession::take(const OrdersMessage& message, Tick now) {
  if (message.state > stamp_of(now) || message.events_end > now)
    return {"the packet acknowledges a tick that has not run"};
  if (message.first > orders_done_) return {"the packet skips orders"};

  heard_at = now;
  if (message.clock > clock_) {
    clock_ = message.clock;
    clock_offset_ = std::int64_t{now.value} - message.clock;
  }
  acknowledge(message.state);
  drop_events_before(message.events_end);
  std::uint64_t number = message.first;
  for (const TimedOrder& order : message.orders) {
    if (number++ == orders_done_ + orders_.size())
      orders_.push_back({std::min(order.tick, now + furthest_order), order.input});
  }
  return {};
}

void ClientSession::acknowledge(Stamp stamp) {
  const auto found = std::find_if(sent_.begin(), sent_.end(), [&](const Sent& sent) { return sent.stamp == stamp; });
  if (found == sent_.end()) return;
  base_ = std::move(*found);
  sent_.erase(sent_.begin(), found + 1);
  for (const std::uint32_t name : base_.names) {
    if (name >= known_names_.size()) known_names_.resize(name + 1);
    known_names_[name] = true;
  }
}

std::optional<TimedOrder> ClientSession::next_order(Tick now) {
  if (orders_.empty() || orders_.front().tick > now) return {};
  const TimedOrder order = orders_.front();
  orders_.pop_front();
  ++orders_done_;
  return order;
}

void ClientSession::drop_events_before(Tick tick) {
  events_begin_ = std::max(events_begin_, tick);
  while (!batches_.empty() && batches_.front().tick < tick) batches_.pop_front();
}

void ClientSession::keep_events(Tick tick, const std::vector<Event>& events, Ticks history) {
  if (!events.empty()) batches_.push_back({tick, event_batch(tick, events)});
  drop_events_before(tick + Ticks{1 - history.value});
}

ByteWriter ClientSession::update(Tick now, UnitId predicted, StoredState state, const NameTable& names) {
  UpdateHeader header{session, now, base_.stamp, predicted, orders_done_, clock_offset_, events_begin_, now};
  std::string events;
  for (const Batch& batch : batches_) {
    if (!events.empty() && events.size() + batch.bytes.size() > most_event_bytes) {
      header.events_end = batch.tick;
      break;
    }
    events += batch.bytes;
  }
  UnsentNames unsent(names, known_names_);
  ByteWriter delta;
  write_delta(delta, base_.state, state, unsent);

  ByteWriter out = begin_packet(Message::update);
  header.write(out);
  names.write(out, unsent.ids);
  out.bytes += delta.bytes;
  out.bytes += events;
  out.natural(0);

  if (sent_.size() == most_unacknowledged_states) sent_.pop_front();
  sent_.push_back({stamp_of(now), std::move(state), std::move(unsent.ids)});
  return out;
}

}  // namespace riposte::detail
