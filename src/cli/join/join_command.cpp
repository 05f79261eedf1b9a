#include <fmt/format.h>

#include <algorithm>

#include "cli/join/bot.hpp"
#include "cli/shared/live_match.hpp"
#include "cli/shared/play.hpp"
#include "cli/shared/timeline.hpp"
#include "core/random.hpp"
#include "riposte/enet.hpp"
#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte::cli {
namespace {

struct JoinArguments : PlayArguments {
  std::string unit;
  std::string address = "127.0.0.1";
  std::int32_t port = default_port;
  std::string password;
  bool bot = false;
  bool events = false;
  std::int32_t timeout = 30;
};

#ifdef RIPOSTE_WITH_ENET

/// The orders that a scenario gives one unit.
class ScriptedOrders {
 public:
  explicit ScriptedOrders(const Rules& rules) : script_(detail::create_scenario_world(rules)) {}

  /// Those due by now. What fell due over a second ago, before the client came, is left out.
  std::vector<Input> orders(const World& world, UnitId unit) {
    std::vector<Input> due;
    std::vector<Input> all;
    Tick& tick = detail::Access::sim(script_).arena.header().tick;
    for (tick = std::max(tick, world.tick() + Ticks{-world.rules().tick_rate()}); tick <= world.tick(); ++tick.value) {
      detail::scenario_inputs(script_, all);
      std::copy_if(all.begin(), all.end(), std::back_inserter(due),
                   [&](const Input& it) { return is_order(it.type) && it.unit == unit; });
    }
    return due;
  }

 private:
  World script_;
};

struct JoinTally {
  std::uint64_t confirmed = 0;
  std::uint64_t retracted = 0;
  std::uint64_t corrections = 0;
  UnitNames names;

  void count(const Client& client, bool prints) {
    if (prints) names.observe(client.world());
    corrections += client.corrections().size();
    for (const Notice& notice : client.notices()) {
      if (notice.fate == Fate::shown) continue;
      const bool stands = notice.fate == Fate::confirmed;
      ++(stands ? confirmed : retracted);
      if (prints)
        print(fmt::format("{:>6} {}{}\n", notice.event.tick.value,
                          stands ? "" : "retracted: ", tell(client.world().rules(), names, notice.event)));
    }
  }
};

int play_joined(const JoinArguments& arguments, const Rules& rules, EnetLink& link) {
  const Ticks length = detail::Access::set(rules).shared<detail::Scenario>().ticks;
  Client client(rules, {.ticket = ticket_for(arguments.unit, arguments.password)});
  RandomBot bot(arguments.seed.value_or(detail::hash_name(arguments.unit)));
  ScriptedOrders script(rules);
  JoinTally tally;
  std::int64_t played = 0;
  std::int64_t waited = 0;
  TickTimer timer(rules.tick_rate());
  while (played < arguments.ticks.value_or(INT32_MAX) && timer.wait()) {
    for (const Packet& packet : link.receive()) client.receive(packet.bytes);
    const UnitId unit = client.unit();
    client.step(!unit           ? std::vector<Input>{}
                : arguments.bot ? bot.orders(client.world(), unit)
                                : script.orders(client.world(), unit));
    link.send(client.outgoing());
    tally.count(client, arguments.events);

    const World& known = client.confirmed();
    if (client.connection() == Connection::refused) {
      complain("the server refused: " + client.refusal());
      return exit_bad_input;
    }
    if (known.result() ||
        (client.connection() == Connection::interrupted && known.tick().value + rules.tick_rate() >= length.value &&
         known.tick().value <= length.value))
      break;
    if (client.connection() == Connection::playing) {
      if (played++ == 0) print(fmt::format("Playing {} from tick {}\n", arguments.unit, known.tick().value));
      waited = 0;
    } else if (++waited > std::int64_t{arguments.timeout} * rules.tick_rate()) {
      complain(fmt::format("no answer from {}:{} for {}s", arguments.address, arguments.port, arguments.timeout));
      return exit_failed;
    }
  }
  print(fmt::format("Left at tick {}: {} events confirmed, {} retracted, {} corrections.\n",
                    client.confirmed().tick().value, tally.confirmed, tally.retracted, tally.corrections));
  return exit_ok;
}

int join_server(const JoinArguments& arguments) {
  const LoadResult loaded = arguments.load();
  complain(loaded.diagnostics);
  if (!loaded.rules) return exit_bad_input;
  const auto& scenario = detail::Access::set(*loaded.rules).shared<detail::Scenario>();
  if (!scenario.find(arguments.unit)) {
    std::string known;
    for (const auto& actor : scenario.actors) known += ' ' + actor.name;
    complain(fmt::format("{}: the scenario has no unit \"{}\"; it has:{}", arguments.file, arguments.unit, known));
    return exit_bad_input;
  }
  EnetLink link;
  if (const Fault fault = link.connect(arguments.address, static_cast<std::uint16_t>(arguments.port))) {
    complain(fault.reason);
    return exit_bad_input;
  }
  return play_joined(arguments, *loaded.rules, link);
}

#else

int join_server(const JoinArguments& /*arguments*/) {
  complain(no_transport);
  return exit_bad_input;
}

#endif

}  // namespace

Command join_command() {
  const auto a = std::make_shared<JoinArguments>();
  return {"join",
          "Play one unit of a served scenario, with its scripted orders or as a bot",
          {{"FILE", &a->file, "The same rules as the server's"},
           {"--unit", &a->unit, "The scenario's unit to play", "ID", true},
           {"--address", &a->address, "The server's, if it is not on this machine"},
           {.name = "--port", .into = &a->port, .help = "The server's UDP port", .least = 1, .most = 65535},
           {"--password", &a->password, "The server's, if it has one"},
           {"--bot", &a->bot, "Give random orders instead of the scenario's"},
           {.name = "--seed", .into = &a->seed, .help = "The bot's seed", .needs = {"--bot"}},
           {.name = "--ticks", .into = &a->ticks, .help = "Leave after playing this many ticks", .least = 1},
           {.name = "--timeout",
            .into = &a->timeout,
            .help = "Give up after this many seconds without an answer",
            .least = 1},
           {"--events", &a->events, "Print each event as it is confirmed or retracted"}},
          [a] { return join_server(*a); }};
}

}  // namespace riposte::cli
