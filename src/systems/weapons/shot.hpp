#pragma once

#include <cstdint>
#include <vector>

#include "systems/damage/hit.hpp"
#include "systems/weapons/arms.hpp"

namespace riposte::detail {

/// `<Shot>`: how a round travels, and what it does.
struct ShotDef {
  enum class Delivery : std::uint8_t { direct, ray, projectile, report };
  Expr when;
  Delivery delivery = Delivery::direct;
  ProjectileId projectile;
  std::int32_t pellets = 1;
  std::int32_t max_hits = 1;  ///< for each pellet
  Number width{};
  HitDef hit;
  void describe(Form& f);
};

/// A weapon's shots. They are a facet because a hit belongs to a later layer than the weapon's definition.
struct WeaponShots {
  std::vector<ShotDef> shots;
  Number muzzle_height{};
  bool reported = false;  ///< any of them has `Delivery::report`
  void describe(Form& f);
};

/// Spends a round of the weapon in hand and sends it on its way. `earliness` is how long before this tick it fell.
void fire_shot(Sim& sim, Arms arms, Number charge, Number earliness);

/// `<PerformAttack>`.
struct PerformedAttack {
  Expr scale{Number::of(1)};
  bool triggers = true;
  bool instant = false;
  EffectList before;

  void describe(Form& f);
};

/// Has `asked.unit` attack the context's target now, whatever its range, clock, rounds and states.
void perform_attack(Sim& sim, const Call& asked, const PerformedAttack& def);
/// `<PerformAttack>` and `<Empower>`.
void install_attack_effects(Registry& registry);

/// How many `OpenShot`s a unit needs.
[[nodiscard]] std::size_t count_open_shots(const RuleSet& rules, const UnitTypeDef& type);
[[nodiscard]] Verdict check_reported_hit(const Sim& sim, ConstUnit unit, const Input& input, EntryFilter /*gone*/);
void land_reported_hit(Sim& sim, Unit unit, const Input& input);

}  // namespace riposte::detail
