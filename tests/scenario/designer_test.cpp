#include <gmock/gmock.h>

#include <filesystem>
#include <pugixml.hpp>
#include <string>
#include <utility>
#include <vector>

#include "cli/shell.hpp"
#include "riposte/testing.hpp"
#include "schema/rule_set.hpp"
#include "sim/access.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string game_with(const std::string& scenarios) {
  return R"(<Riposte format="2" tickRate="10"><State id="Idle"/><DamageType id="fire"/>
    <Buff id="burn" stacking="stack" maxStacks="9" duration="1s"><Every period="2t"><Damage amount="1" type="fire"/></Every></Buff>
    <Skill id="bolt" aim="unit"><Damage amount="10/20/33.3"/></Skill><Skill id="nova"><Heal amount="1"/></Skill>
    <UnitType id="hero" base="Idle" skills="bolt"/>)" +
         scenarios + "</Riposte>";
}

/// The problems of the load, or else the failures of the run.
std::string outcome_of(const std::string& unit, const std::string& body) {
  const LoadResult loaded =
      parse_rules(game_with("<Scenario ticks='20'><Unit id='a' type='hero' team='1' " + unit +
                            "/><Unit id='b' type='hero' team='2' x='3'/>" + body + "</Scenario>"));
  std::string lines;
  for (const Diagnostic& each :
       loaded.rules ? run_scenario(*loaded.rules, {.sync_ticks{20}}).failures : loaded.diagnostics) {
    lines += each.message + '\n';
  }
  return lines;
}

TEST(ScenarioUnit, HasItsSkillLevelsAndBuffsBeforeItsFirstOrder) {
  EXPECT_EQ(outcome_of("skillLevels='bolt*2' buffs='burn*3'",
                       "<At tick='0' unit='a'><Cast skill='bolt' target='b'/></At>"
                       "<Expect tick='0' unit='a' buffs='burn*3'/><Expect tick='1' unit='b' that='health == 80'/>"),
            "");
  EXPECT_THAT(outcome_of("skillLevels='bolt'", ""), HasSubstr("such as bolt*3"));
  EXPECT_THAT(outcome_of("skillLevels='blot*2'", ""), HasSubstr("did you mean \"bolt\""));
  EXPECT_THAT(outcome_of("skillLevels='nova*2'", ""), HasSubstr("does not have the skill \"nova\""));
  EXPECT_THAT(outcome_of("buffs='burn*'", ""), HasSubstr("such as poison*3"));
  EXPECT_THAT(outcome_of("buffs='brun'", ""), HasSubstr("did you mean \"burn\""));
}

TEST(Expect, AToleranceWidensEachEqualityOfNumbers) {
  const auto with = [](const std::string& expect) {
    return outcome_of(
        "skillLevels='bolt*3'",
        "<At tick='0' unit='a'><Cast skill='bolt' target='b'/></At><Expect tick='1' unit='b' " + expect + "/>");
  };
  EXPECT_EQ(with("that='health == 67 and x == a.x + 2.8' tolerance='0.3'"), "");
  EXPECT_EQ(with("that='health == 67' tolerance='0.29'"),
            "tick 1, unit b: expected that=\"health == 67\" within 0.29, found health = 66.7\n");
  EXPECT_THAT(with("that='health != 67' tolerance='0.3'"), HasSubstr("found health"));
  EXPECT_THAT(with("that='health == 67 and self == a' tolerance='5'"), HasSubstr("found health"));
  EXPECT_THAT(with("that='health > 67' tolerance='1'"), HasSubstr("needs a \"that\" that compares"));
  EXPECT_THAT(with("that='health == 67' tolerance='-1'"), HasSubstr("cannot be negative"));
}

TEST(Expect, CountsEventsOverItsRange) {
  const auto with = [](const std::string& expect) {
    return outcome_of("buffs='burn'",
                      "<At tick='3' unit='b'><Damage target='a' amount='1'/></At><Expect unit='a' " + expect + "/>");
  };
  EXPECT_EQ(with("tick='0..6' event='damaged' count='4'"), "");
  EXPECT_EQ(with("tick='0..6' event='damaged' what='fire' count='3'"), "");
  EXPECT_EQ(with("tick='0..6' event='damaged' count='2..'"), "");
  EXPECT_EQ(with("tick='12..19' event='damaged' count='0'"), "");
  EXPECT_EQ(with("tick='0..6' event='damaged' count='..3'"),
            "tick 6, unit a: expected count=\"..3\" of the event damaged since tick 0, found 4\n");
  EXPECT_THAT(with("tick='3' event='damaged' what='fire'"), HasSubstr("expected the event damaged about fire"));
  EXPECT_THAT(with("tick='3' event='damaged' what='fier'"), HasSubstr("did you mean \"fire\""));
  EXPECT_THAT(with("tick='3' count='1'"), HasSubstr("needs an \"event\""));
  for (const std::string count : {"0..", "..", "3..2", "-1", "x"}) {
    EXPECT_THAT(with("tick='3' event='damaged' count='" + count + "'"), HasSubstr("is not a count"));
  }
}

