#pragma once

#include <memory>
#include <string>
#include <vector>

#include "schema/dispatch.hpp"
#include "schema/form.hpp"

namespace riposte::detail {

struct SchemaAttribute {
  std::string name;
  std::string doc;
  bool required = false;
  ValueType type = ValueType::text;
  Kind kind = Kind::none;
  std::vector<std::string> choices;
  std::string fallback;
};

/// What an element's `describe` function named.
struct SchemaElement {
  std::string name;
  std::string doc;
  std::vector<SchemaAttribute> attributes;
  std::vector<SchemaElement> children;
  bool other_attributes = false;
  bool takes_effects = false;
  bool stands_alone = false;  ///< see `Traits`
  bool takes_nodes = false;
  bool holds_names = false;  ///< its text is a list of names
  bool once = false;         ///< its parent takes at most one
  bool recursive = false;    ///< it is the enclosing element of the same name again, and nothing else is filled in
  NodeType::Shape shape = NodeType::Shape::action;  ///< in a tree
};

/// Every element that a registry accepts. Each list but the first is sorted by name.
struct Schema {
  std::vector<SchemaElement> roots;  ///< `<Riposte>` and `<root>`, without their children
  std::vector<SchemaElement> top_level;
  std::vector<SchemaElement> effects;
  std::vector<SchemaElement> nodes;  ///< with the leaves, but not the effects, which trees take too
  /// What everything in a tree takes, an effect included. The elements above leave these out.
  std::vector<SchemaAttribute> node_attributes;
};

/// Runs every `describe` function over a form that records instead of reading.
[[nodiscard]] Schema record_schema(const std::shared_ptr<const Registry>& registry);

/// Null when there is none.
[[nodiscard]] const SchemaElement* find_element(const std::vector<SchemaElement>& elements, std::string_view name);

/// What the attribute holds, for a reader: "time", "buff name", "`cancel`, `suspend` or `wait`".
[[nodiscard]] std::string value_words(const SchemaAttribute& attribute);

}  // namespace riposte::detail
