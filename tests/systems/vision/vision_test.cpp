#include "riposte/vision.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <deque>
#include <random>
#include <vector>

#include "core/geometry.hpp"
#include "riposte/net.hpp"

#include "riposte/reload.hpp"
#include "riposte/terrain.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"
#include "support/play.hpp"

namespace riposte {
namespace {

Vec3 spot(std::int64_t x, std::int64_t y = 0) { return {Number::of(x), Number::of(y), {}}; }

Rules fog_rules(std::string_view more = {}) {
  return test::rules_of(fmt::format(R"(<Riposte format="2" tickRate="10">
    <Include path="tests/systems/vision/scenarios/common.xml"/>{}</Riposte>)",
                                    more));
}

UnitId place_unit(World& world, int team, Vec3 position, std::string_view type = "hero") {
  return world
      .spawn(
          {.type = world.rules().find<UnitTypeId>(type), .team = static_cast<std::int16_t>(team), .position = position})
      .unit;
}

Input run_on(const World& world, UnitId unit, std::string_view effects, Vec3 point) {
  return {InputType::run_effects, unit, world.rules().find<EffectsId>(effects), unit, point, true};
}

Vec3 any_spot(std::mt19937_64& random) {
  const auto x = static_cast<std::int64_t>(random() % 1980) - 990;
  return spot(x, static_cast<std::int64_t>(random() % 980) - 490);
}

TEST(Vision, MovingAnUnseenUnitChangesNoneOfTheTeamsOrders) {
  const Rules rules = fog_rules(R"xml(
    <Effects id="jump"><Teleport overWalls="true"/></Effects>
    <Machine id="hunt" every="3t">
      <OnUpdate><If test="not hasOrder and nearestEnemy(2000)"><Attack target="nearestEnemy(2000)"/></If></OnUpdate>
    </Machine>
    <UnitType id="sturdy" extends="hero"><Base attribute="maxHealth" value="10000"/><Base attribute="sight" value="350"/></UnitType>
    <UnitType id="bot" extends="sturdy" machines="hunt"/>
    <UnitType id="guard" extends="sturdy"><Acquire range="2000" idle="true"/></UnitType>)xml");
  int moved = 0;
  int searches = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    std::mt19937_64 random(seed);
    World world(rules);
    World other(rules);
    std::vector<UnitId> team;
    std::vector<UnitId> prey;
    for (const char* type : {"sturdy", "bot", "guard", "sturdy", "sturdy"}) {
      const bool hunts = team.size() < 3;
      const Vec3 position = spot(any_spot(random).x.round(), 0);
      place_unit(other, hunts ? 1 : 2, position, type);
      (hunts ? team : prey).push_back(place_unit(world, hunts ? 1 : 2, position, type));
    }
    Snapshot snapshot;
    for (int tick = 0; tick < 150; ++tick) {
      // In the other world, one unit is put somewhere else.
      const UnitId hidden = prey[random() % 2];
      world.save(snapshot);
      ASSERT_TRUE(other.restore(snapshot));
      std::vector<Input> inputs;
      if (tick % 7 == 0) inputs.push_back(run_on(world, prey[random() % 2], "jump", any_spot(random)));
      if (tick % 5 == 0) inputs.push_back(Input::move(prey[random() % 2], any_spot(random)));
      if (tick % 4 == 0) {
        Input cast = Input::cast(team[0], rules.find<SkillId>("jab"), hidden);
        cast.approach = true;
        inputs.push_back(tick % 8 == 0 ? Input::attack(team[0], hidden) : cast);
      }
      const bool stays_put = tick % 7 != 0;
      bool unseen = stays_put && !team_sees(world, 1, hidden);
      const Vec3 elsewhere = any_spot(random);
      // It must stay unseen all through the tick, on which it and the hunters each take a step.
      for (const UnitId hunter : team) {
        unseen = unseen && !detail::within(world.unit(hunter)->position(), elsewhere, Number::of(500));
      }
      world.step(inputs);
      inputs.insert(inputs.begin(), run_on(world, hidden, "jump", elsewhere));
      other.step(inputs);
      if (!unseen || team_sees(world, 1, hidden) || team_sees(other, 1, hidden)) continue;

      ++moved;
      const detail::Sim& left = detail::Access::sim(world);
      const detail::Sim& right = detail::Access::sim(other);
      for (const UnitId hunter : team)
        ASSERT_EQ(checksum_of(left, left.find(hunter)), checksum_of(right, right.find(hunter))) << "tick " << tick;
      for (const Event& event : world.events())
        searches += event.type == EventType::order_ended && event.reason == Reason::target_lost ? 1 : 0;
    }
  }
  EXPECT_GT(moved, 100);
  EXPECT_GT(searches, 0);
}

