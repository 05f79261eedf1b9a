// Players who leave and join a game of shared inputs.

#include <gmock/gmock.h>

#include "cli/join/bot.hpp"
#include "net/link.hpp"

namespace riposte::test {
namespace {

/// Four peers who give random orders, and note the checksum of every few confirmed ticks.
class Gathering : public Table {
 public:
  Gathering(Weather weather, std::uint64_t seed, PeerOptions options)
      : Table(0, weather), weather_(weather), options_(std::move(options)), bot_(seed) {
    options_.on_confirmed = [this](const World& world, std::span<const Input>) {
      if (world.tick().value % 5 == 0) checksums_[world.tick()].insert(world.checksum());
    };
    if (options_.players.empty()) options_.players = {{{hero(0)}}, {{hero(1)}}, {{hero(2)}}, {{hero(3)}}};
    for (std::uint32_t i = 0; i < 4; ++i) {
      members.push_back({new_peer(i, false)});
      for (std::uint64_t j = 0; j < 4; ++j) members[i].from.emplace_back(weather, seed * 100 + i * 4 + j);
    }
  }

  Peer new_peer(std::uint32_t local, bool joining) {
    options_.local = local;
    options_.joining = joining;
    return {detail::create_scenario_world(skirmish()), options_};
  }
  /// Cuts or mends the link between two players.
  void cut(std::size_t a, std::size_t b, bool off = true) {
    members[a].from[b].weather = members[b].from[a].weather = off ? Weather{.loss_percent = 100} : weather_;
  }
  void play(int ticks) {
    while (ticks-- > 0) {
      for (std::size_t i = 0; i < 4; ++i) members[i].inputs = bot_.orders(members[i].peer.world(), hero(i));
      step();
    }
  }
  /// The players must all be playing, close to `least` or later, with the same states.
  void expect_together(std::initializer_list<std::uint32_t> players, int least) {
    for (const std::uint32_t number : players) {
      const Peer& peer = members[number].peer;
      EXPECT_GE(peer.confirmed().tick(), Tick{least}) << number;
      EXPECT_FALSE(peer.disagreement());
      for (std::uint32_t other = 0; other < 4; ++other)
        EXPECT_EQ(peer.is_playing(other), std::find(players.begin(), players.end(), other) != players.end());
    }
    for (const auto& [tick, seen] : checksums_) EXPECT_EQ(seen.size(), 1U) << "tick " << tick.value;
  }
  /// Whether an order of that player reaches the others.
  bool is_heard(std::size_t player) {
    const Vec3 goal{Number::of(-77777), Number::of(now)};
    run(10);
    members[player].inputs = {Input::move(hero(player), goal)};
    run(40);
    const std::vector<Event>& events = members[(player + 1) % 4].presented.confirmed;
    return std::any_of(events.begin(), events.end(), [&](const Event& it) {
      return it.unit == hero(player) && it.type == EventType::order_started && it.position == goal;
    });
  }

 private:
  Weather weather_;
  PeerOptions options_;
  cli::RandomBot bot_;
  std::map<Tick, std::set<std::uint64_t>> checksums_;
};

TEST(Roster, ASilentPlayerIsDroppedAtTheLastInputThatAnyoneHad) {
  for (const std::uint64_t seed : {1U, 2U}) {
    Gathering game({1, 3, 10}, seed, {.drop_after = Ticks{30}});
    game.play(20);
    game.cut(3, 0);
    game.cut(3, 1);
    game.members[3].inputs = {Input::move(hero(3), {Number::of(4321)})};
    game.run(10);
    game.cut(3, 2);
    game.play(90);
    game.expect_together({0, 1, 2}, 90);
    const std::vector<Event>& events = game.members[0].presented.confirmed;
    EXPECT_TRUE(
        std::any_of(events.begin(), events.end(), [](const Event& it) { return it.position.x == Number::of(4321); }));
    // It is in the minority, and waits.
    EXPECT_TRUE(game.members[3].peer.is_playing(0));
  }
}

TEST(Roster, TheHostCanDropPlayersWhileADropIsUnderWay) {
  Gathering game({1, 3, 10}, 3, {});
  game.play(20);
  for (const std::size_t other : {0U, 1U}) game.cut(3, other);
  game.play(6);
  game.cut(3, 2);
  EXPECT_FALSE(game.members[0].peer.drop(0));
  EXPECT_TRUE(game.members[0].peer.drop(3));
  game.play(4);
  for (const std::size_t other : {0U, 1U}) game.cut(2, other);
  EXPECT_TRUE(game.members[1].peer.drop(2));
  game.play(60);
  game.expect_together({0, 1}, 70);
}

TEST(Roster, AnAbsentPlayerJoinsLateAndCatchesUp) {
  Gathering game({1, 3, 10}, 4, {.players = {{{hero(0)}, false, true}, {{hero(1)}}, {{hero(2)}}, {{hero(3)}}}});
  for (const std::size_t other : {1U, 2U, 3U}) game.cut(0, other);
  game.play(40);
  game.expect_together({1, 2, 3}, 25);
  EXPECT_FALSE(game.members[0].peer.is_playing(0));
  for (const std::size_t other : {1U, 2U, 3U}) game.cut(0, other, false);
  game.play(80);
  game.expect_together({0, 1, 2, 3}, 100);
  EXPECT_TRUE(game.is_heard(0));
}

TEST(Roster, ADroppedPlayerComesBackByItselfOrAsANewProcess) {
  for (const bool restarts : {false, true}) {
    Gathering game({1, 2}, 5, {.drop_after = Ticks{20}});
    game.play(15);
    for (const std::size_t other : {0U, 1U, 2U}) game.cut(3, other);
    game.play(40);
    game.expect_together({0, 1, 2}, 40);
    if (restarts) game.members[3].peer = game.new_peer(3, true);
    game.members[3].presented = restarts ? PresentedEvents{} : game.members[3].presented;
    for (const std::size_t other : {0U, 1U, 2U}) game.cut(3, other, false);
    game.play(75);
    game.expect_together({0, 1, 2, 3}, 110);
    EXPECT_TRUE(game.is_heard(3));
  }
}

}  // namespace
}  // namespace riposte::test
