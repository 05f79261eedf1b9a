#include "combat/buff_hold.hpp"

#include "combat/damage_credit.hpp"
#include "combat/effects.hpp"

namespace riposte::detail {
namespace {

void land_hold(Sim& sim, const Call& call, const void* def) {
  const BuffDef& buff = *static_cast<const BuffDef*>(def);
  if (apply_buff(sim, call, {.buff = BuffId::of(buff.ref), .tie = Tie::held}).accepted() && buff.debuff) {
    note_assailant(sim, call.unit, call.context);
  }
}

void land_release(Sim& sim, const Call& call, const void* def) {
  release_buff(sim, call, BuffId::of(static_cast<const BuffDef*>(def)->ref));
}

}  // namespace

void send_hold(Sim& sim, UnitId holder, const Call& call, BuffId buff) {
  deliver(sim, holder, call, land_hold, &sim.rules[buff]);
}

void send_release(Sim& sim, UnitId holder, const Call& call, BuffId buff) {
  deliver(sim, holder, call, land_release, &sim.rules[buff], Reach::anyone);
}

}  // namespace riposte::detail
