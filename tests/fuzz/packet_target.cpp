// Sessions pick random numbers to know each other by, so recorded packets would all be refused. Instead real sessions
// talk in memory, and the input says how to change their packets on the way.

#include <array>

#include "fuzz/target.hpp"
#include "net/wire.hpp"
#include "soak/driving.hpp"

namespace riposte::test {
namespace {

constexpr int session_ticks = 8;

/// Each edit is a packet's number, a sort, an offset of two bytes, and a counted run of bytes.
class Tamperer {
 public:
  explicit Tamperer(std::string_view recipe) : recipe_(recipe) {}

  std::string operator()(const Packet& packet) {
    const std::size_t checksum_size = detail::seal_packet(0, {}).bytes.size();
    std::string body = packet.bytes.substr(0, packet.bytes.size() - checksum_size);
    for (detail::ByteReader in(recipe_); !in.rest().empty();) {
      const bool mine = in.fixed(1) % (std::uint64_t{2} * session_ticks) == number_;
      const std::uint64_t sort = in.fixed(1) % 4;
      const std::size_t at = in.fixed(2) % (body.size() + 1);
      std::string run(in.fixed(1) % 12, '\0');
      for (char& byte : run) byte = static_cast<char>(in.fixed(1));
      if (!mine) continue;
      if (sort == 3) {
        body.erase(at, run.size());
      } else {
        body.replace(at, sort == 0 ? run.size() : sort - 1, run);
      }
    }
    ++number_;
    return detail::seal_packet(0, {body}).bytes;
  }

 private:
  std::string_view recipe_;
  std::uint64_t number_ = 0;
};

std::vector<Input> orders_for(Dice& dice, const World& world, UnitId unit) {
  std::vector<Input> orders = random_inputs(dice, world, 2);
  for (Input& order : orders) order.unit = unit;
  return orders;
}

void play_server_and_client(World& world, unsigned variant, Tamperer tamper) {
  const UnitId unit = world.units().front();
  Server server(world, {.skills = ShownTo::allies, .bytes_per_second = variant % 4 == 0 ? 3000U : 0U});
  Snapshot earlier;
  variant % 4 == 1 ? server.spectate("ticket", {.delay = {1}}) : server.seat("ticket", {&unit, 1});
  Client client(world.rules(), {.ticket = "ticket", .max_prediction = {8}});
  Dice dice(1);
  for (int tick = 0; tick < session_ticks; ++tick) {
    client.step(orders_for(dice, world, unit));
    for (const Packet& packet : client.outgoing()) server.receive(1, tamper(packet));
    if (tick == 1) world.save(earlier);
    if (tick == session_ticks / 2) static_cast<void>(world.restore(earlier));
    server.step(random_inputs(dice, world, 1));
    for (const Packet& packet : server.outgoing()) client.receive(tamper(packet));
  }
  client.step();
}

void play_peers(const World& world, Tamperer tamper) {
  const std::vector<Player> players{{{world.units().front()}}, {{}, true}};
  std::array peers{Peer(world, {.players = players, .local = 0, .checksum_interval = {2}}),
                   Peer(world, {.players = players, .local = 1, .checksum_interval = {2}})};
  Dice dice(1);
  for (std::uint32_t turn = 0; turn < 2 * session_ticks; ++turn) {
    Peer& peer = peers.at(turn % 2);
    peer.step(orders_for(dice, world, world.units().front()));
    for (const Packet& packet : peer.outgoing()) peers.at(1 - turn % 2).receive(turn % 2, tamper(packet));
  }
}

/// One of three players is dropped and comes back, so the packets tell of a drop, a request and a state.
void play_changing_roster(const World& world, Tamperer tamper) {
  const std::vector<Player> players{{{world.units().front()}}, {{}, true}, {}};
  std::vector<Peer> peers;
  for (std::uint32_t local = 0; local < 3; ++local) peers.emplace_back(world, PeerOptions{players, local});
  Dice dice(1);
  for (std::uint32_t turn = 0; turn < 6 * session_ticks; ++turn) {
    Peer& peer = peers[turn % 3];
    if (turn == 6) peer.drop(2);
    peer.step(orders_for(dice, world, world.units().front()));
    for (const Packet& packet : peer.outgoing()) {
      const bool usual = detail::open_packet(packet.bytes).message == detail::Message::inputs;
      peers[packet.peer].receive(turn % 3, usual ? packet.bytes : tamper(packet));
    }
  }
}

void run_packets(std::string_view bytes) {
  World world = small_world(take_rules(bytes), 8, 256);
  if (bytes.empty() || world.units().empty()) return;
  const auto choice = static_cast<std::uint8_t>(bytes[0]);
  if (choice % 2 == 0) return play_server_and_client(world, choice / 2U, Tamperer(bytes.substr(1)));
  (choice % 4 == 1 ? play_peers : play_changing_roster)(world, Tamperer(bytes.substr(1)));
}

std::vector<std::string> packet_seeds() {
  std::vector<std::string> seeds;
  Dice dice(1);
  for (const std::string& choice : rules_choices(11)) {
    const auto byte = [&](int sides) { return static_cast<char>(dice.roll(sides)); };
    seeds.push_back(choice +
                    std::string{static_cast<char>(seeds.size() % 8), byte(16), 0, byte(256), byte(4), 1, byte(256)});
  }
  return seeds;
}

}  // namespace

const FuzzTarget packet_target{"packet", &run_packets, &packet_seeds};

}  // namespace riposte::test
