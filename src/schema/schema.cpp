#include "schema/schema.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "schema/form_file.hpp"
#include "schema/registry.hpp"
#include "schema/texts.hpp"

namespace riposte::detail {
namespace {

template <class Items>
auto* find_by_name(Items& items, std::string_view name) {
  const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

SchemaElement& element_called(std::vector<SchemaElement>& elements, std::string_view name) {
  SchemaElement* found = find_by_name(elements, name);
  if (found != nullptr) return *found;
  elements.emplace_back().name = name;
  return elements.back();
}

class RecordingForm final : public Form {
 public:
  RecordingForm(RuleSet& rules, SchemaElement& into, const RecordingForm* parent = nullptr)
      : rules_(rules), into_(into), parent_(parent) {}

  void about(std::string_view doc) override {
    if (into_.doc.find(doc) == std::string::npos) into_.doc.append(into_.doc.empty() ? "" : " ").append(doc);
  }
  std::optional<std::string_view> attribute(const AttributeSpec& spec) override {
    SchemaAttribute* known = find_by_name(into_.attributes, spec.name);
    if (spec.of_format_2) {
      assert(known != nullptr && !spec.fallback.empty() && "a default that cannot be shown belongs in the doc");
      const std::string note = " In format 2 the default is `" + spec.fallback + "`.";
      if (!known->doc.ends_with(note)) known->doc += note;
    } else if (known == nullptr) {
      into_.attributes.push_back({std::string(spec.name), std::string(spec.doc), spec.required, spec.type, spec.kind,
                                  std::vector<std::string>(spec.choices.begin(), spec.choices.end()),
                                  spec.required ? std::string() : spec.fallback});
    }
    return {};
  }
  void other_attributes(const std::function<void(std::string_view, std::string_view)>& /*body*/) override {
    into_.other_attributes = true;
  }
  void each(std::string_view element, const Body& body) override { record_child(element, body, false); }
  void one(std::string_view element, const Body& body) override { record_child(element, body, true); }
  void group(Group group, const Body& /*body*/) override {
    (group == Group::node ? into_.takes_nodes : into_.takes_effects) = true;
  }
  void expand(Ref /*definition*/, const Body& /*body*/) override {}
  void later(std::function<void(RuleSet&)> /*check*/) override {}
  [[nodiscard]] bool reading() const override { return false; }
  [[nodiscard]] int format() const override { return 1; }
  [[nodiscard]] std::string_view element() const override { return into_.name; }
  [[nodiscard]] Where where(std::string_view /*attribute*/) const override { return {}; }
  [[nodiscard]] RuleSet& rules() const override { return rules_; }

 private:
  void record_child(std::string_view name, const Body& body, bool once) {
    SchemaElement& child = element_called(into_.children, name);
    child.once = once;
    for (const RecordingForm* outer = this; outer != nullptr; outer = outer->parent_) {
      child.recursive = child.recursive || outer->into_.name == name;
    }
    if (child.recursive) return;
    RecordingForm form(rules_, child, this);
    form.scope = scope;
    body(form);
  }

  RuleSet& rules_;
  SchemaElement& into_;
  const RecordingForm* parent_;
};

void record_files(RuleSet& rules, Schema& schema) {
  RecordingForm rules_root(rules, element_called(schema.roots, "Riposte"));
  RulesHeader().describe(rules_root);
  RecordingForm trees_root(rules, element_called(schema.roots, "root"));
  TreesHeader().describe(trees_root);
  RecordingForm include(rules, element_called(schema.top_level, "Include"));
  IncludeLine().describe(include);
  RecordingForm table(rules, element_called(schema.top_level, "Table"));
  TableLine().describe(table);
}

void record_top_level(RuleSet& rules, Schema& schema) {
  const Registry& registry = rules.registry();
  for (const DefinitionType& type : registry.definitions) {
    RecordingForm form(rules, element_called(schema.top_level, type.element));
    DefinitionHeader().describe(form, type.kind);
    Definition& definition = rules.at(rules.declare(type.kind, type.element, {}, type.element));
    type.describe(form, definition);
    for (const FacetType& facet : registry.facets) {
      form.scope = nullptr;
      if (facet.kind == type.kind) facet.describe(form, definition.facets[facet.slot].get());
    }
    Texts().describe(form, definition.ref);
  }
  for (const NameList& list : registry.name_lists) {
    SchemaElement& element = element_called(schema.top_level, list.element);
    element.doc = list.doc;
    element.holds_names = true;
  }
  for (const SharedType& type : registry.shareds) {
    if (type.element.empty()) continue;
    RecordingForm form(rules, element_called(schema.top_level, type.element));
    type.describe(form, type.make().get());
    static_cast<void>(describe_draws(form));
  }
}

void record_nodes(RuleSet& rules, Schema& schema) {
  for (const NodeType& type : rules.registry().nodes) {
    SchemaElement& element = element_called(schema.nodes, type.element);
    element.shape = type.shape;
    RecordingForm form(rules, element);
    type.describe(form);
  }
  if (!schema.nodes.empty()) schema.node_attributes = schema.nodes.front().attributes;
  for (const SchemaElement& node : schema.nodes) {
    std::erase_if(schema.node_attributes,
                  [&](const SchemaAttribute& common) { return find_by_name(node.attributes, common.name) == nullptr; });
  }
  for (SchemaElement& node : schema.nodes) {
    std::erase_if(node.attributes, [&](const SchemaAttribute& own) {
      return find_by_name(schema.node_attributes, own.name) != nullptr;
    });
  }
  for (const LeafType& type : rules.registry().leaves) {
    SchemaElement& element = element_called(schema.nodes, type.element);
    RecordingForm form(rules, element);
    type.read(form);
    if (type.tick_with_children == nullptr) continue;
    element.takes_nodes = true;
    element.shape = type.has_one_child ? NodeType::Shape::decorator : NodeType::Shape::control;
  }
}

}  // namespace

Schema record_schema(const std::shared_ptr<const Registry>& registry) {
  RuleSet rules(registry);
  Schema schema;
  record_files(rules, schema);
  record_top_level(rules, schema);
  for (const EffectType& type : registry->effects) {
    SchemaElement& element = element_called(schema.effects, type.element);
    element.stands_alone = RecordingForm(rules, element).effect(type).is(Traits::stands_alone);
  }
  record_nodes(rules, schema);
  for (std::vector<SchemaElement>* list : {&schema.top_level, &schema.effects, &schema.nodes}) {
    std::sort(list->begin(), list->end(),
              [](const SchemaElement& a, const SchemaElement& b) { return a.name < b.name; });
  }
  return schema;
}

const SchemaElement* find_element(const std::vector<SchemaElement>& elements, std::string_view name) {
  return find_by_name(elements, name);
}

std::string value_words(const SchemaAttribute& attribute) {
  const std::string noun = attribute.kind == Kind::none ? "" : std::string(noun_of(attribute.kind)) + " ";
  std::string words;
  switch (attribute.type) {
    case ValueType::text: return "text";
    case ValueType::boolean: return "`true` or `false`";
    case ValueType::integer: return "whole number";
    case ValueType::number: return "number";
    case ValueType::expression: return "number or expression";
    case ValueType::formula: return "formula";
    case ValueType::script: return "script";
    case ValueType::time: return "time";
    case ValueType::name: return attribute.kind == Kind::symbol ? "any name" : noun + "name";
    case ValueType::names: return attribute.kind == Kind::symbol ? "any names" : noun + "names";
    case ValueType::choice: break;
  }
  for (const std::string& choice : attribute.choices) {
    if (!words.empty()) words += &choice == &attribute.choices.back() ? " or " : ", ";
    words += "`" + choice + "`";
  }
  return words;
}

}  // namespace riposte::detail
