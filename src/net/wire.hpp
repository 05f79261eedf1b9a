#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/net.hpp"
#include "sim/sim.hpp"
#include "storage/bytes.hpp"

namespace riposte::detail {

enum class Message : std::uint8_t { refusal, hello, welcome, orders, update, inputs, part, drop, join, state };

/// Below any path's limit on a datagram, with room for the transport's own headers.
inline constexpr std::size_t most_packet_bytes = 1200;
/// The version, the message and the checksum.
inline constexpr std::int64_t packet_frame_bytes = 6;
/// How much of a packet its inputs may take.
inline constexpr std::size_t most_input_bytes = 1000;

/// How many inputs may wait for an acknowledgement, and how many of them one packet or one tick takes.
inline constexpr std::size_t most_pending_inputs = 256;
inline constexpr std::size_t most_inputs_at_once = 64;

/// Every version of the protocol starts a packet with the version and the message, and ends it with a checksum.
[[nodiscard]] ByteWriter begin_packet(Message message, std::uint32_t version = protocol_version);
[[nodiscard]] Packet seal_packet(std::uint32_t peer, ByteWriter out);

/// The same two for a writer that is used again and again.
void begin_packet(ByteWriter& out, Message message);
void seal_packet(ByteWriter& out);

/// A step's packets. It keeps their memory from step to step.
class Outbox {
 public:
  void reserve(std::size_t count);
  void add(std::uint32_t peer, std::string_view bytes);
  void clear() { count_ = 0; }
  [[nodiscard]] std::span<const Packet> packets() const { return std::span(packets_).first(count_); }

 private:
  std::vector<Packet> packets_;
  std::size_t count_ = 0;
};

struct OpenedPacket {
  Fault fault;  ///< it is truncated or corrupt
  std::uint32_t version = 0;
  Message message{};
  ByteReader body{{}};
};
[[nodiscard]] OpenedPacket open_packet(std::string_view bytes);
/// The reader's problem, once all should have been read.
[[nodiscard]] Fault finish_packet(ByteReader& in);

/// What both ends must have in common.
struct Identity {
  std::uint32_t protocol = protocol_version;
  std::uint32_t simulation = simulation_version;
  std::uint64_t rules = 0;
  std::uint64_t numbering = 0;  ///< of the definitions, built-in and the host's included

  static Identity of(const Rules& rules);
  /// The protocol is in the packet's header.
  void write(ByteWriter& out) const;
  static Identity read(ByteReader& in);
};
/// Names the first mismatch, calling the two ends as given.
[[nodiscard]] Fault mismatch(const Identity& one, std::string_view one_name, const Identity& other,
                             std::string_view other_name);

/// The most that an input adds to a packet, with its tick.
[[nodiscard]] std::size_t packed_size(const Input& input);

/// Tells one session from another. It never reaches the simulation.
[[nodiscard]] std::uint32_t fresh_nonce();

/// Whether `is_wanted` holds for the unit, or for one that summoned it, however indirectly.
template <class IsWanted>
[[nodiscard]] bool is_in_line_of(const Sim& sim, UnitId unit, IsWanted is_wanted) {
  constexpr int longest_line = 16;
  for (int depth = 0; unit && depth < longest_line; ++depth) {
    if (is_wanted(unit)) return true;
    const ConstUnit found = sim.find(unit);
    unit = found ? found->owner : UnitId{};
  }
  return false;
}
/// Whether the unit is one of `units`, or was summoned by one, however indirectly.
[[nodiscard]] bool commands(const World& world, std::span<const UnitId> units, UnitId unit);

}  // namespace riposte::detail
