#include <gtest/gtest.h>

#include <algorithm>

#include "limits/bulk.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

/// Units that each run `on_spawn`, and on tick 0 `order`.
std::string crowd(int units, const std::string& type, const std::string& order, const std::string& on_spawn = "") {
  return "<State id='Idle'/><UnitType id='u' base='Idle' " + type + "><OnSpawn>" + on_spawn +
         "</OnSpawn></UnitType><Scenario ticks='3' maxUnits='32' maxEvents='131072'>" +
         copies(units, "<Unit id='u#' type='u' team='#'/>") +
         copies(units, "<At tick='0' unit='u#'>" + order + "</At>") + "</Scenario>";
}

bool was_cut(const Play& play, Reason reason) {
  return std::any_of(play.events.begin(), play.events.end(), [&](const Event& event) {
    return event.type == EventType::chain_cut && event.reason == reason && event.unit;
  });
}

bool used_the_whole_tick(const Play& play) {
  return std::any_of(play.events.begin(), play.events.end(),
                     [](const Event& event) { return event.type == EventType::chain_cut && !event.unit; });
}

TEST(Stepping, EffectsThatRunThemselvesAreCutOff) {
  Play play("<Effects id='e'><Run effects='e'/><Run effects='e'/></Effects>" + crowd(1, "", "<Run effects='e'/>"));
  EXPECT_TRUE(was_cut(play.finish(), Reason::too_deep));
  EXPECT_FALSE(used_the_whole_tick(play));
}

TEST(Stepping, NestedForEachIsCutOff) {
  Play play(crowd(4, "", copies(25, "<ForEach radius='9'>") + "<Heal amount='1'/>" + copies(25, "</ForEach>")));
  EXPECT_TRUE(was_cut(play.finish(), Reason::too_much_work));
}

TEST(Stepping, StatesThatReplaceEachOtherAreCutOff) {
  Play play(R"(<Flags>F</Flags>
    <State id="A" flags="F" replaces="F" priority="1"><OnEnter><PushState state="B"/></OnEnter></State>
    <State id="B" flags="F" replaces="F" priority="1"><OnEnter><PushState state="A"/></OnEnter></State>)" +
            crowd(1, "", "<PushState state='A'/>"));
  EXPECT_TRUE(was_cut(play.finish(), Reason::too_much_work));
  EXPECT_EQ(play.unit("u0").stack_size(), 2U);
}

TEST(Stepping, ASubStateThatSuspendsItsParentIsCutOff) {
  Play play(R"(<Flags>F</Flags>
    <State id="Parent" priority="1" conflicts="F" onConflict="suspend"/><State id="Child" flags="F" priority="2"/>
    <Machine id="m" within="Parent" initial="Child"/>)" +
            crowd(1, "machines='m'", "<PushState state='Parent'/>"));
  EXPECT_TRUE(was_cut(play.finish(), Reason::too_much_work));
  EXPECT_EQ(play.unit("u0").current(), play.find<StateId>("Parent"));
  EXPECT_TRUE(play.unit("u0").stack(0).suspended);
}

TEST(Stepping, MachinesThatSuspendEachOthersParentsAreCutOff) {
  Play play(R"(<Flags>F</Flags>
    <State id="Outer" priority="1" conflicts="F" onConflict="suspend"/>
    <State id="Middle" priority="2"/><State id="Inner" flags="F" priority="3"/>
    <Machine id="m" within="Outer" initial="Middle"/><Machine id="n" within="Middle" initial="Inner"/>)" +
            crowd(1, "machines='m n'", "<PushState state='Outer'/>"));
  EXPECT_TRUE(was_cut(play.finish(), Reason::too_much_work));
  EXPECT_EQ(play.unit("u0").current(), play.find<StateId>("Outer"));
}

TEST(Stepping, AnEchoBetweenUnitsIsCutOff) {
  Play play(R"(<Signals>ping</Signals><Buff id="echo">
      <Every period="1t"><ForEach radius="9" team="enemy"><Signal signal="ping"/></ForEach></Every>
      <On signal="ping"><ForEach radius="9" team="enemy"><Signal signal="ping"/></ForEach></On></Buff>)" +
            crowd(2, "", "<ApplyBuff buff='echo'/>"));
  EXPECT_TRUE(was_cut(play.finish(), Reason::too_many_waves));
}

