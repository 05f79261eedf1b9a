#include "cli/matrix/matrix.hpp"
#include "cli/shared/command.hpp"
#include "cli/shared/text.hpp"

namespace riposte::cli {
namespace {

struct MatrixArguments {
  std::string file;
  std::string format = "markdown";
  bool csv = false;
  std::string table;
};

int print_matrices(const MatrixArguments& arguments) {
  const std::optional<Matrices> matrices = simulate_matrices(arguments.file, arguments.table);
  if (!matrices) return exit_bad_input;
  const bool csv = arguments.csv || arguments.format == "csv";
  std::string text;
  const auto add = [&](std::string_view table, const Grid& grid, const std::string& introduction) {
    if (!arguments.table.empty() && arguments.table != table) return;
    if (!text.empty()) text += '\n';
    text += csv ? grid_as_csv(grid) : introduction + "\n\n" + grid_as_markdown(grid);
  };
  add("states", matrices->states,
      "## States\n\nThe column's state arrives on a unit that holds the row's. `refuse` and `wait` befall the arrival; "
      "`cancel`, `suspend` and `replace` befall the state that was held.");
  add("debuffs", matrices->debuffs,
      "## Debuffs\n\nWhat becomes of each debuff under a purge, or when it arrives on a unit that holds a buff.");
  print(csv ? csv_file(text) : text);
  return exit_ok;
}

}  // namespace

Command matrix_command() {
  const auto a = std::make_shared<MatrixArguments>();
  return {"matrix",
          "Tabulate what each state does to each other, and what answers each debuff",
          {{"FILE", &a->file, "A rules file"},
           {.name = "--format", .into = &a->format, .help = "Markdown unless given", .choices = {"markdown", "csv"}},
           {.name = "--csv", .into = &a->csv, .help = "The same as --format csv", .excludes = {"--format"}},
           {.name = "--table", .into = &a->table, .help = "Print only this table", .choices = {"states", "debuffs"}}},
          [a] { return print_matrices(*a); }};
}

}  // namespace riposte::cli
