#include "schema/definitions.hpp"

#include <algorithm>
#include <string>

#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

void describe_host_values(Form& f, UnitTypeDef& type) {
  std::vector<std::string> words;
  if (!f.may("host", words,
             "What the host keeps: `health`, `position`, and the attributes whose base it sets. Riposte reports the "
             "damage, healing and displacement of the first two, and does not apply them."))
    return;
  type.host_position = std::erase(words, "position") != 0;
  type.host_health = std::erase(words, "health") != 0;
  if (type.host_health) words.emplace_back("maxHealth");
  type.host_bases.clear();
  for (const std::string& word : words) {
    std::string problem;
    const auto attribute = AttributeId::of(f.rules().use(Kind::attribute, word, problem));
    if (!attribute) return f.error(problem + "; host takes health, position and attributes", "host");
    if (std::find(type.host_bases.begin(), type.host_bases.end(), attribute) == type.host_bases.end())
      type.host_bases.push_back(attribute);
  }
}

}  // namespace

void UnitTypeDef::describe(Form& f) {
  f.about("A kind of unit: a hero, a creep, a tower or a summon.");
  f.need("base", base, "The state at the bottom of its stack, which is never blocked or removed.");
  f.may("flags", flags, "Flags that it always shows, for filters and conditions. They block nothing.");
  f.may("maxStates", Bounded{max_states, 1, most_entries},
        "How many entries its stack holds. The last quarter is kept for debuffs.");
  f.may("maxBuffs", Bounded{max_buffs, 0, most_entries},
        "How many buffs it holds. The last quarter is kept for debuffs.");
  describe_host_values(f, *this);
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
