#include <fmt/format.h>

#include "cli/shared/command.hpp"
#include "cli/shared/progress.hpp"
#include "cli/shared/replay_file.hpp"
#include "storage/migration.hpp"
#include "storage/replay_file.hpp"

namespace riposte::cli {
namespace {

struct DiffArguments {
  std::string left;
  std::string right;
};

int diff_files(const DiffArguments& files) {
  const std::optional<std::string> left = read_replay(files.left);
  const std::optional<std::string> right = read_replay(files.right);
  if (!left || !right) return exit_bad_input;
  Progress progress("Compared", false);
  const Comparison comparison =
      detail::compare_files(*left, *right, [&](Ticks done, Ticks all) { progress.show(done.value, all.value); });
  if (comparison.left) complain_of_replay(files.left, *left, comparison.left);
  if (comparison.right) complain_of_replay(files.right, *right, comparison.right);
  if (comparison.left || comparison.right) return exit_bad_input;

  if (!comparison.same_rules) {
    const std::string changes = detail::summary_of(comparison.rule_changes);
    complain("warning: they were made with different rules" + (changes.empty() ? "" : ": " + changes));
  }
  if (!comparison.divergence) {
    print("No difference.\n");
    return exit_ok;
  }
  const Divergence& found = *comparison.divergence;
  if (found.field == "recorded") {
    print(fmt::format("tick {}: {} has ended, and {} goes on; the ticks that they share do not differ\n",
                      found.tick.value, found.left == "no" ? files.left : files.right,
                      found.left == "no" ? files.right : files.left));
  } else {
    print(fmt::format("{} is {} in {}, and {} in {}\n", divergence_place(found), found.left, files.left, found.right,
                      files.right));
  }
  return exit_failed;
}

}  // namespace

Command diff_command() {
  const auto a = std::make_shared<DiffArguments>();
  return {"diff",
          "Name the first tick, unit and field on which two recordings differ",
          {{"A", &a->left, "A replay or a saved world"}, {"B", &a->right, "Another"}},
          [a] { return diff_files(*a); }};
}

}  // namespace riposte::cli
