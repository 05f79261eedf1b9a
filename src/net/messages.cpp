#include "net/messages.hpp"

#include <algorithm>
#include "storage/codec.hpp"

namespace riposte::detail {

void Receipt::add(Stamp stamp) {
  const Stamp step = stamp - newest;
  earlier = newest == 0 || step > 32 ? 0 : static_cast<std::uint32_t>((std::uint64_t{earlier} * 2 + 1) << (step - 1));
  newest = stamp;
}

bool Receipt::has(Stamp stamp) const {
  return stamp == newest || (newest - stamp <= 32 && (earlier >> (newest - stamp - 1) & 1) != 0);
}

Packet OrdersMessage::seal() const {
  ByteWriter out = begin_packet(Message::orders);
  out.fixed(session, 4);
  out.natural(clock);
  out.natural(receipt.newest);
  out.natural(~receipt.earlier);
  out.tick(receipt.events_end);
  out.natural(first);
  parts.write(out);
  out.natural(orders.size());
  for (const TimedOrder& order : orders) {
    out.tick(order.tick);
    write_input(out, order.input);
  }
  return seal_packet(0, std::move(out));
}

void OrdersMessage::read(ByteReader& in) {
  session = static_cast<std::uint32_t>(in.fixed(4));
  clock = in.natural32();
  receipt = {in.natural32(), ~in.natural32(), in.tick()};
  first = in.natural(INT64_MAX);
  parts = PartsReceipt::read(in);
  orders.clear();
  for (std::uint64_t left = in.natural(most_inputs_at_once); left > 0; --left)
    orders.push_back({in.tick(), read_input(in)});
}

void UpdateHeader::write(ByteWriter& out) const {
  out.fixed(session, 4);
  out.tick(tick);
  out.natural(base != 0 ? stamp_of(tick) - base : 0);
  out.natural(predicted.value);
  out.natural(orders_done);
  out.integer(clock_offset);
  out.natural(stamp_of(tick) - stamp_of(events_begin));
}

UpdateHeader UpdateHeader::read(ByteReader& in) {
  UpdateHeader header{static_cast<std::uint32_t>(in.fixed(4)), in.tick()};
  const auto ticks_ago = [&] { return static_cast<std::uint32_t>(in.natural(stamp_of(header.tick) - 1)); };
  if (const std::uint32_t age = ticks_ago()) header.base = stamp_of(header.tick) - age;
  header.predicted = {in.natural32()};
  header.orders_done = in.natural();
  header.clock_offset = in.integer();
  header.events_begin = {header.tick.value - static_cast<std::int32_t>(ticks_ago())};
  if (header.clock_offset < -std::int64_t{UINT32_MAX} || header.clock_offset > INT32_MAX)
    in.fail("a number is out of range");
  return header;
}

InputRun InputRun::from(const InputsByTick& all, Tick begin, Tick most) {
  const auto first = all.lower_bound(begin);
  auto last = first;
  for (std::size_t size = 0; last != all.end(); ++last) {
    for (const Input& input : last->second) size += packed_size(input);
    if (size > most_input_bytes) break;
  }
  return {begin, last == all.end() ? most : last->first, {first, last}};
}

void InputRun::write(ByteWriter& out) const {
  out.tick(begin);
  out.tick(end);
  out.natural(inputs.size());
  for (const auto& [at, given] : inputs) {
    out.natural(static_cast<std::uint32_t>((at - begin).value));
    out.natural(given.size());
    for (const Input& input : given) write_input(out, input);
  }
}

void InputRun::read(ByteReader& in) {
  begin = in.tick();
  end = in.tick();
  for (std::size_t left = in.count(); left > 0 && !in.failed(); --left) {
    const Tick at = begin + Ticks{static_cast<std::int32_t>(in.natural(INT32_MAX))};
    if (at >= end || inputs.contains(at)) in.fail("its ticks are out of order");
    for (std::uint64_t count = in.natural(most_inputs_at_once); count > 0; --count)
      inputs[at].push_back(read_input(in));
  }
}

void InputsMessage::write(ByteWriter& out) const {
  out.natural((heard ? 1U : 0U) | (greets ? 2U : 0U));
  if (greets) identity.write(out);
  if (greets) out.fixed(setup, 8);
  for (const std::uint32_t number : {sender, term, roster}) out.natural(number);
  out.integer(advantage);
  for (const Tick each : {tick, acknowledged_end, checked_tick}) out.tick(each);
  out.fixed(checksum, 8);
  run.write(out);
}

void InputsMessage::read(ByteReader& in) {
  const std::uint64_t bits = in.natural(3);
  heard = (bits & 1) != 0;
  greets = (bits & 2) != 0;
  if (greets) identity = Identity::read(in);
  if (greets) setup = in.fixed(8);
  for (std::uint32_t* number : {&sender, &term, &roster}) *number = in.natural32();
  advantage = static_cast<std::int32_t>(
      std::clamp<std::int64_t>(in.integer(), -furthest_peer_input.value, furthest_peer_input.value));
  for (Tick* each : {&tick, &acknowledged_end, &checked_tick}) *each = in.tick();
  checksum = in.fixed(8);
  run.read(in);
}

void DropMessage::write(ByteWriter& out) const {
  for (const std::uint32_t number : {sender_term, playing, player, term, settled ? 1U : 0U}) out.natural(number);
  out.tick(known_end);
  run.write(out);
}

void DropMessage::read(ByteReader& in) {
  for (std::uint32_t* number : {&sender_term, &playing, &player, &term}) *number = in.natural32();
  settled = in.natural(1) != 0;
  known_end = in.tick();
  run.read(in);
}

}  // namespace riposte::detail
