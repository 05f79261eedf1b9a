#include <gmock/gmock.h>

#include "net/link.hpp"
#include "riposte/riposte.h"
#include "riposte/stored.hpp"
#include "riposte/texts.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

const std::string schooling = R"(<State id="Idle"/>
  <Resource id="points" initial="3" persist="true"/>
  <Skill id="bolt" aim="none" level="0"><Heal amount="1"/></Skill>
  <Order id="learn" takes="skill" whileDead="true">
    <Text lang="en" enoughPoints="No points left"/>
    <Require id="enoughPoints" if="points >= amount > 0"/>
    <SetSkillLevel skill="{what}" level="{skillLevel(what) + amount}"/><AddResource resource="points" amount="{-amount}"/>
  </Order>
  <UnitType id="hero" base="Idle" skills="bolt"/>
  <Scenario ticks="9"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/></Scenario>)";

Input learning(const Rules& rules, UnitId unit, int points) {
  Input input = Input::issue(unit, rules.find<OrderId>("learn"), rules.find<SkillId>("bolt"));
  input.amount = Number::of(points);
  return input;
}

Number points_of(const World& world, UnitId unit) {
  return world.unit(unit)->value(world.rules().find<AttributeId>("points"));
}

TEST(CustomOrders, CheckNamesTheConditionAndItsText) {
  const Play play(schooling);
  const Rules& rules = play.world.rules();
  EXPECT_TRUE(play.world.check(learning(rules, hero(0), 3)).accepted());
  const Verdict verdict = play.world.check(learning(rules, hero(0), 4));
  EXPECT_EQ(verdict.reason, Reason::condition);
  EXPECT_EQ(text_of(rules, play.find<OrderId>("learn"), rules.name(verdict.by), "en"), "No points left");
}

TEST(CustomOrders, AMalformedInputIsRefusedAndChangesNothing) {
  Play play(schooling);
  const auto refusal = [&](auto change) {
    Input input = learning(play.world.rules(), hero(0), 1);
    change(input);
    const Reason reason = play.world.check(input).reason;
    play.step({input});
    EXPECT_EQ(play.all(EventType::order_refused).back().reason, reason);
    return reason;
  };
  EXPECT_EQ(refusal([](Input& it) { it.order = {}; }), Reason::unknown_definition);
  EXPECT_EQ(refusal([](Input& it) { it.order.value = 9; }), Reason::unknown_definition);
  EXPECT_EQ(refusal([](Input& it) { it.order = it.what; }), Reason::unknown_definition);
  EXPECT_EQ(refusal([](Input& it) { it.what = {}; }), Reason::unknown_definition);
  EXPECT_EQ(refusal([](Input& it) { it.what.value = 9; }), Reason::unknown_definition);
  EXPECT_EQ(refusal([](Input& it) { it.what.kind = Kind{99}; }), Reason::unknown_definition);
  EXPECT_EQ(refusal([](Input& it) { it.target = hero(1); }), Reason::bad_target);
  EXPECT_EQ(refusal([](Input& it) { it.has_point = true; }), Reason::bad_target);
  EXPECT_EQ(play.value("a", "points"), "3");
  EXPECT_EQ(play.value("b", "points"), "3");
}

TEST(CustomOrders, MistakesAreErrorsAtLoad) {
  const auto problems = [](const std::string& effect) {
    return problems_of(schooling + "<Order id='wave'/><Effects id='e'>" + effect + "</Effects>");
  };
  EXPECT_THAT(problems("<Issue order='lern' what='bolt'/>"), HasSubstr("unknown order \"lern\""));
  EXPECT_THAT(problems("<Issue order='learn' what='blot'/>"), HasSubstr("unknown skill \"blot\""));
  EXPECT_THAT(problems("<Issue order='learn'/>"), HasSubstr("needs its skill"));
  EXPECT_THAT(problems("<Issue order='wave' what='bolt'/>"), HasSubstr("has no \"takes\""));
  EXPECT_THAT(problems("<Issue order='wave' target='self'/>"), HasSubstr("takes no target"));
  const std::string praying = R"(<Flags>Holy</Flags><Buff id="grace" flags="Holy"/><Buff id="curse"/>
    <Order id="pray" takes="buff" flags="Holy"/>)";
  EXPECT_EQ(problems_of(praying + "<Effects id='e'><Issue order='pray' what='grace'/></Effects>"), "");
  EXPECT_THAT(problems_of(praying + "<Effects id='e'><Issue order='pray' what='curse'/></Effects>"),
              HasSubstr("does not take \"curse\""));
  EXPECT_THAT(problems_of("<Order id='o' range='5'/>"), HasSubstr("needs an \"aim\""));
  EXPECT_THAT(problems_of("<Order id='o' aim='point'><Target/></Order>"), HasSubstr("<Target> has no use"));
}

