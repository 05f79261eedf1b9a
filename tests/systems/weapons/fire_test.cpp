#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "riposte/weapons.hpp"
#include "support/play.hpp"
#include "systems/weapons/range.hpp"

namespace riposte::test {
namespace {

TEST(Fire, NineHundredRpmIsExactAtEveryTickRate) {
  for (const int rate : {20, 30, 60, 64, 128, 144}) {
    Range range(R"(<Weapon id="gun" rpm="900"/>)", rate);
    range.through(6);
    range.give(InputType::hold, "fire");
    range.through(7 + 60 * rate - 1);
    const std::vector<Event> shots = range.all(EventType::shot_fired);
    ASSERT_EQ(shots.size(), 900U) << rate << " Hz";
    for (int k = 0; k < 900; ++k) {
      ASSERT_EQ(shots[static_cast<std::size_t>(k)].tick.value, 7 + (k * 60 * rate + 899) / 900) << rate << " Hz";
    }
  }
}

TEST(Fire, ShotsInOneTickHaveTheirOwnIndexTimeAndKey) {
  Range range(R"(<Weapon id="gun" rpm="3000"/>)", 20);
  range.give(InputType::hold, "fire");
  range.through(2);
  std::vector<std::string> seen;
  for (const Event& shot : range.all(EventType::shot_fired)) {
    seen.push_back(std::to_string(shot.count) + " at " + to_string(Number::of(shot.tick.value) - shot.amount));
  }
  EXPECT_THAT(seen, testing::ElementsAre("0 at 0", "1 at 0.4", "2 at 0.8", "3 at 1.2", "4 at 1.6", "5 at 2"));
  EXPECT_NE(range.all(EventType::shot_fired)[1].key, range.all(EventType::shot_fired)[2].key);
}

TEST(Fire, AShotWhoseStateWouldWaitNamesWhatBlocksIt) {
  Range range(R"(<Flags>Stun</Flags><State id="Stunned" flags="Stun" priority="9"/>
    <State id="Firing" priority="1" conflicts="Stun" onConflict="wait"/><Weapon id="gun" rpm="600" state="Firing"/>)");
  range.step({{InputType::push_state, range.id("a"), range.find<StateId>("Stunned")}});
  range.give(InputType::press, "fire");
  const std::vector<Event> refusals = range.all(EventType::order_refused);
  ASSERT_EQ(refusals.size(), 1U);
  EXPECT_EQ(refusals[0].reason, Reason::blocked);
  EXPECT_EQ(refusals[0].by, Ref(range.find<StateId>("Stunned")));
}

TEST(Fire, AShotNeverPredatesItsPress) {
  Range range(R"(<Weapon id="gun" rpm="900"/>)", 64);
  range.give(InputType::press, "fire");
  range.through(4);
  range.give(InputType::hold, "fire");
  EXPECT_EQ(range.all(EventType::shot_fired).at(1).amount, Number{});
}

TEST(Fire, AnEmptyWeaponClicksOnceForEachPull) {
  Range range(R"(<Weapon id="gun" rpm="900" magSize="1"/>)");
  range.give(InputType::hold, "fire");
  range.through(30);
  EXPECT_EQ(range.all(EventType::dry_fired).size(), 1U);
  range.give(InputType::press, "fire");
  range.through(60);
  EXPECT_EQ(range.all(EventType::dry_fired).size(), 2U);
  EXPECT_EQ(range.gun().shots, 1);
}

TEST(Fire, SpreadDependsOnTheShotIndexAndNotOnTheTick) {
  const auto directions = [](int first_tick) {
    Range range(R"(<Weapon id="gun" rpm="3600" spread="5"/>)");
    range.through(first_tick);
    range.give(InputType::hold, "fire");
    range.through(first_tick + 50);
    std::vector<Vec3> lines;
    for (const Event& shot : range.all(EventType::shot_fired)) lines.push_back(shot.direction);
    return lines;
  };
  const std::vector<Vec3> lines = directions(0);
  ASSERT_EQ(lines.size(), 50U);
  EXPECT_TRUE(lines == directions(17));
  EXPECT_FALSE(lines[0] == lines[1]);
  const Number cosine_of_five_degrees = Number::from_raw(9961);
  for (const Vec3& line : lines) EXPECT_GE(line.x, cosine_of_five_degrees);
}

TEST(Fire, ARefusedReloadSaysWhy) {
  Range range(R"(<Weapon id="gun" rpm="900" magSize="3" reserve="0"><Reload total="1s"/></Weapon>)");
  range.give(InputType::press, "reload");
  range.give(InputType::press, "fire");
  range.give(InputType::press, "reload");
  const std::vector<Event> refusals = range.all(EventType::order_refused);
  ASSERT_EQ(refusals.size(), 2U);
  EXPECT_EQ(refusals[0].reason, Reason::not_needed);
  EXPECT_EQ(refusals[1].reason, Reason::no_ammo);
}

TEST(WeaponQuery, AimBlendsSpreadAndSpeedAboveItsThreshold) {
  Range range(R"(<Weapon id="gun" rpm="60" spread="4">
    <Aim time="10t" fireAsAdsAbove="0.7" spread="1" moveFactor="0.5"/></Weapon>)");
  range.give(InputType::hold, "aim");
  range.through(6);
  EXPECT_EQ(to_string(range.gun().spread), "4");
  EXPECT_EQ(to_string(range.gun().move_factor), "0.7");
  range.through(8);
  EXPECT_EQ(to_string(range.gun().spread), "1.6");
  range.through(20);
  EXPECT_EQ(to_string(range.gun().spread), "1");
}

TEST(WeaponQuery, EachViewsClipIsFittedToTheSameReload) {
  Range range(R"(<Weapon id="gun" rpm="600" magSize="9" reserve="9"><Reload total="2.2s" commit="1.5s"/>
    <Clip motion="tacticalReload" view="first" key="near" length="2.4s"/>
    <Clip motion="tacticalReload" view="third" key="far" length="3.3s"/></Weapon>)");
  range.give(InputType::press, "fire");
  range.give(InputType::press, "reload");
  range.through(1 + 66);
  EXPECT_EQ(range.gun().phase, WeaponPhase::reloading);
  EXPECT_EQ(range.gun().phase_started_at, Tick{1});
  EXPECT_EQ(to_string(range.gun().progress), "0.5");
  EXPECT_EQ(to_string(play_rate(range.unit("a"), Number::ratio(24, 10))), "1.0909");
  EXPECT_EQ(weapon_clip(range.unit("a"), Perspective::first_person).key, "near");
  const WeaponClip far_clip = weapon_clip(range.unit("a"), Perspective::third_person);
  EXPECT_EQ(to_string(far_clip.play_rate), "1.5");
  EXPECT_EQ(to_string(far_clip.position), "1.65");
}

TEST(WeaponQuery, ABoltCyclesWithinReady) {
  Range range(R"(<Weapon id="gun" fireMode="bolt" cycle="20t"/>)");
  range.give(InputType::press, "fire");
  range.through(5);
  EXPECT_EQ(range.gun().phase, WeaponPhase::ready);
  EXPECT_EQ(range.gun().motion, WeaponMotion::cycle);
  EXPECT_EQ(to_string(range.gun().progress), "0.25");
  range.through(20);
  EXPECT_EQ(range.gun().motion, WeaponMotion::none);
}

}  // namespace
}  // namespace riposte::test
