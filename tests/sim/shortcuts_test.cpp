// What a step leaves out for speed must change nothing: sleeping units, listeners that are skipped, and plain steps.

#include <gtest/gtest.h>

#include <random>

#include "riposte/terrain.hpp"
#include "scenario/inputs.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"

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

/// A slope that rises with x, up to a wall across x = 300.
class Hillside final : public Terrain {
  [[nodiscard]] Vec3 next_waypoint(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override { return to; }
  [[nodiscard]] Vec3 sweep(Vec3 /*from*/, Vec3 to, Number /*radius*/) const override {
    const Number x = std::min(to.x, Number::of(300));
    return {x, to.y, x / Number::of(10)};
  }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number /*radius*/) const override { return point; }
  [[nodiscard]] bool line_of_sight(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
};

TEST(Shortcuts, AWalkOverAHostsTerrainClimbsAndStopsAlike) {
  const Rules rules = rules_of(R"(<State id="Idle"/>
    <UnitType id="walker" base="Idle"><Base attribute="moveSpeed" value="290"/></UnitType>)");
  const Hillside hillside;
  World fast(rules, {.terrain = &hillside});
  World general(rules, {.terrain = &hillside});
  detail::Access::sim(general).shortcuts = false;
  const UnitId walker = fast.spawn({UnitTypeId{1}}).unit;
  ASSERT_EQ(general.spawn({UnitTypeId{1}}).unit, walker);
  for (std::vector inputs{Input::move(walker, {Number::of(900), {}, {}})}; fast.tick() < Tick{40}; inputs.clear()) {
    fast.step(inputs);
    general.step(inputs);
    ASSERT_EQ(fast.checksum(), general.checksum()) << "tick " << fast.tick().value - 1;
  }
  EXPECT_EQ(fast.unit(walker)->position(), (Vec3{Number::of(300), {}, Number::of(30)}));
}

TEST(Shortcuts, TheNearestInACrowdIsTheFirstOfAllInOrder) {
  // A `where` makes a search test every unit and sort them.
  const auto rules_with = [](const std::string& where) {
    return rules_of(R"(<Flags>Untargetable</Flags><State id="Idle"/><Resource id="found"/>
      <Buff id="watch"><Every period="1t"><ForEach radius="5" team="enemy" count="1" as="other" )" +
                    where + R"(><SetResource resource="found" value="{other}"/></ForEach></Every></Buff>
      <Weapon id="fist" rpm="600" range="5"><Shot><Damage amount="9"/></Shot></Weapon>
      <UnitType id="watcher" base="Idle" buffs="watch" weapons="fist"><Acquire idle="true" )" +
                    where + R"(/></UnitType><UnitType id="ghost" base="Idle" flags="Untargetable"/>)");
  };
  World nearest(rules_with(""), {.max_units = 200});
  World sorted(rules_with(R"(where="target != 0")"), {.max_units = 200});
  std::mt19937 dice(1);
  // So few places, and so close, give many ties and many distances that only rounding makes equal.
  const auto coordinate = [&] { return Number::from_raw(static_cast<std::int64_t>(dice() % 12)); };
  for (int i = 0; i < 200; ++i) {
    const Spawn spawn{nearest.rules().find<UnitTypeId>(i % 5 == 0 ? "ghost" : "watcher"),
                      static_cast<std::int16_t>(dice() % 3),
                      {coordinate(), coordinate(), coordinate()}};
    ASSERT_EQ(nearest.spawn(spawn).unit, sorted.spawn(spawn).unit);
  }
  while (nearest.tick() < Tick{5}) {
    nearest.step();
    sorted.step();
    ASSERT_EQ(nearest.checksum(), sorted.checksum()) << "tick " << nearest.tick().value - 1;
  }
  EXPECT_NE(nearest.unit(nearest.units()[1])->value(nearest.rules().find<AttributeId>("found")), Number{});
}

}  // namespace
}  // namespace riposte::test
