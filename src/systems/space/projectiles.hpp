#pragma once

#include <cstdint>

#include "schema/target_filter.hpp"
#include "sim/count.hpp"
#include "sim/sim.hpp"
#include "systems/damage/riders.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {

/// Launches a `<Projectile>` for the context's `self`, from `from` along `direction`, which may have any length and may
/// climb or fall. A homing one follows the context's `target` instead, unless that is `self` or none. Its effects run
/// with a copy of the context. An attack lands as a hit with `hit_flags` and `riders`. False, after a `pool_full`
/// event, when there is no room.
bool launch_projectile(Sim& sim, ProjectileId projectile, const Call& call, Vec3 from, Vec3 direction,
                       HitFlags hit_flags = {}, const Riders* riders = nullptr);

/// Makes the dodgeable projectiles that now follow this unit lose it.
void dodge_projectiles(Sim& sim, Unit unit);

struct ProjectileDef : Definition {
  enum class Reads : std::uint8_t { impact, launch };
  enum class OnLost : std::uint8_t { vanish, fly_on };
  static constexpr std::int32_t most_hits = 255;
  /// Every projectile has room to remember the most that any can hit, so a count that is computed has a lower limit.
  static constexpr std::int32_t most_computed_hits = 64;
  FlagSet flags;
  Expr speed;
  bool live_speed = false;
  Expr range;
  Time duration;
  Expr radius;
  Expr end_radius;
  bool homing = false;
  bool dodgeable = true;
  Reads reads = Reads::impact;
  OnLost on_lost = OnLost::vanish;
  bool to_point = false;
  bool over_walls = false;
  Count pierce{0};
  FlagSet stops_at;
  Count bounces{0};
  Expr bounce_range;
  bool bounce_back = false;
  TargetFilter filter;
  EffectList on_hit;
  EffectList on_end;

  void describe(Form& f);
  /// How many units it must remember having hit.
  [[nodiscard]] std::size_t memory() const {
    return static_cast<std::size_t>(pierce.most) + static_cast<std::size_t>(bounces.most);
  }
};

}  // namespace riposte::detail
