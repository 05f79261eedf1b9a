#pragma once

// What the columns of a table mean, for reading a sheet and for writing one.

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/schema.hpp"
#include "xml/reading.hpp"

namespace riposte::detail {

/// One thing in a definition that a cell can set.
struct CellField {
  /// In the order in which they get a name that several have.
  enum class Sort : std::uint8_t { value, base, attribute, text, meta };
  Sort sort{};
  std::string name;  ///< of a text, its key and then, if it has a language, a dot and the `language_tag`
  // Not `<=>`, which the strings of Emscripten's library lack.
  friend bool operator==(const CellField&, const CellField&) = default;
  friend bool operator<(const CellField& a, const CellField& b) {
    return a.sort != b.sort ? a.sort < b.sort : a.name < b.name;
  }
};

/// The fields that a definition's elements give a value.
class WrittenFields {
 public:
  struct Entry {
    std::string_view text;
    bool from_command_line = false;  ///< `--set` wrote it, so no table may change it
  };

  /// `layers` must be in the order of `Reading::layers_of`, and their documents must outlive this.
  explicit WrittenFields(std::span<const SourceElement> layers);

  std::map<CellField, Entry> entries;
  std::multimap<std::string, CellField> by_folded_name;
  std::size_t nodes_read = 0;
};

struct Column {
  CellField field;
  std::size_t level = 0;  ///< from 1; 0 for the whole value
};

/// The titles that a table of one element may have.
class ColumnTitles {
 public:
  ColumnTitles(const RuleSet& rules, const SchemaElement& element);

  /// What the title means for one definition. When it is nothing, `problem` says why.
  [[nodiscard]] std::optional<Column> resolve(std::string_view title, const WrittenFields& written,
                                              std::string& problem) const;
  /// The shortest title that means the field for that definition.
  [[nodiscard]] std::string title_of(const CellField& field, const WrittenFields& written) const;
  /// Whether it holds a number or a time.
  [[nodiscard]] bool is_numeric(const CellField& field) const;

 private:
  [[nodiscard]] std::string_view prefix_of(CellField::Sort sort) const;
  [[nodiscard]] std::vector<CellField> matches(std::string_view name, std::optional<CellField::Sort> sort,
                                               const WrittenFields& written) const;

  const SchemaElement& element_;
  std::multimap<std::string, CellField> by_folded_name_;  ///< what any definition of the element may have
};

/// A list by level as one text for each level, each number in its shortest form and each time with its unit. Repeats
/// at the end are left out. A formula is one level.
[[nodiscard]] std::vector<std::string> levels_of(std::string_view text);

}  // namespace riposte::detail
