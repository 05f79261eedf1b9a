#include "scenario/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "riposte/buffs.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "sim/evaluate.hpp"

namespace riposte::detail {
namespace {

template <class Items, class Show>
std::string shown_list(const Items& items, std::string_view between, Show show) {
  std::string text;
  for (const auto& item : items) text += fmt::format("{}{}", text.empty() ? "" : between, show(item));
  return text;
}

/// A step ends by moving the clock on, but an expectation is about the tick that ran.
class OnLastTick {
 public:
  explicit OnLastTick(Sim& sim) : tick_(sim.arena.header().tick) { --tick_.value; }
  OnLastTick(const OnLastTick&) = delete;
  OnLastTick& operator=(const OnLastTick&) = delete;
  ~OnLastTick() { ++tick_.value; }

 private:
  Tick& tick_;
};

class ExpectationJudge {
 public:
  ExpectationJudge(World& world, const Expectation& expected)
      : world_(world), sim_(Access::sim(world)), rules_(sim_.rules), expected_(expected) {}

  std::vector<std::string> judge(std::uint32_t& events) {
    if (const std::optional<UnitView> unit = world_.unit(expected_.unit)) {
      check_states(*unit);
      check_buffs(*unit);
      for (const Expectation::Word& word : expected_.words) {
        compare(word.probe->name, word.word, word.probe->read(sim_, Access::unit(*unit)));
      }
    } else if (expected_.current || expected_.stack || expected_.buffs || !expected_.words.empty() ||
               !(expected_.has | expected_.lacks).empty()) {
      unmet_.emplace_back("expected the unit to be there, found it despawned");
    }
    expected_.count ? count_events(events) : check_event();
    check_condition();
    return std::move(unmet_);
  }

 private:
  void compare(std::string_view attribute, std::string_view wanted, std::string_view found) {
    if (wanted != found) unmet_.push_back(fmt::format("expected {}=\"{}\", found \"{}\"", attribute, wanted, found));
  }

  [[nodiscard]] std::string shown(FlagSet flags) const {
    std::vector<FlagId> ids = rules_.all<FlagId>();
    std::erase_if(ids, [&](FlagId flag) { return !flags.has(flag); });
    return shown_list(ids, " ", [&](FlagId flag) { return rules_.name(flag); });
  }

  void check_states(const UnitView& unit) {
    if (expected_.current) compare("current", rules_.name(expected_.current), rules_.name(unit.current()));
    if (expected_.stack) {
      std::vector<Expectation::StackEntry> stack;
      for (std::size_t i = 0; i < unit.stack_size(); ++i)
        stack.push_back({unit.stack(i).state, unit.stack(i).suspended});
      const auto show = [&](Expectation::StackEntry entry) {
        return entry.suspended ? fmt::format("({})", rules_.name(entry.state)) : std::string(rules_.name(entry.state));
      };
      compare("stack", shown_list(*expected_.stack, " ", show), shown_list(stack, " ", show));
    }
    const FlagSet active = Access::unit(unit)->flags;
    const auto report = [&](std::string_view attribute, FlagSet wanted) {
      unmet_.push_back(
          fmt::format("expected {}=\"{}\", found the flags \"{}\"", attribute, shown(wanted), shown(active)));
    };
    if (!active.all(expected_.has)) report("has", expected_.has);
    if (active.any(expected_.lacks)) report("lacks", expected_.lacks);
  }

  void check_buffs(const UnitView& unit) {
    if (!expected_.buffs) return;
    std::vector<Expectation::Instance> held;
    for (std::size_t i = 0; i < buff_count(unit); ++i) held.push_back({buff_at(unit, i).buff, buff_at(unit, i).stacks});
    std::sort(held.begin(), held.end());
    const auto show = [&](Expectation::Instance one) {
      const std::string name(rules_.name(one.buff));
      return one.stacks == 1 ? name : fmt::format("{}*{}", name, one.stacks);
    };
    compare("buffs", shown_list(*expected_.buffs, " ", show), shown_list(held, " ", show));
  }

  [[nodiscard]] bool is_expected(const Event& event) const {
    return event.unit == expected_.unit && event.type == *expected_.event &&
           expected_.reason.value_or(event.reason) == event.reason &&
           (expected_.what.empty() || expected_.what == rules_.name(event.what)) &&
           (expected_.by.empty() || expected_.by == rules_.name(event.by));
  }

  void count_events(std::uint32_t& events) {
    for (const Event& event : world_.events()) events += is_expected(event) ? 1U : 0U;
    if (world_.dropped_events() != 0) {
      unmet_.emplace_back("expected to count events, found that some were dropped; raise the scenario's maxEvents");
    } else if (world_.tick().value > expected_.to.value &&
               (events < expected_.count->least || events > expected_.count->most)) {
      unmet_.push_back(fmt::format("expected count=\"{}\" of the event {}{} since tick {}, found {}",
                                   expected_.count->text, name_of(*expected_.event), about(), expected_.from.value,
                                   events));
    }
  }

  [[nodiscard]] std::string about() const {
    return (expected_.what.empty() ? "" : " about " + expected_.what) +
           (expected_.by.empty() ? "" : " by " + expected_.by);
  }

  void check_event() {
    if (!expected_.event) return;
    const auto show = [](EventType type, Reason reason) {
      return reason == Reason::none ? std::string(name_of(type))
                                    : fmt::format("{} ({})", name_of(type), name_of(reason));
    };
    std::vector<std::string> found;
    for (const Event& event : world_.events()) {
      if (event.unit != expected_.unit) continue;
      if (is_expected(event)) return;
      std::string& text = found.emplace_back(show(event.type, event.reason));
      if (event.type != *expected_.event) continue;
      if (!expected_.what.empty() && event.what) text.append(" about ").append(sim_.rules.name(event.what));
      if (!expected_.by.empty() && event.by) text.append(" by ").append(sim_.rules.name(event.by));
    }
    unmet_.push_back(fmt::format(
        "expected the event {}{}, found {}", show(*expected_.event, expected_.reason.value_or(Reason::none)), about(),
        found.empty() ? "none" : shown_list(found, ", ", [](const std::string& each) { return each; })));
  }

  void check_condition() {
    const OnLastTick clock(sim_);
    Call call;
    if (const ConstUnit unit = sim_.find(expected_.unit)) call.context = Context::of(unit);
    if (holds(sim_, expected_.that, call)) return;
    const std::string values = shown_list(expected_.operands, ", ", [&](const Expectation::Operand& operand) {
      return fmt::format("{} = {}", operand.text, to_string(evaluate(sim_, operand.value, call)));
    });
    const std::string within = expected_.tolerance == Number{} ? "" : " within " + to_string(expected_.tolerance);
    unmet_.push_back(fmt::format("expected that=\"{}\"{}, found {}", expected_.that_text, within,
                                 values.empty() ? "it false" : values));
  }

  const World& world_;
  Sim& sim_;
  const RuleSet& rules_;
  const Expectation& expected_;
  std::vector<std::string> unmet_;
};

}  // namespace

std::vector<std::string> unmet_parts(World& world, const Expectation& expectation, std::uint32_t& events) {
  return ExpectationJudge(world, expectation).judge(events);
}

}  // namespace riposte::detail
