#include "xml/reading.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <tuple>
#include <utility>

#include "core/utf8.hpp"
#include "schema/registry.hpp"
#include "xml/limits.hpp"

namespace riposte::detail {

std::string_view local_name(pugi::xml_node element) {
  const std::string_view name = element.name();
  const std::size_t colon = name.find(':');
  return colon == std::string_view::npos || colon + 1 == name.size() ? name : name.substr(colon + 1);
}

Where SourceElement::where(TextPosition at) const {
  using Column = decltype(Where::column);
  return {at.line, static_cast<Column>(std::min<std::uint32_t>(at.column, std::numeric_limits<Column>::max())), file};
}

bool is_editor_attribute(std::string_view name) {
  constexpr std::array<std::string_view, 13> layout{"_description", "_uid",      "_fullpath", "_fullPath", "_collapsed",
                                                    "_expanded",    "_x",        "_y",        "_width",    "_height",
                                                    "_pos",         "_position", "_color"};
  return name == "xmlns" || name.starts_with("xmlns:") || name.starts_with("xml:") || name.starts_with("xsi:") ||
         name.ends_with(":schemaLocation") || name.ends_with(":noNamespaceSchemaLocation") ||
         (name.starts_with('_') && std::find(layout.begin(), layout.end(), name) != layout.end());
}

std::string_view number_name(pugi::xml_node node, const NumberChild& sort) {
  return local_name(node) == sort.element ? trim_blanks(node.attribute(sort.key).value()) : "";
}

bool is_presentation(const Registry& registry, pugi::xml_node child) {
  const std::string_view name = local_name(child);
  const std::vector<std::string>& hosts = registry.host_elements;
  return (name == "Text" || name == "Meta") && std::find(hosts.begin(), hosts.end(), name) == hosts.end();
}

void Reading::error(Where where, std::string message) {
  if (stopped()) return;
  rules.error(where, std::move(message));
  count_error();
}

void Reading::count_error() {
  if (++errors_ == xml_limits::problems) stop({}, "too many problems; the rest were not looked for");
}

void Reading::stop(Where where, std::string message) {
  if (stopped()) return;
  rules.error(where, std::move(message));
  kept_ = rules.diagnostics.size();
}

void Reading::count_element(const SourceElement& element) {
  for (const pugi::xml_attribute attribute : element.node.attributes()) {
    value_bytes_ += 1 + std::strlen(attribute.value());
  }
  if (++elements_ > xml_limits::elements) {
    stop(element.where(), "with each SubTree and extends written out, the rules pass the limit of " +
                              std::to_string(xml_limits::elements) + " elements");
  } else if (value_bytes_ > xml_limits::expanded_bytes) {
    stop(element.where(), "with each SubTree and extends written out, the rules pass the limit of " +
                              std::to_string(xml_limits::expanded_bytes >> 20U) + " MiB of values");
  }
}

std::vector<SourceElement> Reading::layers_of(Ref definition) const {
  std::vector<SourceElement> layers;
  for (Ref ref = definition; ref; ref = written.at(ref).parent) {
    const std::vector<SourceElement>& own = written.at(ref).own;
    layers.insert(layers.begin(), own.begin(), own.end());
  }
  return layers;
}

void Reading::amend(Ref definition, SourceElement element) {
  std::vector<SourceElement>& own = written.at(definition).own;
  if (own.size() > xml_limits::amendments) {
    return stop(element.where(), "one definition is amended more than the limit of " +
                                     std::to_string(xml_limits::amendments) + " times");
  }
  element.amends = true;
  own.push_back(element);
}

std::string Reading::place(Where where) const { return rules.files[where.file] + ":" + std::to_string(where.line); }

void Reading::close() {
  std::vector<Diagnostic>& diagnostics = rules.diagnostics;
  if (kept_) diagnostics.resize(*kept_);
  std::map<std::string_view, std::size_t> file_order;
  for (const std::string& file : rules.files) file_order.emplace(file, file_order.size());
  const auto key = [&](const Diagnostic& d) {
    const auto found = file_order.find(d.file);
    return std::tuple(d.line == 0, found == file_order.end() ? 0 : found->second, d.line, d.column);
  };
  std::stable_sort(diagnostics.begin(), diagnostics.end(),
                   [&](const Diagnostic& a, const Diagnostic& b) { return key(a) < key(b); });
}

}  // namespace riposte::detail
