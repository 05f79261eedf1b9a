#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "cli/join/bot.hpp"
#include "net/link.hpp"
#include "riposte/testing.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "storage/replay_file.hpp"

namespace riposte::test {
namespace {

std::string fixture(const std::string& name) {
  std::ifstream file(RIPOSTE_SOURCE_DIR "/tests/storage/stored/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}
Rules fixture_rules() { return load_rules(RIPOSTE_SOURCE_DIR "/tests/storage/stored/rules.xml").rules.value(); }

/// Changes a byte of a file of format 1, and makes its checksum match again.
std::string with_byte(const std::string& file, std::size_t at, int value) {
  detail::ByteWriter out{file.substr(0, file.size() - 8)};
  out.bytes[at] = static_cast<char>(value);
  out.fixed(detail::hash_text(out.bytes), 8);
  return out.bytes;
}

TEST(Stored, EveryShippedScenarioGoesOnTheSameFromASavedWorld) {
  int tried = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(RIPOSTE_SOURCE_DIR "/configs")) {
    const std::optional<Rules> rules =
        entry.path().extension() == ".xml" ? load_rules(entry.path().string()).rules : std::nullopt;
    if (!rules || !has_scenario(*rules)) continue;
    SCOPED_TRACE(entry.path().string());
    ++tried;
    Play play(*rules);
    play.through(std::min(detail::Access::set(*rules).shared<detail::Scenario>().ticks.value / 3, 60));
    Play loaded(*rules);
    ASSERT_EQ(load_world(loaded.world, store_world(play.world)).reason, "");
    EXPECT_EQ(loaded.world.checksum(), play.world.checksum());
    for (int tick = 0; tick < 40; ++tick) {
      play.step();
      loaded.step();
    }
    EXPECT_EQ(loaded.world.checksum(), play.world.checksum());
  }
  EXPECT_GT(tried, 10);
}

TEST(Stored, AReplaySeeksBothWaysAndKeepsTheHostsSpawns) {
  World world(skirmish());
  Recorder recorder(world);
  cli::RandomBot bot(3);
  std::vector<std::uint64_t> checksums;
  for (int tick = 0; tick < 280; ++tick) {
    if (tick == 0 || tick == 256) {
      ASSERT_TRUE(world.spawn({skirmish().find<UnitTypeId>("hero"), static_cast<std::int16_t>(tick)}).unit);
      ASSERT_FALSE(recorder.amend(world));
    }
    checksums.push_back(world.checksum());
    const std::vector<Input> inputs = bot.orders(world, hero(0));
    world.step(inputs);
    ASSERT_FALSE(recorder.add(world, inputs));
  }
  EXPECT_THAT(recorder.add(world, {}).reason, testing::HasSubstr("needs it at tick 281"));
  Replay replay(skirmish());
  ASSERT_EQ(replay.open(recorder.bytes()).reason, "");
  for (const int tick : {270, 3, 256, 255}) {
    ASSERT_FALSE(replay.seek(Tick{tick}));
    EXPECT_EQ(replay.world().checksum(), checksums[static_cast<std::size_t>(tick)]);
  }
  EXPECT_TRUE(replay.seek(Tick{281}));
  std::size_t spawns = 0;
  while (!replay.step()) {
    EXPECT_FALSE(replay.divergence());
    if (replay.world().tick() == Tick{257})
      spawns = count_of({replay.world().events().begin(), replay.world().events().end()}, EventType::unit_spawned);
  }
  EXPECT_GE(spawns, 1U);
  EXPECT_EQ(replay.world().checksum(), world.checksum());
}

TEST(Stored, FilesOfEachVersionStillLoad) {
  for (const std::string version : {"1-1", "2-2"}) {
    SCOPED_TRACE(version);
    Replay replay = version == "1-1" ? Replay(fixture_rules()) : Replay();
    ASSERT_EQ(replay.open(fixture(version + ".replay")).reason, "");
    while (!replay.step())
      EXPECT_FALSE(replay.divergence()) << replay.divergence()->field << ": the simulation has changed";
    EXPECT_EQ(replay.world().tick(), Tick{30});

    World world(fixture_rules());
    ASSERT_EQ(load_world(world, fixture(version + ".world")).reason, "");
    EXPECT_EQ(world.unit(hero(1))->health(), Number::of(20));
    EXPECT_EQ(world.rules().name(world.unit(hero(1))->current()), "Stunned");
  }
}

TEST(Stored, AReplayOfFormat1ShowsItsStatesWhateverThisSimulationComputes) {
  Replay original(fixture_rules());
  ASSERT_EQ(original.open(fixture("1-1.replay")).reason, "");
  // Rules that hit harder, under the file's own hash, stand for a simulation that computes something else.
  std::string text = fixture("rules.xml");
  text.insert(text.find("<Damage amount=\"") + 16, "1");
  const Rules harder = parse_rules(text).rules.value();
  std::string bytes = with_byte(fixture("1-1.replay"), 12, 0);
  for (std::size_t i = 0; i < 8; ++i)
    bytes = with_byte(bytes, 16 + i, static_cast<int>(harder.hash() >> (8 * i) & 255));

  Replay replay(harder);
  ASSERT_EQ(replay.open(bytes).reason, "");
  std::size_t blows = 0;
  while (!replay.step()) {
    ASSERT_FALSE(original.seek(replay.world().tick()));
    EXPECT_FALSE(replay.divergence());
    EXPECT_EQ(replay.world().checksum(), original.world().checksum());
    blows += count_of({replay.world().events().begin(), replay.world().events().end()}, EventType::damaged);
  }
  EXPECT_EQ(replay.world().tick(), Tick{30});
  EXPECT_GT(blows, 0U);
  EXPECT_THAT(replay.notes(), testing::Contains(testing::HasSubstr("first computes something else")));
}

TEST(Stored, ABadFileIsRefusedWithItsReasonAndChangesNothing) {
  Play play(fixture_rules());
  const std::string good = fixture("1-1.world");
  const std::uint64_t before = play.through(20).world.checksum();
  const auto reason = [&](const std::string& bytes) { return load_world(play.world, bytes).reason; };
  for (std::size_t size = 1; size < good.size(); ++size)
    EXPECT_THAT(reason(good.substr(0, size)), testing::HasSubstr("truncated"));
  EXPECT_THAT(reason("<Riposte/>"), testing::HasSubstr("not a Riposte replay"));
  EXPECT_THAT(reason(good.substr(0, 50) + "?" + good.substr(51)), testing::HasSubstr("corrupt"));
  EXPECT_THAT(reason(with_byte(good, 8, 77)), testing::HasSubstr("format version 77"));
  EXPECT_THAT(reason(with_byte(good, 12, 77)), testing::HasSubstr("simulation version 77"));
  EXPECT_THAT(reason(store_world(World(skirmish()))), testing::HasSubstr("other rules"));
  EXPECT_THAT(reason(with_byte(good, good.find("Stunned"), 'Z')), testing::HasSubstr("\"Ztunned\""));
  EXPECT_THAT(reason(with_byte(good, good.find("team"), 'b')), testing::HasSubstr("no place for its field beam"));
  EXPECT_EQ(play.world.checksum(), before);
  World small(fixture_rules(), {.max_units = 1});
  EXPECT_THAT(load_world(small, good).reason, testing::HasSubstr("needs room"));

  // Some changes leave a valid world, which must then step.
  for (std::size_t at = good.size() - 150; at < good.size() - 8; ++at) {
    const std::uint64_t was = play.world.checksum();
    if (load_world(play.world, with_byte(good, at, good[at] + 2))) {
      EXPECT_EQ(play.world.checksum(), was);
    }
    play.world.step();
  }
}

TEST(Stored, ADesyncIsFoundInWhatWasRecordedThoughTheInputsAgree) {
  const auto record = [](bool meddle) {
    Play play(fixture_rules());
    Recorder recorder(play.world);
    for (int tick = 0; tick < 8; ++tick) {
      play.world.step();
      if (meddle && tick == 5) detail::Access::sim(play.world).write(hero(1))->position.y = Number::ratio(1, 2);
      EXPECT_FALSE(recorder.add(play.world, {}));
    }
    return recorder.bytes();
  };
  EXPECT_FALSE(compare_recordings(record(false), record(false)).divergence);
  const Divergence found = compare_recordings(record(false), record(true)).divergence.value();
  EXPECT_EQ(std::tie(found.tick, found.unit, found.unit_name, found.field, found.left, found.right),
            std::tuple(Tick{5}, hero(1), "b", "position.y", "0", "0.5"));

  Replay replay(fixture_rules());
  ASSERT_FALSE(replay.open(record(true)));
  std::vector<Tick> diverged;
  while (!replay.step()) {
    if (replay.divergence()) diverged.push_back(replay.divergence()->tick);
  }
  EXPECT_EQ(diverged, std::vector{Tick{5}});
}

}  // namespace
}  // namespace riposte::test
