#include "net/parts.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace riposte::detail {
namespace {

/// Leaves room for the frame, the session and four numbers.
constexpr std::size_t part_bytes = most_packet_bytes - 32;
constexpr std::size_t most_parts_sent_once = 6;
constexpr std::size_t most_parts_a_tick = 24;
/// Enough for a world of a million units.
constexpr std::uint32_t most_parts = 1U << 18;
constexpr std::size_t most_open_updates = 16;

}  // namespace

void PartsReceipt::write(ByteWriter& out) const {
  out.natural(update);
  if (update == 0) return;
  out.natural(first_missing);
  for (std::size_t bit = 0; bit < window; bit += 8) out.fixed((later >> bit & std::bitset<window>(0xff)).to_ulong(), 1);
}

PartsReceipt PartsReceipt::read(ByteReader& in) {
  PartsReceipt receipt{in.natural32()};
  if (receipt.update == 0) return receipt;
  receipt.first_missing = in.natural32();
  for (std::size_t bit = 0; bit < window; bit += 8) receipt.later |= std::bitset<window>(in.fixed(1)) << bit;
  return receipt;
}

PartSender::PartSender() {
  update_.reserve(64 * part_bytes);
  parts_.reserve(64);
  packet_.bytes.reserve(most_packet_bytes);
}

void PartSender::start(std::string_view update) {
  assert(!busy());
  parts_.resize((update.size() + part_bytes - 1) / part_bytes);
  if (update.size() <= most_packet_bytes) parts_.resize(1);
  update_ = update;
  first_missing_ = 0;
  ++number_;
}

void PartSender::acknowledge(const PartsReceipt& receipt) {
  if (receipt.update != number_ || !busy()) return;
  first_missing_ = std::max(first_missing_, receipt.first_missing);
  if (first_missing_ >= parts_.size()) return parts_.clear();
  for (std::size_t bit = 0; bit < PartsReceipt::window && receipt.first_missing + bit < parts_.size(); ++bit)
    parts_[receipt.first_missing + bit].received |= receipt.later[bit];
}

void PartSender::send(std::uint32_t peer, std::uint32_t session, std::int32_t tick_rate, Outbox& out) {
  ++clock_;
  if (parts_.size() == 1) {
    out.add(peer, update_);
    return parts_.clear();
  }
  const std::size_t end = std::min<std::size_t>(parts_.size(), first_missing_ + PartsReceipt::window);
  for (std::size_t index = first_missing_, sent = 0; index < end && sent < most_parts_a_tick; ++index) {
    Part& part = parts_[index];
    if (part.received || part.due > clock_) continue;
    part.due = clock_ + tick_rate / 2 + 1;
    ++sent;
    begin_packet(packet_, Message::part);
    packet_.fixed(session, 4);
    packet_.natural(number_);
    packet_.natural(parts_.size());
    packet_.natural(index);
    packet_.text(std::string_view(update_).substr(index * part_bytes, part_bytes));
    seal_packet(packet_);
    assert(packet_.bytes.size() <= most_packet_bytes);
    out.add(peer, packet_.bytes);
  }
  if (parts_.size() <= most_parts_sent_once) parts_.clear();
}

std::optional<std::string> PartReceiver::take(ByteReader& in) {
  const std::uint32_t number = in.natural32();
  const auto count = static_cast<std::uint32_t>(in.natural(most_parts));
  const std::uint32_t index = in.natural32();
  const std::string_view bytes = in.text();
  const auto known = updates_.find(number);
  if (index >= count || bytes.size() > part_bytes || (known != updates_.end() && known->second.count != count))
    in.fail("a part does not fit its update");
  if (!in.finish()) return {};

  Update& update = updates_[number];
  update.count = count;
  if (index < update.first_missing) return {};
  update.parts.try_emplace(index, bytes);
  while (update.parts.contains(update.first_missing)) ++update.first_missing;
  std::optional<std::string> whole;
  if (update.first_missing == count) {
    whole.emplace();
    for (const auto& [at, part] : std::exchange(update.parts, {})) *whole += part;
  }
  if (updates_.size() > most_open_updates) updates_.erase(updates_.begin());
  return whole;
}

void PartReceiver::clear() { updates_.clear(); }

PartsReceipt PartReceiver::receipt() const {
  if (updates_.empty()) return {};
  const auto& [number, update] = *updates_.rbegin();
  if (update.count <= most_parts_sent_once) return {};
  PartsReceipt receipt{number, update.first_missing};
  for (auto part = update.parts.lower_bound(update.first_missing); part != update.parts.end(); ++part) {
    const std::uint32_t bit = part->first - update.first_missing;
    if (bit >= PartsReceipt::window) break;
    receipt.later.set(bit);
  }
  return receipt;
}

}  // namespace riposte::detail
