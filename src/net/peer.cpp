#include <algorithm>
#include <deque>
#include <map>
#include <stdexcept>
#include <utility>

#include "net/messages.hpp"
#include "net/presentation.hpp"
#include "net/wire.hpp"
#include "riposte/net.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"

namespace riposte {
namespace detail {

/// What is known of one player.
struct PlayerRecord {
  std::map<Tick, std::vector<Input>> inputs;  ///< for the ticks that have any, and are still needed
  Tick known_end;                             ///< its inputs for earlier ticks have all come
  Tick acknowledged_end;                      ///< it has this peer's inputs for earlier ticks
  bool greeted = false;                       ///< it has proved to be playing the same game
  bool greeted_us = false;
  Tick tick;
  std::int32_t advantage = 0;               ///< how far it finds itself ahead of this peer
  std::map<Tick, std::uint64_t> checksums;  ///< for ticks that this peer has not confirmed yet
};

}  // namespace detail

namespace {

using detail::furthest_peer_input;
using detail::InputsMessage;
using detail::longest_peer_window;
using detail::PlayerRecord;

constexpr std::size_t most_kept_checksums = 1024;

World copy_of_world(const World& start) {
  World copy(start.rules(), detail::Access::sim(start).options);
  Snapshot snapshot;
  start.save(snapshot);
  static_cast<void>(copy.restore(snapshot));
  const detail::Sim& from = detail::Access::sim(start);
  if (from.log_is_stale) return copy;
  for (const Event& event : from.log.events()) detail::Access::sim(copy).emit(event);
  return copy;
}

/// Covers all that peers must agree on besides their identity.
std::uint64_t setup_of(const World& start, const PeerOptions& options) {
  detail::ByteWriter out;
  out.fixed(start.checksum(), 8);
  write_capacities(out, detail::Access::sim(start).options);
  out.integer(options.checksum_interval.value);
  for (const Player& player : options.players) {
    out.natural(player.units.size() * 2 + (player.authority ? 1 : 0));
    for (const UnitId unit : player.units) out.natural(unit.value);
  }
  return detail::hash_text(out.bytes);
}

}  // namespace

struct Peer::Parts {
  Parts(const World& start, PeerOptions given)
      : options(std::move(given)), confirmed(copy_of_world(start)), world(copy_of_world(start)) {
    if (options.local >= options.players.size())
      throw std::invalid_argument("the local player is not among the players");
    options.input_delay = std::clamp(options.input_delay, Ticks{}, longest_peer_window);
    options.max_prediction = std::clamp(options.max_prediction, Ticks{}, longest_peer_window);
    options.checksum_interval = std::max(options.checksum_interval, detail::one_tick);
    setup = setup_of(start, options);
    const Tick first = start.tick();
    players.assign(options.players.size(), {.known_end = first, .acknowledged_end = first, .tick = first});
    local().known_end = first + options.input_delay;
    checksums[first] = start.checksum();
  }

  PlayerRecord& local() { return players[options.local]; }

  [[nodiscard]] Fault judge(std::uint32_t number, const InputsMessage& message) {
    const PlayerRecord& player = players[number];
    const std::string name = "player " + std::to_string(number);
    if (message.greets) {
      if (Fault fault = mismatch(identity, "this peer", message.identity, name)) return fault;
      if (message.setup != setup) return {name + " started from another world, or with other players or options"};
    }
    if (message.sender != number)
      return {"the packet is from player " + std::to_string(message.sender) + ", not " + name};
    if (!message.greets && !player.greeted) return {name + " has not introduced itself"};
    if (message.acknowledged_end > local().known_end)
      return {name + " is ahead of what this peer has sent; a peer cannot start again alone"};
    if (message.begin > player.known_end || message.end > confirmed.tick() + furthest_peer_input ||
        message.checked_tick > local().known_end) {
      return {"the packet is too far ahead"};
    }
    return {};
  }

