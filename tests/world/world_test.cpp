#include "riposte/world.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/play.hpp"
#include "support/sample_rules.hpp"

namespace riposte::test {
namespace {

const std::string small_game = R"(
  <Flags>Stun</Flags>
  <State id="Idle" animation="idle"/>
  <State id="Run" priority="10" conflicts="Stun" onConflict="suspend" animation="run"/>
  <State id="Walk" priority="10" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80" duration="3t"/>
  <Effects id="hurt"><Damage amount="{amount}"/></Effects>
  <UnitType id="hero" base="Idle"/>
  <UnitType id="creep" base="Idle" maxStates="4" maxBuffs="0"/>)";

class WorldTest : public testing::Test {
 protected:
  UnitId spawn(const char* type = "hero") { return world.spawn({rules.find<UnitTypeId>(type)}).unit; }
  [[nodiscard]] Input push(UnitId unit, const char* state) const {
    return {InputType::push_state, unit, rules.find<StateId>(state)};
  }
  void step(const std::vector<Input>& inputs = {}) { world.step(inputs); }
  [[nodiscard]] Event only(EventType type) const {
    std::vector<Event> found;
    for (const Event& event : world.events()) {
      if (event.type == type) found.push_back(event);
    }
    EXPECT_EQ(found.size(), 1U);
    return found.at(0);
  }

