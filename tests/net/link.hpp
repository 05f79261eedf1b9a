#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <map>
#include <set>

#include "core/ids.hpp"
#include "riposte/net.hpp"
#include "scenario/inputs.hpp"
#include "support/play.hpp"
#include "support/sample_rules.hpp"

namespace riposte::test {

inline const Rules& skirmish() {
  static const Rules rules = rules_of("<Include path='tests/net/skirmish.xml'/>");
  return rules;
}
inline UnitId hero(std::size_t index) { return detail::make_unit_id(static_cast<std::uint32_t>(index), 1); }
inline Input cast(std::size_t by, const char* skill, UnitId target = {}) {
  return Input::cast(hero(by), skirmish().find<SkillId>(skill), target);
}
inline Input button(std::size_t by, InputType type, const char* name) {
  return {type, hero(by), skirmish().find<ButtonId>(name)};
}
inline Input grant(std::size_t to, const char* buff) {
  return {InputType::apply_buff, hero(to), skirmish().find<BuffId>(buff)};
}

/// Delays are in ticks, each way. At 30 ticks a second, 8 is just over 250 ms.
struct Weather {
  int least_delay = 0;
  int most_delay = 0;
  int loss_percent = 0;
  int repeat_percent = 0;
};
inline constexpr Weather stormy{0, 8, 20, 10};

/// One direction of a simulated connection. Each packet has its own delay, so they overtake each other.
class Link {
 public:
  Link(Weather conditions, std::uint64_t seed) : weather(conditions), dice_(seed) {}

  void send(int now, const std::string& bytes) {
    if (dice_.roll(100) < weather.loss_percent) return;
    for (int copies = dice_.roll(100) < weather.repeat_percent ? 2 : 1; copies > 0; --copies) {
      flying_.emplace(now + weather.least_delay + dice_.roll(weather.most_delay - weather.least_delay + 1), bytes);
    }
  }
  std::vector<std::string> arrivals(int now) {
    std::vector<std::string> arrived;
    for (; !flying_.empty() && flying_.begin()->first <= now; flying_.erase(flying_.begin()))
      arrived.push_back(flying_.begin()->second);
    return arrived;
  }

  Weather weather;

 private:
  Dice dice_;
  std::multimap<int, std::string> flying_;
};

/// A presentation layer that checks the promise made to it.
struct PresentedEvents {
  void hear(std::span<const Notice> notices) {
    for (const Notice& notice : notices) {
      const std::uint64_t key = notice.event.key.value;
      if (notice.fate == Fate::shown) {
        EXPECT_TRUE(seen.insert(key).second) << name_of(notice.event.type) << " was shown twice";
        open.insert(key);
        shown.push_back(notice.event);
      } else {
        EXPECT_EQ(open.erase(key), 1U) << name_of(notice.event.type) << " was settled without being shown, or twice";
        (notice.fate == Fate::confirmed ? confirmed : retracted).push_back(notice.event);
      }
    }
  }

  std::set<std::uint64_t> seen;
  std::set<std::uint64_t> open;
  std::vector<Event> shown;
  std::vector<Event> confirmed;
  std::vector<Event> retracted;
};

inline std::vector<std::uint64_t> keys_of(const std::vector<Event>& events,
                                          const std::function<bool(const Event&)>& wanted) {
  std::vector<std::uint64_t> keys;
  for (const Event& event : events) {
    if (wanted(event)) keys.push_back(event.key.value);
  }
  return keys;
}
inline std::size_t count_of(const std::vector<Event>& events, EventType type) {
  return keys_of(events, [&](const Event& event) { return event.type == type; }).size();
}

/// A server for a scenario, and a client for each of its first units.
class Match {
 public:
  struct Guest {
    Client client;
    Link up;
    Link down;
    std::uint32_t peer;
    std::vector<Input> orders{};  ///< for the next tick
    PresentedEvents presented{};
    std::vector<Correction> corrections{};
    std::vector<std::string> packets{};  ///< all that the server sent it
  };

  Match(std::size_t clients, Weather weather, std::uint64_t seed = 1, ServerOptions options = {},
        const Rules& rules = skirmish())
      : world(detail::create_scenario_world(rules)), server(world, std::move(options)), weather_(weather), seed_(seed) {
    for (std::size_t i = 0; i < clients; ++i) {
      const UnitId unit = hero(i);
      server.seat(std::to_string(i), {&unit, 1});
      add_guest();
    }
  }