  void take(std::uint32_t number, InputsMessage&& message) {
    PlayerRecord& player = players[number];
    player.greeted = true;
    player.greeted_us = player.greeted_us || message.heard;
    player.acknowledged_end = std::max(player.acknowledged_end, message.acknowledged_end);
    if (message.tick >= player.tick) {
      player.tick = message.tick;
      player.advantage = message.advantage;
    }
    for (auto& [tick, inputs] : message.inputs) {
      if (tick < player.known_end) continue;
      mispredicted = mispredicted || tick < world.tick();
      player.inputs[tick] = std::move(inputs);
    }
    player.known_end = std::max(player.known_end, message.end);
    player.checksums[message.checked_tick] = message.checksum;
    compare_checksums(number);
  }

  void compare_checksums(std::uint32_t number) {
    std::map<Tick, std::uint64_t>& theirs = players[number].checksums;
    for (; !theirs.empty() && theirs.begin()->first <= confirmed.tick(); theirs.erase(theirs.begin())) {
      const auto [tick, checksum] = *theirs.begin();
      const auto ours = checksums.find(tick);
      if (ours == checksums.end() || ours->second == checksum) continue;
      if (!disagreement || tick < disagreement->tick) disagreement = {tick, number};
    }
  }

  /// Every peer drops the same inputs, since it judges them on the same state.
  void run(World& target) {
    const Tick tick = target.tick();
    inputs.clear();
    for (std::size_t turn = 0; turn < players.size(); ++turn) {
      // Inputs run in the order given, so the players take turns at going first.
      const std::size_t number = (turn + static_cast<std::size_t>(tick.value)) % players.size();
      const auto given = players[number].inputs.find(tick);
      if (given == players[number].inputs.end()) continue;
      const Player& player = options.players[number];
      for (const Input& input : given->second) {
        if (player.authority || (is_order(input.type) && detail::commands(target, player.units, input.unit)))
          inputs.push_back(input);
      }
    }
    target.step(inputs);
  }

  void predict_until(Tick end) {
    while (world.tick() < end) {
      run(world);
      for (const Event& event : world.events()) {
        if (event.tick >= confirmed.tick()) shown.predict(event);
      }
    }
  }

  void confirm_until(Tick end) {
    while (confirmed.tick() < end) {
      run(confirmed);
      shown.settle(confirmed.events(), confirmed.tick());
      if (options.on_confirmed) options.on_confirmed(confirmed, inputs);
      if (confirmed.tick().value % options.checksum_interval.value != 0) continue;
      if (checksums.size() == most_kept_checksums) checksums.erase(checksums.begin());
      checksums[confirmed.tick()] = confirmed.checksum();
    }
    for (std::uint32_t number = 0; number < players.size(); ++number) compare_checksums(number);
  }

  void roll_back(Tick to) {
    std::vector<detail::Pose> poses;
    for (const UnitId unit : world.units()) poses.push_back(detail::Pose::of(*world.unit(unit)));
    confirmed.save(snapshot);
    static_cast<void>(world.restore(snapshot));
    predict_until(to);
    for (const detail::Pose& pose : poses) {
      const auto view = world.unit(pose.unit);
      if (!view) continue;
      const Correction it = correction_between(pose, detail::Pose::of(*view));
      if (it.state != Blend::none || it.action != Blend::none || it.weapon != Blend::none || it.moved != Vec3{})
        corrections.push_back(it);
    }
  }

  void commit_waiting() {
    if (local().known_end > world.tick() + options.input_delay) return;
    // One tick's inputs must fit in a packet.
    auto end = waiting.begin();
    for (std::size_t size = 0, count = 0; end != waiting.end() && count < detail::most_inputs_at_once; ++end, ++count) {
      size += detail::packed_size(*end);
      if (size > detail::most_input_bytes) break;
    }
    if (!waiting.empty()) local().inputs[local().known_end].assign(waiting.begin(), end);
    waiting.erase(waiting.begin(), end);
    ++local().known_end.value;
  }

