#include "riposte/reload.hpp"

#include <gmock/gmock.h>

#include "support/play.hpp"

namespace riposte::test {
namespace {

/// The game, with the first `from` in it replaced.
Rules tuned_game(const std::string& from = "", const std::string& to = "") {
  std::string xml = R"(<Flags>Root</Flags><State id="Idle"/><State id="Run" priority="10" conflicts="Root"/>
    <State id="Rooted" flags="Root" priority="-1" force="5"/>
    <Buff id="dot1" duration="20t"><Every period="5t"><Damage amount="10"/></Every><Modifier attribute="moveSpeed" add="7"/></Buff>
    <Buff id="dot2"/><Skill id="hex"><Sequence><Wait time="12t"/><ApplyBuff buff="dot1"/></Sequence></Skill>
    <UnitType id="hero" base="Idle" skills="hex" maxStates="8"><Base attribute="maxHealth" value="200"/></UnitType>
    <Scenario ticks="14"><Unit id="a" type="hero"/><Unit id="b" type="hero"/>
      <At tick="0" unit="a"><ApplyBuff buff="dot1"/><PushState state="Run"/><PushState state="Rooted"/><Cast skill="hex" target="b"/></At>
    </Scenario>)";
  return rules_of(xml.replace(xml.find(from), from.size(), to));
}

std::string after_reload(const std::string& from, const std::string& to, const char* attribute) {
  Play play(tuned_game());
  const Fault fault = reload_rules(play.through(6).world, tuned_game(from, to));
  play.finish();
  return fault ? fault.reason : play.value("a", attribute) + " " + play.value("b", "moveSpeed");
}

TEST(Reload, ChangedNumbersReachARunningWorld) {
  EXPECT_EQ(after_reload("", "", "health"), "180 7");
  EXPECT_EQ(after_reload(R"(amount="10")", R"(amount="25.5/40")", "health"), "164.5 7");
  EXPECT_EQ(after_reload(R"(value="200")", R"(value="400")", "health"), "370 7");
  EXPECT_EQ(after_reload(R"(add="7")", R"(add="9")", "moveSpeed"), "9 9");
  EXPECT_EQ(after_reload(R"(time="12t")", R"(time="1s")", "health"), "180 7");
}

TEST(Reload, ConflictsAreJudgedAgain) {
  Play play(tuned_game());
  ASSERT_FALSE(reload_rules(play.through(1).world, tuned_game(R"(force="5")", R"(force="50")")));
  EXPECT_EQ(play.unit("a").current(), play.find<StateId>("Idle"));
  play.step();
  EXPECT_EQ(play.all(EventType::state_cancelled).size(), 1U);
}

TEST(Reload, AChangeThatDoesNotFitIsRefusedAndNothingIsLost) {
  const std::vector<std::array<std::string, 3>> changes = {
      {R"(<Wait time="12t"/>)", "", R"(the tree of the skill "hex" has another shape)"},
      {R"(<Every period="5t">)", R"(<Var id="count"/><Every period="5t">)", "only a new instance can"},
      {R"(maxStates="8")", R"(maxStates="2")", "does not fit"}};
  Play play(tuned_game());
  const std::uint64_t checksum = play.through(6).world.checksum();
  const std::uint64_t hash = play.world.rules().hash();
  for (const auto& [from, to, reason] : changes) {
    EXPECT_THAT(reload_rules(play.world, tuned_game(from, to)).reason, testing::HasSubstr(reason));
    EXPECT_EQ(play.world.checksum(), checksum);
    EXPECT_EQ(play.world.rules().hash(), hash);
  }
}

}  // namespace
}  // namespace riposte::test
