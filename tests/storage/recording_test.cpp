#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "riposte/extensions.hpp"
#include "riposte/reload.hpp"
#include "riposte/terrain.hpp"
#include "scenario/inputs.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"
#include "storage/replay_file.hpp"
#include "support/play.hpp"
#include "support/replay_parts.hpp"

namespace riposte::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view walkers = R"(<State id="Idle"/>
  <Buff id="burn" duration="40t"><Every period="3t"><Damage amount="1"/></Every></Buff>
  <UnitType id="hero" base="Idle"><Base attribute="maxHealth" value="9000"/><Base attribute="moveSpeed" value="300"/></UnitType>)";

UnitId put_hero(World& world) { return world.spawn({world.rules().find<UnitTypeId>("hero")}).unit; }

Input walk_of(UnitId unit, int tick) {
  return Input::move(unit, {Number::of(tick * 37 % 900), Number::of(tick % 400), {}});
}

/// The trace of a step: its state, and every member of its events.
std::string trace_of(const World& world) {
  detail::ByteWriter out;
  out.natural(world.checksum());
  for (const Event& event : world.events()) {
    out.tick(event.tick);
    write_event(out, event);
  }
  return out.bytes;
}

/// Plays to the end, and gives the ticks on which it diverged.
std::vector<std::int32_t> divergences_of(Replay& replay) {
  std::vector<std::int32_t> ticks;
  while (replay.world().tick() < replay.last()) {
    if (const Fault fault = replay.step()) throw std::runtime_error(fault.reason);
    if (replay.divergence()) ticks.push_back(replay.divergence()->tick.value);
  }
  return ticks;
}

struct Stuck : Terrain {
  [[nodiscard]] Vec3 next_waypoint(Vec3 from, Vec3 /*to*/, Number /*radius*/) const override { return from; }
  [[nodiscard]] Vec3 sweep(Vec3 from, Vec3 /*to*/, Number /*radius*/) const override { return from; }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number /*radius*/) const override { return point; }
  [[nodiscard]] bool line_of_sight(Vec3 /*from*/, Vec3 /*to*/) const override { return true; }
};

class Streaming : public testing::Test {
 protected:
  Streaming() { std::filesystem::create_directories(folder_); }
  ~Streaming() override { std::filesystem::remove_all(folder_); }
  [[nodiscard]] static std::string read(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }
  void play(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      const std::array inputs{walk_of(hero_, world_.tick().value)};
      world_.step(inputs);
      ASSERT_EQ(recorder_.add(world_, inputs).reason, "");
    }
  }

  const std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("riposte-test-" + std::to_string(std::random_device{}()));
  const std::string path_ = (folder_ / "a.replay").string();
  World world_{rules_of(walkers)};
  UnitId hero_ = put_hero(world_);
  Recorder recorder_{world_};
  const int chunk_ = 4 * world_.rules().tick_rate();
};

TEST(Replays, TheTeamFightIsShownWithEveryStateAndEventThoughNothingIsSimulated) {
  const Rules rules = load_rules(RIPOSTE_SOURCE_DIR "/configs/moba/teamfight.xml").rules.value();
  Play play(rules);
  Recorder recorder(play.world);
  std::vector<std::string> traces;
  std::vector<Input> inputs;
  for (int tick = 0; tick < 260; ++tick) {
    detail::scenario_inputs(play.world, inputs);
    play.world.step(inputs);
    ASSERT_EQ(recorder.add(play.world, inputs).reason, "");
    traces.push_back(trace_of(play.world));
  }
  Replay checked;
  ASSERT_EQ(checked.open(recorder.bytes()).reason, "");
  EXPECT_TRUE(checked.checks());
  EXPECT_THAT(divergences_of(checked), testing::IsEmpty());

  // Saying that a terrain was used stops it from simulating.
  Replay shown;
  ASSERT_EQ(shown.open(with_head(recorder.bytes(), [](detail::ReplayHead& head) { head.had_terrain = true; })).reason,
            "");
  ASSERT_FALSE(shown.checks());
  for (const std::string& trace : traces) {
    ASSERT_EQ(shown.step().reason, "");
    ASSERT_TRUE(trace_of(shown.world()) == trace) << "tick " << shown.world().tick().value - 1;
  }
}

