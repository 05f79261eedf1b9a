#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "riposte/weapons.hpp"
#include "schema/definitions.hpp"
#include "schema/dispatch.hpp"
#include "schema/target_filter.hpp"

namespace riposte::detail {

enum class FireMode : std::uint8_t { automatic, semi, burst, bolt, pump, charge };
/// When something may cut a reload short.
enum class CancelsReload : std::uint8_t { never, after_commit, after_current_shell, always };

struct ReloadDef {
  enum class Type : std::uint8_t { tactical, empty, per_shell };
  Type type = Type::tactical;
  Time total;   ///< of the reload, or of one shell
  Time commit;  ///< into `total`
  Time start;
  Time end;
  StateId state;
  StateId tail_state;
  bool cancel_after_commit = true;
  Where where;
  void describe(Form& f);
};

struct InterruptDef {
  CancelsReload by_fire = CancelsReload::never;
  CancelsReload by_aim = CancelsReload::never;
  CancelsReload by_switch = CancelsReload::always;
  bool reload_cancels_aim = true;
  bool cycle_cancels_aim = false;
  bool reload_while_cycling = true;
  void describe(Form& f);
};

struct AimDef {
  Ticks time;
  Number aimed_above{};
  Expr spread;
  Number move_factor = Number::of(1);
  StateId state;
  void describe(Form& f);
};

struct RecoilDef {
  Expr per_shot;
  Number most = Number::of(90);
  Number recovery{};  ///< degrees a second
  Ticks delay;
  Number climb{};
  void describe(Form& f);
};

struct ChargeDef {
  Ticks time{1};
  Ticks least;
  bool fire_when_full = false;
  void describe(Form& f);
};

struct ClipDef {
  WeaponMotion motion = WeaponMotion::none;
  std::optional<Perspective> perspective;  ///< empty serves both
  SymbolId key;
  ExactTicks length;
  std::optional<ExactTicks> marker;
  Where where;
  void describe(Form& f);
};

struct WeaponDef : Definition {
  static constexpr std::int32_t most_rounds = 1'000'000;
  static constexpr std::int32_t most_shots_a_tick = 256;

  FireMode mode = FireMode::automatic;
  Expr speed;  ///< `attackSpeed` unless given
  /// Only when it is computed. The steps are then those of 1 rpm, and this multiplies the speed.
  Expr computed_rpm;
  /// The wait after each shot of a burst, or after every shot, in ticks × `denominator`.
  std::vector<std::int64_t> steps{1};
  std::int64_t denominator = 1;
  Ticks fire_buffer;
  StateId state;
  Time windup;
  bool needs_target = false;
  Expr range_buffer;
  bool attacks_unseen = true;
  ActionId action;

  std::int32_t mag_size = 0;  ///< 0 for no magazine
  std::int32_t reserve = 0;
  bool endless_reserve = false;
  bool chamber = false;
  bool auto_reload = false;
  std::vector<ReloadDef> reloads;

  Time equip_time;
  Time unequip_time;
  StateId equip_state;

  Expr range{Number::of(10'000)};
  Expr spread;
  TargetFilter targets;
  EffectList on_shot;
  InterruptDef interrupt;
  std::optional<AimDef> aim;
  std::optional<RecoilDef> recoil;
  ChargeDef charge;
  std::vector<ClipDef> clips;

  [[nodiscard]] bool cycles() const { return mode == FireMode::bolt || mode == FireMode::pump; }
  /// The reload that would start with the magazine empty or not; null when it has none.
  [[nodiscard]] const ReloadDef* reload_for(bool empty) const;
  void describe(Form& f);
};

/// A unit type's `weapons`.
struct Loadout {
  static constexpr std::size_t most = 64;
  std::vector<WeaponId> weapons;
  void describe(Form& f);
};

[[nodiscard]] inline const std::vector<WeaponId>& weapons_of(const UnitTypeDef& type) {
  return type.facet<Loadout>().weapons;
}

/// Reads `rpm`, `cycle`, `burst`, `burstGaps` and `speed`, once the mode is known.
void describe_weapon_rate(Form& f, WeaponDef& weapon);
/// Warns of clips whose marker is far from the commit point.
void advise_on_clips(const RuleSet& rules, std::vector<Advice>& advice);

}  // namespace riposte::detail
