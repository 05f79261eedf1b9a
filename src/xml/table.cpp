#include "xml/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "core/suggest.hpp"
#include "core/utf8.hpp"
#include "schema/expressions/literal.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "xml/columns.hpp"
#include "xml/csv.hpp"
#include "xml/limits.hpp"
#include "xml/override.hpp"

namespace riposte::detail {
namespace {

/// Overrides as XML, with the cell that each part of the text came from.
struct RowsAsXml {
  std::string text = "<Riposte>";
  Document::Origins origins;

  void add(TextPosition cell, const std::string& part) {
    origins[text.size()] = cell;
    text += part;
  }
};

std::string child_for(const CellField& field, const std::string& escaped) {
  if (field.sort == CellField::Sort::meta) return fmt::format(R"(<Meta {}="{}"/>)", field.name, escaped);
  if (field.sort == CellField::Sort::text) {
    const std::size_t dot = field.name.find('.');
    return fmt::format(R"(<Text lang="{}" {}="{}"/>)",
                       dot == std::string::npos ? "" : escaped_value(field.name.substr(dot + 1)),
                       field.name.substr(0, dot), escaped);
  }
  const NumberChild& child = field.sort == CellField::Sort::value ? value_child : base_child;
  return fmt::format(R"(<{} {}="{}" {}="{}"/>)", child.element, child.key, escaped_value(field.name), child.value,
                     escaped);
}

class TableReader {
 public:
  TableReader(Reading& reading, const Reading::Table& table, const SchemaElement& element)
      : reading_(reading),
        table_(table),
        element_(element.name),
        kind_(row_for_element(reading.rules.registry().definitions, element.name)->kind),
        titles_(reading.rules, element),
        csv_(table.text, "id") {}

  void read() {
    if (csv_.problem().empty()) read_header();
    while (!reading_.stopped() && csv_.next()) read_row();
    const auto column = static_cast<std::uint32_t>(csv_.cells().size());
    if (!csv_.problem().empty()) error({std::max(csv_.row(), 1U), std::max(column, 1U)}, csv_.problem());
    // Parents go first, since a row is compared with what its definition inherits.
    for (const auto& [depth, rows] : rows_by_depth_) apply(rows);
  }

 private:
  struct Cell {
    TextPosition at;
    std::string text;
  };
  struct Row {
    Ref definition;
    TextPosition at;
    std::vector<Cell> cells;  ///< those that are not empty
  };
  /// The cells of one row that set one field, by level.
  using FieldCells = std::map<std::size_t, Cell>;

  [[nodiscard]] Where where(TextPosition at) const { return SourceElement{nullptr, table_.file}.where(at); }
  void error(TextPosition at, std::string message) { reading_.error(where(at), std::move(message)); }
  [[nodiscard]] TextPosition place_of(std::size_t column) const {
    return {csv_.row(), static_cast<std::uint32_t>(column + 1)};
  }
  [[nodiscard]] bool defines(Ref ref) const {
    return reading_.written.contains(ref) && reading_.written.at(ref).own.front().name() == element_;
  }

  /// A title must mean something for at least one definition, even if its column is empty.
  void read_header() {
    std::vector<SourceElement> all;
    for (const auto& [ref, written] : reading_.written) {
      if (defines(ref)) all.insert(all.end(), written.own.begin(), written.own.end());
    }
    const WrittenFields of_any(all);
    header_ = csv_.cells();
    std::map<std::string, std::size_t> seen;
    for (std::size_t i = 0; i < header_.size() && !reading_.stopped(); ++i) {
      const std::string title = folded_title(header_[i]) == "id" ? "id" : header_[i];
      if (title.empty() || title.starts_with('#')) continue;
      std::string problem;
      if (const auto [first, fresh] = seen.emplace(title, i); !fresh) {
        problem = fmt::format("column {} is repeated; the first is column {}", in_quotes(title), first->second + 1);
      } else if (title == "id") {
        id_column_ = i;
      } else if (const std::optional<Column> column = titles_.resolve(title, of_any, problem)) {
        std::size_t& last = last_level_[column->field.name];
        last = std::max(last, column->level);
      } else if (problem.find('?') == std::string::npos && problem.starts_with("unknown")) {
        problem += "; a column of notes starts with #";
      }
      if (!problem.empty()) error(place_of(i), problem);
      if (!problem.empty() || title == "id") header_[i] = "#";
    }
  }

