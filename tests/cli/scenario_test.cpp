#include <gmock/gmock.h>

#include <utility>

#include "riposte/extensions.hpp"
#include "riposte/testing.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

std::string scenario_with(const std::string& body, const std::string& attributes = "ticks=\"20\"") {
  return R"(<Flags>Move Root</Flags><State id="Idle"/><State id="Rooted" flags="Root" priority="-1" force="50"/>
    <State id="Dash" flags="Move" priority="9" conflicts="Root" onConflict="suspend"/>
    <Buff id="poison" stacking="stack"/><UnitType id="hero" base="Idle"/>
    <Scenario )" +
         attributes + R"(><Unit id="ann" type="hero"/>)" + body + "</Scenario>";
}

std::string failures_of(const std::string& xml, const Extensions* extensions = nullptr) {
  std::string lines;
  for (const Diagnostic& failure : run_scenario(rules_of(xml, extensions), {.sync_ticks{20}}).failures) {
    lines += failure.message + '\n';
  }
  return lines;
}

TEST(Scenario, EachMistakeIsNamedAtLoad) {
  for (const auto& [body, problem] : std::vector<std::pair<const char*, const char*>>{
           {R"(<Unit id="ann" type="hero"/>)", "already defined"},
           {R"(<Unit id="two words" type="hero"/>)", "not a name"},
           {R"(<At tick="20" unit="ann"/>)", "past the scenario's last tick, 19"},
           {R"(<At tick="-1" unit="ann"/>)", "whole number from 0"},
           {R"(<At tick="1" unit="anne"/>)", "did you mean \"ann\""},
           {R"(<At tick="1" unit="ann"><Damage target="bob" amount="1"/></At>)", "bob"},
           {R"(<Expect tick="5..20" unit="ann" current="Idle"/>)", "past the scenario's last tick"},
           {R"(<Expect tick="5..4" unit="ann" current="Idle"/>)", "ends before it starts"},
           {R"(<Expect tick="5.." unit="ann" current="Idle"/>)", "neither a tick"},
           {R"(<Expect tick="5" unit="ann"/>)", "checks nothing"},
           {R"(<Expect tick="5" unit="ann" has=""/>)", "checks nothing"},
           {R"(<Expect tick="5" unit="ann" stack="(Dash Idle"/>)", "not a stack"},
           {R"(<Expect tick="5" unit="ann" stack="Idel"/>)", "did you mean \"Idle\""},
           {R"(<Expect tick="5" unit="ann" buffs="poison*0"/>)", "not a list of buffs"},
           {R"(<Expect tick="5" unit="ann" phase="redy"/>)", "did you mean \"ready\""},
           {R"(<Expect tick="5" unit="ann" reason="blocked"/>)", "needs an \"event\""},
           {R"(</Scenario><Scenario ticks="1">)", "only one <Scenario>"}}) {
    EXPECT_THAT(problems_of(scenario_with(body)), HasSubstr(problem)) << body;
  }
  EXPECT_THAT(problems_of(scenario_with("", R"(ticks="1" seed="-1")")), HasSubstr("seed"));
  EXPECT_THAT(problems_of(scenario_with(R"(<Unit id="bob" type="hero"/>)", R"(ticks="1" maxUnits="1")")),
              HasSubstr("2 units, but maxUnits is 1"));
}

TEST(Scenario, EachKindOfExpectationCanHoldAndCanFail) {
  const auto expect = [](const std::string& what) {
    return failures_of(scenario_with(R"(<At tick="1" unit="ann"><PushState state="Dash"/><PushState state="Rooted"/>
      <ApplyBuff buff="poison"/><ApplyBuff buff="poison"/></At><Expect tick="1" unit="ann" )" +
                                     what + "/>"));
  };
  EXPECT_EQ(expect(R"x(current="Idle" stack="(Dash), Idle | Rooted" has="Root" lacks="Move" buffs="poison*2" weapon=""
                       event="stateSuspended" that="ann.health == 100 and tick == 1")x"),
            "");
  for (const auto& [what, found] : {std::pair{R"(current="Dash")", R"(found "Idle")"},
                                    {R"(stack="Dash Idle Rooted")", R"(found "(Dash) Idle Rooted")"},
                                    {R"(has="Move Root")", R"(found the flags "Root")"},
                                    {R"(lacks="Move Root")", R"(found the flags "Root")"},
                                    {R"(buffs="poison")", R"(found "poison*2")"},
                                    {R"(buffs="")", R"(found "poison*2")"},
                                    {R"(phase="ready")", R"(found "")"},
                                    {R"(event="stateSuspended" reason="dead")", "stateSuspended (blocked)"},
                                    {R"(that="not health > 5")", "found health = 100"}}) {
    EXPECT_THAT(expect(what), HasSubstr(found));
  }
}

