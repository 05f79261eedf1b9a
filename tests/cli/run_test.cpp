#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/shared/narration.hpp"
#include "cli/shell.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Usage = Shell;
using RunCommand = Shell;

TEST_F(Usage, HelpListsTheSubcommandsAndVersionNamesTheRelease) {
  const Outcome help = riposte("--help");
  EXPECT_EQ(help.code, 0);
  for (const char* name : {"run", "check", "explain", "matrix"}) EXPECT_THAT(help.out, HasSubstr(name));
  EXPECT_THAT(riposte("run --help").out, HasSubstr("--sync-test"));
  EXPECT_EQ(riposte("--version").out, "riposte " RIPOSTE_VERSION "\n");
}

TEST_F(Usage, AMistakeExitsWithTwoAndSaysWhatItIs) {
  write_duel();
  for (const auto& [arguments, problem] :
       std::vector<std::pair<const char*, const char*>>{{"", "Usage"},
                                                        {"chekc duel.xml", "did you mean \"check\""},
                                                        {"run", "FILE"},
                                                        {"run missing.xml", "missing.xml"},
                                                        {"run missing.xml --watch", "missing.xml"},
                                                        {"run duel.xml --nonsense", "--nonsense"},
                                                        {"run duel.xml --ticks 0", "from 1"},
                                                        {"run duel.xml --seed -1", "--seed"},
                                                        {"run duel.xml --trace --quiet", "excludes"},
                                                        {"run duel.xml --port 80", "--watch"},
                                                        {"run duel.xml --html nowhere/page.html", "cannot write"},
                                                        {"matrix duel.xml --format pdf", "pdf"}}) {
    const Outcome outcome = riposte(arguments);
    EXPECT_EQ(outcome.code, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(problem)) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
  }
}

TEST_F(RunCommand, TheTimelineSaysWhoDidWhatAndWhySomethingWasRefused) {
  write_duel(R"(<At tick="20" unit="b"><Cast skill="bolt" target="a"/></At>)");
  const Outcome run = riposte("run duel.xml");
  EXPECT_EQ(run.code, 0);
  EXPECT_EQ(run.err, "");
  for (const char* line : {"a casts bolt at b\n", "     9    0.30s   b takes 80 damage from a (bolt)\n",
                           "b gains stun from a for 2s\n", "! b's Run is cancelled by Stunned\n",
                           "! b cannot cast bolt at a: blocked by Stunned\n", "b loses stun: expired\n"}) {
    EXPECT_THAT(run.out, HasSubstr(line));
  }
  EXPECT_THAT(run.out, Not(HasSubstr("enters")));
  EXPECT_THAT(riposte("run duel.xml --verbose").out, HasSubstr("b enters Stunned"));
  EXPECT_EQ(riposte("run duel.xml --quiet --sync-test").out, "");
}

TEST_F(RunCommand, ARefusalSaysWhatWasWanted) {
  write("rules.xml", R"(<Riposte format="1"><Flags>Hero</Flags><State id="Idle"/><Weapon id="gun" rpm="60" magSize="6"/>
    <Skill id="hex" aim="unit"><Target team="enemy" has="Hero"/><Commit/></Skill>
    <UnitType id="hero" base="Idle" skills="hex" weapons="gun"/>
    <Scenario ticks="2"><Unit id="a" type="hero"/><Unit id="b" type="hero"/>
      <At tick="0" unit="a"><Cast skill="hex"/><Cast skill="hex" target="b"/><Press button="reload"/></At></Scenario></Riposte>)");
  EXPECT_THAT(riposte("run rules.xml").out,
              testing::AllOf(HasSubstr("cannot cast hex: it needs a target\n"),
                             HasSubstr("cannot cast hex at b: the target must be an enemy, with Hero\n"),
                             HasSubstr("cannot press reload: gun cannot be reloaded\n")));
}

TEST(Timeline, EveryEventAndReasonHasItsWords) {
  const Rules rules = rules_of(R"(<State id="Idle"/>)");
  for (Event event; !name_of(event.type).empty();
       event.type = static_cast<EventType>(static_cast<int>(event.type) + 1)) {
    event.unit = event.other = UnitId{1};
    event.what = rules.find(Kind::state, "Idle");
    event.count = 1;
    const std::string sentence = cli::sentence_of(rules, event, {"a", "b", "5"});
    EXPECT_EQ(sentence.find_first_of("[]{}"), std::string::npos) << sentence;
    EXPECT_THAT(sentence, Not(testing::AnyOf(HasSubstr("  "), HasSubstr("something"), testing::EndsWith(" "))));
  }
  for (int reason = 1; !name_of(static_cast<Reason>(reason)).empty(); ++reason) {
    const Event event{EventType::order_refused, static_cast<Reason>(reason)};
    if (event.reason == Reason::finished) continue;  // An ending with no other reason needs no excuse.
    EXPECT_THAT(cli::sentence_of(rules, event, {}), HasSubstr(": ")) << name_of(event.reason);
  }
}

