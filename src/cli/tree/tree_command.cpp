#include <fmt/format.h>

#include <memory>
#include <string>

#include "cli/shared/command.hpp"
#include "cli/shared/json.hpp"
#include "cli/shared/text.hpp"
#include "sim/access.hpp"
#include "systems/skills/dry_run.hpp"

namespace riposte::cli {
namespace {

struct TreeArguments {
  std::string file;
  std::string skill;
  std::string tree;
  std::int32_t ticks = 100;
};

/// Null, after saying why, when there is no tree to run.
const detail::TreeProgram* choose_tree(const detail::RuleSet& rules, const TreeArguments& arguments) {
  std::string problem =
      "there is no main tree: give a <root> file with one tree or with main_tree_to_execute, or name a --tree or a "
      "--skill";
  if (!arguments.skill.empty()) {
    if (const SkillId skill = SkillId::of(rules.find(Kind::skill, arguments.skill))) return &rules[skill].program;
    problem = "there is no skill called \"" + arguments.skill + "\"";
  } else if (rules.main_tree) {
    return &rules[rules.main_tree].program;
  }
  complain(to_string(Diagnostic{arguments.file, 1, 1, problem}));
  return nullptr;
}

/// The rules with one more skill, which runs the tree. A tree is compiled in full only where something runs it.
std::optional<Rules> with_skill_for_tree(const Rules& rules, TreeArguments& arguments) {
  const detail::RuleSet& set = detail::Access::set(rules);
  if (!set.find(Kind::tree, arguments.tree)) {
    std::string names;
    for (const TreeId tree : set.all<TreeId>()) names.append(names.empty() ? "; it has " : ", ").append(set.name(tree));
    complain(to_string(Diagnostic{arguments.file, 1, 1, "there is no tree called \"" + arguments.tree + '"' + names}));
    return {};
  }
  for (arguments.skill = "tree"; set.find(Kind::skill, arguments.skill);) arguments.skill += '_';
  LoadResult result = parse_rules(
      fmt::format(R"(<Riposte tickRate="{}"><Include path="{}"/><Skill id="{}" aim="none" tree="{}"/></Riposte>)",
                  set.tick_rate, xml_escaped(arguments.file), arguments.skill, xml_escaped(arguments.tree)),
      "--tree");
  std::erase_if(result.diagnostics, [](const Diagnostic& each) { return each.warning; });
  complain(result.diagnostics);
  return std::move(result.rules);
}

int dry_run_tree(TreeArguments arguments) {
  std::optional<Rules> rules = load_or_complain(arguments.file);
  if (rules && !arguments.tree.empty()) rules = with_skill_for_tree(*rules, arguments);
  if (!rules) return exit_bad_input;
  const detail::RuleSet& set = detail::Access::set(*rules);
  const detail::TreeProgram* program = choose_tree(set, arguments);
  if (program == nullptr) return exit_bad_input;
  detail::DryRun run(set, *program);
  for (std::int32_t tick = 0; tick < arguments.ticks; ++tick) {
    const detail::DryRun::Line line = run.tick();
    print(json_text({{"status", result_name(line.result)}, {"ticked", line.ticked}, {"halted", line.halted}}) + '\n');
    if (line.result != detail::TreeResult::running) break;
  }
  return exit_ok;
}

}  // namespace

Command tree_command() {
  const auto arguments = std::make_shared<TreeArguments>();
  return {"tree",
          "Dry-run a behaviour tree, and print a JSON line for each tick",
          {{"FILE", &arguments->file, "A <root BTCPP_format=\"4\"> file, or rules with --tree or --skill"},
           {"--ticks", &arguments->ticks, "Stop after this many ticks if the tree has not ended (default 100)", "N"},
           {"--skill", &arguments->skill, "Run this skill's tree instead of the main one", "NAME"},
           {.name = "--tree",
            .into = &arguments->tree,
            .help = "Run the tree with this ID instead of the main one",
            .value_name = "ID",
            .excludes = {"--skill"}}},
          [arguments] { return dry_run_tree(*arguments); }};
}

}  // namespace riposte::cli
