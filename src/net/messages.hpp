#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "net/parts.hpp"
#include "net/wire.hpp"

namespace riposte::detail {

/// A tick of the server's, plus one; or 0 for none.
using Stamp = std::uint32_t;
inline Stamp stamp_of(Tick tick) { return static_cast<Stamp>(tick.value) + 1; }

struct TimedOrder {
  Tick tick;
  Input input;
};

/// From a client, on each of its steps.
struct OrdersMessage {
  std::uint32_t session = 0;
  std::uint32_t clock = 0;  ///< how many steps the client has made
  Stamp state = 0;          ///< of the last update that it took
  Tick events_end{};        ///< it has the events of earlier ticks
  std::uint64_t first = 0;  ///< how many orders came before these
  PartsReceipt parts{};
  std::vector<TimedOrder> orders{};

  [[nodiscard]] Packet seal() const;
  static OrdersMessage read(ByteReader& in);
};

/// The start of an update from the server. New names, a delta and batches of events follow.
struct UpdateHeader {
  std::uint32_t session = 0;
  Tick tick{};     ///< `World::tick` of this state
  Stamp base = 0;  ///< the state that the delta applies to
  UnitId predicted{};
  std::uint64_t orders_done = 0;  ///< how many of the client's orders this state has dealt with
  std::int64_t clock_offset = 0;  ///< the server's tick when the client's last packet came, less that packet's clock
  Tick events_begin{};
  Tick events_end{};

  void write(ByteWriter& out) const;
  static UpdateHeader read(ByteReader& in);
};

/// One tick's events. A batch of none ends an update.
[[nodiscard]] std::string event_batch(Tick tick, const std::vector<Event>& events);
[[nodiscard]] std::vector<Event> read_event_batches(ByteReader& in, const UpdateHeader& header);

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
