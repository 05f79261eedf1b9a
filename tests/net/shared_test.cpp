#include <gmock/gmock.h>

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/join/bot.hpp"
#include "net/link.hpp"
#include "net/presentation.hpp"
#include "sim/access.hpp"

namespace riposte::test {
namespace {

/// Gives options under which every peer adds its checksum of each confirmed tick.
struct Checksums {
  PeerOptions watch(PeerOptions options, int every = 1) {
    options.on_confirmed = [this, every](const World& world, std::span<const Input>) {
      if (world.tick().value % every == 0) seen[world.tick()].insert(world.checksum());
    };
    return options;
  }
  [[nodiscard]] bool agree() const {
    return !seen.empty() && std::all_of(seen.begin(), seen.end(), [](const auto& it) { return it.second.size() == 1; });
  }
  std::map<Tick, std::set<std::uint64_t>> seen;
};

TEST(Shared, TenPlayersConvergeOnTheAuthorityOnABadLinkAndMissNoEvent) {
  constexpr std::uint64_t seed = 12;
  SCOPED_TRACE("seed " + std::to_string(seed));
  Checksums checksums;
  Table table(11, stormy, seed, checksums.watch({}, 10));
  cli::RandomBot bot(seed);
  for (int tick = 0; tick < 80; ++tick) {
    for (std::size_t i = 1; i < 11; ++i)
      table.members[i].inputs = bot.orders(table.members[i].peer.world(), hero(i - 1));
    if (tick == 20) table.members[0].inputs = {grant(3, "stun")};
    table.step();
  }
  table.run(40);
  EXPECT_TRUE(checksums.agree());
  const auto early = [](const Event& event) { return event.tick < Tick{95}; };
  EXPECT_GT(count_of(table.members[0].presented.confirmed, EventType::damaged), 10U);
  for (const Table::Member& member : table.members) {
    ASSERT_GE(member.peer.confirmed().tick(), Tick{95});
    EXPECT_FALSE(member.peer.disagreement());
    EXPECT_FALSE(member.corrections.empty());
    EXPECT_EQ(keys_of(member.presented.confirmed, early), keys_of(table.members[0].presented.confirmed, early));
  }
}

TEST(Shared, LockstepWaitsAndNeverRetracts) {
  Table table(3, {4, 4}, 1, {.max_prediction = Ticks{0}});
  table.members[1].inputs = {cast(0, "bolt", hero(1)), grant(0, "fever"), cast(1, "rage")};
  table.run(40);
  for (const Table::Member& member : table.members) {
    EXPECT_EQ(member.peer.world().checksum(), member.peer.confirmed().checksum());
    EXPECT_LT(member.peer.world().tick(), Tick{40});
    EXPECT_EQ(member.presented.shown.size(), member.presented.confirmed.size());
    EXPECT_EQ(count_of(member.presented.shown, EventType::cast_started), 1U) << "only its own unit's order runs";
    EXPECT_EQ(count_of(member.presented.shown, EventType::buff_applied), 1U);
  }
}

TEST(Shared, AnotherStartIsNamed) {
  World other = detail::create_scenario_world(skirmish());
  Peer ours(other, Table::options_for(2, 0));
  other.despawn(hero(9));
  Peer theirs(other, Table::options_for(2, 1));
  theirs.step();
  EXPECT_THAT(ours.receive(1, theirs.outgoing()[0].bytes).reason,
              testing::HasSubstr("player 1 started from another world"));
}

TEST(Shared, StateChangedFromOutsideIsReportedAsADisagreement) {
  Table table(2, {2, 2});
  table.run(12);
  detail::Access::sim(table.members[1].peer.confirmed()).write(hero(4))->level = 9;
  table.run(15);
  ASSERT_TRUE(table.members[0].peer.disagreement());
  EXPECT_EQ(table.members[0].peer.disagreement()->tick, Tick{16});
  EXPECT_EQ(table.members[0].peer.disagreement()->player, 1U);
}

TEST(Rollback, AHitSimulatedManyTimesSoundsOnce) {
  Table table(3, {8, 8});
  table.members[1].inputs = {cast(0, "bolt", hero(3))};
  for (int tick = 0; tick < 8; ++tick) {
    table.members[2].inputs = {Input::move(hero(1), {Number::of(tick * 50), Number::of(-500)})};
    table.step();
  }
  table.run(20);
  EXPECT_GE(table.members[1].corrections.size(), 3U);
  EXPECT_EQ(count_of(table.members[1].presented.shown, EventType::damaged), 1U);
  EXPECT_EQ(count_of(table.members[1].presented.confirmed, EventType::damaged), 1U);
}

TEST(Rollback, AHitThatExistsOnlyAfterACorrectionIsShownOnce) {
  Table table(2, {12, 12});
  table.members[1].inputs = {cast(0, "bolt", hero(1))};
  table.run(12);
  const Table::Member& late = table.members[0];
  EXPECT_EQ(count_of(late.presented.shown, EventType::damaged), 0U);
  table.run(20);
  EXPECT_EQ(count_of(late.presented.shown, EventType::damaged), 1U);
  ASSERT_FALSE(late.corrections.empty());
  EXPECT_EQ(late.corrections.back().unit, hero(1));
  EXPECT_EQ(late.corrections.back().state, Blend::cross_fade);
}

TEST(Rollback, RollingBackOverASpawnGivesTheSameIdsOrderAndChecksum) {
  Table table(3, {6, 6});
  table.members[1].inputs = {cast(0, "call")};
  table.step();
  table.members[2].inputs = {cast(1, "call")};
  table.run(4);
  const UnitId first_wolf = hero(10);
  EXPECT_EQ(table.members[2].peer.world().unit(first_wolf)->owner(), hero(1));
  table.run(10);
  for (const Table::Member& member : table.members) {
    EXPECT_EQ(member.peer.world().unit(first_wolf)->owner(), hero(0));
    EXPECT_EQ(member.peer.world().units().size(), 12U);
    EXPECT_EQ(member.peer.world().checksum(), table.members[0].peer.world().checksum());
  }
}

TEST(Rollback, ChecksumsAreComparedOnlyAfterALateInputIsReplayed) {
  Checksums checksums;
  Table table(2, {8, 8}, 1, checksums.watch({.checksum_interval = Ticks{1}}));
  table.members[1].inputs = {cast(0, "rage")};
  table.run(6);
  EXPECT_NE(table.members[0].peer.world().checksum(), table.members[1].peer.world().checksum());
  table.run(24);
  EXPECT_TRUE(checksums.agree());
  for (const Table::Member& member : table.members) EXPECT_FALSE(member.peer.disagreement());
}

TEST(Rollback, WhatMemoryHeldBeforeDoesNotReachTheChecksum) {
#ifdef __GLIBC__
  const auto play_on = [](int fill) {
    mallopt(M_PERTURB, 0x100 | (~fill & 0xff));
    Table table(3, {4, 4});
    table.members[1].inputs = {cast(0, "bolt", hero(1)), cast(0, "call"), cast(0, "throw", hero(3))};
    table.members[2].inputs = {cast(1, "rage"), button(1, InputType::hold, "fire")};
    table.run(20);
    mallopt(M_PERTURB, 0);
    return table.members[0].peer.world().checksum();
  };
  EXPECT_EQ(play_on(0x00), play_on(0xff));
#else
  GTEST_SKIP() << "only glibc can be told what to fill new memory with";
#endif
}

TEST(Presentation, ACorrectionSaysNothingSeekOrCrossFade) {
  const detail::AnimationPose predicted{hero(0), {1, Tick{5}}, {2, Tick{5}}, {3, Tick{5}}, {}};
  const Correction it =
      correction_between(predicted, {hero(0), {1, Tick{5}}, {2, Tick{7}}, {4, Tick{5}}, {Number::of(3)}});
  EXPECT_EQ(it.state, Blend::none);
  EXPECT_EQ(it.action, Blend::seek);
  EXPECT_EQ(it.weapon, Blend::cross_fade);
  EXPECT_EQ(it.moved.x, Number::of(3));
}

TEST(Presentation, AFullLedgerHoldsEventsBackUntilTheyAreConfirmed) {
  detail::ShownEvents shown;
  std::vector<Event> events;
  for (std::uint64_t key = 1; key <= detail::ShownEvents::most_open + 10; ++key) events.push_back({.key = {key}});
  for (const Event& event : events) shown.predict(event);
  EXPECT_EQ(shown.open(), detail::ShownEvents::most_open);
  shown.settle(events, Tick{1});
  PresentedEvents presented;
  presented.hear(shown.notices);
  EXPECT_EQ(presented.confirmed.size(), events.size());
  EXPECT_EQ(shown.open(), 0U);
}

}  // namespace
}  // namespace riposte::test
