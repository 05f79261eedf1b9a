#include <gmock/gmock.h>

#include "systems/skills/trees/dry.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

std::string in(const std::string& tag, const std::string& children) {
  return "<" + tag + ">" + children + "</" + tag.substr(0, tag.find(' ')) + ">";
}
std::string script(const std::string& code) { return "<Script code=\"" + code + "\"/>"; }
std::string check(const std::string& code) { return "<ScriptCondition code=\"" + code + "\"/>"; }
std::string subtree(const std::string& node) { return in("BehaviorTree ID=\"Sub\"", node); }

TEST(Timers, MillisecondsRoundUpToTicks) {
  EXPECT_EQ(dry(R"(<Sleep msec="0"/>)"), " SUCCESS");
  EXPECT_EQ(dry(R"(<Sleep msec="50"/>)"), "||| SUCCESS");
  EXPECT_EQ(dry(R"(<Sleep msec="51"/>)"), "|||| SUCCESS");
  EXPECT_EQ(dry(in("Sequence", script("n := 17") + R"(<Sleep msec="{n}"/>)")), "|| SUCCESS");
}

TEST(Timers, DelayStartsItsChildAtTheDeadline) {
  EXPECT_EQ(dry(in(R"(Delay delay_msec="33")", stub("a", "RF"))), "||a|a FAILURE");
}

TEST(Timers, TimeoutHaltsItsChildAtTheDeadline) {
  EXPECT_EQ(dry(in(R"(Timeout msec="33")", stub("a", "R"))), "a|a|!a FAILURE");
  EXPECT_EQ(dry(in(R"(Timeout time="3t")", stub("a", "RRS"))), "a|a|a SUCCESS");
  EXPECT_EQ(dry(in(R"(Timeout msec="0")", stub("a", "RS"))), "a|a SUCCESS");
}

TEST(Timers, AHaltedTimeoutGetsItsFullTimeAgain) {
  const std::string timed = in(R"(Timeout time="3t")", stub("a", "R"));
  EXPECT_EQ(dry(in("ReactiveSequence", stub("g", "SSRSSSS") + timed)), "ga|ga|g!a|ga|ga|ga|g!a FAILURE");
}

TEST(Conditions, TheyAreReadOnlyAsTheNodeStarts) {
  EXPECT_EQ(dry(stub("a", "S", R"(_failureIf="true" _successIf="true")")), " FAILURE");
  EXPECT_EQ(dry(stub("a", "F", R"(_successIf="true" _skipIf="true")")), " SUCCESS");
  EXPECT_EQ(dry(stub("a", "RRS", R"(_failureIf="tick > 0")")), "a|a|a SUCCESS");
}

TEST(Conditions, AParentOfOnlySkippedChildrenIsSkipped) {
  const std::string skipped = stub("a", "S", R"(_skipIf="true")");
  for (const char* parent : {"Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback", "ParallelAll"}) {
    EXPECT_EQ(dry(in(parent, skipped + skipped)), " SKIPPED") << parent;
  }
  EXPECT_EQ(dry(in("Sequence", skipped + stub("b", "RS") + skipped)), "b|b SUCCESS");
  EXPECT_EQ(dry(in("Fallback", stub("b", "F") + skipped)), "b FAILURE");
  EXPECT_EQ(dry(in("Parallel", skipped + stub("b", "RS"))), "b|b SUCCESS");
}

TEST(Conditions, WhileHaltsAndSkips) {
  const std::string guarded = stub("a", "R", R"(_while="tick &lt; 2" _onHalted="n = 7" _post="n = 1")");
  EXPECT_EQ(dry(in("Sequence", script("n := 0") + guarded + check("n == 7"))), "a|a|!a SUCCESS");
}

