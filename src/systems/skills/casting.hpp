#pragma once

// A cast from its start to its end. Each function changes its unit at once, so that must be one that may be changed
// now.

#include "systems/skills/caster.hpp"

namespace riposte::detail {

/// Whom or where a cast is aimed at.
struct CastAiming {
  UnitId target;
  Vec3 point;
  bool has_point = false;  ///< otherwise `point` is where the target, or the caster, stood
  bool relative = false;   ///< `point` is an offset from the caster
  Number amount{};
};

struct CastRequest {
  SkillId skill;
  std::int16_t level = 1;
  CastAiming aiming;
  UnitId proxy{};
  bool unpaid = false;  ///< it has no cost, cooldown, wind-up or `state`, and raises no signal
  SkillId outer{};      ///< the skill that led to it
  bool reflected = false;
  std::uint32_t copy = 0;  ///< see `CastRecord`
};

/// It checks nothing, and there must be room. The tree first ticks in the unit's next turn at skills.
void start_cast(Sim& sim, Unit unit, const CastRequest& request);
/// Lets a running Recast node succeed, with a new aim unless that is null.
void continue_cast(Sim& sim, Unit unit, CastRecord& cast, std::size_t node, const CastAiming* aiming);
/// Refused when the cost or the charge is gone. The cast must be busy.
Verdict commit_cast(Sim& sim, Unit unit, CastRecord& cast, const Call& call);
/// Halts the tree, as soon as it is not mid-tick. The reason `finished` gives `cast_finished`, and any other
/// `cast_interrupted`.
void end_cast(Sim& sim, Unit unit, CastRecord& cast, Reason reason, Ref by = {});
/// Ends the casts that are running now.
void end_casts(Sim& sim, Unit unit, Reason reason, Ref by = {});

void install_casting(Registry& registry);

}  // namespace riposte::detail
