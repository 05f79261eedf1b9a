#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/ids.hpp"
#include "net/client_session.hpp"
#include "net/seat_view.hpp"
#include "net/spectator_feed.hpp"
#include "riposte/net.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"

namespace riposte::detail {

struct ServerSeat {
  std::string ticket;
  SeatView view;
  std::optional<SpectatorOptions> spectator{};
  std::shared_ptr<SpectatorFeed> feed{};
  SeatStatus status{};
  std::unique_ptr<ClientSession> client{};
  std::uint32_t session = 0;      ///< of its latest client
  std::uint32_t epoch = 0;        ///< how often what it is shown has been replaced, or put at another tick
  std::uint32_t first_epoch = 0;  ///< in which its latest client joined
  std::vector<std::uint32_t> former_sessions{};  ///< a late packet from one must not win the seat back
  std::int64_t allowance = 0;                    ///< an order costs the tick rate
};

}  // namespace riposte::detail

namespace riposte {
namespace {

using detail::ServerSeat;

constexpr std::size_t most_replies = 256;
constexpr std::size_t most_former_sessions = 16;

}  // namespace

struct Server::Parts {
  Parts(World& served, ServerOptions given)
      : world(served),
        options(std::move(given)),
        rules(served.rules()),
        identity(detail::Identity::of(rules)),
        next_tick(served.tick()) {
    watched.emplace(world, options);
    message.orders.reserve(detail::most_inputs_at_once);
    inputs.reserve(1024);
    next_inputs.reserve(1024);
    update.bytes.reserve(65536);
    options.send_interval = std::max(options.send_interval, detail::one_tick);
    options.event_history = std::max(options.event_history, options.send_interval);
  }

  /// The host may have reloaded, replaced, restored or loaded the world since the server last ran. Clients can follow
  /// to another tick, by joining again in a new epoch, but not to other rules.
  void follow_world() {
    const bool reloaded = &detail::Access::set(world.rules()) != &detail::Access::set(rules);
    const bool rebound = reloaded || &watched->source.scan.sim != &detail::Access::sim(world);
    if (!rebound && world.tick() == next_tick) return;
    for (auto* attributes : {&options.public_attributes, &options.ally_attributes}) {
      for (AttributeId& attribute : *attributes) attribute = world.rules().find<AttributeId>(rules.name(attribute));
    }
    watched.emplace(world, options);
    rules = world.rules();
    const bool same_rules =
        !mismatch(std::exchange(identity, detail::Identity::of(rules)), {}, detail::Identity::of(rules), {});
    next_tick = world.tick();
    for (ServerSeat& seat : seats) seat.feed.reset();
    for (std::uint32_t number = 0; number < seats.size(); ++number) {
      ServerSeat& seat = seats[number];
      seat.view.forget();
      ++seat.epoch;
      if (!same_rules) seat.client.reset();
      start_again(number);
    }
  }

  /// Gives a seat its feed, if it is a spectator's, and its client a session that starts from nothing.
  void start_again(std::uint32_t number) {
    ServerSeat& seat = seats[number];
    // A host's filter may tell one seat from another.
    for (const ServerSeat& other : options.visible || options.visible_place ? std::span<ServerSeat>{} : seats) {
      const bool alike = seat.spectator && other.feed && other.spectator->team == seat.spectator->team &&
                         other.spectator->delay == seat.spectator->delay;
      if (alike) seat.feed = other.feed;
    }
    if (seat.spectator && !seat.feed)
      seat.feed = std::make_shared<detail::SpectatorFeed>(*watched, *seat.spectator, number);
    seat.status.connected = false;
    if (seat.client) start_session(seat);
  }

  void start_session(ServerSeat& seat) {
    seat.client = std::make_unique<detail::ClientSession>(seat.session + seat.epoch,
                                                          seat.feed ? seat.feed->source() : watched->source);
  }

  std::uint32_t assign_seat(std::string_view ticket, std::span<const UnitId> units,
                            const std::optional<SpectatorOptions>& spectator) {
    follow_world();
    std::uint32_t number = 0;
    while (number < seats.size() && seats[number].ticket != ticket) ++number;
    if (number == seats.size()) {
      const std::int64_t full = std::int64_t{world.rules().tick_rate()} * options.orders_per_second;
      seats.push_back({.ticket = std::string(ticket), .view = {*watched, number}, .allowance = full});
      outgoing.reserve(seats.size() * 8);
    }
    ServerSeat& seat = seats[number];
    seat.view.units.assign(units.begin(), units.end());
    const bool same = spectator && seat.spectator && spectator->team == seat.spectator->team &&
                      spectator->delay == seat.spectator->delay;
    if (same || (!spectator && !seat.spectator)) return number;
    seat.spectator = spectator;
    seat.feed.reset();
    ++seat.epoch;
    start_again(number);
    return number;
  }

