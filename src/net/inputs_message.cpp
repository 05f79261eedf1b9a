#include "net/inputs_message.hpp"

#include <algorithm>

#include "storage/codec.hpp"

namespace riposte::detail {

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
