#include "riposte/reload.hpp"

#include <algorithm>
#include "sim/access.hpp"
#include "storage/stored_state.hpp"
#include "systems/buffs/attribute_values.hpp"
#include "systems/states/stack.hpp"
#include "world/step.hpp"

namespace riposte::detail {
namespace {

std::string at_outline(const RuleSet& rules, const Outline& outline, const std::string& problem) {
  return to_string(
      Diagnostic{rules.files[outline.where.file], outline.where.line, outline.where.column, outline.title + problem});
}

std::string outline_change(const RuleSet& earlier, const RuleSet& later) {
  if (earlier.tick_rate != later.tick_rate) return "the tick rate changed";
  const auto without_scenario = [](std::vector<Outline> all) {
    std::erase_if(all, [](const Outline& each) { return each.title.starts_with("<Scenario"); });
    return all;
  };
  const std::vector<Outline> before = without_scenario(earlier.outlines);
  const std::vector<Outline> after = without_scenario(later.outlines);
  const auto [was, is] =
      std::mismatch(before.begin(), before.end(), after.begin(), after.end(),
                    [](const Outline& a, const Outline& b) { return a.title == b.title && a.hash == b.hash; });
  const bool old_left = was != before.end();
  if (is != after.end() && (!old_left || is->title <= was->title)) {
    return at_outline(later, *is,
                      old_left && is->title == was->title ? " changed in more than its numbers" : " is new");
  }
  if (old_left) return at_outline(earlier, *was, " is gone");

  // Masks and variables hold ids, so those must stay as they are.
  for (std::uint16_t number = 1; number < kind_count; ++number) {
    const auto kind = static_cast<Kind>(number);
    for (std::size_t value = 1; value <= std::max(earlier.count(kind), later.count(kind)); ++value) {
      const Ref ref{kind, static_cast<std::uint16_t>(value)};
      if (earlier.name(ref) != later.name(ref)) return "the " + std::string(noun_of(kind)) + " names changed, or moved";
    }
  }
  return {};
}

std::string retune(Sim& sim) {
  for (const UnitId id : sim.units()) {
    const StateDef* above = nullptr;
    for (const Entry& entry : stack_of(sim.find(id))) {
      const StateDef& def = sim.rules[entry.state];
      if (above != nullptr && above->priority < def.priority) {
        return "a unit has \"" + above->name + "\" above \"" + def.name +
               "\", and their priorities have changed places";
      }
      above = &def;
    }
  }
  open_log(sim);
  for (const UnitId id : sim.units()) {
    const Acting acting(sim, id);
    const Unit unit = acting.unit;
    refresh_attributes(sim, unit);
    sim.announce(Moment::attributes_changed, unit);
    judge_stack(sim, unit);
  }
  finish_requests(sim);
  return {};
}

}  // namespace
}  // namespace riposte::detail

namespace riposte {

Fault reload_rules(World& world, const Rules& rules) {
  using detail::Access;
  const detail::Sim& running = Access::sim(world);
  if (Fault fault{detail::outline_change(running.rules, Access::set(rules))}) return fault;

  World next(rules, running.options);
  detail::Sim& sim = Access::sim(next);
  detail::NameTable names;
  const std::string misfit = detail::load_state(sim, detail::state_of(running, names), names);
  if (!misfit.empty()) return {"the running world does not fit the new numbers: " + misfit};
  // What happened since the last step has not been seen yet.
  if (!running.log_is_stale) {
    for (const Event& event : running.log.events()) sim.emit(event);
  }
  if (Fault fault{detail::retune(sim)}) return fault;
  world = std::move(next);
  return {};
}

}  // namespace riposte
