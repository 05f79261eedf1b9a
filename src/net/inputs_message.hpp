#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "net/wire.hpp"

namespace riposte::detail {

inline constexpr Ticks longest_peer_window{120};
/// No honest peer is further ahead: each of two peers can delay and predict by the longest window.
inline constexpr Ticks furthest_peer_input{4 * longest_peer_window.value + 4};

/// What one peer sends another on each step.
struct InputsMessage {
  bool heard = false;   ///< the sender has had a good packet from the receiver
  bool greets = false;  ///< it has `identity` and `setup`
  Identity identity;
  std::uint64_t setup = 0;
  std::uint32_t sender = 0;
  Tick tick;
  std::int32_t advantage = 0;
  Tick acknowledged_end;
  Tick checked_tick;
  std::uint64_t checksum = 0;
  Tick begin;  ///< `inputs` has all of the sender's from here until `end`
  Tick end;
  std::map<Tick, std::vector<Input>> inputs;

  void write(ByteWriter& out) const;
  void read(ByteReader& in);
};

}  // namespace riposte::detail