  void read_row() {
    const std::vector<std::string>& cells = csv_.cells();
    Row row{{}, place_of(id_column_), {}};
    const std::string id = id_column_ < cells.size() ? cells[id_column_] : "";
    row.definition = reading_.rules.find(kind_, id);
    if (!row.definition && id.starts_with('#')) return;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string_view title = i < header_.size() ? std::string_view(header_[i]) : "";
      if (cells[i].empty() || title.starts_with('#')) continue;
      if (title.empty()) {
        return error(place_of(i), in_quotes(cells[i]) +
                                      " has no header above it; a cell that holds the separator must "
                                      "be in quotes, and a column of notes starts with #");
      }
      if (std::any_of(cells[i].begin(), cells[i].end(),
                      [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; })) {
        return error(place_of(i), "this cell has a control character");
      }
      row.cells.push_back({place_of(i), cells[i]});
    }
    if (id.empty() && !row.cells.empty()) error(row.at, "this row has no id");
    if (id.empty() || (reading_.names_missing && !row.definition)) return;
    if (!defines(row.definition)) {
      std::vector<std::string_view> known;
      reading_.rules.list_names(kind_, known);
      return error(row.at, fmt::format("no <{}> has the id {}{}", element_, in_quotes(id), did_you_mean(id, known)));
    }
    if (const auto [first, fresh] = row_of_.emplace(row.definition, csv_.row()); !fresh) {
      return error(row.at, fmt::format("{} is repeated; it already has row {}", in_quotes(id), first->second));
    }
    count_work(row.at, row.cells.size());
    std::size_t depth = 0;
    for (Ref ref = row.definition; ref; ref = reading_.written.at(ref).parent) ++depth;
    rows_by_depth_[depth].push_back(std::move(row));
  }

  void count_work(TextPosition at, std::size_t amount) {
    reading_.table_cells += amount;
    if (reading_.table_cells <= xml_limits::table_cells) return;
    reading_.stop(where(at), fmt::format("the tables pass the limit of {} cells", xml_limits::table_cells));
  }

  void apply(const std::vector<Row>& rows) {
    RowsAsXml xml;
    std::vector<Ref> amended;
    for (const Row& row : rows) {
      if (reading_.stopped()) return;
      if (write_override(row, xml)) amended.push_back(row.definition);
    }
    const Document& document = reading_.documents.emplace_back(xml.text + "</Riposte>", std::move(xml.origins));
    for (const Document::Problem& problem : document.problems()) error(problem.at, problem.message);
    auto definition = amended.begin();
    for (const pugi::xml_node node : document.root().children()) {
      reading_.amend(*definition, {&document, table_.file, node, reading_.written.at(*definition).own.front().format});
      ++definition;
    }
  }

  /// False when the row changes nothing.
  bool write_override(const Row& row, RowsAsXml& xml) {
    const WrittenFields written(reading_.layers_of(row.definition));
    count_work(row.at, written.nodes_read);
    const std::string_view id = reading_.rules.name(row.definition);
    std::map<CellField, Cell> changes;
    for (const auto& [field, cells] : cells_by_field(row, written)) {
      const auto found = written.entries.find(field);
      const WrittenFields::Entry present = found == written.entries.end() ? WrittenFields::Entry{} : found->second;
      const std::optional<std::string> text = changed_text(field, cells, present.text);
      if (text && !present.from_command_line) changes.emplace(field, Cell{cells.begin()->second.at, *text});
    }
    if (changes.empty()) return false;
    xml.add(row.at, fmt::format(R"(<{} id="{}" override="true")", element_, escaped_value(id)));
    for (const auto& [field, cell] : changes) {
      if (field.sort != CellField::Sort::attribute) continue;
      xml.add(cell.at, fmt::format(R"( {}="{}")", field.name, escaped_value(cell.text)));
    }
    xml.text += '>';
    for (const auto& [field, cell] : changes) {
      if (field.sort != CellField::Sort::attribute) xml.add(cell.at, child_for(field, escaped_value(cell.text)));
    }
    xml.text += fmt::format("</{}>", element_);
    return true;
  }

