#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "net/told_world.hpp"

namespace riposte::detail {

/// Where to draw each unit. On each step a unit gets a stretch to cover, which starts where the last one ended, so it
/// never jumps unless it teleports. It also tells which units have come and gone.
class DrawnPlaces {
 public:
  /// Call it at the end of each of a client's steps. `own_step` is how far the predicted unit went on its last tick, or
  /// empty if it has just teleported.
  void step(const Sim& sim, const ToldWorld& told, std::optional<Vec3> own_step);
  [[nodiscard]] std::optional<Vec3> at(UnitId unit, Number fraction) const;

  std::vector<Sighting> sightings;  ///< the caller clears it

 private:
  struct Stretch {
    UnitId unit;
    Tick jumped_at{-1};
    Vec3 from{};
    Vec3 to{};
    Vec3 told{};  ///< where one of the seat's other units last was
  };
  void follow_clock(Tick told, std::int32_t tick_rate);

  std::vector<Stretch> rows_;
  Tick tick_;  ///< other units' stretches end where they are on this one
  Tick last_told_;
  std::int32_t steps_ahead_ = 0;  ///< for how long `tick_` has been past every update as it came
};

}  // namespace riposte::detail
