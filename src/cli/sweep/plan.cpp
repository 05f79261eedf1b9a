#include <fmt/format.h>

#include <algorithm>

#include "cli/shared/losses.hpp"
#include "cli/shared/overrides.hpp"
#include "cli/shared/play.hpp"
#include "cli/shared/text.hpp"
#include "cli/sweep/sweep.hpp"
#include "core/random.hpp"
#include "core/suggest.hpp"
#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "schema/expressions/expression.hpp"
#include "sim/access.hpp"
#include "systems/states/entry.hpp"

namespace riposte::cli {
namespace {

constexpr std::size_t most_variants = 1024;

const detail::Scenario& swept_scenario(const Rules& rules) {
  return detail::Access::set(rules).shared<detail::Scenario>();
}

bool refuse_sweep(const std::string& problem) {
  complain("riposte sweep: " + problem);
  return false;
}

bool is_controlled(const UnitView& view, const std::vector<FlagId>& flags) {
  if (!flags.empty()) return std::any_of(flags.begin(), flags.end(), [&](FlagId flag) { return view.has(flag); });
  for (const detail::Entry& entry : detail::stack_of(detail::Access::unit(view))) {
    if (entry.suspended == 0 && entry.owner.debuff != 0) return true;
  }
  return false;
}

/// Adds up what each unit that has been in a match dealt and suffered.
class MatchLedger {
 public:
  struct Account {
    std::int16_t team = 0;
    UnitId leader{};  ///< its first summoner, or itself
    Number damage{};
    std::int64_t controlled = 0;
    bool held = false;
  };

  explicit MatchLedger(const World& world) : listed_(swept_scenario(world.rules()).actors.size()) {
    for (const UnitId id : world.units()) open(world, id, world.unit(id)->owner());
  }

  void record(const World& world, const std::vector<FlagId>& control) {
    for (const Event& event : world.events()) {
      if (event.type == EventType::unit_spawned) open(world, event.unit, event.other);
      if (event.type != EventType::damaged) continue;
      const auto dealer = accounts_.find(event.other);
      const auto victim = accounts_.find(event.unit);
      if (dealer == accounts_.end() || victim == accounts_.end()) continue;
      if (dealer->second.team != victim->second.team) dealer->second.damage += event.amount;
    }
    for (std::uint32_t index = 0; index < listed_; ++index) {
      const std::optional<UnitView> unit = world.unit(detail::make_unit_id(index, 1));
      if (!unit) continue;
      // What lands in Resolve counts from the next tick, so a tick must both start and end under control.
      Account& account = accounts_[unit->id()];
      const bool was_held = std::exchange(account.held, is_controlled(*unit, control));
      if (was_held && account.held) ++account.controlled;
    }
  }

  /// The cells of damage and of seconds under control, over the accounts that count.
  template <class Counts>
  [[nodiscard]] std::string cells(std::int32_t tick_rate, Counts counts) const {
    Account total;
    for (const auto& [id, account] : accounts_) {
      if (!counts(account)) continue;
      total.damage += account.damage;
      total.controlled += account.controlled;
    }
    return fmt::format(",{},{}", to_string(total.damage), to_string(Number::ratio(total.controlled, tick_rate)));
  }

 private:
  void open(const World& world, UnitId id, UnitId owner) {
    const auto summoner = accounts_.find(owner);
    Account account{.leader = id};
    if (summoner != accounts_.end()) account = {summoner->second.team, summoner->second.leader};
    if (const std::optional<UnitView> unit = world.unit(id)) account.team = unit->team();
    accounts_.emplace(id, account);
  }

