#include <gmock/gmock.h>

#include "riposte/extensions.hpp"
#include "riposte/skills.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/skills/caster.hpp"
#include "systems/skills/tree_queries.hpp"

namespace riposte::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const char* const duel = R"(
  <Include path="tests/systems/skills/scenarios/common/rules.xml"/>
  <Buff id="calm"/>
  <Skill id="bolt" state="Casting" cooldown="3/2/1s" cost="100/120" range="200" level="2">
    <Value id="damage" amount="{byLevel(80, 160, 240) + maxMana / 10}"/>
    <Sequence><Wait name="windUp" time="3t"/><Commit/><Damage amount="{damage}"/></Sequence>
  </Skill>
  <Skill id="dart" charges="2" cooldown="10t"/>
  <Skill id="dear" cost="301"/>
  <Skill id="aura" passive="calm"/>
  <Skill id="drain"><WithState state="Casting"><Forever/></WithState></Skill>
  <Skill id="foreign"/>
  <UnitType id="hero" extends="body" skills="bolt dart dear aura drain"/>
  <Scenario ticks="100">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <Unit id="far" type="hero" team="2" x="201"/><Unit id="dead" type="hero" team="2"/>
    <At tick="0" unit="dead"><Damage amount="5000"/></At>
    <At tick="50" unit="a"><ApplyBuff buff="stun"/><GrantSkill skill="foreign" slot="1"/></At>
  </Scenario>)";

class Duel : public testing::Test {
 protected:
  [[nodiscard]] Input order(const char* skill, const char* target = "b") const {
    return Input::cast(play.id("a"), play.find<SkillId>(skill), play.id(target));
  }
  [[nodiscard]] Reason refusal(const char* skill, const char* target = "b") const {
    return play.world.check(order(skill, target)).reason;
  }
  Play play{duel};
};

TEST_F(Duel, EachRefusalHasItsReason) {
  play.step();
  EXPECT_EQ(refusal("bolt"), Reason::none);
  EXPECT_EQ(refusal("bolt", "far"), Reason::out_of_range);
  EXPECT_EQ(refusal("bolt", "dead"), Reason::dead);
  EXPECT_EQ(refusal("dear"), Reason::no_resource);
  EXPECT_EQ(refusal("aura"), Reason::not_needed);
  EXPECT_EQ(refusal("foreign"), Reason::not_owned);
  play.step({order("bolt"), order("dart")});
  EXPECT_EQ(refusal("bolt"), Reason::running);
  play.step({order("dart")});
  EXPECT_EQ(refusal("dart"), Reason::no_charges);
  play.through(4);
  EXPECT_EQ(refusal("bolt"), Reason::cooling_down);
}

TEST_F(Duel, ABlockedCastNamesTheStateInTheWay) {
  const Verdict verdict = play.through(50).world.check(order("bolt"));
  EXPECT_EQ(verdict.reason, Reason::blocked);
  EXPECT_EQ(verdict.by, Ref(play.find<StateId>("Stunned")));
}

TEST_F(Duel, ATypeWithNoRoomForOtherSkillsRefusesAGrantWhole) {
  play.through(50);
  EXPECT_EQ(play.all(EventType::pool_full).size(), 1U);
  EXPECT_EQ(skill_at(play.unit("a"), 0).skill, play.find<SkillId>("bolt"));
}

TEST_F(Duel, WhatACastDoesIsCausedByItsStart) {
  play.through(0).step({order("bolt")});
  const EventKey started = play.all(EventType::cast_started).at(0).key;
  EXPECT_EQ(cast_at(play.unit("a"), 0).started, started);
  play.through(4);
  EXPECT_EQ(play.all(EventType::cast_committed).at(0).cause, started);
  EXPECT_EQ(play.all(EventType::damaged).back().cause, started);
  EXPECT_EQ(play.all(EventType::cast_finished).at(0).reason, Reason::finished);
}

TEST_F(Duel, AnInterruptionNamesWhatDidIt) {
  play.through(48).step({order("bolt"), order("drain")});
  const std::vector<Event> broken = play.through(50).all(EventType::cast_interrupted);
  ASSERT_EQ(broken.size(), 2U);
  for (const Event& event : broken) {
    EXPECT_EQ(event.reason, Reason::cancelled);
    EXPECT_EQ(event.by, Ref(play.find<StateId>("Stunned")));
  }
}

TEST_F(Duel, SlotsShowChargesAndCooldowns) {
  play.step({order("dart")});
  play.step({order("dart"), order("bolt")});
  ASSERT_EQ(skill_slot_count(play.unit("a")), 5U);
  const SkillView dart = skill_at(play.unit("a"), 1);
  EXPECT_EQ(dart.charges, 0);
  EXPECT_EQ(dart.max_charges, 2);
  EXPECT_EQ(dart.cooldown, Ticks{8});
  EXPECT_TRUE(skill_at(play.unit("a"), 0).running);
  EXPECT_TRUE(skill_at(play.unit("a"), 3).passive);
  EXPECT_FALSE(skill_at(play.unit("a"), 5).skill);
  const SkillView later = skill_at(play.through(10).unit("a"), 1);
  EXPECT_EQ(later.cooldown, Ticks{0});
  EXPECT_EQ(later.recharge, Ticks{9});
}

