#include <gmock/gmock.h>

#include "cli/shared/json.hpp"
#include "cli/shared/text.hpp"
#include "cli/shell.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using CheckCommand = Shell;
using ExplainCommand = Shell;
using MatrixCommand = Shell;

TEST_F(CheckCommand, SoundRulesGetNoWarning) {
  write_duel();
  const Outcome check = riposte("check --strict duel.xml");
  EXPECT_EQ(check.code, 0);
  EXPECT_EQ(check.err, "");
}

TEST_F(CheckCommand, HarmThatAGroundSkillDoesToItsCasterIsAWarning) {
  write("rules.xml", R"(<Riposte format="1"><Skill id="bash" aim="direction" range="5"><Sequence>
<Damage amount="1"/>
<Damage amount="1" target="self"/><Heal amount="1"/><ForEach radius="5"><Damage amount="1"/></ForEach>
</Sequence></Skill></Riposte>)");
  const Outcome check = riposte("check rules.xml");
  EXPECT_THAT(check.err, HasSubstr("rules.xml:2:1: warning: skill \"bash\" is not aimed at a unit"));
  EXPECT_THAT(check.err, Not(HasSubstr("rules.xml:3")));
}

TEST_F(CheckCommand, AWalkerWithNoSpeedIsAWarning) {
  write("rules.xml", R"(<Riposte format="1"><State id="Idle"/><State id="Run" priority="1"/>
<UnitType id="u" base="Idle" walkState="Run"/>
<Scenario ticks="1"><Unit id="a" type="u"/><At tick="0" unit="a"><Move x="9"/></At></Scenario></Riposte>)");
  EXPECT_THAT(riposte("check rules.xml").err,
              HasSubstr("rules.xml:2:1: warning: unit type \"u\" has a walkState, but"));
}

TEST_F(CheckCommand, RulesAndOutputsAreNotMistakenForEachOther) {
  write_duel();
  write("other.xml", "<Riposte/>");
  EXPECT_EQ(riposte("run duel.xml --html other.xml").code, 2);
  EXPECT_EQ(read("other.xml"), "<Riposte/>");
  EXPECT_EQ(riposte("run duel.xml --record duel.replay").code, 0);
  EXPECT_THAT(riposte("check duel.replay").err, HasSubstr("this is a replay"));
}

TEST_F(CheckCommand, AConflictThatForceRulesOutIsAWarning) {
  write("rules.xml", R"(<Riposte format="1"><Flags>Root Stun</Flags>
<State id="Run" priority="10" conflicts="Root Stun"/>
<State id="Rooted" flags="Root" priority="-1" force="10"/><State id="Stunned" flags="Stun" priority="11"/></Riposte>)");
  const Outcome check = riposte("check rules.xml");
  EXPECT_EQ(check.code, 0);
  EXPECT_THAT(check.err, HasSubstr("rules.xml:2:1: warning: the conflict of state \"Run\" with Root can never fire"));
  EXPECT_THAT(check.err, Not(HasSubstr("Stun")));
  EXPECT_EQ(riposte("check --strict rules.xml").code, 1);
}

TEST_F(CheckCommand, OnlyTheFilesOwnUnusedDefinitionsAreReported) {
  write("library.xml", R"(<Riposte format="1"><State id="Idle"/><Buff id="spare"/></Riposte>)");
  write("game.xml", R"(<Riposte format="1"><Include path="library.xml"/><Buff id="forgotten"/>
    <UnitType id="hero" base="Idle"/></Riposte>)");
  EXPECT_EQ(riposte("check library.xml").err, "");
  EXPECT_EQ(riposte("check game.xml").err, "game.xml:1:50: warning: buff \"forgotten\" is never used\n");
}

TEST_F(CheckCommand, AUnitThatCannotDoWhatIsAskedOfItIsAWarning) {
  write("rules.xml", R"(<Riposte format="1"><Flags>Stun</Flags><State id="Idle" conflicts="Stun"/>
    <Skill id="dear" cost="50"><Commit/></Skill><Skill id="foreign"><Commit/></Skill>
    <UnitType id="hero" base="Idle" skills="dear"><Base attribute="moveSpeed" value="1"/></UnitType>
    <Scenario ticks="1"><Unit id="a" type="hero"/><At tick="0" unit="a"><Cast skill="foreign"/><Move x="9"/></At></Scenario></Riposte>)");
  EXPECT_THAT(riposte("check rules.xml").err, testing::AllOf(HasSubstr("costs 50 mana"), HasSubstr("has no walkState"),
                                                             HasSubstr("does not have the skill \"foreign\"")));
}

