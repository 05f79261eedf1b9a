#pragma once

#include <cstdint>

#include "sim/sim.hpp"

namespace riposte::detail {

/// The team and owner that a unit goes back to. It is zero unless a `<ChangeTeam>` has the unit.
struct HomeSide {
  UnitId owner;
  std::int16_t team;
  std::uint16_t changed;

  constexpr void fields(FieldRows& f) {
    f("changed", changed).within(0, 1);
    f("team", team);
    f("owner", owner);
  }
};

[[nodiscard]] inline UnitId home_owner(ConstUnit unit) {
  const HomeSide* home = find_part<HomeSide>(unit);
  return home != nullptr && home->changed != 0 ? home->owner : unit->owner;
}

/// Puts a unit on the side of its newest awake `<ChangeTeam>`, or back on its own. It runs no effects.
void follow_side(Sim& sim, Unit unit);

void install_sides(Registry& registry);

}  // namespace riposte::detail
