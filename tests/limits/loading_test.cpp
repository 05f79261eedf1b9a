#include <gmock/gmock.h>

#include "limits/bulk.hpp"
#include "riposte/testing.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

/// Files are named by numbers, from 0, and `file` gives what stands inside the root of each.
std::string problems_of_files(const std::function<std::string(int)>& file) {
  LoadOptions options;
  options.read_file = [&](const std::string& path) {
    return "<Riposte format='1'>" + file(std::stoi(path)) + "</Riposte>";
  };
  std::string lines;
  for (const Diagnostic& diagnostic : load_rules("0", options).diagnostics) lines += to_string(diagnostic) + "\n";
  return lines;
}

std::string include_of(int file) { return "<Include path='" + std::to_string(file) + "'/>"; }
std::string problems_of_amount(const std::string& amount) {
  return problems_of("<Effects id='e'><Damage amount='{" + amount + "}'/></Effects>");
}
std::string scenario_with(const std::string& attributes, const std::string& type = "") {
  return "<State id='Idle'/><UnitType id='u' base='Idle' " + type + "/><Scenario " + attributes +
         "><Unit id='a' type='u'/></Scenario>";
}

TEST(Loading, SizeIsLimited) {
  EXPECT_THAT(problems_of(std::string(16U << 20U, ' ')), HasSubstr("limit of 16 MiB"));
  EXPECT_THAT(problems_of("<State" + copies(257, " a#=''") + "/>"), HasSubstr("limit of 256 attributes"));
  EXPECT_THAT(problems_of("<State id='" + std::string(70'000, 'a') + "'/>"), HasSubstr("limit of 65536 bytes"));
  EXPECT_THAT(problems_of("<" + std::string(300, 'a') + "/>"), HasSubstr("limit of 256 bytes"));
}

TEST(Loading, NestingIsLimited) {
  EXPECT_THAT(problems_of(copies(10'000, "<If>")), HasSubstr("deeper than the limit of 128"));
}

TEST(Loading, EntitiesAreNeverExpanded) {
  const std::string doubling = "<!DOCTYPE Riposte [" + copies(60, "<!ENTITY e# '&e@;&e@;'>") + "<!ENTITY e60 'a'>]>";
  EXPECT_THAT(problems_of(doubling + "<Riposte format='1'><State id='&e0;'/></Riposte>"),
              testing::ContainsRegex("entity|DOCTYPE"));
}

TEST(Loading, IncludesAreLimited) {
  EXPECT_THAT(problems_of_files([](int file) { return include_of(file + 1); }), HasSubstr("limit of 64"));
  EXPECT_THAT(problems_of_files([](int file) { return include_of((file + 1) % 3); }), HasSubstr("cycle"));
  EXPECT_THAT(problems_of_files([](int file) { return copies(file == 0 ? 5000 : 0, "<Include path='@'/>"); }),
              HasSubstr("limit of 4096 files"));
}

// These read 64 MiB and half a million elements, which is slow without optimisation.
#ifdef NDEBUG
TEST(Loading, AllFilesTogetherAreLimited) {
  EXPECT_THAT(
      problems_of_files([](int file) { return include_of(file + 1) + "<!--" + std::string(15U << 20U, 'a') + "-->"; }),
      HasSubstr("64 MiB"));
  EXPECT_THAT(problems_of(copies(500'001, "<a/>")), HasSubstr("limit of 500000 elements"));
}
#endif

TEST(Loading, AFileThatIsIncludedByManyRoutesIsReadOnce) {
  const auto diamond = [](int file) { return file < 60 ? include_of(file + 1) + include_of(file + 2) : ""; };
  EXPECT_EQ(problems_of_files(diamond), "");
}

TEST(Loading, ExpressionsAreLimited) {
  EXPECT_THAT(problems_of_amount(std::string(30'000, '(') + "1" + std::string(30'000, ')')), HasSubstr("limit is 64"));
  EXPECT_THAT(problems_of_amount(copies(5000, "min(") + "1"), HasSubstr("limit is 64"));
  EXPECT_THAT(problems_of_amount(copies(5000, "level ? 1 : ") + "1"), HasSubstr("the limit is"));
  EXPECT_THAT(problems_of_amount(std::string(60'000, '-') + "level"), HasSubstr("the limit is"));
  EXPECT_THAT(problems_of_amount(copies(5000, "level+") + "1"), HasSubstr("limit is 4096 operations"));
}

TEST(Loading, SubTreesAreLimited) {
  const auto trees = [](int count, const std::string& body, const std::string& last) {
    return problems_of(copies(count, "<BehaviorTree ID='t#'>" + body + "</BehaviorTree>") + "<BehaviorTree ID='t" +
                       std::to_string(count) + "'>" + last + "</BehaviorTree><Skill id='s'><SubTree ID='t0'/></Skill>");
  };
  EXPECT_THAT(trees(3, "<SubTree ID='t@'/>", "<SubTree ID='t0'/>"), HasSubstr("cycle"));
  EXPECT_THAT(
      trees(3, copies(100, "<Inverter>") + "<SubTree ID='t@'/>" + copies(100, "</Inverter>"), "<AlwaysSuccess/>"),
      HasSubstr("256"));
  const std::string doubling = "<Sequence><SubTree ID='t@'/><SubTree ID='t@'/></Sequence>";
  EXPECT_THAT(trees(12, doubling, "<AlwaysSuccess/>"), HasSubstr("more than 4096 nodes"));
#ifdef NDEBUG
  EXPECT_THAT(trees(60, doubling, "<AlwaysSuccess/>"), HasSubstr("limit of 500000 elements"));
#endif
}

TEST(Loading, DefinitionsThatLeadToThemselvesAreRefused) {
  EXPECT_THAT(problems_of("<State id='a' extends='b'/><State id='b' extends='a'/>"), HasSubstr("cycle"));
  EXPECT_THAT(problems_of(copies(40, "<State id='s#' extends='s@'/>") + "<State id='s40'/>"), HasSubstr("limit of 32"));
  EXPECT_THAT(problems_of("<Attribute id='a' default='{b}'/><Attribute id='b' default='{a}'/>"),
              HasSubstr("on itself"));
}

TEST(Loading, RatesAndPeriodsAreLimited) {
  EXPECT_THAT(problems_of("<Buff id='b'><Every period='0s'/></Buff>"), HasSubstr("zero"));
  EXPECT_THAT(problems_of("<Weapon id='w' rpm='900000000'/>"), HasSubstr("256 shots a tick"));
  EXPECT_THAT(problems_of("<Buff id='b' duration='99999999999s'/>"), HasSubstr("2147483646 ticks"));
}

TEST(Loading, ABuffsModifiersAreLimited) {
  EXPECT_THAT(problems_of("<Buff id='b'>" + copies(65, "<Modifier attribute='moveSpeed' add='1'/>") + "</Buff>"),
              HasSubstr("at most 64 modifiers"));
}

TEST(Loading, AScenarioCannotAskForAVastWorld) {
  EXPECT_THAT(problems_of(scenario_with("ticks='10000001'")), HasSubstr("10000000"));
  for (const std::string name : {"maxUnits", "maxProjectiles", "maxZones"}) {
    EXPECT_THAT(problems_of(scenario_with("ticks='1' " + name + "='65537'")), HasSubstr("65536"));
  }
  for (const std::string name : {"maxEvents", "maxQueuedEffects"}) {
    EXPECT_THAT(problems_of(scenario_with("ticks='1' " + name + "='524289'")), HasSubstr("524288"));
  }
  EXPECT_THAT(problems_of(scenario_with("ticks='1' maxUnits='65536'", "maxStates='250'")),
              HasSubstr("limit is 128 MiB"));
}

TEST(Loading, TheLargestScenarioRunsWithinTheCap) {
  const Rules rules =
      rules_of(scenario_with("ticks='2' maxUnits='65536' maxEvents='524288' maxQueuedEffects='524288'"));
  EXPECT_EQ(run_scenario(rules).ticks.value, 2);
}

}  // namespace
}  // namespace riposte::test