TEST_F(ExplainCommand, CastsCooldownsWeaponsAndAurasAreShown) {
  write_duel();
  EXPECT_THAT(riposte("explain duel.xml --unit a --tick 3").out,
              testing::AllOf(HasSubstr("casting bolt, not yet committed"), HasSubstr("in Wait  [duel.xml:8]")));
  EXPECT_THAT(riposte("explain duel.xml --unit a --tick 20").out, HasSubstr("bolt: cooling down until tick 309"));
  write("armed.xml", R"(<Riposte format="1"><State id="Idle"/><Weapon id="gun" rpm="60" magSize="6" reserve="12"/>
    <Buff id="glow"/><Buff id="lamp"><Aura buff="glow" radius="9"/></Buff>
    <UnitType id="hero" base="Idle" weapons="gun" buffs="lamp"/>
    <Scenario ticks="9"><Unit id="a" type="hero"/><Unit id="b" type="hero"/></Scenario></Riposte>)");
  EXPECT_THAT(riposte("explain armed.xml --unit a --tick 5").out,
              testing::AllOf(HasSubstr("gun: ready since tick 0, 6 loaded and 12 in reserve"),
                             HasSubstr("glow: 1 stack, for as long as an aura")));
}

TEST_F(MatrixCommand, AStateMeetsItselfUnderAnotherOwner) {
  write("rules.xml", R"(<Riposte format="1"><Flags>Cast Move</Flags>
    <State id="Casting" flags="Cast" refusedBy="Cast"/><State id="Run" flags="Move" replaces="Move"/></Riposte>)");
  EXPECT_EQ(riposte("matrix rules.xml --csv --table states").out,
            "held / arriving,Casting,Run\nCasting,refuse,coexist\nRun,coexist,replace\n");
}

TEST_F(CheckCommand, EveryFileIsCheckedAndTheWorstDecides) {
  write_duel();
  write("broken.xml", R"(<Riposte format="1"><Stat id="Idle"/></Riposte>)");
  const Outcome check = riposte("check broken.xml duel.xml");
  EXPECT_EQ(check.code, 2);
  EXPECT_THAT(check.err, HasSubstr("broken.xml:1:21: "));
  EXPECT_EQ(check.out, "duel.xml: valid\n");
}

TEST_F(ExplainCommand, ARefusalLeadsBackToTheCastThatBroughtItsObstacle) {
  write_duel(R"(<At tick="20" unit="b"><Cast skill="bolt" target="a"/></At>)");
  const Outcome explain = riposte("explain duel.xml --unit b --tick 20");
  EXPECT_EQ(explain.code, 0);
  std::size_t at = 0;
  for (const char* part : {"Stunned: current, priority 80, force 80, held by stun  [duel.xml:5]", "a casts bolt at b",
                           "on this tick", "tick 20: b cannot cast bolt at a: blocked by Stunned  [duel.xml:4]",
                           "in the way since tick 9: b gains stun from a", "tick 0: a casts bolt at b", "earlier",
                           "tick 9: b's Run is cancelled by Stunned  [duel.xml:3]"}) {
    at = explain.out.find(part, at);
    ASSERT_NE(at, std::string::npos) << part << " is missing from\n" << explain.out;
  }
}

TEST_F(ExplainCommand, APausedBuffHasTimeLeftAndNoEndTick) {
  write("paused.xml", R"(<Riposte format="2"><Flags>Frozen</Flags><State id="Idle"/><State id="Ice" flags="Frozen"/>
    <Buff id="ice" state="Ice" duration="20t"/><Buff id="burn" duration="9t" pausedBy="Frozen"/>
    <UnitType id="hero" base="Idle"/><Scenario ticks="40"><Unit id="a" type="hero"/>
    <At tick="0" unit="a"><ApplyBuff buff="burn"/><ApplyBuff buff="ice"/></At></Scenario></Riposte>)");
  EXPECT_THAT(riposte("explain paused.xml --unit a --tick 5").out,
              HasSubstr("burn: 1 stack, paused with 9 ticks left"));
  EXPECT_THAT(riposte("explain paused.xml --unit a --tick 22").out, HasSubstr("burn: 1 stack, ends on tick 29"));
}

TEST_F(ExplainCommand, AChangeOfDurationIsNotCalledAnApplication) {
  write("cut.xml", R"(<Riposte format="2"><State id="Idle"/><Buff id="burn" duration="9t"/>
    <UnitType id="hero" base="Idle"/><Scenario ticks="9"><Unit id="a" type="hero"/>
    <At tick="0" unit="a"><ApplyBuff buff="burn"/></At><At tick="1" unit="a"><ApplyBuff buff="burn"/></At>
    <At tick="2" unit="a"><ChangeDuration buff="burn" subtract="2t"/></At></Scenario></Riposte>)");
  EXPECT_THAT(riposte("explain cut.xml --unit a --tick 1").out, HasSubstr("a's burn is applied again"));
  EXPECT_THAT(riposte("explain cut.xml --unit a --tick 3").out, HasSubstr("a's burn has its duration changed"));
}

