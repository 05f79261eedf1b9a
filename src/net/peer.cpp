#include <algorithm>
#include <deque>
#include <map>
#include <stdexcept>
#include <utility>

#include "net/messages.hpp"
#include "net/presentation.hpp"
#include "net/roster.hpp"
#include "net/wire.hpp"
#include "riposte/net.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"

namespace riposte {
namespace {

using detail::furthest_peer_input;
using detail::InputsMessage;
using detail::longest_peer_window;
using detail::PlayerRecord;

/// How long a player who has been admitted has to get the state, before its silence counts.
constexpr std::int32_t seconds_to_join = 10;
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

/// Covers all that peers must agree on besides their identity and their first state.
std::uint64_t settings_of(const World& start, const PeerOptions& options) {
  detail::ByteWriter out;
  write_capacities(out, detail::Access::sim(start).options);
  out.integer(options.checksum_interval.value);
  for (const Player& player : options.players) {
    out.natural(player.units.size() * 4 + (player.absent ? 2 : 0) + (player.authority ? 1 : 0));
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
    settings = settings_of(start, options);
    setup = settings ^ start.checksum();
    players = detail::Roster(options, start.tick());
    local().known_end = start.tick() + options.input_delay;
    checksums[start.tick()] = start.checksum();
    if (options.joining || options.players[options.local].absent) start_joining();
  }

  PlayerRecord& local() { return players[options.local]; }

  void start_joining() {
    local().playing = false;
    nonce = detail::fresh_nonce();
    parts.clear();
    waiting.clear();
  }

  /// A player who is joining asks everyone. The first of those who are playing answers.
  Fault take_request(std::uint32_t number, detail::ByteReader& in) {
    const detail::Identity theirs = detail::Identity::read(in);
    const std::uint64_t their_settings = in.fixed(8);
    const auto its_nonce = static_cast<std::uint32_t>(in.fixed(4));
    const auto receipt = detail::PartsReceipt::read(in);
    if (Fault fault = finish_packet(in)) return fault;
    const std::string name = "player " + std::to_string(number);
    if (Fault fault = mismatch(identity, "this peer", theirs, name)) return fault;
    if (their_settings != settings) return {name + " has other players or options"};
    if (transfer && transfer->player == number && transfer->nonce == its_nonce) transfer->parts.acknowledge(receipt);
    if (!local().playing || transfer || players[number].playing || !players.may_admit()) return {};
    transfer.emplace(Transfer{number, its_nonce, players[number].term + 1});
    waiting.push_front({.target = {transfer->term}, .index = static_cast<std::int32_t>(number)});
    return {};
  }

  /// An input of no type admits a player, so that every peer does so on the same tick.
  void admit_players(Tick ran) {
    for (std::uint32_t giver = 0; giver < players.size(); ++giver) {
      const auto given = players[giver].inputs.find(ran);
      if (given == players[giver].inputs.end()) continue;
      for (const Input& input : std::vector(given->second)) {
        const auto number = static_cast<std::uint32_t>(input.index);
        if (input.type != InputType::none || number >= players.size() || number == options.local ||
            input.target.value != players[number].term + 1) {
          continue;
        }
        players.admit(number, confirmed.tick(), time_to_join(), clock + std::int64_t{seconds_to_join} * tick_rate());
        if (!transfer || transfer->player != number) continue;
        detail::ByteWriter out = detail::begin_packet(detail::Message::state);
        out.fixed(transfer->nonce, 4);
        out.fixed(setup, 8);
        players.write(out, confirmed.tick());
        out.text(store_world(confirmed));
        transfer->state = seal_packet(0, std::move(out)).bytes;
      }
    }
  }

  [[nodiscard]] std::int32_t tick_rate() const { return world.rules().tick_rate(); }
  /// A newcomer has no inputs for so long, so that the others need not wait while it gets the state.
  [[nodiscard]] Ticks time_to_join() const { return std::min(Ticks{2 * tick_rate()}, longest_peer_window); }

  Fault take_part(detail::ByteReader& in) {
    if (in.fixed(4) != nonce || local().playing) return {};
    const std::optional<std::string> whole = parts.take(in);
    if (Fault fault = finish_packet(in); fault || !whole) return fault;
    detail::OpenedPacket state = detail::open_packet(*whole);
    return state.fault ? state.fault : take_state(state.body);
  }

  Fault take_state(detail::ByteReader& in) {
    if (in.fixed(4) != nonce || local().playing) return {};
    const std::uint64_t its_setup = in.fixed(8);
    detail::Roster roster = players.read(in, clock);
    const std::string_view stored = in.text();
    if (Fault fault = finish_packet(in)) return fault;
    World loaded(world.rules(), detail::Access::sim(world).options);
    if (const Fault fault = load_world(loaded, stored)) return {"the game's state cannot be used: " + fault.reason};
    if (!roster[options.local].playing || roster[options.local].known_end != loaded.tick())
      return {"the game's state is not for this peer"};
    loaded.save(snapshot);
    static_cast<void>(confirmed.restore(snapshot) && world.restore(snapshot));
    players = std::move(roster);
    local().known_end = world.tick() + time_to_join();
    setup = its_setup;
    checksums = {{world.tick(), world.checksum()}};
    disagreement.reset();
    transfer.reset();
    catching_up = jumped = true;
    return {};
  }

  /// A newcomer starts some way behind, and runs up to the others once it has heard them all.
  void catch_up() {
    Tick slowest = never;
    for (std::uint32_t number = 0; number < players.size(); ++number) {
      if (number == options.local || !players[number].playing) continue;
      if (!players[number].greeted) return;
      slowest = std::min({slowest, players[number].tick, players[number].known_end});
    }
    catching_up = false;
    if (slowest == never || slowest <= world.tick()) return;
    local().known_end = std::max(local().known_end, slowest + options.input_delay);
    confirm_until(slowest);
    roll_back(confirmed.tick());
    corrections.clear();
  }

  Fault take_drop(std::uint32_t number, detail::ByteReader& in) {
    detail::DropMessage message;
    message.read(in);
    if (Fault fault = finish_packet(in)) return fault;
    if (message.player >= players.size() || message.player == number) return {"the packet drops no other player"};
    if (message.run.end > confirmed.tick() + furthest_peer_input + furthest_peer_input)
      return {"the packet is too far ahead"};
    const PlayerRecord& sender = players[number];
    if (!local().playing || !sender.playing || sender.term != message.sender_term ||
        players[message.player].term != message.term) {
      return {};
    }
    if (message.player == options.local) {
      start_joining();
    } else {
      mispredicted = players.take(number, std::move(message)) < world.tick() || mispredicted;
    }
    return {};
  }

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
    if (message.run.begin > player.known_end || message.run.end > confirmed.tick() + furthest_peer_input ||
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
    player.heard_at = clock;
    player.roster = message.roster;
    mispredicted = player.take(std::move(message.run)) < world.tick() || mispredicted;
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
        if (input.type == InputType::none) continue;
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
    while (confirmed.tick() < std::min(end, players.known_end())) {
      run(confirmed);
      admit_players(confirmed.tick() + Ticks{-1});
      shown.settle(confirmed.events(), confirmed.tick());
      if (options.on_confirmed) options.on_confirmed(confirmed, inputs);
      if (confirmed.tick().value % options.checksum_interval.value != 0) continue;
      if (checksums.size() == most_kept_checksums) checksums.erase(checksums.begin());
      checksums[confirmed.tick()] = confirmed.checksum();
    }
    for (std::uint32_t number = 0; number < players.size(); ++number) compare_checksums(number);
  }

  void roll_back(Tick to) {
    std::vector<detail::AnimationPose> poses;
    for (const UnitId unit : world.units()) poses.push_back(detail::AnimationPose::of(*world.unit(unit)));
    confirmed.save(snapshot);
    static_cast<void>(world.restore(snapshot));
    predict_until(to);
    for (const detail::AnimationPose& pose : poses) {
      const auto view = world.unit(pose.unit);
      if (!view) continue;
      const Correction it = correction_between(pose, detail::AnimationPose::of(*view));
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

  void send_state() {
    const PlayerRecord& player = players[transfer->player];
    if (player.term > transfer->term || (player.term == transfer->term && (player.greeted || !player.playing)))
      return transfer.reset();
    if (transfer->state.empty()) return;
    if (!transfer->parts.busy() && clock >= transfer->due) transfer->parts.start(transfer->state);
    if (transfer->parts.busy()) transfer->due = clock + tick_rate() / 2;
    transfer->parts.send(transfer->player, transfer->nonce, tick_rate(), outgoing);
  }

  void send_requests() {
    detail::ByteWriter out = detail::begin_packet(detail::Message::join);
    identity.write(out);
    out.fixed(settings, 8);
    out.fixed(nonce, 4);
    parts.receipt().write(out);
    detail::seal_packet(out);
    for (std::uint32_t number = 0; number < players.size(); ++number) {
      if (number != options.local) outgoing.add(number, out.bytes);
    }
  }

  void send() {
    for (std::uint32_t number = 0; number < players.size(); ++number) {
      const PlayerRecord& player = players[number];
      if (number == options.local || !player.playing) continue;
      const InputsMessage message{player.greeted,
                                  !player.greeted_us,
                                  identity,
                                  setup,
                                  options.local,
                                  local().term,
                                  players.hash(true),
                                  world.tick(),
                                  (world.tick() - player.tick).value,
                                  player.known_end,
                                  checksums.rbegin()->first,
                                  checksums.rbegin()->second,
                                  detail::InputRun::from(local().inputs, player.acknowledged_end, local().known_end)};
      detail::ByteWriter out = detail::begin_packet(detail::Message::inputs);
      message.write(out);
      outgoing.add(number, seal_packet(number, std::move(out)).bytes);
    }
    players.send_drops(outgoing);
    players.forget_inputs(confirmed.tick());
    if (transfer) send_state();
  }

  /// The state that this peer is giving to a player who joins.
  struct Transfer {
    std::uint32_t player;
    std::uint32_t nonce;
    std::uint32_t term;
    std::string state{};  ///< empty until the player is admitted
    detail::PartSender parts{};
    std::int64_t due = 0;  ///< when to send it again, on `clock`
  };

  PeerOptions options;
  World confirmed;
  World world;
  Snapshot snapshot;
  detail::Identity identity = detail::Identity::of(world.rules());
  std::uint64_t setup = 0;
  std::uint64_t settings = 0;
  detail::Roster players;
  std::int64_t clock = 0;   ///< counts steps
  std::uint32_t nonce = 0;  ///< of this peer's request to join
  detail::PartReceiver parts;
  std::optional<Transfer> transfer;
  bool catching_up = false;
  bool jumped = false;  ///< it has taken another peer's state since the last step
  std::deque<Input> waiting;
  bool mispredicted = false;
  std::map<Tick, std::uint64_t> checksums;
  std::optional<Disagreement> disagreement;
  std::vector<Input> inputs;
  detail::ShownEvents shown;
  std::vector<Correction> corrections;
  detail::Outbox outgoing;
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
  if (packet.message == detail::Message::drop) return parts_->take_drop(player, packet.body);
  if (packet.message == detail::Message::join) return parts_->take_request(player, packet.body);
  if (packet.message == detail::Message::part) return parts_->take_part(packet.body);
  if (packet.message == detail::Message::state) return parts_->take_state(packet.body);
  if (packet.message != detail::Message::inputs) return {"the packet is not one for a peer"};
  InputsMessage message;
  message.read(packet.body);
  if (Fault fault = finish_packet(packet.body)) return fault;
  PlayerRecord& sender = parts_->players[player];
  if (!parts_->local().playing || message.term != sender.term) return {};
  if (!sender.playing) return sender.is_unaware = true, Fault{};
  if (Fault fault = parts_->judge(player, message)) return fault;
  parts_->take(player, std::move(message));
  return {};
}

bool Peer::step(std::span<const Input> inputs) {
  Parts& it = *parts_;
  it.outgoing.clear();
  it.corrections.clear();
  it.shown.notices.clear();
  ++it.clock;
  if (std::exchange(it.jumped, false)) it.shown.settle({}, never);
  if (!it.local().playing) return it.send_requests(), false;
  for (const Input& input : inputs) {
    if (it.waiting.size() < detail::most_pending_inputs && input.type != InputType::none) it.waiting.push_back(input);
  }
  it.players.drop_silent(it.clock, it.options.drop_after);
  it.players.settle_drops();
  if (it.catching_up) it.catch_up();
  it.commit_waiting();

  const Tick reached = it.world.tick();
  it.confirm_until(reached);
  const Tick known = it.players.known_end();
  if (std::exchange(it.mispredicted, false)) it.roll_back(reached);
  const bool runs = reached < known + it.options.max_prediction && reached.value < never.value - 1;
  if (runs) {
    it.confirm_until(reached + detail::one_tick);
    it.predict_until(reached + detail::one_tick);
  }
  it.send();
  return runs;
}

Ticks Peer::lead() const {
  std::int32_t lead = 0;
  for (std::uint32_t number = 0; number < parts_->players.size(); ++number) {
    const PlayerRecord& player = parts_->players[number];
    // Each hears the other late by about as much, so half the difference of their advantages is real.
    if (player.greeted && player.playing)
      lead = std::max(lead, (parts_->world.tick() - player.tick).value / 2 - player.advantage / 2);
  }
  return {lead};
}

bool Peer::drop(std::uint32_t player) {
  return player != parts_->options.local && is_playing(parts_->options.local) && is_playing(player) &&
         std::exchange(parts_->players[player].playing, false);
}

bool Peer::is_playing(std::uint32_t player) const {
  return player < parts_->players.size() && parts_->players[player].playing;
}

std::span<const Packet> Peer::outgoing() const { return parts_->outgoing.packets(); }
const World& Peer::world() const { return parts_->world; }
const World& Peer::confirmed() const { return parts_->confirmed; }
std::span<const Notice> Peer::notices() const { return parts_->shown.notices; }
std::span<const Correction> Peer::corrections() const { return parts_->corrections; }
std::optional<Disagreement> Peer::disagreement() const { return parts_->disagreement; }

}  // namespace riposte
