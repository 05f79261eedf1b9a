#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/skills/dry_run.hpp"

namespace riposte::test {

/// A `<root>` file, at the default 60 ticks a second, whose main tree is `node`.
inline std::string tree_file(const std::string& node, const std::string& others = "") {
  return R"(<root BTCPP_format="4" main_tree_to_execute="Main"><BehaviorTree ID="Main">)" + node + "</BehaviorTree>" +
         others + "</root>";
}

inline std::vector<detail::DryRun::Line> dry_lines(const std::string& file, std::size_t ticks) {
  const LoadResult loaded = parse_rules(file);
  if (!loaded.rules) throw std::runtime_error(to_string(loaded.diagnostics.front()));
  const detail::RuleSet& set = detail::Access::set(*loaded.rules);
  detail::DryRun run(set, set[set.main_tree].program);
  std::vector<detail::DryRun::Line> lines;
  do {
    lines.push_back(run.tick());
  } while (lines.size() < ticks && lines.back().result == detail::TreeResult::running);
  return lines;
}

/// The ticks, separated by `|`: the stubs ticked, those halted after a `!`, and at the end the result.
inline std::string dry(const std::string& node, const std::string& others = "", std::size_t ticks = 12) {
  std::string text;
  for (const auto& line : dry_lines(tree_file(node, others), ticks)) {
    for (const std::string& name : line.ticked) text += name;
    for (const std::string& name : line.halted) text += "!" + name;
    text += line.result == detail::TreeResult::running ? "|" : " " + std::string(result_name(line.result));
  }
  return text;
}

inline std::string stub(const std::string& name, const std::string& returns, const std::string& more = "") {
  return "<Stub name=\"" + name + "\" returns=\"" + returns + "\" " + more + "/>";
}

inline std::string tree_problems(const std::string& node, const std::string& others = "") {
  std::string text;
  for (const Diagnostic& problem : parse_rules(tree_file(node, others)).diagnostics) text += to_string(problem) + "\n";
  return text;
}

}  // namespace riposte::test
