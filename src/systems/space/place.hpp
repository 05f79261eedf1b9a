#pragma once

#include <cstdint>

#include "systems/space/definitions.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {

/// Where an effect starts, and where it points.
struct Aim {
  Vec3 from{};
  Vec3 at{};
  Vec3 line{};      ///< the direction on the ground, or zero when it aims at its own start
  Number facing{};  ///< which stands in for it then
  UnitId unit{};    ///< the unit aimed at, if it is one

  /// On the ground, and never zero.
  [[nodiscard]] Vec3 direction() const;
};

[[nodiscard]] Aim aim_of(const Sim& sim, const Call& call, const PlaceDef& place);
/// Where an anchor is, `self` being where it casts from. A unit that is gone, other than `self` and `source`, is at the
/// context's point.
[[nodiscard]] Vec3 position_of(const Sim& sim, const Call& call, const Anchor& anchor);
[[nodiscard]] Area area_of(const Sim& sim, const Call& call, const AreaDef& area, const Aim& aim);

/// The next number for something that `owner` creates; 0 when the owner is gone.
std::uint32_t take_number(Sim& sim, UnitId owner);

}  // namespace riposte::detail
