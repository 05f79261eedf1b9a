#include "net/messages.hpp"

#include <algorithm>
#include "storage/codec.hpp"

namespace riposte::detail {

Packet OrdersMessage::seal() const {
  ByteWriter out = begin_packet(Message::orders);
  out.fixed(session, 4);
  out.natural(clock);
  out.natural(state);
  out.tick(events_end);
  out.natural(first);
  parts.write(out);
  out.natural(orders.size());
  for (const TimedOrder& order : orders) {
    out.tick(order.tick);
    write_input(out, order.input);
  }
  return seal_packet(0, std::move(out));
}

OrdersMessage OrdersMessage::read(ByteReader& in) {
  OrdersMessage message{static_cast<std::uint32_t>(in.fixed(4)),
                        in.natural32(),
                        in.natural32(),
                        in.tick(),
                        in.natural(INT64_MAX),
                        PartsReceipt::read(in)};
  for (std::uint64_t left = in.natural(most_inputs_at_once); left > 0; --left)
    message.orders.push_back({in.tick(), read_input(in)});
  return message;
}

void UpdateHeader::write(ByteWriter& out) const {
  out.fixed(session, 4);
  out.tick(tick);
  out.natural(base);
  out.natural(predicted.value);
  out.natural(orders_done);
  out.integer(clock_offset);
  out.tick(events_begin);
  out.tick(events_end);
}

UpdateHeader UpdateHeader::read(ByteReader& in) {
  const UpdateHeader header{static_cast<std::uint32_t>(in.fixed(4)),
                            in.tick(),
                            in.natural32(),
                            {in.natural32()},
                            in.natural(),
                            in.integer(),
                            in.tick(),
                            in.tick()};
  if (header.events_begin > header.events_end || header.events_end > header.tick) in.fail("its ticks are out of order");
  if (header.clock_offset < -std::int64_t{UINT32_MAX} || header.clock_offset > INT32_MAX)
    in.fail("a number is out of range");
  return header;
}

std::string event_batch(Tick tick, const std::vector<Event>& events) {
  ByteWriter out;
  out.natural(events.size());
  out.tick(tick);
  for (const Event& event : events) write_event(out, event);
  return std::move(out.bytes);
}

std::vector<Event> read_event_batches(ByteReader& in, const UpdateHeader& header) {
  std::vector<Event> events;
  for (std::size_t count = in.count(); count != 0; count = in.count()) {
    const Tick tick = in.tick();
    if (tick < header.events_begin || tick >= header.events_end) in.fail("its ticks are out of order");
    for (; count > 0 && !in.failed(); --count) events.push_back(read_event(in, tick));
  }
  return events;
}

void InputsMessage::write(ByteWriter& out) const {
  out.natural((heard ? 1U : 0U) | (greets ? 2U : 0U));
  if (greets) identity.write(out);
  if (greets) out.fixed(setup, 8);
  out.natural(sender);
  out.integer(advantage);
  for (const Tick each : {tick, acknowledged_end, checked_tick, begin, end}) out.tick(each);
  out.fixed(checksum, 8);
  out.natural(inputs.size());
  for (const auto& [at, given] : inputs) {
    out.natural(static_cast<std::uint32_t>((at - begin).value));
    out.natural(given.size());
    for (const Input& input : given) write_input(out, input);
  }
}

void InputsMessage::read(ByteReader& in) {
  const std::uint64_t bits = in.natural(3);
  heard = (bits & 1) != 0;
  greets = (bits & 2) != 0;
  if (greets) identity = Identity::read(in);
  if (greets) setup = in.fixed(8);
  sender = in.natural32();
  advantage = static_cast<std::int32_t>(
      std::clamp<std::int64_t>(in.integer(), -furthest_peer_input.value, furthest_peer_input.value));
  for (Tick* each : {&tick, &acknowledged_end, &checked_tick, &begin, &end}) *each = in.tick();
  checksum = in.fixed(8);
  for (std::size_t left = in.count(); left > 0 && !in.failed(); --left) {
    const Tick at = begin + Ticks{static_cast<std::int32_t>(in.natural(INT32_MAX))};
    if (at >= end || inputs.contains(at)) in.fail("its ticks are out of order");
    for (std::uint64_t count = in.natural(most_inputs_at_once); count > 0; --count)
      inputs[at].push_back(read_input(in));
  }
}

}  // namespace riposte::detail
