#pragma once

#include <cstdint>

#include "schema/target_filter.hpp"
#include "sim/sim.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {

/// Launches a `<Projectile>` for the context's `self`, from `from` along `direction`, which may have any length and may
/// climb or fall. A homing one follows the context's `target` instead, unless that is `self` or none. Its effects run
/// with a copy of the context. An attack lands as a hit with `hit_flags`. False, after a `pool_full` event, when there
/// is no room.
bool launch_projectile(Sim& sim, ProjectileId projectile, const Call& call, Vec3 from, Vec3 direction,
                       FlagSet hit_flags = {});

/// Makes the dodgeable projectiles that now follow this unit lose it.
void dodge_projectiles(Sim& sim, Unit unit);

struct ProjectileDef : Definition {
  enum class Reads : std::uint8_t { impact, launch };
  enum class OnLost : std::uint8_t { vanish, fly_on };
  static constexpr std::int32_t most_hits = 255;
  FlagSet flags;
  Expr speed;
  Expr range;
  Time duration;
  Number radius{};
  bool homing = false;
  bool dodgeable = true;
  Reads reads = Reads::impact;
  OnLost on_lost = OnLost::vanish;
  bool to_point = false;
  bool over_walls = false;
  std::int32_t pierce = 0;
  std::int32_t bounces = 0;
  Expr bounce_range;
  bool bounce_back = false;
  TargetFilter filter;
  EffectList on_hit;
  EffectList on_end;

  void describe(Form& f);
  /// How many units it must remember having hit.
  [[nodiscard]] std::size_t memory() const {
    return static_cast<std::size_t>(pierce) + static_cast<std::size_t>(bounces);
  }
};

}  // namespace riposte::detail
