#include <algorithm>
#include <cassert>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/ids.hpp"
#include "net/messages.hpp"
#include "net/parts.hpp"
#include "net/seat_filter.hpp"
#include "riposte/net.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"

namespace riposte::detail {

/// What a server keeps for one client, from its first hello until another takes its seat.
class ClientSession {
 public:
  ClientSession(std::uint32_t session_nonce, Tick now) : session(session_nonce), events_begin_(now) {}

  /// Refuses what this client cannot have been told, or cannot have sent.
  [[nodiscard]] Fault take(const OrdersMessage& message, Tick now);
  /// The next order whose tick has come. It then counts as done.
  [[nodiscard]] std::optional<TimedOrder> next_order(Tick now);
  void keep_events(Tick tick, const std::vector<Event>& events, Ticks history);
  [[nodiscard]] ByteWriter update(Tick now, UnitId predicted, StoredState state, const NameTable& names);

  std::uint32_t session;  ///< the client's own, plus the server's epoch
  PartSender parts;
  std::optional<Tick> heard_at;  ///< its last orders message; a hello alone gets no updates

 private:
  struct Sent {
    Stamp stamp = 0;
    StoredState state;
    std::vector<std::uint32_t> names;  ///< those that it was the first to carry
  };
  struct Batch {
    Tick tick;
    std::string bytes;
  };
  void acknowledge(Stamp stamp);
  void drop_events_before(Tick tick);

  std::deque<TimedOrder> orders_;
  std::uint64_t orders_done_ = 0;
  std::uint32_t clock_ = 0;
  std::int64_t clock_offset_ = 0;
  Sent base_;
  std::deque<Sent> sent_;
  std::vector<bool> known_names_;
  std::deque<Batch> batches_;
  Tick events_begin_;
};

constexpr std::size_t most_unacknowledged_states = 128;
/// A backlog of events goes out a little at a time, since losing one part loses a whole update.
constexpr std::size_t most_event_bytes = 4096;
constexpr Ticks furthest_order{600};

Fault ClientSession::take(const OrdersMessage& message, Tick now) {
  if (message.state > stamp_of(now) || message.events_end > now)
    return {"the packet acknowledges a tick that has not run"};
  if (message.first > orders_done_) return {"the packet skips orders"};

  heard_at = now;
  if (message.clock > clock_) {
    clock_ = message.clock;
    clock_offset_ = std::int64_t{now.value} - message.clock;
  }
  acknowledge(message.state);
  parts.acknowledge(message.parts);
  drop_events_before(message.events_end);
  std::uint64_t number = message.first;
  for (const TimedOrder& order : message.orders) {
    if (number++ == orders_done_ + orders_.size())
      orders_.push_back({std::min(order.tick, now + furthest_order), order.input});
  }
  return {};
}

void ClientSession::acknowledge(Stamp stamp) {
  const auto found = std::find_if(sent_.begin(), sent_.end(), [&](const Sent& sent) { return sent.stamp == stamp; });
  if (found == sent_.end()) return;
  base_ = std::move(*found);
  sent_.erase(sent_.begin(), found + 1);
  for (const std::uint32_t name : base_.names) {
    if (name >= known_names_.size()) known_names_.resize(name + 1);
    known_names_[name] = true;
  }
}

std::optional<TimedOrder> ClientSession::next_order(Tick now) {
  if (orders_.empty() || orders_.front().tick > now) return {};
  const TimedOrder order = orders_.front();
  orders_.pop_front();
  ++orders_done_;
  return order;
}

void ClientSession::drop_events_before(Tick tick) {
  events_begin_ = std::max(events_begin_, tick);
  while (!batches_.empty() && batches_.front().tick < tick) batches_.pop_front();
}

void ClientSession::keep_events(Tick tick, const std::vector<Event>& events, Ticks history) {
  if (!events.empty()) batches_.push_back({tick, event_batch(tick, events)});
  drop_events_before(tick + Ticks{1 - history.value});
}

ByteWriter ClientSession::update(Tick now, UnitId predicted, StoredState state, const NameTable& names) {
  assert(base_.stamp < stamp_of(now) && events_begin_ <= now);
  UpdateHeader header{session, now, base_.stamp, predicted, orders_done_, clock_offset_, events_begin_, now};
  std::string events;
  for (const Batch& batch : batches_) {
    if (!events.empty() && events.size() + batch.bytes.size() > most_event_bytes) {
      header.events_end = batch.tick;
      break;
    }
    events += batch.bytes;
  }
  UnsentNames unsent(names, known_names_);
  ByteWriter delta;
  write_delta(delta, base_.state, state, unsent);

  ByteWriter out = begin_packet(Message::update);
  header.write(out);
  names.write(out, unsent.ids);
  out.bytes += delta.bytes;
  out.bytes += events;
  out.natural(0);

  if (sent_.size() == most_unacknowledged_states) sent_.pop_front();
  sent_.push_back({stamp_of(now), std::move(state), std::move(unsent.ids)});
  return out;
}

struct ServerSeat {
  std::string ticket;
  std::vector<UnitId> units;
  SeatStatus status;
  std::optional<ClientSession> client;
  std::uint32_t session = 0;                   ///< of its latest client
  std::uint32_t first_epoch = 0;               ///< in which that one joined
  std::vector<std::uint32_t> former_sessions;  ///< a late packet from one must not win the seat back
  Sight sight;
  std::int64_t allowance = 0;  ///< an order costs the tick rate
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
    filter.emplace(detail::Access::sim(served), options.public_attributes);
    options.send_interval = std::max(options.send_interval, detail::one_tick);
    options.event_history = std::max(options.event_history, options.send_interval);
  }

