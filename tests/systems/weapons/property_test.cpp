#include <gtest/gtest.h>

#include <array>
#include <random>

#include "sim/access.hpp"
#include "systems/weapons/range.hpp"

namespace riposte::test {
namespace {

constexpr const char* random_armoury = R"(
  <Flags>Stun Root</Flags>
  <State id="Busy" priority="10" conflicts="Stun"/>
  <State id="Patient" priority="10" conflicts="Stun Root" onConflict="wait"/>
  <State id="Stunned" flags="Stun" priority="80" duration="3t"/>
  <State id="Rooted" flags="Root" priority="70" duration="5t"/>
  <Effects id="die"><Damage amount="1000"/></Effects><Effects id="rise"><Revive/></Effects>
  <Weapon id="auto" rpm="900" magSize="6" reserve="300" chamber="true" fireBuffer="3t" equipTime="2t" state="Busy">
    <Reload kind="tactical" total="9t" commit="4t" state="Patient" tailState="Busy"/>
    <Reload kind="empty" total="12t" commit="0t" state="Busy"/>
    <Interrupt fireCancelsReload="afterCommit" aimCancelsReload="always"/><Aim time="4t" state="Patient"/>
  </Weapon>
  <Weapon id="pump" fireMode="pump" rpm="170" magSize="4" reserve="40" fireBuffer="30t" unequipTime="3t" equipState="Busy">
    <Reload kind="perShell" start="2t" perShell="4t" shellCommit="3t" end="1t" state="Patient"/>
    <Interrupt fireCancelsReload="afterCurrentShell"/>
  </Weapon>
  <Weapon id="burst" fireMode="burst" rpm="700" burstGaps="20ms" magSize="7" reserve="300" autoReload="true"
          fireBuffer="9t" state="Patient" equipTime="3t" equipState="Patient">
    <Reload total="3t"/><Interrupt fireCancelsReload="always"/>
  </Weapon>
  <Weapon id="hose" rpm="9000" magSize="50" reserve="5000"><Reload total="1t"/></Weapon>
  <Weapon id="sword" rpm="350" windup="4t" magSize="50" reserve="300" state="Busy"><Reload total="1t"/></Weapon>
  <Weapon id="bow" fireMode="charge" rpm="350" magSize="50" reserve="300" state="Patient">
    <Charge time="5t"/><Reload total="1t"/>
  </Weapon>)";

struct RandomGun {
  const char* name;
  std::int32_t rounds;
  std::int32_t capacity;
  std::int64_t rpm;
  std::int64_t burst;
};
constexpr std::array<RandomGun, 6> random_guns{{{"auto", 306, 7, 900, 1},
                                                {"pump", 44, 4, 170, 1},
                                                {"burst", 307, 7, 700, 3},
                                                {"hose", 5050, 50, 9000, 1},
                                                {"sword", 350, 50, 350, 1},
                                                {"bow", 350, 50, 350, 1}}};
constexpr int random_tick_rate = 64;

std::vector<Input> random_handling(const Range& range, std::mt19937& random) {
  std::vector<Input> inputs;
  while (random() % 2 == 0) {
    const auto add = [&](InputType type, Ref what) { inputs.push_back({type, range.id("a"), what}); };
    const auto roll = random() % 100;
    const std::array<InputType, 3> touches{InputType::press, InputType::hold, InputType::release};
    if (roll < 70) {
      add(touches[random() % 3], range.find<ButtonId>(roll < 55 ? "fire" : roll < 65 ? "reload" : "aim"));
    } else if (roll < 77) {
      add(InputType::equip, range.find<WeaponId>(random_guns[random() % random_guns.size()].name));
    } else if (roll < 83) {
      add(InputType::push_state, range.find<StateId>(roll < 80 ? "Stunned" : "Rooted"));
    } else {
      add(InputType::run_effects, range.find<EffectsId>(roll == 83 ? "die" : "rise"));
    }
  }
  return inputs;
}

/// Calls `after_step` on every tick of several random plays, and `at_end` after each.
template <class AfterStep, class AtEnd>
void play_at_random(AfterStep after_step, AtEnd at_end) {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::mt19937 random(seed);
    Range range(random_armoury, random_tick_rate, "auto pump burst hose sword bow");
    for (int tick = 0; tick < 2000 && !testing::Test::HasFailure(); ++tick) {
      range.step(random_handling(range, random));
      after_step(range);
    }
    at_end(range);
  }
}

