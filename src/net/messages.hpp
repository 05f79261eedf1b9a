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

/// What a client has had.
struct Receipt {
  Stamp newest = 0;           ///< of the last update that it took
  std::uint32_t earlier = 0;  ///< a bit for each of the ticks before that, if it took an update of it
  Tick events_end{};          ///< it has the events of earlier ticks

  void add(Stamp stamp);
  [[nodiscard]] bool has(Stamp stamp) const;
};

/// From a client, on each of its steps.
struct OrdersMessage {
  std::uint32_t session = 0;
  std::uint32_t clock = 0;  ///< how many steps the client has made
  Receipt receipt{};
  std::uint64_t first = 0;  ///< how many orders came before these
  PartsReceipt parts{};
  std::vector<TimedOrder> orders{};

  [[nodiscard]] Packet seal() const;
  void read(ByteReader& in);
};

/// The start of an update from the server. docs/formats.md has the rest.
struct UpdateHeader {
  std::uint32_t session = 0;
  Tick tick{};     ///< `World::tick` of this state
  Stamp base = 0;  ///< the update that the seat's own state builds on
  UnitId predicted{};
  std::uint64_t orders_done = 0;  ///< how many of the client's orders this state has dealt with
  std::int64_t clock_offset = 0;  ///< the server's tick when the client's last packet came, less that packet's clock
  Tick events_begin{};            ///< the server keeps no earlier events for the client

  void write(ByteWriter& out) const;
  static UpdateHeader read(ByteReader& in);
};

inline constexpr Ticks longest_peer_window{120};
/// No honest peer is further ahead: each of two peers can delay and predict by the longest window.
inline constexpr Ticks furthest_peer_input{4 * longest_peer_window.value + 4};

using InputsByTick = std::map<Tick, std::vector<Input>>;

/// All of one player's inputs from `begin` until `end`.
struct InputRun {
  Tick begin;
  Tick end;
  InputsByTick inputs;

  /// As many of those before `most` as fit in a packet.
  static InputRun from(const InputsByTick& all, Tick begin, Tick most);
  void write(ByteWriter& out) const;
  void read(ByteReader& in);
};

/// What one peer sends another on each step.
struct InputsMessage {
  bool heard = false;   ///< the sender has had a good packet from the receiver
  bool greets = false;  ///< it has `identity` and `setup`
  Identity identity;
  std::uint64_t setup = 0;
  std::uint32_t sender = 0;
  std::uint32_t term = 0;    ///< how often the sender has joined late
  std::uint32_t roster = 0;  ///< a hash of who the sender knows to be playing, and whose last input is settled
  Tick tick;
  std::int32_t advantage = 0;
  Tick acknowledged_end;
  Tick checked_tick;
  std::uint64_t checksum = 0;
  InputRun run;

  void write(ByteWriter& out) const;
  void read(ByteReader& in);
};

/// The sender takes no more packets from `player`, and passes on what it has of that one's inputs.
struct DropMessage {
  std::uint32_t sender_term = 0;
  std::uint32_t playing = 0;  ///< a hash of who the sender knows to be playing
  std::uint32_t player = 0;
  std::uint32_t term = 0;
  bool settled = false;  ///< nobody has more of them
  Tick known_end;
  InputRun run;

  void write(ByteWriter& out) const;
  void read(ByteReader& in);
};

}  // namespace riposte::detail
