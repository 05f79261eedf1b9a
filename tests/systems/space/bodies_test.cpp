#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "net/link.hpp"
#include "riposte/terrain.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/space/body_check.hpp"
#include "systems/space/footing.hpp"
#include "systems/space/movement.hpp"

namespace riposte::detail {
namespace {

Vec3 place_at(std::int64_t x, std::int64_t y) { return {Number::of(x), Number::of(y), {}}; }

/// Every way of moving, and no random draws. Each `e…` is run at a point, with another unit as its target.
constexpr const char* brawl_rules = R"(<Flags>Tree</Flags><State id="Idle"/><State id="Run" priority="10"/>
  <Weapon id="fist" cycle="10t" range="60"><Shot><Damage amount="30"/></Shot></Weapon>
  <UnitType id="t0" base="Idle" walkState="Run" radius="16" solid="true" weapons="fist" respawn="7t">
    <Base attribute="moveSpeed" value="310"/></UnitType>
  <UnitType id="t1" extends="t0" radius="27"><Base attribute="moveSpeed" value="450"/></UnitType>
  <UnitType id="t2" extends="t0" radius="9"><Base attribute="moveSpeed" value="1900"/></UnitType>
  <UnitType id="t3" base="Idle" radius="45" solid="true"><Base attribute="maxHealth" value="9000"/></UnitType>
  <State id="Passing" priority="-1" passes="units Tree"/><Buff id="passing" state="Passing" duration="12t"/>
  <Buff id="carried" duration="6t"><Attach distance="10"/></Buff>
  <Zone id="wall" shape="across" length="170" width="10" duration="25t" blocks="all"/>
  <Zone id="rock" radius="30" duration="25t" blocks="enemy"/>
  <Effects id="e0"><Teleport overWalls="true"/></Effects>
  <Effects id="e1"><Dash speed="1500"/></Effects>
  <Effects id="e2"><Knockback distance="90" duration="3t"/></Effects>
  <Effects id="e3"><ApplyBuff buff="passing" target="self"/><Walk/></Effects>
  <Effects id="e4"><ApplyBuff buff="carried"/></Effects>
  <Effects id="e5"><CreateZone zone="wall"/></Effects>
  <Effects id="e6"><CreateZone zone="rock"/></Effects>
  <Effects id="e7"><Teleport at="target" overWalls="true"/></Effects>
  <Effects id="e8"><Summon type="t0" duration="20t"/></Effects>)";

/// Each is the same when it is turned by 180 degrees.
const std::vector<std::string> brawl_maps = {
    "",
    R"(<Wall x1="-131" y1="52" x2="-63" y2="117" flags="Tree"/><Wall x1="131" y1="-52" x2="63" y2="-117" flags="Tree"/>)",
    R"(<Map cell="64" half="true"><Row cells=".........."/><Row cells="..TT...#.."/><Row cells="..TT...#.."/>
       <Row cells=".........."/><Row cells="#........."/></Map>)",
};

/// Two dozen units that are given seeded orders in a small place. The seed decides all but how it is set up.
class Brawl {
 public:
  struct Setup {
    bool turned = false;
    bool spawned_backwards = false;
    bool shortcuts = true;
    bool restored = false;  ///< on every tick, which makes the world read all its bodies afresh
    const Terrain* terrain = nullptr;
  };
  static constexpr std::size_t count = 24;

  Brawl(const Rules& rules, std::uint64_t seed, Setup setup)
      : world(rules, {.max_units = 64, .terrain = setup.terrain}),
        random_(seed),
        sign_(setup.turned ? -1 : 1),
        restored_(setup.restored) {
    Access::sim(world).shortcuts = setup.shortcuts;
    std::vector<Spawn> spawns;
    for (std::size_t i = 0; i < count; ++i) {
      const auto type = rules.find<UnitTypeId>(fmt::format("t{}", i < 2 ? 3 : i % 3));
      spawns.push_back({type, static_cast<std::int16_t>(1 + i % 2), point(), Number::of(setup.turned ? 180 : 0)});
    }
    for (std::size_t n = 0; n < count; ++n) {
      const std::size_t i = setup.spawned_backwards ? count - 1 - n : n;
      ids_[i] = world.spawn(spawns[i]).unit;
    }
  }

