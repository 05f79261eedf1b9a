#include <gmock/gmock.h>

#include <algorithm>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class Sweep : public Shell {
 protected:
  /// On tick 0, a deals 80 to b and stuns it for a second. On tick 59 a coin decides the match.
  Sweep() {
    write("parts.xml", R"(<Riposte><Flags>Stun</Flags><State id="Idle"/><State id="Stunned" flags="Stun" priority="80"/>
      <Buff id="bolt" kind="debuff" state="Stunned" duration="1s"/>
      <Skill id="bolt"><Sequence><Damage amount='80'/><ApplyBuff buff="bolt"/></Sequence></Skill>
      <UnitType id="hero" base="Idle" skills="bolt"><Base attribute="maxMana" value="1"/>
        <Base attribute="maxHealth" value="1000"/></UnitType></Riposte>)");
    write("duel.xml", R"(<Riposte tickRate="30"><Include path="parts.xml"/>
      <Effects id="end"><EndMatch winner="{1 + (random() > 0.5)}"/></Effects>
      <Scenario ticks="90"><Unit id="a" type="hero" team="1"/><Unit id="@b" type="hero" team="2"/>
      <At tick="0" unit="a"><Cast skill="bolt" target="@b"/></At>
      <At tick="59" unit="a"><Run effects="end"/></At></Scenario></Riposte>)");
  }

  /// In the script, `$R` is the command.
  [[nodiscard]] int script(const std::string& text) const {
    write("script.sh", "cd \"" + folder.string() + "\"\nexport R=\"" RIPOSTE_COMMAND "\"\n" + text);
    return std::system(("sh \"" + (folder / "script.sh").string() + "\"").c_str());
  }
  static std::ptrdiff_t lines(const std::string& text) { return std::count(text.begin(), text.end(), '\n'); }
};

TEST_F(Sweep, ARowHasTheWinnerLengthDamageAndTimeUnderControl) {
  const Outcome outcome = riposte("sweep duel.xml --seeds 7");
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_THAT(
      outcome.out,
      StartsWith(
          "seed,variant,rules,winner,ticks,seconds,team 1 damage,team 1 control,team 2 damage,team 2 control\n"));
  EXPECT_THAT(outcome.out, ContainsRegex("\n7,1,r[0-9a-f]{16},[12],60,2,80,0,0,1\n$"));
  EXPECT_THAT(outcome.err, HasSubstr("Played 1 of 1"));
  EXPECT_THAT(riposte("sweep duel.xml --seeds 7 --ticks 16 --control Stun").out,
              EndsWith(",none,16,0.5333,80,0,0,0.5\n"));
}

TEST_F(Sweep, AnyNumberOfJobsGivesTheSameRowsAndSummary) {
  const Outcome one = riposte("sweep duel.xml --seeds 1..40 --jobs 1 --quiet");
  const Outcome five = riposte("sweep duel.xml --seeds 1..40 --jobs 5 --quiet");
  EXPECT_EQ(lines(one.out), 41);
  EXPECT_THAT(one.out, HasSubstr(",1,60,"));
  EXPECT_THAT(one.out, HasSubstr(",2,60,"));
  EXPECT_EQ(one.out, five.out);
  EXPECT_EQ(one.err, five.err);
}

TEST_F(Sweep, TheSummaryHasWilsonAndStudentIntervals) {
  std::string csv = "seed,variant,rules,winner,ticks,seconds\n";
  for (int seed = 1; seed <= 20; ++seed)
    csv += std::to_string(seed) + (seed <= 15 ? ",1,r,1," : ",1,r,draw,") + std::to_string(seed) + ",2\n";
  write("part.csv", csv);
  const std::string summary = riposte("sweep --merge part.csv --output all.csv").out;
  EXPECT_THAT(summary, ContainsRegex("team 1 wins +75.0%  53.1% to 88.8%"));
  EXPECT_THAT(summary, ContainsRegex("draws +25.0%  11.2% to 46.9%"));
  // 10.5 plus or minus 2.093 times the root of 35 / 20.
  EXPECT_THAT(summary, ContainsRegex("ticks +10.50  7.73 to 13.27"));
}

