#pragma once

#include <cstdint>

#include "schema/field_table.hpp"
#include "sim/unit.hpp"
#include "systems/weapons/weapon.hpp"

namespace riposte::detail {

/// Work saturates here, which is past anything that valid rules can ask for.
inline constexpr std::int64_t most_attack_work = 2'000'000'000'000'000'000;

/// The time to a weapon's next shot, as work to be done. A tick does the weapon's denominator × `speed` of it, so a
/// change of speed loses nothing to rounding.
struct AttackClock {
  std::int64_t work;  ///< left at the start of `since`; negative when the shot fell due that much earlier
  Tick since;
  std::int32_t speed;  ///< in ten-thousandths

  /// The first tick on which no work is left.
  [[nodiscard]] Tick due(const WeaponDef& weapon) const {
    if (work <= 0) return since;
    if (speed <= 0) return never;
    const std::int64_t ticks = (work - 1) / (weapon.denominator * speed) + 1;
    return ticks >= never.value ? never : since + Ticks{static_cast<std::int32_t>(ticks)};
  }
  /// Counts from `tick` at a new speed.
  void retime(const WeaponDef& weapon, Tick tick, std::int32_t new_speed);
  /// Adds the wait that follows one shot of a burst.
  void add_step(const WeaponDef& weapon, std::size_t step);
  /// How long before `since` the shot fell due, in ticks.
  [[nodiscard]] Number earliness(const WeaponDef& weapon) const;
};

/// What a weapon keeps in or out of the hand. A unit has one for each of its type's `weapons`.
struct Carried {
  AttackClock clock;
  std::int32_t ammo;
  std::int32_t reserve;
  std::int32_t shots;
  Tick fired_at;
  constexpr void fields(FieldRows& f) {
    f("work", clock.work).within(-most_attack_work, most_attack_work);
    f("since", clock.since);
    f("speed", clock.speed).within(0, INT32_MAX);
    f("ammo", ammo).within(0, WeaponDef::most_rounds + 1);
    f("reserve", reserve).within(0, WeaponDef::most_rounds);
    f("shots", shots).within(0, INT32_MAX);
    f("firedAt", fired_at);
  }
};

enum class Swing : std::uint8_t { none, windup, charge };

/// The trigger of the weapon in hand. Every unit with a weapon has one.
struct Hand {
  UnitId target;
  Tick pressed_until;  ///< a press is kept on earlier ticks
  Tick swing_start;
  Tick swing_end;
  Tick phase_start;
  std::uint32_t play;  ///< the last shot's action
  std::uint8_t held;   ///< the index of the weapon in hand
  std::uint8_t wanted;
  WeaponPhase phase;
  Swing swing;
  std::uint8_t step;       ///< the next shot's place in its burst
  std::uint8_t streaming;  ///< fire has gone on unbroken, so the next shot keeps the last one's remainder
  std::uint8_t clicked;    ///< this pull of the trigger has given its dry fire
  std::uint8_t fresh;      ///< no turn has seen the last press yet

  void check_loaded(FieldVisitor& f);
  constexpr void fields(FieldRows& f) {
    f("held", held).shown();
    f("wanted", wanted);
    f("phase", phase).within(0, WeaponPhase::unequipping).shown();
    f("phaseStart", phase_start).shown();
    f("target", target);
    f("pressedUntil", pressed_until);
    f("swing", swing).within(0, Swing::charge).shown();
    f.shown_when(swing);
    f("swingStart", swing_start).shown();
    f("swingEnd", swing_end).shown();
    f.always();
    f("play", play);
    f("step", step);
    f("streaming", streaming);
    f("clicked", clicked);
    f("fresh", fresh);
    f.check<&Hand::check_loaded>();
  }
};

/// Switching, reloading, aim and recoil. A unit whose one weapon has none of them does without.
struct Handling {
  Number recoil;  ///< just after the last shot
  Tick motion_start;
  Tick motion_end;
  Tick commit_at;
  Tick paused_at;
  Tick aim_since;
  std::int32_t aim_ticks;  ///< how far the sights had risen by `aim_since`
  WeaponMotion motion;
  std::uint8_t committed;
  std::uint8_t stopping;  ///< `Stop` bits: who has asked for this shell to be the last
  std::uint8_t aiming;
  std::uint8_t paused;
  std::uint8_t began_loaded;  ///< the reload started with a round in the weapon
  std::uint16_t unused;

  enum Stop : std::uint8_t { for_fire = 1, for_aim = 2 };
  constexpr void fields(FieldRows& f) {
    f("motion", motion).within(0, WeaponMotion::reload_end).shown();
    f.shown_when(motion);
    f("motionStart", motion_start).shown();
    f("motionEnd", motion_end).shown();
    f("beganLoaded", began_loaded);
    f("commitAt", commit_at);
    f("committed", committed);
    f("stopping", stopping);
    f("paused", paused).shown();
    f("pausedAt", paused_at).shown();
    f.always();
    f("aiming", aiming).shown();
    f("aimSince", aim_since).shown();
    f("aimTicks", aim_ticks).shown();
    f("recoil", recoil);
    f.derived(unused);
  }
};

/// A recent shot whose hits the host may still report. Each weapon that needs them has a ring of these.
struct OpenShot {
  static constexpr std::size_t ring = 32;
  std::int32_t index;
  std::uint16_t hits_left;
  std::uint16_t variant;
  std::int32_t charge;  ///< in ten-thousandths
  constexpr void fields(FieldRows& f) {
    f("index", index);
    f("hitsLeft", hits_left);
    f("variant", variant);
    f("charge", charge);
  }
};

/// From 0 to 1.
[[nodiscard]] Number aim_progress(const WeaponDef& weapon, const Handling& handling, Tick now);
[[nodiscard]] std::int32_t aim_ticks_at(const AimDef& aim, const Handling& handling, Tick now);
/// What aiming makes of a unit's walking speed; 1 for any unit that is not aiming.
[[nodiscard]] Number aim_move_factor(const RuleSet& rules, ConstUnit unit, Tick now);

}  // namespace riposte::detail
