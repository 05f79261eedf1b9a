// What serving a match to ten clients costs in time, memory and bytes, and how often their heroes are corrected.

#include <algorithm>
#include <deque>
#include <string>
#include <tuple>
#include <vector>

#include "bench/support.hpp"
#include "core/geometry.hpp"
#include "core/random.hpp"
#include "riposte/net.hpp"
#include "scenario/inputs.hpp"

namespace riposte::bench {
namespace {

constexpr const char* present_match = "configs/moba/match.xml";
constexpr std::size_t seats = 10;

/// A match whose ten heroes each have a client. The scenario's bots go on playing them, and the clients predict those.
class ServedMatch {
 public:
  /// `round_trip` is in ticks.
  ServedMatch(World& world, int round_trip, std::uint64_t loss_percent)
      : server(world), round_trip_(round_trip), loss_percent_(loss_percent) {
    const auto hero = world.rules().find<FlagId>("Hero");
    for (const UnitId id : world.units()) {
      if (!world.unit(id)->has(hero) || clients.size() == seats) continue;
      const std::string ticket = std::to_string(clients.size());
      server.seat(ticket, {&id, 1});
      clients.emplace_back(world.rules(), ClientOptions{.ticket = ticket});
    }
  }

  void step(std::span<const Input> inputs = {}) {
    as_server([&] { server.step(inputs); });
    for (const Packet& packet : server.outgoing()) {
      bytes_down += packet.bytes.size();
      send(down_, (round_trip_ + 1) / 2, packet);
    }
    deliver(down_,
            [&](const Packet& it) { client_seconds += seconds_for([&] { clients[it.peer].receive(it.bytes); }); });
    for (std::uint32_t seat = 0; seat < clients.size(); ++seat) {
      client_seconds += seconds_for([&] { clients[seat].step(); });
      for (const Packet& packet : clients[seat].outgoing()) send(up_, round_trip_ / 2, {seat, packet.bytes});
    }
    as_server([&] { deliver(up_, [&](const Packet& it) { server.receive(it.peer, it.bytes); }); });
    ++now_;
  }
  void run(int ticks) {
    server_seconds = client_seconds = 0;
    bytes_down = server_allocations = 0;
    while (ticks-- > 0) step();
  }
  [[nodiscard]] bool all_play() const {
    return clients.size() == seats && std::all_of(clients.begin(), clients.end(), [](const Client& client) {
             return client.connection() == Connection::playing;
           });
  }

  Server server;
  std::vector<Client> clients;
  double server_seconds = 0;
  double client_seconds = 0;
  std::size_t bytes_down = 0;
  std::size_t server_allocations = 0;

 private:
  using Link = std::deque<std::pair<int, Packet>>;
  template <class Work>
  void as_server(Work work) {
    const std::size_t before = allocations();
    server_seconds += seconds_for(work);
    server_allocations += allocations() - before;
  }
  void send(Link& link, int delay, const Packet& packet) {
    if (detail::mix(1, ++draws_) % 100 >= loss_percent_) link.emplace_back(now_ + delay, packet);
  }
  template <class Take>
  void deliver(Link& link, Take take) {
    for (; !link.empty() && link.front().first <= now_; link.pop_front()) take(link.front().second);
  }