  void send() {
    Tick needed = confirmed.tick();
    for (std::uint32_t number = 0; number < players.size(); ++number) {
      PlayerRecord& player = players[number];
      if (number == options.local) continue;
      player.inputs.erase(player.inputs.begin(), player.inputs.lower_bound(confirmed.tick()));
      needed = std::min(needed, player.acknowledged_end);
      auto last = local().inputs.lower_bound(player.acknowledged_end);
      for (std::size_t size = 0; last != local().inputs.end(); ++last) {
        for (const Input& input : last->second) size += detail::packed_size(input);
        if (size > detail::most_input_bytes) break;
      }
      const InputsMessage message{player.greeted,
                                  !player.greeted_us,
                                  identity,
                                  setup,
                                  options.local,
                                  world.tick(),
                                  (world.tick() - player.tick).value,
                                  player.known_end,
                                  checksums.rbegin()->first,
                                  checksums.rbegin()->second,
                                  player.acknowledged_end,
                                  last == local().inputs.end() ? local().known_end : last->first,
                                  {local().inputs.lower_bound(player.acknowledged_end), last}};
      detail::ByteWriter out = detail::begin_packet(detail::Message::inputs);
      message.write(out);
      outgoing.push_back(seal_packet(number, std::move(out)));
    }
    local().inputs.erase(local().inputs.begin(), local().inputs.lower_bound(needed));
  }

  PeerOptions options;
  World confirmed;
  World world;
  Snapshot snapshot;
  detail::Identity identity = detail::Identity::of(world.rules());
  std::uint64_t setup = 0;
  std::vector<PlayerRecord> players;
  std::deque<Input> waiting;
  bool mispredicted = false;
  std::map<Tick, std::uint64_t> checksums;
  std::optional<Disagreement> disagreement;
  std::vector<Input> inputs;
  detail::ShownEvents shown;
  std::vector<Correction> corrections;
  std::vector<Packet> outgoing;
};

Peer::Peer(const World& start, PeerOptions options) : parts_(std::make_unique<Parts>(start, std::move(options))) {}
Peer::Peer(Peer&&) noexcept = default;
Peer& Peer::operator=(Peer&&) noexcept = default;
Peer::~Peer() = default;

Fault Peer::receive(std::uint32_t player, std::string_view bytes) {
  if (player >= parts_->players.size() || player == parts_->options.local) return {"the sender is not another player"};
  detail::OpenedPacket packet = detail::open_packet(bytes);
  if (packet.fault) return packet.fault;
  if (packet.version != protocol_version) {
    return mismatch(parts_->identity, "this peer", {.protocol = packet.version}, "player " + std::to_string(player));
  }
  if (packet.message != detail::Message::inputs) return {"the packet is not one for a peer"};
  InputsMessage message;
  message.read(packet.body);
  if (Fault fault = finish_packet(packet.body)) return fault;
  if (Fault fault = parts_->judge(player, message)) return fault;
  parts_->take(player, std::move(message));
  return {};
}

bool Peer::step(std::span<const Input> inputs) {
  Parts& it = *parts_;
  it.outgoing.clear();
  it.corrections.clear();
  it.shown.notices.clear();
  for (const Input& input : inputs) {
    if (it.waiting.size() < detail::most_pending_inputs) it.waiting.push_back(input);
  }
  it.commit_waiting();

  Tick known = never;
  for (const PlayerRecord& player : it.players) known = std::min(known, player.known_end);
  const Tick reached = it.world.tick();
  it.confirm_until(std::min(known, reached));
  if (std::exchange(it.mispredicted, false)) it.roll_back(reached);
  const bool runs = reached < known + it.options.max_prediction && reached.value < never.value - 1;
  if (runs) {
    it.confirm_until(std::min(known, reached + detail::one_tick));
    it.predict_until(reached + detail::one_tick);
  }
  it.send();
  return runs;
}

Ticks Peer::lead() const {
  std::int32_t lead = 0;
  for (const PlayerRecord& player : parts_->players) {
    // Each hears the other late by about as much, so half the difference of their advantages is real.
    if (player.greeted) lead = std::max(lead, (parts_->world.tick() - player.tick).value / 2 - player.advantage / 2);
  }
  return {lead};
}

std::span<const Packet> Peer::outgoing() const { return parts_->outgoing; }
const World& Peer::world() const { return parts_->world; }
const World& Peer::confirmed() const { return parts_->confirmed; }
std::span<const Notice> Peer::notices() const { return parts_->shown.notices; }
std::span<const Correction> Peer::corrections() const { return parts_->corrections; }
std::optional<Disagreement> Peer::disagreement() const { return parts_->disagreement; }

}  // namespace riposte
