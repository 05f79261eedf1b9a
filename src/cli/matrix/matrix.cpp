#include "cli/matrix/matrix.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/shared/command.hpp"
#include "cli/shared/progress.hpp"
#include "riposte/buffs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "sim/effects.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/states/hooks.hpp"
#include "systems/states/stack.hpp"
#include "world/install.hpp"
#include "xml/load.hpp"

namespace riposte::cli {
namespace {

/// The file under test, with a unit to try things on and the two general purges.
std::string trial_rules_xml(const std::string& file, std::int32_t tick_rate, const std::string& own_name) {
  const std::string include = xml_escaped(file.substr(file.find_last_of("/\\") + 1));
  return fmt::format(R"(<Riposte format="1" tickRate="{0}"><Include path="{1}"/><State id="{2}"/>
    <UnitType id="{2}" base="{2}"><Base attribute="maxHealth" value="1000000000"/></UnitType>
    <Effects id="{2}"><Purge strength="basic"/><Purge strength="strong"/></Effects></Riposte>)",
                     tick_rate, include, own_name);
}

/// A name that no definition has.
std::string unused_name(const Rules& rules) {
  std::string name = "matrix";
  while (rules.find(Kind::state, name) || rules.find(Kind::unit_type, name) || rules.find(Kind::effects, name)) {
    name += '_';
  }
  return name;
}

/// The name of the definition in which an element stands; empty in a scenario.
std::string enclosing_name(const detail::RuleSet& set, Where where) {
  Where nearest;
  std::string name;
  const auto consider = [&](Where start, std::string_view as) {
    if (start.file != where.file || start > where || start <= nearest) return;
    nearest = start;
    name = as;
  };
  for (const Kind kind : detail::declared_kinds) {
    for (std::size_t i = 1; i <= set.count(kind); ++i) {
      const detail::Definition& def = set.at({kind, static_cast<std::uint16_t>(i)});
      consider(def.where, def.name);
    }
  }
  for (const auto& scenario : set.shared<detail::Scenario>().written) consider(scenario->where, "");
  return name;
}

/// Plays each pair of states or buffs on one plain unit, from the same clean world.
class PairTrials {
 public:
  PairTrials(const Rules& rules, const std::string& own_name)
      : rules_(rules), set_(detail::Access::set(rules)), own_name_(own_name), world_(rules, {.max_units = 16}) {
    const auto type = rules.find<UnitTypeId>(own_name);
    subject_ = world_.spawn({type, 1}).unit;
    enemy_ = world_.spawn({type, 2}).unit;
    world_.step();
    world_.save(clean_);
  }

  Grid states() {
    std::vector<StateId> states = set_.all<StateId>();
    std::erase(states, rules_.find<StateId>(own_name_));
    Grid grid{{"held / arriving"}};
    Progress progress("Tried", false, "rows of states");
    for (const StateId held : states) {
      progress.show(std::ssize(grid) - 1, std::ssize(states));
      grid.front().emplace_back(rules_.name(held));
      std::vector<std::string> row{std::string(rules_.name(held))};
      for (const StateId arriving : states) row.emplace_back(meet(held, arriving));
      grid.push_back(std::move(row));
    }
    return grid;
  }