  int round_trip_;
  std::uint64_t loss_percent_;
  std::uint64_t draws_ = 0;
  int now_ = 0;
  Link down_;
  Link up_;
};

/// Ten seconds of a match's second minute, with the whole map visible unless the rules have vision.
void serving(benchmark::State& state, const char* path) {
  constexpr int warm_ticks = 30;
  constexpr int ticks = 300;
  Match match(must_load(load_rules(repository_path(path))));
  while (match.world.tick().value < 2700) match.step();
  Snapshot midway;
  match.world.save(midway);
  const auto go_back = [&]() -> World& {
    if (!match.world.restore(midway)) state.SkipWithError("the world cannot go back");
    return match.world;
  };
  const auto bytes_a_second = [&](const ServedMatch& served) {
    if (!served.all_play()) state.SkipWithError("a client is not playing");
    return static_cast<double>(served.bytes_down) / seats / ticks * match.world.rules().tick_rate();
  };
  while (state.KeepRunning()) {
    go_back();
    for (int tick = 0; tick < warm_ticks; ++tick) match.world.step();
    const double bare = seconds_for([&] {
      for (int tick = 0; tick < ticks; ++tick) match.world.step();
    });
    ServedMatch near(go_back(), 0, 0);
    near.run(warm_ticks);
    near.run(ticks);
    state.counters["bare_step_us"] = bare * 1e6 / ticks;
    state.counters["server_steps"] = near.server_seconds / bare;
    state.counters["server_allocations"] = static_cast<double>(near.server_allocations);
    state.counters["client_steps"] = near.client_seconds / seats / bare;
    state.counters["bytes"] = bytes_a_second(near);
    for (const auto& [name, round_trip, loss] : {std::tuple{"bytes_250ms", 8, 0U}, {"bytes_100ms_5%", 3, 5U}}) {
      ServedMatch far(go_back(), round_trip, loss);
      far.run(warm_ticks);
      far.run(ticks);
      state.counters[name] = bytes_a_second(far);
    }
  }
}
BENCHMARK_CAPTURE(serving, release, release_match)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(serving, present, present_match)->Unit(benchmark::kSecond)->Iterations(1);

/// A whole match, with ten clients 100 ms away.
void served_match(benchmark::State& state, const char* path) {
  const Rules rules = must_load(load_rules(repository_path(path)));
  while (state.KeepRunning()) {
    Match match(rules);
    ServedMatch served(match.world, 3, 0);
    std::vector<Input> inputs;
    while (!match.over()) {
      if (match.world.tick().value == 900) served.server_allocations = 0;
      detail::scenario_inputs(match.world, inputs);
      served.step(inputs);
    }
    if (!served.all_play()) state.SkipWithError("a client is not playing");
    const double seconds = static_cast<double>(match.world.tick().value) / rules.tick_rate();
    state.counters["minutes"] = seconds / 60;
    state.counters["server_seconds"] = served.server_seconds;
    state.counters["server_allocations"] = static_cast<double>(served.server_allocations);
    state.counters["bytes"] = static_cast<double>(served.bytes_down) / seats / seconds;
  }
}
BENCHMARK_CAPTURE(served_match, release, release_match)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(served_match, present, present_match)->Unit(benchmark::kSecond)->Iterations(1);

/// What the client had not foreseen, by the events that came with a correction.
const char* cause_of_correction(const Client& client) {
  const char* cause = "other_units_course";
  for (const auto& [fate, event] : client.notices()) {
    if (event.unit != client.unit() || fate == Fate::confirmed) continue;
    const bool forced = event.type == EventType::motion_started || event.type == EventType::teleported ||
                        event.type == EventType::buff_applied || event.type == EventType::unit_died;
    if (forced && event.other && event.other != event.unit) return "control_or_death";
    if (event.type == EventType::order_started || event.type == EventType::cast_started) cause = "bots_choice";
  }
  return cause;
}

/// Corrections a second that move a client's hero, in the team fight at 100 ms and 5% loss.
void corrections(benchmark::State& state) {
  const Rules rules =
      must_load(load_rules(repository_path("tests/compatibility/release-0.1/configs/moba/teamfight.xml")));
  while (state.KeepRunning()) {
    Match match(rules);
    ServedMatch served(match.world, 3, 5);
    const double each = static_cast<double>(rules.tick_rate()) / match.length.value / seats;
    std::vector<Input> inputs;
    while (!match.over()) {
      detail::scenario_inputs(match.world, inputs);
      served.step(inputs);
      for (const Client& client : served.clients) {
        for (const Correction& correction : client.corrections()) {
          if (correction.moved == Vec3{}) continue;
          state.counters["moving"].value += each;
          state.counters[cause_of_correction(client)].value += each;
          if (detail::length(correction.moved) >= Number::of(1)) state.counters["by_1_or_more"].value += each;
        }
      }
    }
  }
}
BENCHMARK(corrections)->Unit(benchmark::kSecond)->Iterations(1);

}  // namespace
}  // namespace riposte::bench
