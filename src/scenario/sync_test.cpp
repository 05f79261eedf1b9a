#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "riposte/testing.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"

namespace riposte {
namespace {

bool same_snapshots(const Snapshot& a, const Snapshot& b) {
  return a.size() == b.size() && std::memcmp(detail::Access::bytes(a), detail::Access::bytes(b), a.size()) == 0;
}

/// Empty when a presentation could not tell the two apart.
std::string_view differing_event_field(const Event& a, const Event& b) {
  if (a.type != b.type) return "type";
  if (a.key != b.key) return "key";
  if (a.cause != b.cause) return "cause";
  if (a.reason != b.reason) return "reason";
  if (a.by != b.by) return "by";
  if (a.count != b.count) return "count";
  if (a.amount != b.amount) return "amount";
  if (a.position != b.position) return "position";
  return a.direction != b.direction ? "direction" : "";
}

std::string event_summary(const Rules& rules, const Event& event) {
  return fmt::format("{} {} (count {}, amount {}, key {:016x}, cause {:016x})", name_of(event.type),
                     rules.name(event.what), event.count, to_string(event.amount), event.key.value, event.cause.value);
}

std::optional<Desync> compare_events(const Rules& rules, std::span<const Event> first, std::span<const Event> again) {
  for (std::size_t i = 0; i < std::max(first.size(), again.size()); ++i) {
    const bool both = i < first.size() && i < again.size();
    const std::string_view field = both ? differing_event_field(first[i], again[i]) : "type";
    if (field.empty()) continue;
    const auto shown = [&](std::span<const Event> events) {
      return i < events.size() ? event_summary(rules, events[i]) : "nothing";
    };
    const Event& event = i < first.size() ? first[i] : again[i];
    return Desync{event.tick, event.unit, fmt::format("events[{}].{}", i, field), shown(first), shown(again)};
  }
  return {};
}

}  // namespace

struct SyncTest::History {
  static constexpr std::size_t window = 8;
  struct Frame {
    Snapshot before;
    std::vector<Input> inputs;
    std::vector<Event> events;
  };

  explicit History(World& tested) : world(tested), copy(tested.rules(), detail::Access::sim(tested).options) {}

  /// Steps the copy through a frame, and compares it with the state that followed the first time.
  std::optional<Desync> replay(const Frame& frame, const Snapshot& after) {
    const Tick tick = copy.tick();
    copy.step(frame.inputs);
    copy.save(scratch);
    if (same_snapshots(scratch, after)) return {};
    World first(copy.rules(), detail::Access::sim(copy).options);
    (void)first.restore(after);
    auto found = detail::first_difference(detail::Access::sim(first), detail::Access::sim(copy));
    if (found) return Desync{tick, found->unit, found->field, found->left, found->right};
    return Desync{tick,
                  {},
                  "memory that no field list covers",
                  fmt::format("hash {:016x}", after.raw_hash()),
                  fmt::format("hash {:016x}", scratch.raw_hash())};
  }

  World& world;
  World copy;
  std::array<Frame, window> frames;
  std::size_t count = 0;  ///< of steps since the host last changed the world
  Snapshot latest;
  Snapshot scratch;
  std::uint64_t revision = 0;
};

SyncTest::SyncTest(World& world) : history_(std::make_unique<History>(world)) {}
SyncTest::SyncTest(SyncTest&&) noexcept = default;
SyncTest& SyncTest::operator=(SyncTest&&) noexcept = default;
SyncTest::~SyncTest() = default;

std::optional<Desync> SyncTest::step(std::span<const Input> inputs) {
  constexpr std::size_t window = History::window;
  World& world = history_->world;
  world.save(history_->scratch);
  if (history_->count > 0 && (history_->revision != detail::Access::sim(world).revision ||
                              !same_snapshots(history_->scratch, history_->latest))) {
    // The host changed the world, and may have changed its rules too.
    history_ = std::make_unique<History>(world);
  }
  History& h = *history_;
  History::Frame& frame = h.frames[h.count++ % window];
  world.save(frame.before);
  frame.inputs.assign(inputs.begin(), inputs.end());
  world.step(inputs);
  world.save(h.latest);
  h.revision = detail::Access::sim(world).revision;
  frame.events.assign(world.events().begin(), world.events().end());

  if (h.count == 1) {
    // This step also gave the events of the host's spawns, which no replay repeats. So replays are compared instead.
    (void)h.copy.restore(frame.before);
    if (auto desync = h.replay(frame, h.latest)) return desync;
    frame.events.assign(h.copy.events().begin(), h.copy.events().end());
  }
  const std::size_t first = h.count - std::min(h.count, h.count % window == 0 ? window : 2);
  (void)h.copy.restore(h.frames[first % window].before);
  for (std::size_t i = first; i < h.count; ++i) {
    const History::Frame& past = h.frames[i % window];
    if (auto desync = h.replay(past, i + 1 == h.count ? h.latest : h.frames[(i + 1) % window].before)) return desync;
    if (auto desync = compare_events(world.rules(), past.events, h.copy.events())) return desync;
  }
  return {};
}

}  // namespace riposte