  /// The host may have reloaded, replaced, restored or loaded the world since the server last ran. Clients can follow
  /// to another tick, by joining again in a new epoch, but not to other rules.
  void follow_world() {
    const bool reloaded = &detail::Access::set(world.rules()) != &detail::Access::set(rules);
    const bool rebound = reloaded || !filter->reads(detail::Access::sim(world));
    if (!rebound && world.tick() == next_tick) return;
    for (AttributeId& attribute : options.public_attributes)
      attribute = world.rules().find<AttributeId>(rules.name(attribute));
    filter.emplace(detail::Access::sim(world), options.public_attributes);
    rules = world.rules();
    const bool same_rules =
        !mismatch(std::exchange(identity, detail::Identity::of(rules)), {}, detail::Identity::of(rules), {});
    next_tick = world.tick();
    ++epoch;
    for (ServerSeat& seat : seats) {
      seat.sight = {};
      seat.status.connected = false;
      if (seat.client) seat.client.emplace(seat.session + epoch, next_tick);
      if (!same_rules) seat.client.reset();
    }
  }

  void welcome(std::uint32_t peer, std::uint32_t session) {
    detail::ByteWriter out = detail::begin_packet(detail::Message::welcome);
    out.fixed(session, 4);
    out.fixed(nonce, 4);
    out.natural(epoch);
    write_capacities(out, detail::Access::sim(world).options);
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
      seat->client.emplace(session + epoch, world.tick());
      seat->session = session;
      seat->first_epoch = epoch;
      ++seat->status.joins;
    }
    seat->status.peer = peer;
    welcome(peer, session);
    return {};
  }

  Fault take_orders(std::uint32_t peer, detail::ByteReader& in, std::size_t size) {
    const detail::OrdersMessage message = detail::OrdersMessage::read(in);
    if (Fault fault = finish_packet(in)) return fault;
    for (ServerSeat& seat : seats) {
      const std::uint32_t its_epoch = message.session - seat.session;
      if (seat.status.joins == 0 || seat.status.peer != peer || its_epoch < seat.first_epoch || its_epoch > epoch)
        continue;
      if (!seat.client)
        return refuse(peer, seat.session, {"the server has reloaded its rules; join again with the new ones"});
      if (its_epoch != epoch) {
        welcome(peer, seat.session);
        return {};
      }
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
    if (options.visible_place)
      sight.sees_place = [this, number](Vec3 place, Number radius) {
        return options.visible_place(number, place, radius);
      };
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
    sight.gone = filter->gone_sources(sight, seat.sight);
    seat.client->keep_events(ran, filter->events(sight, seat.sight), options.event_history);
    seat.sight = std::move(sight);
    const std::optional<Tick> heard = seat.client->heard_at;
    seat.status.connected = heard && (ran - *heard).value < 2 * world.rules().tick_rate();
    if (!seat.status.connected) return;
    detail::PartSender& parts = seat.client->parts;
    if (!parts.busy() && world.tick().value % options.send_interval.value == 0) {
      const UnitId predicted = seat.units.empty() ? UnitId{} : seat.units.front();
      parts.start(
          seal_packet(0, seat.client->update(world.tick(), predicted, filter->state(seat.sight, names), names)).bytes);
    }
    const std::size_t first = outgoing.size();
    parts.send(seat.status.peer, seat.client->session, rules.tick_rate(), outgoing);
    for (std::size_t i = first; i < outgoing.size(); ++i) seat.status.bytes_sent += outgoing[i].bytes.size();
  }

  World& world;
  ServerOptions options;
  Rules rules;  ///< the world's, when the server last ran
  detail::Identity identity;
  Tick next_tick;
  std::uint32_t epoch = 0;  ///< how often the world has been replaced, or put at another tick
  std::optional<detail::SeatFilter> filter;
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
  it.inputs = std::vector<Input>(inputs.begin(), inputs.end());
  // Inputs run in the order given, so the seats take turns at going first.
  for (std::size_t i = 0; i < it.seats.size(); ++i) {
    it.gather_orders(it.seats[(i + static_cast<std::size_t>(tick.value)) % it.seats.size()]);
  }
  it.world.step(it.inputs);
  it.next_tick = it.world.tick();

  it.outgoing.swap(it.replies);
  it.replies.clear();
  it.filter->forget();
  for (std::uint32_t number = 0; number < it.seats.size(); ++number) it.inform(number, tick);
}

std::span<const Input> Server::inputs() const { return parts_->inputs; }
std::span<const Packet> Server::outgoing() const { return parts_->outgoing; }

}  // namespace riposte
