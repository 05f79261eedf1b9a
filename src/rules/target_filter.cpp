#include "rules/target_filter.hpp"

#include "rules/form.hpp"
#include "rules/space.hpp"

namespace riposte::detail {

void TargetFilter::describe(Form& f) {
  f.choice("team", team, {"any", "enemy", "ally"}, "Whose units count.");
  f.choice("life", life, {"alive", "dead", "any"}, "Whether the living or the dead count.");
  f.may("includeSelf", include_self, "Whether `self` can count.");
  f.may("includeStealthed", include_stealthed, "Whether enemies count while stealthed and not revealed.");
  f.may("includeUntargetable", include_untargetable, "Whether other units count while untargetable.");
  f.may("owned", owned, "Only the summons of `self` count.");
  f.may("inSight", in_sight, "Only units with no wall between them and the caster count.");
  f.may("has", has, "A unit needs all of these flags.");
  f.may("lacks", lacks, "A unit needs none of these flags.");
  f.may("types", types, "A unit must be of one of these types.");
  f.may("where", Formula{where}, "A condition, in which the unit is `target`.");
}

void TargetingRules::describe(Form& f) {
  f.about("Names the flags that every target filter knows.");
  f.may("stealth", stealth, "Hides a unit from its enemies. The default is the flag `Stealth`.");
  f.may("revealed", revealed, "Undoes stealth. The default is the flag `Revealed`.");
  f.may("untargetable", untargetable, "Keeps a unit out of all others' reach. The default is the flag `Untargetable`.");
}

void BodyDef::describe(Form& f) {
  f.may("radius", radius, "Its size on the ground, for areas, projectiles and walls.");
  f.may("height", height, "How tall it is, for rays and projectiles. 0 has no limit.");
  f.may("walkState", walk_state, "The state that it holds while it walks.");
  check_length(f, "radius", radius);
  check_length(f, "height", height);
}

}  // namespace riposte::detail
