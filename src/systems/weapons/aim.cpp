#include "systems/weapons/aim.hpp"

#include <algorithm>

#include "systems/weapons/reload.hpp"

namespace riposte::detail {
namespace {

void set_aiming(Sim& sim, Arms arms, bool aiming) {
  Handling& handling = *arms.handling();
  handling.aim_ticks = aim_ticks_at(*arms.def().aim, handling, sim.start());
  handling.aim_since = sim.start();
  handling.aiming = aiming ? 1 : 0;
  Event event = arms.event(EventType::aim_changed, handling.aiming);
  event.amount = aim_of(arms, sim.start());
  sim.emit(event);
  arms.unit.wake(Stage::weapon);
}

bool weapon_allows_aim(ConstArms arms, Tick now) {
  const InterruptDef& rules = arms.def().interrupt;
  if (arms->phase == WeaponPhase::reloading) return !rules.reload_cancels_aim;
  return arms->phase == WeaponPhase::ready && !(rules.cycle_cancels_aim && arms.cycling(now));
}

}  // namespace

void update_aim(Sim& sim, Arms arms) {
  const WeaponDef& weapon = arms.def();
  if (!weapon.aim) return;
  const bool down = arms.unit.down(buttons::aim);
  // A button held from before would undo every reload under `always`, so that rule answers only to the press.
  if (down && arms->phase == WeaponPhase::reloading && weapon.interrupt.by_aim != CancelsReload::always &&
      may_cancel_reload(arms, weapon.interrupt.by_aim)) {
    end_reload(sim, arms, Reason::cancelled);
    if (&arms.def() != &weapon) return;
  }
  if (!down || !weapon_allows_aim(arms, sim.now()) || !check_grip(sim, arms, Grip::aim, weapon.aim->state).accepted()) {
    lower_sights(sim, arms);
    if (down) arms.unit.wake(Stage::weapon);
  } else if (arms.handling()->aiming == 0) {
    set_aiming(sim, arms, true);
    take_grip(sim, arms, Grip::aim, weapon.aim->state);
  }
}

void lower_sights(Sim& sim, Arms arms) {
  if (!arms.def().aim || arms.handling()->aiming == 0) return;
  set_aiming(sim, arms, false);
  release_grip(sim, arms, Grip::aim);
}

Number aim_of(ConstArms arms, Tick tick) {
  return arms.def().aim ? aim_progress(arms.def(), *arms.handling(), tick) : Number{};
}

bool is_aimed(ConstArms arms, Tick tick) {
  const Number aim = aim_of(arms, tick);
  return aim.raw > 0 && aim >= arms.def().aim->aimed_above;
}

Number recoil_of(const Sim& sim, ConstArms arms, Tick tick) {
  if (!arms.def().recoil) return {};
  const RecoilDef& recoil = *arms.def().recoil;
  const Ticks rested = std::max(tick - (arms.carried().fired_at + recoil.delay), Ticks{});
  const Number recovered = Number::from_raw(mul_div(recoil.recovery.raw, rested.value, sim.rules.tick_rate));
  return std::max(arms.handling()->recoil - recovered, Number{});
}

Number spread_of(const Sim& sim, ConstArms arms, Tick tick) {
  const WeaponDef& weapon = arms.def();
  Number spread = evaluate(sim, weapon.spread, [&] { return arms.call(); });
  if (is_aimed(arms, tick) && weapon.aim->spread.given) {
    spread += (evaluate(sim, weapon.aim->spread, [&] { return arms.call(); }) - spread) * aim_of(arms, tick);
  }
  return std::min(std::max(spread, Number{}) + recoil_of(sim, arms, tick), Number::of(180));
}

void add_recoil(const Sim& sim, Arms arms) {
  if (!arms.def().recoil) return;
  const RecoilDef& recoil = *arms.def().recoil;
  const Number built = recoil_of(sim, arms, sim.now()) + evaluate(sim, recoil.per_shot, [&] { return arms.call(); });
  arms.handling()->recoil = std::clamp(built, Number{}, recoil.most);
}

}  // namespace riposte::detail