TEST_F(Duel, ATooltipGivesWhatTheCastDoes) {
  const Tooltip tip = tooltip_of(play.unit("a"), play.find<SkillId>("bolt"));
  EXPECT_EQ(tip.level, 2);
  EXPECT_EQ(tip.cooldown, Ticks{60});
  EXPECT_EQ(tip.range, Number::of(200));
  EXPECT_EQ(tip.costs.at(0).amount, Number::of(120));
  EXPECT_EQ(tip.values.at(0).name, "damage");
  EXPECT_EQ(tip.values.at(0).amount, Number::of(190));
  EXPECT_EQ(tooltip_of(play.unit("a"), play.find<SkillId>("bolt"), 3).values.at(0).amount, Number::of(270));
  play.step({order("bolt")});
  EXPECT_EQ(play.through(3).value("b", "health"), "810");
}

TEST_F(Duel, ToolsSeeTheRunningNodes) {
  play.step({order("bolt")});
  const auto nodes = detail::tree_nodes(play.world.rules(), play.find<SkillId>("bolt"));
  ASSERT_EQ(nodes.size(), 5U);
  EXPECT_EQ(nodes[2].name, "windUp");
  EXPECT_EQ(nodes[2].depth, 2);
  EXPECT_THAT(detail::running_nodes(play.unit("a"), 0), ElementsAre(0, 1, 2));
}

TEST_F(Duel, AWaitingTreeSleepsUntilItsDeadline) {
  play.step({order("bolt")});
  EXPECT_EQ(detail::Access::unit(play.unit("a"))->schedule.next(detail::Stage::skills), Tick{3});
}

struct Counted {
  std::int32_t ticks;
  void fields(Fields& f) { f("ticks", ticks); }
};

TEST(HostLeaves, ARunningTreeOfTwelveNodesFitsIn64Bytes) {
  int calls = 0;
  Extensions extensions;
  const auto always = [&](NodeStatus status) {
    return [&calls, status](const HostCall&, NoMemory&) { return ++calls, status; };
  };
  extensions.node("Yes", {}, always(NodeStatus::success));
  extensions.node("No", {}, always(NodeStatus::failure));
  extensions.node<Counted>("Count", {{"ticks"}}, [&](const HostCall& call, Counted& memory) {
    ++calls;
    return memory.ticks++ < call.number(0).floor() ? NodeStatus::running : NodeStatus::success;
  });
  Play play(R"(
    <State id="Idle"/>
    <Skill id="s" aim="none"><Sequence><Yes/><Yes/><ReactiveSequence><Yes/><Sequence>
      <Count ticks="6"/><Fallback><No/><Yes/></Fallback><Count ticks="3"/>
    </Sequence></ReactiveSequence><Yes/></Sequence></Skill>
    <UnitType id="hero" base="Idle" skills="s"/>
    <Scenario ticks="12"><Unit id="a" type="hero"/><At tick="0" unit="a"><Cast skill="s"/></At></Scenario>)",
            &extensions);
  EXPECT_LE(cast_bytes(detail::Access::set(play.world.rules())[play.find<SkillId>("s")]), 64U);
  EXPECT_EQ(play.finish().all(EventType::cast_finished).at(0).tick, Tick{9});
  EXPECT_EQ(calls, 26);
}

TEST(SkillProblems, EachNamesItsCause) {
  EXPECT_THAT(problems_of(R"(<Skill id="s"><Commit/><Commit/></Skill>)"), HasSubstr("put them in a <Sequence>"));
  EXPECT_THAT(problems_of(R"(<Skill id="s" resource="moveSpeed" cost="1"/>)"), HasSubstr("is not a resource"));
  EXPECT_THAT(problems_of(R"(<Skill id="s"><SwapSkills slot="0" with="1"/></Skill>)"), HasSubstr("slots count from 1"));
  EXPECT_THAT(problems_of(R"x(<Skill id="bolt" if="ready(blot)"/>)x"), HasSubstr("did you mean \"bolt\""));
  const std::string kit = R"(<State id="Idle"/><Skill id="s"/><Skill id="t"/><UnitType id="u" base="Idle" )";
  EXPECT_THAT(problems_of(kit + R"(skills="s s"/>)"), HasSubstr("listed twice"));
  EXPECT_THAT(problems_of(kit + R"(skills="s t" skillSlots="1"/>)"), HasSubstr("more skills than"));
}

}  // namespace
}  // namespace riposte::test
