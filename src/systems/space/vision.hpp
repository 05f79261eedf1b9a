#pragma once

// What a team sees. Nothing of it is stored: each question is answered from the units as they stood when the pass
// began, and from the reveals that were made before this tick.

#include <cstdint>
#include <optional>

#include "sim/sim.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {

/// `<Vision>`.
struct VisionRules {
  AttributeId sight;  ///< none when the rules have no vision
  AttributeId true_sight;
  FlagSet over_walls;
  FlagSet always_seen;
  Where where;
  bool has_reveals = false;      ///< some effect, projectile or zone has a `<Reveal>`
  bool buffs_reveal = false;     ///< some buff has one
  bool reveals_stealth = false;  ///< one of all these has `trueSight`
  void describe(Form& f);
};

[[nodiscard]] inline bool has_fog(const RuleSet& rules) { return rules.shared<TargetingRules>().fog; }

/// For rules with vision, and a unit of another team.
[[nodiscard]] bool is_seen_by(const Sim& sim, std::int16_t team, UnitId unit);

/// Whether the rules have vision, and the team does not see the unit. False for a null unit.
[[nodiscard]] RIPOSTE_INLINE bool is_in_fog(const Sim& sim, std::int16_t team, ConstUnit unit) {
  return has_fog(sim.rules) && unit && unit->team != team && !is_seen_by(sim, team, unit.id());
}

/// Whether fog or stealth hides the unit from a team.
[[nodiscard]] RIPOSTE_INLINE bool is_hidden_from(const Sim& sim, std::int16_t team, ConstUnit unit) {
  const auto& known = sim.rules.shared<TargetingRules>();
  if (known.fog) return unit->team != team && !is_seen_by(sim, team, unit.id());
  return unit->flags.any(known.stealth) && unit->team != team && !unit->flags.any(known.revealed);
}

/// Something that a team sees by: one of its units, or a revealed area.
struct Viewpoint {
  Vec3 position;
  Number radius;
  bool over_walls;  ///< neither walls nor brush hide anything from it

  /// Its radius is 0 for a unit that sees nothing.
  [[nodiscard]] static Viewpoint of(const VisionRules& vision, ConstUnit unit) {
    return {unit->position, unit.able() ? unit.value(vision.sight) : Number{}, unit->flags.any(vision.over_walls)};
  }
  /// Whether a circle is within its radius, on the ground.
  [[nodiscard]] bool reaches(const Vec3& centre, Number size) const {
    return radius.raw > 0 && within(flat(position), flat(centre), radius + size);
  }
  /// Whether no wall or brush hides the point from it, however far that is.
  [[nodiscard]] bool has_clear_view(const Sim& sim, const Vec3& point) const;
};

/// For rules with vision. A circle is seen when its nearest point is.
[[nodiscard]] bool is_place_seen_by(const Sim& sim, std::int16_t team, const Vec3& centre, Number radius);

void install_vision(Registry& registry);

}  // namespace riposte::detail
