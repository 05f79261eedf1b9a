#include "cli/shared/losses.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/shared/causes.hpp"
#include "cli/shared/text.hpp"
#include "cli/shared/timeline.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "sim/event_table.hpp"
#include "systems/space/zones.hpp"

namespace riposte::cli {
namespace {

std::string scenario_limit(std::string_view holder, std::uint32_t size, std::string_view noun,
                           std::string_view attribute) {
  return fmt::format("{} holds {}; raise {} on the <Scenario>", holder, counted(size, noun), attribute);
}

/// For a unit that is full.
std::string unit_limit(const World& world, const Event& event) {
  const std::optional<UnitView> unit = world.unit(event.unit);
  const detail::UnitTypeDef* type = unit ? &detail::Access::set(world.rules())[unit->type()] : nullptr;
  const auto raise = [&](std::string_view what_is_full, std::string_view attributes) {
    return fmt::format("its {}; raise {} on {}", what_is_full, attributes,
                       type != nullptr ? "<UnitType id=\"" + type->name + "\">" : "its <UnitType>");
  };
  if (event.type == EventType::pool_full && event.what.kind == Kind::buff)
    return raise("timers for stacks are full", "maxStackTimers");
  if (event.what.kind == Kind::buff) return raise("buffs are full", "maxBuffs, or maxBuffValues if it is given,");
  if (event.type == EventType::pool_full && event.what.kind == Kind::action)
    return raise("action has hit all that it can", "maxTargets");
  if (event.type == EventType::pool_full && event.what.kind == Kind::skill) {
    // Only a grant has another party, and only a cooldown has no rule.
    if (event.other) return raise("slots are full", "skillSlots");
    return event.rule.line == 0 ? raise("cooldowns are full", "maxCooldowns") : raise("casts are full", "maxCasts");
  }
  const bool stack_full =
      type != nullptr && 4 * static_cast<std::int32_t>(unit->stack_size() + 1) > 3 * type->max_states;
  if (event.type != EventType::order_refused || stack_full) return raise("stack is full", "maxStates");
  if (event.what.kind != Kind::skill) return raise("queue of orders is full", "maxQueuedOrders");
  return raise("casts, cooldowns or queued orders are full", "maxCasts, maxCooldowns or maxQueuedOrders");
}

/// Names the limit that an event met, and what raises it.
std::string limit_of(const World& world, const Event& event) {
  const WorldOptions& room = detail::Access::sim(world).options;
  constexpr std::string_view fixed = ", and no attribute raises that; look for effects that set each other off";
  if (event.reason == Reason::too_deep)
    return fmt::format("a chain may be {} deep{}", detail::Nested::most_depth, fixed);
  if (event.reason == Reason::too_many_waves) return fmt::format("the waves of a tick are limited{}", fixed);
  if (event.type == EventType::chain_cut)
    return fmt::format("the work of a {} is limited{}", event.unit ? "chain" : "tick", fixed);
  if (event.reason == Reason::too_much_work)
    return scenario_limit("a wave", room.max_queued_effects, "effect", "maxQueuedEffects");
  // Neither a reveal nor a delay has a definition, and only the first gives its room.
  if (event.type == EventType::pool_full && !event.what && event.amount.raw != 0)
    return scenario_limit("the world", static_cast<std::uint32_t>(event.amount.round()), "reveal", "maxZones");
  if (event.type == EventType::pool_full && !event.what)
    return scenario_limit("the world", detail::Delayed::per_unit * room.max_units, "delay", "maxUnits");
  if (event.what.kind == Kind::unit_type || event.type == EventType::item_refused || event.type == EventType::item_lost)
    return scenario_limit("the world", room.max_units, "unit", "maxUnits");
  if (event.what.kind == Kind::projectile)
    return scenario_limit("the world", room.max_projectiles, "projectile", "maxProjectiles");
  if (event.what.kind != Kind::zone) return unit_limit(world, event);
  // A zone that exists has a number.
  if (event.count == 0) return scenario_limit("the world", room.max_zones, "zone", "maxZones");
  const detail::ZoneDef& zone = detail::Access::set(world.rules())[ZoneId::of(event.what)];
  return fmt::format("the zone holds {}; raise maxUnits on <Zone id=\"{}\">", counted(zone.max_units, "unit"),
                     zone.name);
}

Diagnostic loss_diagnostic(const World& world, Where where, const std::string& text) {
  const Rules& rules = world.rules();
  if (where.line == 0) where = detail::Access::set(rules).shared<detail::Scenario>().where;
  return {std::string(rules.file(where)), where.line, where.column,
          fmt::format("tick {}: {}", world.tick().value - 1, text), true};
}

}  // namespace

Losses::Loss& Losses::loss_at(const std::string& limit, bool gameplay) {
  const auto found = std::find_if(losses_.begin(), losses_.end(), [&](const Loss& it) { return it.limit == limit; });
  return found != losses_.end() ? *found : losses_.emplace_back(Loss{limit, {}, 0, gameplay});
}

void Losses::add(const World& world, const Event& event) {
  Loss& loss = loss_at(limit_of(world, event), true);
  if (loss.count++ != 0) return;
  UnitNames names;
  names.observe(world);
  loss.first = loss_diagnostic(world, rule_of(world.rules(), event), tell(world.rules(), names, event));
}

void Losses::observe(const World& world) {
  const Event* previous = nullptr;
  for (const Event& event : world.events()) {
    // A buff or an order whose state found no room is refused as well, which is the same loss.
    const bool repeats = previous != nullptr && previous->type == EventType::state_refused &&
                         event.type != previous->type && previous->reason == event.reason &&
                         previous->unit == event.unit;
    if (detail::is_loss(event) && !repeats) add(world, event);
    previous = &event;
  }
  if (world.dropped_events() == 0) return;
  const detail::Sim& sim = detail::Access::sim(world);
  if (sim.log.dropped_loss()) add(world, *sim.log.dropped_loss());
  Loss& loss = loss_at(scenario_limit("a tick", sim.options.max_events, "event", "maxEvents"), false);
  if (loss.count++ != 0) return;
  loss.first =
      loss_diagnostic(world, {}, counted(world.dropped_events(), "event") + " went untold, which changes no outcome");
}

bool Losses::gameplay() const {
  return std::any_of(losses_.begin(), losses_.end(), [](const Loss& it) { return it.gameplay; });
}

bool Losses::events() const {
  return std::any_of(losses_.begin(), losses_.end(), [](const Loss& it) { return !it.gameplay; });
}

std::vector<Diagnostic> Losses::diagnostics(bool strict) const {
  std::vector<Diagnostic> lines;
  for (const Loss& loss : losses_) {
    Diagnostic& line = lines.emplace_back(loss.first);
    if (loss.count > 1)
      line.message += " (and " + counted(loss.count - 1, loss.gameplay ? "more time" : "more tick") + ")";
    line.message += ": " + loss.limit;
    line.warning = !(strict && loss.gameplay);
  }
  return lines;
}

}  // namespace riposte::cli
