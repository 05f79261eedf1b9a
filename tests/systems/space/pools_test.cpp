#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "riposte/space.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/space/state.hpp"

namespace riposte::detail {
namespace {

const std::string volley = R"(<State id="Idle"/><UnitType id="body" base="Idle" radius="5"/>
  <Projectile id="dart" speed="300" range="100" radius="2" pierce="3"/>
  <Zone id="pool" shape="line" length="50" width="10" duration="5t"><OnEnter><Heal amount="1"/></OnEnter></Zone>
  <Effects id="fire"><Launch projectile="dart" y="1"/></Effects>
  <Effects id="all"><Launch projectile="dart" y="1"/><CreateZone zone="pool" x="1"/></Effects>)";

/// A world with one unit that runs effects.
struct Range {
  explicit Range(const std::string& xml, const WorldOptions& options = {})
      : world(test::rules_of(xml), options), unit(world.spawn({world.rules().find<UnitTypeId>("body"), 1}).unit) {}
  void run(std::string_view effects) {
    const Input input{InputType::run_effects, unit, world.rules().find<EffectsId>(effects)};
    world.step({&input, 1});
  }
  [[nodiscard]] int count(EventType type) const {
    return static_cast<int>(std::count_if(world.events().begin(), world.events().end(),
                                          [&](const Event& event) { return event.type == type; }));
  }
  World world;
  UnitId unit;
};

TEST(Pools, ARendererSeesProjectilesAndZones) {
  Range range(volley);
  range.run("all");
  range.world.step();
  ASSERT_EQ(projectile_count(range.world), 1U);
  const ProjectileView dart = projectile_at(range.world, 0);
  EXPECT_EQ(dart.owner, range.unit);
  EXPECT_EQ(dart.number, 1U);
  EXPECT_EQ(dart.position, (Vec3{{}, Number::of(10), {}}));
  EXPECT_EQ(dart.velocity, (Vec3{{}, Number::of(300), {}}));
  ASSERT_EQ(zone_count(range.world), 1U);
  const ZoneView pool = zone_at(range.world, 0);
  EXPECT_EQ(pool.number, 2U);
  EXPECT_EQ(pool.shape, ZoneView::Shape::line);
  EXPECT_EQ(pool.end.x, Number::of(50));
  EXPECT_EQ(pool.radius, Number::of(5));
  EXPECT_EQ(pool.ends_at, Tick{5});
  EXPECT_FALSE(projectile_at(range.world, 1).projectile);
  EXPECT_FALSE(zone_at(range.world, 1).zone);
}

TEST(Pools, ARendererSeesAZoneThatWaitsAndWidens) {
  Range range(volley + R"(<Zone id="wedge" shape="line" length="50" width="10" endWidth="30" delay="7t" duration="5t"/>
    <Effects id="warn"><CreateZone zone="wedge"/></Effects>)");
  range.run("warn");
  const ZoneView wedge = zone_at(range.world, 0);
  EXPECT_EQ(wedge.starts_at, Tick{7});
  EXPECT_EQ(wedge.ends_at, Tick{12});
  EXPECT_EQ(wedge.end_radius, Number::of(15));
}

TEST(Pools, AFullPoolRefusesWithAnEventAndFreedMemoryIsZero) {
  Range range(volley, {.max_projectiles = 1, .max_zones = 1});
  range.run("all");
  range.run("all");
  EXPECT_EQ(range.count(EventType::pool_full), 2);
  for (int tick = 0; tick < 10; ++tick) range.world.step();
  for (const std::size_t slot : {WorldParts::slot<Projectile>, WorldParts::slot<Zone>}) {
    for (const std::byte byte : Access::sim(range.world).arena.part(slot)) ASSERT_EQ(byte, std::byte{0});
  }
}

TEST(Pools, RulesWithoutThemPayNothing) {
  const Range range(R"(<State id="Idle"/><UnitType id="body" base="Idle"/>)");
  const Sim& sim = Access::sim(range.world);
  EXPECT_TRUE(sim.arena.part(WorldParts::slot<Projectile>).empty());
  EXPECT_TRUE(sim.arena.part(WorldParts::slot<Zone>).empty());
  EXPECT_TRUE(sim.find(range.unit).part<Walk>().empty());
  EXPECT_TRUE(sim.find(range.unit).part<Motion>().empty());
  EXPECT_TRUE(sim.find(range.unit).part<SummonTerms>().empty());
  EXPECT_EQ(projectile_count(range.world) + zone_count(range.world), 0U);
}

TEST(Pools, AnEndNamesTheLaunchAsItsCause) {
  Range range(volley);
  range.run("fire");
  const Event launch = range.world.events().back();
  ASSERT_EQ(launch.type, EventType::projectile_launched);
  for (int tick = 0; tick < 10; ++tick) range.world.step();
  ASSERT_EQ(range.count(EventType::projectile_ended), 1);
  EXPECT_EQ(range.world.events().back().reason, Reason::out_of_range);
  EXPECT_EQ(range.world.events().back().cause, launch.key);
}

TEST(Pools, ReplayingAPredictedUnitLaunchesOnce) {
  Range range(volley + R"(<Effects id="call"><Summon type="body"/></Effects>)");
  Access::sim(range.world).predicted = range.unit;
  Snapshot before;
  ASSERT_TRUE(range.world.save(range.unit, before));
  range.run("all");
  ASSERT_TRUE(range.world.restore(before));
  range.run("all");
  EXPECT_EQ(projectile_count(range.world), 1U);
  EXPECT_EQ(zone_count(range.world), 1U);
  range.run("call");
  EXPECT_EQ(range.world.units().size(), 1U);
}

TEST(Pools, WhatBreedsWithoutEndNeitherHangsNorAllocates) {
  Range range(R"(<State id="Idle"/><UnitType id="body" base="Idle"/>
    <Projectile id="p" speed="1000000000000" range="0"><OnEnd><Run effects="twice"/></OnEnd></Projectile>
    <Zone id="z" radius="{1000000000000 * level}" duration="1t" maxUnits="1"><OnEnter><Run effects="twice"/></OnEnter></Zone>
    <Effects id="twice">
      <Launch projectile="p" from="point" x="-900000000000000"/><CreateZone zone="z"/><CreateZone zone="z"/>
      <Summon type="body" duration="2t"/><Dash x="900000000000000" speed="900000000000000"/>
    </Effects>)",
              {.max_units = 8, .max_projectiles = 16, .max_zones = 8});
  range.run("twice");
  const std::size_t before = test::allocations();
  for (int tick = 0; tick < 40; ++tick) range.world.step();
  EXPECT_EQ(test::allocations(), before);
  EXPECT_GT(range.count(EventType::pool_full), 0);
  EXPECT_EQ(range.world.unit(range.unit)->position().x, space_limit);
}

