#include "systems/space/zone_def.hpp"

#include "schema/form.hpp"

namespace riposte::detail {

void ZoneDef::describe(Form& f) {
  f.about("An area that lasts, runs effects and can stop projectiles. `<CreateZone>` makes one.");
  area.describe(f, false);
  filter.describe(f);
  f.may("duration", Duration{duration}, "How long it lasts. Without it, it lasts until it is ended.");
  const bool pulses = f.may("period", period, "The time between pulses.");
  f.may("endsWithOwner", ends_with_owner, "It ends when its owner is dead or gone.");
  f.may("maxUnits", Bounded{max_units, 1, 4096}, "How many units can have entered it at once. Others wait for room.");
  f.choice("intercepts", intercepts, {"none", "enemy", "all"}, "Whose projectiles end when they touch it.");
  f.may("interceptFlags", intercept_flags, "It intercepts only projectiles with one of these flags.");
  f.effects("OnStart", on_start, "Runs once, on its first tick.");
  f.effects("OnEnter", on_enter, "Runs for each unit that comes into it.");
  f.effects("WhileInside", on_inside, "Runs on every tick for each unit in it.");
  f.effects("OnPulse", on_pulse, "Runs for each unit in it, one period after the start and so on, to the deadline.");
  f.effects("OnLeave", on_leave, "Runs for each unit that leaves it or stops counting, and for all when it ends.");
  f.effects("OnEnd", on_end, "Runs once, when it ends.");
  f.effects("OnIntercept", on_intercept, "Runs where it stops a projectile, whose owner is `other`.");

  if (pulses && period.numerator < period.denominator) f.error("period must be one tick at least", "period");
  if (!pulses && !on_pulse.empty()) f.error("a zone with <OnPulse> needs a period");
  if (intercepts != Intercept::none && area.shape == AreaDef::Shape::cone) {
    f.error("a cone cannot intercept projectiles", "intercepts");
  }
}

}  // namespace riposte::detail
