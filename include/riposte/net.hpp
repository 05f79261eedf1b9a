#pragma once

// Sessions know no transport and no clock. Once a tick, the host passes each packet that arrived to `receive`, calls
// `step`, and sends what `outgoing` lists. Packets may be lost, repeated or reordered. The lists that a session
// returns last until its next `step`.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/stored.hpp"

namespace riposte {

/// Of packets. The other end of a session must have the same.
inline constexpr std::uint32_t protocol_version = 2;

/// One datagram, to carry whole or not at all. It has at most 1,200 bytes, unless a ticket alone nearly has.
struct Packet {
  std::uint32_t peer = 0;  ///< the other end: the host's number for a connection, or a player's index
  std::string bytes;
};

/// Each event is `shown` once, and later, or straight away, either `confirmed` or `retracted` once.
enum class Fate : std::uint8_t { shown, confirmed, retracted };
/// News of one event for the presentation. `Event::key` ties the notices of an event together.
struct Notice {
  Fate fate = Fate::shown;
  Event event{};  ///< when confirmed, it has the final amounts
};

/// What an animation should do about a correction.
enum class Blend : std::uint8_t {
  none,        ///< the same thing from the same tick
  seek,        ///< the same thing from another tick
  cross_fade,  ///< something else
};

/// A unit is not as it was predicted to be.
struct Correction {
  UnitId unit{};
  Blend state = Blend::none;
  Blend action = Blend::none;
  Blend weapon = Blend::none;
  Vec3 moved{};  ///< its corrected position less its predicted one
};

/// A unit has come into a client's world, or left it: it spawned or despawned, or came into or out of sight.
struct Sighting {
  UnitId unit{};
  bool appeared = false;
};

/// Who is told something of a unit.
enum class ShownTo : std::uint8_t {
  usual,  ///< whoever the option says
  owner,
  allies,
  everyone,
};

/// What a server accepts from its clients, and what it tells them.
struct ServerOptions {
  std::uint32_t orders_per_second = 180;  ///< for each seat; a second's worth may come at once
  Ticks send_interval{1};                 ///< between updates
  Ticks event_history{600};               ///< how long a silent client's events are kept for it
  /// What others may read of a unit besides `health` and `maxHealth`.
  std::vector<AttributeId> public_attributes{};
  /// Whether a seat may know of a unit that is not its own. Unset, it knows of all that its team sees by the
  /// rules' `<Vision>`, or with none of all. With both, both must agree. Called during `Server::step`.
  std::function<bool(std::uint32_t seat, const UnitView& unit)> visible{};
  /// Whether a seat sees any of a circle, asked for each projectile and zone whose caster `visible` hides. Unset, it is
  /// told only of those that follow or touch one of its units.
  std::function<bool(std::uint32_t seat, Vec3 centre, Number radius)> visible_place{};
  /// What a unit's allies may also read of it.
  std::vector<AttributeId> ally_attributes{};
  ShownTo skills{};  ///< a unit's skills, with their levels and cooldowns; usually its owner
  ShownTo items{};   ///< usually everyone
  /// For each seat; 0 is no limit. Changes to other units, projectiles and zones wait their turn to keep within it.
  std::uint32_t bytes_per_second = 0;
};

/// What a spectator is shown.
struct SpectatorOptions {
  std::optional<std::int16_t> team{};  ///< it is told what an ally of this team is; unset, it is every team's ally
  Ticks delay{};                       ///< nothing leaves the server for it until so much later
};

/// A seat's connection, and its totals since the seat was made.
struct SeatStatus {
  bool connected = false;  ///< its client was heard within the last two seconds
  std::uint32_t peer = 0;
  std::uint32_t joins = 0;
  std::uint64_t orders_run = 0;
  std::uint64_t orders_late = 0;     ///< of those, how many ran after the tick that they were meant for
  std::uint64_t orders_refused = 0;  ///< not an order, not its unit, aimed at a hidden unit, or over the rate
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;
};

/// The authority over a world, which must outlive it and stay where it is. Between steps the host may spawn and
/// despawn, restore or load the world, which clients follow, and reload it. Clients with other rules are then refused.
class Server {
 public:
  explicit Server(World& world, ServerOptions options = {});
  Server(Server&&) noexcept;
  Server& operator=(Server&&) noexcept;
  ~Server();

  /// Whoever shows the ticket commands these units and their summons, and predicts the first. A later client with the
  /// same ticket takes the seat over. Seats are numbered from 0, and a known ticket gives its seat new units.
  std::uint32_t seat(std::string_view ticket, std::span<const UnitId> units);
  /// Makes a seat, or changes one, that has no units and whose orders are all refused. Its delay runs from now, or from
  /// when the first seat with the same options was made.
  std::uint32_t spectate(std::string_view ticket, const SpectatorOptions& options = {});
  /// All zero for a seat that does not exist.
  [[nodiscard]] SeatStatus status(std::uint32_t seat) const;

  /// Takes a packet from the connection that the host numbers `peer`. A fault is for the log: the session goes on.
  Fault receive(std::uint32_t peer, std::string_view bytes);
  /// Steps the world with the host's own inputs, and then the clients' orders that are due.
  void step(std::span<const Input> inputs = {});
  /// All that the last step ran, for a `Recorder`.
  [[nodiscard]] std::span<const Input> inputs() const;
  /// What the last step made, to be sent.
  [[nodiscard]] std::span<const Packet> outgoing() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The ticket is one that the server gave to `Server::seat`.
struct ClientOptions {
  std::string ticket{};
  Ticks margin{2};                   ///< how early orders aim to reach the server
  Ticks max_prediction{60};          ///< how far past the server's last state it may run
  const Terrain* terrain = nullptr;  ///< the same as the server's; must outlive the client
};

/// Later versions may add to the end.
enum class Connection : std::uint8_t {
  joining,
  playing,
  interrupted,  ///< the server has been silent for a second, and the client is asking to come back
  refused,
};

/// Predicts one unit from a server's updates. To reconnect, just carry its packets over a new connection.
class Client {
 public:
  explicit Client(const Rules& rules, ClientOptions options = {});
  Client(Client&&) noexcept;
  Client& operator=(Client&&) noexcept;
  ~Client();