TEST_F(RunCommand, AFailedExpectationExitsWithOneAndShowsItsLineAndBothValues) {
  write_duel(R"x(<Expect tick="5..30" unit="b" that="health == 1000 and (a.mana > 0)"/>)x");
  const Outcome run = riposte("run duel.xml");
  EXPECT_EQ(run.code, 1);
  EXPECT_EQ(run.err,
            "duel.xml:15:1: tick 9, unit b: expected that=\"health == 1000 and (a.mana > 0)\", found health = 920, "
            "a.mana = 200\n");
}

TEST_F(RunCommand, TheTraceIsOneLineOfJsonATick) {
  write_duel();
  std::istringstream out(riposte("run duel.xml --trace").out);
  std::vector<nlohmann::json> ticks;
  for (std::string line; std::getline(out, line);) ticks.push_back(nlohmann::json::parse(line));
  ASSERT_EQ(ticks.size(), 90U);
  const nlohmann::json& b = ticks[9]["units"]["b"];
  EXPECT_EQ(ticks[9]["tick"], 9);
  EXPECT_NE(ticks[9]["checksum"], ticks[8]["checksum"]);
  EXPECT_EQ(b["alive"], true);
  EXPECT_EQ(b["current"], "Stunned");
  EXPECT_EQ(b["stack"].dump(), R"([{"state":"Stunned","suspended":false},{"state":"Idle","suspended":false}])");
  EXPECT_EQ(b["buffs"].dump(), R"([{"buff":"stun","remaining":60,"stacks":1}])");
  EXPECT_EQ(ticks[69]["units"]["b"]["buffs"][0]["remaining"], 0);
  EXPECT_EQ(b["values"]["health"], 920);
  EXPECT_EQ(b["values"]["moveSpeed"], 225);
  const nlohmann::json& events = ticks[9]["events"];
  EXPECT_TRUE(std::any_of(events.begin(), events.end(), [](const nlohmann::json& event) {
    return event["type"] == "stateCancelled" && event["unit"] == "b" && event["state"] == "Run" &&
           event["by"] == "Stunned";
  }));
}

TEST_F(RunCommand, TheSeedAndTheLengthCanBeOverridden) {
  write_duel(
      R"x(<At tick="1" unit="a"><Damage amount="{random(1, 900)}"/></At><Expect tick="50" unit="b" has="Stun"/>)x");
  const std::string first = riposte("run duel.xml --seed 1 --ticks 5").out;
  EXPECT_THAT(first, HasSubstr("5 ticks (0.17s): 0 expectations held, 1 not reached."));
  EXPECT_EQ(riposte("run duel.xml --seed 1 --ticks 5").out, first);
  EXPECT_NE(riposte("run duel.xml --seed 18446744073709551615 --ticks 5").out, first);
}

TEST_F(RunCommand, AFileWithNoScenarioCanBeCheckedButNotRun) {
  write("rules.xml", R"(<Riposte format="1"><State id="Idle"/></Riposte>)");
  EXPECT_EQ(riposte("check rules.xml").code, 0);
  EXPECT_EQ(riposte("run rules.xml").code, 2);
}

TEST_F(RunCommand, ARecordedRunReplaysToTheSameTrace) {
  write_duel();
  const Outcome run = riposte("run duel.xml --seed 7 --trace --record duel.replay");
  EXPECT_EQ(run.code, 0);
  EXPECT_EQ(riposte("replay duel.replay --trace").out, run.out);
  EXPECT_EQ(riposte("run duel.xml --record duel.xml").code, 2);
  EXPECT_EQ(riposte("run duel.xml --record both --html both").code, 2);
}

TEST_F(RunCommand, ThePageIsWrittenEvenForAFailureButNeverOverTheRules) {
  write_duel(R"(<Expect tick="1" unit="b" current="Idle"/>)");
  EXPECT_EQ(riposte("run duel.xml --html page.html").code, 1);
  EXPECT_THAT(read("page.html"), HasSubstr("expected current="));
  const std::string rules = read("duel.xml");
  EXPECT_EQ(riposte("run duel.xml --html ./duel.xml").code, 2);
  EXPECT_EQ(read("duel.xml"), rules);
}

}  // namespace
}  // namespace riposte::test