TEST(WeaponProperty, RoundsAreConserved) {
  play_at_random(
      [](const Range& range) {
        for (std::size_t i = 0; i < random_guns.size(); ++i) {
          const WeaponView gun = weapon_at(range.unit("a"), i);
          ASSERT_EQ(gun.ammo + gun.reserve + gun.shots, random_guns[i].rounds) << random_guns[i].name;
          ASSERT_TRUE(gun.ammo >= 0 && gun.ammo <= random_guns[i].capacity && gun.reserve >= 0) << random_guns[i].name;
        }
      },
      [](const Range& range) { EXPECT_GT(range.all(EventType::reload_committed).size(), 20U); });
}

TEST(WeaponProperty, NoTapsSwitchesOrCancelsBeatTheRate) {
  play_at_random([](const Range&) {},
                 [](const Range& range) {
                   for (const RandomGun& gun : random_guns) {
                     std::vector<std::int64_t> times;
                     for (const Event& shot : range.all(EventType::shot_fired)) {
                       if (WeaponId::of(shot.what) != range.find<WeaponId>(gun.name)) continue;
                       times.push_back((Number::of(shot.tick.value) - shot.amount).raw);
                     }
                     // A shot that winds up is told on a whole tick, so its time is known only to within one.
                     const std::int64_t slack = gun.name == std::string("sword") ? Number::scale : 1;
                     const auto burst = static_cast<std::size_t>(gun.burst);
                     ASSERT_GT(times.size(), burst) << gun.name;
                     for (std::size_t last = burst; last < times.size(); ++last) {
                       for (std::size_t gap = burst; gap <= last && gap <= 30; gap += burst) {
                         const auto least = static_cast<std::int64_t>(gap) * 60 * random_tick_rate * Number::scale;
                         ASSERT_GE(times[last] - times[last - gap] + slack, least / gun.rpm) << gun.name << " " << last;
                       }
                     }
                   }
                 });
}

TEST(WeaponProperty, OnlyTheWeaponInHandHoldsStatesAndNoneFiresStunned) {
  play_at_random(
      [](const Range& range) {
        const UnitView unit = range.unit("a");
        for (std::size_t i = 0; i < unit.stack_size(); ++i) {
          const WeaponId owner = WeaponId::of(unit.stack(i).owner);
          ASSERT_TRUE(!owner || (owner == range.gun().weapon && range.gun().phase != WeaponPhase::holstered));
        }
        for (const Event& event : range.world.events()) {
          const bool needs_state = WeaponId::of(event.what) == range.find<WeaponId>("auto");
          ASSERT_FALSE(event.type == EventType::shot_fired && needs_state && unit.has(range.find<FlagId>("Stun")));
        }
      },
      [](const Range& range) { EXPECT_GT(range.all(EventType::state_cancelled).size(), 0U); });
}

TEST(WeaponProperty, ExtraTurnsChangeNothingAndNoTurnAllocates) {
  for (std::uint32_t seed = 11; seed <= 13; ++seed) {
    std::mt19937 random(seed);
    Range calm(random_armoury, random_tick_rate, "auto pump burst hose sword bow");
    World restless(calm.world.rules());
    Snapshot start;
    calm.world.save(start);
    ASSERT_TRUE(restless.restore(start));
    for (int tick = 0; tick < 2000; ++tick) {
      const std::vector<Input> inputs = tick / 20 % 3 == 0 ? std::vector<Input>{} : random_handling(calm, random);
      const detail::Unit unit = detail::Access::sim(restless).write(calm.id("a"));
      unit.wake(detail::Stage::weapon);
      unit.wake(detail::Stage::weapon_clock);
      const std::size_t before = allocations();
      calm.world.step(inputs);
      restless.step(inputs);
      ASSERT_EQ(allocations(), before) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(calm.world.checksum(), restless.checksum()) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(WeaponProperty, AHeldTriggerAsksForNoTurnBetweenShots) {
  Range range(R"(<Weapon id="gun" cycle="60t" windup="10t"/>)");
  const auto next_turn = [&] {
    Tick next = never;
    for (std::size_t stage = 0; stage < detail::stage_count; ++stage)
      next = std::min(next, detail::Access::unit(range.unit("a"))->schedule.next(static_cast<detail::Stage>(stage)));
    return next.value;
  };
  range.give(InputType::hold, "fire");
  range.through(1);
  EXPECT_EQ(next_turn(), 10);
  range.through(11);
  EXPECT_EQ(next_turn(), 60);
}

}  // namespace
}  // namespace riposte::test
