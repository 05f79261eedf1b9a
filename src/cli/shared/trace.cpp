#include <fmt/format.h>

#include "cli/shared/json.hpp"
#include "cli/shared/timeline.hpp"
#include "riposte/buffs.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "sim/event_table.hpp"

namespace riposte::cli {
namespace {

/// "unit type" becomes "unitType".
std::string trace_key_of(Kind kind) {
  std::string key(detail::noun_of(kind));
  for (std::size_t space = key.find(' '); space != std::string::npos; space = key.find(' ')) {
    key.replace(space, 2, 1, static_cast<char>(key[space + 1] - 'a' + 'A'));
  }
  return key;
}

/// An object that outgrows its room copies all its members, with all that they hold.
Json::object_t& room_for(Json& object, std::size_t members) {
  object.get_ref<Json::object_t&>().reserve(members);
  return object.get_ref<Json::object_t&>();
}

Json trace_unit(const World& world, const UnitView& unit) {
  const Rules& rules = world.rules();
  const auto name = [&](Ref ref) { return ref ? Json(rules.name(ref)) : Json(); };
  Json json{{"alive", unit.alive()}, {"current", name(unit.current())}};
  room_for(json, 16);
  Json& stack = json["stack"] = Json::array();
  for (std::size_t i = 0; i < unit.stack_size(); ++i) {
    stack.push_back({{"state", name(unit.stack(i).state)}, {"suspended", unit.stack(i).suspended}});
  }
  Json& buffs = json["buffs"] = Json::array();
  for (std::size_t i = 0; i < buff_count(unit); ++i) {
    const BuffView buff = buff_at(unit, i);
    const Json remaining = buff.ends_at == never ? Json() : Json((buff.ends_at - world.tick()).value);
    buffs.push_back({{"buff", name(buff.buff)}, {"stacks", buff.stacks}, {"remaining", remaining}});
    if (buff.dormant) buffs.back()["dormant"] = true;
  }
  Json& values = json["values"] = Json::object();
  for (const AttributeId attribute : detail::Access::set(rules).all<AttributeId>()) {
    values[std::string(rules.name(attribute))] = json_of(unit.value(attribute));
  }
  json["team"] = unit.team();
  json["position"] = json_of(unit.position());
  for (const detail::Probe& probe : detail::Access::set(rules).registry().probes) {
    const std::string_view word = probe.read(detail::Access::sim(world), detail::Access::unit(unit));
    if (!word.empty()) json[std::string(probe.name)] = word;
  }
  return json;
}

Json trace_event(const Rules& rules, const UnitNames& names, const Event& event) {
  Json json;
  const auto text = [&](const std::string& key, std::string_view value) {
    if (!value.empty()) json[key] = value;
  };
  const auto key = [&](const std::string& as, EventKey value) {
    if (value) text(as, fmt::format("{:016x}", value.value));
  };
  const detail::EventRow& row = detail::event_row(event.type);
  text("type", name_of(event.type));
  text("unit", names(event.unit));
  if (event.what) text(trace_key_of(event.what.kind), rules.name(event.what));
  text("by", rules.name(event.by));
  if (event.reason != Reason::none) text("reason", name_of(event.reason));
  text("other", names(event.other));
  if (row.has(detail::EventTrait::counts_order)) {
    // An order that the rules define has put its own name under this key.
    if (event.what.kind != Kind::order) text("order", name_of(static_cast<InputType>(event.count)));
  } else if (event.count != 0) {
    json["count"] = event.count;
  }
  if (event.amount != Number{} || row.has(detail::EventTrait::measured)) json["amount"] = json_of(event.amount);
  if (event.position != Vec3{}) json["position"] = json_of(event.position);
  if (event.direction != Vec3{}) json["direction"] = json_of(event.direction);
  key("key", event.key);
  key("cause", event.cause);
  key("obstacle", event.obstacle);
  return json;
}

}  // namespace

std::string trace_line(const World& world, const UnitNames& names) {
  Json json{{"tick", world.tick().value - 1}, {"checksum", fmt::format("{:016x}", world.checksum())}};
  room_for(json, 5);
  // Appending skips the search for an equal key, which would be quadratic in a crowd.
  Json::object_t& units = room_for(json["units"] = Json::object(), world.units().size());
  for (const UnitId unit : world.units()) units.emplace_back(names(unit), trace_unit(world, *world.unit(unit)));
  Json& events = json["events"] = Json::array();
  for (const Event& event : world.events()) events.push_back(trace_event(world.rules(), names, event));
  if (world.dropped_events() != 0) json["droppedEvents"] = world.dropped_events();
  return json_text(json) + '\n';
}

}  // namespace riposte::cli
