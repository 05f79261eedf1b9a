#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "net/update.hpp"
#include "storage/picture.hpp"

namespace riposte::detail {

/// A client's copy of what the server has told it.
class Mirror {
 public:
  Mirror(const Rules& rules, const WorldOptions& options) : world(rules, options) { world.save(snapshot); }

  /// Reads the rest of an update that is newer than the last.
  [[nodiscard]] Fault take(const UpdateHeader& next, ByteReader& in);
  [[nodiscard]] Stamp stamp() const { return pictures_.empty() ? 0 : pictures_.rbegin()->first; }

  World world;
  Snapshot snapshot;          ///< of `world`
  UpdateHeader header;        ///< of the last update
  Tick events_end;            ///< it has had the events of earlier ticks
  std::vector<Event> events;  ///< those that nobody has collected yet
  Ticks missed;

 private:
  [[nodiscard]] Fault load(const UpdateHeader& next, const Picture& picture);

  Glossary glossary_;
  std::map<Stamp, Picture> pictures_;  ///< any of them may be the base of an update to come
};

}  // namespace riposte::detail
