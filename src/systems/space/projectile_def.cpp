#include "systems/space/projectile_def.hpp"

#include "schema/form.hpp"
#include "systems/space/definitions.hpp"

namespace riposte::detail {

void ProjectileDef::describe(Form& f) {
  f.about("Something that flies and hits units. `<Launch>` sends one.");
  f.may("flags", flags, "Labels by which a zone intercepts it.");
  if (f.need("speed", speed, "Distance a second.") && speed.is_constant() && speed.constant.raw <= 0) {
    f.error("speed must be above 0", "speed");
  }
  read_length(f, "range", range, "How far it flies before its first bounce. Without it, only `duration` ends a miss.");
  f.may("duration", Duration{duration}, "The longest that it lasts. The default is a minute.");
  f.may("radius", radius, "Its size.");
  check_length(f, "radius", radius);
  f.may("homing", homing, "It follows the target, and passes through all other units.");
  f.may("dodgeable", dodgeable, "Whether `<Dodge>` makes it lose the unit that it follows.");
  f.may("toPoint", to_point, "Flying straight, it ends at the place aimed at.");
  f.may("overWalls", over_walls, "Walls do not stop it.");
  f.may("pierce", Bounded{pierce, 0, most_hits}, "How many units it flies on through, hitting each once.");
  f.may("bounces", Bounded{bounces, 0, most_hits}, "How often it goes on to the nearest unit after a hit.");
  read_length(f, "bounceRange", bounce_range, "How far it looks for that unit.");
  f.may("bounceBack", bounce_back, "It may bounce to a unit that it has hit, though not to the last one.");
  filter.team = TargetFilter::Team::enemy;
  filter.include_self = false;
  filter.describe(f);
  f.effects("OnHit", on_hit, "Runs for each hit, with the unit as `target`. `stacks` counts the hits from 1.");
  f.effects("OnEnd", on_end, "Runs at the point where it ends, unless it was intercepted or lost its target.");

  if (homing && pierce > 0) f.error("a homing projectile hits only its target, so it cannot pierce", "pierce");
  if (bounces > 0 && !bounce_range.given) f.error("a projectile that bounces needs bounceRange", "bounces");
}

}  // namespace riposte::detail
