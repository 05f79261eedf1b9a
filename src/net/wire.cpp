#include "net/wire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/random.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t packet_checksum_size = 4;

}  // namespace

ByteWriter begin_packet(Message message, std::uint32_t version) {
  ByteWriter out;
  out.natural(version);
  out.fixed(static_cast<std::uint8_t>(message), 1);
  return out;
}

Packet seal_packet(std::uint32_t peer, ByteWriter out) {
  seal_packet(out);
  return {peer, std::move(out.bytes)};
}

void begin_packet(ByteWriter& out, Message message) {
  out.bytes.clear();
  out.bytes += begin_packet(message).bytes;
}
void seal_packet(ByteWriter& out) { out.fixed(hash_text(out.bytes), packet_checksum_size); }

void Outbox::reserve(std::size_t count) {
  while (packets_.size() < count) packets_.emplace_back().bytes.reserve(most_packet_bytes);
}

void Outbox::add(std::uint32_t peer, std::string_view bytes) {
  reserve(count_ + 1);
  packets_[count_].peer = peer;
  packets_[count_++].bytes = bytes;
}

OpenedPacket open_packet(std::string_view bytes) {
  if (bytes.size() < packet_checksum_size + 2) return {{"the packet is truncated"}};
  const std::string_view covered = bytes.substr(0, bytes.size() - packet_checksum_size);
  if (ByteReader(bytes.substr(covered.size())).fixed(packet_checksum_size) != (hash_text(covered) & UINT32_MAX)) {
    return {{"the packet is truncated or corrupt: its checksum does not match"}};
  }
  OpenedPacket packet{.body = ByteReader(covered)};
  packet.version = packet.body.natural32();
  packet.message = static_cast<Message>(packet.body.fixed(1));
  if (packet.body.failed()) packet.fault = finish_packet(packet.body);
  return packet;
}

Fault finish_packet(ByteReader& in) {
  return in.finish() ? Fault{} : Fault{"the packet is malformed: " + in.problem()};
}

Identity Identity::of(const Rules& rules) {
  Identity identity{.rules = rules.hash()};
  const RuleSet& set = Access::set(rules);
  for (std::uint16_t kind = 0; kind < kind_count; ++kind) {
    for (std::size_t value = 1; value <= set.count(Kind{kind}); ++value) {
      identity.numbering =
          mix(identity.numbering + kind, set.at({Kind{kind}, static_cast<std::uint16_t>(value)}).name_hash);
    }
  }
  return identity;
}

void Identity::write(ByteWriter& out) const {
  out.natural(simulation);
  out.fixed(rules, 8);
  out.fixed(numbering, 8);
}

Identity Identity::read(ByteReader& in) { return {protocol_version, in.natural32(), in.fixed(8), in.fixed(8)}; }

Fault mismatch(const Identity& one, std::string_view one_name, const Identity& other, std::string_view other_name) {
  const auto differ = [&](std::string_view what, const auto& ours, const auto& theirs) {
    return Fault{fmt::format("{} differ: {} has {}, and {} has {}", what, one_name, ours, other_name, theirs)};
  };
  const auto hash = [](std::uint64_t value) { return fmt::format("hash {:016x}", value); };
  if (one.protocol != other.protocol) return differ("the protocol versions", one.protocol, other.protocol);
  if (one.simulation != other.simulation) return differ("the simulation versions", one.simulation, other.simulation);
  if (one.rules != other.rules) return differ("the rules", hash(one.rules), hash(other.rules));
  if (one.numbering != other.numbering) return differ("the built-in names", hash(one.numbering), hash(other.numbering));
  return {};
}

std::size_t packed_size(const Input& input) {
  ByteWriter out;
  write_input(out, input);
  return out.bytes.size() + 5;
}

std::uint32_t fresh_nonce() { return std::max<std::uint32_t>(std::random_device{}(), 1); }

bool commands(const World& world, std::span<const UnitId> units, UnitId unit) {
  return is_in_line_of(Access::sim(world), unit,
                       [&](UnitId id) { return std::find(units.begin(), units.end(), id) != units.end(); });
}

}  // namespace riposte::detail