TEST_F(ExplainCommand, AnAttributeIsGivenTermByTerm) {
  write_duel();
  EXPECT_THAT(riposte("explain duel.xml --unit b --tick 9 --attribute moveSpeed").out,
              testing::EndsWith("Attributes\n  moveSpeed = 225\n    base 300  [duel.xml:11]\n"
                                "    -25% from stun, applied by a  [duel.xml:6]\n"));
}

TEST_F(ExplainCommand, AQuestionThatHasNoAnswerIsBadInput) {
  write_duel();
  for (const auto& [arguments, problem] : {std::pair{"--unit nobody --tick 1", "unknown unit \"nobody\""},
                                           {"--unit a --tick 90", "last tick, 89"},
                                           {"--unit a --tick 1 --attribute moveSped", "did you mean \"moveSpeed\""}}) {
    const Outcome explain = riposte(std::string("explain duel.xml ") + arguments);
    EXPECT_EQ(explain.code, 2);
    EXPECT_EQ(explain.out, "");
    EXPECT_THAT(explain.err, HasSubstr(problem));
  }
}

TEST_F(MatrixCommand, EachPairOfStatesIsTried) {
  write("a&b.xml", R"(<Riposte format="1"><Flags>Move Root</Flags>
    <State id="Dash" priority="20" conflicts="Root" onConflict="suspend" replaces="Move"/>
    <State id="Plan" conflicts="Root" onConflict="wait"/>
    <State id="Rooted" flags="Root" priority="50"/>
    <State id="Run" flags="Move" priority="10" conflicts="Root"/></Riposte>)");
  EXPECT_EQ(riposte("matrix \"a&b.xml\" --format csv --table states").out,
            "held / arriving,Dash,Plan,Rooted,Run\n"
            "Dash,coexist,coexist,suspend,coexist\n"
            "Plan,coexist,coexist,suspend,coexist\n"
            "Rooted,refuse,wait,coexist,refuse\n"
            "Run,replace,coexist,cancel,coexist\n");
}

TEST_F(MatrixCommand, EachPurgeAndImmunityIsTriedOnEachDebuff) {
  write("rules.xml", R"(<Riposte format="1"><Flags>Magic Slow</Flags>
    <Buff id="doom" kind="debuff" flags="Magic" dispel="none" pierce="1"/>
    <Buff id="slow" kind="debuff" flags="Slow"/>
    <Buff id="stun" kind="debuff" flags="Magic" dispel="strong"/>
    <Buff id="avatar"><Immunity flags="Magic"/></Buff><Buff id="haste"/>
    <Skill id="sprint"><Sequence><Purge flags="Slow" strength="strong"/></Sequence></Skill></Riposte>)");
  EXPECT_THAT(riposte("matrix rules.xml").out,
              testing::EndsWith("| debuff | basic purge | strong purge | sprint purge | avatar immunity |\n"
                                "|---|---|---|---|---|\n"
                                "| doom | stays | stays | stays | lands |\n"
                                "| slow | removed | removed | removed | lands |\n"
                                "| stun | stays | removed | stays | refused |\n"));
}

TEST_F(MatrixCommand, ASheetAddsNoPurge) {
  write("buffs.csv", "id,duration\nslow,2s\n");
  write("rules.xml", R"(<Riposte format="2"><Buff id="slow" kind="debuff"/><Table path="buffs.csv" of="Buff"/>
    <Buff id="stun" kind="debuff" dispel="strong"/></Riposte>)");
  EXPECT_EQ(riposte("matrix rules.xml --csv --table debuffs").out,
            "debuff,basic purge,strong purge\nslow,removed,removed\nstun,stays,removed\n");
}

TEST_F(MatrixCommand, NamesStayText) {
  write("rules.xml", R"(<Riposte format="1"><State id="=1+1"/><State id="&lt;b&gt;"/></Riposte>)");
  EXPECT_THAT(riposte("matrix rules.xml --csv").out, HasSubstr("\n'=1+1,"));
  EXPECT_THAT(riposte("matrix rules.xml").out, HasSubstr("\n| \\<b\\> |"));
  EXPECT_EQ(cli::csv_cell("@a,\"b\""), "\"'@a,\"\"b\"\"\"");
  EXPECT_EQ(cli::csv_cell("a;=b"), "\"a;=b\"");
  EXPECT_EQ(cli::markdown_cell("_spell_shield|"), "\\_spell_shield\\|");
  EXPECT_EQ(cli::json_text("</script>\"\\\n\xff"), "\"\\u003c/script>\\\"\\\\\\n\xEF\xBF\xBD\"");
}

TEST(Json, ANumberKeepsExactlyItsDigits) {
  const Number wrong_as_a_double = Number::ratio(801'024'303, 10'000);
  EXPECT_EQ(
      cli::json_text({cli::json_of(wrong_as_a_double), cli::json_of(Number::max()), cli::json_of(Number::of(-3))}),
      "[80102.4303," + to_string(Number::max()) + ",-3]");
  EXPECT_EQ(cli::json_text("\\u00001.5"), R"("\\u00001.5")");
}

}  // namespace
}  // namespace riposte::test