TEST(Vision, UnitsPointsAndFogAgreeAndAllocateNothing) {
  const Rules rules = fog_rules(R"(<Effects id="flare"><Reveal radius="150" duration="5t"/></Effects>)");
  World world(rules);
  std::mt19937_64 random(5);
  std::vector<UnitId> units;
  for (int i = 0; i < 8; ++i) units.push_back(place_unit(world, i % 4 == 0 ? 1 : 2, spot(any_spot(random).x.round())));
  const CellGrid grid = map_grid(rules);
  std::array<std::uint8_t, 200> cells{};
  const std::size_t allocated = test::allocations();
  std::array<int, 2> counts{};
  for (int tick = 0; tick < 60; ++tick) {
    // Compilers evaluate a call's arguments in different orders, so each draw is a statement.
    const UnitId walker = units[random() % 8];
    const Input walk = Input::move(walker, any_spot(random));
    const UnitId lighter = units[random() % 8];
    world.step(std::array{walk, run_on(world, lighter, "flare", any_spot(random))});
    for (const UnitId id : units) {
      const bool seen = team_sees(world, 1, id);
      ASSERT_EQ(seen, world.unit(id)->team() == 1 || team_sees(world, 1, world.unit(id)->position()))
          << "tick " << tick;
      ++counts.at(seen ? 1 : 0);
    }
    if (tick % 10 != 0) continue;
    ASSERT_TRUE(fill_fog(world, 1, grid, cells));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const auto at = static_cast<std::int64_t>(i);
      ASSERT_EQ(cells.at(i), team_sees(world, 1, grid.low + spot(at % 20 * 100 + 50, at / 20 * 100 + 50)) ? 255 : 0);
    }
  }
  EXPECT_EQ(test::allocations(), allocated);
  EXPECT_GT(std::min(counts[0], counts[1]), 50);
  EXPECT_FALSE(fill_fog(world, 1, grid, std::span(cells).first(199)));
  EXPECT_FALSE(fill_fog(world, 1, {}, cells));
}

TEST(Vision, RevealsAndSearchesOutlastAReloadAndVisionCanBeAddedToARunningGame) {
  const std::string body = R"(<State id="Idle"/><Attribute id="sight" default="500"/>
    <Effects id="flare"><Reveal radius="100" duration="1s"/></Effects><Effects id="jump"><Teleport/></Effects>
    <Weapon id="w" cycle="1s" range="10"><Shot/></Weapon>
    <UnitType id="hero" base="Idle" weapons="w"><Base attribute="moveSpeed" value="300"/></UnitType>)";
  World world(test::rules_of(body));
  const UnitId a = place_unit(world, 1, spot(0));
  const UnitId b = place_unit(world, 2, spot(400));
  const UnitId c = place_unit(world, 2, spot(-3000));
  world.step(std::array{Input::attack(a, b)});
  ASSERT_EQ(reload_rules(world, test::rules_of(body + R"(<Vision sight="sight"/>)")).reason, "");
  EXPECT_FALSE(team_sees(world, 1, c));
  for (int tick = 0; tick < 20; ++tick) world.step({});
  world.step(std::array{run_on(world, a, "flare", spot(-3000)), run_on(world, b, "jump", spot(0, 3000))});
  ASSERT_EQ(reload_rules(world, test::rules_of(R"(<Attribute id="first"/><Vision sight="sight"/>)" + body)).reason, "");
  EXPECT_TRUE(team_sees(world, 1, c));
  for (int tick = 0; tick < 30; ++tick) world.step({});
  EXPECT_FALSE(team_sees(world, 1, c));
  EXPECT_EQ(world.unit(a)->position(), spot(400));
}

TEST(Vision, ACircleIsSeenByItsNearEdge) {
  World world(fog_rules());
  place_unit(world, 1, spot(-900));
  EXPECT_FALSE(team_sees(world, 1, spot(-300), Number::of(99)));
  EXPECT_TRUE(team_sees(world, 1, spot(-300), Number::of(100)));
}