  void step() {
    const UnitId unit = ids_[2 + random_() % (count - 2)];
    const UnitId other = ids_[2 + random_() % (count - 2)];
    const Vec3 place = point();
    const std::uint64_t what = random_() % 27;
    const auto effects = world.rules().find<EffectsId>(fmt::format("e{}", what));
    const Input input = effects     ? Input{InputType::run_effects, unit, effects, other, place, true}
                        : what < 14 ? Input::attack(unit, other)
                                    : Input::move(unit, place);
    if (Snapshot snapshot; restored_) {
      world.save(snapshot);
      EXPECT_TRUE(world.restore(snapshot));
    }
    const std::size_t before = test::allocations();
    world.step({&input, 1});
    EXPECT_EQ(test::allocations(), before);
    for (const Event& event : world.events()) moved_aside += event.type == EventType::moved_aside ? 1 : 0;
  }

  /// As it would be if the fight were not turned.
  [[nodiscard]] std::string outcome() const {
    std::string text;
    for (const UnitId id : ids_) {
      const UnitView unit = *world.unit(id);
      const Vec3 place = unit.position() * Number::of(sign_);
      text +=
          fmt::format("{} {} {}\n", to_string(place.x), to_string(place.y), to_string(unit.value(attributes::health)));
    }
    return text;
  }

  World world;
  int moved_aside = 0;

 private:
  Vec3 point() {
    const auto coordinate = [&] { return sign_ * (static_cast<std::int64_t>(random_() % 501) - 250); };
    const std::int64_t x = coordinate();
    return place_at(x, coordinate());
  }

  std::mt19937_64 random_;
  std::int64_t sign_;
  bool restored_;
  std::array<UnitId, count> ids_{};
};

/// Runs `check(rules, seed)` on each map. RIPOSTE_BODY_SEEDS asks for more seeds than one.
template <class Check>
void on_each_map(Check check) {
  const char* const wanted = std::getenv("RIPOSTE_BODY_SEEDS");
  const std::uint64_t seeds = wanted != nullptr ? std::stoull(wanted) : 1;
  for (std::size_t map = 0; map < brawl_maps.size(); ++map) {
    const Rules rules = test::rules_of(brawl_rules + brawl_maps[map]);
    for (std::uint64_t seed = 100 * map; seed < 100 * map + seeds; ++seed) {
      SCOPED_TRACE(testing::Message() << "map " << map << ", seed " << seed);
      check(rules, seed);
    }
  }
}

void expect_same_outcome(Brawl::Setup other) {
  on_each_map([&](const Rules& rules, std::uint64_t seed) {
    Brawl plain(rules, seed, {});
    Brawl changed(rules, seed, other);
    for (int tick = 0; tick < 120; ++tick) {
      plain.step();
      changed.step();
      ASSERT_EQ(plain.outcome(), changed.outcome()) << "tick " << tick;
      if (!other.shortcuts || other.restored) {
        ASSERT_EQ(plain.world.checksum(), changed.world.checksum()) << "tick " << tick;
      }
    }
  });
}

void expect_no_overlap(Brawl& brawl) {
  for (int tick = 0; tick < 200; ++tick) {
    brawl.step();
    const auto found = find_misplaced_unit(Access::sim(brawl.world));
    ASSERT_FALSE(found) << "tick " << tick << ", unit " << index_of(found->unit) << (found->wall ? " in a wall" : "");
  }
  EXPECT_GT(brawl.moved_aside, 15);
}

TEST(Bodies, NeverOverlapUnlessPassingCarriedOrInAMotion) {
  on_each_map([](const Rules& rules, std::uint64_t seed) {
    Brawl brawl(rules, seed, {});
    expect_no_overlap(brawl);
  });
}

TEST(Bodies, AFightTurnedBy180DegreesGivesTheTurnedResult) { expect_same_outcome({.turned = true}); }
TEST(Bodies, SpawnOrderChangesNothing) { expect_same_outcome({.spawned_backwards = true}); }
TEST(Bodies, RestoringChangesNothing) { expect_same_outcome({.restored = true}); }
TEST(Bodies, ShortcutsChangeNothing) { expect_same_outcome({.shortcuts = false}); }

/// A square yard on a slope, written as for release 0.1.
class Yard : public Terrain {
 public:
  explicit Yard(std::int64_t half) : half_(Number::of(half)) {}
  [[nodiscard]] Vec3 next_waypoint(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 sweep(Vec3 /*from*/, Vec3 to, Number radius) const override {
    return nearest_walkable(to, radius);
  }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number radius) const override {
    const auto inside = [&](Number n) { return std::clamp(n, radius - half_, half_ - radius); };
    return {inside(point.x), inside(point.y), inside(point.x) / Number::of(10)};
  }
  [[nodiscard]] bool line_of_sight(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }

