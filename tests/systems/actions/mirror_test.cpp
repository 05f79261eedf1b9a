#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "core/random.hpp"
#include "riposte/actions.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

const Rules& fighter_rules() {
  static const Rules rules = rules_of(R"(<Riposte format="1" tickRate="60">
    <Include path="configs/fighter/kestrel.xml"/>
    <Wall x1="120" y1="-100" x2="300" y2="100"/><Wall x1="-300" y1="-100" x2="-120" y2="100"/>
    <Effects id="turn"><Face target="{nearestEnemy(1000)}"/></Effects>
  </Riposte>)");
  return rules;
}

/// Players that spawn in the order of `slots`. Flipped, the stage and the controls are mirrored from left to right.
class Match {
 public:
  Match(const std::vector<std::size_t>& slots, bool flipped, std::uint64_t seed)
      : world(fighter_rules(), {.max_units = 4, .max_events = 512}),
        slots_(slots),
        ids_(slots.size()),
        flipped_(flipped),
        seed_(seed) {
    for (const std::size_t player : slots) {
      const bool on_left = (player == 0) != flipped;
      const Number x = Number::of((on_left ? -45 : 45) * (player == 2 ? 2 : 1));
      ids_[player] = world
                         .spawn({.type = world.rules().find<UnitTypeId>("kestrel"),
                                 .team = static_cast<std::int16_t>(player + 1),
                                 .position = {x},
                                 .facing = Number::of(on_left ? 0 : 180)})
                         .unit;
    }
  }

  [[nodiscard]] std::vector<Input> inputs() const {
    std::vector<Input> all;
    for (const std::size_t player : slots_) {
      const std::uint64_t bits = detail::draw_bits(seed_, player, static_cast<std::uint64_t>(world.tick().value));
      const std::array keys{
          flipped_ ? "right" : "left", flipped_ ? "left" : "right", "down", "lp", "mp", "hp", "lk", "mk"};
      const std::size_t key = bits % keys.size();
      const InputType type = key > 2 ? InputType::press : (bits >> 8) % 2 == 0 ? InputType::hold : InputType::release;
      // On even seeds one player is patient, and so is often free to guard.
      const std::uint64_t patience = player == 1 && seed_ % 2 == 0 ? 64 : 4;
      if (key <= 2 || (bits >> 16) % patience == 0)
        all.push_back({type, ids_[player], world.rules().find<ButtonId>(keys[key])});
      if (slots_.size() == 2 && (bits >> 24) % 16 == 0)
        all.push_back({InputType::run_effects, ids_[player], world.rules().find<EffectsId>("turn")});
    }
    return all;
  }

  [[nodiscard]] auto state(std::size_t player) const {
    const UnitView unit = *world.unit(ids_[player]);
    const ActionView action = current_action(unit).value_or(ActionView{});
    const Vec3 at = unit.position();
    return std::make_tuple(world.rules().name(action.action), action.frame, action.halted, unit.health().raw,
                           flipped_ ? -at.x.raw : at.x.raw, at.y.raw, at.z.raw);
  }

  World world;

 private:
  std::vector<std::size_t> slots_;
  std::vector<UnitId> ids_;
  bool flipped_;
  std::uint64_t seed_;
};

/// Gives the actions that were played, so that a test can show that the fights were real.
std::set<std::string_view> expect_same_fights(const std::vector<std::size_t>& slots, bool flipped,
                                              std::uint64_t seeds) {
  std::set<std::string_view> played;
  std::vector<std::size_t> in_order = slots;
  std::sort(in_order.begin(), in_order.end());
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    Match plain(in_order, false, seed);
    Match swapped(slots, flipped, seed);
    for (int tick = 0; tick < 400; ++tick) {
      plain.world.step(plain.inputs());
      swapped.world.step(swapped.inputs());
      for (const std::size_t player : slots) {
        played.insert(std::get<0>(plain.state(player)));
        EXPECT_EQ(plain.state(player), swapped.state(player))
            << "seed " << seed << ", tick " << tick << ", player " << player;
        if (testing::Test::HasFailure()) return played;
      }
    }
  }
  return played;
}

TEST(Mirror, SwappingTheTwoSlotsChangesNothing) {
  const auto played = expect_same_fights({1, 0}, false, 10);
  for (const char* action : {"hurtStanding", "hurtCrouching", "guardHit", "walk"})
    EXPECT_TRUE(played.contains(action)) << action << " is not in " << testing::PrintToString(played);
}

TEST(Mirror, SwappingSlotsAndSidesMirrorsEveryResult) { EXPECT_GT(expect_same_fights({1, 0}, true, 5).size(), 15U); }

TEST(Mirror, SlotsDecideNothingAmongThree) { EXPECT_GT(expect_same_fights({2, 0, 1}, false, 4).size(), 15U); }

TEST(Mirror, AFightAllocatesNothingAndReplaysFromAnyTick) {
  Match match({0, 1}, false, 7);
  Snapshot before;
  for (int tick = 0; tick < 300; ++tick) {
    const std::vector<Input> inputs = match.inputs();
    match.world.save(before);
    const std::size_t allocated = allocations();
    match.world.step(inputs);
    ASSERT_EQ(allocations(), allocated) << "seed 7, tick " << tick;
    const std::uint64_t checksum = match.world.checksum();
    ASSERT_TRUE(match.world.restore(before));
    match.world.step(inputs);
    ASSERT_EQ(match.world.checksum(), checksum) << "seed 7, tick " << tick;
  }
}

}  // namespace
}  // namespace riposte::test
