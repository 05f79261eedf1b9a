#include "sim/event_log.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "core/inlining.hpp"
#include "core/random.hpp"
#include "sim/event_table.hpp"

namespace riposte::detail {
namespace {

std::uint64_t bits_of(Ref ref) { return std::uint64_t{static_cast<std::uint16_t>(ref.kind)} << 16 | ref.value; }

}  // namespace

EventKey start_key(EventType type, Tick tick, UnitId unit, UnitId other, Ref what, std::int32_t count) {
  const std::uint64_t when =
      std::uint64_t{static_cast<std::uint16_t>(type)} << 32 | static_cast<std::uint32_t>(tick.value);
  const std::uint64_t who = std::uint64_t{unit.value} << 32 | other.value;
  const bool numbered = event_row(type).has(EventTrait::numbered);
  const std::uint64_t which = bits_of(what) << 32 | static_cast<std::uint32_t>(numbered ? count : 0);
  return {mix(mix(mix(0, when), who), which) | 1U};
}

EventKey repeat_key(EventKey first, std::uint32_t repeat) {
  return repeat == 0 ? first : EventKey{mix(first.value, repeat) | 1U};
}

EventLog::EventLog(std::uint32_t capacity) : events_(capacity), seen_(std::bit_ceil(std::size_t{capacity} * 2)) {}

EventLog::Seen& EventLog::seen_of(std::uint64_t base) const {
  const std::size_t mask =
      (events_.size() < few_events ? std::min(2 * few_events, seen_.capacity()) : seen_.capacity()) - 1;
  std::size_t at = static_cast<std::size_t>(base >> 8) & mask;
  while (seen_[at].step == step_ && seen_[at].base != base) at = (at + 1) & mask;
  return seen_[at];
}

RIPOSTE_NOINLINE void EventLog::spread_seen() {
  std::array<Seen, 2 * few_events> narrow{};
  std::swap_ranges(narrow.begin(), narrow.end(), seen_.data());
  for (const Seen& seen : narrow) {
    if (seen.step == step_) seen_of(seen.base) = seen;
  }
}

RIPOSTE_FLATTEN EventKey EventLog::add(const Event& event, Tick tick, EventKey cause) {
  assert(static_cast<std::size_t>(event.type) < event_type_count);
  EventKey key = start_key(event.type, tick, event.unit, event.other, event.what, event.count);
  if (!event_row(event.type).has(EventTrait::starts)) key.value = mix(key.value, bits_of(event.by)) | 1U;
  if (events_.full()) {
    ++dropped_;
    if (is_loss(event) && !dropped_loss_) dropped_loss_ = event;
    return key;
  }
  if (events_.size() == few_events) spread_seen();
  if (Seen& seen = seen_of(key.value); seen.step == step_) {
    key = repeat_key(key, ++seen.count);
  } else {
    seen = {key.value, step_, 0};
  }
  events_.push(event);
  Event& kept = events_[events_.size() - 1];
  kept.tick = tick;
  kept.key = key;
  kept.cause = cause;
  return key;
}

void EventLog::set_aside() {
  if (aside_.capacity() != events_.capacity()) aside_ = Buffer<Event>(events_.capacity());
  const std::size_t count = events_.size();
  clear();
  std::swap(events_, aside_);
  aside_.resize(count);
}

void EventLog::assign(std::span<const Event> events, std::uint32_t dropped) {
  clear();
  dropped_ = dropped;
  for (const Event& event : events) {
    if (events_.full()) {
      ++dropped_;
    } else {
      events_.push(event);
    }
  }
}

void EventLog::clear() {
  events_.clear();
  aside_.clear();
  dropped_ = 0;
  dropped_loss_.reset();
  if (++step_ != 0) return;
  std::fill_n(seen_.data(), seen_.capacity(), Seen{});
  step_ = 1;
}

}  // namespace riposte::detail

std::string_view riposte::name_of(EventType type) { return detail::event_row(type).name(); }
std::string_view riposte::name_of(Reason reason) { return detail::reason_row(reason).name(); }
