#include <fmt/format.h>

#include <map>

#include "cli/frames/frames.hpp"
#include "sim/access.hpp"
#include "systems/actions/action.hpp"

namespace riposte::cli {
namespace {

void add_route_detail(std::string& detail, std::string_view more) {
  if (!detail.empty()) detail += ", ";
  detail += more;
}

std::string route_source(const detail::CancelTagDef& tag) {
  const detail::FrameRange& range = tag.frames;
  std::string text = range.first == range.last ? fmt::format("frame {}", range.first)
                                               : fmt::format("frames {}..{}", range.first, range.last);
  if (!tag.active) add_route_detail(text, "once opened");
  if (tag.condition.given) add_route_detail(text, "on a condition");
  return text;
}

std::string route_destination(const Rules& rules, const detail::ActionDef& action, const detail::CancelDef& cancel) {
  std::string text;
  const auto add_commands = [&](const std::vector<detail::CommandDef>& commands) {
    for (const detail::CommandDef& command : commands) text += (text.empty() ? "" : " or ") + command.text;
  };
  if (cancel.commands.empty() || cancel.adds_commands) add_commands(action.commands);
  add_commands(cancel.commands);
  if (text.empty()) text = fmt::format("by the name {}", rules.name(action.shared_name));
  if (cancel.frame != 1) add_route_detail(text, fmt::format("from frame {}", cancel.frame));
  if (cancel.locked) add_route_detail(text, fmt::format("once {} is unlocked", rules.name(cancel.route)));
  if (cancel.condition.given || action.condition.given) add_route_detail(text, "on a condition");
  return text;
}

}  // namespace

std::vector<CancelRoute> cancel_routes(const Rules& rules, UnitTypeId unit, const std::vector<ActionId>& actions) {
  const detail::RuleSet& set = detail::Access::set(rules);
  std::map<std::string_view, CancelRoute> by_tag;
  for (const ActionId id : actions) {
    const detail::ActionDef& action = set[id];
    for (const detail::CancelTagDef& tag : action.tags)
      by_tag[rules.name(tag.tag)].from.push_back({action.name, route_source(tag)});
    for (const detail::CancelDef& cancel : action.cancels) {
      for (const SymbolId tag : cancel.tags)
        by_tag[rules.name(tag)].to.push_back({action.name, route_destination(rules, action, cancel)});
    }
  }
  for (const SymbolId tag : detail::actor_of(set[unit]).idle_tags)
    by_tag[rules.name(tag)].from.push_back({"", "while it plays no action"});
  for (const SymbolId tag : set.shared<detail::ActionTables>().switched_tags) {
    CancelRoute& route = by_tag[rules.name(tag)];
    if (route.from.empty()) route.from.push_back({"", "any frame, once opened"});
  }
  std::vector<CancelRoute> routes;
  for (auto& [tag, route] : by_tag) {
    route.tag = tag;
    if (!route.from.empty() && !route.to.empty()) routes.push_back(std::move(route));
  }
  return routes;
}

}  // namespace riposte::cli
