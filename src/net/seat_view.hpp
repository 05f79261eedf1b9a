#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "net/update_writer.hpp"

namespace riposte::detail {

/// A served world, with all that its seats share. It lasts until the world is replaced or put at another tick.
struct WatchedWorld {
  WatchedWorld(const World& served, const ServerOptions& server_options);
  /// Call it after each step. `players` are the units that are told exactly where they are.
  /// `seated` are all that seats have, in id order.
  void begin_tick(bool scans, std::span<const UnitId> players, std::span<const UnitId> seated);
  /// How a team stands to each row of the unit table, by the rules alone. It is worked out once a tick.
  [[nodiscard]] const std::vector<Sight::Row>& rows_of(std::optional<std::int16_t> team, bool sees_all);

  const World& world;
  const ServerOptions& options;
  const bool has_vision;
  const Disclosure disclosure;
  UpdateSource source;
  EventFilter filter;
  std::vector<UnitId> commanded;  ///< the seats' units and their summons, in id order

 private:
  struct TeamRows {
    std::optional<std::int16_t> team;
    bool sees_all = false;
    Tick tick;
    std::vector<Sight::Row> rows;
  };
  std::vector<TeamRows> teams_;
};

/// Works out what one seat may know.
class SeatView {
 public:
  SeatView(const WatchedWorld& watched, std::uint32_t seat);

  /// Call it after each step. Gives the events of that step which the seat is told.
  [[nodiscard]] std::span<const Event> look(WatchedWorld& watched);
  [[nodiscard]] const Sight& sight() const { return sight_; }
  [[nodiscard]] bool hides(UnitId unit) const { return !sight_.whole && !sight_.knows(unit); }
  /// The world has been replaced.
  void forget();

  std::vector<UnitId> units;
  /// With units, the team that the first of them belongs to when no buff has changed its side. A spectator with none
  /// is every team's ally.
  std::optional<std::int16_t> team;
  bool spectates = false;

 private:
  std::uint32_t seat_;
  Sight sight_;
  Sight earlier_;
};

}  // namespace riposte::detail
