// Room never decides a fight silently.
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/play.hpp"

namespace riposte::test {
namespace {

/// How many events of the last step say that gameplay was dropped.
int losses_in(const World& world) {
  int count = 0;
  for (const Event& event : world.events()) {
    if (event.type == EventType::pool_full || event.type == EventType::chain_cut) ++count;
  }
  return count;
}

TEST(Crowd, FiveHundredInOnePlaceGetExactDamageAndAuras) {
  const Rules rules = rules_of(R"(
    <State id="Idle"/>
    <Attribute id="courage"/>
    <Buff id="cheered"><Modifier attribute="courage" add="{level}"/></Buff>
    <Buff id="banner"><Aura buff="cheered" radius="100" includeSelf="false"/></Buff>
    <Skill id="nova" aim="none"><ForEach radius="100" includeSelf="false"><Damage amount="{level}"/></ForEach></Skill>
    <UnitType id="soldier" base="Idle" buffs="banner" skills="nova">
      <Base attribute="maxHealth" value="200000"/>
    </UnitType>)");
  constexpr int size = 500;
  World world(rules, {.max_units = size});
  // Each has a level of its own, so the sum shows whose damage is missing. The first and the last slots are not the
  // strongest, so an aura that is served in slot order until room runs out shows too.
  std::vector<Input> casts;
  for (int i = 0; i < size; ++i) {
    const Spawn spawn{.type = rules.find<UnitTypeId>("soldier"),
                      .team = static_cast<std::int16_t>(1 + i % 2),
                      .level = static_cast<std::int16_t>(1 + (i + 100) % size)};
    casts.push_back(Input::cast(world.spawn(spawn).unit, rules.find<SkillId>("nova")));
  }
  world.step(casts);
  world.step();

  EXPECT_EQ(losses_in(world), 0);
  ASSERT_EQ(world.units().size(), std::size_t{size});
  for (const UnitId id : world.units()) {
    const UnitView unit = world.unit(id).value();
    ASSERT_EQ(unit.health().round(), 200000 - (size * (size + 1) / 2 - unit.level()));
    ASSERT_EQ(unit.value(rules.find<AttributeId>("courage")).round(), unit.level() == size ? size - 1 : size);
  }
}

struct Volley {
  std::array<std::int64_t, 2> damage_taken{};
  int losses = 0;
};

/// Two facing ranks, of which each archer picks the enemy opposite and shoots one arrow of 10.
Volley exchange_volley(int army, std::uint32_t max_projectiles) {
  const Rules rules = rules_of(R"(<Riposte format="2" tickRate="10">
    <State id="Idle"/>
    <Projectile id="arrow" speed="1000" homing="true"><OnHit><Damage amount="10"/></OnHit></Projectile>
    <Weapon id="bow" cycle="9s" range="110"><Shot projectile="arrow"/></Weapon>
    <UnitType id="archer" base="Idle" weapons="bow"><Acquire idle="true" range="110" every="1t"/></UnitType>
  </Riposte>)");
  World world(rules, {.max_units = static_cast<std::uint32_t>(2 * army), .max_projectiles = max_projectiles});
  for (int i = 0; i < 2 * army; ++i) {
    const Spawn spawn{.type = rules.find<UnitTypeId>("archer"),
                      .team = static_cast<std::int16_t>(i / army),
                      .position = {Number::of(i < army ? -50 : 50), Number::of(40 * (i % army)), {}}};
    EXPECT_TRUE(world.spawn(spawn).unit);
  }
  Volley volley;
  for (int tick = 0; tick < 4; ++tick) {
    world.step();
    volley.losses += losses_in(world);
  }
  for (const UnitId id : world.units()) {
    const UnitView unit = world.unit(id).value();
    volley.damage_taken.at(static_cast<std::size_t>(unit.team())) += 100 - unit.health().round();
  }
  return volley;
}

TEST(Crowd, MirroredArmiesOfFiveThousandDealEqualDamage) {
  const Volley volley = exchange_volley(5000, 10000);
  EXPECT_EQ(volley.damage_taken[0], 50000);
  EXPECT_EQ(volley.damage_taken[1], 50000);
  EXPECT_EQ(volley.losses, 0);
}

TEST(Crowd, EveryArrowThatFindsNoRoomIsReported) {
  const Volley volley = exchange_volley(200, 256);
  EXPECT_EQ(volley.damage_taken[0] + volley.damage_taken[1], 2560);
  EXPECT_EQ(volley.losses, 400 - 256);
}

}  // namespace
}  // namespace riposte::test
