// The stock shop under random orders, deaths, rollbacks and saves, and on a client.

#include <gtest/gtest.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "net/link.hpp"
#include "riposte/items.hpp"
#include "riposte/stored.hpp"
#include "riposte/testing.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

const Rules& market() {
  static const Rules rules =
      rules_of("<Riposte tickRate='10'><Include path='tests/systems/items/market.xml'/></Riposte>");
  return rules;
}

Input shop_order(UnitId unit, const char* order, Ref what = {}, UnitId target = {}, int slot = 0) {
  Input input = Input::issue(unit, market().find<OrderId>(order), what, target);
  input.amount = Number::of(slot);
  return input;
}

Input random_trade(Dice& dice, const World& world) {
  const UnitId unit = hero(static_cast<std::size_t>(dice.roll(4)));
  const UnitId other = world.units()[static_cast<std::size_t>(dice.roll(static_cast<int>(world.units().size())))];
  const SkillId item{static_cast<std::uint16_t>(1 + dice.roll(static_cast<int>(market().count(Kind::skill))))};
  const int slot = dice.roll(6);
  switch (dice.roll(13)) {
    case 0:
    case 1:
    case 2: return shop_order(unit, "buy", item);
    case 3: return shop_order(unit, "combine", item);
    case 4: return shop_order(unit, "sell", {}, {}, slot);
    case 5: return shop_order(unit, "drop_item", {}, {}, slot);
    case 6: return shop_order(unit, "hand_over", {}, other, slot);
    case 7:
    case 8: return shop_order(unit, "pick_up", {}, other);
    case 9: return Input::cast(unit, market().find<SkillId>(dice.roll(2) == 0 ? "potion" : "magnet"), other);
    case 10: return {InputType::run_effects, unit, market().find<EffectsId>(dice.roll(4) == 0 ? "die" : "rise")};
    default: {
      Input move = shop_order(unit, "move_item", {}, {}, slot);
      move.has_point = true;
      move.point.x = Number::of(dice.roll(6));
      return move;
    }
  }
}

/// What there is in the world, or what the events say that there should be.
struct Stock {
  Number wealth;  ///< gold and the worth of items together
  std::map<SkillId, std::int64_t> copies;

  explicit Stock(const World& world) {
    for (const UnitId id : world.units()) {
      const UnitView unit = *world.unit(id);
      wealth += unit.value(market().find<AttributeId>("gold"));
      for (std::size_t i = 0; i < item_slot_count(unit); ++i) {
        wealth += item_at(unit, i).worth;
        add(item_at(unit, i).item, item_at(unit, i).count);
      }
    }
  }

  /// Only drinking takes wealth away, and no change of hands makes or unmakes a copy.
  void follow(const Event& event) {
    const SkillId item = SkillId::of(event.what);
    if (event.type == EventType::cast_committed && item == market().find<SkillId>("potion")) wealth -= Number::of(20);
    if (event.reason == Reason::transferred || event.reason == Reason::dropped) return;
    if (event.type == EventType::item_gained) add(item, event.amount.floor());
    if (event.type == EventType::item_lost) add(item, -event.amount.floor());
  }
  void add(SkillId item, std::int64_t count) {
    if ((copies[item] += count) == 0) copies.erase(item);
  }
};

Number vigour_from_items(const UnitView& unit) {
  std::int64_t strong = 0;
  bool swift = false;
  for (std::size_t i = 0; unit.alive() && i < item_slot_count(unit); ++i) {
    const std::string_view name = item_at(unit, i).active ? market().name(item_at(unit, i).item) : "";
    strong += name == "ring" || name == "signet" || name == "crown" ? 1 : 0;
    swift = swift || name == "boots" || name == "crown";
  }
  return Number::of(strong + (swift ? 100 : 0));
}