TEST(SpaceRules, MistakesNameTheirCause) {
  const auto expect = [](std::string_view xml, const char* problem) {
    EXPECT_THAT(test::problems_of(xml), testing::HasSubstr(problem));
  };
  expect(R"(<Projectile id="p" speed="0"/>)", "speed must be above 0");
  expect(R"(<Projectile id="p" speed="1" homing="true" pierce="1"/>)", "cannot pierce");
  expect(R"(<Projectile id="p" speed="1" bounces="1"/>)", "needs bounceRange");
  expect(R"(<Zone id="z"/>)", "needs the attribute radius");
  expect(R"(<Zone id="z" radius="-1"/>)", "radius must be between 0");
  expect(R"(<Zone id="z" radius="1" width="2"/>)", "width has no meaning");
  expect(R"(<Zone id="z" radius="1"><OnPulse><Dodge/></OnPulse></Zone>)", "needs a period");
  expect(R"(<Effects id="e"><Dash x="1"/></Effects>)", "give a speed or a duration");
  expect(R"(<Effects id="e"><ForEach order="id" by="1"/></Effects>)", "not both");
  std::string maze;
  for (int i = 0; i < 129; ++i) maze += R"(<Wall x1="0" y1="0" x2="1" y2="1"/>)";
  expect(maze, "holds 128 walls");
}

}  // namespace
}  // namespace riposte::detail
