#include <algorithm>

#include "tools/command.hpp"
#include "tools/matrix.hpp"
#include "tools/text.hpp"

namespace riposte::tools {
namespace {

struct MatrixArguments {
  std::string file;
  std::string format = "markdown";
  bool csv = false;
  std::string table;
};

/// Cells are not padded, so that one change touches one line of a diff.
std::string grid_as_markdown(const Grid& grid) {
  std::string text;
  for (const std::vector<std::string>& row : grid) {
    for (const std::string& cell : row) text += "| " + markdown_cell(cell) + ' ';
    text += "|\n";
    if (&row != &grid.front()) continue;
    for (std::size_t i = 0; i < row.size(); ++i) text += "|---";
    text += "|\n";
  }
  return text;
}

std::string grid_as_csv(const Grid& grid) {
  std::string text;
  for (const std::vector<std::string>& row : grid) {
    for (const std::string& cell : row) text += csv_cell(cell) + (&cell == &row.back() ? '\n' : ',');
  }
  return text;
}

int print_matrices(const MatrixArguments& arguments) {
  const std::optional<Matrices> matrices = simulate_matrices(arguments.file);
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
  // Without the mark, Excel reads a CSV file in the machine's own code page.
  if (csv && std::any_of(text.begin(), text.end(), [](unsigned char c) { return c > 127; })) print("\xEF\xBB\xBF");
  print(text);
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

}  // namespace riposte::tools
