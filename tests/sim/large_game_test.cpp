// What only a game with very many flags or attributes uses.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "riposte/reload.hpp"
#include "riposte/stored.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

/// `before`, a number and `after`, for each number below `count`.
std::string numbered(const std::string& before, int count, const std::string& after = "") {
  std::string text;
  for (int i = 0; i < count; ++i) text.append(before).append(std::to_string(i)).append(after);
  return text;
}

void expect_stored_alike(const Play& play) {
  World loaded(play.world.rules());
  ASSERT_FALSE(load_world(loaded, store_world(play.world)));
  EXPECT_EQ(loaded.checksum(), play.world.checksum());
}

const std::string many_flags = "<Flags>" + numbered(" f", 1024) + R"(</Flags>
  <Resource id="tally"/>
  <State id="Idle"/>
  <State id="Run" flags="f3 f700" priority="10" conflicts="f999" onConflict="suspend"/>
  <State id="Stunned" flags="f999" priority="80" duration="3t"/>
  <State id="Marked" flags="f935" priority="90"/>
  <Buff id="ward"><Immunity flags="f800"/><On signal="hitTaken" flags="f801"><AddResource resource="tally" amount="1"/></On></Buff>
  <UnitType id="hero" base="Idle" flags="f64" buffs="ward"/>)";

TEST(ManyFlags, ConflictAndShowLikeTheFirstFew) {
  Play play(many_flags + R"(<Scenario ticks="9"><Unit id="a" type="hero"/>
    <At tick="0" unit="a"><PushState state="Run"/><PushState state="Marked"/></At>
    <At tick="1" unit="a"><PushState state="Stunned"/></At></Scenario>)");
  const auto has = [&](const char* flag) { return play.unit("a").has(play.find<FlagId>(flag)); };
  play.through(0);
  EXPECT_TRUE(has("f3") && has("f64") && has("f700") && has("f935"));
  EXPECT_FALSE(has("f0") || has("f999") || has("f1023"));
  Snapshot running;
  play.world.save(running);
  play.through(1);
  EXPECT_TRUE(has("f64") && has("f999"));
  EXPECT_FALSE(has("f3") || has("f700"));
  ASSERT_FALSE(load_world(play.world, store_world(play.world)));
  EXPECT_TRUE(has("f999") && !has("f700"));
  ASSERT_TRUE(play.world.restore(running));
  EXPECT_TRUE(has("f700") && !has("f999"));
}

TEST(ManyFlags, LabelHitsForImmunitiesAndTriggers) {
  Play play(many_flags + R"(<Scenario ticks="3"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Hit target="b" flags="f800"><Damage amount="1"/></Hit>
      <Hit target="b" flags="f801"><Damage amount="10"/></Hit><Hit target="b" flags="f737"><Damage amount="20"/></Hit></At>
    </Scenario>)");
  EXPECT_EQ(play.finish().value("b", "health"), "70");
  EXPECT_EQ(play.value("b", "tally"), "1");
}

TEST(ManyFlags, OnlySomeMayLabelHits) {
  const auto with_hit = [](int flags) {
    return problems_of(many_flags + "<Effects id='e'><Hit flags='" + numbered(" f", flags) +
                       "'><Damage amount='1'/></Hit></Effects>");
  };
  EXPECT_THAT(with_hit(128), testing::Not(testing::HasSubstr("limit")));
  EXPECT_THAT(with_hit(129), testing::HasSubstr("more than 128 different flags"));
}

std::string many_attributes(int count, const std::string& steps) {
  return numbered("<Attribute id='s", count, "'/>") + R"(<State id="Idle"/>
    <Attribute id="double" default="{2 * s7}"/>
    <Buff id="one" duration="5t"><Modifier attribute="s7" add="3"/><Modifier attribute="s71" add="4"/></Buff>
    <Buff id="two" stacking="replace"><Modifier attribute="s8" add="{level - 1}"/><Modifier attribute="s9" add="{2 - level}"/></Buff>
    <Buff id="curse" kind="debuff"><Every period="2t"><Damage amount="{source.s71 + source.s20}"/></Every></Buff>
    <UnitType id="creep" base="Idle" maxBuffs="2"><Base attribute="s20" value="1"/></UnitType>
    <Scenario ticks="9"><Unit id="a" type="creep" team="1"/><Unit id="b" type="creep" team="2"/>)" +
         steps + "</Scenario>";
}

TEST(ManyAttributes, CostAUnitNothingUntilTheyChange) {
  const auto size_with = [](int count) {
    const Play play(many_attributes(count, ""));
    Snapshot saved;
    play.world.save(saved);
    return saved.size();
  };
  EXPECT_EQ(size_with(1500), size_with(100));
}

TEST(ManyAttributes, FollowBuffsThroughSavingAndReloading) {
  const std::string steps = R"(<At tick="0" unit="a"><ApplyBuff buff="one"/><ApplyBuff buff="two"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="two" level="2"/></At>)";
  Play play(many_attributes(100, steps));
  const auto values = [&] {
    std::string all;
    for (const char* name : {"s7", "s8", "s9", "s20", "s71", "double"}) all += play.value("a", name) + " ";
    return all;
  };
  play.through(0);
  EXPECT_EQ(values(), "3 0 1 1 4 6 ");
  play.through(1);
  EXPECT_EQ(values(), "3 1 0 1 4 6 ");
  expect_stored_alike(play);
  ASSERT_FALSE(reload_rules(play.world, rules_of(many_attributes(200, steps))));
  EXPECT_EQ(values(), "3 1 0 1 4 6 ");
  play.finish();
  EXPECT_EQ(values(), "0 1 0 1 0 0 ");
}

TEST(ManyAttributes, AreRememberedOfAUnitThatHasGone) {
  Play play(many_attributes(
      100, R"(<At tick="0" unit="a"><ApplyBuff buff="one"/><ApplyBuff buff="curse" target="b"/></At>)"));
  ASSERT_TRUE(play.through(0).world.despawn(play.id("a")));
  expect_stored_alike(play);
  EXPECT_EQ(play.through(2).value("b", "health"), "95");
}

}  // namespace
}  // namespace riposte::test
