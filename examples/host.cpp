#include <iostream>
#include <riposte/riposte.hpp>

int main() {
  using namespace riposte;
  const LoadResult loaded = load_rules("examples/duel.xml");
  for (const Diagnostic& problem : loaded.diagnostics) std::cerr << to_string(problem) << '\n';
  if (!loaded.rules) return 1;
  const Rules& rules = *loaded.rules;
  const auto bolt = rules.find<SkillId>("bolt");
  World world(rules);
  const UnitId a = world.spawn({.type = rules.find<UnitTypeId>("hero"), .team = 1}).unit;
  const UnitId b = world.spawn({.type = rules.find<UnitTypeId>("hero"), .team = 2}).unit;

  world.step({{Input::cast(a, bolt, b)}});
  while (world.tick() < Tick{10}) world.step();
  const Verdict why = world.check(Input::cast(b, bolt, a));
  std::cout << name_of(why.reason) << " by " << rules.name(why.by) << '\n';  // blocked by Stunned
}