 private:
  Number half_;
};

TEST(Bodies, KeepApartAndOnTheGroundOfAHostsTerrain) {
  const Yard yard(220);
  Brawl brawl(test::rules_of(brawl_rules), 5, {.terrain = &yard});
  expect_no_overlap(brawl);
  for (const UnitId id : brawl.world.units()) {
    const ConstUnit unit = Access::sim(brawl.world).find(id);
    if (unit.value(attributes::move_speed).raw == 0) continue;
    EXPECT_EQ(yard.nearest_walkable(unit->position, body_of(unit.type()).radius), unit->position);
  }
}

TEST(Bodies, AHostsTerrainSaysWhatAFlagPasses) {
  struct Hedged : Yard {
    using Yard::Yard;
    [[nodiscard]] const Terrain& passing(std::string_view flag) const override {
      return flag == "Tree" ? wider : *this;
    }
    Yard wider{400};
  };
  const Hedged hedged(100);
  World world(test::rules_of(brawl_rules), {.terrain = &hedged});
  const UnitId id = world.spawn({world.rules().find<UnitTypeId>("t2")}).unit;
  const Input pass{InputType::run_effects, id, world.rules().find<EffectsId>("e3"), {}, place_at(300, 0), true};
  world.step({&pass, 1});
  while (world.tick().value < 12) world.step();
  EXPECT_EQ(world.unit(id)->position(), (Vec3{Number::of(300), {}, Number::of(30)}));
  world.step();
  EXPECT_EQ(world.unit(id)->position().x, Number::of(91));
}

/// Creeps that are each sent to a place, with a count of the steps that go back on the one before.
class Creeps {
 public:
  explicit Creeps(const std::string& walls) : world(test::rules_of(brawl_rules + walls)) {}
  UnitId add(const char* type, Vec3 place) {
    return world.spawn({world.rules().find<UnitTypeId>(type), 1, place}).unit;
  }
  /// In rows of `across`, the first at `x` and the rest behind.
  void send(std::int64_t creeps, std::int64_t across, std::int64_t x, Vec3 goal) {
    for (std::int64_t i = 0; i < creeps; ++i) {
      const Vec3 place = place_at(x + i / across * (x < 0 ? -40 : 40), i % across * 40 - (across - 1) * 20);
      orders.push_back(Input::move(add("t0", place), goal));
    }
  }
  /// Until all have stopped, which must be by `limit`, and within `spread` of where they were sent.
  void expect_all_arrive(std::int32_t limit, std::int64_t spread) {
    std::vector<Vec3> last_steps(orders.size());
    std::vector<Vec3> places;
    world.step(orders);
    for (const Input& order : orders) places.push_back(world.unit(order.unit)->position());
    const auto walks = [&](const Input& order) {
      return walk_status(Access::sim(world).find(order.unit)) == WalkStatus::walking;
    };
    while (std::any_of(orders.begin(), orders.end(), walks)) {
      ASSERT_LT(world.tick().value, limit);
      world.step();
      ASSERT_FALSE(find_misplaced_unit(Access::sim(world)));
      for (std::size_t i = 0; i < orders.size(); ++i) {
        const Vec3 place = world.unit(orders[i].unit)->position();
        const Vec3 step = place - std::exchange(places[i], place);
        EXPECT_GE(dot(step, std::exchange(last_steps[i], step)), Number{}) << "creep " << i << " trembles";
      }
    }
    for (std::size_t i = 0; i < orders.size(); ++i)
      EXPECT_LE(distance(places[i], orders[i].point), Number::of(spread)) << i;
  }

  World world;
  std::vector<Input> orders;
};

std::string lane_walls(int half_width) {
  return fmt::format(R"(<Wall x1="-300" y1="{0}" x2="300" y2="900"/><Wall x1="-300" y1="-{0}" x2="300" y2="-900"/>)",
                     half_width);
}

TEST(Crowds, TwoWavesPassEachOtherInALane) {
  Creeps crowd(lane_walls(100));
  crowd.send(9, 3, -200, place_at(500, 0));
  crowd.send(9, 3, 200, place_at(-500, 0));
  crowd.expect_all_arrive(170, 120);
}

TEST(Crowds, TwoWavesPassInAPassageThreeBodiesWide) {
  Creeps crowd(lane_walls(50));
  crowd.send(6, 2, -150, place_at(500, 0));
  crowd.send(6, 2, 150, place_at(-500, 0));
  crowd.expect_all_arrive(200, 120);
}

