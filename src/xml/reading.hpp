#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "schema/form_file.hpp"
#include "schema/rule_set.hpp"
#include "schema/schema.hpp"
#include "xml/document.hpp"

namespace riposte::detail {

/// Without its namespace prefix.
[[nodiscard]] std::string_view local_name(pugi::xml_node element);

/// An element, with the file that it is in.
struct SourceElement {
  const Document* document = nullptr;
  std::uint16_t file = 0;
  pugi::xml_node node;
  int format = 0;       ///< of the file; 0 for a file of trees, which has none
  bool amends = false;  ///< it is an override, or the row of a table

  [[nodiscard]] SourceElement with(pugi::xml_node other) const { return {document, file, other, format}; }
  [[nodiscard]] std::string_view name() const { return local_name(node); }
  [[nodiscard]] bool in_tree_file() const { return local_name(document->root()) == "root"; }
  [[nodiscard]] Where where() const { return where(document->position(node)); }
  [[nodiscard]] Where where(pugi::xml_attribute attribute) const { return where(document->position(attribute)); }
  [[nodiscard]] Where where(TextPosition at) const;
};

/// Whether the attribute is there for an XML editor or for Groot2, and means nothing to the rules.
[[nodiscard]] bool is_editor_attribute(std::string_view name);

/// A child such as `<Value id="damage" amount="80"/>`, which gives one named number to its definition.
struct NumberChild {
  const char* element;
  const char* key;
  const char* value;
};
inline constexpr NumberChild value_child{"Value", "id", "amount"};
inline constexpr NumberChild base_child{"Base", "attribute", "value"};

/// The name of the number that the node gives, or "" when it is no such child.
[[nodiscard]] std::string_view number_name(pugi::xml_node node, const NumberChild& sort);

/// Whether a definition's child is a `<Text>` or a `<Meta>`, and not a host's element of that name.
[[nodiscard]] bool is_presentation(const Registry& registry, pugi::xml_node child);

/// The registry's row for an element, or null.
template <class Row>
const Row* row_for_element(const std::vector<Row>& rows, std::string_view element) {
  const auto found = std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.element == element; });
  return found == rows.end() ? nullptr : &*found;
}

/// What all the forms of one load share.
class Reading {
 public:
  Reading(RuleSet& set, std::shared_ptr<const Registry> its_registry) : rules(set), registry(std::move(its_registry)) {}

  void error(Where where, std::string message);
  /// Counts an error that is already in `rules`, and stops the load when there are too many.
  void count_error();
  /// Ends the load with this error. What is reported after it follows from the stop, and `close` drops it.
  void stop(Where where, std::string message);
  [[nodiscard]] bool stopped() const { return kept_.has_value(); }
  /// Counts an element and its values against the limits of expansion.
  void count_element(const SourceElement& element);
  /// The elements that make a definition: its farthest ancestor's first, and its own last.
  [[nodiscard]] std::vector<SourceElement> layers_of(Ref definition) const;
  /// Adds a layer to a definition that is written, within the limit.
  void amend(Ref definition, SourceElement element);
  /// "file:line", for a message that names a second place.
  [[nodiscard]] std::string place(Where where) const;
  /// Puts the diagnostics in file order.
  void close();

  RuleSet& rules;
  std::shared_ptr<const Registry> registry;
  std::optional<Schema> schema;  ///< recorded when a table first needs it
  std::deque<Document> documents;
  struct Table {
    std::string of;
    Where of_at;
    std::uint16_t file = 0;
    std::string text;  ///< decoded
  };
  /// By their `<Table>` element. One whose file could not be read is not here.
  std::map<pugi::xml_node, Table> tables;
  std::size_t table_cells = 0;
  /// The ports in a `<TreeNodesModel>` that have a `default`, by the name of their tree and then their own.
  std::map<std::string_view, std::map<std::string_view, SourceElement>> port_defaults;
  struct Written {
    Ref parent;                      ///< what it extends
    std::vector<SourceElement> own;  ///< the element that defines it, and then those that amend it
  };
  std::map<Ref, Written> written;
  /// Definitions with no name or a repeated one. They are read only for their other problems.
  std::vector<SourceElement> nameless;
  /// The definitions being read, outermost first.
  std::vector<Ref> open;
  std::vector<std::function<void(RuleSet&)>> checks;
  /// The `draws` attribute of the definition being read, and a hash of its name.
  std::optional<Draws> draws;
  std::uint64_t draw_owner = 0;
  bool names_missing = false;   ///< a file could not be read
  bool broken_include = false;  ///< an included file is not well-formed XML, or a table cannot be read

 private:
  std::size_t errors_ = 0;
  std::size_t elements_ = 0;
  std::size_t value_bytes_ = 0;
  std::optional<std::size_t> kept_;
};

}  // namespace riposte::detail