TEST(Stepping, AnEndlessRepeatTakesOneTurnATick) {
  Play play("<Skill id='s'>" + copies(20, "<Repeat num_cycles='-1'>") + "<Damage amount='1'/>" +
            copies(20, "</Repeat>") + "</Skill>" + crowd(1, "skills='s'", "<Cast skill='s'/>"));
  EXPECT_EQ(play.finish().value("u0", "health"), "97");
}

TEST(Stepping, AComputedPeriodOfZeroIsOneTick) {
  Play play("<Buff id='b'><Every period='{1 / (level - 1)}s'><Damage amount='1'/></Every></Buff>" +
            crowd(1, "", "<ApplyBuff buff='b'/>"));
  EXPECT_EQ(play.finish().value("u0", "health"), "98");
}

TEST(Stepping, AVastRateOfPulsesIsCutOff) {
  Play play("<Buff id='b'><Every period='0.000000001s'><Heal amount='1'/></Every></Buff>" +
            crowd(1, "", "<ApplyBuff buff='b'/>"));
  EXPECT_TRUE(was_cut(play.finish(), Reason::too_much_work));
}

TEST(Stepping, OverflowSaturates) {
  Play play(crowd(1, "", "<Damage amount='{level * 900000000000000 * 900000000000000}'/>"));
  EXPECT_FALSE(play.finish().unit("u0").alive());
}

TEST(Stepping, SummonsThatSummonStopAtAFullWorld) {
  Play play(crowd(1, "", "", "<Summon type='u'/><Summon type='u'/>"));
  EXPECT_EQ(play.finish().world.units().size(), 32U);
  EXPECT_FALSE(play.all(EventType::pool_full).empty());
}

TEST(Stepping, ProjectilesThatLaunchProjectilesStopAtAFullPool) {
  Play play("<Projectile id='p' speed='1000' range='1'><OnEnd>" + copies(40, "<Launch projectile='p'/>") +
            "</OnEnd></Projectile>" + crowd(1, "", "<Launch projectile='p'/>"));
  EXPECT_FALSE(play.through(5).all(EventType::pool_full).empty());
}

// Each leaf is a chain of its own, and stays within a chain's limits.
TEST(Stepping, ManyChainsTogetherAreCutOffAndTheNextTickStartsAfresh) {
  const std::string levels = copies(7, "<Effects id='e#'><Run effects='e@'/><Run effects='e@'/></Effects>");
  Play play(levels + "<Effects id='e7'><Heal amount='{" + copies(2000, "level*") + "1}'/></Effects>" +
            "<Effects id='hurt'><Damage amount='1'/></Effects><Skill id='s'><Sequence>" +
            copies(4000, "<Run effects='e0'/>") + "</Sequence></Skill>" + crowd(1, "skills='s'", "<Cast skill='s'/>"));
  EXPECT_TRUE(used_the_whole_tick(play.through(0)));
  play.step({{InputType::run_effects, play.id("u0"), play.find<EffectsId>("hurt")}});
  EXPECT_EQ(play.value("u0", "health"), "99");
}

TEST(Stepping, SearchesWithinSearchesAreCutOffAtTheSamePlaceAfterARollback) {
  const std::string search =
      "<ForEach radius='9' where='" + copies(500, "enemies(9)+") + "1'><Damage amount='0.0001'/></ForEach>";
  Play play("<Effects id='e'>" + copies(40, search) + "</Effects>" + crowd(32, "", ""));
  const Input input{InputType::run_effects, play.id("u0"), play.find<EffectsId>("e")};
  Snapshot start;
  play.world.save(start);
  play.step({input});
  EXPECT_TRUE(used_the_whole_tick(play));
  const std::uint64_t checksum = play.world.checksum();
  ASSERT_TRUE(play.world.restore(start));
  play.step({input});
  EXPECT_EQ(play.world.checksum(), checksum);
}

}  // namespace
}  // namespace riposte::test
