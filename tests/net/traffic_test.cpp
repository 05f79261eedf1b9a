#include <fmt/format.h>

#include "cli/join/bot.hpp"
#include "net/link.hpp"

namespace riposte::test {
namespace {

// It gives a figure in docs/netcode.md.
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
