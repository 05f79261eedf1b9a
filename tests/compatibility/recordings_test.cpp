// Opens what release 0.1 wrote, and compares it with what that release said of it.
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>

#include "facts.hpp"
#include "riposte/testing.hpp"

namespace riposte::compatibility {

void PrintTo(const Recording& recording, std::ostream* out) { *out << recording.name; }

namespace {

class ReleaseRecording : public testing::TestWithParam<Recording> {
 protected:
  const Recording& recording_ = GetParam();
  const Rules rules_ = rules_of(recording_);
};

TEST_P(ReleaseRecording, AReplayShowsEveryStateAsRecorded) {
  Replay replay(rules_);
  ASSERT_EQ(replay.open(bytes_of(recording_.path(".replay"))).reason, "");
  EXPECT_EQ(recorded_states(replay), bytes_of(recording_.path(".states")));
  for (const std::int32_t tick : recording_.saved_at) {
    ASSERT_EQ(replay.seek(Tick{tick}).reason, "");
    EXPECT_EQ(describe(replay.world()), bytes_of(recording_.world_path(tick, ".state")));
  }
}

TEST_P(ReleaseRecording, AReplaySimulatesToItsEnd) {
  Replay replay(rules_);
  ASSERT_EQ(replay.open(bytes_of(recording_.path(".replay"))).reason, "");
  std::size_t events = 0;
  for (std::int32_t tick = replay.first().value; tick < replay.last().value; ++tick) {
    ASSERT_EQ(replay.step().reason, "") << "on tick " << tick;
    events += replay.world().events().size();
  }
  EXPECT_EQ(replay.world().tick(), replay.last());
  EXPECT_GT(events, 0U);
}

TEST_P(ReleaseRecording, ASavedWorldOpensAsItWasAndPlaysOn) {
  for (const std::int32_t tick : recording_.saved_at) {
    SCOPED_TRACE(tick);
    World world(rules_);
    ASSERT_EQ(load_world(world, bytes_of(recording_.world_path(tick))).reason, "");
    EXPECT_EQ(describe(world), bytes_of(recording_.world_path(tick, ".state")));

    World stored_again(rules_);
    ASSERT_EQ(load_world(stored_again, store_world(world)).reason, "");
    SyncTest sync(world);
    for (int i = 0; i < 60; ++i) {
      const auto desync = sync.step();
      ASSERT_FALSE(desync) << desync->field;
      stored_again.step();
    }
    EXPECT_EQ(world.checksum(), stored_again.checksum());
  }
}

TEST_P(ReleaseRecording, SimulationVersion1GivesTheReleasesResults) {
  if (simulation_version != 1) GTEST_SKIP() << "these results hold only under simulation version 1";
  EXPECT_EQ(simulated_results(recording_), bytes_of(recording_.path(".simulation-1")));
}

INSTANTIATE_TEST_SUITE_P(All, ReleaseRecording, testing::ValuesIn(recordings),
                         [](const auto& each) { return std::string(each.param.name); });

// No query shows a host's memory, so this follows what it leads to.
TEST(ReleaseHostMemory, ALeafAndAnEffectGoOnFromWhatTheyRemembered) {
  const Recording& host = recordings[0];
  const Rules rules = rules_of(host);
  World world(rules);
  ASSERT_EQ(load_world(world, bytes_of(host.world_path(74))).reason, "");
  const UnitId victim = world.units()[1];
  const auto stun = rules.find<BuffId>("stun");
  // The second bolt was cast on tick 71 and charges for 6 ticks. It deals 40, and Escalate deals 10 the second time.
  while (world.tick() < Tick{77}) world.step();
  EXPECT_EQ(stacks_of(world.unit(victim).value(), stun), 0);
  world.step();
  EXPECT_EQ(stacks_of(world.unit(victim).value(), stun), 1);
  std::string blows;
  for (const Event& event : world.events()) {
    // Another hero's rifle hits on the same tick.
    if (event.type != EventType::damaged || event.by.kind == Kind::weapon) continue;
    if (event.unit == victim) blows += to_string(event.amount) + ' ';
  }
  EXPECT_EQ(blows, "40 10 ");
}

}  // namespace
}  // namespace riposte::compatibility