TEST(Crowds, AWavePassesATower) {
  Creeps crowd(lane_walls(110));
  crowd.add("t3", {});
  crowd.send(12, 3, -200, place_at(500, 0));
  crowd.expect_all_arrive(170, 120);
}

TEST(Crowds, ManySentToOnePlaceGatherRoundIt) {
  Creeps crowd("");
  crowd.send(30, 6, -300, {});
  // None may stop before bodies cover a fifth of its circle, and thirty of radius 16 cover a fifth of this one.
  crowd.expect_all_arrive(170, 196);
}

TEST(Crowds, AHundredSpawnedOnOneSpotAreSpreadRoundIt) {
  Creeps crowd("");
  for (int i = 0; i < 100; ++i) crowd.add("t0", {});
  crowd.world.step();
  EXPECT_FALSE(find_misplaced_unit(Access::sim(crowd.world)));
  for (const UnitId id : crowd.world.units()) EXPECT_LE(length(crowd.world.unit(id)->position()), Number::of(240));
}

TEST(Crowds, OneWithNoRoomIsToldOnceAndSettlesWhenThereIs) {
  Creeps crowd(R"(<Wall x1="-20" y1="-20" x2="20" y2="-20"/><Wall x1="-20" y1="20" x2="20" y2="20"/>
                 <Wall x1="-20" y1="-20" x2="-20" y2="20"/><Wall x1="20" y1="-20" x2="20" y2="20"/>)");
  const UnitId first = crowd.add("t0", {});
  const UnitId second = crowd.add("t0", {});
  std::int64_t told = 0;
  for (int tick = 0; tick < 33; ++tick) {
    if (tick == 20) crowd.world.despawn(first);
    crowd.world.step();
    const std::span<const Event> events = crowd.world.events();
    told += std::count_if(events.begin(), events.end(), [](const Event& it) { return it.reason == Reason::full; });
  }
  EXPECT_EQ(told, 1);
  EXPECT_TRUE(is_solid_now(Access::sim(crowd.world).find(second)));
}

TEST(Bodies, AClientPredictsItsWalkRoundBodiesAndARaisedWall) {
  const Rules rules = test::rules_of(std::string(brawl_rules) + R"(<Zone id="ridge" extends="wall" duration="9s"/>
    <Scenario ticks="1"><Unit id="a" type="t0"/><Unit id="b" type="t3" x="150"/><Unit id="c" type="t1" x="250" y="-50"/>
      <Unit id="d" type="t0" x="900"/></Scenario>
    <Effects id="raise"><CreateZone zone="ridge" x="450" y="0"/></Effects>)");
  test::Match match(1, {4, 4, 0, 0}, 1, {}, rules);
  match.step({{InputType::run_effects, test::hero(3), rules.find<EffectsId>("raise")}});
  match.run(40);
  test::Match::Guest& guest = match.guests.front();
  guest.corrections.clear();
  guest.orders.push_back(Input::move(test::hero(0), place_at(600, 0)));
  Number widest{};
  for (int tick = 0; tick < 100; ++tick) {
    match.step();
    widest = std::max(widest, abs(guest.client.world().unit(test::hero(0))->position().y));
  }
  EXPECT_GT(widest, Number::of(100));
  EXPECT_EQ(match.world.unit(test::hero(0))->position(), place_at(600, 0));
  EXPECT_TRUE(guest.corrections.empty());
}

TEST(Bodies, MistakesAreNamedAtLoad) {
  const auto expect_problem = [](const std::string& xml, const char* words) {
    const std::string problems = test::problems_of(R"(<Flags>Tree</Flags><State id="Idle"/>)" + xml);
    EXPECT_NE(problems.find(words), std::string::npos) << problems;
  };
  expect_problem(R"(<UnitType id="u" base="Idle" solid="true"/>)", "needs a radius");
  expect_problem(R"(<State id="s" passes="Trees"/>)", "did you mean \"Tree\"");
  expect_problem(R"(<Zone id="z" shape="cone" radius="9" angle="9" blocks="all"/>)", "must be a circle");
  expect_problem(R"(<Zone id="z" radius="9" flags="Tree"/>)", "nothing without blocks");
  expect_problem(
      R"(<Zone id="z" radius="9" blocks="all"/><Effects id="e"><CreateZone zone="z" attach="self"/></Effects>)",
      "cannot be carried");
}

}  // namespace
}  // namespace riposte::detail
