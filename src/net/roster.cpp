#include "net/roster.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"

namespace riposte::detail {

Tick PlayerRecord::take(InputRun&& run) {
  Tick first = never;
  for (auto& [at, given] : run.inputs) {
    if (at < known_end) continue;
    first = std::min(first, at);
    inputs[at] = std::move(given);
  }
  known_end = std::max(known_end, run.end);
  return first;
}

Roster::Roster(const PeerOptions& options, Tick first) : local_(options.local) {
  for (const Player& player : options.players) {
    players_.push_back({.known_end = first,
                        .acknowledged_end = first,
                        .tick = first,
                        .playing = !player.absent,
                        .settled = player.absent});
  }
}

Tick Roster::known_end() const {
  Tick end = never;
  for (const PlayerRecord& player : players_) end = player.settled ? end : std::min(end, player.known_end);
  return end;
}

std::uint32_t Roster::hash(bool with_settled) const {
  std::uint64_t hash = 0;
  for (std::size_t number = 0; number < size(); ++number) {
    const PlayerRecord& it = players_[number];
    if (it.playing && it.term == 0) continue;
    hash = mix(hash + number, std::uint64_t{it.term} * 4 + (it.playing ? 2 : 0) + (with_settled && it.settled ? 1 : 0));
  }
  return static_cast<std::uint32_t>(hash);
}

void Roster::drop_silent(std::int64_t clock, Ticks patience) {
  if (patience.value <= 0) return;
  players_[local_].heard_at = clock;
  const auto silent_for = [&](std::int64_t ticks) {
    return std::count_if(players_.begin(), players_.end(),
                         [&](const PlayerRecord& it) { return it.playing && clock - it.heard_at >= ticks; });
  };
  // When it is this peer that is cut off, the others fall silent at about the same time, but not exactly.
  if (2 * silent_for((patience.value + 1) / 2) > silent_for(INT64_MIN)) return;
  for (PlayerRecord& player : players_) player.playing = player.playing && clock - player.heard_at < patience.value;
}

Tick Roster::take(std::uint32_t sender, DropMessage&& message) {
  PlayerRecord& player = players_[message.player];
  player.playing = false;
  const Tick first =
      !player.settled && message.run.begin <= player.known_end ? player.take(std::move(message.run)) : never;
  message.run = {};
  // Packets overtake each other.
  DropMessage& last = player.reports[sender];
  if (message.known_end >= last.known_end && (message.settled || !last.settled)) last = std::move(message);
  return first;
}

void Roster::settle_drops() {
  for (PlayerRecord& player : players_) {
    if (player.playing || player.settled) continue;
    bool all_agree = true;
    for (std::uint32_t other = 0; other < size(); ++other) {
      if (other == local_ || !players_[other].playing) continue;
      const auto report = player.reports.find(other);
      const bool has_as_many = report != player.reports.end() && report->second.known_end <= player.known_end;
      player.settled = player.settled || (has_as_many && report->second.settled);
      // What another has can still grow while it listens to someone whom this peer has dropped.
      all_agree = all_agree && has_as_many && report->second.playing == hash(false);
    }
    player.settled = player.settled || all_agree;
  }
}

void Roster::send_drops(Outbox& out) {
  for (std::uint32_t number = 0; number < size(); ++number) {
    PlayerRecord& player = players_[number];
    const bool unaware = std::exchange(player.is_unaware, false);
    for (std::uint32_t other = 0; !player.playing && other < size(); ++other) {
      const bool behind = !player.settled || players_[other].roster != hash(true);
      if (other == number ? !unaware : other == local_ || !players_[other].playing || !behind) continue;
      const auto report = player.reports.find(other);
      const Tick begin =
          report != player.reports.end() ? std::min(report->second.known_end, player.known_end) : player.known_end;
      ByteWriter packet = begin_packet(Message::drop);
      DropMessage{players_[local_].term,
                  hash(false),
                  number,
                  player.term,
                  player.settled,
                  player.known_end,
                  InputRun::from(player.inputs, begin, player.known_end)}
          .write(packet);
      out.add(other, seal_packet(other, std::move(packet)).bytes);
    }
  }
}

void Roster::forget_inputs(Tick confirmed) {
  Tick needed = confirmed;
  for (std::uint32_t number = 0; number < size(); ++number) {
    PlayerRecord& player = players_[number];
    if (number == local_) continue;
    if (player.playing) needed = std::min(needed, player.acknowledged_end);
    // Should it be dropped, a peer that is behind will need these.
    player.inputs.erase(player.inputs.begin(),
                        player.inputs.lower_bound(confirmed + Ticks{-furthest_peer_input.value}));
  }
  InputsByTick& own = players_[local_].inputs;
  own.erase(own.begin(), own.lower_bound(needed));
}

bool Roster::may_admit() const {
  for (std::uint32_t number = 0; number < size(); ++number) {
    const PlayerRecord& it = players_[number];
    if (number == local_) continue;
    if (it.playing ? number < local_ || !it.greeted || it.roster != hash(true) : !it.settled) return false;
  }
  return true;
}

void Roster::admit(std::uint32_t number, Tick tick, Ticks grace, std::int64_t heard_at) {
  players_[number] = {.known_end = tick + grace,
                      .acknowledged_end = tick,
                      .tick = tick,
                      .term = players_[number].term + 1,
                      .heard_at = heard_at};
}

void Roster::write(ByteWriter& out, Tick tick) const {
  out.tick(tick);
  // The newcomer hears in the usual way of a drop that has a bearing on what it must simulate.
  for (const PlayerRecord& it : players_)
    out.natural(std::uint64_t{it.term} * 2 + (it.settled && it.known_end <= tick ? 1 : 0));
}

Roster Roster::read(ByteReader& in, std::int64_t clock) const {
  Roster roster;
  roster.local_ = local_;
  const Tick tick = in.tick();
  while (roster.size() < size()) {
    const std::uint32_t code = in.natural32();
    roster.players_.push_back({.known_end = tick,
                               .acknowledged_end = tick,
                               .tick = tick,
                               .term = code / 2,
                               .playing = code % 2 == 0,
                               .settled = code % 2 != 0,
                               .heard_at = clock});
  }
  return roster;
}

}  // namespace riposte::detail