  /// Takes a packet from the server. After a fault the session goes on.
  Fault receive(std::string_view bytes);
  /// Takes in the server's latest state, and predicts a tick with these orders. To keep the right distance ahead of
  /// the server it may run several ticks, or none. False when the orders were dropped: it is still joining, was
  /// refused, or has 256 unacknowledged. Whether the seat may give an order is for the server to judge.
  bool step(std::span<const Input> orders = {});
  /// What the last step made, to be sent.
  [[nodiscard]] std::span<const Packet> outgoing() const;

  /// How it stands with the server.
  [[nodiscard]] Connection connection() const;
  /// Why it was refused.
  [[nodiscard]] const std::string& refusal() const;
  /// The predicted unit; none while joining.
  [[nodiscard]] UnitId unit() const;
  /// What to draw: the predicted unit, among the others as the server last told of them. Their private fields read 0,
  /// and `World::check` accepts provisionally what depends on one.
  [[nodiscard]] const World& world() const;
  /// The server's last state, with nothing predicted.
  [[nodiscard]] const World& confirmed() const;
  /// What the last step showed, confirmed and retracted, and which units it found mispredicted.
  [[nodiscard]] std::span<const Notice> notices() const;
  [[nodiscard]] std::span<const Correction> corrections() const;
  /// The units that came into `world` or left it in the last step.
  [[nodiscard]] std::span<const Sighting> sightings() const;
  /// Where to draw a unit of `world`, when `fraction`, from 0 to 1, of a tick has passed since the last step. It moves
  /// smoothly through late updates and corrections, and jumps only with a teleport or a revival.
  [[nodiscard]] std::optional<Vec3> place(UnitId unit, Number fraction) const;
  /// Ticks whose events it never got, because it was away for longer than the server's `event_history`.
  [[nodiscard]] Ticks missed() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// What one peer may command.
struct Player {
  std::vector<UnitId> units{};  ///< it may give orders to these and their summons
  bool authority = false;       ///< it may give any input to any unit
  bool absent = false;          ///< the game starts without it, and it may join later
};

/// The players and `checksum_interval` must be the same on every peer.
struct PeerOptions {
  std::vector<Player> players{};
  std::uint32_t local = 0;     ///< this peer's index in `players`
  Ticks input_delay{2};        ///< from giving an input to running it; at most 120
  Ticks max_prediction{30};    ///< 0 is lockstep; at most 120
  Ticks checksum_interval{8};  ///< between the confirmed ticks that are compared
  /// Sees each tick once it is final, as a `Recorder` needs.
  std::function<void(const World&, std::span<const Input>)> on_confirmed{};
  /// A player who is silent for so many steps is dropped, if at least half of the players are still heard. 0 is never.
  Ticks drop_after{};
  /// The game is under way, so this peer asks the others for its state. That is always so for an `absent` player.
  bool joining = false;
};

/// The confirmed states of this peer and of that player differ: the game has desynced.
struct Disagreement {
  Tick tick{};  ///< the `World::tick` at which the checksums first were seen to differ
  std::uint32_t player = 0;
};

/// One player of a game in which all share their inputs, and each simulates the whole world.
class Peer {
 public:
  /// Copies the world, which must be the same on every peer. Throws `std::invalid_argument` for a `local` that is not
  /// a player.
  Peer(const World& start, PeerOptions options);
  Peer(Peer&&) noexcept;
  Peer& operator=(Peer&&) noexcept;
  ~Peer();

  /// Takes a packet from the peer with that index in `players`. After a fault the session goes on.
  Fault receive(std::uint32_t player, std::string_view bytes);
  /// Rolls back if an input came late, and runs a tick. False when it must wait for another player instead; the inputs
  /// are then kept for the next tick. A tick takes up to 64 inputs from a player, as many as fit in a packet, and
  /// up to 256 can wait.
  bool step(std::span<const Input> inputs = {});
  /// What the last step made, to be sent.
  [[nodiscard]] std::span<const Packet> outgoing() const;

  /// Goes on without a player, as all others then do. Its inputs count as far as any of them has had them. Its units
  /// stay, and it may join again. False for this peer itself, or for a player who is not playing.
  bool drop(std::uint32_t player);
  /// False for a player who is absent or was dropped, and for this peer while it is joining.
  [[nodiscard]] bool is_playing(std::uint32_t player) const;

  /// What to draw. It assumes that a player who has not been heard gave no input.
  [[nodiscard]] const World& world() const;
  /// As far as all inputs are known.
  [[nodiscard]] const World& confirmed() const;
  /// What the last step showed, confirmed and retracted, and which units it found mispredicted.
  [[nodiscard]] std::span<const Notice> notices() const;
  [[nodiscard]] std::span<const Correction> corrections() const;
  /// How far this peer's clock is ahead of the slowest. While it is above 1, slow down a little.
  [[nodiscard]] Ticks lead() const;
  /// Empty while all the checksums that were compared agree.
  [[nodiscard]] std::optional<Disagreement> disagreement() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace riposte
