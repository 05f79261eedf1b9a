#include "soak/mutation.hpp"

#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "schema/schema.hpp"
#include "world/install.hpp"

namespace riposte::test {
namespace {

using detail::SchemaAttribute;
using detail::SchemaElement;
using detail::ValueType;

struct Grammar {
  Grammar() {
    detail::install_everything(*registry);
    schema = detail::record_schema(registry);
    const Rules empty = parse_rules("<Riposte format='1'/>").rules.value();
    for (const Kind kind : {Kind::attribute, Kind::damage_type, Kind::button, Kind::signal}) {
      const auto count = static_cast<std::uint16_t>(empty.count(kind));
      for (std::uint16_t i = 1; i <= count; ++i) built_in[kind].emplace_back(empty.name({kind, i}));
    }
    built_in[Kind::symbol] = {"one", "two"};
  }
  std::shared_ptr<detail::Registry> registry = std::make_shared<detail::Registry>();
  detail::Schema schema;
  std::map<Kind, std::vector<std::string>> built_in;
};

const Grammar& grammar() {
  static const Grammar instance;
  return instance;
}

class Mutator {
 public:
  Mutator(pugi::xml_node root, Dice& dice) : root_(root), dice_(dice), names_(grammar().built_in) {
    for (const pugi::xml_node node : root.children()) {
      learn_names(node);
      survey(node, find_element(schema_.top_level, node.name()));
    }
  }

  void mutate() {
    const int choice = dice_.roll(12);
    if (choice == 0 || sites_.empty()) return define();
    auto [node, element] = any(sites_);
    if (choice == 1) {
      node.parent().remove_child(node);
    } else if (choice < 6 && !element->attributes.empty()) {
      set(node, any(element->attributes));
    } else {
      for (int tries = 0; tries < 8 && !grow(node, *element, 3); ++tries) std::tie(node, element) = any(sites_);
    }
  }

 private:
  template <class T>
  const T& any(const std::vector<T>& items) {
    return items[static_cast<std::size_t>(dice_.roll(static_cast<int>(items.size())))];
  }

  void learn_names(pugi::xml_node node) {
    for (const auto& type : registry_.definitions) {
      if (type.element == node.name()) names_[type.kind].emplace_back(node.attribute("id").value());
    }
    for (const auto& list : registry_.name_lists) {
      if (list.element != node.name()) continue;
      std::istringstream words(node.text().get());
      for (std::string word; words >> word;) names_[list.kind].push_back(word);
    }
  }

  void survey(pugi::xml_node node, const SchemaElement* element, int depth = 0) {
    if (element == nullptr || depth > 32) return;
    sites_.emplace_back(node, element);
    for (const pugi::xml_node child : node.children()) {
      const SchemaElement* inner = find_element(element->children, child.name());
      if (inner != nullptr && inner->recursive) inner = element;
      if (inner == nullptr && element->takes_nodes) inner = find_element(schema_.nodes, child.name());
      survey(child, inner != nullptr ? inner : find_element(schema_.effects, child.name()), depth + 1);
    }
  }

  std::string name(Kind kind) { return names_[kind].empty() ? "missing" : any(names_[kind]); }
  std::string unit() { return dice_.pick({"self", "target", "source", "other"}); }

  std::string number() {
    if (dice_.one_in(8))
      return dice_.pick({"-1", "0.0001", "65535", "2147483647", "900000000000000", "-900000000000000"});
    return dice_.pick({"0", "0.5", "1", "1", "2", "3", "10", "45", "100", "300", "1000"});
  }

  std::string call(int depth) {
    const auto& function = any(registry_.functions);
    std::string arguments = function.of_unit ? unit() : "";
    for (const Kind kind : function.parameters) {
      arguments += arguments.empty() ? "" : ", ";
      arguments += kind == Kind::none ? formula(depth - 1) : name(kind);
    }
    return std::string(function.name) + "(" + arguments + ")";
  }

  std::string formula(int depth) {
    const int choice = dice_.roll(depth > 0 ? 8 : 5);
    if (choice == 0) return name(Kind::attribute);
    if (choice == 1) return std::string(any(registry_.properties).name);
    if (choice == 2)
      return dice_.pick({"stacks", "level", "amount", "tick", "target", "target.health", "random(0, 9)"});
    if (choice < 5) return number();
    if (choice == 5) return call(depth);
    std::string text = "(" + formula(depth - 1);
    text += dice_.pick({" + ", " - ", " * ", " / ", " % ", " < ", " >= ", " and ", " or "});
    return text + formula(depth - 1) + ")";
  }

