// What a despawned source began goes on after a rollback, after a save and on a client.
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "net/link.hpp"
#include "riposte/stored.hpp"
#include "scenario/inputs.hpp"
#include "sim/access.hpp"
#include "sim/departed.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

constexpr int first_use = 20, last_use = 40;

const Rules& gone_source() {
  static const Rules rules =
      rules_of("<Riposte tickRate='10'><Include path='tests/corrections/gone-source.xml'/></Riposte>");
  return rules;
}

/// Where the feared unit stands, and the health of the four others.
std::string victims_in(const World& world) {
  std::string text = to_string(world.unit(hero(0)).value().position().x);
  for (std::size_t i = 1; i < 5; ++i) text += " " + to_string(world.unit(hero(i)).value().health());
  return text;
}
constexpr const char* victims_at_the_end = "200 86 93 95 86";

void step_scenario(Match& match) {
  std::vector<Input> steps;
  detail::scenario_inputs(match.world, steps);
  match.step(steps);
}

TEST(GoneSource, GoesOnAfterARollbackToAnyTick) {
  Play play(gone_source());
  std::vector<Snapshot> snapshots;
  for (int tick = first_use; tick < last_use; ++tick) play.through(tick).world.save(snapshots.emplace_back());
  const auto checksum = play.finish().world.checksum();
  for (const Snapshot& snapshot : snapshots) {
    ASSERT_TRUE(play.world.restore(snapshot));
    SCOPED_TRACE(play.world.tick().value);
    EXPECT_EQ(victims_in(play.finish().world), victims_at_the_end);
    EXPECT_EQ(play.world.checksum(), checksum);
  }
}

TEST(GoneSource, GoesOnInAWorldSavedOnAnyTick) {
  const auto checksum = Play(gone_source()).finish().world.checksum();
  Play play(gone_source());
  for (int tick = first_use; tick < last_use; ++tick) {
    SCOPED_TRACE(tick);
    Play loaded(gone_source());
    ASSERT_EQ(load_world(loaded.world, store_world(play.through(tick).world)).reason, "");
    EXPECT_EQ(victims_in(loaded.finish().world), victims_at_the_end);
    EXPECT_EQ(loaded.world.checksum(), checksum);
  }
}

TEST(GoneSource, IsPredictedByTheClientsOfItsVictims) {
  ServerOptions options;
  options.public_attributes = {gone_source().find<AttributeId>("power")};
  Match match(2, {2, 2}, 1, options, gone_source());
  const auto state_of = [](const World& world, std::size_t index) {
    const UnitView unit = world.unit(hero(index)).value();
    return to_string(unit.position().x) + " " + to_string(unit.health());
  };
  std::map<int, std::string> real[2];
  std::map<int, std::string> predicted[2];
  while (match.now < 60) {
    step_scenario(match);
    for (std::size_t i = 0; i < 2; ++i) {
      real[i][match.world.tick().value] = state_of(match.world, i);
      // From when the client has heard that the source is gone.
      const Client& client = match.guests[i].client;
      if (client.confirmed().tick().value > 23) predicted[i][client.world().tick().value] = state_of(client.world(), i);
    }
  }
  EXPECT_TRUE(match.faults.empty());
  EXPECT_EQ(victims_in(match.world), victims_at_the_end);
  for (std::size_t i = 0; i < 2; ++i) {
    EXPECT_EQ(victims_in(match.guests[i].client.world()), victims_at_the_end);
    for (int tick = 35; tick < 45; ++tick)
      EXPECT_EQ(predicted[i][tick], real[i][tick]) << "client " << i << ", tick " << tick;
  }
}

TEST(GoneSource, IsToldOnlyAsFarAsTheSeatKnewIt) {
  for (const bool seen : {true, false}) {
    ServerOptions options;
    options.visible = [=](std::uint32_t /*seat*/, const UnitView& unit) { return seen || unit.team() == 2; };
    Match match(1, {2, 2}, 1, options, gone_source());
    while (match.now < 35) step_scenario(match);
    const World& told = match.guests[0].client.confirmed();
    const detail::ConstUnit source = detail::DepartedUnits(detail::Access::sim(told)).find(hero(5));
    ASSERT_EQ(static_cast<bool>(source), seen);
    if (!seen) continue;
    EXPECT_EQ(source->position.x.round(), -100);
    EXPECT_EQ(source.value(gone_source().find<AttributeId>("power")).raw, 0);
    EXPECT_EQ(source->seed, 0U);
  }
}

}  // namespace
}  // namespace riposte::test