const std::string two_scenarios = game_with(R"(
  <Scenario id="healthy" ticks="2"><Unit id="a" type="hero"/><Expect tick="0" unit="a" that="health == 100"/></Scenario>
  <Scenario id="hurt &amp; &lt;low>" ticks="3"><Unit id="a" type="hero"/>
    <At tick="1" unit="a"><Damage amount="30"/><Log value="health / 2"/></At><Expect tick="2" unit="a" that="health == 100"/></Scenario>)");

TEST(NamedScenarios, TheChoiceIsPartOfTheRulesAndOfTheirSources) {
  const Rules first = parse_rules(two_scenarios).rules.value();
  EXPECT_THAT(scenario_names(first), testing::ElementsAre("healthy", "hurt & <low>"));
  EXPECT_EQ(run_scenario(first).ticks, Ticks{2});
  const Rules second = parse_rules(two_scenarios, "rules.xml", {.scenario = "hurt & <low>"}).rules.value();
  EXPECT_EQ(run_scenario(second).ticks, Ticks{3});
  EXPECT_NE(first.hash(), second.hash());
  EXPECT_EQ(parse_rules(detail::Access::set(second).sources.at(0).second).rules.value().hash(), second.hash());
}

TEST(NamedScenarios, EachNeedsANameOfItsOwn) {
  const auto problem = [](const std::string& xml, const std::string& chosen) {
    return parse_rules(xml, "rules.xml", {.scenario = chosen}).diagnostics.at(0).message;
  };
  EXPECT_THAT(problem(game_with("<Scenario id='a' ticks='1'/><Scenario ticks='1'/>"), ""),
              HasSubstr("unless each has an id"));
  EXPECT_THAT(problem(game_with("<Scenario id='a' ticks='1'/><Scenario id='a' ticks='1'/>"), ""),
              HasSubstr("already defined"));
  EXPECT_THAT(problem(two_scenarios, "helthy"), HasSubstr("did you mean \"healthy\""));
}

class TestCommand : public Shell {
 protected:
  TestCommand() {
    std::filesystem::create_directories(folder / "t" / "deep");
    write("t/deep/two.xml", two_scenarios);
    write("t/part.xml", "<Riposte><Buff id='needs' state='Elsewhere'/></Riposte>");
    write("t/other.xml", "<project/>");
  }
};

TEST_F(TestCommand, PlaysEveryScenarioInAFolderAndWritesJUnit) {
  const Outcome outcome = riposte("test t --junit t/report.xml");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(outcome.out,
            "passed  t/deep/two.xml: healthy\nFAILED  t/deep/two.xml: hurt & <low>\n"
            "tick 1: a logs health / 2 = 35\n1 scenario passed, 1 failed.\n");
  EXPECT_THAT(outcome.err, HasSubstr("found health = 70"));

  pugi::xml_document report;
  ASSERT_TRUE(report.load_string(read("t/report.xml").c_str()));
  const pugi::xml_node suite = report.child("testsuites").child("testsuite");
  EXPECT_EQ(suite.attribute("tests").as_int(), 2);
  EXPECT_EQ(suite.attribute("failures").as_int(), 1);
  EXPECT_STREQ(suite.last_child().attribute("name").value(), "hurt & <low>");
  EXPECT_THAT(suite.last_child().child_value("failure"), HasSubstr("found health = 70"));
  EXPECT_THAT(suite.last_child().child_value("system-out"), HasSubstr("= 35"));
  EXPECT_EQ(riposte("test t --junit t/report.xml").out, outcome.out);
}

TEST_F(TestCommand, ABrokenFileOrNoTestIsNoPass) {
  write("t/broken.xml", "<Riposte><Scenario ticks='1'></Riposte>");
  const Outcome outcome = riposte("test t --quiet --junit report.xml");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("BROKEN  t/broken.xml"), Not(HasSubstr("healthy"))));
  EXPECT_THAT(read("report.xml"), HasSubstr("<error message=\"t/broken.xml:1:"));
  std::filesystem::create_directories(folder / "empty");
  EXPECT_EQ(riposte("test empty").code, 2);
  EXPECT_EQ(riposte("test missing").code, 2);
  EXPECT_THAT(riposte("test t --junit t/part.xml").err, HasSubstr("would overwrite"));
}

TEST_F(TestCommand, RunPlaysOneAndSaysSo) {
  EXPECT_THAT(riposte("run t/deep/two.xml").err, HasSubstr("only \"healthy\" is played"));
  const Outcome chosen = riposte("run t/deep/two.xml --scenario \"hurt & <low>\"");
  EXPECT_EQ(chosen.code, 1);
  EXPECT_THAT(chosen.out, HasSubstr("a logs health / 2 = 35"));
}

}  // namespace
}  // namespace riposte::test
