#include "xml/override.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <pugixml.hpp>

#include "xml/encoding.hpp"
#include "xml/reading.hpp"

namespace riposte::detail {
namespace {

using Elements = std::vector<pugi::xml_node>;

/// In document order. It does not recurse, because nothing has checked the depth yet.
template <class Wanted>
void add_descendants(pugi::xml_node top, Wanted wanted, Elements& into) {
  for (pugi::xml_node node = top.first_child(); !node.empty();) {
    if (node.type() == pugi::node_element && wanted(node)) into.push_back(node);
    pugi::xml_node next = node.first_child();
    for (; next.empty() && node != top; node = node.parent()) next = node.next_sibling();
    node = next;
  }
}

bool is_called(pugi::xml_node node, std::string_view element) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1) == element;
}

Elements follow_step(const Elements& from, std::string_view step) {
  const std::size_t bracket = step.ends_with(']') ? step.find('[') : std::string_view::npos;
  const std::string_view pick = bracket == step.npos ? "" : step.substr(bracket + 1, step.size() - bracket - 2);
  std::size_t number = 0;
  const bool by_number =
      !pick.empty() && std::from_chars(pick.data(), pick.data() + pick.size(), number).ptr == pick.data() + pick.size();
  Elements found;
  for (const pugi::xml_node top : from) {
    std::size_t seen = 0;
    const auto wanted = [&](pugi::xml_node node) {
      if (!is_called(node, step.substr(0, bracket))) return false;
      if (by_number) return ++seen == number;
      return pick.empty() || std::any_of(node.attributes_begin(), node.attributes_end(),
                                         [&](pugi::xml_attribute each) { return pick == each.value(); });
    };
    add_descendants(top, wanted, found);
  }
  return found;
}

Elements elements_at(pugi::xml_node root, std::string_view path) {
  if (path.empty())
    return {root.root().find_child([](pugi::xml_node node) { return node.type() == pugi::node_element; })};
  const std::string_view head = path.substr(0, path.find('/'));
  const std::size_t colon = head.find(':');
  const std::string_view id = head.substr(colon + 1);
  Elements found;
  const auto wanted = [&](pugi::xml_node node) {
    // In a tree, `ID` also refers to a subtree.
    const char* own =
        node.attribute(is_called(node, "BehaviorTree") && !node.attribute("ID").empty() ? "ID" : "id").value();
    return !id.empty() && id == own && (colon == head.npos || is_called(node, head.substr(0, colon)));
  };
  add_descendants(root, wanted, found);
  for (std::size_t slash = path.find('/'); slash != path.npos; slash = path.find('/')) {
    path.remove_prefix(slash + 1);
    found = follow_step(found, path.substr(0, path.find('/')));
  }
  return found;
}

bool replaces_earlier(pugi::xml_node element) {
  const auto is_override = [](pugi::xml_node node) { return node.attribute("override").as_bool(); };
  const bool is_number = is_called(element, value_child.element) || is_called(element, base_child.element);
  return is_override(element) || (is_number && is_override(element.parent()));
}

/// Whether it is the definition, and not an amendment, that a number's element can be added to.
bool can_hold(pugi::xml_node element, const NumberPlace& number) {
  if (replaces_earlier(element)) return false;
  return number.is_base ? is_called(element, "UnitType") : is_called(element, "Skill") || is_called(element, "Item");
}

std::string number_element(const NumberPlace& number, std::string_view value) {
  const NumberChild& child = number.is_base ? base_child : value_child;
  return fmt::format(R"(<{} {}="{}" {}="{}" {}=""/>)", child.element, child.key, escaped_value(number.name),
                     child.value, escaped_value(value), override_mark(child.value));
}

/// The `>` of the well-formed tag in which `at` is.
std::size_t end_of_tag(std::string_view text, std::size_t at) {
  at = text.find_first_of("\"'>", at);
  while (text[at] != '>') at = text.find_first_of("\"'>", text.find(text[at], at + 1) + 1);
  return at;
}

}  // namespace

