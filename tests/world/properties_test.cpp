#include <gtest/gtest.h>

#include <map>

#include "riposte/extensions.hpp"
#include "riposte/testing.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"
#include "support/play.hpp"
#include "support/sample_rules.hpp"
#include "systems/states/state.hpp"

namespace riposte::test {
namespace {

constexpr std::uint64_t property_seeds = 24;
constexpr int property_ticks = 80;

World three_unit_world(const Rules& rules, WorldOptions options = {.max_units = 4, .max_events = 4096}) {
  World world(rules, options);
  for (std::int16_t team = 0; team < 3; ++team) EXPECT_TRUE(world.spawn({rules.find<UnitTypeId>("unit"), team}).unit);
  return world;
}

std::vector<Input> some_inputs(Dice& dice, const World& world) {
  std::vector<Input> inputs;
  for (int count = dice.roll(4); count > 0; --count) inputs.push_back(sample_input(dice, world));
  return inputs;
}

std::vector<std::uint64_t> keys_of(const World& world) {
  std::vector<std::uint64_t> keys;
  for (const Event& event : world.events()) keys.push_back(event.key.value);
  return keys;
}

/// The conflict rule, worked out again pair by pair.
void expect_rule_holds(const World& world, const UnitView& unit, int& suspended) {
  const detail::RuleSet& rules = detail::Access::set(world.rules());
  detail::FlagSet shown;
  for (std::size_t i = 0; i < unit.stack_size(); ++i) {
    const detail::StateDef& def = rules[unit.stack(i).state];
    bool blocked = false;
    for (std::size_t j = 0; j < unit.stack_size(); ++j) {
      const detail::StateDef& other = rules[unit.stack(j).state];
      blocked = blocked || (!unit.stack(j).suspended && other.force > def.force && other.flags.any(def.conflicts));
    }
    ASSERT_EQ(unit.stack(i).suspended, blocked) << def.name;
    ASSERT_FALSE(blocked && def.on_conflict == detail::OnConflict::cancel) << def.name;
    ASSERT_GE(i == 0 ? def.priority : rules[unit.stack(i - 1).state].priority, def.priority);
    if (!blocked) shown |= def.flags;
    suspended += blocked ? 1 : 0;
  }
  for (const FlagId flag : rules.all<FlagId>()) ASSERT_EQ(unit.has(flag), shown.has(flag));
}

TEST(Property, AnEntryIsSuspendedExactlyWhenItIsBlocked) {
  int suspended = 0;
  for (std::uint64_t seed = 1; seed <= property_seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Dice dice(seed);
    World world = three_unit_world(rules_of(sample_rules(dice)));
    for (int tick = 0; tick < property_ticks; ++tick) {
      world.step(some_inputs(dice, world));
      for (const UnitId id : world.units())
        ASSERT_NO_FATAL_FAILURE(expect_rule_holds(world, *world.unit(id), suspended));
    }
  }
  EXPECT_GT(suspended, 100);
}

TEST(Property, EnterAndExitPairUpAndSoDoActivations) {
  std::map<UnitId, std::pair<int, int>> open;
  int exits = 0;
  Extensions extensions;
  extensions.behaviour("watch", [&](const HostCall& call, StateHook hook, NoMemory&) {
    auto& [entered, active] = open[call.self()];
    entered += hook == StateHook::entered ? 1 : hook == StateHook::exited ? -1 : 0;
    active += hook == StateHook::activated ? 1 : hook == StateHook::deactivated ? -1 : 0;
    exits += hook == StateHook::exited ? 1 : 0;
    EXPECT_TRUE(entered == 0 || entered == 1);
    EXPECT_GE(active, entered);
  });
  for (std::uint64_t seed = 1; seed <= property_seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    open.clear();
    Dice dice(seed);
    World world = three_unit_world(rules_of(sample_rules(dice, "behaviour='watch'"), &extensions));
    for (int tick = 0; tick < property_ticks; ++tick) {
      world.step(some_inputs(dice, world));
      for (const UnitId id : world.units()) {
        const UnitView unit = *world.unit(id);
        int active = 0;
        for (std::size_t i = 0; i < unit.stack_size(); ++i) active += unit.stack(i).suspended ? 0 : 1;
        ASSERT_EQ(open[id], std::pair(1, active));
      }
    }
  }
  EXPECT_GT(exits, 1000);
}

TEST(Property, ASnapshotFromAnyTickGoesOnTheSameInAnotherWorld) {
  for (std::uint64_t seed = 1; seed <= property_seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Dice dice(seed);
    const Rules rules = rules_of(sample_rules(dice));
    World first = three_unit_world(rules);
    World second = three_unit_world(rules);
    for (int tick = dice.roll(20); tick >= 0; --tick) first.step(some_inputs(dice, first));
    for (int tick = dice.roll(20); tick >= 0; --tick) second.step(some_inputs(dice, second));
    Snapshot snapshot;
    first.save(snapshot);
    ASSERT_TRUE(second.restore(snapshot));
    for (int tick = 0; tick < 30; ++tick) {
      const std::vector<Input> inputs = some_inputs(dice, first);
      first.step(inputs);
      second.step(inputs);
      ASSERT_EQ(first.checksum(), second.checksum());
      ASSERT_EQ(keys_of(first), keys_of(second));
    }
  }
}

TEST(Property, NeitherEventsNorNeedlessTurnsAffectTheState) {
  for (std::uint64_t seed = 1; seed <= property_seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Dice dice(seed);
    const Rules rules = rules_of(sample_rules(dice));
    World plain = three_unit_world(rules);
    World odd = three_unit_world(rules, {.max_units = 4, .max_events = static_cast<std::uint32_t>(seed % 3)});
    detail::Sim& sim = detail::Access::sim(odd);
    for (int tick = 0; tick < 40; ++tick) {
      const std::vector<Input> inputs = some_inputs(dice, plain);
      for (const UnitId id : odd.units()) detail::finish_loading(sim, sim.write(id));
      plain.step(inputs);
      odd.step(inputs);
    }
    const auto difference = detail::first_difference(detail::Access::sim(plain), sim);
    ASSERT_FALSE(difference) << difference.value_or(detail::Difference{}).field;
  }
}

TEST(Property, AStepAllocatesNothing) {
  for (std::uint64_t seed = 1; seed <= property_seeds; ++seed) {
    Dice dice(seed);
    const std::size_t before_loading = allocations();
    World world = three_unit_world(rules_of(sample_rules(dice)));
    ASSERT_GT(allocations(), before_loading);
    for (int tick = 0; tick < property_ticks; ++tick) {
      const std::vector<Input> inputs = some_inputs(dice, world);
      const std::size_t before = allocations();
      world.step(inputs);
      ASSERT_EQ(allocations(), before) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace riposte::test
