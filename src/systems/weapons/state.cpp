#include "systems/weapons/state.hpp"

#include <algorithm>

#include "core/number.hpp"

namespace riposte::detail {
namespace {

/// Work saturates here, which is past anything that valid rules can ask for.
constexpr std::int64_t most_attack_work = 2'000'000'000'000'000'000;

}  // namespace

void AttackClock::retime(const WeaponDef& weapon, Tick tick, std::int32_t new_speed) {
  if (tick > since) {
    const std::int64_t done = mul_div(weapon.denominator * speed, (tick - since).value, 1);
    work = std::max(work - std::min(done, 2 * most_attack_work), -most_attack_work);
    since = tick;
  }
  speed = new_speed;
}

void AttackClock::add_step(const WeaponDef& weapon, std::size_t step) {
  work = std::min(work + weapon.steps[step % weapon.steps.size()] * Number::scale, most_attack_work);
}

Number AttackClock::earliness(const WeaponDef& weapon) const {
  const std::int64_t raw = mul_div_floor(-work, Number::scale, weapon.denominator * std::max(speed, 1));
  return Number::from_raw(std::clamp<std::int64_t>(raw, 0, Number::scale - 1));
}

void Carried::fields(Fields& f) {
  f.bounded("work", clock.work, -most_attack_work, most_attack_work);
  f("since", clock.since);
  f.bounded("speed", clock.speed, 0, INT32_MAX);
  f.bounded("ammo", ammo, 0, WeaponDef::most_rounds + 1);
  f.bounded("reserve", reserve, 0, WeaponDef::most_rounds);
  f.bounded("shots", shots, 0, INT32_MAX);
  f("firedAt", fired_at);
}

void visit_hand(Fields& f, Hand& hand, const UnitTypeDef& type) {
  const auto last = static_cast<std::int64_t>(weapons_of(type).size()) - 1;
  f.bounded("held", hand.held, 0, last);
  f.bounded("wanted", hand.wanted, 0, last);
  f.bounded("phase", hand.phase, 0, static_cast<std::int64_t>(WeaponPhase::unequipping));
  f("phaseStart", hand.phase_start);
  f("target", hand.target);
  f("pressedUntil", hand.pressed_until);
  f.bounded("swing", hand.swing, 0, static_cast<std::int64_t>(Swing::charge));
  f("swingStart", hand.swing_start);
  f("swingEnd", hand.swing_end);
  f("play", hand.play);
  f("step", hand.step);
  f("streaming", hand.streaming);
  f("clicked", hand.clicked);
  f("fresh", hand.fresh);
}

void Handling::fields(Fields& f) {
  f.bounded("motion", motion, 0, static_cast<std::int64_t>(WeaponMotion::reload_end));
  f("motionStart", motion_start);
  f("motionEnd", motion_end);
  f("beganLoaded", began_loaded);
  f("commitAt", commit_at);
  f("committed", committed);
  f("stopping", stopping);
  f("paused", paused);
  f("pausedAt", paused_at);
  f("aiming", aiming);
  f("aimSince", aim_since);
  f("aimTicks", aim_ticks);
  f("recoil", recoil);
}

void OpenShot::fields(Fields& f) {
  f("index", index);
  f("hitsLeft", hits_left);
  f("variant", variant);
  f("charge", charge);
}

std::int32_t aim_ticks_at(const AimDef& aim, const Handling& handling, Tick now) {
  const std::int64_t elapsed = std::max((now - handling.aim_since).value, 0);
  const std::int64_t ticks = handling.aim_ticks + (handling.aiming != 0 ? elapsed : -elapsed);
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(ticks, 0, aim.time.value));
}

Number aim_progress(const WeaponDef& weapon, const Handling& handling, Tick now) {
  if (!weapon.aim) return {};
  if (weapon.aim->time.value == 0) return Number::of(handling.aiming != 0 ? 1 : 0);
  return Number::ratio(aim_ticks_at(*weapon.aim, handling, now), weapon.aim->time.value);
}

Number aim_move_factor(const RuleSet& rules, Unit unit, Tick now) {
  constexpr Number one = Number::of(1);
  const std::span<Handling> handling = unit.part<Handling>();
  if (handling.empty()) return one;
  const WeaponDef& weapon = rules[weapons_of(unit.type())[unit.part<Hand>()[0].held]];
  return weapon.aim ? one + (weapon.aim->move_factor - one) * aim_progress(weapon, handling[0], now) : one;
}

}  // namespace riposte::detail
