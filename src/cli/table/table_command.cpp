#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/shared/command.hpp"
#include "cli/shared/replay_file.hpp"
#include "cli/shared/text.hpp"
#include "schema/expressions/literal.hpp"
#include "sim/access.hpp"
#include "xml/table_export.hpp"

namespace riposte::cli {
namespace {

struct TableArguments {
  std::string file;
  std::string of;
  std::string output;
  bool texts = false;
};

/// The reader drops one apostrophe from before what a spreadsheet would convert, so a text that has its own gets
/// another.
std::string text_cell(const std::string& text) {
  const std::size_t first = text.find_first_not_of('\'');
  const bool looks_guarded = first != 0 && first != text.npos && csv_cell(text.substr(first, 1)).starts_with('\'');
  return csv_cell(looks_guarded ? '\'' + text : text);
}

/// A number or a time such as `1.5s` is written bare, which a spreadsheet leaves alone.
std::string value_cell(std::string_view text) {
  const bool is_time = !text.starts_with('-') && !text.starts_with('+') && text.find_first_of("mst") != text.npos;
  const std::string_view digits = is_time ? text.substr(0, text.find_last_not_of("mst") + 1) : text;
  return detail::read_decimal(digits) ? std::string(text) : csv_cell(text);
}

int write_table(const TableArguments& a) {
  const std::optional<Rules> rules = load_or_complain(a.file);
  if (!rules) return exit_bad_input;
  std::string problem;
  const Grid grid = detail::table_of(detail::Access::set(*rules), a.of, problem,
                                     a.texts ? detail::TableContent::texts : detail::TableContent::numbers);
  if (grid.empty()) {
    complain("riposte table: " + problem);
    return exit_bad_input;
  }
  std::string text;
  for (const std::vector<std::string>& row : grid) {
    for (const std::string& cell : row) {
      text += &row == &grid.front() || &cell == &row.front() || a.texts ? text_cell(cell) : value_cell(cell);
      text += &cell == &row.back() ? '\n' : ',';
    }
  }
  if (a.output.empty()) {
    print(csv_file(text));
    return exit_ok;
  }
  // A sheet that the rules read may hold notes, which this would lose.
  if (overwrites_rules(*rules, a.output)) {
    complain(a.output + ": writing it would overwrite a file of the rules");
    return exit_bad_input;
  }
  return write_or_complain(a.output, csv_file(text)) ? exit_ok : exit_bad_input;
}

}  // namespace

Command table_command() {
  const auto a = std::make_shared<TableArguments>();
  return {"table",
          "Write the numbers of one kind of definition as CSV, for a spreadsheet and <Table>",
          {{"FILE", &a->file, "A rules file"},
           {"--of", &a->of, "The element, such as Skill or UnitType", "ELEMENT", true},
           {"--texts", &a->texts, "Write the texts and meta instead, as for a translator"},
           {"--output", &a->output, "Write it here instead of to standard output", "CSV"}},
          [a] { return write_table(*a); }};
}

}  // namespace riposte::cli