  std::map<CellField, FieldCells> cells_by_field(const Row& row, const WrittenFields& written) {
    std::map<CellField, FieldCells> fields;
    for (const Cell& cell : row.cells) {
      if (reading_.stopped()) break;
      const std::string& title = header_[cell.at.column - 1];
      std::string problem;
      const std::optional<Column> column = titles_.resolve(title, written, problem);
      if (!column) {
        error(cell.at, fmt::format("{} has nothing for column {}; leave the cell empty, or start the title with "
                                   "Value:, Text: or Meta: to add it",
                                   in_quotes(reading_.rules.name(row.definition)), in_quotes(title)));
        continue;
      }
      const auto text = titles_.is_numeric(column->field) ? csv_.number(cell.text, problem) : cell.text;
      FieldCells& cells = fields[column->field];
      if (!cells.empty() && (column->level == 0 || cells.contains(0) || cells.contains(column->level))) {
        problem = fmt::format("this row gives {} twice, here and in column {}", in_quotes(column->field.name),
                              cells.begin()->second.at.column);
      } else if (text && column->level != 0 && !is_one_level(*text)) {
        problem = typing_problem(*text);
        if (problem.empty()) problem = in_quotes(cell.text) + " is not one number or time, which a level must be";
      }
      if (problem.empty()) {
        cells.emplace(column->level, Cell{cell.at, *text});
      } else {
        error(cell.at, problem);
      }
    }
    std::erase_if(fields, [](const auto& field) { return field.second.empty(); });
    return fields;
  }

  static bool is_one_level(std::string_view text) {
    return read_decimal(trim_blanks(text.substr(0, text.find_last_not_of("mst") + 1))).has_value();
  }

  /// Empty when the cells say what is written already.
  std::optional<std::string> changed_text(const CellField& field, const FieldCells& cells, std::string_view present) {
    std::string text = cells.begin()->second.text;
    if (!titles_.is_numeric(field)) {
      const bool same = text == present || (field.sort == CellField::Sort::attribute && parse_truth(text) &&
                                            parse_truth(text) == parse_truth(present));
      return same ? std::nullopt : std::optional(text);
    }
    const std::vector<std::string> before = levels_of(present);
    if (!cells.contains(0)) text = with_levels(before, last_level_[field.name], cells);
    const std::vector<std::string> after = levels_of(text);
    if (after.empty() || after == before) return {};
    return fmt::format("{}", fmt::join(after, "/"));
  }

  /// The list with the cells written in. Levels up to `last` whose cells are empty keep their values. "" on a problem.
  std::string with_levels(std::vector<std::string> levels, std::size_t last, const FieldCells& cells) {
    if (!levels.empty()) levels.resize(std::max(levels.size(), last), std::string(levels.back()));
    for (const auto& [level, cell] : cells) {
      if (level > levels.size() + 1) {
        error(cell.at, fmt::format("level {} has no value, so level {} cannot have one", levels.size() + 1, level));
        return "";
      }
      levels.resize(std::max(levels.size(), level));
      levels[level - 1] = cell.text;
    }
    const auto has_unit = [](const std::string& level) { return level.ends_with('s') || level.ends_with('t'); };
    if (std::any_of(levels.begin(), levels.end(), [](const std::string& level) { return level.starts_with('{'); })) {
      error(cells.begin()->second.at, "the value is a formula, which has no levels; give every level, or none");
      return "";
    }
    const bool of_times = std::any_of(levels.begin(), levels.end(), has_unit);
    for (const auto& [level, cell] : cells) {
      if (!of_times || has_unit(cell.text)) continue;
      error(cell.at, in_quotes(cell.text) + " has no unit; a time is written as 1.5s, 250ms or 12t (ticks)");
      return "";
    }
    return fmt::format("{}", fmt::join(levels, "/"));
  }

  Reading& reading_;
  const Reading::Table& table_;
  std::string_view element_;
  Kind kind_;
  ColumnTitles titles_;
  CsvReader csv_;
  std::vector<std::string> header_;  ///< with "#" for the id, and for each title that was refused
  std::size_t id_column_ = 0;
  std::map<std::string, std::size_t> last_level_;  ///< that has a column, by the field's name
  std::map<Ref, std::uint32_t> row_of_;
  std::map<std::size_t, std::vector<Row>> rows_by_depth_;
};

}  // namespace

const SchemaElement* table_element(Reading& reading, std::string_view element, std::string& problem) {
  std::vector<std::string_view> known;
  for (const DefinitionType& type : reading.rules.registry().definitions) {
    if (type.kind != Kind::tree) known.push_back(type.element);
  }
  if (std::find(known.begin(), known.end(), element) != known.end()) {
    if (!reading.schema) reading.schema = record_schema(reading.registry);
    return find_element(reading.schema->top_level, element);
  }
  const std::string hint = did_you_mean(element, known);
  problem = "there can be no table of " + in_quotes(element) +
            (hint.empty() ? fmt::format("; use one of {}", fmt::join(known, ", ")) : hint);
  return nullptr;
}

void apply_table(Reading& reading, const Reading::Table& table) {
  std::string problem;
  const SchemaElement* element = table_element(reading, table.of, problem);
  if (element == nullptr) return reading.error(table.of_at, problem);
  TableReader(reading, table, *element).read();
}

}  // namespace riposte::detail
