#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "riposte/input.hpp"
#include "riposte/unit.hpp"

namespace riposte {

/// Where a weapon is between the holster and the hand.
enum class WeaponPhase : std::uint8_t { holstered, equipping, ready, reloading, unequipping };

/// What a weapon is doing, in enough detail to pick a clip. Later versions may add to the end.
enum class WeaponMotion : std::uint8_t {
  none,
  equip,
  unequip,
  tactical_reload,
  empty_reload,
  reload_start,  ///< the three parts of a per-shell reload
  reload_shell,
  reload_end,
  cycle,  ///< working a bolt or a pump
  charge,
  windup,
};

/// Whose view a `<Clip>` is for.
enum class Perspective : std::uint8_t { first_person, third_person };

/// One of a unit's weapons, as the last step left it.
struct WeaponView {
  WeaponId weapon{};
  bool in_hand = false;
  WeaponPhase phase = WeaponPhase::holstered;
  Tick phase_started_at{};

  WeaponMotion motion = WeaponMotion::none;
  Tick motion_started_at{};  ///< it moves when a paused motion resumes
  Ticks motion_length{};     ///< 0 for no motion, and for a wind-up that is an action
  Number progress{};         ///< of the motion, from 0 to 1
  bool paused = false;       ///< the motion's state is suspended
  bool committed = false;    ///< the reload, or its current shell, has moved its rounds

  std::int32_t ammo = 0;  ///< 0 for a weapon with no magazine
  std::int32_t reserve = 0;
  std::int32_t shots = 0;  ///< how many it has fired, and so the index of the next
  Tick next_shot_at{};     ///< the first tick on which its rate allows a shot; it may be past

  Number aim{};                        ///< from 0 at the hip to 1
  Number move_factor = Number::of(1);  ///< what aiming makes of the unit's `moveSpeed`
  Number spread{};                     ///< degrees off the line of aim that a shot could fly now, recoil included
  Number recoil{};
};

/// A `<Clip>`, fitted to the motion under way.
struct WeaponClip {
  std::string_view key;  ///< empty when the rules have no such clip; lives as long as the rules
  Number play_rate{};
  Number position{};  ///< seconds into the clip
};

/// All that it carries, in hand or not.
[[nodiscard]] std::size_t weapon_count(const UnitView& unit);
/// In the order of the unit type's `weapons`. Past the end, the weapon is none.
[[nodiscard]] WeaponView weapon_at(const UnitView& unit, std::size_t index);
/// The weapon is none for a unit that has none.
[[nodiscard]] WeaponView weapon_in_hand(const UnitView& unit);

/// The rate at which a clip that long ends with the motion of the weapon in hand. It is 0 while the motion is paused,
/// and 1 when the motion has no length.
[[nodiscard]] Number play_rate(const UnitView& unit, Number clip_seconds);
/// The clip for what the weapon in hand is doing.
[[nodiscard]] WeaponClip weapon_clip(const UnitView& unit, Perspective perspective);

/// The host's word that a shot with `delivery="report"` hit. `shot` is the `count` of its `shot_fired` event.
[[nodiscard]] inline Input report_hit(UnitId shooter, WeaponId weapon, std::int32_t shot, UnitId victim) {
  Input input{InputType::report_hit, shooter, weapon, victim};
  input.index = shot;
  return input;
}

/// The name used in rules, such as "reloading" or "reloadShell". Empty for a value that is not in the enumeration.
[[nodiscard]] std::string_view name_of(WeaponPhase phase);
[[nodiscard]] std::string_view name_of(WeaponMotion motion);

}  // namespace riposte
