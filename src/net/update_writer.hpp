#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "net/event_batches.hpp"
#include "net/messages.hpp"
#include "net/own_state.hpp"
#include "net/world_scan.hpp"

namespace riposte::detail {

/// What the writers for one world share.
struct UpdateSource {
  UpdateSource(const Sim& sim, const Disclosure& disclosure);

  WorldScan scan;
  EventShapeNumbers shapes;

  /// Working memory: a subject of which the client is owed something.
  struct Owed {
    std::uint32_t table;
    std::uint32_t place;
    SectionSet sections;
    std::uint64_t urgency;
  };
  std::vector<Owed> owed;
  Values carried;
  ByteWriter trial;
};

/// Writes one client's updates. Each change and each event is sent once, and again only if its update was lost, so the
/// bytes hardly grow with the round trip. Only the seat's own state is repeated until it is acknowledged.
class UpdateWriter {
 public:
  explicit UpdateWriter(UpdateSource& source);

  /// Call it for every tick, in order.
  void keep_events(Tick tick, std::span<const Event> events, Ticks history);
  void acknowledge(const Receipt& receipt);
  /// The events of earlier ticks have all been sent.
  [[nodiscard]] Tick events_sent_end() const;
  /// Call it after a scan, with the header's session, unit, orders and clock. `budget` is the bytes that have been
  /// earned since the last update, or 0 for no limit.
  void write(ByteWriter& out, UpdateHeader header, const Sight& sight, std::int64_t budget);

 private:
  /// What the client has been sent for one place of a table.
  struct Told {
    std::uint32_t serial = 0;
    std::uint32_t scan = 0;  ///< it has been sent the sections as they were then
    SectionSet allowed = 0;
    SectionSet lost = 0;
    Stamp whole_at = 0;    ///< the last update that had all of it
    Stamp vacated_at = 0;  ///< until this update is acknowledged, the client may hold an earlier subject here
    std::uint8_t tag = 0;  ///< tells it from those, from 1
  };
  struct Sent {
    Stamp stamp = 0;
    ValuePool::List own;
    ValuePool::List carried;  ///< the places and sections
  };
  struct Batch {
    Tick tick;
    std::uint32_t size = 0;
    std::size_t at = 0;  ///< in `batch_bytes_`
    Stamp sent_at = 0;   ///< the last update that had it, unless that was lost
    std::uint32_t copies = 0;
  };

  void settle_oldest(bool arrived);
  void drop_events_before(Tick tick);
  void write_events(ByteWriter& out, Stamp stamp, bool sparing);
  [[nodiscard]] SectionSet allowed_of(std::size_t table, const WorldScan::Subject& subject, const Sight& sight) const;
  void find_owed(ByteWriter& out, std::size_t table, const Sight& sight, Stamp stamp);
  void keep_most_urgent(const Sight& sight, UnitId predicted);
  void write_subject(ByteWriter& out, const UpdateSource::Owed& owed, std::uint32_t step, const Sight& sight);

  UpdateSource& source_;
  OwnStateWriter own_;
  std::array<std::vector<Told>, 2> told_;
  ValuePool pool_;
  Sent base_;
  std::vector<Sent> sent_;       ///< oldest first
  std::uint32_t loss_ = 0;       ///< the share of recent updates, out of 65,536
  std::int64_t credit_ = 0;      ///< under a budget, the bytes that subjects may take
  std::vector<Batch> batches_;   ///< one for each tick
  std::size_t first_batch_ = 0;  ///< those before it are done with
  ByteWriter batch_bytes_;
  SpelledShapes spelled_;
};

}  // namespace riposte::detail
