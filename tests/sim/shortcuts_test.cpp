// What a step leaves out for speed must change nothing: sleeping units, listeners that are skipped, and plain steps.

#include <gtest/gtest.h>

#include <random>

#include "scenario/inputs.hpp"
#include "sim/access.hpp"

namespace riposte::test {
namespace {

/// An order that a player might give, which often cannot be obeyed.
Input random_order(const World& world, std::mt19937& dice) {
  const auto any_unit = [&] { return world.units()[dice() % world.units().size()]; };
  const auto any_of = [&](Kind kind) {
    return Ref{kind, static_cast<std::uint16_t>(1 + dice() % std::max(world.rules().count(kind), 1U))};
  };
  const UnitId unit = any_unit();
  const UnitId target = any_unit();
  const Vec3 point = world.unit(target)->position() + Vec3{Number::of(static_cast<std::int64_t>(dice() % 600) - 300)};
  switch (dice() % 6) {
    case 0: return Input::move(unit, point);
    case 1: return Input::attack(unit, target);
    case 2: return {InputType::press, unit, any_of(Kind::button)};
    case 3: return {InputType::apply_buff, unit, any_of(Kind::buff), target};
    default: return {InputType::cast, unit, any_of(Kind::skill), target, point, true};
  }
}

std::vector<std::pair<std::uint64_t, std::uint64_t>> keys_and_causes(const World& world) {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> keys;
  for (const Event& event : world.events()) keys.emplace_back(event.key.value, event.cause.value);
  return keys;
}

TEST(Shortcuts, ChangeNeitherTheStateNorTheEvents) {
  std::uint32_t seed = 0;
  for (const std::string file : {"demo.xml", "moba/teamfight.xml", "moba/match.xml", "fighter/scenarios/two-forms.xml",
                                 "shooter/scenarios/rifle-aim.xml"}) {
    SCOPED_TRACE(file + ", seed " + std::to_string(++seed));
    const Rules rules = load_rules(RIPOSTE_SOURCE_DIR "/configs/" + file).rules.value();
    World fast = detail::create_scenario_world(rules);
    World general = detail::create_scenario_world(rules);
    detail::Access::sim(general).shortcuts = false;
    std::mt19937 dice(seed);
    std::vector<Input> inputs;
    while (fast.tick() < Tick{600}) {
      detail::scenario_inputs(fast, inputs);
      if (dice() % 3 == 0) inputs.push_back(random_order(fast, dice));
      fast.step(inputs);
      general.step(inputs);
      ASSERT_EQ(keys_and_causes(fast), keys_and_causes(general)) << "tick " << fast.tick().value - 1;
      ASSERT_EQ(fast.checksum(), general.checksum()) << "tick " << fast.tick().value - 1;
    }
  }
}

}  // namespace
}  // namespace riposte::test
