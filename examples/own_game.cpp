// A game that keeps its own movement and health, and takes states, buffs, purges and immunity from Riposte.
#include <iostream>
#include <riposte/world.hpp>

constexpr const char* rules_text = R"(
<Riposte format="2" tickRate="10">
  <Flags>Move Stun</Flags>
  <State id="Idle"/>
  <State id="Walking" flags="Move" priority="10" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <Buff id="stun" kind="debuff" state="Stunned" duration="2s"/>
  <Buff id="ward" duration="5s"><Immunity flags="Stun"/></Buff>
  <Buff id="poison" kind="debuff" duration="1s"><Every period="0.5s"><Damage amount="30"/></Every></Buff>
  <UnitType id="hero" base="Idle" host="health position"/>
</Riposte>)";

int main() {
  using namespace riposte;
  const LoadResult loaded = parse_rules(rules_text);
  for (const Diagnostic& problem : loaded.diagnostics) std::cerr << to_string(problem) << '\n';
  if (!loaded.rules) return 1;
  const Rules& rules = *loaded.rules;
  World world(rules);
  const UnitId hero = world.spawn({.type = rules.find<UnitTypeId>("hero")}).unit;
  double x = 0, health = 50;  // these stay the game's own

  const auto attempt = [&](const char* what, const Input& input) {
    const Verdict verdict = world.apply(input);
    std::cout << "x=" << x << ": " << what;
    if (!verdict.accepted()) std::cout << " is refused: " << name_of(verdict.reason) << ", " << rules.name(verdict.by);
    std::cout << '\n';
  };
  const auto buff = [&](const char* name) { attempt(name, Input::add_buff(hero, rules.find<BuffId>(name))); };
  const Input walk{InputType::push_state, hero, rules.find<StateId>("Walking")};

  for (int tick = 0; world.unit(hero)->alive(); ++tick) {
    if (tick == 0 || tick == 4 || tick == 6) attempt("walk", walk);
    if (tick == 3 || tick == 8) buff("stun");
    if (tick == 5) attempt("purge", Input::purge(hero));
    if (tick == 7) buff("ward");
    if (tick == 9) buff("poison");

    world.step();
    if (world.unit(hero)->has(rules.find<FlagId>("Move"))) x += 1;
    for (const Event& event : world.events()) {
      if (event.type == EventType::state_cancelled)
        std::cout << rules.name(event.what) << " is broken by " << rules.name(event.by) << '\n';
      if (event.type == EventType::damaged) health -= event.amount.to_double();
    }
    if (health <= 0) attempt("death", Input::kill(hero));
  }
}