TEST_F(Sweep, OverridesReachIncludedFilesAndEveryCombinationIsPlayed) {
  const Outcome outcome = riposte(
      "sweep duel.xml --seeds 1 --set bolt/Damage.amount=50 --set bolt/Damage.amount=500"
      " --set Buff:bolt.duration=0.5s --set \"hero/Base[maxHealth].value=600\" --set \"hero/Base[1].value=2\""
      " --set Skill:bolt.cost=2 --set Skill:bolt.cost=3");
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_EQ(lines(outcome.out), 5);
  EXPECT_THAT(outcome.out, HasSubstr(",50,0,0,0.5,50,'0.5s,600,2,2\n"));
  EXPECT_THAT(outcome.out, HasSubstr(",500,0,0,0.5,500,'0.5s,600,2,2\n"));
  EXPECT_THAT(outcome.out, EndsWith(",0,0,0,0,500,'0.5s,600,2,3\n"));
  EXPECT_THAT(outcome.err, HasSubstr("1 match, bolt/Damage.amount=500, Buff:bolt.duration=0.5s"));
}

TEST_F(Sweep, NamesAndValuesStayTextInASpreadsheet) {
  const Outcome outcome = riposte(
      "sweep duel.xml --seeds 1 --unit @b --set @b.level=2 --set bolt/Damage.amount=1/2/3"
      " --set \"Skill:bolt.cost={min(1, 0 < 1)}\"");
  EXPECT_THAT(outcome.out, HasSubstr(",'@b damage,'@b control,'@b.level=,"));
  EXPECT_THAT(outcome.out, EndsWith(",0,1,2,'1/2/3,\"{min(1, 0 < 1)}\"\n"));
}

TEST_F(Sweep, ARepeatableOptionMayComeBeforeTheFile) {
  const Outcome first = riposte("sweep --seeds 1 --unit a duel.xml");
  EXPECT_EQ(first.code, 0);
  EXPECT_EQ(first.out, riposte("sweep duel.xml --seeds 1 --unit a").out);
}

TEST_F(Sweep, BadInputIsRefusedWithItsCauseAndWritesNothing) {
  const std::pair<std::string, std::string> cases[] = {
      {"--seeds 9..1", "rising range"},
      {"--seeds 0..18446744073709551615", "split the seeds"},
      {"--set cooldown", "of the form"},
      {"--set Skill:blot.cost=1", "names no element of these rules; did you mean \"bolt\"?"},
      {"--set Skill:bolt.cost=1,2", "repeat --set"},
      {"--set hero/Base.value=1", "names 2 elements (parts.xml:4, parts.xml:5)"},
      {"--set Skill:bolt.cooldown=8", "parts.xml:3: note: changed by --set Skill:bolt.cooldown=8"},
      {"--set hero.base=Idle --set UnitType:hero.base=Idle", "parts.xml:4:"},
      {"--unit c", "no unit \"c\""},
      {"--control Stan", "no flag \"Stan\"; did you mean \"Stun\"?"},
  };
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = riposte("sweep duel.xml --output rows.csv " + arguments);
    EXPECT_EQ(outcome.code, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_FALSE(std::filesystem::exists(folder / "rows.csv"));
  }
}

TEST_F(Sweep, ResumingPlaysWhatIsMissingButNeverMixesRulesOrOverwrites) {
  const std::string whole = riposte("sweep duel.xml --seeds 1..9").out;
  const std::string part = riposte("sweep duel.xml --seeds 4..6").out;
  write("rows.csv", part + "7,1,r12");
  EXPECT_THAT(riposte("sweep duel.xml --seeds 1..9 --output rows.csv").err, HasSubstr("rows.csv exists"));
  EXPECT_THAT(riposte("sweep duel.xml --ticks 5 --output rows.csv --resume").err,
              HasSubstr("rows.csv:2: this row was played with other rules"));
  EXPECT_EQ(read("rows.csv"), part + "7,1,r12");
  EXPECT_THAT(riposte("sweep duel.xml --seeds 1..9 --output rows.csv --resume").err, HasSubstr("Played 6 of 6"));
  EXPECT_EQ(read("rows.csv"), whole);
}

TEST_F(Sweep, NeitherAReportNorResumingDestroysWhatTheUserWrote) {
  const std::string rules = read("parts.xml");
  EXPECT_THAT(riposte("sweep duel.xml --seeds 1 --report parts.xml").err, HasSubstr("would overwrite"));
  EXPECT_EQ(read("parts.xml"), rules);
  for (int twice = 0; twice < 2; ++twice) EXPECT_EQ(riposte("sweep duel.xml --seeds 1 --report page.html").code, 0);

  std::string noted = riposte("sweep duel.xml --seeds 1").out;
  noted.insert(noted.rfind('\n'), ",close");
  noted.insert(noted.find('\n'), ",# note");
  write("rows.csv", noted);
  EXPECT_THAT(riposte("sweep duel.xml --seeds 1..2 --output rows.csv --resume").err, HasSubstr("lose its notes"));
  EXPECT_EQ(read("rows.csv"), noted);
}

