#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "cli/frames/frames.hpp"
#include "cli/shared/command.hpp"
#include "cli/shared/json.hpp"
#include "sim/access.hpp"
#include "systems/actions/action.hpp"

namespace riposte::cli {
namespace {

struct FramesArguments {
  std::string file;
  std::string unit;
  std::string against;
  std::string guard;
  bool json = false;
};

struct FrameColumn {
  std::string_view title;
  std::string_view key;
  bool signs = false;
};
constexpr std::array<FrameColumn, 10> frame_columns{{{"Startup", "startup"},
                                                     {"Active", "active"},
                                                     {"Recovery", "recovery"},
                                                     {"Total", "total"},
                                                     {"Hit stun", "hitStun"},
                                                     {"Block stun", "blockStun"},
                                                     {"Hit stop", "hitStop"},
                                                     {"On hit", "onHit", true},
                                                     {"On block", "onBlock", true},
                                                     {"Damage", "damage"}}};

/// Empty where there is no value.
std::array<std::optional<Number>, frame_columns.size()> frame_cells(const MeasuredAction& row) {
  const auto cell = [](std::optional<std::int32_t> value) {
    return value ? std::optional(Number::of(*value)) : std::nullopt;
  };
  const MeasuredContact hit = row.on_hit.value_or(MeasuredContact{});
  const MeasuredContact block = row.on_block.value_or(MeasuredContact{});
  return {cell(row.startup),
          cell(row.active),
          cell(row.recovery),
          cell(row.total),
          cell(hit.stun),
          cell(block.stun),
          row.on_hit ? cell(hit.hit_stop) : std::nullopt,
          cell(hit.advantage),
          cell(block.advantage),
          row.on_hit ? std::optional(hit.damage) : std::nullopt};
}

struct FrameSheet {
  Opponents opponents;
  std::vector<MeasuredAction> rows;
  std::vector<CancelRoute> routes;
};

std::string sheet_as_text(const Rules& rules, const FrameSheet& sheet) {
  std::size_t width = 6;
  for (const MeasuredAction& row : sheet.rows) width = std::max(width, rules.name(row.action).size());
  std::string text = fmt::format("{} against {}\n\n{:<{}}", rules.name(sheet.opponents.unit),
                                 rules.name(sheet.opponents.dummy), "Action", width);
  for (const FrameColumn& column : frame_columns) text += fmt::format("  {}", column.title);
  for (const MeasuredAction& row : sheet.rows) {
    text += fmt::format("\n{:<{}}", rules.name(row.action), width);
    const auto cells = frame_cells(row);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const char* const plus = frame_columns[i].signs && cells[i] > Number{} ? "+" : "";
      text += fmt::format("  {:>{}}", cells[i] ? plus + to_string(*cells[i]) : "-", frame_columns[i].title.size());
    }
  }
  text += sheet.routes.empty() ? "\n" : "\n\nCancel routes, by tag\n";
  for (const CancelRoute& route : sheet.routes) {
    text += fmt::format("\n{}\n", route.tag);
    for (const CancelRoute::End& end : route.from)
      text += fmt::format("  from  {:<{}}  {}\n", end.action, width, end.detail);
    for (const CancelRoute::End& end : route.to)
      text += fmt::format("  to    {:<{}}  {}\n", end.action, width, end.detail);
  }
  return text;
}

Json sheet_as_json(const Rules& rules, const FrameSheet& sheet) {
  Json actions = Json::array();
  for (const MeasuredAction& row : sheet.rows) {
    actions.push_back({{"action", rules.name(row.action)}});
    const auto cells = frame_cells(row);
    for (std::size_t i = 0; i < cells.size(); ++i)
      actions.back()[std::string(frame_columns[i].key)] = cells[i] ? json_of(*cells[i]) : Json();
  }
  const auto ends_as_json = [](const std::vector<CancelRoute::End>& ends) {
    Json list = Json::array();
    for (const CancelRoute::End& end : ends)
      list.push_back({{"action", end.action.empty() ? Json() : Json(end.action)}, {"detail", end.detail}});
    return list;
  };
  Json routes = Json::array();
  for (const CancelRoute& route : sheet.routes)
    routes.push_back({{"tag", route.tag}, {"from", ends_as_json(route.from)}, {"to", ends_as_json(route.to)}});
  return {{"unit", rules.name(sheet.opponents.unit)},
          {"against", rules.name(sheet.opponents.dummy)},
          {"actions", actions},
          {"routes", routes}};
}

/// In the order written. A type that lists none can still be made to play any, by a skill or a weapon.
std::vector<ActionId> actions_to_measure(const detail::RuleSet& set, UnitTypeId type) {
  std::vector<ActionId> actions = detail::actor_of(set[type]).repertoire;
  if (actions.empty()) actions = set.all<ActionId>();
  const auto place = [&](ActionId id) { return std::make_tuple(set[id].where.file, set[id].where, id); };
  std::sort(actions.begin(), actions.end(), [&](ActionId a, ActionId b) { return place(a) < place(b); });
  return actions;
}

/// The types that have actions, or else the first.
std::vector<UnitTypeId> types_to_measure(const detail::RuleSet& set) {
  std::vector<UnitTypeId> types = set.all<UnitTypeId>();
  std::erase_if(types, [&](UnitTypeId type) { return detail::actor_of(set[type]).repertoire.empty(); });
  if (types.empty() && set.count(Kind::unit_type) != 0) types.push_back(UnitTypeId{1});
  return types;
}

int print_frames(const FramesArguments& a) {
  const std::optional<Rules> rules = load_or_complain(a.file);
  if (!rules) return exit_bad_input;
  const detail::RuleSet& set = detail::Access::set(*rules);
  const auto refuse = [&](std::string_view problem) {
    complain(fmt::format("{}: {}", a.file, problem));
    return exit_bad_input;
  };
  for (const std::string& name : {a.unit, a.against}) {
    if (!name.empty() && !rules->find<UnitTypeId>(name)) return refuse("there is no unit type \"" + name + '"');
  }
  const std::vector<ActionId> all = set.all<ActionId>();
  const auto guard = rules->find<SymbolId>(a.guard.empty() ? "guard" : a.guard);
  if (!a.guard.empty() &&
      std::none_of(all.begin(), all.end(), [&](ActionId id) { return set[id].shared_name == guard; })) {
    return refuse("no action has the name \"" + a.guard + '"');
  }
  const std::vector<UnitTypeId> types =
      a.unit.empty() ? types_to_measure(set) : std::vector{rules->find<UnitTypeId>(a.unit)};
  if (all.empty()) return refuse("there is no action to measure");
  if (types.empty()) return refuse("there is no unit type to play the actions");

  for (const UnitTypeId type : types) {
    const std::vector<ActionId> actions = actions_to_measure(set, type);
    FrameSheet sheet{{type, a.against.empty() ? type : rules->find<UnitTypeId>(a.against), guard},
                     {},
                     cancel_routes(*rules, type, actions)};
    for (const ActionId action : actions) sheet.rows.push_back(measure_action(*rules, sheet.opponents, action));
    if (!a.json && type != types.front()) print("\n");
    print(a.json ? json_text(sheet_as_json(*rules, sheet)) + '\n' : sheet_as_text(*rules, sheet));
  }
  return exit_ok;
}

}  // namespace

Command frames_command() {
  const auto a = std::make_shared<FramesArguments>();
  return {"frames",
          "Measure each action's frame data by simulating it, and list the cancel routes",
          {{"FILE", &a->file, "The rules"},
           {"--unit", &a->unit, "Only this unit type", "TYPE"},
           {"--against", &a->against, "The dummy's unit type; by default, the same", "TYPE"},
           {"--guard", &a->guard, "The name of the dummy's guarding actions; by default, guard", "NAME"},
           {"--json", &a->json, "Print one JSON line for each unit type"}},
          [a] { return print_frames(*a); }};
}

}  // namespace riposte::cli