  /// `purges` has each `<Purge>` element in the rules, in file order.
  Grid debuffs(const std::vector<detail::Effect>& purges) {
    const Debuffs debuffs = find_debuffs();
    Grid grid{{"debuff"}};
    for (const BuffId buff : debuffs.all) grid.push_back({std::string(rules_.name(buff))});
    const auto add_column = [&](const std::string& heading, const std::vector<std::string>& cells) {
      std::string unique = heading;
      for (int n = 2; std::count(grid[0].begin(), grid[0].end(), unique) != 0; ++n) {
        unique = fmt::format("{} {}", heading, n);
      }
      grid[0].push_back(unique);
      for (std::size_t i = 0; i < cells.size(); ++i) grid[i + 1].push_back(cells[i]);
    };

    std::multimap<std::pair<bool, std::string>, const detail::Effect*> named;
    for (const detail::Effect& purge : purges) {
      const bool general = purge.where.file == 0;
      const std::string owner = general ? (named.empty() ? "basic" : "strong") : enclosing_name(set_, purge.where);
      if (!owner.empty()) named.emplace(std::pair(!general, owner), &purge);
    }
    std::vector<BuffId> guards = set_.all<BuffId>();
    std::erase_if(guards, [&](BuffId guard) { return !may_answer(guard, debuffs); });

    Progress progress("Tried", false, "purges and buffs");
    const std::int64_t columns = std::ssize(named) + std::ssize(guards);
    std::int64_t done = 0;
    for (const auto& [name, purge] : named) {
      progress.show(done++, columns);
      std::vector<std::string> cells;
      for (const BuffId debuff : debuffs.all) cells.emplace_back(purged(*purge, debuff) ? "removed" : "stays");
      if (!name.first || std::count(cells.begin(), cells.end(), "removed") != 0)
        add_column(name.second + " purge", cells);
    }
    for (const BuffId guard : guards) {
      progress.show(done++, columns);
      bool answers = false;
      std::vector<std::string> cells;
      for (const BuffId debuff : debuffs.all) {
        const Landing landing = land(guard, debuff);
        cells.emplace_back(landing.cell);
        answers = answers || landing.answered;
      }
      if (answers) add_column(fmt::format("{} immunity", rules_.name(guard)), cells);
    }
    return grid;
  }

 private:
  struct Debuffs {
    std::vector<BuffId> all;
    std::vector<BuffId> with_effects;  ///< those that may set off more than the arrival of their state
    detail::StateBits obstacles = 0;   ///< to any of their states
  };
  struct Landing {
    std::string_view cell;
    bool answered;
  };

  Debuffs find_debuffs() {
    Debuffs debuffs;
    for (const BuffId buff : set_.all<BuffId>()) {
      const detail::BuffDef& def = set_[buff];
      if (!def.debuff) continue;
      trial({inflict(buff)});
      if (!instance(buff).buff) continue;
      debuffs.all.push_back(buff);
      if (def.state) debuffs.obstacles |= set_[def.state].obstacles;
      if (def.whens != 0 || !def.auras.empty() || has_hooks(def.state)) debuffs.with_effects.push_back(buff);
    }
    return debuffs;
  }

  [[nodiscard]] bool has_hooks(StateId state) const { return state && detail::has_state_hooks(set_[state]); }

  Landing land(BuffId guard, BuffId debuff) {
    trial({{InputType::apply_buff, subject_, guard}, inflict(debuff)});
    const Reason refusal = reason_of(EventType::buff_refused, debuff);
    const bool refused = refusal != Reason::none;
    const bool dormant = instance(debuff).dormant;
    // One debuff's state keeping out another's is in the table of states.
    return {refused   ? "refused"
            : dormant ? "dormant"
                      : "lands",
            set_[guard].debuff ? refusal == Reason::immune : refused || dormant};
  }

  /// Most buffs get no column, and what they bring to a unit shows that without a trial against every debuff.
  bool may_answer(BuffId guard, const Debuffs& debuffs) {
    constexpr std::uint64_t state_signals =
        detail::bit_of(detail::signals::state_activated) | detail::bit_of(detail::signals::state_deactivated);
    const bool is_debuff = set_[guard].debuff;
    bool reacts = false;
    trial({{InputType::apply_buff, subject_, guard}});
    for (const Event& event : world_.events()) {
      if (event.unit != subject_) continue;
      if (event.type == EventType::buff_applied) {
        const detail::BuffDef& def = set_[BuffId::of(event.what)];
        if (!def.immunities.empty() || (def.signals & state_signals) != 0) return true;
        if (!is_debuff && !def.diminish.flags.empty()) return true;
        reacts = reacts || def.whens != 0;
      } else if (event.type == EventType::state_added) {
        const StateId state = StateId::of(event.what);
        if (has_hooks(state) || (!is_debuff && (set_[state].bit & debuffs.obstacles) != 0)) return true;
      }
    }
    return reacts && std::any_of(debuffs.with_effects.begin(), debuffs.with_effects.end(),
                                 [&](BuffId debuff) { return land(guard, debuff).answered; });
  }