TEST(Conditions, PostScriptsFollowTheResult) {
  const std::string scripts = R"(_onSuccess="n += 1" _onFailure="n += 10" _post="n *= 2")";
  EXPECT_EQ(dry(in("Sequence", script("n := 0") + stub("a", "RS", scripts) + in("Inverter", stub("b", "F", scripts)) +
                                   check("n == 24"))),
            "a|ab SUCCESS");
}

TEST(Nodes, SwitchFollowsItsVariable) {
  const std::string cases = stub("a", "R") + stub("b", "R") + stub("c", "S");
  EXPECT_EQ(dry(in(R"(Switch2 variable="{tick}" case_1="0" case_2="1")", cases)), "a|b!a|c!b SUCCESS");
  EXPECT_EQ(
      dry(in("Sequence", script("m := 'ice'") + in(R"(Switch2 variable="{m}" case_1="fire" case_2="ice")", cases)), "",
          1),
      "b|");
}

TEST(Nodes, TryCatchCleansUpAndFails) {
  EXPECT_EQ(dry(in("TryCatch", stub("a", "S") + stub("b", "RF") + stub("c", "RS"))), "ab|bc|c FAILURE");
  EXPECT_EQ(dry(in("TryCatch", stub("a", "S") + stub("c", "S"))), "a SUCCESS");
  const auto halted = [](const char* tag) {
    return in(R"(Timeout time="1t")", in(tag, stub("a", "R") + stub("c", "R")));
  };
  EXPECT_EQ(dry(halted("TryCatch")), "a|!a FAILURE");
  EXPECT_EQ(dry(halted(R"(TryCatch catch_on_halt="true")")), "a|c!a!c FAILURE");
}

TEST(Nodes, RunOnceSkipsOrRepeatsItsResult) {
  const auto thrice = [](const char* tag) {
    return in(R"(Repeat num_cycles="3")", in("Fallback", in(tag, stub("a", "SF")) + stub("b", "S")));
  };
  EXPECT_EQ(dry(thrice("RunOnce")), "a|b|b SUCCESS");
  EXPECT_EQ(dry(thrice(R"(RunOnce then_skip="false")")), "a|| SUCCESS");
}

TEST(Nodes, PreconditionOnlyGuardsTheStart) {
  EXPECT_EQ(dry(in(R"(Precondition if="tick == 1" else="RUNNING")", stub("a", "RS"))), "|a|a SUCCESS");
  EXPECT_EQ(dry(in(R"(Precondition if="false")", stub("a", "S"))), " FAILURE");
}

TEST(Nodes, ALoopTakesOneValueATick) {
  const std::string loop = in(R"(LoopDouble queue="1;2.5; 4" value="{v}")", script("sum += v"));
  EXPECT_EQ(dry(in("Sequence", script("sum := 0") + loop + check("sum == 7.5"))), "||| SUCCESS");
}

TEST(Nodes, WatchersSeeEveryWriteEvenOfTheSameValue) {
  const std::string write = R"(<Script code="v := 1" _skipIf="tick % 2 == 1"/>)";
  const std::string watch = in(R"(SkipUnlessUpdated entry="v")", stub("a", "S"));
  EXPECT_EQ(dry(in("KeepRunningUntilFailure", in("Sequence", write + watch)), "", 5), "a||a||a|");
  EXPECT_EQ(dry(in("Sequence", script("v := 1") + R"(<UnsetBlackboard key="v"/><WasEntryUpdated entry="v"/>)")),
            " FAILURE");
}

TEST(Nodes, TheExplicitSpellingIsTheSame) {
  EXPECT_EQ(dry(R"(<Control ID="Sequence"><Decorator ID="Inverter"><Action ID="Stub" name="a" returns="F"/></Decorator>
                   <Condition ID="ScriptCondition" code="1 == 1"/></Control>)"),
            "a SUCCESS");
}