TEST(Replays, ALongOneSeeksAnywhereAndChecksThroughItsFullStates) {
  World world(rules_of(walkers));
  const UnitId hero = put_hero(world);
  Recorder recorder(world);
  std::vector<std::uint64_t> checksums{world.checksum()};
  for (int tick = 0; tick < 3000; ++tick) {
    const std::array inputs{tick % 50 == 0 ? Input{InputType::apply_buff, hero, world.rules().find<BuffId>("burn")}
                                           : walk_of(hero, tick / 20)};
    world.step(inputs);
    ASSERT_EQ(recorder.add(world, inputs).reason, "");
    checksums.push_back(world.checksum());
  }
  Replay replay;
  ASSERT_EQ(replay.open(recorder.bytes()).reason, "");
  for (const std::int32_t tick : {3000, 1440, 1439, 1441, 0, 2880, 2881, 7, 1300}) {
    ASSERT_EQ(replay.seek({tick}).reason, "");
    EXPECT_EQ(replay.world().checksum(), checksums[static_cast<std::size_t>(tick)]) << tick;
  }
  EXPECT_THAT(divergences_of(replay), testing::IsEmpty());
}

TEST(Replays, WhatTheHostDoesBetweenStepsIsRecordedWithNoCallForIt) {
  World world(rules_of(walkers));
  Recorder recorder(world);
  Snapshot saved;
  std::vector<std::uint64_t> checksums;
  for (int tick = 0; tick < 12; ++tick) {
    if (tick == 1 || tick == 2) put_hero(world);
    ASSERT_TRUE(tick != 3 || world.save(world.units()[0], saved));
    ASSERT_TRUE(tick != 6 || world.restore(saved));
    if (tick == 8) world.despawn(world.units()[1]);
    std::vector<Input> inputs;
    if (tick > 1) inputs.push_back(walk_of(world.units()[0], 9));
    const std::size_t before = allocations();
    world.step(inputs);
    EXPECT_EQ(allocations(), before);
    checksums.push_back(world.checksum());
    if (tick == 9) put_hero(world);  // even between the step and its recording
    ASSERT_EQ(recorder.add(world, inputs).reason, "");
  }
  Replay replay;
  ASSERT_EQ(replay.open(recorder.bytes()).reason, "");
  std::size_t spawns = 0;
  for (const std::uint64_t checksum : checksums) {
    ASSERT_EQ(replay.step().reason, "");
    EXPECT_FALSE(replay.divergence()) << replay.divergence()->field;
    EXPECT_EQ(replay.world().checksum(), checksum);
    for (const Event& event : replay.world().events()) spawns += event.type == EventType::unit_spawned ? 1 : 0;
  }
  EXPECT_EQ(spawns, 3U);
}

TEST(Replays, WithoutTheHostsTerrainItIsShownAndWithItChecked) {
  const Stuck map;
  const Rules rules = rules_of(walkers);
  World world(rules, {.terrain = &map});
  const std::array inputs{walk_of(put_hero(world), 9)};
  Recorder recorder(world);
  world.step(inputs);
  ASSERT_FALSE(recorder.add(world, inputs));
  for (const Terrain* terrain : std::array<const Terrain*, 2>{nullptr, &map}) {
    Replay replay(rules, terrain);
    ASSERT_EQ(replay.open(recorder.bytes()).reason, "");
    EXPECT_THAT(divergences_of(replay), testing::IsEmpty());
    EXPECT_EQ(trace_of(replay.world()), trace_of(world));
    EXPECT_EQ(replay.checks(), terrain != nullptr);
    EXPECT_EQ(replay.notes().size(), terrain != nullptr ? 0U : 1U);
  }
}

TEST(Replays, WithoutTheHostsExtensionsItIsShownWithTheirMemory) {
  struct Tally {
    Number total;
    BuffId last;
    std::array<std::int16_t, 3> calls;
    void fields(Fields& f) {
      f("total", total);
      f("last", last);
      f("calls", calls);
    }
  };
  Extensions extensions;
  extensions.effect<Tally>("Count", {{"by"}, {"buff", Parameter::Type::definition, Kind::buff}},
                           [](const HostCall& call, Tally& it) {
                             it = {it.total + call.number(0),
                                   BuffId::of(call.definition(1)),
                                   {0, static_cast<std::int16_t>(it.calls[1] + 1), 0}};
                             call.give({InputType::apply_buff, call.target(), it.last});
                           });
  const Rules rules =
      rules_of(std::string(walkers) + R"(<Effects id="count"><Count by="2.5" buff="burn"/></Effects>)", &extensions);
  World world(rules);
  const std::array inputs{Input{InputType::run_effects, put_hero(world), rules.find<EffectsId>("count")}};
  Recorder recorder(world);
  for (int tick = 0; tick < 5; ++tick) {
    world.step(inputs);
    ASSERT_FALSE(recorder.add(world, inputs));
  }
  for (const Extensions* given : std::array<const Extensions*, 2>{nullptr, &extensions}) {
    Replay replay({.extensions = given});
    ASSERT_EQ(replay.open(recorder.bytes()).reason, "");
    EXPECT_THAT(divergences_of(replay), testing::IsEmpty());
    EXPECT_EQ(trace_of(replay.world()), trace_of(world));
    EXPECT_EQ(replay.checks(), given != nullptr);
  }
}

