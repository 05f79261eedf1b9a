// Which rules a replay is played with.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

class ReplayRules : public Shell {
 protected:
  void write_rules(const std::string& name, const std::string& speed) const {
    write(name, R"(<Riposte format="2"><State id="Idle"/>
      <Skill id="hardy" passive="hardy"/><Buff id="hardy"/>
      <Weapon id="fist" cycle="1s"><Shot><Damage amount="1"/></Shot></Weapon>
      <UnitType id="hero" base="Idle" weapons="fist" skills="hardy"><Base attribute="moveSpeed" value=")" +
                    speed + R"("/></UnitType>
      <Scenario id="short" ticks="3"><Unit id="a" type="hero"/></Scenario>
      <Scenario id="long" ticks="7"><Unit id="b" type="hero"/></Scenario></Riposte>)");
  }
};

TEST_F(ReplayRules, ANamedScenarioOpensWithNoOtherFile) {
  write_rules("rules.xml", "300");
  ASSERT_EQ(riposte("run rules.xml --scenario long -q --record a.replay").code, 0);
  write("rules.xml", "");
  const Outcome replay = riposte("replay a.replay");
  EXPECT_EQ(replay.code, 0) << replay.err;
  EXPECT_THAT(replay.out, testing::HasSubstr("7 ticks (0.12s) replayed as recorded"));
}

TEST_F(ReplayRules, ANumberThatNoStepTouchesIsADifference) {
  write_rules("rules.xml", "300");
  write_rules("patched.xml", "400");
  ASSERT_EQ(riposte("run rules.xml -q --record a.replay").code, 0);
  const Outcome replay = riposte("replay a.replay --rules patched.xml");
  EXPECT_EQ(replay.code, 1);
  EXPECT_THAT(replay.out + replay.err, testing::HasSubstr("moveSpeed"));
}

TEST_F(ReplayRules, AnUnusedDefinitionIsNoDifference) {
  write_rules("rules.xml", "300");
  ASSERT_EQ(riposte("run rules.xml -q --record a.replay").code, 0);
  std::string patched = read("rules.xml");
  write("patched.xml", patched.insert(patched.find("<State"), R"(<Buff id="spare"/><Skill id="spare"/>)"));
  const Outcome replay = riposte("replay a.replay --rules patched.xml");
  EXPECT_EQ(replay.code, 0) << replay.err;
}

}  // namespace
}  // namespace riposte::test
