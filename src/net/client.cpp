#include <algorithm>
#include <cstdint>
#include <deque>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "net/drawn_places.hpp"
#include "net/messages.hpp"
#include "net/parts.hpp"
#include "net/presentation.hpp"
#include "net/told_world.hpp"
#include "riposte/net.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"
#include "storage/codec.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte {
namespace {

/// The client sets its clock by the slowest of this many recent packets.
constexpr std::size_t clock_samples = 64;
/// A client that is further ahead than this skips one step in four.
constexpr std::int64_t clock_slack = 2;

}  // namespace

struct Client::Parts {
  Parts(const Rules& rules, ClientOptions given)
      : options(std::move(given)),
        world(rules, {.max_units = 1, .max_events = 0}),
        confirmed_world(rules, {.max_units = 1, .max_events = 0}),
        confirmed(
            std::make_unique<detail::ToldWorld>(confirmed_world, detail::Disclosure(detail::Access::set(rules), {}))) {}

  Fault take_refusal(detail::ByteReader& in) {
    const std::uint64_t addressee = in.fixed(4);
    const std::string_view reason = in.text();
    if (Fault fault = finish_packet(in)) return fault;
    if (addressee != session || reason.empty()) return {"the packet is for another client"};
    refusal = reason;
    std::replace_if(
        refusal.begin(), refusal.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return {refusal};
  }

  Fault take_welcome(detail::ByteReader& in) {
    const std::uint64_t addressee = in.fixed(4);
    const auto nonce = static_cast<std::uint32_t>(in.fixed(4));
    const std::uint32_t its_epoch = in.natural32();
    WorldOptions capacities = read_capacities(in);
    const auto disclosure = detail::Disclosure::read(detail::Access::set(world.rules()), in);
    if (Fault fault = finish_packet(in)) return fault;
    if (addressee != session || nonce == 0 || (server != 0 && nonce != server))
      return {"the packet is for another client"};
    if (server != 0 && its_epoch <= epoch) return {};
    capacities.terrain = options.terrain;
    try {
      World fresh(world.rules(), capacities);
      capacities.max_events = 0;
      World empty(world.rules(), capacities);
      auto told = std::make_unique<detail::ToldWorld>(empty, disclosure);
      // The events that were final still count, and the next step settles the rest.
      told->events = std::move(confirmed->events);
      told->missed = confirmed->missed;
      confirmed = std::move(told);
      confirmed_world = std::move(empty);
      world = std::move(fresh);
    } catch (const std::bad_alloc&) {
      refusal = "there is not enough memory for the server's world";
      return {refusal};
    }
    rejoined = server != 0;
    server = nonce;
    epoch = its_epoch;
    unit = {};
    applied = 0;
    orders_done = 0;
    pending.clear();
    offsets.clear();
    parts = {};
    heard_at = clock;
    return {};
  }

  /// A packet of an earlier epoch is merely late.
  [[nodiscard]] Fault check_addressee(std::uint32_t addressee) const {
    return server != 0 && addressee - session <= epoch ? Fault{} : Fault{"the packet is for another client"};
  }

  Fault take_part(detail::ByteReader& in) {
    const auto addressee = static_cast<std::uint32_t>(in.fixed(4));
    if (Fault fault = check_addressee(addressee); fault || addressee != session + epoch) return fault;
    const std::optional<std::string> whole = parts.take(in);
    if (Fault fault = finish_packet(in)) return fault;
    heard_at = clock;
    if (!whole) return {};
    detail::OpenedPacket update = detail::open_packet(*whole);
    if (update.fault) return update.fault;
    return update.message == detail::Message::update ? take_update(update.body, true)
                                                     : Fault{"the parts do not make an update"};
  }

  Fault take_update(detail::ByteReader& in, bool in_parts) {
    const auto header = detail::UpdateHeader::read(in);
    if (in.failed()) return finish_packet(in);
    if (Fault fault = check_addressee(header.session); fault || header.session != session + epoch) return fault;
    if (detail::stamp_of(header.tick) <= confirmed->receipt.newest) return {};
    if (header.orders_done < orders_done || header.orders_done - orders_done > pending.size()) {
      return {"the packet acknowledges orders that were never sent"};
    }
    if (Fault fault = confirmed->take(header, in)) return fault;
    if (!in_parts) parts.clear();
    for (; orders_done < header.orders_done; ++orders_done) pending.pop_front();
    if (offsets.size() == clock_samples) offsets.pop_front();
    offsets.push_back(header.clock_offset);
    heard_at = clock;
    return {};
  }

  /// Other players' units take no turns, so their auras would seem to end on every predicted tick. Assume that they go
  /// on.
  void sustain_auras() const {
    detail::Sim& sim = detail::Access::sim(world);
    const detail::Unit own = sim.write(unit);
    if (!own || own.bytes<detail::BuffSlot>().empty()) return;
    for (detail::BuffSlot& slot : detail::BuffList(sim.rules, own)) {
      const bool renewed = slot.key + 1 == static_cast<std::uint32_t>(sim.now().value);
      if (slot.tie != detail::Tie::kept || slot.source == unit || !renewed || !aura_buffs[slot.buff.value]) continue;
      slot.ends_at = slot.ends_at + detail::one_tick;
      ++slot.key;
    }
  }

  void predict_until(Tick end) {
    detail::Sim& sim = detail::Access::sim(world);
    while (world.tick() < end) {
      inputs.clear();
      for (const detail::TimedOrder& order : pending) {
        const bool due = std::max(order.tick, confirmed->header.tick) == world.tick();
        if (due && is_order(order.input.type) && order.input.unit == unit) inputs.push_back(order.input);
      }
      sustain_auras();
      // The others most likely keep going for a while.
      const Tick furthest = confirmed->header.tick + Ticks{world.rules().tick_rate() / 2};
      confirmed->move_others(sim, unit ? std::min(world.tick(), furthest) : confirmed->header.tick);
      const Vec3 from = sim.find(unit) ? sim.find(unit)->position : Vec3{};
      world.step(inputs);
      own_step = sim.find(unit) ? sim.find(unit)->position - from : Vec3{};
      for (const Event& event : world.events()) {
        if (unit && (event.unit == unit || event.other == unit)) shown.predict(event);
      }
    }
  }

  /// Goes back to the server's state, and forward again to where it was.
  void reconcile() {
    detail::Sim& sim = detail::Access::sim(world);
    const Tick reached = world.tick();
    std::optional<detail::AnimationPose> pose;
    detail::ConstUnit predicted;
    if (const auto view = world.unit(unit)) {
      pose = detail::AnimationPose::of(*view);
      const detail::ConstUnit own = sim.find(unit);
      predicted_block.assign(own.block(), own.block() + own.type().layout.size);
      predicted = {predicted_block.data(), &own.type()};
    }
    shown.settle(confirmed->events, confirmed->receipt.events_end);
    for (const Event& event : confirmed->early) {
      if (event.tick >= confirmed->receipt.events_end) shown.predict(event);
    }
    confirmed->events.clear();
    confirmed->early.clear();
    confirmed->copy_to(sim, unit);
    applied = confirmed->receipt.newest;
    unit = confirmed->header.predicted;
    predict_until(reached);

    const auto view = world.unit(unit);
    if (!pose || pose->unit != unit || !view) return;
    // The same fields usually have the same bytes, but for the schedule.
    const detail::ConstUnit own = sim.find(unit);
    const bool same_bytes =
        &own.type() == &predicted.type() && std::equal(predicted_block.begin() + sizeof(detail::Schedule),
                                                       predicted_block.end(), own.block() + sizeof(detail::Schedule));
    if (!same_bytes && checksum_of(sim, own) != checksum_of(sim, predicted))
      corrections.push_back(correction_between(*pose, detail::AnimationPose::of(*view)));
  }

  void advance(std::span<const Input> orders) {
    const std::int64_t now = world.tick().value;
    const std::int64_t wanted = *std::max_element(offsets.begin(), offsets.end()) + clock + options.margin.value;
    const std::int64_t limit =
        std::min(confirmed->header.tick + std::max(options.max_prediction, Ticks{}), Tick{never.value - 1}).value;
    predict_until(Tick{static_cast<std::int32_t>(std::max(now, std::min(wanted, limit - 1)))});
    for (const Input& order : orders) pending.push_back({world.tick(), order});
    const bool yields = now > wanted + clock_slack && clock % 4 == 0;
    own_step = {};
    if (!yields && world.tick().value < limit) predict_until(world.tick() + detail::one_tick);

    detail::Sim& sim = detail::Access::sim(world);
    confirmed->move_others(sim, confirmed->header.tick);
    const bool jumped = std::any_of(shown.notices.begin(), shown.notices.end(), [&](const Notice& it) {
      const bool jumps = it.event.type == EventType::teleported || it.event.type == EventType::unit_revived;
      return jumps && it.event.unit == unit && it.fate != Fate::confirmed;
    });
    places.step(sim, *confirmed, jumped ? std::nullopt : std::optional(own_step));
  }

  [[nodiscard]] bool silent() const { return clock - heard_at > static_cast<std::uint32_t>(world.rules().tick_rate()); }

  void send() {
    if (server == 0 || silent()) {
      detail::ByteWriter out = detail::begin_packet(detail::Message::hello);
      out.fixed(session, 4);
      out.fixed(server, 4);
      identity.write(out);
      out.text(options.ticket);
      outgoing.push_back(seal_packet(0, std::move(out)));
    }
    if (server == 0) return;
    detail::OrdersMessage message{session + epoch, clock, confirmed->receipt, orders_done, parts.receipt()};
    std::size_t size = 0;
    for (const detail::TimedOrder& order : pending) {
      size += detail::packed_size(order.input);
      if (size > detail::most_input_bytes || message.orders.size() == detail::most_inputs_at_once) break;
      message.orders.push_back(order);
    }
    outgoing.push_back(message.seal());
  }

  ClientOptions options;
  World world;
  World confirmed_world;
  std::unique_ptr<detail::ToldWorld> confirmed;
  detail::Identity identity = detail::Identity::of(world.rules());
  std::vector<bool> aura_buffs;  ///< by id
  std::uint32_t session = detail::fresh_nonce();
  std::uint32_t server = 0;  ///< its nonce, once it has welcomed this client
  std::uint32_t epoch = 0;   ///< the server's, which rises when its world is put at another tick
  bool rejoined = false;     ///< the epoch has risen since the last step
  detail::PartReceiver parts;
  std::string refusal;
  std::uint32_t clock = 0;
  std::uint32_t heard_at = 0;
  std::deque<std::int64_t> offsets;

  UnitId unit;
  detail::Stamp applied = 0;  ///< the state that `world` was predicted from
  std::deque<detail::TimedOrder> pending;
  std::uint64_t orders_done = 0;
  std::vector<Input> inputs;
  std::vector<std::byte> predicted_block;
  Vec3 own_step;  ///< how far the last predicted tick took the unit
  detail::DrawnPlaces places;
  detail::ShownEvents shown;
  std::vector<Correction> corrections;
  std::vector<Packet> outgoing;
};

Client::Client(const Rules& rules, ClientOptions options) : parts_(std::make_unique<Parts>(rules, std::move(options))) {
  const detail::RuleSet& set = detail::Access::set(rules);
  parts_->aura_buffs.resize(set.count(Kind::buff) + 1);
  for (const BuffId buff : set.all<BuffId>()) {
    for (const detail::Aura& aura : set[buff].auras) parts_->aura_buffs[aura.buff.value] = true;
  }
}
Client::Client(Client&&) noexcept = default;
Client& Client::operator=(Client&&) noexcept = default;
Client::~Client() = default;

Fault Client::receive(std::string_view bytes) {
  detail::OpenedPacket packet = detail::open_packet(bytes);
  if (packet.fault) return packet.fault;
  if (!parts_->refusal.empty()) return {parts_->refusal};
  if (packet.version != protocol_version) {
    Fault fault = mismatch({.protocol = packet.version}, "the server", parts_->identity, "the client");
    if (packet.message == detail::Message::refusal && connection() != Connection::playing)
      parts_->refusal = fault.reason;
    return fault;
  }
  if (packet.message == detail::Message::update) return parts_->take_update(packet.body, false);
  if (packet.message == detail::Message::part) return parts_->take_part(packet.body);
  if (packet.message == detail::Message::welcome) return parts_->take_welcome(packet.body);
  if (packet.message == detail::Message::refusal) return parts_->take_refusal(packet.body);
  return {"the packet is not one for a client"};
}

bool Client::step(std::span<const Input> orders) {
  Parts& it = *parts_;
  it.outgoing.clear();
  it.corrections.clear();
  it.shown.notices.clear();
  it.places.sightings.clear();
  if (std::exchange(it.rejoined, false) || !it.refusal.empty()) {
    it.shown.settle(it.confirmed->events, never);
    it.confirmed->events.clear();
  }
  if (!it.refusal.empty()) return false;
  ++it.clock;
  if (it.confirmed->receipt.newest != it.applied) it.reconcile();
  const bool taken = it.applied != 0 && it.pending.size() + orders.size() <= detail::most_pending_inputs;
  if (it.applied != 0) it.advance(taken ? orders : std::span<const Input>{});
  it.send();
  return taken;
}

Connection Client::connection() const {
  if (!parts_->refusal.empty()) return Connection::refused;
  if (parts_->applied == 0) return Connection::joining;
  return parts_->silent() ? Connection::interrupted : Connection::playing;
}

std::span<const Packet> Client::outgoing() const { return parts_->outgoing; }
const std::string& Client::refusal() const { return parts_->refusal; }
UnitId Client::unit() const { return parts_->unit; }
const World& Client::world() const { return parts_->world; }
const World& Client::confirmed() const { return parts_->confirmed_world; }
std::span<const Notice> Client::notices() const { return parts_->shown.notices; }
std::span<const Correction> Client::corrections() const { return parts_->corrections; }
std::span<const Sighting> Client::sightings() const { return parts_->places.sightings; }
std::optional<Vec3> Client::place(UnitId unit, Number fraction) const { return parts_->places.at(unit, fraction); }
Ticks Client::missed() const { return parts_->confirmed->missed; }

}  // namespace riposte