  void welcome(std::uint32_t peer, const ServerSeat& seat) {
    detail::ByteWriter out = detail::begin_packet(detail::Message::welcome);
    out.fixed(seat.session, 4);
    out.fixed(nonce, 4);
    out.natural(seat.epoch);
    write_capacities(out, detail::Access::sim(world).options);
    watched->disclosure.write(out);
    reply(peer, std::move(out));
  }

  void reply(std::uint32_t peer, detail::ByteWriter out) {
    if (replies.size() < most_replies) replies.push_back(seal_packet(peer, std::move(out)));
  }

  Fault refuse(std::uint32_t peer, std::uint32_t session, Fault fault) {
    detail::ByteWriter out = detail::begin_packet(detail::Message::refusal);
    out.fixed(session, 4);
    out.text(fault.reason);
    reply(peer, std::move(out));
    return fault;
  }

  Fault greet(std::uint32_t peer, detail::ByteReader& in) {
    const auto session = static_cast<std::uint32_t>(in.fixed(4));
    const auto last_server = static_cast<std::uint32_t>(in.fixed(4));
    const detail::Identity theirs = detail::Identity::read(in);
    const std::string_view ticket = in.text();
    if (Fault fault = finish_packet(in)) return fault;
    if (Fault fault = mismatch(identity, "the server", theirs, "the client")) return refuse(peer, session, fault);
    if (last_server != 0 && last_server != nonce)
      return refuse(peer, session, {"the server has started another match"});
    const auto seat =
        std::find_if(seats.begin(), seats.end(), [&](const ServerSeat& it) { return it.ticket == ticket; });
    if (seat == seats.end()) return refuse(peer, session, {"no seat has that ticket"});
    if (!seat->client || seat->session != session) {
      std::vector<std::uint32_t>& former = seat->former_sessions;
      if (last_server != 0 || std::find(former.begin(), former.end(), session) != former.end()) {
        return refuse(peer, session, {"another client has taken the seat"});
      }
      if (former.size() == most_former_sessions) former.erase(former.begin());
      if (seat->client) former.push_back(seat->session);
      seat->session = session;
      seat->first_epoch = seat->epoch;
      start_session(*seat);
      ++seat->status.joins;
    }
    seat->status.peer = peer;
    welcome(peer, *seat);
    return {};
  }

  Fault take_orders(std::uint32_t peer, detail::ByteReader& in, std::size_t size) {
    message.read(in);
    if (Fault fault = finish_packet(in)) return fault;
    for (ServerSeat& seat : seats) {
      const std::uint32_t its_epoch = message.session - seat.session;
      if (seat.status.joins == 0 || seat.status.peer != peer || its_epoch < seat.first_epoch || its_epoch > seat.epoch)
        continue;
      if (!seat.client)
        return refuse(peer, seat.session, {"the server has reloaded its rules; join again with the new ones"});
      if (its_epoch != seat.epoch) {
        welcome(peer, seat);
        return {};
      }
      Fault fault = seat.client->take(message, world.tick(), seat.feed ? seat.feed->tick() : world.tick());
      if (!fault) seat.status.bytes_received += size;
      return fault;
    }
    return {"the sender has no seat"};
  }

  void gather_orders(ServerSeat& seat) {
    const std::int64_t cost = world.rules().tick_rate();
    seat.allowance = std::min(seat.allowance + options.orders_per_second, cost * options.orders_per_second);
    while (const auto order = seat.client ? seat.client->next_order(world.tick()) : std::nullopt) {
      const Input& input = order->input;
      const bool hidden = world.unit(input.target) && seat.view.hides(input.target);
      if (!is_order(input.type) || !detail::commands(world, seat.view.units, input.unit) || hidden ||
          seat.allowance < cost) {
        ++seat.status.orders_refused;
        continue;
      }
      seat.allowance -= cost;
      ++seat.status.orders_run;
      if (order->tick < world.tick()) ++seat.status.orders_late;
      inputs.push_back(input);
    }
  }

