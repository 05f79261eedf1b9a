#include "riposte/extensions.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "riposte/stored.hpp"
#include "riposte/testing.hpp"
#include "support/play.hpp"
#include "world/declarations.hpp"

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

/// `Backwards` runs its children from the last, and `Limit` halts its child after some ticks.
Extensions parent_nodes(std::vector<int>& halts) {
  Extensions extensions;
  extensions.control<Tally>(
      "Backwards", {},
      [](const HostCall& call, Tally& done) {
        for (; static_cast<std::size_t>(done.calls) < call.child_count(); ++done.calls) {
          const NodeStatus status = call.tick_child(call.child_count() - 1 - static_cast<std::size_t>(done.calls));
          if (status == NodeStatus::running || status == NodeStatus::failure) return status;
        }
        return NodeStatus::success;
      },
      [&halts](const HostCall&, Tally& done) { halts.push_back(done.calls); });
  extensions.decorator<Tally>("Limit", {{"to", Parameter::Type::time}}, [](const HostCall& call, Tally& ticks) {
    return ++ticks.calls > call.time(0).value ? NodeStatus::success : call.tick_child(0);
  });
  return extensions;
}

constexpr const char* parents_tree = R"(<Backwards><Damage amount="{target.health / 2}"/><Heal amount="9" _skipIf="1"/>
  <Limit to="3t"><WithState state="Idle"><Forever/></WithState></Limit><Damage amount="20"/></Backwards>)";

TEST(Extensions, AControlNodeAndADecoratorRunTheirChildren) {
  std::vector<int> halts;
  const Extensions extensions = parent_nodes(halts);
  Play play(game_with_tree(parents_tree), &extensions);
  EXPECT_EQ(play.through(2).value("b", "health"), "80");
  World loaded(play.world.rules(), play.world.options());
  ASSERT_EQ(load_world(loaded, store_world(play.world)).reason, "");
  EXPECT_EQ(play.through(3).value("b", "health"), "40");
  loaded.step();
  EXPECT_EQ(loaded.checksum(), play.world.checksum());
  EXPECT_EQ(play.unit("a").stack_size(), 1U);  // the child that still ran was halted
  EXPECT_TRUE(halts.empty());
  EXPECT_TRUE(run_scenario(play.world.rules(), {.sync_ticks = Ticks{12}}).failures.empty());
  EXPECT_EQ(Replay().open(store_world(play.world)).reason, "");  // without the host's code
}

TEST(Extensions, AStunHaltsAControlNodeAndItsChildren) {
  std::vector<int> halts;
  const Extensions extensions = parent_nodes(halts);
  Play play(game_with_tree(parents_tree), &extensions);
  play.through(1).step({{InputType::push_state, play.id("a"), play.find<StateId>("Stunned")}});
  EXPECT_EQ(play.finish().value("b", "health"), "80");
  EXPECT_EQ(halts, std::vector{1});
  EXPECT_EQ(play.unit("a").stack_size(), 2U);
  EXPECT_THAT(problems_of(game_with_tree("<Sequence><Backwards/><Limit to='1t'><Commit/><Commit/></Limit></Sequence>"),
                          &extensions),
              testing::AllOf(testing::HasSubstr("<Backwards> takes 1 or more nodes, but has 0"),
                             testing::HasSubstr("<Limit> takes 1 node, but has 2")));
}

std::string declared_from(const std::string& text, Extensions& into) {
  const std::string path = testing::TempDir() + "riposte-declarations.xml";
  std::ofstream(path) << text;
  std::string problems;
  for (const Diagnostic& each : detail::load_declarations(path, into)) problems += to_string(each) + "\n";
  return problems;
}

TEST(Extensions, TheirDeclarationsLetRulesLoadWithoutTheirCode) {
  std::vector<int> halts;
  Extensions real = parent_nodes(halts);
  real.effect("Spawn3D", {{"of", Parameter::Type::definition, Kind::unit_type, false}}, [](auto&, NoMemory&) {});
  real.behaviour("note", [](const HostCall&, StateHook, NoMemory&) {});
  Extensions declared;
  ASSERT_EQ(declared_from(real.declarations(), declared), "");
  EXPECT_EQ(declared.declarations(), real.declarations());
  EXPECT_EQ(problems_of(game_with_tree(parents_tree), &declared), "");
  EXPECT_THAT(problems_of(game_with_tree("<Spawn3D of='heor'/>"), &declared), testing::HasSubstr("\"hero\""));

  Extensions none;
  EXPECT_THAT(declared_from(R"(<Riposte format="2"><HostElement id="Damage" kind="effect"/>
      <HostElement id="A" kind="leaf"><Parameter id="p" type="float"/></HostElement><Skill id="s"/></Riposte>)",
                            none),
              testing::AllOf(testing::HasSubstr("has a name that is taken"), testing::HasSubstr("kind=\"leaf\""),
                             testing::HasSubstr("type=\"float\""), testing::HasSubstr("Skill")));
  EXPECT_EQ(none.declarations(), Extensions().declarations());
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
