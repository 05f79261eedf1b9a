#include <gmock/gmock.h>

#include "limits/bulk.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

/// The rules that `write` gives load at `limit`, and one more is refused with a message that names it.
void expect_limit(int limit, const std::function<std::string(int)>& write) {
  const std::string common = "<State id='Idle'/><Buttons>b</Buttons>";
  SCOPED_TRACE(write(2));
  EXPECT_NO_THROW(rules_of(common + write(limit)));
  EXPECT_THAT(problems_of(common + write(limit + 1)), testing::HasSubstr(std::to_string(limit)));
}

/// `element` is open at its end, and its last attribute has no value yet.
void expect_most(int limit, const std::string& element) {
  expect_limit(limit, [&](int value) { return element + "='" + std::to_string(value) + "'/>"; });
}

TEST(SystemLimits, OfAUnitType) {
  const std::string type = "<UnitType id='u' base='Idle' ";
  expect_most(250, type + "maxStates");
  expect_most(250, type + "maxBuffs");
  expect_most(256, type + "skillSlots");
  expect_most(64, type + "maxCasts");
  expect_most(1024, type + "maxCooldowns");
  expect_most(64, type + "maxQueuedOrders");
  expect_most(4096, type + "maxTargets");
  expect_limit(64, [&](int count) {
    return copies(count, "<Weapon id='w#' rpm='60'/>") + type + "weapons='" + copies(count, "w# ") + "'/>";
  });
}

TEST(SystemLimits, OfASkill) {
  expect_limit(8, [](int count) {
    return copies(count, "<Resource id='r#' max='1'/>") + "<Skill id='s'>" +
           copies(count, "<Cost resource='r#' amount='1'/>") + "<AlwaysSuccess/></Skill>";
  });
}

TEST(SystemLimits, OfAWeapon) {
  expect_most(64, "<Weapon id='w' rpm='600' fireMode='burst' burst");
  expect_most(1'000'000, "<Weapon id='w' rpm='600' magSize");
  expect_most(1'000'000, "<Weapon id='w' rpm='600' magSize='1' reserve");
}

TEST(SystemLimits, OfAnAction) {
  expect_most(3600, "<Action id='a' frames");
  expect_limit(
      16, [](int count) { return "<Action id='a' frames='1'><Command keys='" + copies(count, "b ") + "'/></Action>"; });
}

TEST(SystemLimits, OfSpace) {
  expect_most(255, "<Projectile id='p' speed='1' range='1' pierce");
  expect_most(255, "<Projectile id='p' speed='1' range='1' bounceRange='1' bounces");
  expect_most(4096, "<Zone id='z' radius='1' duration='1s' maxUnits");
  expect_limit(128, [](int count) { return copies(count, "<Wall x1='#00' x2='#01' y1='0' y2='1'/>"); });
}

TEST(SystemLimits, ASpawnIsHeldWithinSpace) {
  World world(rules_of("<State id='Idle'/><UnitType id='u' base='Idle'/>"));
  const UnitId unit = world.spawn({world.rules().find<UnitTypeId>("u"), 0, {Number::max(), Number::min()}}).unit;
  EXPECT_EQ(world.unit(unit)->position(), (Vec3{Number::of(1'000'000'000), Number::of(-1'000'000'000)}));
}

TEST(SystemLimits, AnActionHitsNoMoreThanMaxTargets) {
  for (const int most : {0, 1, 2}) {
    Play play(R"(<State id="Idle"/><UnitType id="dummy" base="Idle"><HurtBox x="-30..30"/></UnitType>
      <Action id="jab" frames="3"><AttackBox x="0..90" damage="1"/></Action>
      <UnitType id="boxer" base="Idle" actions="jab" maxTargets=")" +
              std::to_string(most) + R"("/><Scenario ticks="5"><Unit id="a" type="boxer" team="1"/>)" +
              copies(3, "<Unit id='d#' type='dummy' team='2' x='5#'/>") +
              R"(<At tick="0" unit="a"><PlayAction action="jab"/></At></Scenario>)");
    EXPECT_EQ(std::ssize(play.finish().all(EventType::action_hit)), most);
  }
}

}  // namespace
}  // namespace riposte::test
