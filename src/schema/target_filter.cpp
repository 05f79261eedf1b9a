#include "schema/target_filter.hpp"

#include "schema/form.hpp"

namespace riposte::detail {

void TargetFilter::describe(Form& f) {
  f.choice("team", team, {"any", "enemy", "ally"}, "Whose units count.");
  f.choice("life", life, {"alive", "dead", "any"}, "Whether the living or the dead count.");
  f.may("includeSelf", include_self, "Whether `self` can count.");
  f.may("includeStealthed", include_stealthed, "Whether enemies count while stealth or fog hides them.");
  f.may("includeUntargetable", include_untargetable, "Whether other units count while untargetable.");
  f.may("owned", owned, "Only the summons of `self` count.");
  f.may("inSight", in_sight, "Only units with no wall between them and the caster count.");
  f.may("has", has, "A unit needs all of these flags.");
  f.may("lacks", lacks, "A unit needs none of these flags.");
  f.may("types", types, "A unit must be of one of these types.");
  f.may("where", Formula{where}, "A condition, in which the unit is `target`.");
}

}  // namespace riposte::detail
