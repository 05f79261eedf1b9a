#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "core/geometry.hpp"
#include "riposte/space.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/space/movement.hpp"

namespace riposte::detail {
namespace {

Vec3 ground_at(std::int64_t x, std::int64_t y) { return {Number::of(x), Number::of(y), {}}; }

TEST(Terrain, NoMovementLeavesAPenOrEntersItsPillars) {
  for (const int radius : {0, 7}) {
    const std::uint64_t seed = 11U + static_cast<std::uint64_t>(radius);
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    World world(test::rules_of(fmt::format(R"(<State id="Idle"/>
      <UnitType id="body" base="Idle" radius="{}"><Base attribute="moveSpeed" value="2000"/></UnitType>
      <Wall x1="-100" y1="-100" x2="-100" y2="100"/><Wall x1="-100" y1="100" x2="100" y2="100"/>
      <Wall x1="100" y1="-100" x2="120" y2="0"/><Wall x1="100" y1="0" x2="120" y2="100"/>
      <Wall x1="-100" y1="-120" x2="100" y2="-100"/>
      <Wall x1="20" y1="20" x2="50" y2="60"/><Wall x1="-60" y1="-30" x2="-10" y2="-20"/>
      <Effects id="e0"><Walk/></Effects><Effects id="e1"><Teleport/></Effects>
      <Effects id="e2"><Dash speed="3000"/></Effects><Effects id="e3"><Pull to="point" duration="2t"/></Effects>
      <Effects id="e4"><Knockback from="point" distance="300" duration="2t"/></Effects>)",
                                           radius)));
    const UnitId id = world.spawn({world.rules().find<UnitTypeId>("body")}).unit;
    std::mt19937_64 random(seed);
    // Round numbers meet corners and seams far more often than arbitrary ones do.
    const auto coordinate = [&] { return static_cast<std::int64_t>(random() % 31) * 10 - 150; };
    int moves = 0;
    for (int tick = 0; tick < 3000; ++tick) {
      const Vec3 before = world.unit(id)->position();
      const Input input{InputType::run_effects,
                        id,
                        world.rules().find<EffectsId>(fmt::format("e{}", random() % 5)),
                        id,
                        {Number::of(coordinate()), Number::of(coordinate()), {}},
                        true};
      world.step({&input, tick % 3 == 0 ? 1U : 0U});
      const Vec3 now = world.unit(id)->position();
      moves += now != before ? 1 : 0;
      ASSERT_LE(std::max(abs(now.x), abs(now.y)), Number::of(100 - radius)) << "tick " << tick;
      ASSERT_EQ(terrain_of(Access::sim(world)).nearest_walkable(now, Number::of(radius)), now) << "tick " << tick;
    }
    EXPECT_GT(moves, 500);
  }
}

TEST(Terrain, PathTakesTheShorterSideAndSeamsAreShut) {
  const World world(test::rules_of(R"(<Wall x1="10" y1="-50" x2="20" y2="0"/><Wall x1="10" y1="0" x2="20" y2="30"/>)"));
  const Terrain& terrain = terrain_of(Access::sim(world));
  EXPECT_EQ(terrain.next_waypoint({}, ground_at(40, 0), Number::of(2)), ground_at(8, 32));
  EXPECT_EQ(terrain.next_waypoint({}, ground_at(40, -40), Number::of(2)), ground_at(8, -52));
  EXPECT_FALSE(terrain.line_of_sight({}, ground_at(40, 0)));
  EXPECT_TRUE(terrain.line_of_sight(ground_at(0, 30), ground_at(40, 30)));
  ASSERT_EQ(wall_count(world.rules()), 2U);
  EXPECT_EQ(wall_at(world.rules(), 1).high, ground_at(20, 30));
}

TEST(Terrain, APointRoundsTheCornerOfThinWalls) {
  const World world(test::rules_of(R"(<Wall x1="0" y1="0" x2="0" y2="-900"/><Wall x1="0" y1="0" x2="900" y2="0"/>)"));
  const Terrain& terrain = terrain_of(Access::sim(world));
  Vec3 place = ground_at(-10, -100);
  for (int corner = 0; corner < 3; ++corner) place = terrain.next_waypoint(place, ground_at(100, 10), {});
  EXPECT_EQ(place, ground_at(100, 10));
  EXPECT_FALSE(terrain.line_of_sight(ground_at(-10, 10), ground_at(10, -10)));
}

TEST(Terrain, ABodyThatStartsTooCloseGetsNoCloser) {
  const World world(test::rules_of(R"(<Wall x1="10" y1="-50" x2="20" y2="50"/>)"));
  const Terrain& terrain = terrain_of(Access::sim(world));
  EXPECT_EQ(terrain.sweep(ground_at(8, 0), ground_at(40, 0), Number::of(5)), ground_at(8, 0));
  EXPECT_EQ(terrain.sweep(ground_at(8, 0), ground_at(0, 0), Number::of(5)), ground_at(0, 0));
  EXPECT_EQ(terrain.sweep(ground_at(15, 0), ground_at(40, 0), Number::of(5)), ground_at(40, 0));
}

/// A slope that ends at a cliff at x = 100.
class Ramp final : public Terrain {
 public:
  [[nodiscard]] Vec3 next_waypoint(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 sweep(Vec3 /*from*/, Vec3 to, Number radius) const override {
    return nearest_walkable(to, radius);
  }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number /*radius*/) const override {
    const Number x = std::min(point.x, Number::of(100));
    return {x, point.y, x / Number::of(10)};
  }
  [[nodiscard]] bool line_of_sight(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
};

TEST(Terrain, TheHostsTerrainReplacesTheWalls) {
  const Ramp ramp;
  const Rules rules = test::rules_of(R"(<State id="Idle"/><Wall x1="10" y1="-50" x2="20" y2="50"/>
    <UnitType id="body" base="Idle"><Base attribute="moveSpeed" value="300"/></UnitType>
    <Effects id="walk"><Walk x="500"/></Effects><Effects id="dash"><Dash x="500" speed="300"/></Effects>)");
  for (const std::string_view how : {"walk", "dash"}) {
    World world(rules, {.terrain = &ramp});
    const UnitId id = world.spawn({rules.find<UnitTypeId>("body")}).unit;
    const Input go{InputType::run_effects, id, rules.find<EffectsId>(how)};
    world.step({&go, 1});
    EXPECT_EQ(world.unit(id)->position(), (Vec3{Number::of(10), {}, Number::of(1)})) << how;
    for (int tick = 0; tick < 20; ++tick) world.step();
    EXPECT_EQ(world.unit(id)->position(), (Vec3{Number::of(100), {}, Number::of(10)})) << how;
  }
}

}  // namespace
}  // namespace riposte::detail
