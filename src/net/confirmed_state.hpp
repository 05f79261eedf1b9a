#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "net/messages.hpp"
#include "storage/stored_state.hpp"

namespace riposte::detail {

/// A client's copy of what the server has told it.
class ConfirmedState {
 public:
  ConfirmedState(const Rules& rules, const WorldOptions& options) : world(rules, options) { world.save(snapshot); }

  /// Reads the rest of an update that is newer than the last.
  [[nodiscard]] Fault take(const UpdateHeader& next, ByteReader& in);
  [[nodiscard]] Stamp stamp() const { return states_.empty() ? 0 : states_.rbegin()->first; }

  World world;
  Snapshot snapshot;          ///< of `world`
  UpdateHeader header;        ///< of the last update
  Tick events_end;            ///< it has had the events of earlier ticks
  std::vector<Event> events;  ///< those that nobody has collected yet
  Ticks missed;

 private:
  [[nodiscard]] Fault load(const UpdateHeader& next, const StoredState& state);

  NameTable names_;
  std::map<Stamp, StoredState> states_;  ///< any of them may be the base of an update to come
};

}  // namespace riposte::detail