TEST(CustomOrders, AClientPredictsItsOwnAndCannotGiveAnothers) {
  const Rules rules = rules_of(schooling);
  Match match(1, {3, 3}, 1, {}, rules);
  Match::Guest& guest = match.guests[0];
  match.run(30);
  guest.orders = {learning(rules, hero(0), 2), learning(rules, hero(0), 2), learning(rules, hero(1), 1)};
  match.run(2);
  EXPECT_EQ(points_of(guest.client.world(), hero(0)), Number::of(1));
  EXPECT_EQ(points_of(match.world, hero(0)), Number::of(3));
  match.run(30);
  EXPECT_EQ(points_of(match.world, hero(0)), Number::of(1));
  EXPECT_EQ(points_of(match.world, hero(1)), Number::of(3));
  EXPECT_EQ(guest.corrections.size(), 0U);
  EXPECT_EQ(guest.presented.retracted.size(), 0U);
}

TEST(CustomOrders, AReplayKeepsThemByName) {
  Play play(schooling);
  Recorder recorder(play.world);
  const std::vector inputs{learning(play.world.rules(), hero(0), 2)};
  play.step(inputs);
  ASSERT_EQ(recorder.add(play.world, inputs).reason, "");

  Replay same;
  ASSERT_EQ(same.open(recorder.bytes()).reason, "");
  ASSERT_EQ(same.step().reason, "");
  EXPECT_EQ(same.inputs()[0], inputs[0]);
  EXPECT_FALSE(same.divergence());

  const Rules patched = rules_of("<Order id='abandon'/><Skill id='axe'><Heal amount='1'/></Skill>" + schooling);
  Replay other(ReplayOptions{.rules = patched});
  ASSERT_EQ(other.open(recorder.bytes()).reason, "");
  ASSERT_EQ(other.step().reason, "");
  EXPECT_EQ(other.inputs()[0], learning(patched, hero(0), 2));
  EXPECT_EQ(points_of(other.world(), hero(0)), Number::of(1));
}

TEST(CustomOrders, CGivesThem) {
  const std::string xml = "<Riposte format='2'>" + schooling + "</Riposte>";
  riposte_rules* rules = nullptr;
  riposte_world* world = nullptr;
  ASSERT_EQ(riposte_rules_parse(xml.data(), xml.size(), nullptr, nullptr, &rules), RIPOSTE_OK);
  ASSERT_EQ(riposte_world_create_scenario(rules, &world), RIPOSTE_OK);
  riposte_input input{sizeof(riposte_input), RIPOSTE_INPUT_ISSUE, hero(0).value};
  input.amount = Number::of(3).raw;
  EXPECT_EQ(riposte_rules_find(rules, RIPOSTE_KIND_ORDER, "learn", &input.order), RIPOSTE_OK);
  EXPECT_EQ(riposte_rules_find(rules, RIPOSTE_KIND_SKILL, "bolt", &input.what), RIPOSTE_OK);
  riposte_verdict verdict{sizeof(riposte_verdict)};
  EXPECT_EQ(riposte_world_check(world, &input, &verdict), RIPOSTE_OK);
  EXPECT_EQ(verdict.reason, RIPOSTE_REASON_NONE);
  EXPECT_EQ(riposte_world_step(world, &input, 1), RIPOSTE_OK);
  EXPECT_EQ(riposte_world_check(world, &input, &verdict), RIPOSTE_OK);
  EXPECT_EQ(verdict.reason, RIPOSTE_REASON_CONDITION);
  riposte_world_destroy(world);
  riposte_rules_destroy(rules);
}

}  // namespace
}  // namespace riposte::test
