// Updates send each change once, repair what is lost, keep to a budget, and give smooth places.

#include <gmock/gmock.h>

#include "cli/join/bot.hpp"
#include "core/geometry.hpp"
#include "core/random.hpp"
#include "net/link.hpp"
#include "net/value_lists.hpp"
#include "riposte/space.hpp"
#include "sim/access.hpp"

namespace riposte::test {
namespace {

/// The skirmish, with the server giving all but the first hero random orders.
struct Brawl : Match {
  using Match::Match;
  void fight(int ticks) {
    while (ticks-- > 0) {
      std::vector<Input> inputs;
      for (std::size_t i = 1; i < 10; ++i) {
        for (const Input& order : bot.orders(world, hero(i))) inputs.push_back(order);
      }
      step(inputs);
    }
  }
  cli::RandomBot bot{7};
};

/// What onlookers are told of a unit, but for its place.
detail::Values shown_of(const World& world, UnitId id) {
  detail::Values values;
  const detail::Sim& sim = detail::Access::sim(world);
  detail::ListWriter f(sim.rules, values);
  f.audience = detail::Visibility::onlookers;
  visit_unit(f, sim.arena.find(id));
  return values;
}

TEST(ValueLists, RandomListsComeBackExactly) {
  std::uint64_t counter = 0;
  const auto below = [&](std::uint64_t limit) { return detail::mix(5, ++counter) % limit; };
  detail::Values base;
  for (int round = 0; round < 500; ++round) {
    detail::Values values = base;
    const std::array<std::int64_t, 7> odd{0, never.value, INT64_MIN, INT64_MAX, 9000, 70000, -1};
    for (std::uint64_t edits = below(6); edits > 0; --edits) {
      const auto value = below(2) == 0 ? odd.at(below(7)) : static_cast<std::int64_t>(below(UINT64_MAX) >> below(64));
      const auto at = values.begin() + static_cast<std::ptrdiff_t>(below(values.size() + 1));
      at == values.end() || below(4) == 0 ? void(values.insert(at, value))
      : below(3) == 0                     ? void(values.erase(at))
                                          : void(*at = value);
    }
    detail::ByteWriter out;
    detail::write_list(out, base, values, Tick{9000});
    detail::ByteReader in(out.bytes);
    detail::Values read;
    detail::read_list(in, base, base.size() != values.size(), Tick{9000}, read);
    ASSERT_TRUE(in.finish());
    ASSERT_EQ(read, values);
    base = values;
  }
}

TEST(Updates, WhateverIsLostIsRepaired) {
  for (const auto& [weather, options] : {std::pair{stormy, ServerOptions{}},
                                         {Weather{3, 3, 10}, {.send_interval = Ticks{3}}},
                                         {Weather{2, 3, 5}, {.bytes_per_second = 5000}}}) {
    Brawl match(1, weather, 9, options);
    match.fight(150);
    std::vector<Input> calm;
    for (std::size_t i = 1; i < 10; ++i)
      calm.insert(calm.end(), {{InputType::stop, hero(i)}, button(i, InputType::release, "fire")});
    match.step(calm);
    match.run(200);  // until the last buff has ended
    const World& told = match.guests[0].client.confirmed();
    EXPECT_THAT(match.faults, testing::IsEmpty());
    ASSERT_THAT(told.units(), testing::ElementsAreArray(match.world.units()));
    for (const UnitId id : told.units()) EXPECT_EQ(shown_of(told, id), shown_of(match.world, id));
    EXPECT_EQ(projectile_count(told), 0U);
    const auto late_damage = [](const Event& it) { return it.type == EventType::damaged && it.tick >= Tick{40}; };
    EXPECT_EQ(keys_of(match.guests[0].presented.confirmed, late_damage), keys_of(match.events, late_damage));
  }
}

TEST(Updates, EventsComeWithEveryMemberThatIsTheSeatsOwn) {
  Brawl match(1, {});
  match.run(5);
  match.server.seat("0", std::vector(match.world.units().begin(), match.world.units().end()));
  match.events.clear();
  match.guests[0].presented.confirmed.clear();
  match.fight(60);
  const std::vector<Event>& told = match.guests[0].presented.confirmed;
  ASSERT_GT(told.size(), 200U);
  const auto members = [](const Event& it) {
    return std::tie(it.type, it.reason, it.unit, it.other, it.what, it.by, it.count, it.amount, it.position,
                    it.direction, it.rule, it.obstacle, it.cause, it.key, it.tick, it.origin);
  };
  for (std::size_t i = 0; i < told.size(); ++i) ASSERT_TRUE(members(told[i]) == members(match.events.at(i))) << i;
}

TEST(Updates, ALongRoundTripCostsFewMoreBytes) {
  const auto bytes_at = [](int delay) {
    Brawl match(1, {delay, delay});
    match.fight(60);
    const std::uint64_t before = match.server.status(0).bytes_sent;
    match.fight(120);
    return match.server.status(0).bytes_sent - before;
  };
  EXPECT_LT(bytes_at(4), bytes_at(0) * 3 / 2);
}

TEST(Updates, AWarmServerAllocatesNothing) {
  Brawl match(3, {1, 3, 5});
  match.fight(40);
  match.server_allocations = 0;
  for (int tick = 0; tick < 80; ++tick) {
    match.guests[0].orders = match.bot.orders(match.guests[0].client.world(), hero(0));
    match.fight(1);
  }
  EXPECT_EQ(match.server_allocations, 0U);
}

const Rules& walkers() {
  static const Rules rules = rules_of(R"(<State id="Idle"/><Effects id="blink"><Teleport x="0" y="5000"/></Effects>
    <UnitType id="hero" base="Idle"><Base attribute="moveSpeed" value="300"/><Base attribute="maxHealth" value="9000"/></UnitType>
    <Scenario ticks="9" maxUnits="256"><Unit id="a" type="hero" x="1"/><Unit id="b" type="hero" x="90000"/></Scenario>)");
  return rules;
}

TEST(ABudget, IsKeptWithTheNearestAndThePlayersFirstAndNothingStarved) {
  Match match(2, {}, 1, {.bytes_per_second = 9000}, walkers());
  for (int i = 1; i <= 120; ++i)
    ASSERT_TRUE(match.world.spawn({walkers().find<UnitTypeId>("hero"), 2, {Number::of(i * 100)}}).unit);
  match.run(60);
  const World& told = match.guests[0].client.confirmed();
  ASSERT_EQ(told.units().size(), 122U);
  const std::uint64_t before = match.server.status(0).bytes_sent;
  // Every unit turns on every tick, which is far more than the budget has room for, and gives no events.
  std::map<UnitId, int> updates;
  std::map<UnitId, Number> facings;
  for (int tick = 0; tick < 90; ++tick) {
    std::vector<Input> turns;
    for (const UnitId id : match.world.units().subspan(1)) {
      const Vec3 ahead = match.world.unit(id)->position() + Vec3{Number::of(100), Number::of(tick + 1)};
      turns.push_back({InputType::face, id, {}, {}, ahead, true});
    }
    match.step(turns);
    for (const UnitId id : told.units())
      updates[id] += std::exchange(facings[id], told.unit(id)->facing()) != facings[id] ? 1 : 0;
  }
  EXPECT_NEAR(static_cast<double>(match.server.status(0).bytes_sent - before), 3 * 9000, 900);
  EXPECT_GT(updates[hero(2)], 80);
  EXPECT_GT(updates[hero(2)], 3 * updates[hero(121)]);
  EXPECT_GT(updates[hero(1)], 2 * updates[hero(121)]);
  for (const UnitId id : told.units().subspan(1)) EXPECT_GE(updates[id], 5);
}

TEST(Prediction, AWalkRoundSolidBodiesThatStandOrWalkNeedsNoCorrection) {
  const Rules rules = rules_of(R"(<State id="Idle"/>
    <UnitType id="hero" base="Idle" solid="true" radius="30"><Base attribute="moveSpeed" value="300"/></UnitType>
    <Scenario ticks="9"><Unit id="a" type="hero"/><Unit id="b" type="hero" x="200" y="10"/>
      <Unit id="c" type="hero" x="500" y="-590"/></Scenario>)");
  Match match(1, {3, 3}, 1, {}, rules);
  match.run(30);
  match.step({Input::move(hero(2), {Number::of(500), Number::of(2410)})});
  match.run(5);
  match.guests[0].orders = {Input::move(hero(0), {Number::of(900)})};
  Number furthest_aside;
  for (int tick = 0; tick < 120; ++tick) {
    match.step();
    furthest_aside = std::max(furthest_aside, detail::abs(match.guests[0].client.world().unit(hero(0))->position().y));
  }
  EXPECT_GT(furthest_aside, Number::of(45));
  EXPECT_EQ(match.world.unit(hero(0))->position(), Vec3{Number::of(900)});
  EXPECT_EQ(match.guests[0].corrections.size(), 0U);
}

TEST(Places, AreExactBetweenUpdatesOnACleanLink) {
  Match match(2, {2, 2}, 1, {}, walkers());
  match.run(30);
  match.step({Input::move(hero(1), {Number::of(90600)})});
  match.run(20);
  const Client& client = match.guests[0].client;
  const Number told = client.confirmed().unit(hero(1))->position().x;
  EXPECT_EQ(client.place(hero(1), Number::of(1))->x, told);
  EXPECT_EQ(client.place(hero(1), Number::from_raw(2500))->x, told - Number::from_raw(75000));
  EXPECT_EQ(client.place(hero(7), {}), std::nullopt);
}

TEST(Places, MoveSmoothlyThroughLossAndCorrectionsButJumpWithATeleport) {
  Match match(2, {2, 4, 15}, 3, {}, walkers());
  match.run(40);
  const Client& client = match.guests[0].client;
  std::map<UnitId, Vec3> last{{hero(0), *client.place(hero(0), Number::of(1))},
                              {hero(1), *client.place(hero(1), Number::of(1))}};
  Number longest_correction;
  for (int tick = 0; tick < 200; ++tick) {
    std::vector<Input> inputs;
    // The server's own orders are ones that the client cannot foresee.
    for (const std::size_t i : {0U, 1U}) {
      const Vec3 goal =
          match.world.unit(hero(i))->position() + Vec3{Number::of(tick % 40 == 0 ? 300 : -300), Number::of(70)};
      if (tick % 20 == 0 && tick < 140) inputs.push_back(Input::move(hero(i), goal));
    }
    match.step(inputs);
    for (const Correction& it : client.corrections())
      longest_correction = std::max(longest_correction, detail::length(it.moved));
    for (auto& [unit, place] : last) {
      ASSERT_EQ(client.place(unit, {}), place);
      const Vec3 next = *client.place(unit, Number::of(1));
      EXPECT_LT(detail::length(next - std::exchange(place, next)), Number::of(80));
    }
  }
  EXPECT_GT(longest_correction, Number::of(150));
  for (const auto& [unit, place] : last) EXPECT_EQ(place, match.world.unit(unit)->position());

  const auto blink = walkers().find<EffectsId>("blink");
  for (Match::Guest& guest : match.guests) guest.up.weather = guest.down.weather = {2, 2};
  match.run(10);
  match.step({{InputType::run_effects, hero(0), blink}, {InputType::run_effects, hero(1), blink}});
  for (int tick = 0; tick < 10; ++tick) {
    match.step();
    for (const auto& [unit, place] : last)
      EXPECT_THAT(*client.place(unit, Number::from_raw(5000)),
                  testing::AnyOf(place, match.world.unit(unit)->position()));
  }
  EXPECT_EQ(client.place(hero(1), {})->y, Number::of(5000));
}

}  // namespace
}  // namespace riposte::test
