#include "net/seat.hpp"

#include <algorithm>

#include "core/ids.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t most_unacknowledged_states = 128;
/// A backlog goes out a part at a time, since losing one fragment loses a whole packet.
constexpr std::size_t most_event_bytes = 8192;
constexpr Ticks furthest_order{600};

}  // namespace

Fault Attendance::take(const OrdersMessage& message, Tick now) {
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

void Attendance::acknowledge(Stamp stamp) {
  const auto found = std::find_if(sent_.begin(), sent_.end(), [&](const Sent& sent) { return sent.stamp == stamp; });
  if (found == sent_.end()) return;
  base_ = std::move(*found);
  sent_.erase(sent_.begin(), found + 1);
  for (const std::uint32_t word : base_.words) {
    if (word >= known_words_.size()) known_words_.resize(word + 1);
    known_words_[word] = true;
  }
}

std::optional<TimedOrder> Attendance::next_order(Tick now) {
  if (orders_.empty() || orders_.front().tick > now) return {};
  const TimedOrder order = orders_.front();
  orders_.pop_front();
  ++orders_done_;
  return order;
}

void Attendance::drop_events_before(Tick tick) {
  events_begin_ = std::max(events_begin_, tick);
  while (!batches_.empty() && batches_.front().tick < tick) batches_.pop_front();
}

void Attendance::keep_events(Tick tick, const std::vector<Event>& events, Ticks history) {
  if (!events.empty()) batches_.push_back({tick, event_batch(tick, events)});
  drop_events_before(tick + Ticks{1 - history.value});
}

ByteWriter Attendance::update(Tick now, UnitId predicted, Picture picture, const Glossary& glossary) {
  UpdateHeader header{session, now, base_.stamp, predicted, orders_done_, clock_offset_, events_begin_, now};
  std::string events;
  for (const Batch& batch : batches_) {
    if (!events.empty() && events.size() + batch.bytes.size() > most_event_bytes) {
      header.events_end = batch.tick;
      break;
    }
    events += batch.bytes;
  }
  NewWords words(glossary, known_words_);
  ByteWriter delta;
  write_delta(delta, base_.picture, picture, words);

  ByteWriter out = begin_packet(Message::update);
  header.write(out);
  glossary.write(out, words.ids);
  out.bytes += delta.bytes;
  out.bytes += events;
  out.natural(0);

  if (sent_.size() == most_unacknowledged_states) sent_.pop_front();
  sent_.push_back({stamp_of(now), std::move(picture), std::move(words.ids)});
  return out;
}

}  // namespace riposte::detail