TEST(Scenario, StepsRunByTickAndThenAsWritten) {
  EXPECT_EQ(failures_of(scenario_with(R"(<At tick="2" unit="ann"><Damage amount="30"/></At>
    <At tick="1" unit="ann"><Damage amount="10"/></At><At tick="2" unit="ann"><Heal amount="35"/></At>
    <Expect tick="2" unit="ann" that="health == 95"/><Expect tick="1" unit="ann" that="health == 90"/>)")),
            "");
}

TEST(Scenario, ItStopsOnceTheMatchHasEndedAndNothingRemains) {
  const auto length = [](const std::string& more) {
    const ScenarioResult result =
        run_scenario(rules_of(scenario_with(R"(<At tick="3" unit="ann"><EndMatch/></At>)" + more)));
    return result.failures.empty() ? result.ticks.value : -1;
  };
  EXPECT_EQ(length(""), 4);
  EXPECT_EQ(length(R"(<At tick="6" unit="ann"><Heal amount="1"/></At>)"), 7);
  EXPECT_EQ(length(R"(<Expect tick="0..9" unit="ann" current="Idle"/>)"), 10);
}

TEST(Scenario, TheLoadedFilesOwnWinsOverAnIncludedOne) {
  LoadOptions options;
  options.read_file = [](const std::string&) { return R"(<Riposte format="1"><Scenario ticks="7"/></Riposte>)"; };
  const auto length = [&](const std::string& body) {
    const LoadResult loaded = parse_rules("<Riposte format=\"1\">" + body + "</Riposte>", "main.xml", options);
    return run_scenario(loaded.rules.value()).ticks.value;
  };
  EXPECT_EQ(length(R"(<Include path="a.xml"/><Scenario ticks="3"/>)"), 3);
  EXPECT_EQ(length(R"(<Scenario ticks="3"/><Include path="a.xml"/>)"), 3);
  EXPECT_EQ(length(R"(<Include path="a.xml"/>)"), 7);
  EXPECT_EQ(length(R"(<Include path="a.xml"/><Include path="b.xml"/>)"), 0);
}

struct Count {
  std::int32_t ticks;
  void fields(Fields& f) { f("ticks", ticks); }
};

std::string failures_with_node(const std::function<NodeStatus(const HostCall&, Count&)>& tick) {
  Extensions extensions;
  extensions.node<Count>("Counter", {}, tick);
  return failures_of(R"(<State id="Idle"/><Skill id="count"><Counter/></Skill>
    <UnitType id="hero" base="Idle" skills="count"/>
    <Scenario ticks="20"><Unit id="ann" type="hero"/><At tick="3" unit="ann"><Cast skill="count"/></At></Scenario>)",
                     &extensions);
}

TEST(SyncTest, PassesAHostNodeWhoseStateIsInTheBlock) {
  EXPECT_EQ(failures_with_node([](const HostCall&, Count& count) {
              return ++count.ticks < 9 ? NodeStatus::running : NodeStatus::success;
            }),
            "");
}

TEST(SyncTest, NamesTheFieldThatStateOutsideTheBlockChanges) {
  std::int32_t outside = 0;
  const std::string failures = failures_with_node([&](const HostCall&, Count& count) {
    count.ticks = ++outside;
    return NodeStatus::running;
  });
  EXPECT_THAT(failures, HasSubstr("tick 3, unit ann: "));
  EXPECT_THAT(failures, HasSubstr("ticks differs: it was 1, and 2 after a rollback"));
}

TEST(SyncTest, CatchesOutsideStateThatOnlyADeeperRollbackDisturbs) {
  bool primed = false;
  const std::string failures = failures_with_node([&](const HostCall& call, Count& count) {
    if (call.tick().value == 9) count.ticks = primed ? 1 : 0;
    primed = primed || call.tick().value == 13;
    return NodeStatus::running;
  });
  EXPECT_THAT(failures, HasSubstr("tick 9, unit ann: "));
}

TEST(SyncTest, CatchesADifferenceThatOnlyEventsShow) {
  bool first = true;
  const std::string failures = failures_with_node([&](const HostCall& call, Count&) {
    if (std::exchange(first, false)) call.give({InputType::cast, call.self()});
    return NodeStatus::running;
  });
  EXPECT_THAT(failures, HasSubstr("events["));
}

TEST(SyncTest, LetsTheHostSpawnBetweenStepsAndKeepsItsEvents) {
  const Rules rules = rules_of(scenario_with(""));
  World world(rules);
  SyncTest sync(world);
  for (int tick = 0; tick < 30; ++tick) {
    const bool spawns = tick % 11 == 0;
    const UnitId unit = spawns ? world.spawn({rules.find<UnitTypeId>("hero")}).unit : UnitId{};
    EXPECT_FALSE(sync.step()) << tick;
    EXPECT_EQ(!world.events().empty() && world.events().front().unit == unit, spawns) << tick;
  }
  EXPECT_EQ(world.tick().value, 30);
}

}  // namespace
}  // namespace riposte::test
