// A match over real ENet, through a relay on loopback that loses one datagram in ten each way. `./dev soak relay` plays
// the whole stock match.

#if defined(RIPOSTE_WITH_ENET) && defined(__unix__)

#include <arpa/inet.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <chrono>
#include <thread>

#include "net/link.hpp"
#include "riposte/enet.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"

namespace riposte::test {
namespace {

/// Stands between one client and the server, on a port of its own.
class LossyRelay {
 public:
  LossyRelay(std::uint16_t server_port, std::uint64_t seed)
      : socket_(socket(AF_INET, SOCK_DGRAM, 0)), server_port_(server_port), up_(weather, seed), down_(weather, ~seed) {
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(socket_, reinterpret_cast<sockaddr*>(&address), size), 0);
    EXPECT_EQ(getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size), 0);
    port = ntohs(address.sin_port);
  }
  LossyRelay(const LossyRelay&) = delete;
  LossyRelay& operator=(const LossyRelay&) = delete;
  ~LossyRelay() { close(socket_); }

  void step(int now) {
    std::array<char, 2048> bytes{};
    sockaddr_in from{};
    socklen_t size = sizeof from;
    for (ssize_t count = 0; (count = recvfrom(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT,
                                              reinterpret_cast<sockaddr*>(&from), &size)) > 0;) {
      const bool from_server = ntohs(from.sin_port) == server_port_;
      if (!from_server) client_port_ = ntohs(from.sin_port);
      (from_server ? down_ : up_).send(now, {bytes.data(), static_cast<std::size_t>(count)});
    }
    for (const auto& [link, to] : {std::pair{&up_, loopback(server_port_)}, {&down_, loopback(client_port_)}}) {
      for (const std::string& datagram : link->arrivals(now))
        sendto(socket_, datagram.data(), datagram.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }
  }

  std::uint16_t port = 0;

 private:
  static constexpr Weather weather{1, 2, 10};
  static sockaddr_in loopback(std::uint16_t port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
  }

  int socket_;
  std::uint16_t server_port_;
  std::uint16_t client_port_ = 0;
  Link up_;
  Link down_;
};

std::uint64_t checksum_of_unit(const World& world, UnitId unit) {
  const detail::Sim& sim = detail::Access::sim(world);
  return checksum_of(sim, sim.find(unit));
}

/// Plays as fast as it can, once all have joined.
void play_through_relays(const Rules& rules, int most_ticks, const std::function<bool(const UnitView&)>& is_played) {
  struct Remote {
    Remote(const Rules& rules, UnitId played, std::uint16_t port)
        : unit(played), client(rules, {std::to_string(unit.value)}), relay(port, unit.value) {}
    UnitId unit;
    Client client;
    LossyRelay relay;
    EnetLink link;
    std::map<Tick, std::uint64_t> truth;
  };
  World world = detail::create_scenario_world(rules);
  Server server(world);
  EnetLink link;
  ASSERT_EQ(link.listen("127.0.0.1", 0).reason, "");
  std::deque<Remote> remotes;
  for (const UnitId unit : world.units()) {
    if (!is_played(*world.unit(unit))) continue;
    server.seat(std::to_string(unit.value), {&unit, 1});
    Remote& remote = remotes.emplace_back(rules, unit, link.port());
    ASSERT_EQ(remote.link.connect("127.0.0.1", remote.relay.port).reason, "");
  }

  int now = 0;
  const auto exchange = [&] {
    for (Remote& remote : remotes) {
      remote.relay.step(now);
      for (const Packet& packet : remote.link.receive()) EXPECT_EQ(remote.client.receive(packet.bytes).reason, "");
      remote.client.step();
      remote.link.send(remote.client.outgoing());
    }
    for (const Packet& packet : link.receive()) server.receive(packet.peer, packet.bytes);
    ++now;
  };
  const auto all_joined = [&] {
    std::uint32_t seat = 0;
    while (server.status(seat).joins != 0) ++seat;
    return seat == remotes.size();
  };
  for (; !all_joined() && now < 6000; std::this_thread::sleep_for(std::chrono::milliseconds(5))) exchange();
  ASSERT_TRUE(all_joined());

  std::vector<Input> inputs;
  while (world.tick().value < most_ticks && !world.result()) {
    detail::scenario_inputs(world, inputs);
    server.step(inputs);
    link.send(server.outgoing());
    exchange();
    for (Remote& remote : remotes) {
      remote.truth[world.tick()] = checksum_of_unit(world, remote.unit);
      if (world.tick().value < 60) continue;
      ASSERT_EQ(remote.client.connection(), Connection::playing) << "tick " << world.tick().value;
      const World& told = remote.client.confirmed();
      ASSERT_EQ(checksum_of_unit(told, remote.unit), remote.truth[told.tick()]);
      remote.truth.erase(remote.truth.begin(), remote.truth.find(told.tick()));
    }
  }
  for (std::uint32_t seat = 0; seat < remotes.size(); ++seat) {
    EXPECT_EQ(server.status(seat).joins, 1U);
    EXPECT_EQ(remotes[seat].client.missed(), Ticks{});
  }
  fmt::print("{} clients played {} ticks, and the first got {} bytes a second\n", remotes.size(), world.tick().value,
             server.status(0).bytes_sent * static_cast<std::uint64_t>(rules.tick_rate()) /
                 static_cast<std::uint64_t>(world.tick().value));
}

TEST(Relay, NoClientOfASkirmishIsLost) {
  play_through_relays(skirmish(), 200, [](const UnitView& unit) { return unit.id() < hero(3); });
}

TEST(Relay, DISABLED_NoClientOfTheWholeMatchIsLost) {
  const Rules rules = load_rules(RIPOSTE_SOURCE_DIR "/configs/moba/match.xml").rules.value();
  play_through_relays(rules, detail::Access::set(rules).shared<detail::Scenario>().ticks.value,
                      [&](const UnitView& unit) { return unit.has(rules.find<FlagId>("Hero")); });
}

}  // namespace
}  // namespace riposte::test

#endif
