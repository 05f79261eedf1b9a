#include "systems/weapons/state.hpp"

#include <algorithm>

#include "core/number.hpp"

namespace riposte::detail {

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

Number aim_move_factor(const RuleSet& rules, ConstUnit unit, Tick now) {
  constexpr Number one = Number::of(1);
  const std::span<const Handling> handling = unit.part<Handling>();
  if (handling.empty()) return one;
  const WeaponDef& weapon = rules[weapons_of(unit.type())[unit.part<Hand>()[0].held]];
  return weapon.aim ? one + (weapon.aim->move_factor - one) * aim_progress(weapon, handling[0], now) : one;
}

}  // namespace riposte::detail
