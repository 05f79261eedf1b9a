#pragma once

#include "schema/time.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

struct ApplyBuffEffect {
  BuffId buff;
  Time duration;
  Expr stacks{Number::of(1)};
  Expr level;
  Expr amount;
  Expr other;

  void describe(Form& f);
  static void run(Sim& sim, const Call& call, const ApplyBuffEffect& def);
};

/// ApplyBuff, RemoveBuff, Purge, ChangeDuration, SetResource, AddResource, and the `apply_buff` input.
void install_buff_effects(Registry& registry);

}  // namespace riposte::detail
