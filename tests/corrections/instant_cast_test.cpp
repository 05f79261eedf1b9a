// A cast that holds no state, such as learning a skill, between a host's other orders.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "support/play.hpp"

namespace riposte::test {
namespace {

/// Gives `a` a recall, a cast from out of range and a move in a stun, each followed by `skill` if there is one.
std::string orders_outcome(int format, const std::string& skill) {
  Play play(fmt::format(R"(<Riposte format="{}" tickRate="30">
    <Flags>Stun</Flags>
    <State id="Idle"/><State id="Home"/><State id="Run" conflicts="Stun"/><State id="Praying"/>
    <State id="Stunned" flags="Stun" priority="9" duration="1s"/>
    <Skill id="learn" aim="none"/>
    <Skill id="pray" aim="none" state="Praying"/>
    <Skill id="bolt" aim="unit" range="100"><Damage amount="40"/></Skill>
    <UnitType id="hero" base="Idle" walkState="Run" skills="learn pray bolt" keepLastOrder="true">
      <Base attribute="moveSpeed" value="300"/><Recall state="Home" time="5s"/>
    </UnitType>
    <Scenario ticks="1"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="600"/></Scenario>
  </Riposte>)",
                        format));
  const UnitId a = play.id("a");
  const auto give = [&](const Input& order, int ticks) {
    play.step({order});
    if (!skill.empty()) play.step({Input::cast(a, play.find<SkillId>(skill))});
    play.through(play.world.tick().value + ticks);
  };

  give({InputType::recall, a}, 5);
  std::string outcome = play.unit("a").current() == play.find<StateId>("Home") ? "recalls" : "stays";
  Input bolt = Input::cast(a, play.find<SkillId>("bolt"), play.id("b"));
  bolt.approach = true;
  give(bolt, 90);
  outcome += ", deals " + to_string(Number::of(100) - play.unit("b").health());
  play.step({{InputType::push_state, a, play.find<StateId>("Stunned")}});
  const Number before = play.unit("a").position().x;
  give(Input::move(a, {before - Number::of(200), {}, {}}), 120);
  return outcome + ", walks " + to_string(before - play.unit("a").position().x);
}

TEST(InstantCast, OrdersAreCarriedOutWithoutOne) {
  EXPECT_EQ(orders_outcome(1, ""), "recalls, deals 40, walks 200");
  EXPECT_EQ(orders_outcome(2, ""), "recalls, deals 40, walks 200");
}

TEST(InstantCast, LeavesOrdersAndARecallAloneInFormat2) {
  EXPECT_EQ(orders_outcome(2, "learn"), "recalls, deals 40, walks 200");
}

TEST(InstantCast, DropsThemInFormat1) { EXPECT_EQ(orders_outcome(1, "learn"), "stays, deals 0, walks 0"); }

TEST(InstantCast, OneThatHoldsAStateDropsThemInFormat2) {
  EXPECT_EQ(orders_outcome(2, "pray"), "stays, deals 0, walks 0");
}

}  // namespace
}  // namespace riposte::test