TEST_F(Sweep, AnOverrideReachesANumberThatOnlyASheetGives) {
  write("units.csv", "id,maxHealth,moveSpeed\nhero,1000,300\n");
  write("skills.csv", "id,Value:power\nbolt,80\n");
  write("sheets.xml", R"(<Riposte format="2"><State id="Idle"/><UnitType id="hero" base="Idle" skills="bolt"/>
    <Skill id="bolt"><Damage amount="{power + maxHealth / 100 + moveSpeed}"/></Skill>
    <Table path="units.csv" of="UnitType"/><Table path="skills.csv" of="Skill"/>
    <Scenario ticks="3"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At></Scenario></Riposte>)");
  EXPECT_THAT(riposte("sweep sheets.xml --seeds 1").out, HasSubstr(",390,"));
  const Outcome set = riposte(
      "sweep sheets.xml --seeds 1 --set \"hero/Base[maxHealth].value=500\" --set \"hero/Base[moveSpeed].value=20\""
      " --set \"bolt/Value[power].amount=100\"");
  EXPECT_THAT(set.out, HasSubstr(",125,")) << set.err;
  EXPECT_THAT(riposte("sweep sheets.xml --set \"bolt/Value[powr].amount=1\"").err, HasSubstr("names no element"));
}

TEST_F(Sweep, MergingReadsAPartThatASpreadsheetSaved) {
  const std::string clean =
      "seed,variant,rules,winner,ticks,seconds,team 1 damage,bolt.cooldown=\n"
      "1,1,r7,1,45,1.5,80.125,'8s\n2,1,r7,draw,30,1,0,'8s\n";
  write("saved.csv",
        "\xEF\xBB\xBFResults;;;\r\n\r\nSeed;Variant;Rules;Winner;Ticks;Seconds;# note;Team 1 Damage;bolt.cooldown=\r\n"
        "1;1;\"r7\";1;45; 1,50 ;\"close; very\";80,125;8s\r\n;;;;\r\n2;1;r7;draw;30;1;;0;8s");
  EXPECT_EQ(riposte("sweep --merge saved.csv").out, clean);
  write("cut.csv", clean + "3,1,r7,1,4");
  const Outcome cut = riposte("sweep --merge cut.csv");
  EXPECT_EQ(cut.out, clean);
  EXPECT_THAT(cut.err, HasSubstr("cut.csv:4: warning: the last line is cut short"));
  write("dated.csv", clean + "3,1,r7,1,45,01.05.2026,0,8s\n");
  EXPECT_THAT(riposte("sweep --merge dated.csv").err,
              HasSubstr("dated.csv:4: column 6 (seconds): \"01.05.2026\" looks like a date"));
}

TEST_F(Sweep, MergingWarnsOfAMissingPart) {
  write("a.csv", riposte("sweep duel.xml --seeds 1..2").out);
  write("c.csv", riposte("sweep duel.xml --seeds 5..6").out);
  EXPECT_THAT(riposte("sweep --merge c.csv a.csv").err, HasSubstr("between seeds 1 and 6 are missing, from seed 3"));
  EXPECT_EQ(riposte("sweep --merge a.csv duel.xml").code, 2);
}

TEST_F(Sweep, ChineseTextGetsAByteOrderMarkAndStillResumesAndMerges) {
  write("zh.xml", R"(<Riposte><Include path="parts.xml"/><Buff id="眩晕" duration="1s"/>
    <Scenario ticks="2"><Unit id="甲" type="hero" team="1"/></Scenario></Riposte>)");
  for (const std::string options : {" --unit 甲", " --set bolt/ApplyBuff.buff=眩晕"}) {
    const std::string whole = riposte("sweep zh.xml --seeds 1..2" + options).out;
    EXPECT_THAT(whole, StartsWith("\xEF\xBB\xBFseed,"));
    write("rows.csv", riposte("sweep zh.xml --seeds 1" + options).out);
    write("joined.csv", read("rows.csv") + riposte("sweep zh.xml --seeds 2" + options).out);
    EXPECT_EQ(riposte("sweep --merge joined.csv").out, whole);
    EXPECT_EQ(riposte("sweep zh.xml --seeds 1..2 --output rows.csv --resume" + options).code, 0);
    EXPECT_EQ(read("rows.csv"), whole);
  }
}

