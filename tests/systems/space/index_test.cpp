#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/space/movement.hpp"
#include "systems/space/shapes.hpp"
#include "systems/space/spatial_index.hpp"

namespace riposte::detail {
namespace {

constexpr std::string_view crowd_rules = R"(<State id="Idle"/>
  <UnitType id="small" base="Idle"/><UnitType id="large" base="Idle" radius="3" height="2"/>)";

/// Units scattered over a square.
class Crowd {
 public:
  Crowd(std::uint32_t count, std::int64_t side, std::uint64_t seed)
      : world(test::rules_of(crowd_rules), {.max_units = count, .max_events = 0}),
        sim(Access::sim(world)),
        side_(side),
        random_(seed) {
    for (std::uint32_t i = 0; i < count; ++i) add();
  }
  void add() {
    const auto type = world.rules().find<UnitTypeId>(pick(4) == 0 ? "large" : "small");
    EXPECT_TRUE(world.spawn({type, static_cast<std::int16_t>(pick(2)), point()}).unit);
  }
  std::int64_t pick(std::int64_t count) {
    return static_cast<std::int64_t>(random_() % static_cast<std::uint64_t>(count));
  }
  Number size(std::int64_t most) { return Number::from_raw(pick(most * Number::scale)); }
  Vec3 point() { return {size(side_) - Number::of(side_ / 2), size(side_) - Number::of(side_ / 2), {}}; }
  Unit anyone() {
    return sim.arena.find(
        world.units()[static_cast<std::size_t>(pick(static_cast<std::int64_t>(world.units().size())))]);
  }

  World world;
  Sim& sim;

 private:
  std::int64_t side_;
  std::mt19937_64 random_;
};

std::vector<UnitId> ids_of(const Found& found) {
  std::vector<UnitId> ids;
  for (const Match& match : found) ids.push_back(match.id);
  return ids;
}

TEST(SpatialIndex, AgreesWithLookingAtEveryUnit) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Crowd crowd(120, 200, seed);
    Sim& sim = crowd.sim;
    std::size_t matches = 0;
    for (int round = 0; round < 250; ++round) {
      if (crowd.pick(20) == 0) {
        sim.phase = Phase::inputs;  // a host spawns between ticks
        crowd.world.despawn(crowd.anyone().id());
        crowd.add();
      }
      if (crowd.pick(3) == 0) {
        sim.phase = crowd.pick(3) == 0 ? Phase::inputs : Phase::act;
        sim.begin_pass();
      }
      const Unit mover = crowd.anyone();
      const Acting acting(sim, mover.id());
      place_unit(sim, mover, crowd.point());

      const Vec3 from = crowd.pick(2) == 0 ? mover->position : crowd.point();
      const Number radius = crowd.size(round < 125 ? 8 : 90);
      const std::array areas{Area::circle(from, radius), Area::cone(from, crowd.point(), radius, crowd.size(360)),
                             Area::line(from, crowd.point(), radius)};
      const Area& area = areas[static_cast<std::size_t>(crowd.pick(3))];
      TargetFilter filter;
      filter.team = static_cast<TargetFilter::Team>(crowd.pick(3));
      Call call{Context::of(mover)};
      call.frozen = crowd.pick(2) == 0;

      std::vector<UnitId> expected;
      for (const UnitId id : sim.units()) {
        const ConstUnit unit = sim.seen(id, call);
        if (area.touches(unit->position, radius_of(unit)) && passes(sim, call, filter, unit)) expected.push_back(id);
      }
      ASSERT_EQ(ids_of(Found(sim, call, area, filter)), expected) << "round " << round;
      matches += expected.size();
    }
    EXPECT_GT(matches, 500U);
  }
}

TEST(SpatialIndex, WorkGrowsInStepWithTheUnitsAtAnyScale) {
  const auto work_for = [](std::uint32_t count, std::int64_t side, std::int64_t radius) {
    Crowd crowd(count, side, 7);
    for (const UnitId id : crowd.world.units()) {
      const ConstUnit unit = crowd.sim.find(id);
      EXPECT_GE(count_units(crowd.sim, {Context::of(unit)}, Area::circle(unit->position, Number::of(radius)), {}), 1U);
    }
    return crowd.sim.scratch<SpatialIndex>().work();
  };
  for (const std::int64_t scale : {1, 1000}) {
    EXPECT_LE(work_for(4500, 1200 * scale, 10 * scale), 10 * work_for(500, 400 * scale, 10 * scale)) << scale;
  }
}

TEST(SpatialIndex, AnswersThatDoNotFitAreEmptyAndSaySo) {
  Crowd crowd(100, 50, 1);
  const auto open = [&](const auto& deeper, int depth) -> int {
    const Found found(crowd.sim, {}, Area::everywhere({}), {});
    EXPECT_EQ(found.size(), found.overflowed() ? 0U : 100U);
    return found.overflowed() ? depth : deeper(deeper, depth + 1);
  };
  EXPECT_EQ(open(open, 0), 8);
  EXPECT_EQ(open(open, 0), 8);
}

TEST(Ray, MeetsCylindersNearestFirstAndPassesOverThem) {
  World world(test::rules_of(crowd_rules));
  const auto at = [](std::int64_t x, std::int64_t z) { return Vec3{Number::of(x), {}, Number::of(z)}; };
  const UnitId far = world.spawn({world.rules().find<UnitTypeId>("large"), 1, at(50, 0)}).unit;
  const UnitId near = world.spawn({world.rules().find<UnitTypeId>("large"), 1, at(20, 0)}).unit;
  const Sim& sim = Access::sim(world);

  const Found level(sim, {}, Ray{at(0, 1), at(100, 1)}, {});
  ASSERT_EQ(ids_of(level), (std::vector{near, far}));
  EXPECT_EQ(level.begin()->key, Number::of(17));
  EXPECT_EQ(ids_of(Found(sim, {}, Ray{at(0, 10), at(100, -8)}, {})), std::vector{far});
  EXPECT_EQ(ids_of(Found(sim, {}, Ray{at(20, 10), at(20, 1)}, {})), std::vector{near});
  EXPECT_TRUE(Found(sim, {}, Ray{at(0, 3), at(100, 3)}, {}).empty());
  EXPECT_TRUE(Found(sim, {}, Ray{at(10, 1), at(0, 1)}, {}).empty());
}

}  // namespace
}  // namespace riposte::detail
