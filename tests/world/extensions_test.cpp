#include "riposte/extensions.hpp"

#include <gmock/gmock.h>

#include "riposte/testing.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

struct Tally {
  std::int32_t calls;
  void fields(Fields& f) { f("calls", calls); }
};

std::string game_with_tree(const std::string& tree) {
  return R"(<Flags>Stun</Flags><State id="Idle"/><State id="Casting" priority="5" conflicts="Stun"/>
    <State id="Stunned" flags="Stun" priority="80"/><Effects id="hurt"><Damage amount="{amount}"/></Effects>
    <Skill id="zap" state="Casting">)" +
         tree + R"(</Skill><UnitType id="hero" base="Idle" skills="zap"/>
    <Scenario ticks="12"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
      <At tick="0" unit="a"><Cast skill="zap" target="b"/></At></Scenario>)";
}

TEST(Extensions, AnEffectReadsItsParametersAndRemembersOnItsTarget) {
  Extensions extensions;
  extensions.effect<Tally>("Escalate", {{"by"}, {"with", Parameter::Type::definition, Kind::effects}},
                           [](const HostCall& call, Tally& tally) {
                             call.give({.type = InputType::run_effects,
                                        .unit = call.target(),
                                        .what = call.definition(1),
                                        .amount = call.number(0) * Number::of(++tally.calls)});
                           });
  Play play(game_with_tree(R"(<Repeat num_cycles="3"><Escalate by="{maxHealth / 10}" with="hurt"/></Repeat>)"),
            &extensions);
  EXPECT_EQ(play.finish().value("b", "health"), "40");
  EXPECT_TRUE(run_scenario(play.world.rules(), {.sync_ticks = Ticks{12}}).failures.empty());
}

TEST(Extensions, ANodeIsHaltedOnceByAStun) {
  std::vector<int> halts;
  Extensions extensions;
  extensions.node<Tally>(
      "Spin", {},
      [](const HostCall&, Tally& tally) { return ++tally.calls < 9 ? NodeStatus::running : NodeStatus::success; },
      [&](const HostCall&, Tally& tally) { halts.push_back(tally.calls); });
  Play play(game_with_tree("<Spin/>"), &extensions);
  play.through(2).step({{InputType::push_state, play.id("a"), play.find<StateId>("Stunned")}});
  play.finish();
  EXPECT_EQ(halts, std::vector{3});
}

TEST(Extensions, TheSyncTestCatchesANodeWithStateOutsideTheBlock) {
  for (const bool outside : {false, true}) {
    int hidden = 0;
    Extensions extensions;
    extensions.node<Tally>("Spin", {}, [&](const HostCall&, Tally& tally) {
      tally.calls = outside ? ++hidden : tally.calls + 1;
      return NodeStatus::running;
    });
    const ScenarioResult result =
        run_scenario(rules_of(game_with_tree("<Spin/>"), &extensions), {.sync_ticks = Ticks{12}});
    ASSERT_EQ(result.failures.size(), outside ? 1U : 0U);
    if (outside) {
      EXPECT_THAT(result.failures[0].message, testing::HasSubstr("calls"));
    }
  }
}

TEST(Extensions, ABehaviourHearsItsHooksInOrder) {
  std::vector<StateHook> heard;
  Extensions extensions;
  extensions.behaviour("note", [&](const HostCall&, StateHook hook, NoMemory&) { heard.push_back(hook); });
  Play(R"(<State id="Idle"/><State id="Wave" duration="2t" behaviour="note"/><UnitType id="hero" base="Idle"/>
    <Scenario ticks="5"><Unit id="a" type="hero"/><At tick="0" unit="a"><PushState state="Wave"/></At></Scenario>)",
       &extensions)
      .finish();
  using enum StateHook;
  EXPECT_EQ(heard, (std::vector{activated, entered, update, update, exited, deactivated, removed}));
}

TEST(Extensions, MistakesFailTheLoadByName) {
  struct Forgetful {
    std::int32_t listed;
    std::int32_t left_out;
    void fields(Fields& f) { f("listed", listed); }
  };
  Extensions extensions;
  extensions.effect("Damage", {}, [](const HostCall&, NoMemory&) {});
  extensions.effect<Forgetful>("Forget", {}, [](const HostCall&, Forgetful&) {});
  EXPECT_THAT(problems_of("", &extensions),
              testing::AllOf(testing::HasSubstr("\"Damage\" has a name that is taken"),
                             testing::HasSubstr("\"Forget\" has a member that its fields function leaves out")));
  EXPECT_THAT(problems_of(R"(<State id="A" behaviour="nothing"/>)"), testing::HasSubstr("no behaviour \"nothing\""));
}

}  // namespace
}  // namespace riposte::test
