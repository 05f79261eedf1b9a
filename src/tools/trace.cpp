#include <fmt/core.h>

#include "riposte/buffs.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "tools/text.hpp"
#include "tools/timeline.hpp"

namespace riposte::tools {
namespace {

/// Adds an item to a JSON array or object whose opening bracket is already in `json`.
void add_trace_item(std::string& json, std::string_view item) {
  if (json.back() != '[' && json.back() != '{') json += ',';
  json += item;
}

std::string trace_point(Vec3 point) {
  return fmt::format("[{},{},{}]", to_string(point.x), to_string(point.y), to_string(point.z));
}

/// "unit type" becomes "unitType".
std::string trace_key_of(Kind kind) {
  std::string key(detail::noun_of(kind));
  for (std::size_t space = key.find(' '); space != std::string::npos; space = key.find(' ')) {
    key.replace(space, 2, 1, static_cast<char>(key[space + 1] - 'a' + 'A'));
  }
  return key;
}

std::string trace_unit(const World& world, const UnitView& unit) {
  const Rules& rules = world.rules();
  const auto name = [&](Ref ref) { return ref ? json_string(rules.name(ref)) : "null"; };
  std::string json = fmt::format(R"({{"alive":{},"current":{},"stack":[)", unit.alive(), name(unit.current()));
  for (std::size_t i = 0; i < unit.stack_size(); ++i) {
    const StateView entry = unit.stack(i);
    add_trace_item(json, fmt::format(R"({{"state":{},"suspended":{}}})", name(entry.state), entry.suspended));
  }
  json += R"(],"buffs":[)";
  for (std::size_t i = 0; i < buff_count(unit); ++i) {
    const BuffView buff = buff_at(unit, i);
    const std::string remaining = buff.ends_at == never ? "null" : std::to_string((buff.ends_at - world.tick()).value);
    add_trace_item(json, fmt::format(R"({{"buff":{},"stacks":{},"remaining":{}{}}})", name(buff.buff), buff.stacks,
                                     remaining, buff.dormant ? R"(,"dormant":true)" : ""));
  }
  json += R"(],"values":{)";
  for (const AttributeId attribute : detail::Access::set(rules).all<AttributeId>()) {
    add_trace_item(json, fmt::format("{}:{}", name(attribute), to_string(unit.value(attribute))));
  }
  json += fmt::format(R"(}},"team":{},"position":{})", unit.team(), trace_point(unit.position()));
  for (const detail::Probe& probe : detail::Access::set(rules).registry().probes) {
    const std::string_view word = probe.read(detail::Access::sim(world), detail::Access::unit(unit));
    if (!word.empty()) json += fmt::format(",{}:{}", json_string(probe.name), json_string(word));
  }
  return json + '}';
}

std::string trace_event(const Rules& rules, const UnitNames& names, const Event& event) {
  std::string json = "{";
  const auto text = [&](std::string_view key, std::string_view value) {
    if (!value.empty()) add_trace_item(json, fmt::format("\"{}\":{}", key, json_string(value)));
  };
  const auto key = [&](std::string_view as, EventKey value) {
    if (value) text(as, fmt::format("{:016x}", value.value));
  };
  text("type", name_of(event.type));
  text("unit", names(event.unit));
  if (event.what) text(trace_key_of(event.what.kind), rules.name(event.what));
  text("by", rules.name(event.by));
  if (event.reason != Reason::none) text("reason", name_of(event.reason));
  text("other", names(event.other));
  if (event.type >= EventType::order_refused && event.type <= EventType::order_ended) {
    text("order", name_of(static_cast<InputType>(event.count)));
  } else if (event.count != 0) {
    json += fmt::format(",\"count\":{}", event.count);
  }
  if (event.amount != Number{} || event.type == EventType::damaged || event.type == EventType::healed) {
    json += ",\"amount\":" + to_string(event.amount);
  }
  if (event.position != Vec3{}) json += ",\"position\":" + trace_point(event.position);
  if (event.direction != Vec3{}) json += ",\"direction\":" + trace_point(event.direction);
  key("key", event.key);
  key("cause", event.cause);
  key("obstacle", event.obstacle);
  return json + '}';
}

}  // namespace

std::string trace_line(const World& world, const UnitNames& names) {
  std::string json =
      fmt::format(R"({{"tick":{},"checksum":"{:016x}","units":{{)", world.tick().value - 1, world.checksum());
  for (const UnitId unit : world.units()) {
    add_trace_item(json, json_string(names(unit)) + ':' + trace_unit(world, *world.unit(unit)));
  }
  json += R"(},"events":[)";
  for (const Event& event : world.events()) add_trace_item(json, trace_event(world.rules(), names, event));
  json += ']';
  if (world.dropped_events() != 0) json += fmt::format(",\"droppedEvents\":{}", world.dropped_events());
  return json + "}\n";
}

}  // namespace riposte::tools
