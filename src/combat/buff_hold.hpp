#pragma once

// A buff that lasts as long as something else does, such as a channel. The context's `source` and `serial` tell one
// hold from another, so give both calls the same ones, and the same `by`. Both reach their unit through `deliver`.

#include "buffs/apply.hpp"

namespace riposte::detail {

void send_hold(Sim& sim, UnitId holder, const Call& call, BuffId buff);
void send_release(Sim& sim, UnitId holder, const Call& call, BuffId buff);

}  // namespace riposte::detail
