#include <algorithm>
#include <map>
#include <set>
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

constexpr std::string_view attribute_head = "\n| Attribute | Value | Default | Meaning |\n|---|---|---|---|\n";

std::string attribute_row(const detail::SchemaAttribute& row) {
  return markdown_row(
      {backquoted(row.name), value_words(row), row.required ? "required" : backquoted(row.fallback), row.doc});
}

/// The attributes that many elements take with the same meaning. They are described once, and elsewhere only named.
class CommonAttributes {
 public:
  explicit CommonAttributes(const detail::Schema& schema) {
    for (const auto* list : {&schema.top_level, &schema.effects, &schema.nodes}) count(*list);
    for (const auto& [name, uses] : uses_) {
      const auto most = std::max_element(
          uses.begin(), uses.end(), [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); });
      if (most->second.size() >= 4) rows_[name] = most->first;
    }
  }

  /// A table of an element's own attributes, and then the names of its common ones.
  [[nodiscard]] std::string describe(const std::vector<detail::SchemaAttribute>& attributes) const {
    std::string own;
    std::string common;
    for (const detail::SchemaAttribute& attribute : attributes) {
      const std::string row = attribute_row(attribute);
      if (const auto found = rows_.find(attribute.name); found != rows_.end() && found->second == row) {
        common += (common.empty() ? "" : ", ") + backquoted(attribute.name);
      } else {
        own += row;
      }
    }
    return (own.empty() ? "" : std::string(attribute_head) + own) +
           (common.empty() ? "" : "\n[Common attributes](#common-attributes): " + common + ".\n");
  }

  [[nodiscard]] std::string section() const {
    std::string text = "\n## Common attributes\n\nThese mean the same on every element that lists them as common.\n";
    text += attribute_head;
    for (const auto& [name, row] : rows_) text += row;
    return text;
  }

 private:
  void count(const std::vector<detail::SchemaElement>& elements) {
    for (const detail::SchemaElement& element : elements) {
      for (const detail::SchemaAttribute& each : element.attributes)
        uses_[each.name][attribute_row(each)].insert(element.name);
      count(element.children);
    }
  }

  /// The elements that have each row, by the attribute's name and then the row.
  std::map<std::string, std::map<std::string, std::set<std::string>>> uses_;
  std::map<std::string, std::string> rows_;
};

class ReferenceWriter {
 public:
  explicit ReferenceWriter(const detail::Schema& schema) : common(schema) {}

  void section(std::string_view title, std::string_view introduction,
               const std::vector<detail::SchemaElement>& elements) {
    out.append("\n## ").append(title).append("\n\n").append(introduction).append("\n");
    for (const detail::SchemaElement& element : elements) {
      out += "\n### " + element.name + "\n" + summary(element);
      write_children(element, element.name);
    }
  }

  CommonAttributes common;
  std::string out = std::string(reference_head) + common.section();

 private:
  /// A child with no attributes or children of its own fits in its parent's list.
  static bool is_brief(const detail::SchemaElement& element) {
    return element.attributes.empty() && element.children.empty() && !element.takes_nodes;
  }

  [[nodiscard]] std::string summary(const detail::SchemaElement& element) const {
    std::string text = element.doc.empty() ? "" : "\n" + markdown_text(element.doc, false) + "\n";
    text += common.describe(element.attributes);
    std::string holds;
    const auto add = [&](const std::string& item) { holds += (holds.empty() ? "" : ", ") + item; };
    if (element.holds_names) add("a list of names");
    if (element.takes_nodes) add("[tree nodes](#tree-nodes)");
    if (element.takes_effects) add("[effects](#effects-and-orders)");
    std::string brief;
    for (const detail::SchemaElement& child : element.children) {
      add("`<" + child.name + ">`" + (child.once ? " (at most one)" : ""));
      if (!is_brief(child)) continue;
      brief += "- `<" + child.name + ">`" + (child.takes_effects ? " holds effects." : "") +
               (child.doc.empty() ? "" : " " + markdown_text(child.doc, false)) + "\n";
    }
    return text + (holds.empty() ? "" : "\nIt holds " + holds + ".\n") + (brief.empty() ? "" : "\n" + brief);
  }

  void write_children(const detail::SchemaElement& element, const std::string& path) {
    std::vector<std::pair<const detail::SchemaElement*, std::string>> own;
    std::map<std::string, std::string> described_under;
    for (const detail::SchemaElement& child : element.children) {
      if (is_brief(child)) continue;
      const std::string child_path = path + " / " + child.name;
      const std::string text = summary(child);
      const auto [first, fresh] = first_use_.try_emplace(child.name + text, path);
      if (fresh) {
        own.emplace_back(&child, "\n#### " + child_path + "\n" + text);
      } else {
        std::string& names = described_under[first->second];
        names += (names.empty() ? "`<" : ", `<") + child.name + ">`";
      }
    }
    for (const auto& [parent, names] : described_under) out += "\nAs under " + parent + ": " + names + ".\n";
    for (const auto& [child, text] : own) {
      out += text;
      write_children(*child, path + " / " + child->name);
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
  ReferenceWriter writer(schema);
  writer.section("Roots", "A file has one of these.", schema.roots);
  writer.section("Top-level elements", "These stand directly in the root, in any order.", schema.top_level);
  writer.section("Effects and orders", "These stand wherever an element holds effects, and in trees as leaves.",
                 schema.effects);
  writer.section("Tree nodes",
                 "Every node, and every effect in a tree, takes these attributes as well as its own.\n" +
                     writer.common.describe(schema.node_attributes),
                 schema.nodes);
  return std::move(writer.out) + expression_tables(registry) + built_in_table(registry);
}

}  // namespace riposte::cli
