#include "schema/definitions.hpp"

#include "schema/registry.hpp"

namespace riposte::detail {

void UnitTypeDef::describe(Form& f) {
  f.about("A kind of unit: a hero, a creep, a tower or a summon.");
  f.need("base", base, "The state at the bottom of its stack, which is never blocked or removed.");
  f.may("flags", flags, "Flags that it always shows, for filters and conditions. They block nothing.");
  f.may("maxStates", Bounded{max_states, 1, most_entries},
        "How many entries its stack holds. The last quarter is kept for debuffs.");
  f.may("maxBuffs", Bounded{max_buffs, 0, most_entries},
        "How many buffs it holds. The last quarter is kept for debuffs.");
  f.effects("OnSpawn", on_spawn, "Effects that run when it spawns.");
  f.effects("OnDeath", on_death, "Effects that run as it dies. `other` is the killer.");
}

void EffectsDef::describe(Form& f) {
  f.about("A named list of effects, for <Run> and for the host's inputs.");
  f.effects(effects);
}

void install_definitions(Registry& registry) {
  registry.name_lists.push_back(
      {"Flags", Kind::flag, FlagSet::capacity, "Declares flags: the atoms of states, and the labels of buffs."});
  registry.name_lists.push_back(
      {"Buttons", Kind::button, buttons::capacity, "Declares buttons besides fire, reload and aim."});
  registry.name_lists.push_back({"Signals", Kind::signal, 0xffff, "Declares signals besides the built-in ones."});
  for (const std::string_view name : {"fire", "reload", "aim"}) registry.built_ins.push_back({Kind::button, name});
  for (const std::string_view name :
       {"damageDealt", "damageTaken", "hit", "hitTaken", "cast", "kill", "assist", "death", "stateActivated",
        "stateDeactivated", "moved", "healed", "shot", "order", "spawned", "revived", "attacking", "targeted"}) {
    registry.built_ins.push_back({Kind::signal, name});
  }

  registry.definition<Kind::unit_type>("UnitType");
  registry.definition<Kind::effects>("Effects");
}

}  // namespace riposte::detail