  Rules rules = rules_of(small_game);
  World world{rules, {.max_units = 8}};
};

TEST_F(WorldTest, AStaleIdIsRefusedEverywhere) {
  const UnitId old = spawn();
  Snapshot saved;
  ASSERT_TRUE(world.save(old, saved));
  ASSERT_TRUE(world.despawn(old));
  const UnitId heir = spawn();
  EXPECT_NE(heir, old);
  EXPECT_FALSE(world.unit(old));
  EXPECT_FALSE(world.despawn(old));
  EXPECT_FALSE(world.restore(saved));
  EXPECT_EQ(world.check(push(old, "Run")).reason, Reason::unknown_unit);
  step({push(old, "Run")});
  EXPECT_EQ(only(EventType::order_refused).reason, Reason::unknown_unit);
  EXPECT_EQ(world.unit(heir)->stack_size(), 1U);
}

TEST_F(WorldTest, AnIdIsNeverGivenOutTwice) {
  std::set<UnitId> seen;
  for (int i = 0; i < 4200; ++i) {
    const UnitId id = spawn("creep");
    ASSERT_TRUE(id && seen.insert(id).second);
    world.despawn(id);
  }
}

TEST_F(WorldTest, AFullWorldRefusesASpawn) {
  for (int i = 0; i < 8; ++i) ASSERT_TRUE(spawn());
  EXPECT_EQ(world.spawn({rules.find<UnitTypeId>("hero")}).reason, Reason::full);
  EXPECT_EQ(world.spawn({UnitTypeId{99}}).reason, Reason::unknown_definition);
}

TEST_F(WorldTest, NonsenseInputsAreRefusedAndChangeNothing) {
  const UnitId unit = spawn();
  step({{static_cast<InputType>(999), unit},
        {InputType::push_state, unit, {Kind::state, 999}},
        {InputType::push_state, unit, {Kind::buff, 0}},
        {InputType::scenario_step, unit},
        {InputType::hold, unit, rules.find<StateId>("Run")}});
  int refused = 0;
  for (const Event& event : world.events()) refused += event.reason == Reason::unknown_definition ? 1 : 0;
  EXPECT_EQ(refused, 5);
  EXPECT_EQ(world.unit(unit)->stack_size(), 1U);
}

TEST_F(WorldTest, UnitsKeepTheirStateWhileOthersComeAndGo) {
  Dice dice(7);
  std::vector<std::pair<UnitId, Number>> expected;
  for (int round = 0; round < 300; ++round) {
    if (expected.size() == 8 || (!expected.empty() && dice.one_in(2))) {
      const auto gone = expected.begin() + dice.roll(static_cast<int>(expected.size()));
      ASSERT_TRUE(world.despawn(gone->first));
      expected.erase(gone);
    } else {
      const Number x = Number::of(round);
      expected.emplace_back(world.spawn({rules.find<UnitTypeId>(dice.pick({"hero", "creep"})), 0, {x, {}, {}}}).unit,
                            x);
      step({push(expected.back().first, "Run")});
    }
    for (const auto& [id, x] : expected) {
      ASSERT_EQ(world.unit(id)->position().x, x);
      ASSERT_EQ(world.unit(id)->current(), rules.find<StateId>("Run"));
    }
  }
}

TEST_F(WorldTest, RollingBackOverASpawnGivesTheSameIdsAndBytes) {
  spawn();
  Snapshot before;
  world.save(before);
  const UnitId first = spawn("creep");
  Snapshot once;
  world.save(once);
  ASSERT_TRUE(world.restore(before));
  EXPECT_FALSE(world.unit(first));
  EXPECT_EQ(spawn("creep"), first);
  Snapshot twice;
  world.save(twice);
  EXPECT_EQ(once.raw_hash(), twice.raw_hash());
  EXPECT_NE(once.raw_hash(), before.raw_hash());
}

TEST_F(WorldTest, OneUnitIsRestoredAlone) {
  const UnitId a = spawn();
  const UnitId b = spawn();
  Snapshot saved;
  ASSERT_TRUE(world.save(a, saved));
  step({push(a, "Run"), push(b, "Run")});
  ASSERT_TRUE(world.restore(saved));
  EXPECT_EQ(world.unit(a)->current(), rules.find<StateId>("Idle"));
  EXPECT_EQ(world.unit(b)->current(), rules.find<StateId>("Run"));
}

TEST_F(WorldTest, AFailedRestoreChangesNothing) {
  spawn();
  const std::uint64_t checksum = world.checksum();
  Snapshot snapshot;
  EXPECT_FALSE(world.restore(snapshot));
  World(rules, {.max_units = 9}).save(snapshot);
  EXPECT_FALSE(world.restore(snapshot));
  World(rules_of(small_game + "<State id='More'/>"), {.max_units = 8}).save(snapshot);
  EXPECT_FALSE(world.restore(snapshot));
  EXPECT_EQ(world.checksum(), checksum);
}

TEST_F(WorldTest, TheChecksumDoesNotDependOnCapacities) {
  World larger(rules, {.max_units = 64});
  spawn();
  EXPECT_NE(world.checksum(), larger.checksum());
  ASSERT_TRUE(larger.spawn({rules.find<UnitTypeId>("hero")}).unit);
  EXPECT_EQ(world.checksum(), larger.checksum());
}

TEST_F(WorldTest, TheAnimationRestartsWhenItsStateIsCurrentAgain) {
  const UnitId unit = spawn();
  step({push(unit, "Run")});
  step({push(unit, "Stunned")});
  EXPECT_EQ(world.unit(unit)->animation().key, "");
  for (int i = 0; i < 5; ++i) step();
  EXPECT_EQ(world.unit(unit)->animation().key, "run");
  EXPECT_EQ(world.unit(unit)->animation().started_at, Tick{4});
}

TEST_F(WorldTest, CancellationsAndRefusalsPointAtWhatBlocks) {
  const UnitId unit = spawn();
  step({push(unit, "Walk")});
  step({push(unit, "Stunned")});
  const EventKey stun = only(EventType::state_added).key;
  EXPECT_EQ(only(EventType::state_cancelled).cause, stun);
  const Verdict verdict = world.check(push(unit, "Walk"));
  EXPECT_EQ(verdict.reason, Reason::blocked);
  EXPECT_EQ(rules.name(verdict.by), "Stunned");
  EXPECT_EQ(verdict.obstacle, stun);
}

TEST_F(WorldTest, RepeatsOfOneHappeningHaveTheirOwnKeys) {
  const Input hurt{
      .type = InputType::run_effects, .unit = spawn(), .what = rules.find<EffectsId>("hurt"), .amount = Number::of(5)};
  step({hurt, hurt, hurt});
  std::set<EventKey> keys;
  for (const Event& event : world.events()) EXPECT_TRUE(keys.insert(event.key).second);
  EXPECT_EQ(world.unit(hurt.unit)->health(), Number::of(85));
}

TEST_F(WorldTest, EventsThatDoNotFitAreCounted) {
  World small(rules, {.max_events = 2});
  ASSERT_TRUE(small.spawn({rules.find<UnitTypeId>("hero")}).unit);
  small.step();
  EXPECT_EQ(small.events().size(), 2U);
  EXPECT_EQ(small.dropped_events(), 1U);
}

TEST(Chain, StatesThatPushEachOtherForEverAreStopped) {
  Play play(R"(<State id="Idle"/><UnitType id="hero" base="Idle"/>
    <State id="A" priority="1"><OnEnter><RemoveState state="A"/><PushState state="A"/></OnEnter></State>
    <Effects id="fork"><Run effects="fork"/><Run effects="fork"/></Effects>
    <Scenario ticks="2"><Unit id="a" type="hero"/>
      <At tick="0" unit="a"><Run effects="fork"/></At><At tick="1" unit="a"><Cue cue="x"/></At></Scenario>)");
  play.finish();
  ASSERT_EQ(play.all(EventType::chain_cut).size(), 1U);
  EXPECT_EQ(play.all(EventType::cue).size(), 1U);
  play.step({{InputType::push_state, play.id("a"), play.find<StateId>("A")}});
  EXPECT_GT(play.all(EventType::state_entered).size(), 1000U);
}

}  // namespace
}  // namespace riposte::test
