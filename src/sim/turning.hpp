#pragma once

#include "core/geometry.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

class Form;

/// `<Turning>`.
struct TurningRules {
  FlagSet stopped_by;

  void describe(Form& f);
};

/// Makes a unit face along `way`, unless a flag stops it from turning.
inline void turn_unit(const Sim& sim, Unit unit, Vec3 way) {
  if (!unit->flags.any(sim.rules.shared<TurningRules>().stopped_by)) unit->facing = heading(way);
}

}  // namespace riposte::detail