  std::string value(const SchemaAttribute& attribute) {
    if (attribute.name == "target" || attribute.name == "unit") return unit();
    switch (attribute.type) {
      case ValueType::boolean: return dice_.pick({"true", "false"});
      case ValueType::text:
      case ValueType::integer:
      case ValueType::number: return number();
      case ValueType::expression: return dice_.one_in(3) ? "{" + formula(2) + "}" : number();
      case ValueType::formula: return formula(2);
      case ValueType::script: return "v := " + formula(2);
      case ValueType::time:
        if (dice_.one_in(6)) return "{" + formula(2) + "}t";
        return dice_.pick({"0t", "1t", "1t", "2t", "5t", "0.11s", "1s", "3ms", "2147483646t"});
      case ValueType::name: return name(attribute.kind);
      case ValueType::names: {
        const std::string first = name(attribute.kind);
        return dice_.one_in(2) ? first : first + " " + name(attribute.kind);
      }
      case ValueType::choice: break;
    }
    return any(attribute.choices);
  }

  static void put(pugi::xml_node node, const std::string& attribute, const std::string& text) {
    node.remove_attribute(attribute.c_str());
    node.append_attribute(attribute.c_str()).set_value(text.c_str());
  }
  void set(pugi::xml_node node, const SchemaAttribute& attribute) { put(node, attribute.name, value(attribute)); }

  pugi::xml_node add(pugi::xml_node parent, const SchemaElement& element, int depth) {
    const char* const tag = element.name.c_str();
    const pugi::xml_node node = dice_.one_in(2) ? parent.prepend_child(tag) : parent.append_child(tag);
    const int odds = 2 + static_cast<int>(element.attributes.size()) / 3;
    for (const SchemaAttribute& attribute : element.attributes) {
      if (attribute.required || dice_.one_in(odds)) set(node, attribute);
    }
    for (int count = depth > 0 ? 1 + dice_.roll(2) : 0; count > 0; --count) grow(node, element, depth - 1);
    return node;
  }

  /// False for an element that takes no children.
  bool grow(pugi::xml_node node, const SchemaElement& element, int depth) {
    const bool open = element.takes_effects || element.takes_nodes;
    if (!element.children.empty() && (!open || dice_.one_in(3))) {
      add(node, any(element.children), depth);
    } else if (open) {
      add(node, any(element.takes_nodes && dice_.one_in(2) ? schema_.nodes : schema_.effects), depth);
    }
    return open || !element.children.empty();
  }

  /// A unit type that lists such definitions gets the new one too.
  void define() {
    const auto& type = any(registry_.definitions);
    const std::string id = "new" + std::to_string(dice_.roll(1000));
    names_[type.kind].push_back(id);
    put(add(root_, *find_element(schema_.top_level, type.element), 2), "id", id);
    const pugi::xml_node holder = root_.child("UnitType");
    for (const SchemaAttribute& list : find_element(schema_.top_level, "UnitType")->attributes) {
      if (list.type != ValueType::names || list.kind != type.kind) continue;
      put(holder, list.name, holder.attribute(list.name.c_str()).value() + (" " + id));
    }
  }

  const detail::Registry& registry_ = *grammar().registry;
  const detail::Schema& schema_ = grammar().schema;
  pugi::xml_node root_;
  Dice& dice_;
  std::map<Kind, std::vector<std::string>> names_;
  std::vector<std::pair<pugi::xml_node, const SchemaElement*>> sites_;
};

void list_words(const std::vector<SchemaElement>& elements, std::vector<std::string>& words) {
  for (const SchemaElement& element : elements) {
    words.push_back(element.name);
    for (const SchemaAttribute& attribute : element.attributes) {
      words.push_back(attribute.name);
      words.insert(words.end(), attribute.choices.begin(), attribute.choices.end());
    }
    list_words(element.children, words);
  }
}

}  // namespace

std::string mutate_rules(const std::string& text, Dice& dice) {
  pugi::xml_document document;
  if (!document.load_buffer(text.data(), text.size())) return text;
  Mutator(document.document_element(), dice).mutate();
  std::ostringstream out;
  document.save(out, "", pugi::format_indent | pugi::format_no_declaration);
  return out.str();
}

std::vector<std::string> vocabulary() {
  std::vector<std::string> words;
  const detail::Schema& schema = grammar().schema;
  for (const auto* list : {&schema.roots, &schema.top_level, &schema.effects, &schema.nodes}) list_words(*list, words);
  for (const auto& function : grammar().registry->functions) words.push_back(std::string(function.name) + "(");
  for (const auto& property : grammar().registry->properties) words.emplace_back(property.name);
  return words;
}

}  // namespace riposte::test