TEST(ItemProperties, GoldAndItemsAreConserved) {
  std::set<std::pair<EventType, Reason>> seen;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Dice dice(seed);
    Play play(market());
    World& world = play.through(1).world;
    Stock expected(world);
    Snapshot snapshot;
    world.save(snapshot);
    Stock expected_then = expected;
    for (int step = 0; step < 250; ++step) {
      std::vector<Input> inputs;
      for (int count = dice.roll(5); count > 0; --count) inputs.push_back(random_trade(dice, world));
      const std::size_t before = allocations();
      world.step(inputs);
      ASSERT_EQ(allocations(), before);
      for (const Event& event : world.events()) {
        expected.follow(event);
        seen.emplace(event.type, event.reason);
      }

      if (dice.roll(20) == 0) {
        world.save(snapshot);
        expected_then = expected;
      } else if (dice.roll(40) == 0) {
        ASSERT_TRUE(world.restore(snapshot));
        expected = expected_then;
      } else if (dice.roll(80) == 0) {
        const std::uint64_t checksum = world.checksum();
        ASSERT_EQ(load_world(world, store_world(world)).reason, "");
        ASSERT_EQ(world.checksum(), checksum);
      }
      const Stock found(world);
      ASSERT_EQ(found.wealth, expected.wealth) << "step " << step;
      ASSERT_EQ(found.copies, expected.copies) << "step " << step;
      for (const UnitId id : world.units()) {
        ASSERT_EQ(world.unit(id)->value(market().find<AttributeId>("vigour")), vigour_from_items(*world.unit(id)))
            << "step " << step;
      }
    }
  }
  for (const Reason why : {Reason::removed, Reason::consumed, Reason::combined, Reason::dropped, Reason::transferred})
    EXPECT_TRUE(seen.contains({EventType::item_lost, why})) << name_of(why);
  for (const Reason why : {Reason::no_slot, Reason::no_resource, Reason::bound, Reason::full, Reason::not_owned})
    EXPECT_TRUE(seen.contains({EventType::order_refused, why})) << name_of(why);
}

TEST(ItemProperties, AnAcceptedOrderIsCarriedOutAndSurvivesRollback) {
  Dice dice(7);
  Play play(market());
  World& world = play.through(1).world;
  SyncTest sync(world);
  for (int step = 0; step < 300; ++step) {
    const Input input = random_trade(dice, world);
    const Verdict verdict = world.check(input);
    const std::optional<Desync> desync = sync.step({&input, 1});
    ASSERT_FALSE(desync) << desync->field;
    if (input.type != InputType::issue) continue;
    Reason refusal = Reason::none;
    for (const Event& event : world.events()) {
      if (event.type == EventType::order_refused || event.type == EventType::item_refused) refusal = event.reason;
    }
    ASSERT_EQ(refusal, verdict.reason) << "step " << step;
  }
}

TEST(ItemProperties, AClientPredictsItsOwnSideOfEachChange) {
  Match match(2, {2, 2}, 1, {}, market());
  match.run(30);
  Match::Guest& guest = match.guests[0];
  guest.corrections.clear();
  const auto second_slot = [](const World& world, UnitId unit) {
    return std::string(market().name(item_at(*world.unit(unit), 1).item));
  };
  const auto order = [&](const Input& input, const std::string& result) {
    guest.orders = {input};
    match.step();
    EXPECT_EQ(second_slot(guest.client.world(), hero(0)), result);
    EXPECT_NE(second_slot(match.world, hero(0)), result);
    match.run(12);
    EXPECT_EQ(second_slot(match.world, hero(0)), result);
  };
  order(shop_order(hero(0), "buy", market().find<SkillId>("boots")), "boots");
  order(shop_order(hero(0), "drop_item", {}, {}, 2), "");
  const std::vector<GroundItem> ground = ground_items(match.guests[1].client.world());
  ASSERT_EQ(ground.size(), 1U);
  order(shop_order(hero(0), "pick_up", {}, ground[0].unit), "boots");
  order(shop_order(hero(0), "hand_over", {}, hero(1), 2), "");
  EXPECT_EQ(second_slot(guest.client.world(), hero(1)), "boots");
  EXPECT_TRUE(guest.corrections.empty());
  EXPECT_TRUE(guest.presented.retracted.empty());
  EXPECT_TRUE(match.faults.empty());
}

}  // namespace
}  // namespace riposte::test
