#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/shared/live_match.hpp"
#include "cli/shared/play.hpp"
#include "cli/shared/replay_file.hpp"
#include "cli/shared/text.hpp"
#include "riposte/enet.hpp"
#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::cli {
namespace {

struct ServeArguments : PlayArguments {
  std::string address = "127.0.0.1";
  std::int32_t port = default_port;
  std::int32_t players = 0;
  std::int32_t send_every = 1;
  std::string password;
  std::string record;
};

#ifdef RIPOSTE_WITH_ENET

/// A scenario's world, with a seat for each of its units.
class ServedMatch {
 public:
  ServedMatch(const Rules& rules, const ServeArguments& arguments)
      : scenario_(detail::Access::set(rules).shared<detail::Scenario>()),
        world_(detail::create_scenario_world(rules, options_of(arguments))),
        server_(world_, {.send_interval = Ticks{arguments.send_every}}),
        seats_(scenario_.actors.size()) {
    for (const auto& actor : scenario_.actors) {
      const UnitId unit = scenario_.find(actor.name);
      server_.seat(ticket_for(actor.name, arguments.password), {&unit, 1});
    }
  }

  /// Says how many seats have been taken.
  std::int32_t receive(EnetLink& link) {
    for (const Packet& packet : link.receive()) {
      const Fault fault = server_.receive(packet.peer, packet.bytes);
      if (fault && refused_.insert(packet.peer).second)
        complain(fmt::format("connection {}: {}", packet.peer, fault.reason));
    }
    std::int32_t taken = 0;
    for (std::uint32_t seat = 0; seat < seats_.size(); ++seat) taken += server_.status(seat).joins != 0 ? 1 : 0;
    return taken;
  }

  void step(EnetLink& link) {
    detail::scenario_inputs(world_, inputs_);
    std::erase_if(inputs_, [&](const Input& it) {
      return is_order(it.type) && server_.status(detail::index_of(it.unit)).joins != 0;
    });
    server_.step(inputs_);
    link.send(server_.outgoing());
    replay.add(world_, server_.inputs());
    for (std::uint32_t seat = 0; seat < seats_.size(); ++seat) {
      const SeatStatus is = server_.status(seat);
      const SeatStatus& was = seats_[seat].status;
      const char* news = is.joins != was.joins            ? (was.joins == 0 ? "joined" : "joined again")
                         : was.connected && !is.connected ? "is silent"
                                                          : nullptr;
      if (news != nullptr)
        print(fmt::format("tick {}: {} {}\n", world_.tick().value - 1, scenario_.actors[seat].name, news));
      seats_[seat] = {is, seats_[seat].ticks + (is.connected ? 1U : 0U)};
    }
  }

  [[nodiscard]] bool over(Ticks length) const { return world_.tick().value >= length.value || world_.result(); }

  void report() const {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      const auto& [status, ticks] = seats_[seat];
      if (ticks == 0) continue;
      const auto rate = static_cast<std::uint64_t>(world_.rules().tick_rate());
      print(fmt::format("{}: {} orders run, {} late, {} refused; {} bytes/s down, {} up\n", scenario_.actors[seat].name,
                        status.orders_run, status.orders_late, status.orders_refused, status.bytes_sent * rate / ticks,
                        status.bytes_received * rate / ticks));
    }
    print(fmt::format("Served {}. Checksum {:016x}.\n", counted(world_.tick().value, "tick"), world_.checksum()));
  }

  ReplayOutput replay;

 private:
  struct Tally {
    SeatStatus status;
    std::uint64_t ticks = 0;  ///< on which it was connected
  };
  [[nodiscard]] WorldOptions options_of(const ServeArguments& arguments) const {
    WorldOptions options = scenario_.options;
    options.seed = arguments.seed.value_or(options.seed);
    return options;
  }

  const detail::Scenario& scenario_;
  World world_;
  Server server_;
  std::vector<Tally> seats_;
  std::vector<Input> inputs_;
  std::set<std::uint32_t> refused_;
};

int serve_file(const ServeArguments& arguments) {
  const LoadResult loaded = arguments.load();
  complain(loaded.diagnostics);
  if (!loaded.rules) return exit_bad_input;
  const auto& scenario = detail::Access::set(*loaded.rules).shared<detail::Scenario>();
  EnetLink link;
  Fault fault;
  if (overwrites_rules(*loaded.rules, arguments.record))
    fault = {arguments.record + ": the replay would overwrite this rules file"};
  if (static_cast<std::size_t>(arguments.players) > scenario.actors.size())
    fault = {"--players is more than the scenario has units"};
  if (!fault) fault = link.listen(arguments.address, static_cast<std::uint16_t>(arguments.port));
  if (fault) {
    complain(fault.reason);
    return exit_bad_input;
  }

  ServedMatch match(*loaded.rules, arguments);
  if (!arguments.record.empty() && !match.replay.start(*loaded.rules, arguments.record, arguments.seed))
    return exit_bad_input;
  const Ticks length = arguments.options().ticks.value_or(scenario.ticks);
  TickTimer timer(loaded.rules->tick_rate());
  print(fmt::format("Serving on {}:{}\n", arguments.address, link.port()));
  while (!match.over(length) && timer.wait()) {
    if (match.receive(link) >= arguments.players) match.step(link);
  }
  match.report();
  return match.replay.finish() ? exit_ok : exit_bad_input;
}

#else

int serve_file(const ServeArguments& /*arguments*/) {
  complain(no_transport);
  return exit_bad_input;
}

#endif

}  // namespace

Command serve_command() {
  const auto a = std::make_shared<ServeArguments>();
  return {"serve",
          "Run a scenario in real time, for clients to join and play its units",
          {{"FILE", &a->file, "A rules file with a <Scenario>"},
           {"--address", &a->address, "Listen on this IPv4 address instead of loopback; 0.0.0.0 is all of them"},
           {.name = "--port", .into = &a->port, .help = "The UDP port; 0 takes any free one", .most = 65535},
           {"--players", &a->players, "Start only when this many have joined", "N"},
           {"--password", &a->password, "Clients must give the same; it travels unencrypted"},
           seed_option(a->seed),
           ticks_option(a->ticks),
           {.name = "--send-every", .into = &a->send_every, .help = "Ticks between updates", .least = 1, .most = 15},
           {"--record", &a->record, "Write a replay as the match goes", "OUT"}},
          [a] { return serve_file(*a); }};
}

}  // namespace riposte::cli
