#include <map>
#include <utility>

#include "cli/schema/output.hpp"
#include "schema/registry.hpp"

namespace riposte::cli {
namespace {

constexpr std::string_view reference_head = R"(# Reference

Every element and attribute of a rules file. `riposte schema --markdown` writes this page from the loader's own tables,
so change the element's `describe` function and not this file. [files.md](files.md) covers includes, `extends` and how
values are written, and [expressions.md](expressions.md) covers expressions, formulas and scripts.
)";

/// Keeps Markdown from taking `|` for a cell's edge, or an element outside backquotes for HTML.
std::string markdown_text(std::string_view text, bool in_table) {
  std::string safe;
  bool code = false;
  for (const char c : text) {
    code = code != (c == '`');
    if ((c == '|' && in_table) || (c == '<' && !code)) safe += '\\';
    safe += c;
  }
  return safe;
}

std::string markdown_row(std::initializer_list<std::string_view> cells) {
  std::string row = "|";
  for (const std::string_view cell : cells) row += " " + markdown_text(cell, true) + " |";
  return row + "\n";
}

std::string backquoted(std::string_view text) { return text.empty() ? "" : "`" + std::string(text) + "`"; }

std::string attribute_table(const std::vector<detail::SchemaAttribute>& attributes) {
  if (attributes.empty()) return {};
  std::string table = "\n| Attribute | Value | Default | Meaning |\n|---|---|---|---|\n";
  for (const detail::SchemaAttribute& row : attributes) {
    table += markdown_row(
        {backquoted(row.name), value_words(row), row.required ? "required" : backquoted(row.fallback), row.doc});
  }
  return table;
}

class ReferenceWriter {
 public:
  void section(std::string_view title, std::string_view introduction,
               const std::vector<detail::SchemaElement>& elements) {
    out.append("\n## ").append(title).append("\n\n").append(introduction).append("\n");
    for (const detail::SchemaElement& element : elements) {
      out += "\n### " + element.name + "\n" + summary(element);
      write_children(element, element.name);
    }
  }

  std::string out{reference_head};

 private:
  /// A child with no attributes or children of its own fits in its parent's list.
  static bool is_brief(const detail::SchemaElement& element) {
    return element.attributes.empty() && element.children.empty() && !element.takes_nodes;
  }

  static std::string summary(const detail::SchemaElement& element) {
    std::string text = element.doc.empty() ? "" : "\n" + markdown_text(element.doc, false) + "\n";
    text += attribute_table(element.attributes);
    std::string holds;
    if (element.holds_names) holds += "- a list of names\n";
    if (element.takes_nodes) holds += "- [tree nodes](#tree-nodes)\n";
    if (element.takes_effects) holds += "- [effects](#effects-and-orders)\n";
    for (const detail::SchemaElement& child : element.children) {
      holds += "- `<" + child.name + ">`" + (child.once ? ", at most one" : "");
      if (is_brief(child) && child.takes_effects) holds += ", with effects";
      if (is_brief(child) && !child.doc.empty()) holds += ". " + markdown_text(child.doc, false);
      holds += "\n";
    }
    return holds.empty() ? text : text + "\nIt holds:\n\n" + holds;
  }

  void write_children(const detail::SchemaElement& element, const std::string& path) {
    for (const detail::SchemaElement& child : element.children) {
      if (is_brief(child)) continue;
      const std::string child_path = path + " / " + child.name;
      const std::string text = summary(child);
      const auto [first, fresh] = first_use_.try_emplace(child.name + text, child_path);
      out += "\n#### " + child_path + "\n" + (fresh ? text : "\nThe same as " + first->second + ".\n");
      if (fresh) write_children(child, child_path);
    }
  }

  std::map<std::string, std::string> first_use_;
};

std::string expression_tables(const detail::Registry& registry) {
  std::map<std::string, std::string_view> rows;
  for (const detail::Property& property : registry.properties) rows.emplace(property.name, property.doc);
  for (const detail::Function& function : registry.functions) {
    std::string parameters = function.of_unit ? "[unit]" : "";
    for (const Kind kind : function.parameters) {
      parameters.append(parameters.empty() ? "" : ", ").append(kind == Kind::none ? "value" : detail::noun_of(kind));
    }
    rows.emplace(std::string(function.name) + "(" + parameters + ")", function.doc);
  }
  std::string text =
      "\n## Properties and functions\n\nA property is read like an attribute. A `[unit]` that is left out is `self`.\n"
      "\n| Name | Meaning |\n|---|---|\n";
  for (const auto& [name, doc] : rows) text += markdown_row({backquoted(name), doc});
  return text;
}

std::string built_in_table(const detail::Registry& registry) {
  std::map<Kind, std::string> names;
  for (const detail::BuiltIn& built_in : registry.built_ins) {
    std::string& list = names[built_in.kind];
    list.append(list.empty() ? "" : ", ").append(backquoted(built_in.name));
  }
  std::string text = "\n## Built-in names\n\n| Kind | Names |\n|---|---|\n";
  for (const auto& [kind, list] : names) text += markdown_row({detail::noun_of(kind), list});
  return text;
}

}  // namespace

std::string schema_as_markdown(const detail::Schema& schema, const detail::Registry& registry) {
  ReferenceWriter writer;
  writer.section("Roots", "A file has one of these.", schema.roots);
  writer.section("Top-level elements", "These stand directly in the root, in any order.", schema.top_level);
  writer.section("Effects and orders", "These stand wherever an element holds effects, and in trees as leaves.",
                 schema.effects);
  writer.section("Tree nodes",
                 "Every node, and every effect in a tree, takes these attributes as well as its own.\n" +
                     attribute_table(schema.node_attributes),
                 schema.nodes);
  return std::move(writer.out) + expression_tables(registry) + built_in_table(registry);
}

}  // namespace riposte::cli
