#include <gtest/gtest.h>

#include <string>

#include "riposte/rules.hpp"
#include "riposte/testing.hpp"
#include "riposte/world.hpp"

namespace riposte::test {
namespace {

/// The health left by the effect list "roll", in rules that also hold `unused`.
Number health_after_roll(int format, const std::string& draws, const std::string& unused,
                         const std::string& id = "roll") {
  const LoadResult loaded = parse_rules(
      "<Riposte format='" + std::to_string(format) + "'><State id='Idle'/><UnitType id='hero' base='Idle'/>" + unused +
      "<Effects id='" + id + "' " + draws +
      "><Damage amount='{random(1, 90)}'/></Effects>"
      "<Scenario ticks='1'><Unit id='a' type='hero'/><At tick='0' unit='a'><Run effects='" +
      id + "'/></At></Scenario></Riposte>");
  Number health;
  ScenarioOptions options;
  options.after_step = [&](const World& world, auto) { health = world.unit(world.units()[0])->health(); };
  EXPECT_TRUE(run_scenario(loaded.rules.value(), options).failures.empty());
  return health;
}

TEST(Draws, OwnDrawsDoNotDependOnOtherDefinitions) {
  const std::string unused = "<Effects id='a_unused'><Damage amount='{random(1, 90)}'/></Effects>";
  const auto changes = [&](int format, const std::string& draws) {
    return health_after_roll(format, draws, "") != health_after_roll(format, draws, unused);
  };
  EXPECT_TRUE(changes(1, ""));
  EXPECT_FALSE(changes(1, "draws='own'"));
  EXPECT_FALSE(changes(2, ""));
  EXPECT_EQ(health_after_roll(2, "draws='shared'", unused), health_after_roll(1, "", ""));
}

TEST(Draws, TwoDefinitionsWithTheSameTextDrawApart) {
  EXPECT_NE(health_after_roll(2, "", "", "first"), health_after_roll(2, "", "", "second"));
}

}  // namespace
}  // namespace riposte::test
