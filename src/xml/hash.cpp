#include "xml/hash.hpp"

#include <xxhash.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "core/utf8.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

bool is_word_part(char32_t c) {
  return c >= 0x80 || c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Keeps white space only where it has meaning: between two words, and in quoted text.
std::string canonical_value(std::string_view text) {
  text = trim_blanks(text);
  if (const std::optional<bool> truth = parse_truth(text)) return *truth ? "true" : "false";
  std::string value;
  char32_t last = 0;
  bool gap = false;
  bool quoted = false;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    text.remove_prefix(std::max<std::size_t>(point.bytes, 1));
    if (is_blank(point.value) && !quoted) {
      gap = true;
      continue;
    }
    if (gap && is_word_part(last) && is_word_part(point.value)) value += ' ';
    append_utf8(value, point.value);
    quoted = quoted != (point.value == '\'');
    last = point.value;
    gap = false;
  }
  return value;
}

/// Control characters, which XML cannot hold, mark the structure.
void append_canonical(std::string& out, const Registry& registry, const SourceElement& element) {
  std::vector<std::string> attributes;
  for (const pugi::xml_attribute attribute : element.node.attributes()) {
    const std::string value = canonical_value(attribute.value());
    if (is_editor_attribute(attribute.name()) || (value.empty() && element.in_tree_file())) continue;
    attributes.push_back('\2' + (attribute.name() + ('\3' + value)));
  }
  std::sort(attributes.begin(), attributes.end());
  out.append(1, '\1').append(element.name());
  for (const std::string& attribute : attributes) out += attribute;
  for (const pugi::xml_node child : element.node.children()) {
    if (child.type() != pugi::node_element || is_presentation(registry, child)) continue;
    append_canonical(out, registry, element.with(child));
  }
  out += '\4';
}

/// A top-level element. Format 1 adds nothing, so its files keep the hash that they always had.
std::string canonical_text(const Registry& registry, const SourceElement& element) {
  std::string text = element.format == 2 ? "\6" : "";
  append_canonical(text, registry, element);
  return text;
}

bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }

/// Drops every literal number with its sign, its unit of time and the rest of its level list. Digits in names stay.
std::string without_numbers(std::string_view text) {
  std::string outline;
  for (std::size_t at = 0; at < text.size();) {
    const bool in_name = !outline.empty() && is_word_part(static_cast<unsigned char>(outline.back()));
    if (in_name || !is_decimal_digit(text[at])) {
      outline += text[at++];
      continue;
    }
    while (at < text.size() &&
           (is_decimal_digit(text[at]) || std::string_view(".mst").find(text[at]) != std::string_view::npos))
      ++at;
    if (outline.ends_with('-')) outline.pop_back();
    if (outline.ends_with("#/")) outline.resize(outline.size() - 2);
    outline += '#';
  }
  return outline;
}

/// Whether an amendment gives anything but its own name and what is for the presentation.
bool changes_rules(const Registry& registry, pugi::xml_node amendment) {
  const auto is_rule = [](pugi::xml_attribute each) {
    const std::string_view name = each.name();
    return name != "id" && name != "ID" && name != "override" && !is_editor_attribute(name);
  };
  const auto is_rule_child = [&](pugi::xml_node each) {
    return each.type() == pugi::node_element && !is_presentation(registry, each);
  };
  return amendment.find_attribute(is_rule) || amendment.find_child(is_rule_child);
}

/// The text of a definition, and then that of each amendment.
std::string canonical_text(const Registry& registry, const Reading::Written& definition) {
  std::string text;
  for (const SourceElement& layer : definition.own) {
    if (!layer.amends || changes_rules(registry, layer.node)) text += canonical_text(registry, layer);
  }
  return text;
}

Outline outline_of(const SourceElement& element, const std::string& text) {
  const std::string id = canonical_value(element.node.attribute(element.in_tree_file() ? "ID" : "id").value());
  const std::string shape = without_numbers(text);
  return {"<" + std::string(element.name()) + (id.empty() ? ">" : " id=\"" + id + "\">"),
          XXH64(shape.data(), shape.size(), 0), element.where(), XXH64(text.data(), text.size(), 0)};
}

}  // namespace

std::vector<Outline> outline_rules(const Reading& reading, const std::vector<SourceElement>& elements) {
  const Registry& registry = reading.rules.registry();
  std::vector<Outline> outlines;
  for (const auto& [ref, written] : reading.written) {
    outlines.push_back(outline_of(written.own.front(), canonical_text(registry, written)));
  }
  for (const SourceElement& element : elements) {
    if (row_for_element(registry.shareds, element.name()) == nullptr) continue;
    outlines.push_back(outline_of(element, canonical_text(registry, element)));
  }
  std::stable_sort(outlines.begin(), outlines.end(),
                   [](const Outline& a, const Outline& b) { return a.title < b.title; });
  return outlines;
}

std::uint64_t hash_rules(const Reading& reading, const SourceElement& root,
                         const std::vector<SourceElement>& elements) {
  const Registry& registry = reading.rules.registry();
  std::set<std::string> unordered;
  for (const auto& [ref, written] : reading.written) unordered.insert(canonical_text(registry, written));
  std::map<std::string_view, std::string> ordered;
  for (const SourceElement& element : elements) {
    if (row_for_element(registry.name_lists, element.name()) != nullptr) {
      for (const pugi::xml_node text : element.node.children()) {
        for (const std::string_view name : split_names(text.value())) {
          unordered.insert(('\5' + std::string(element.name()) + '\3').append(name));
        }
      }
    } else if (row_for_element(registry.shareds, element.name()) != nullptr) {
      ordered[element.name()] += canonical_text(registry, element);
    }
  }
  // Release 0.1 ignored these defaults, and rules that are all in its format keep the hash that they had.
  if (std::any_of(elements.begin(), elements.end(), [](const SourceElement& each) { return each.format == 2; })) {
    for (const auto& [tree, ports] : reading.port_defaults) {
      for (const auto& [name, port] : ports) ordered["TreeNodesModel"].append(tree) += canonical_text(registry, port);
    }
  }
  std::string all = canonical_value(root.node.attribute("tickRate").value());
  if (!reading.rules.scenario.empty()) all += '\7' + reading.rules.scenario;
  for (const std::string& text : unordered) all += text;
  for (const auto& [name, text] : ordered) all += text;
  return XXH64(all.data(), all.size(), 0);
}

}  // namespace riposte::detail
