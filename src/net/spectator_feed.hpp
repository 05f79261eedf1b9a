#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "net/seat_view.hpp"
#include "net/told_world.hpp"

namespace riposte::detail {

/// A second world for spectators, which lags behind the real one and holds only what they may know. The server writes
/// updates for it as for a client on a perfect link, keeps them for the delay, and then reads them itself. So a long
/// delay costs little memory, and a spectator's lost packets are repaired as soon as a player's.
class SpectatorFeed {
 public:
  /// The host's filters are asked about `seat`.
  SpectatorFeed(WatchedWorld& watched, const SpectatorOptions& options, std::uint32_t seat);

  /// Call it after each step of the real world. A second call for one tick does nothing.
  void step(WatchedWorld& watched, Tick ran, bool scanned, std::span<const UnitId> players);
  /// Whether the last step brought its world forward.
  [[nodiscard]] bool has_moved() const { return moved_; }
  /// Passes on the events of the ticks that the last step brought.
  void give_events(UpdateWriter& writer, Ticks history) const;

  [[nodiscard]] Tick tick() const { return world_.tick(); }
  [[nodiscard]] UpdateSource& source() { return source_; }
  [[nodiscard]] const Sight& sight() const { return sight_; }

 private:
  Ticks delay_;
  SeatView view_;
  UpdateWriter writer_;
  std::deque<std::pair<Tick, std::string>> waiting_;  ///< updates, with when they are due
  World world_;
  ToldWorld told_;
  UpdateSource source_;
  Sight sight_;
  Tick stepped_{-1};
  Tick events_begin_;  ///< of `told_.events`
  bool moved_ = false;
};

}  // namespace riposte::detail
