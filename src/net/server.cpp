#include <algorithm>

#include "net/client_session.hpp"
#include "riposte/net.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"

namespace riposte {
namespace detail {

struct ServerSeat {
  std::string ticket;
  std::vector<UnitId> units;
  SeatStatus status;
  std::optional<ClientSession> client;
  std::vector<std::uint32_t> former_sessions;  ///< a late packet from one must not win the seat back
  Sight sight;
  std::int64_t allowance = 0;  ///< an order costs the tick rate
};

}  // namespace detail

namespace {

using detail::ServerSeat;

constexpr std::size_t most_replies = 256;
constexpr std::size_t most_former_sessions = 16;

}  // namespace

struct Server::Parts {
  Parts(World& served, ServerOptions given)
      : world(served),
        options(std::move(given)),
        identity(detail::Identity::of(served.rules())),
        filter(detail::Access::sim(served), options.public_attributes) {
    options.send_interval = std::max(options.send_interval, detail::one_tick);
    options.event_history = std::max(options.event_history, options.send_interval);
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
    if (!seat->client || seat->client->session != session) {
      std::vector<std::uint32_t>& former = seat->former_sessions;
      if (last_server != 0 || std::find(former.begin(), former.end(), session) != former.end()) {
        return refuse(peer, session, {"another client has taken the seat"});
      }
      if (former.size() == most_former_sessions) former.erase(former.begin());
      if (seat->client) former.push_back(seat->client->session);
      seat->client.emplace(session, world.tick());
      ++seat->status.joins;
    }
    seat->status.peer = peer;

    detail::ByteWriter out = detail::begin_packet(detail::Message::welcome);
    out.fixed(session, 4);
    out.fixed(nonce, 4);
    write_capacities(out, detail::Access::sim(world).options);
    reply(peer, std::move(out));
    return {};
  }

  Fault take_orders(std::uint32_t peer, detail::ByteReader& in, std::size_t size) {
    const detail::OrdersMessage message = detail::OrdersMessage::read(in);
    if (Fault fault = finish_packet(in)) return fault;
    for (ServerSeat& seat : seats) {
      if (!seat.client || seat.client->session != message.session || seat.status.peer != peer) continue;
      Fault fault = seat.client->take(message, world.tick());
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
      const bool hidden = options.visible && world.unit(input.target) && !seat.sight.knows(input.target);
      if (!is_order(input.type) || !detail::commands(world, seat.units, input.unit) || hidden ||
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

  [[nodiscard]] detail::Sight sight_of(std::uint32_t number) const {
    detail::Sight sight{.whole = !options.visible};
    for (const UnitId unit : world.units()) {
      const bool own = detail::commands(world, seats[number].units, unit);
      if (own) sight.own.push_back(unit);
      if (own || !options.visible || options.visible(number, *world.unit(unit))) sight.known.push_back(unit);
    }
    return sight;
  }

  void inform(std::uint32_t number, Tick ran) {
    ServerSeat& seat = seats[number];
    if (!seat.client) return;
    detail::Sight sight = sight_of(number);
    seat.client->keep_events(ran, filter.events(sight, seat.sight), options.event_history);
    seat.sight = std::move(sight);
    const std::optional<Tick> heard = seat.client->heard_at;
    seat.status.connected = heard && (ran - *heard).value < 2 * world.rules().tick_rate();
    if (!seat.status.connected || world.tick().value % options.send_interval.value != 0) return;
    const UnitId predicted = seat.units.empty() ? UnitId{} : seat.units.front();
    outgoing.push_back(seal_packet(
        seat.status.peer, seat.client->update(world.tick(), predicted, filter.state(seat.sight, names), names)));
    seat.status.bytes_sent += outgoing.back().bytes.size();
  }

  World& world;
  ServerOptions options;
  detail::Identity identity;
  detail::SeatFilter filter;
  detail::NameTable names;
  std::uint32_t nonce = detail::fresh_nonce();
  std::vector<ServerSeat> seats;
  std::vector<Input> inputs;
  std::vector<Packet> replies;
  std::vector<Packet> outgoing;
};

Server::Server(World& world, ServerOptions options) : parts_(std::make_unique<Parts>(world, std::move(options))) {}
Server::Server(Server&&) noexcept = default;
Server& Server::operator=(Server&&) noexcept = default;
Server::~Server() = default;

std::uint32_t Server::seat(std::string_view ticket, std::span<const UnitId> units) {
  std::vector<ServerSeat>& seats = parts_->seats;
  std::uint32_t number = 0;
  while (number < seats.size() && seats[number].ticket != ticket) ++number;
  if (number == seats.size()) {
    const std::int64_t full = std::int64_t{parts_->world.rules().tick_rate()} * parts_->options.orders_per_second;
    seats.push_back({.ticket = std::string(ticket), .allowance = full});
  }
  seats[number].units.assign(units.begin(), units.end());
  return number;
}

SeatStatus Server::status(std::uint32_t seat) const {
  return seat < parts_->seats.size() ? parts_->seats[seat].status : SeatStatus{};
}

Fault Server::receive(std::uint32_t peer, std::string_view bytes) {
  detail::OpenedPacket packet = detail::open_packet(bytes);
  if (packet.fault) return packet.fault;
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
  const Tick tick = it.world.tick();
  it.inputs = std::vector<Input>(inputs.begin(), inputs.end());
  // Inputs run in the order given, so the seats take turns at going first.
  for (std::size_t i = 0; i < it.seats.size(); ++i) {
    it.gather_orders(it.seats[(i + static_cast<std::size_t>(tick.value)) % it.seats.size()]);
  }
  it.world.step(it.inputs);

  it.outgoing.swap(it.replies);
  it.replies.clear();
  it.filter.forget();
  for (std::uint32_t number = 0; number < it.seats.size(); ++number) it.inform(number, tick);
}

std::span<const Input> Server::inputs() const { return parts_->inputs; }
std::span<const Packet> Server::outgoing() const { return parts_->outgoing; }

}  // namespace riposte