  std::size_t listed_;
  std::map<UnitId, Account> accounts_;
};

}  // namespace

std::optional<SweepPlan> SweepPlan::load(const std::string& file, const SweepSettings& settings) {
  SweepPlan plan;
  plan.settings_ = settings;
  std::vector<std::vector<std::string>> choices;
  for (const std::string& text : settings.overrides) {
    std::string problem;
    const std::optional<detail::Override> parsed = parse_override(text, problem);
    if (!parsed) {
      refuse_sweep(problem);
      return {};
    }
    const std::string& place = parsed->place;
    const auto index =
        static_cast<std::size_t>(std::find(plan.places_.begin(), plan.places_.end(), place) - plan.places_.begin());
    if (index == choices.size()) {
      plan.places_.push_back(place);
      choices.emplace_back();
    }
    choices[index].push_back(parsed->value);
  }
  std::size_t count = 1;
  for (const auto& values : choices) count = std::min(count * values.size(), most_variants + 1);
  if (count > most_variants) {
    refuse_sweep(fmt::format("the overrides make more than {} variants", most_variants));
    return {};
  }
  for (std::size_t variant = 0; variant < count; ++variant) {
    std::vector<std::string> values;
    std::size_t run = count;
    for (const auto& each : choices) values.push_back(each[variant / (run /= each.size()) % each.size()]);
    if (!plan.add_variant(file, values)) return {};
  }
  std::sort(plan.teams_.begin(), plan.teams_.end());
  plan.teams_.erase(std::unique(plan.teams_.begin(), plan.teams_.end()), plan.teams_.end());
  return plan;
}

bool SweepPlan::add_variant(const std::string& file, const std::vector<std::string>& values) {
  PlayArguments arguments{.file = file, .scenario = settings_.scenario};
  for (std::size_t i = 0; i < values.size(); ++i) arguments.set.push_back(places_[i] + '=' + values[i]);
  const auto [rules, diagnostics] = arguments.load();
  if (variants_.empty() || !rules) complain(diagnostics);
  if (!rules) return false;
  Variant variant{*rules, values};
  const detail::Scenario& scenario = swept_scenario(*rules);
  std::vector<std::string_view> names;
  for (const detail::Scenario::Actor& actor : scenario.actors) {
    teams_.push_back(actor.spawn.team);
    names.emplace_back(actor.name);
  }
  for (const std::string& name : settings_.units) {
    variant.units.push_back(scenario.find(name));
    if (!variant.units.back())
      return refuse_sweep(
          fmt::format("--unit: the scenario has no unit \"{}\"{}", name, detail::did_you_mean(name, names)));
  }
  std::uint64_t stamp =
      detail::mix(rules->hash(), static_cast<std::uint64_t>(settings_.ticks.value_or(scenario.ticks.value)));
  for (const std::string& name : settings_.control) {
    variant.control.push_back(rules->find<FlagId>(name));
    if (!variant.control.back()) {
      std::vector<std::string_view> flags;
      detail::Access::set(*rules).list_names(Kind::flag, flags);
      return refuse_sweep(
          fmt::format("--control: the rules have no flag \"{}\"{}", name, detail::did_you_mean(name, flags)));
    }
    stamp = detail::mix(stamp, variant.control.back().value);
  }
  if (const auto usual = rules->find<FlagId>("Control"); usual && variant.control.empty()) variant.control = {usual};
  // The letter keeps a spreadsheet from reading it as a number.
  variant.stamp = fmt::format("r{:016x}", stamp);
  variants_.push_back(std::move(variant));
  return true;
}

std::string SweepPlan::header() const {
  std::string line = "seed,variant,rules,winner,ticks,seconds";
  for (const std::int16_t team : teams_) line += fmt::format(",team {0} damage,team {0} control", team);
  for (const std::string& unit : settings_.units)
    line += "," + csv_cell(unit + " damage") + "," + csv_cell(unit + " control");
  for (const std::string& place : places_) line += "," + csv_cell(place + "=");
  return line;
}

std::optional<SweptMatch> SweepPlan::play(std::uint64_t seed, std::size_t variant,
                                          const std::atomic<bool>& stop) const {
  WorldOptions options = swept_scenario(variants_[variant].rules).options;
  options.seed = seed;
  return play(options, variant, stop);
}

std::optional<SweptMatch> SweepPlan::play(const WorldOptions& options, std::size_t variant,
                                          const std::atomic<bool>& stop) const {
  constexpr std::uint32_t most_events = 1U << 22;
  const Variant& played = variants_[variant];
  const detail::Scenario& scenario = swept_scenario(played.rules);
  World world = detail::create_scenario_world(played.rules, options);
  MatchLedger ledger(world);
  Losses losses;
  std::vector<Input> inputs;
  while (world.tick().value < settings_.ticks.value_or(scenario.ticks.value) && !world.result()) {
    if (stop.load(std::memory_order_relaxed)) return {};
    detail::scenario_inputs(world, inputs);
    world.step(inputs);
    losses.observe(world);
    if (losses.gameplay() || (losses.events() && options.max_events == most_events))
      return SweptMatch{"", losses.diagnostics(true)};
    if (losses.events()) {
      // Damage is added up from events. Room for them changes no outcome, so the match is played again with more.
      WorldOptions roomier = options;
      roomier.max_events = std::min(2 * (options.max_events + world.dropped_events()), most_events);
      std::optional<SweptMatch> again = play(roomier, variant, stop);
      if (again && !again->row.empty()) again->losses = losses.diagnostics();
      return again;
    }
    ledger.record(world, played.control);
  }

  const std::optional<MatchResult> result = world.result();
  const std::string winner = !result ? "none" : result->winner == 0 ? "draw" : std::to_string(result->winner);
  const std::int32_t rate = played.rules.tick_rate();
  std::string row = fmt::format("{},{},{},{},{},{}", options.seed, variant + 1, played.stamp, winner,
                                world.tick().value, to_string(Number::ratio(world.tick().value, rate)));
  for (const std::int16_t team : teams_)
    row += ledger.cells(rate, [team](const auto& account) { return account.team == team; });
  for (const UnitId unit : played.units)
    row += ledger.cells(rate, [unit](const auto& account) { return account.leader == unit; });
  for (const std::string& value : played.values) row += "," + override_cell(value);
  return SweptMatch{row, {}};
}

}  // namespace riposte::cli
