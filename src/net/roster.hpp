#pragma once

// Who is in a game of shared inputs.
//
// Peers may have had different amounts of a dropped player's inputs. Each stops listening to that player, says how many
// it has, and passes them on. Once a peer has as many as all the others, who all agree on who is out, that is settled.

#include <cstdint>
#include <map>
#include <vector>

#include "net/messages.hpp"

namespace riposte::detail {

/// What is known of one player.
struct PlayerRecord {
  InputsByTick inputs{};  ///< for the ticks that have any, and are still needed
  Tick known_end;         ///< its inputs for earlier ticks have all come
  Tick acknowledged_end;  ///< it has this peer's inputs for earlier ticks
  bool greeted = false;   ///< it has proved to be playing the same game
  bool greeted_us = false;
  Tick tick;
  std::int32_t advantage = 0;                 ///< how far it finds itself ahead of this peer
  std::map<Tick, std::uint64_t> checksums{};  ///< for ticks that this peer has not confirmed yet

  std::uint32_t term = 0;  ///< how often it has joined late
  bool playing = true;
  bool settled = false;     ///< it is out, and has no inputs from `known_end` on
  bool is_unaware = false;  ///< it is out, and has sent inputs since the last step
  std::int64_t heard_at = 0;
  std::uint32_t roster = 0;                        ///< its last `Roster::hash(true)`
  std::map<std::uint32_t, DropMessage> reports{};  ///< once it is out: what each other player last said of it

  /// Gives the first tick that has new inputs, or `never`.
  Tick take(InputRun&& run);
};

class Roster {
 public:
  Roster() = default;
  Roster(const PeerOptions& options, Tick first);

  [[nodiscard]] std::size_t size() const { return players_.size(); }
  PlayerRecord& operator[](std::size_t number) { return players_[number]; }
  /// All inputs for earlier ticks have come.
  [[nodiscard]] Tick known_end() const;
  /// Of who is playing, and if asked, of which drops are settled. It is 0 until someone has come or gone.
  [[nodiscard]] std::uint32_t hash(bool with_settled) const;

  /// Those that are out of reach may all be playing still, so a minority drops nobody.
  void drop_silent(std::int64_t clock, Ticks patience);
  /// Of another player than this peer. Gives the first tick that has new inputs, or `never`.
  Tick take(std::uint32_t sender, DropMessage&& message);
  void settle_drops();
  void send_drops(Outbox& out);
  void forget_inputs(Tick confirmed);

  /// Whether this peer is the one to admit players, and all agree on who is playing.
  [[nodiscard]] bool may_admit() const;
  /// Its inputs count from `grace` after `tick`.
  void admit(std::uint32_t number, Tick tick, Ticks grace, std::int64_t heard_at);
  /// For a player who joins with the state of `tick`.
  void write(ByteWriter& out, Tick tick) const;
  [[nodiscard]] Roster read(ByteReader& in, std::int64_t clock) const;

 private:
  std::vector<PlayerRecord> players_;
  std::uint32_t local_ = 0;
};

}  // namespace riposte::detail
