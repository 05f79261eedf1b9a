// Two mages trade bolts, and red has a head start.

#include <array>
#include <cstdio>
#include <riposte/world.hpp>

int main(int argc, char** argv) {
  const riposte::LoadResult loaded = riposte::load_rules(argc > 1 ? argv[1] : "fight.xml");
  for (const riposte::Diagnostic& problem : loaded.diagnostics) std::puts(to_string(problem).c_str());
  if (!loaded.rules) return 2;

  riposte::World world(*loaded.rules);
  const auto mage = loaded.rules->find<riposte::UnitTypeId>("mage");
  const auto bolt = loaded.rules->find<riposte::SkillId>("bolt");
  const riposte::UnitId red = world.spawn({.type = mage, .team = 1}).unit;
  const riposte::UnitId blue = world.spawn({.type = mage, .team = 2}).unit;
  const std::array casts{riposte::Input::cast(red, bolt, blue), riposte::Input::cast(blue, bolt, red)};

  for (int tick = 0; tick < 300; ++tick) {
    world.step(std::span(casts).first(tick < 5 ? 1 : 2));
    const bool red_lives = world.unit(red)->alive();
    if (!red_lives || !world.unit(blue)->alive()) {
      std::printf("%s wins on tick %d\n", red_lives ? "Red" : "Blue", tick);
      return 0;
    }
  }
  return 1;
}