std::optional<NumberPlace> number_place(std::string_view place) {
  const std::string_view head = place.substr(0, place.find('/'));
  for (const NumberChild* child : {&base_child, &value_child}) {
    const std::string start = fmt::format("{}/{}[", head, child->element);
    const std::string end = fmt::format("].{}", child->value);
    if (place.starts_with(start) && place.ends_with(end))
      return NumberPlace{head, place.substr(start.size(), place.size() - start.size() - end.size()),
                         child == &base_child};
  }
  return {};
}

std::string override_mark(std::string_view attribute) { return "xml:set-" + std::string(attribute); }

std::string escaped_value(std::string_view value) {
  std::string text;
  for (const char c : value) {
    const bool plain = std::string_view("&<\"'\n\t").find(c) == value.npos;
    text += plain ? std::string(1, c) : "&#" + std::to_string(int{c}) + ";";
  }
  return text;
}

std::string apply_overrides(std::string_view bytes, const std::vector<Override>& overrides,
                            std::vector<std::vector<OverrideMatch>>& found) {
  DecodedText decoded = decode_xml(bytes);
  std::string& text = decoded.text;
  // Parsed in place, so the address of a name tells where it is in the text.
  std::string parsed = text;
  pugi::xml_document tree;
  if (!decoded.problem.empty() ||
      !tree.load_buffer_inplace(parsed.data(), parsed.size(), pugi::parse_default, pugi::encoding_utf8)) {
    return std::string(bytes);
  }
  const auto offset_of = [&](const char* name) { return static_cast<std::size_t>(name - parsed.data()); };

  struct Edit {
    std::size_t length;
    std::string text;
  };
  std::multimap<std::size_t, Edit, std::greater<>> edits;
  const auto line_of = [&](pugi::xml_node element) {
    const std::string_view above = std::string_view(text).substr(0, offset_of(element.name()));
    return static_cast<std::size_t>(std::count(above.begin(), above.end(), '\n')) + 1;
  };
  std::map<pugi::xml_node, std::string> children;
  for (std::size_t i = 0; i < overrides.size(); ++i) {
    const std::string_view place = overrides[i].place;
    if (const std::optional<NumberPlace> number = overrides[i].adds ? number_place(place) : std::nullopt) {
      for (const pugi::xml_node element : elements_at(tree, number->head)) {
        if (!can_hold(element, *number)) continue;
        found[i].push_back({line_of(element)});
        children[element] += number_element(*number, overrides[i].value);
      }
      continue;
    }
    const std::size_t dot = place.rfind('.');
    const std::string name(place.substr(dot + 1));
    for (const pugi::xml_node element : elements_at(tree, place.substr(0, dot))) {
      if (element.empty()) continue;
      const std::size_t at = offset_of(element.name());
      found[i].push_back({line_of(element), replaces_earlier(element)});
      std::string added = " " + name + "=\"" + escaped_value(overrides[i].value) + "\"";
      // The rules that a replay carries have been through here once already.
      if (element.attribute(override_mark(name).c_str()).empty()) added += " " + override_mark(name) + "=\"\"";
      edits.emplace(at + std::string_view(element.name()).size(), Edit{0, added});
      // Two places that name one attribute write it twice, which the loader refuses.
      const pugi::xml_attribute old = element.attribute(name.c_str());
      if (old.empty() || edits.contains(offset_of(old.name()))) continue;
      const std::size_t from = offset_of(old.name());
      const std::size_t quote = text.find_first_of("\"'", from);
      std::string lines = text.substr(from, text.find(text[quote], quote + 1) + 1 - from);
      const std::size_t length = lines.size();
      std::erase_if(lines, [](char c) { return c != '\n'; });
      edits.emplace(from, Edit{length, lines});
    }
  }
  for (const auto& [element, added] : children) {
    const std::size_t end = end_of_tag(text, offset_of(element.name()));
    if (text[end - 1] == '/') {
      edits.emplace(end - 1, Edit{2, fmt::format(">{}</{}>", added, element.name())});
    } else {
      edits.emplace(end, Edit{1, '>' + added});
    }
  }
  if (edits.empty()) return std::string(bytes);
  for (const auto& [at, edit] : edits) text.replace(at, edit.length, edit.text);
  // The text is UTF-8 now. The byte-order mark says so, whatever encoding it still declares.
  return "\xEF\xBB\xBF" + text;
}

}  // namespace riposte::detail
