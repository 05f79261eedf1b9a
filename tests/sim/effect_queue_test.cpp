#include <gtest/gtest.h>

#include "riposte/riposte.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

// Each pellet's hit is an event of its own, and so another cause.
TEST(EffectQueue, HasTheSameRoomWithEventsOnAndOff) {
  const Rules rules = rules_of(R"(<State id="Idle"/><UnitType id="hero" base="Idle" weapons="gun" radius="20"/>
    <Weapon id="gun" cycle="1s" range="90"><Shot pellets="60"><Damage amount="1"/></Shot></Weapon>)");
  for (const std::uint32_t events : {0U, 4096U}) {
    World world(rules, {.max_units = 16, .max_queued_effects = 16, .max_events = events});
    const auto hero = rules.find<UnitTypeId>("hero");
    const UnitId shooter = world.spawn({.type = hero, .team = 1}).unit;
    const UnitId victim = world.spawn({.type = hero, .team = 2, .position = {Number::of(50), {}, {}}}).unit;
    world.step({{Input::attack(shooter, victim)}});
    for (int tick = 0; tick < 5; ++tick) world.step();
    EXPECT_EQ(world.unit(victim)->value(rules.find<AttributeId>("health")), Number::of(40)) << events << " events";
  }
}

}  // namespace
}  // namespace riposte::test
