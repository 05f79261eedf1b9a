#include "systems/actions/install.hpp"

#include "schema/registry.hpp"
#include "systems/actions/contact.hpp"
#include "systems/actions/frames.hpp"
#include "systems/space/movement.hpp"

namespace riposte::detail {
namespace {

/// For a function of a unit and one definition.
template <Kind K, bool (*Test)(const Sim&, ConstUnit, Id<K>)>
Number ask_of_actions(const Sim& sim, const Call& call, std::span<const Number> arguments) {
  const ConstUnit unit = sim.seen(to_unit(arguments[0]), call);
  const Ref ref = to_ref(arguments[1]);
  const bool valid = unit && playing_of(unit) != nullptr && ref.kind == K && sim.rules.holds(ref);
  return Number::of(valid && Test(sim, unit, Id<K>::of(ref)) ? 1 : 0);
}

bool plays_action(const Sim& /*sim*/, ConstUnit unit, ActionId action) { return playing_of(unit)->action == action; }

bool knows_action(const Sim& /*sim*/, ConstUnit unit, ActionId action) {
  const KnownAction* known = known_action(unit, action);
  return known != nullptr && known->known != 0;
}

/// It can be asked from the conditions that it reads, so it looks at none of them from inside another.
template <bool (*Test)(const Sim&, ConstUnit, SymbolId)>
bool without_recursion(const Sim& sim, ConstUnit unit, SymbolId symbol) {
  bool& asking = sim.scratch<ContactBoard>().asking;
  if (asking) return false;
  asking = true;
  const bool answer = Test(sim, unit, symbol);
  asking = false;
  return answer;
}

bool can_play_name(const Sim& sim, ConstUnit unit, SymbolId name) {
  return !action_suspended(sim.rules, unit) && static_cast<bool>(choose_by_name(sim, unit, name));
}

void install_action_queries(Registry& registry) {
  registry.probes.push_back(
      {"action", "The action that it plays; empty for none.", Kind::action, {}, [](const Sim& sim, ConstUnit unit) {
         const ActionDef* action = action_of(sim.rules, unit);
         return action != nullptr ? std::string_view(action->name) : std::string_view{};
       }});
  registry.properties.push_back({"action.frame", "The frame of its action, from 1; 0 when it plays none.",
                                 [](const Sim&, const Call&, ConstUnit unit) {
                                   return Number::of(playing_of(unit) != nullptr ? playing_of(unit)->at.frame : 0);
                                 }});
  registry.properties.push_back({"action.hits", "How many hits its action has made, on all targets.",
                                 [](const Sim&, const Call&, ConstUnit unit) {
                                   std::int64_t hits = 0;
                                   for (const HitRecord& record : unit.part<HitRecord>()) hits += record.count;
                                   return Number::of(hits);
                                 }});
  registry.functions.push_back(
      {"playing", "Whether it plays that action.", true, {Kind::action}, ask_of_actions<Kind::action, plays_action>});
  registry.functions.push_back({"knowsAction",
                                "Whether it knows that action.",
                                true,
                                {Kind::action},
                                ask_of_actions<Kind::action, knows_action>});
  registry.functions.push_back({"canPlay",
                                "Whether an action of that name could cancel its frame now.",
                                true,
                                {Kind::symbol},
                                ask_of_actions<Kind::symbol, without_recursion<can_play_name>>});
  registry.functions.push_back({"hasTag",
                                "Whether its frame shows that cancel tag now.",
                                true,
                                {Kind::symbol},
                                ask_of_actions<Kind::symbol, without_recursion<shows_tag>>});
}

}  // namespace

void install_actions(Registry& registry) {
  registry.definition<Kind::action>("Action");
  registry.facet<ActorDef>(Kind::unit_type);
  registry.shared<Controls>("Controls");
  registry.shared<ActionTables>();
  registry.finish.push_back(finish_actions);
  registry.finish.push_back([](RuleSet& rules) {
    if (rules.shared<ActionTables>().pushes) use_motions(rules);
  });
  registry.advice.push_back(advise_on_actions);
  install_action_parts(registry);
  install_action_turns(registry);
  install_contacts(registry);
  install_action_effects(registry);
  install_action_queries(registry);
}

}  // namespace riposte::detail