  void trial(std::initializer_list<Input> inputs) {
    (void)world_.restore(clean_);
    world_.step({inputs.begin(), inputs.size()});
  }
  [[nodiscard]] Input inflict(BuffId buff) const { return {InputType::apply_buff, enemy_, buff, subject_}; }

  [[nodiscard]] Reason reason_of(EventType type, Ref what) const {
    for (const Event& event : world_.events()) {
      if (event.type == type && event.unit == subject_ && event.what == what) return event.reason;
    }
    return Reason::none;
  }
  [[nodiscard]] BuffView instance(BuffId buff) const {
    const std::optional<UnitView> unit = world_.unit(subject_);
    for (std::size_t i = 0; unit && i < buff_count(*unit); ++i) {
      if (buff_at(*unit, i).buff == buff) return buff_at(*unit, i);
    }
    return {};
  }
  [[nodiscard]] StateView entry(StateId state) const {
    const std::optional<UnitView> unit = world_.unit(subject_);
    for (std::size_t i = 0; unit && i < unit->stack_size(); ++i) {
      if (unit->stack(i).state == state) return unit->stack(i);
    }
    return {};
  }

  /// A second bare push would only renew the first, so the two get different owners, as two skills would have.
  std::string_view meet_itself(StateId state) {
    (void)world_.restore(clean_);
    detail::Sim& sim = detail::Access::sim(world_);
    detail::push_state(sim, sim.write(subject_), state, {.instance = 1});
    const Input push{InputType::push_state, subject_, state};
    if (!world_.check(push).accepted()) return "refuse";
    world_.step({&push, 1});
    return reason_of(EventType::state_removed, state) == Reason::replaced ? "replace" : "coexist";
  }

  std::string_view meet(StateId held, StateId arriving) {
    if (held == arriving) return meet_itself(held);
    trial({{InputType::push_state, subject_, held}, {InputType::push_state, subject_, arriving}});
    if (!entry(arriving).state) return "refuse";
    if (!entry(held).state) return reason_of(EventType::state_removed, held) == Reason::replaced ? "replace" : "cancel";
    if (entry(held).suspended) return "suspend";
    return entry(arriving).suspended ? "wait" : "coexist";
  }

  bool purged(const detail::Effect& purge, BuffId debuff) {
    trial({inflict(debuff)});
    detail::Sim& sim = detail::Access::sim(world_);
    const detail::ConstUnit subject = sim.find(subject_);
    if (subject) detail::run_effect(sim, purge, {detail::Context::of(subject)});
    return !instance(debuff).buff;
  }

  const Rules& rules_;
  const detail::RuleSet& set_;
  std::string own_name_;
  World world_;
  UnitId subject_;
  UnitId enemy_;
  Snapshot clean_;
};

}  // namespace

std::optional<Matrices> simulate_matrices(const std::string& file, std::string_view table) {
  const std::optional<Rules> plain = load_or_complain(file);
  if (!plain) return {};

  // A purge can stand in a tree, a hook or a list, so each is noted as the loader reads it.
  std::map<std::pair<std::uint16_t, Where>, detail::Effect> found;
  const auto registry = std::make_shared<detail::Registry>();
  detail::install_everything(*registry);
  for (detail::EffectType& type : registry->effects) {
    if (type.traits != detail::Traits::purges) continue;
    type.read = [&found, &type, read = type.read](detail::Form& f) {
      std::shared_ptr<const void> def = read(f);
      if (f.reading()) found.emplace(std::pair(f.where().file, f.where()), detail::Effect{&type, def, {}, f.where()});
      return def;
    };
  }
  const std::string name = unused_name(*plain);
  const auto set = detail::load_xml(registry, file + ".matrix", trial_rules_xml(file, plain->tick_rate(), name), {});
  if (set->failed()) {
    complain(set->diagnostics);
    return {};
  }
  std::vector<detail::Effect> purges;
  for (const auto& one : found) purges.push_back(one.second);
  const Rules rules = detail::Access::wrap(set);
  PairTrials trials(rules, name);
  return Matrices{table != "debuffs" ? trials.states() : Grid{}, table != "states" ? trials.debuffs(purges) : Grid{}};
}

}  // namespace riposte::cli