TEST(Replays, AnEarlierSimulationsDifferenceIsANoteAndWhatWasRecordedIsShown) {
  World world(rules_of(walkers));
  const std::array inputs{Input{InputType::apply_buff, put_hero(world), world.rules().find<BuffId>("burn")}};
  Recorder recorder(world);
  std::vector<std::string> traces;
  for (int tick = 0; tick < 12; ++tick) {
    world.step(tick == 4 ? std::span<const Input>(inputs) : std::span<const Input>{});
    ASSERT_FALSE(recorder.add(world, {}));  // as if that version had applied the buff by itself
    traces.push_back(trace_of(world));
  }
  Replay replay;
  ASSERT_EQ(replay.open(with_head(recorder.bytes(), [](detail::ReplayHead& head) { --head.simulation; })).reason, "");
  for (const std::string& trace : traces) {
    ASSERT_EQ(replay.step().reason, "");
    EXPECT_FALSE(replay.divergence());
    EXPECT_EQ(trace_of(replay.world()), trace);
  }
  EXPECT_THAT(replay.notes(), Contains(HasSubstr("first computes something else on tick 4")));
}

TEST(Replays, OtherRulesShowWhatAPatchWouldChange) {
  World world(rules_of(walkers));
  const std::array inputs{Input{InputType::apply_buff, put_hero(world), world.rules().find<BuffId>("burn")}};
  Recorder recorder(world);
  for (int tick = 0; tick < 10; ++tick) {
    const auto given = tick == 2 ? std::span<const Input>(inputs) : std::span<const Input>{};
    world.step(given);
    ASSERT_FALSE(recorder.add(world, given));
  }
  Replay unused({.rules = rules_of(std::string(walkers) + R"(<Buff id="added"/>)")});
  ASSERT_EQ(unused.open(recorder.bytes()).reason, "");
  EXPECT_THAT(divergences_of(unused), testing::IsEmpty());

  std::string patch(walkers);
  const Rules patched = rules_of(patch.replace(patch.find(R"(amount="1")"), 10, R"(amount="7")"));
  Replay replay({.rules = patched});
  ASSERT_EQ(replay.open(recorder.bytes()).reason, "");
  EXPECT_THAT(replay.notes(), Contains(HasSubstr(R"(<Buff id="burn"> changed)")));
  EXPECT_THAT(divergences_of(replay), testing::ElementsAre(5));
  EXPECT_EQ(replay.world().unit(inputs[0].unit)->health(), Number::of(9000 - 2 * 7));
  EXPECT_THAT(Replay(patched).open(recorder.bytes()).reason, HasSubstr(R"(other rules: <Buff id="burn"> changed)"));
}

TEST_F(Streaming, TheFileAppearsOnlyWhenItIsWhole) {
  std::ofstream(path_) << "an older file";
  ASSERT_EQ(recorder_.stream_to(path_).reason, "");
  play(chunk_ + 9);
  EXPECT_EQ(read(path_), "an older file");
  ASSERT_EQ(recorder_.finish().reason, "");
  EXPECT_FALSE(std::filesystem::exists(path_ + ".partial"));
  Replay replay;
  ASSERT_EQ(replay.open(read(path_)).reason, "");
  EXPECT_EQ(replay.last(), world_.tick());
  EXPECT_THAT(replay.notes(), testing::IsEmpty());
  world_.step();
  EXPECT_THAT(recorder_.add(world_, {}).reason, HasSubstr("finished"));
}

TEST_F(Streaming, WhatADeadProcessLeftIsRefusedAndCanBeRecovered) {
  ASSERT_EQ(recorder_.stream_to(path_).reason, "");
  play(2 * chunk_);
  const std::uint64_t checksum = world_.checksum();
  play(chunk_ - 1);
  const std::string left = read(path_ + ".partial");
  Replay replay;
  EXPECT_THAT(replay.open(left).reason, HasSubstr("truncated"));

  std::string whole;
  ASSERT_EQ(recover_replay(left, whole).reason, "");
  ASSERT_EQ(replay.open(whole).reason, "");
  EXPECT_THAT(replay.notes(), Contains(HasSubstr("recovered")));
  EXPECT_THAT(divergences_of(replay), testing::IsEmpty());
  EXPECT_EQ(replay.world().checksum(), checksum);

  EXPECT_THAT(replay.notes(), testing::Not(Contains(HasSubstr("ends before"))));
  std::string again;
  ASSERT_EQ(recover_replay(whole + "junk", again).reason, "");
  EXPECT_EQ(again, whole);

  // Damage costs the chunk that it is in, and those after it.
  std::string damaged = left;
  damaged[damaged.size() - 12] ^= 1;
  ASSERT_EQ(recover_replay(damaged, whole).reason, "");
  ASSERT_EQ(replay.open(whole).reason, "");
  EXPECT_EQ(replay.last(), Tick{chunk_});
  EXPECT_THAT(recover_replay(left.substr(0, 60), whole).reason, HasSubstr("not even its first state"));
}

