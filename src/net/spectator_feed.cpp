#include "net/spectator_feed.hpp"

#include <algorithm>
#include <cassert>

#include "sim/access.hpp"

namespace riposte::detail {
namespace {

World empty_like(const World& world) {
  WorldOptions options = Access::sim(world).options;
  options.max_events = 0;
  return World(world.rules(), options);
}

}  // namespace

SpectatorFeed::SpectatorFeed(WatchedWorld& watched, const SpectatorOptions& options, std::uint32_t seat)
    : delay_(options.delay),
      view_(watched, seat),
      writer_(watched.source),
      world_(empty_like(watched.world)),
      told_(world_, watched.disclosure),
      source_(Access::sim(world_), told_.disclosure),
      sight_{.whole = true},
      events_begin_(watched.world.tick()) {
  view_.team = options.team;
  view_.spectates = true;
}

void SpectatorFeed::step(WatchedWorld& watched, Tick ran, bool scanned, std::span<const UnitId> players) {
  if (std::exchange(stepped_, ran) == ran) return;
  const Tick now = watched.world.tick();
  writer_.keep_events(ran, view_.look(watched), Ticks{never.value});
  if (scanned) {
    ByteWriter out;
    writer_.write(out, {}, view_.sight(), 0);
    writer_.acknowledge({stamp_of(now), 0, writer_.events_sent_end()});
    waiting_.emplace_back(now + delay_, std::move(out.bytes));
  }

  if (std::exchange(moved_, false)) events_begin_ = told_.receipt.events_end;
  told_.events.clear();
  if (waiting_.empty() || waiting_.front().first > now) return;
  ByteReader in(waiting_.front().second);
  const UpdateHeader header = UpdateHeader::read(in);
  moved_ = !told_.take(header, in);
  assert(moved_);
  waiting_.pop_front();
  source_.scan.note(told_.events);
  source_.scan.scan(players);
  sight_.rows.assign(Access::sim(world_).arena.table().size(), {});
  for (const UnitId unit : world_.units())
    sight_.rows[index_of(unit)] = {unit, told_.is_ally(unit) ? Relation::ally : Relation::seen};
}

void SpectatorFeed::give_events(UpdateWriter& writer, Ticks history) const {
  std::span<const Event> rest = told_.events;
  for (Tick tick = events_begin_; moved_ && tick < told_.receipt.events_end; ++tick.value) {
    const auto count = static_cast<std::size_t>(
        std::find_if(rest.begin(), rest.end(), [&](const Event& it) { return it.tick != tick; }) - rest.begin());
    writer.keep_events(tick, rest.first(count), history);
    rest = rest.subspan(count);
  }
}

}  // namespace riposte::detail
