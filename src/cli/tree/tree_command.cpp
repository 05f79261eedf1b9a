#include <memory>
#include <string>

#include "cli/shared/command.hpp"
#include "cli/shared/json.hpp"
#include "sim/access.hpp"
#include "systems/skills/dry_run.hpp"

namespace riposte::cli {
namespace {

struct TreeArguments {
  std::string file;
  std::string skill;
  std::int32_t ticks = 100;
};

/// Null, after saying why, when there is no tree to run.
const detail::TreeProgram* choose_tree(const detail::RuleSet& rules, const TreeArguments& arguments) {
  std::string problem =
      "there is no main tree: give a <root> file with one tree or with main_tree_to_execute, or name a --skill";
  if (!arguments.skill.empty()) {
    if (const SkillId skill = SkillId::of(rules.find(Kind::skill, arguments.skill))) return &rules[skill].program;
    problem = "there is no skill called \"" + arguments.skill + "\"";
  } else if (rules.main_tree) {
    return &rules[rules.main_tree].program;
  }
  complain(to_string(Diagnostic{arguments.file, 1, 1, problem}));
  return nullptr;
}

int dry_run_tree(const TreeArguments& arguments) {
  const std::optional<Rules> rules = load_or_complain(arguments.file);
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
          {{"FILE", &arguments->file, "A <root BTCPP_format=\"4\"> file, or rules with --skill"},
           {"--ticks", &arguments->ticks, "Stop after this many ticks if the tree has not ended (default 100)", "N"},
           {"--skill", &arguments->skill, "Run this skill's tree instead of the main one", "NAME"}},
          [arguments] { return dry_run_tree(*arguments); }};
}

}  // namespace riposte::cli
