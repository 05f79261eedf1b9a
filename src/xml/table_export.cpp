#include "xml/table_export.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <tuple>
#include <utility>

#include "xml/columns.hpp"
#include "xml/declare.hpp"
#include "xml/file_set.hpp"
#include "xml/limits.hpp"
#include "xml/table.hpp"

namespace riposte::detail {
namespace {

/// The cells under one title, which may become a column for whole values and one for each level.
struct ExportedField {
  std::string title;
  std::map<std::size_t, std::vector<std::string>> levels_by_row;
  std::map<std::size_t, std::string> whole_by_row;

  void add_to(std::vector<std::vector<std::string>>& grid) const {
    const auto add_column = [&](const std::string& header) {
      for (std::vector<std::string>& row : grid) row.emplace_back();
      grid.front().back() = header;
    };
    std::size_t count = 0;
    for (const auto& [row, levels] : levels_by_row) count = std::max(count, levels.size());
    if (count == 1 || !whole_by_row.empty()) add_column(title);
    for (const auto& [row, text] : whole_by_row) grid[row].back() = text;
    for (std::size_t level = 1; level <= count; ++level) {
      if (count > 1) add_column(title + '.' + std::to_string(level));
      for (const auto& [row, levels] : levels_by_row) grid[row].back() = levels[std::min(level, levels.size()) - 1];
    }
  }
};

std::vector<std::vector<std::string>> grid_of(const Reading& reading, const SchemaElement& element,
                                              TableContent content) {
  std::vector<Ref> rows;
  for (const auto& [ref, written] : reading.written) {
    if (written.own.front().name() == element.name) rows.push_back(ref);
  }
  const auto place = [&](Ref ref) { return std::tuple(reading.rules.at(ref).where.file, reading.rules.at(ref).where); };
  std::stable_sort(rows.begin(), rows.end(), [&](Ref a, Ref b) { return place(a) < place(b); });

  const ColumnTitles titles(reading.rules, element);
  std::vector<std::vector<std::string>> grid{{"id"}};
  std::map<std::string, ExportedField> fields;
  for (const Ref ref : rows) {
    const WrittenFields written(reading.layers_of(ref));
    for (const auto& [field, entry] : written.entries) {
      const bool is_text = field.sort == CellField::Sort::text || field.sort == CellField::Sort::meta;
      if (entry.text.empty() || !(content == TableContent::texts ? is_text : titles.is_numeric(field))) continue;
      const std::string title = titles.title_of(field, written);
      ExportedField& exported = fields.try_emplace(title, ExportedField{title}).first->second;
      std::vector<std::string> levels = levels_of(entry.text);
      if (is_text || entry.text.starts_with('{') || levels.size() > xml_limits::table_levels) {
        exported.whole_by_row[grid.size()] = entry.text;
      } else {
        exported.levels_by_row[grid.size()] = std::move(levels);
      }
    }
    grid.push_back({std::string(reading.rules.name(ref))});
  }
  for (const auto& [title, field] : fields) field.add_to(grid);
  return grid;
}

}  // namespace

std::vector<std::vector<std::string>> table_of(const RuleSet& rules, std::string_view element, std::string& problem,
                                               TableContent content) {
  // Loaded rules keep no elements, so this reads their files again, as far as the names.
  const std::map<std::string, std::string> sources(rules.sources.begin(), rules.sources.end());
  const LoadOptions options{.read_file = [&](const std::string& path) {
    return sources.contains(path) ? std::optional(sources.at(path)) : std::nullopt;
  }};
  const std::shared_ptr<const Registry> borrowed(std::shared_ptr<void>(), &rules.registry());
  RuleSet again(borrowed);
  Reading reading(again, borrowed);
  FileSet files(reading, options);
  files.read_first(rules.sources.front().first, {});
  declare_names(reading, files.elements);
  const SchemaElement* type = table_element(reading, element, problem);
  return type == nullptr ? std::vector<std::vector<std::string>>{} : grid_of(reading, *type, content);
}

}  // namespace riposte::detail