  /// Adds a spectator.
  Guest& watch(const SpectatorOptions& options) {
    server.spectate(std::to_string(guests.size()), options);
    return add_guest();
  }

  void step(const std::vector<Input>& authority = {}) {
    for (Guest& guest : guests) {
      for (const std::string& bytes : guest.down.arrivals(now)) {
        if (const Fault fault = guest.client.receive(bytes)) faults.insert(fault.reason);
      }
      guest.client.step(std::exchange(guest.orders, {}));
      guest.presented.hear(guest.client.notices());
      guest.corrections.insert(guest.corrections.end(), guest.client.corrections().begin(),
                               guest.client.corrections().end());
      for (const Packet& packet : guest.client.outgoing()) guest.up.send(now, packet.bytes);
      for (const std::string& bytes : guest.up.arrivals(now)) {
        const std::size_t before = allocations();
        if (const Fault fault = server.receive(guest.peer, bytes)) faults.insert(fault.reason);
        server_allocations += allocations() - before;
      }
    }
    const std::size_t before = allocations();
    server.step(authority);
    server_allocations += allocations() - before;
    events.insert(events.end(), world.events().begin(), world.events().end());
    for (const Packet& packet : server.outgoing()) {
      for (Guest& guest : guests) {
        if (guest.peer != packet.peer) continue;
        guest.down.send(now, packet.bytes);
        guest.packets.push_back(packet.bytes);
      }
    }
    ++now;
  }
  void run(int ticks) {
    while (ticks-- > 0) step();
  }

  World world;
  Server server;
  std::deque<Guest> guests;
  std::vector<Event> events;
  std::set<std::string> faults;
  std::size_t server_allocations = 0;
  int now = 0;

 private:
  Guest& add_guest() {
    const std::size_t i = guests.size();
    guests.push_back({Client(world.rules(), {std::to_string(i)}),
                      {weather_, seed_ * 100 + i},
                      {weather_, seed_ * 100 + 50 + i},
                      static_cast<std::uint32_t>(i)});
    return guests.back();
  }

  Weather weather_;
  std::uint64_t seed_;
};

/// Peers who share inputs. Player 0 is the authority, and player `i` commands hero `i - 1`.
class Table {
 public:
  struct Member {
    Peer peer;
    std::vector<Link> from{};
    std::vector<Input> inputs{};
    PresentedEvents presented{};
    std::vector<Correction> corrections{};
  };

  static PeerOptions options_for(std::size_t count, std::size_t local, PeerOptions options = {}) {
    options.players = {{.authority = true}};
    for (std::size_t i = 1; i < count; ++i) options.players.push_back({{hero(i - 1)}});
    options.local = static_cast<std::uint32_t>(local);
    return options;
  }

  Table(std::size_t count, Weather weather, std::uint64_t seed = 1, const PeerOptions& options = {}) {
    for (std::size_t i = 0; i < count; ++i) {
      members.push_back({Peer(detail::create_scenario_world(skirmish()), options_for(count, i, options))});
      for (std::size_t j = 0; j < count; ++j) members[i].from.emplace_back(weather, seed * 1000 + i * count + j);
    }
  }

  void step() {
    for (std::size_t i = 0; i < members.size(); ++i) {
      Member& member = members[i];
      for (std::uint32_t j = 0; j < members.size(); ++j) {
        for (const std::string& bytes : member.from[j].arrivals(now))
          EXPECT_EQ(member.peer.receive(j, bytes).reason, "");
      }
      member.peer.step(std::exchange(member.inputs, {}));
      member.presented.hear(member.peer.notices());
      member.corrections.insert(member.corrections.end(), member.peer.corrections().begin(),
                                member.peer.corrections().end());
      for (const Packet& packet : member.peer.outgoing()) members[packet.peer].from[i].send(now, packet.bytes);
    }
    ++now;
  }
  void run(int ticks) {
    while (ticks-- > 0) step();
  }

  std::deque<Member> members;
  int now = 0;
};

}  // namespace riposte::test