TEST_F(Streaming, NoChangeOfAByteAndNoCutLeavesAFileThatOpens) {
  play(20);
  const std::string good = recorder_.bytes();
  detail::ReplayFile file;
  ASSERT_EQ(file.open(good).reason, "");
  for (std::size_t at = 0; at < good.size(); ++at) {
    std::string bad = good;
    bad[at] ^= 0x10;
    EXPECT_TRUE(detail::ReplayFile().open(bad)) << at;
    EXPECT_TRUE(detail::ReplayFile().open(good.substr(0, at))) << at;
  }
  EXPECT_THAT(detail::ReplayFile().open(good + '\0').reason, HasSubstr("past its end"));
}

TEST_F(Streaming, AnOutputThatCannotBeWrittenIsRefusedAtOnceAndTheRecordingGoesOn) {
  EXPECT_THAT(recorder_.stream_to((folder_ / "none" / "a.replay").string()).reason, HasSubstr("cannot write it"));
  EXPECT_THAT(recorder_.stream_to(folder_.string()).reason, HasSubstr("cannot write it"));
  play(3);
  Replay replay;
  ASSERT_EQ(replay.open(recorder_.bytes()).reason, "");
  EXPECT_EQ(replay.last(), Tick{3});
}

TEST(Chunks, OneThatWouldExpandTooFarIsRefusedAndAnHonestOneIsPadded) {
  detail::ChunkWriter writer({});
  const detail::ByteWriter zeros{std::string(1 << 20, '\0')};
  writer.add({detail::Chunk::Kind::head}, {&zeros, 1});
  EXPECT_GE(writer.out.bytes.size() * 64, zeros.bytes.size());
  EXPECT_EQ(detail::ChunkList(writer.out.bytes + writer.ending()).fault.reason, "");

  detail::ByteWriter forged{writer.out.bytes.substr(0, writer.out.bytes.size() - 8)};
  forged.bytes[detail::FileHeader::size + 12] = 0x7f;  // the top byte of the raw size
  const std::string_view all = forged.bytes;
  forged.fixed(detail::mix(detail::hash_text(all.substr(0, detail::FileHeader::size)),
                           detail::hash_text(all.substr(detail::FileHeader::size))),
               8);
  EXPECT_THAT(detail::ChunkList(forged.bytes).fault.reason, HasSubstr("expands to more than its size allows"));
}

TEST(Series, RandomValuesComeBackExactly) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::uint64_t counter = 0;
    const auto below = [&](std::uint64_t limit) { return detail::mix(seed, ++counter) % limit; };
    detail::NameTable names;
    for (std::int32_t i = 0; i < 6; ++i) names.add(detail::NameTable::Role::integer, 0, i, "field");
    std::vector<std::int64_t> pool{INT64_MIN, INT64_MAX, -1, 0};
    std::vector<detail::Changes> records(40);
    detail::SeriesEncoder encoder;
    for (detail::Changes& changes : records) {
      for (detail::SubjectKey key = 0; key < 3; ++key) {
        for (std::uint32_t field = 1; field <= 6; ++field) {
          const std::uint64_t from = below(2) == 0 ? static_cast<std::uint64_t>(pool[below(pool.size())]) : 0;
          pool.push_back(static_cast<std::int64_t>(from + below(2) * (below(UINT64_MAX) >> below(64))));
          if (below(3) != 0) changes.fields.push_back({field, pool.back()});
        }
        changes.close(key, below(9) == 0);
      }
      encoder.add(Tick{100}, changes, {}, names);
    }
    detail::ByteWriter raw;
    for (const detail::ByteWriter& stream : encoder.finish_chunk()) raw.text(stream.bytes);
    detail::SeriesDecoder decoder(true);
    decoder.begin_chunk(raw.bytes, 40, UINT32_MAX, names);
    detail::Changes read;
    std::vector<detail::StoredEvent> events;
    for (const detail::Changes& changes : records) {
      decoder.next(Tick{100}, &read, events);
      ASSERT_TRUE(read.subjects == changes.subjects && read.fields == changes.fields);
    }
    EXPECT_EQ(decoder.problem(), "");
  }
}

}  // namespace
}  // namespace riposte::test
