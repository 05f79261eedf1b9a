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
  out.text(later);
}

PartsReceipt PartsReceipt::read(ByteReader& in) {
  PartsReceipt receipt{in.natural32()};
  if (receipt.update != 0) receipt = {receipt.update, in.natural32(), std::string(in.text().substr(0, window / 8))};
  return receipt;
}

void PartSender::start(std::string update) {
  assert(!busy());
  parts_.resize((update.size() + part_bytes - 1) / part_bytes);
  if (update.size() <= most_packet_bytes) parts_.resize(1);
  update_ = std::move(update);
  first_missing_ = 0;
  ++number_;
}

void PartSender::acknowledge(const PartsReceipt& receipt) {
  if (receipt.update != number_ || !busy()) return;
  first_missing_ = std::max(first_missing_, receipt.first_missing);
  if (first_missing_ >= parts_.size()) return parts_.clear();
  for (std::size_t bit = 0; bit < receipt.later.size() * 8 && receipt.first_missing + bit < parts_.size(); ++bit) {
    if ((static_cast<std::uint8_t>(receipt.later[bit / 8]) >> bit % 8 & 1) != 0)
      parts_[receipt.first_missing + bit].received = true;
  }
}

void PartSender::send(std::uint32_t peer, std::uint32_t session, std::int32_t tick_rate, std::vector<Packet>& out) {
  ++clock_;
  if (parts_.size() == 1) {
    out.push_back({peer, std::move(update_)});
    return parts_.clear();
  }
  const std::size_t end = std::min<std::size_t>(parts_.size(), first_missing_ + PartsReceipt::window);
  for (std::size_t index = first_missing_, sent = 0; index < end && sent < most_parts_a_tick; ++index) {
    Part& part = parts_[index];
    if (part.received || part.due > clock_) continue;
    part.due = clock_ + tick_rate / 2 + 1;
    ++sent;
    ByteWriter packet = begin_packet(Message::part);
    packet.fixed(session, 4);
    packet.natural(number_);
    packet.natural(parts_.size());
    packet.natural(index);
    packet.text(std::string_view(update_).substr(index * part_bytes, part_bytes));
    out.push_back(seal_packet(peer, std::move(packet)));
    assert(out.back().bytes.size() <= most_packet_bytes);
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

PartsReceipt PartReceiver::receipt() const {
  if (updates_.empty()) return {};
  const auto& [number, update] = *updates_.rbegin();
  if (update.count <= most_parts_sent_once) return {};
  PartsReceipt receipt{number, update.first_missing};
  for (auto part = update.parts.lower_bound(update.first_missing); part != update.parts.end(); ++part) {
    const std::uint32_t bit = part->first - update.first_missing;
    if (bit >= PartsReceipt::window) break;
    receipt.later.resize(bit / 8 + 1);
    receipt.later.back() = static_cast<char>(receipt.later.back() | 1 << bit % 8);
  }
  return receipt;
}

}  // namespace riposte::detail
