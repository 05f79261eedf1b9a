#include <fmt/core.h>

#include "cli/join/bot.hpp"
#include "core/geometry.hpp"
#include "net/link.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::test {
namespace {

/// Prints what one client sends and gets over ten seconds, and says the latter in bytes a second.
std::uint64_t measure_traffic(const char* label, Match& match) {
  Match::Guest& guest = match.guests[0];
  cli::RandomBot bot(1);
  const auto play = [&](int ticks) {
    while (ticks-- > 0) {
      guest.orders = bot.orders(guest.client.world(), guest.client.unit());
      match.step();
    }
    return match.server.status(0);
  };
  const SeatStatus before = play(45);
  const SeatStatus after = play(10 * match.world.rules().tick_rate());
  EXPECT_EQ(guest.client.connection(), Connection::playing);
  EXPECT_TRUE(match.faults.empty()) << *match.faults.begin();
  const std::uint64_t down = (after.bytes_sent - before.bytes_sent) / 10;
  fmt::print("{}: {} bytes/s down, {} up; the largest packet has {}; the client knows {} of {} units\n", label, down,
             (after.bytes_received - before.bytes_received) / 10,
             std::max_element(guest.packets.begin(), guest.packets.end(),
                              [](const auto& a, const auto& b) { return a.size() < b.size(); })
                 ->size(),
             guest.client.world().units().size(), match.world.units().size());
  return down;
}

// It gives the figures in docs/netcode.md, and is too slow to run each time.
TEST(Traffic, DISABLED_OneClientOfTheMobaMatch) {
  const Rules rules = load_rules(RIPOSTE_SOURCE_DIR "/configs/moba/match.xml").rules.value();
  const UnitId unit = detail::Access::set(rules).shared<detail::Scenario>().find("oriel");
  const std::string midway = store_world(Play(rules).through(90 * rules.tick_rate()).world);
  const auto measure = [&](const char* label, int delay, int interval, bool fog) {
    const World* world = nullptr;
    ServerOptions options{.send_interval = Ticks{interval}};
    if (fog) {
      options.visible = [&](std::uint32_t, const UnitView& other) {
        return detail::length(other.position() - world->unit(unit)->position()) < Number::of(1500);
      };
    }
    Match match(1, {delay, delay}, 1, options, rules);
    world = &match.world;
    EXPECT_FALSE(load_world(match.world, midway));
    match.server.seat("0", {&unit, 1});
    return measure_traffic(label, match);
  };
  const std::uint64_t whole = measure("whole map, 30 a second, 67 ms", 1, 1, false);
  EXPECT_LT(measure("whole map, 10 a second, 67 ms", 1, 3, false), whole);
  EXPECT_LT(measure("within 1500, 30 a second, 67 ms", 1, 1, true), whole);
  EXPECT_LT(measure("within 1500, 30 a second, 267 ms", 4, 1, true), whole);
}

// Likewise.
TEST(Traffic, DISABLED_OneOfTenPeers) {
  Table table(10, {1, 1});
  cli::RandomBot bot(1);
  std::size_t bytes = 0;
  for (int tick = 0; tick < 300; ++tick) {
    for (std::size_t i = 1; i < 10; ++i)
      table.members[i].inputs = bot.orders(table.members[i].peer.world(), hero(i - 1));
    table.step();
    for (const Packet& packet : table.members[1].peer.outgoing()) bytes += packet.bytes.size();
  }
  EXPECT_GT(table.members[1].peer.confirmed().tick(), Tick{290});
  fmt::print("one peer sends the other nine {} bytes/s in all\n", bytes / 10);
}

}  // namespace
}  // namespace riposte::test