TEST_F(Sweep, TheReportPlotsEachVariantWithItsIntervalAndKeepsNamesAsText) {
  std::string csv = "seed,variant,rules,winner,ticks,seconds,<b>.x=\n";
  for (int seed = 1; seed <= 20; ++seed) {
    csv += std::to_string(seed) + (seed <= 15 ? ",1,r,1,5,2,<i>\n" : ",1,r,2,5,2,<i>\n");
    csv += std::to_string(seed) + ",2,s,2,5,2,7\n";
  }
  write("part.csv", csv);
  ASSERT_EQ(riposte("sweep --merge part.csv --report report.html").code, 0);
  const std::string page = read("report.html");
  EXPECT_THAT(page, ContainsRegex(R"(1\. &lt;b&gt;\.x=&lt;i&gt;.*x1="53.1%" x2="88.8%".*cx="75.0%")"));
  EXPECT_THAT(page, HasSubstr("<td>20<td>0.0%<td>0.0% to 16.1%"));
  EXPECT_THAT(page, testing::Not(HasSubstr("<b>")));

  const Outcome nowhere = riposte("sweep duel.xml --report missing/report.html");
  EXPECT_EQ(nowhere.code, 2);
  EXPECT_EQ(nowhere.out, "");
  EXPECT_THAT(riposte("sweep --merge part.csv --report ./part.csv").err, HasSubstr("a file of its own"));
}

#ifdef __linux__
TEST_F(Sweep, ASecondSweepOfOneOutputIsRefusedAndOneCoreGetsOneJob) {
  ASSERT_EQ(script(R"sh(: >rows.csv
    core=$(sed -n 's/^Cpus_allowed_list:[^0-9]*\([0-9]*\).*/\1/p' /proc/self/status)
    taskset -c "$core" "$R" sweep duel.xml --seeds 1..100000 --output rows.csv --resume >/dev/null 2>&1 &
    while [ "$(wc -l <rows.csv)" -lt 4 ] && kill -0 $!; do sleep 0.02; done
    ls /proc/$!/task | wc -l >threads.txt
    "$R" sweep duel.xml --seeds 1..5 --output rows.csv --resume 2>second.txt
    kill -KILL $!; wait $! 2>/dev/null
    "$R" sweep duel.xml --seeds 1..5 --output rows.csv --resume >/dev/null 2>&1)sh"),
            0);
  EXPECT_EQ(read("threads.txt"), "2\n") << "the main thread and one worker";
  EXPECT_THAT(read("second.txt"), HasSubstr("rows.csv: another sweep is writing it"));
  EXPECT_FALSE(std::filesystem::exists(folder / "rows.csv.lock"));
}
#endif

#ifndef _WIN32
TEST_F(Sweep, AnInterruptKeepsTheFinishedRows) {
  ASSERT_EQ(script(R"sh(: >rows.csv
    "$R" sweep duel.xml --seeds 1..100000 --jobs 1 --output rows.csv >summary.txt 2>err.txt &
    while [ "$(wc -l <rows.csv)" -lt 4 ] && kill -0 $!; do sleep 0.02; done
    kill -TERM $!; wait $!; test $? = 1)sh"),
            0);
  EXPECT_THAT(read("err.txt"), HasSubstr("interrupted"));
  const std::string kept = read("rows.csv");
  const std::string count = std::to_string(lines(kept) - 1);
  EXPECT_THAT(read("summary.txt"), StartsWith(count + " matches"));
  EXPECT_EQ(kept, riposte("sweep duel.xml --seeds 1.." + count).out);
}

TEST_F(Sweep, ThePartsFromGnuParallelAddUpToTheWhole) {
  if (script("parallel --version 2>/dev/null | grep -q GNU") != 0) GTEST_SKIP() << "GNU Parallel is not installed";
  ASSERT_EQ(script(R"(PARALLEL_HOME=$PWD parallel '"$R" sweep duel.xml --seeds {} --jobs 1 --quiet \
    --set a.level=1 --set a.level=2 --output part{#}.csv' ::: 11..30 1..10 31..32 >/dev/null)"),
            0);
  const Outcome merged = riposte("sweep --merge part1.csv part2.csv part3.csv");
  const Outcome whole = riposte("sweep duel.xml --seeds 1..32 --quiet --set a.level=1 --set a.level=2");
  EXPECT_EQ(lines(whole.out), 65);
  EXPECT_EQ(merged.out, whole.out);
  EXPECT_EQ(merged.err, whole.err);
}
#endif

}  // namespace
}  // namespace riposte::test