  void inform(ServerSeat& seat, Tick ran, bool updates) {
    if (!seat.client) return;
    detail::ClientSession& client = *seat.client;
    if (seat.feed) {
      seat.feed->give_events(client.updates, options.event_history);
    } else {
      client.updates.keep_events(ran, seat.view.look(*watched), options.event_history);
    }
    seat.status.connected = client.heard_at && (ran - *client.heard_at).value < 2 * rules.tick_rate();
    if (!seat.status.connected) return;
    if (!client.parts.busy() && (seat.feed ? seat.feed->has_moved() : updates)) {
      const std::vector<UnitId>& units = seat.view.units;
      const std::int64_t budget = std::int64_t{options.bytes_per_second} * options.send_interval.value;
      detail::begin_packet(update, detail::Message::update);
      client.updates.write(update, client.header(units.empty() ? UnitId{} : units.front()),
                           seat.feed ? seat.feed->sight() : seat.view.sight(),
                           budget == 0 ? 0 : std::max<std::int64_t>(budget / rules.tick_rate(), 1));
      detail::seal_packet(update);
      client.parts.start(update.bytes);
    }
    const std::size_t first = outgoing.packets().size();
    client.parts.send(seat.status.peer, client.session, rules.tick_rate(), outgoing);
    for (const Packet& packet : outgoing.packets().subspan(first)) seat.status.bytes_sent += packet.bytes.size();
  }

  void inform_all(Tick ran) {
    const bool updates = world.tick().value % options.send_interval.value == 0;
    players.clear();
    seated.clear();
    for (const ServerSeat& seat : seats) {
      if (!seat.view.units.empty()) players.push_back(seat.view.units.front());
      seated.insert(seated.end(), seat.view.units.begin(), seat.view.units.end());
    }
    std::sort(seated.begin(), seated.end());
    watched->begin_tick(updates, players, seated);
    for (const ServerSeat& seat : seats) {
      if (seat.feed) seat.feed->step(*watched, ran, updates, players);
    }
    for (ServerSeat& seat : seats) inform(seat, ran, updates);
  }

  World& world;
  ServerOptions options;
  Rules rules;  ///< the world's, when the server last ran
  detail::Identity identity;
  Tick next_tick;
  std::optional<detail::WatchedWorld> watched;
  std::uint32_t nonce = detail::fresh_nonce();
  std::vector<ServerSeat> seats;
  std::vector<Input> inputs;
  std::vector<Input> next_inputs;
  std::vector<UnitId> players;  ///< each seat's first unit
  std::vector<UnitId> seated;
  detail::OrdersMessage message;
  detail::ByteWriter update;
  std::vector<Packet> replies;
  detail::Outbox outgoing;
};

Server::Server(World& world, ServerOptions options) : parts_(std::make_unique<Parts>(world, std::move(options))) {}
Server::Server(Server&&) noexcept = default;
Server& Server::operator=(Server&&) noexcept = default;
Server::~Server() = default;

std::uint32_t Server::seat(std::string_view ticket, std::span<const UnitId> units) {
  return parts_->assign_seat(ticket, units, {});
}

std::uint32_t Server::spectate(std::string_view ticket, const SpectatorOptions& options) {
  return parts_->assign_seat(ticket, {}, SpectatorOptions{options.team, std::max(options.delay, Ticks{})});
}

SeatStatus Server::status(std::uint32_t seat) const {
  return seat < parts_->seats.size() ? parts_->seats[seat].status : SeatStatus{};
}

Fault Server::receive(std::uint32_t peer, std::string_view bytes) {
  detail::OpenedPacket packet = detail::open_packet(bytes);
  if (packet.fault) return packet.fault;
  parts_->follow_world();
  if (packet.version != protocol_version) {
    Fault fault = mismatch(parts_->identity, "the server", {.protocol = packet.version}, "the client");
    return packet.message == detail::Message::hello ? parts_->refuse(peer, 0, fault) : fault;
  }
  if (packet.message == detail::Message::hello) return parts_->greet(peer, packet.body);
  if (packet.message == detail::Message::orders) return parts_->take_orders(peer, packet.body, bytes.size());
  return {"the packet is not one for a server"};
}

void Server::step(std::span<const Input> inputs) {
  Parts& it = *parts_;
  it.follow_world();
  const Tick tick = it.world.tick();
  it.next_inputs.assign(inputs.begin(), inputs.end());  // they may be the last step's
  it.inputs.swap(it.next_inputs);
  // Inputs run in the order given, so the seats take turns at going first.
  for (std::size_t i = 0; i < it.seats.size(); ++i) {
    it.gather_orders(it.seats[(i + static_cast<std::size_t>(tick.value)) % it.seats.size()]);
  }
  it.world.step(it.inputs);
  it.next_tick = it.world.tick();

  it.outgoing.clear();
  for (const Packet& reply : it.replies) it.outgoing.add(reply.peer, reply.bytes);
  it.replies.clear();
  if (it.next_tick != tick) it.inform_all(tick);
}

std::span<const Input> Server::inputs() const { return parts_->inputs; }
std::span<const Packet> Server::outgoing() const { return parts_->outgoing.packets(); }

}  // namespace riposte
