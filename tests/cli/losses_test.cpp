#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

class Room : public Shell {
 protected:
  /// Unit a runs `steps` on tick 1.
  void write_crowd(const std::string& room, const std::string& type, const std::string& steps) const {
    write("crowd.xml", R"(<Riposte format="1" tickRate="10"><State id="Idle"/><State id="A"/><State id="B"/>
  <Projectile id="dart" speed="1" homing="true"/><Zone id="pit" radius="9" duration="1s" maxUnits="1"><OnEnter><Damage amount="1"/></OnEnter></Zone>
  <Buff id="one"/><Buff id="two"/><Buff id="held" state="B"/>
  <Buff id="loop" stacking="replace"><OnApplied><ApplyBuff buff="back"/></OnApplied></Buff>
  <Buff id="back" stacking="replace"><OnApplied><ApplyBuff buff="loop"/></OnApplied></Buff>
  <Skill id="nova" aim="none"><Damage amount="1"/></Skill>
  <Skill id="rest" aim="none"><Wait time="1s"/></Skill>
  <Buff id="sting" kind="debuff"><Every period="1t"><Damage target="source" amount="1"/><Heal target="source" amount="1"/></Every></Buff>
  <UnitType id="hero" base="Idle" )" +
                           type + R"(/>
  <Scenario ticks="4" )" + room +
                           R"(><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="5"/>
    <At tick="1" unit="a">)" +
                           steps + "</At></Scenario></Riposte>");
  }
};

TEST_F(Room, RunNamesEachLimitAndItsAttributeEvenWhenQuietAndStrictFails) {
  struct Case {
    const char *room, *type, *steps, *told;
  };
  for (const Case& it : {
           Case{R"(maxProjectiles="1")", "",
                R"(<Launch projectile="dart" target="b"/><Launch projectile="dart" target="b"/>)",
                "the world holds 1 projectile; raise maxProjectiles on the <Scenario>"},
           {R"(maxZones="0")", "", R"(<CreateZone zone="pit"/>)", "the world holds 0 zones; raise maxZones on"},
           {"", "", R"(<CreateZone zone="pit"/>)", R"(the zone holds 1 unit; raise maxUnits on <Zone id="pit">)"},
           {R"(maxUnits="2")", "", R"(<Summon type="hero"/>)",
            "the world holds 2 units; raise maxUnits on the <Scenario>"},
           {R"(maxQueuedEffects="1")", "", R"(<ApplyBuff buff="sting" target="b"/>)",
            "a wave holds 1 effect; raise maxQueuedEffects"},
           {"", R"(maxBuffs="1")", R"(<ApplyBuff buff="one"/><ApplyBuff buff="two"/>)",
            "its buffs are full; raise maxBuffs"},
           {"", R"(maxStates="2")", R"(<PushState state="A"/><ApplyBuff buff="held"/>)",
            R"(raise maxStates on <UnitType id="hero">)"},
           {"", R"(skills="rest" maxCasts="1")", R"(<FreeCast skill="rest"/><FreeCast skill="rest"/>)",
            "raise maxCasts on"},
           {"", R"(skills="rest" skillSlots="1")", R"(<GrantSkill skill="nova"/>)", "raise skillSlots on"},
           {"", "", R"(<ApplyBuff buff="loop"/>)", "a chain may be 32 deep, and no attribute raises that"},
       }) {
    write_crowd(it.room, it.type, it.steps);
    const Outcome run = riposte("run crowd.xml --quiet");
    EXPECT_EQ(run.code, 0) << it.steps;
    EXPECT_THAT(run.err, HasSubstr(it.told));
    EXPECT_EQ(std::count(run.err.begin(), run.err.end(), '\n'), 1) << run.err;
    EXPECT_THAT(riposte("test crowd.xml --quiet").err, HasSubstr(it.told));
    const Outcome strict = riposte("run crowd.xml --quiet --strict");
    EXPECT_EQ(strict.code, 1) << it.steps;
    EXPECT_THAT(strict.err, HasSubstr(it.told));
  }
}

TEST_F(Room, DroppedEventsAreOnlyAWarningAndHideNoDroppedGameplay) {
  const std::string blows =
      R"(<Damage target="b" amount="1"/><Damage target="b" amount="2"/><Damage target="b" amount="4"/>)";
  write_crowd(R"(maxEvents="1" maxZones="0")", "", blows);
  const Outcome run = riposte("run crowd.xml --quiet --strict");
  EXPECT_EQ(run.code, 0);
  EXPECT_THAT(run.err, HasSubstr("warning"));
  EXPECT_THAT(run.err, HasSubstr("a tick holds 1 event; raise maxEvents on the <Scenario>"));

  const Outcome sweep = riposte("sweep crowd.xml --seeds 1 --quiet");
  EXPECT_EQ(sweep.code, 0);
  EXPECT_THAT(sweep.err, HasSubstr("raise maxEvents"));
  EXPECT_THAT(sweep.out, HasSubstr(",none,4,0.4,7,"));

  write_crowd(R"(maxEvents="1" maxZones="0")", "", blows + R"(<CreateZone zone="pit"/>)");
  const Outcome hidden = riposte("run crowd.xml --quiet --strict");
  EXPECT_EQ(hidden.code, 1);
  EXPECT_THAT(hidden.err, HasSubstr("raise maxZones"));
}

TEST_F(Room, ASweepCountsOnlyTheMatchesThatDroppedNothing) {
  write_crowd(R"(maxZones="0")", "", R"x(<If test="random() > 0.5"><CreateZone zone="pit"/></If>)x");
  const Outcome sweep = riposte("sweep crowd.xml --seeds 1..12 --quiet");
  EXPECT_EQ(sweep.code, 1);
  EXPECT_THAT(sweep.err, HasSubstr("raise maxZones on the <Scenario>"));
  int dropped = 0;
  for (int seed = 1; seed <= 12; ++seed) {
    const bool whole = riposte("run crowd.xml --quiet --strict --seed " + std::to_string(seed)).code == 0;
    dropped += whole ? 0 : 1;
    EXPECT_EQ(sweep.out.find('\n' + std::to_string(seed) + ",1,") != std::string::npos, whole) << seed;
  }
  EXPECT_GT(dropped, 0);
  EXPECT_LT(dropped, 12);
  EXPECT_THAT(sweep.err, HasSubstr("not counting " + std::to_string(dropped) + " of the matches"));
}

}  // namespace
}  // namespace riposte::test