TEST(Vision, WithoutItOnlyStealthHides) {
  World world(test::rules_of(R"(<Flags>Stealth</Flags><State id="Idle"/><UnitType id="hero" base="Idle"/>
    <UnitType id="shade" base="Idle" flags="Stealth"/>)"));
  EXPECT_FALSE(has_vision(world.rules()));
  EXPECT_TRUE(team_sees(world, 1, place_unit(world, 2, spot(9000))));
  EXPECT_FALSE(team_sees(world, 1, place_unit(world, 2, spot(0), "shade")));
  std::array<std::uint8_t, 1> cell{};
  EXPECT_TRUE(fill_fog(world, 1, {{}, Number::of(1), 1, 1}, cell));
  EXPECT_EQ(cell[0], 255);
}

/// A screen along x = 0, and brush above y = 100.
class ScreenedGround final : public Terrain {
 public:
  [[nodiscard]] Vec3 next_waypoint(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 sweep(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number /*radius*/) const override { return point; }
  [[nodiscard]] bool line_of_sight(Vec3 from, Vec3 to) const override { return (from.x.raw < 0) == (to.x.raw < 0); }
  [[nodiscard]] std::uint32_t brush_at(Vec3 point) const override { return point.y > Number::of(100) ? 1 : 0; }
};

TEST(Vision, AHostsTerrainGivesWallsAndBrush) {
  const ScreenedGround ground;
  World world(fog_rules(), {.terrain = &ground});
  const UnitId own = place_unit(world, 1, spot(10));
  EXPECT_TRUE(team_sees(world, 1, place_unit(world, 2, spot(200, -300))));
  EXPECT_FALSE(team_sees(world, 1, place_unit(world, 2, spot(-10))));
  EXPECT_FALSE(team_sees(world, 1, place_unit(world, 3, spot(10, 101))));
  EXPECT_TRUE(team_sees(world, 3, own));
}

TEST(Vision, AClientPredictsAChaseIntoTheFog) {
  const Rules rules = test::rules_of(R"(<State id="Idle"/><Attribute id="sight" default="1100"/><Vision sight="sight"/>
    <Effects id="jump"><Teleport/></Effects>
    <Weapon id="w" cycle="1s" range="100"><Shot><Damage amount="1"/></Shot></Weapon>
    <UnitType id="hero" base="Idle" weapons="w"><Base attribute="moveSpeed" value="300"/></UnitType>)");
  World world(rules);
  const UnitId a = place_unit(world, 1, spot(0));
  const UnitId b = place_unit(world, 2, spot(1000));
  Server server(world,
                {.visible = [&](std::uint32_t, const UnitView& unit) { return team_sees(world, 1, unit.id()); }});
  server.seat("a", std::array{a});
  Client client(rules, {.ticket = "a"});
  std::deque<std::vector<Packet>> up(2);
  std::deque<std::vector<Packet>> down(2);
  const auto play = [&](int ticks, std::vector<Input> orders, std::vector<Input> own) {
    std::size_t corrections = 0;
    for (; ticks > 0; --ticks, orders.clear(), own.clear()) {
      for (const Packet& packet : up.front()) server.receive(0, packet.bytes);
      server.step(own);
      for (const Packet& packet : down.front()) client.receive(packet.bytes);
      client.step(orders);
      up.pop_front();
      down.pop_front();
      up.emplace_back(client.outgoing().begin(), client.outgoing().end());
      down.emplace_back(server.outgoing().begin(), server.outgoing().end());
      corrections += client.corrections().size();
    }
    return corrections;
  };
  play(30, {}, {});
  EXPECT_EQ(play(15, {Input::attack(a, b)}, {}), 0U);
  EXPECT_LE(play(150, {}, {run_on(world, b, "jump", spot(1000, 2000))}), 2U);
  EXPECT_EQ(world.unit(a)->position(), spot(1000));
  EXPECT_EQ(client.world().unit(a)->position(), spot(1000));
  EXPECT_FALSE(client.world().unit(b));
}

TEST(Vision, MistakesAreNamed) {
  const auto expect = [](std::string_view xml, std::string_view problem) {
    const std::string problems = test::problems_of(xml);
    EXPECT_NE(problems.find(problem), std::string::npos) << problems;
  };
  expect(R"(<Vision/>)", R"(needs the attribute "sight")");
  expect(R"(<Vision sight="mana"/>)", "is a <Resource>");
  expect(R"(<Effects id="e"><Reveal duration="1s"/></Effects>)", "the rules have no <Vision>");
  expect(R"(<Effects id="e"><Reveal duration="1s" x="3"/></Effects>)", "only with a radius");
  expect(R"(<Effects id="e"><Reveal duration="1s" radius="0"/></Effects>)", "reveals nothing");
  expect(R"(<Projectile id="p" speed="1"><Reveal/></Projectile>)", "needs a radius");
  expect(R"(<Zone id="z" shape="line"><Reveal/></Zone>)", "needs a radius");
  expect(R"(<Attribute id="s"/><Vision sight="s"/><Weapon id="w" cycle="1s" attacksUnseen="true"><Shot/></Weapon>)",
         "attacksUnseen can never take effect");
}

TEST(Vision, CheckWarnsOfWhatCanNeverTakeEffect) {
  const auto advice_on = [](const std::string& xml) {
    const Rules rules = test::rules_of(R"(<State id="Idle"/><UnitType id="hero" base="Idle"/>)" + xml);
    const detail::RuleSet& set = detail::Access::set(rules);
    std::vector<detail::Advice> advice;
    for (const auto& system : set.registry().advice) system(set, advice);
    std::string all;
    for (const detail::Advice& one : advice) all += one.message + '\n';
    return all;
  };
  using testing::HasSubstr;
  EXPECT_THAT(advice_on(R"(<Map cell="1"><Row cells=".*"/></Map>)"), HasSubstr("brush of this map hides nothing"));
  EXPECT_THAT(advice_on(R"(<Attribute id="s"/><Vision sight="s"/>)"), HasSubstr("no unit can see"));
  const std::string detecting = R"(<Attribute id="s" default="9"/><Vision sight="s" trueSight="s"/>)";
  EXPECT_THAT(advice_on(detecting), HasSubstr("true sight can never take effect"));
  EXPECT_EQ(advice_on(detecting + "<Flags>Stealth</Flags>"), advice_on(""));
}

}  // namespace
}  // namespace riposte
