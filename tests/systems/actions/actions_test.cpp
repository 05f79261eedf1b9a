#include "riposte/actions.hpp"

#include <gmock/gmock.h>

#include <array>

#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/actions/action.hpp"

namespace riposte::test {
namespace {

const std::string plain_unit = R"(<State id="Idle"/><UnitType id="u" base="Idle"/>)";

std::string_view action_name(const Play& play, std::string_view unit) {
  return play.world.rules().name(current_action(play.unit(unit)).value_or(ActionView{}).action);
}

TEST(Actions, ASnapshotHoldsSwapsAndUnlockedRoutes) {
  Play play(R"(<Riposte format="1" tickRate="60"><Include path="configs/fighter/kestrel.xml"/>
    <Scenario ticks="60"><Unit id="a" type="kestrel"/>
      <At tick="1" unit="a"><Press button="lk"/></At><At tick="7" unit="a"><Press button="mk"/></At>
      <At tick="50" unit="a"><Press button="mp"/><Press button="mk"/></At>
    </Scenario></Riposte>)");
  Snapshot untrained;
  Snapshot trained;
  play.world.save(untrained);
  play.step({{InputType::run_effects, play.id("a"), play.find<EffectsId>("swapDash")},
             {InputType::run_effects, play.id("a"), play.find<EffectsId>("trainKickCombo")}});
  play.world.save(trained);

  ASSERT_TRUE(play.world.restore(untrained));
  EXPECT_EQ(action_name(play.through(7), "a"), "standLk");
  EXPECT_EQ(action_name(play.through(50), "a"), "shoulderDash");
  ASSERT_TRUE(play.world.restore(trained));
  EXPECT_EQ(action_name(play.through(7), "a"), "standMk");
  EXPECT_EQ(action_name(play.through(50), "a"), "slideDash");
}

TEST(Actions, TheAnimationWaitsAtItsFramesPoint) {
  Play play(plain_unit + R"(<Action id="swing" frames="4" animation="arc"><Frames range="1..2" playTo="0.2"/></Action>
    <Scenario ticks="9"><Unit id="a" type="u"/>
      <At tick="0" unit="a"><PlayAction action="swing"/></At><At tick="2" unit="a"><HitStop time="2t"/></At>
    </Scenario>)");
  for (const char* point : {"0.1", "0.2", "0.2", "0.2", "0.6", "1"}) {
    play.step();
    const std::optional<ActionView> view = current_action(play.unit("a"));
    ASSERT_TRUE(view);
    EXPECT_EQ(view->animation, "arc");
    EXPECT_EQ(to_string(view->play_to), point);
  }
  play.step();
  EXPECT_FALSE(current_action(play.unit("a")));
}

TEST(Actions, BoxesTurnWithTheirUnit) {
  Play play(plain_unit +
            R"(<Action id="poke"><AttackBox x="20..100" y="0..10" z="0..40" damage="1"/><BodyBox x="-5..5"/></Action>
    <Scenario ticks="1"><Unit id="a" type="u" team="1" x="7" facing="90"/>
      <Unit id="b" type="u" team="1" x="1000" facing="45"/>
      <Unit id="along" type="u" team="2" x="1050" y="55"/><Unit id="beside" type="u" team="2" x="1060" y="30"/>
      <At tick="0" unit="a"><PlayAction action="poke"/></At><At tick="0" unit="b"><PlayAction action="poke"/></At>
    </Scenario>)");
  play.step();
  std::array<BoxView, 1> boxes;
  EXPECT_EQ(boxes_of(play.unit("a"), boxes), 2U);
  EXPECT_EQ(boxes[0].kind, BoxKind::attack);
  EXPECT_EQ(boxes[0].centre, (Vec3{Number::of(2), Number::of(60), Number::of(20)}));
  EXPECT_EQ(boxes[0].half_size, (Vec3{Number::of(40), Number::of(5), Number::of(20)}));
  EXPECT_EQ(play.value("along", "health"), "99");
  EXPECT_EQ(play.value("beside", "health"), "100");
}

TEST(Actions, AFullListOfTargetsKeepsTheNearestAndSaysSo) {
  Play play(plain_unit + R"(<UnitType id="narrow" base="Idle" maxTargets="1"/>
    <Action id="poke"><AttackBox x="0..100" damage="1"/></Action>
    <Scenario ticks="1"><Unit id="a" type="narrow" team="1"/>
      <Unit id="far" type="u" team="2" x="90"/><Unit id="near" type="u" team="2" x="30"/>
      <At tick="0" unit="a"><PlayAction action="poke"/></At>
    </Scenario>)");
  play.step();
  EXPECT_EQ(play.value("near", "health"), "99");
  EXPECT_EQ(play.value("far", "health"), "100");
  EXPECT_EQ(play.all(EventType::pool_full).size(), 1U);
}

TEST(Actions, ActionsThatStartEachOtherAreCutOff) {
  Play play(plain_unit + R"(<UnitType id="v" base="Idle" actions="picky"/>
    <Action id="ping"><Frames><PlayAction action="pong"/></Frames></Action>
    <Action id="pong"><Frames><PlayAction action="ping"/><PlayAction action="ping"/></Frames></Action>
    <Action id="picky" if="{canPlay('picky')}"><Cancel tags="idle"/></Action>
    <Scenario ticks="3"><Unit id="a" type="u"/><Unit id="b" type="v"/>
      <At tick="0" unit="a"><PlayAction action="ping"/></At><At tick="0" unit="b"><PlayAction name="picky"/></At>
    </Scenario>)");
  play.finish();
  EXPECT_FALSE(play.all(EventType::chain_cut).empty());
  EXPECT_EQ(action_name(play, "b"), "");
}

TEST(Actions, AHitIsCausedByItsActionsStart) {
  Play play(plain_unit + R"(<Action id="poke"><AttackBox frames="3" x="0..100" damage="1"/></Action>
    <Scenario ticks="4"><Unit id="a" type="u" team="1"/><Unit id="b" type="u" team="2" x="30"/>
      <At tick="0" unit="a"><PlayAction action="poke" target="b"/></At>
    </Scenario>)");
  play.finish();
  ASSERT_EQ(play.all(EventType::action_hit).size(), 1U);
  EXPECT_EQ(play.all(EventType::action_hit)[0].cause, play.all(EventType::action_started).at(0).key);
  EXPECT_EQ(play.all(EventType::hit_landed).at(0).cause, play.all(EventType::action_hit)[0].key);
}

TEST(Actions, BadDefinitionsAreRefusedWithTheirCause) {
  const std::array<std::pair<const char*, const char*>, 14> cases{{
      {R"(<AttackBox frames="4..9" x="0..1"/>)", "frame 9 is past the end"},
      {R"(<AttackBox frames="3..2" x="0..1"/>)", "frames must be frames from 1"},
      {R"(<Frames range="0"/>)", "range must be frames from 1"},
      {R"(<Frames next="6"/>)", "frame 6 is past the end"},
      {R"(<HurtBox x="9..1"/>)", "lower edge first"},
      {R"(<HurtBox x="0..1" defence="50"/>)", "at most 1"},
      {R"(<HurtBox x="0..1"><SelfChange name="a" startFrame="7"/></HurtBox>)", "frame 7 is past the end"},
      {R"(<Command/>)", "needs 'keys' or 'held'"},
      {R"(<Command keys="fire+"/>)", "a key is missing"},
      {R"(<Command keys="fier"/>)", "fier"},
      {R"(<Command keys="forward fire"/>)", "need buttons called 'left' and 'right'"},
      {R"(<Cancel tags="t" locked="true"/>)", "needs a 'route'"},
      {R"(<Frames><UnlockRoute route="r"/></Frames>)", "no cancel has the route"},
      {R"(<Frames><PlayAction/></Frames>)", "either 'action' or 'name'"},
  }};
  for (const auto& [body, problem] : cases) {
    EXPECT_THAT(problems_of(std::string(R"(<Action id="a" frames="5">)") + body + "</Action>"),
                testing::HasSubstr(problem))
        << body;
  }
}

TEST(Actions, CheckWarnsOfWhatNothingAnswers) {
  const Rules rules = rules_of(R"(<Action id="a">
      <CancelTag tag="lonely"/><CancelTag tag="shut" active="false"/><Cancel tags="shut missing"/>
      <HurtBox x="0..1"><SelfChange name="nobody"/></HurtBox>
    </Action><Action id="heir" extends="a"/>)");
  std::vector<detail::Advice> advice;
  detail::advise_on_actions(detail::Access::set(rules), advice);
  std::vector<std::string> messages;
  for (const detail::Advice& item : advice) messages.push_back(item.message);
  EXPECT_THAT(messages, testing::UnorderedElementsAre(
                            "no cancel answers the tag \"lonely\"", "nothing opens the inactive tag \"shut\"",
                            "no frame has the tag \"missing\"", "no action has the name \"nobody\""));
}

}  // namespace
}  // namespace riposte::test