TEST(SubTree, PortsAreSharedOrPassed) {
  const std::string call = R"(<SubTree ID="Sub" in="{a}" by="4" extra="{a * 2}" out="{result}"/>)";
  EXPECT_EQ(dry(in("Sequence", script("a := 3; own := 1") + call + check("result == 18 and a == 0 and own == 1")),
                subtree(script("own := 9; out := in * by + extra; in = 0"))),
            " SUCCESS");
}

TEST(SubTree, AutoremapSharesAllButPrivateNames) {
  EXPECT_EQ(dry(in("Sequence", script("a := 1; _p := 1") + R"(<SubTree ID="Sub" _autoremap="true"/>)" +
                                   check("a == 2 and b == 5 and _p == 1")),
                subtree(script("a += 1; b := 5; _p := 2"))),
            " SUCCESS");
}

TEST(SubTree, AnAtSignReachesTheRootAndEqualsKeepsTheName) {
  EXPECT_EQ(dry(in("Sequence", script("a := 1; b := 1") + R"(<SubTree ID="Sub" b="{=}"/>)" + check("a + b == 12")),
                subtree(script("@a += 4; b = 7"))),
            " SUCCESS");
}

TEST(SubTree, EachUseHasItsOwnMemory) {
  EXPECT_EQ(dry(in("Parallel", R"(<SubTree ID="Sub" n="1"/><SubTree ID="Sub" n="3"/>)"),
                subtree(in(R"(Repeat num_cycles="{n}")", stub("a", "S")))),
            "aa|a|a SUCCESS");
}

TEST(TreeProblems, WhatHasNoBoundIsRefusedByName) {
  EXPECT_THAT(tree_problems(in("ManualSelector", stub("a", "S"))), HasSubstr("<ManualSelector> is not supported"));
  EXPECT_THAT(tree_problems(in(R"(LoopInt queue="{q}")", stub("a", "S"))), HasSubstr("<LoopInt> over a queue"));
  EXPECT_THAT(tree_problems(R"(<SubTree ID="Sub"/>)", subtree(R"(<SubTree ID="Main"/>)")), HasSubstr("cycle"));
}

TEST(TreeProblems, ShapesAndNamesAreChecked) {
  EXPECT_THAT(tree_problems("<Sequence/>"), HasSubstr("<Sequence> takes 1 or more nodes, but has 0"));
  EXPECT_THAT(tree_problems(in("Inverter", stub("a", "S") + stub("b", "S"))), HasSubstr("takes 1 node, but has 2"));
  EXPECT_THAT(tree_problems(in("IfThenElse", stub("a", "S"))), HasSubstr("takes 2 or 3 nodes"));
  EXPECT_THAT(tree_problems(in(R"(Parallel success_count="2")", stub("a", "S"))), HasSubstr("waits for 2 children"));
  EXPECT_THAT(tree_problems(stub("a", "SX")), HasSubstr("letters R, S and F"));
  EXPECT_THAT(tree_problems("<Sleep/>"), HasSubstr("needs either \"msec\" or \"time\""));
  EXPECT_THAT(tree_problems(in("Sequence", script("count := 1") + check("cuont"))),
              HasSubstr("did you mean \"count\""));
  EXPECT_THAT(tree_problems(R"(<SubTree ID="Sub"/>)", subtree(check("port"))), HasSubstr("unknown name"));
  EXPECT_THAT(tree_problems(R"(<SubTree ID="Sub" prot="1"/>)", subtree(stub("a", "S"))),
              HasSubstr("never uses the port"));
}

TEST(TreeProblems, SizeIsBounded) {
  std::string nodes;
  std::string variables;
  for (int i = 0; i < 4096; ++i) nodes += "<AlwaysSuccess/>";
  for (int i = 0; i < 65; ++i) variables += "v" + std::to_string(i) + " := 1;";
  EXPECT_THAT(tree_problems(in("Sequence", nodes)), HasSubstr("more than 4096 nodes"));
  EXPECT_THAT(tree_problems(script(variables)), HasSubstr("more than 64 variables"));
}

}  // namespace
}  // namespace riposte::test
