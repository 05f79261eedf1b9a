#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "schema/target_filter.hpp"
#include "systems/space/definitions.hpp"
#include "systems/space/state.hpp"
#include "systems/space/targeting.hpp"

namespace riposte::detail {

[[nodiscard]] Area area_of(const RuleSet& rules, const Zone& zone);
/// Whether the unit touches a zone of that kind, whatever the zone's filter.
[[nodiscard]] bool in_zone(const Sim& sim, ConstUnit unit, ZoneId kind);

struct Interception {
  const Zone* zone;
  Number along;  ///< the distance along the ray
  Vec3 point;
};
/// The first zone on a projectile's way that stops it.
[[nodiscard]] std::optional<Interception> find_interception(const Sim& sim, const Projectile& projectile,
                                                            const Ray& way);
void run_interception(Sim& sim, const Interception& interception, UnitId projectile_owner);

/// Working memory: the zones that intercept projectiles on this tick.
struct Interceptors {
  struct Item {
    const Zone* zone;
    Area area;
    Vec3 low, high;
  };
  Interceptors(const RuleSet& rules, const WorldOptions& options)
      : items(rules.count(Kind::zone) > 0 ? options.max_zones : 0) {}
  Buffer<Item> items;
};

struct ZoneDef : Definition {
  enum class Whom : std::uint8_t { none, enemy, all };
  struct Every {
    Time period;
    EffectList effects;
  };

  AreaDef area;
  TargetFilter filter;
  Time duration;
  Time delay;
  Time period;
  std::vector<Every> every;
  bool ends_with_owner = false;
  bool outlasts_carrier = false;
  std::int32_t max_units = 64;
  Whom blocks = Whom::none;
  FlagSet wall_flags;
  Whom intercepts = Whom::none;
  FlagSet intercept_flags;
  EffectList on_start;
  EffectList on_enter;
  EffectList on_inside;
  EffectList on_pulse;
  EffectList on_leave;
  EffectList on_end;
  EffectList on_intercept;

  void describe(Form& f);
  /// How many units it must remember being inside.
  [[nodiscard]] std::size_t memory() const {
    return on_enter.empty() && on_leave.empty() ? 0 : static_cast<std::size_t>(max_units);
  }
};

}  // namespace riposte::detail
