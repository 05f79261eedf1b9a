#include "xml/load.hpp"

#include <cassert>
#include <set>
#include <utility>

#include "core/random.hpp"
#include "schema/expressions/skill_values.hpp"
#include "schema/form_file.hpp"
#include "schema/mentions.hpp"
#include "schema/registry.hpp"
#include "schema/texts.hpp"
#include "xml/declare.hpp"
#include "xml/encoding.hpp"
#include "xml/file_set.hpp"
#include "xml/hash.hpp"
#include "xml/limits.hpp"
#include "xml/xml_form.hpp"

namespace riposte::detail {
namespace {

const DefinitionType& definition_type(const Registry& registry, std::string_view element) {
  const DefinitionType* type = row_for_element(registry.definitions, element);
  assert(type != nullptr && "declare_names keeps only the elements that the registry defines");
  return *type;
}

void read_definition(Reading& reading, std::span<const SourceElement> layers, Definition& definition) {
  for (const SourceElement& layer : layers) reading.count_element(layer);
  if (reading.stopped()) return;
  const Registry& registry = reading.rules.registry();
  const DefinitionType& type = definition_type(registry, layers.back().name());
  XmlForm form(reading, layers);
  DefinitionHeader header;
  header.describe(form, type.kind);
  reading.draws = header.draws;
  reading.draw_owner = mix(hash_name(type.element), definition.name_hash);
  reading.open = {definition.ref};
  Mentions* mentions = Mentions::of(reading.rules);
  if (mentions != nullptr) mentions->filling = &mentions->inside[definition.ref];
  type.describe(form, definition);
  for (const FacetType& facet : registry.facets) {
    if (facet.kind != type.kind) continue;
    // The scope that the previous `describe` set may have been one of its local variables.
    form.scope = nullptr;
    facet.describe(form, definition.facets[facet.slot].get());
  }
  reading.rules.shared<Texts>().describe(form, definition.ref);
  if (mentions != nullptr) mentions->filling = nullptr;
  reading.open.clear();
  form.check_attributes();
  form.check_children();
}

/// Reads a definition with a missing or repeated id, to report its other problems. It gets a name that no file can
/// write.
void read_nameless(Reading& reading, const SourceElement& element) {
  RuleSet& rules = reading.rules;
  const Kind kind = definition_type(rules.registry(), element.name()).kind;
  const std::string name =
      "(the one at " + reading.place(element.where()) + ", " + std::to_string(rules.count(kind)) + ")";
  const Ref ref = rules.declare(kind, name, element.where(), element.name());
  if (ref) read_definition(reading, {&element, 1}, rules.at(ref));
}

/// Several structs may each read their part of one element.
void read_shared(Reading& reading, const SourceElement& element) {
  reading.count_element(element);
  if (reading.stopped()) return;
  XmlForm form(reading, {&element, 1});
  reading.draws = describe_draws(form);
  reading.draw_owner = mix(hash_name(element.name()), hash_name(element.node.attribute("id").value()));
  for (const SharedType& type : reading.rules.registry().shareds) {
    if (type.element != element.name()) continue;
    form.scope = nullptr;
    type.describe(form, reading.rules.shared_at(type.slot));
  }
  form.check_attributes();
  form.check_children();
}

void declare_skill_values(const Reading& reading) {
  SkillValueNames* const values = SkillValueNames::of(reading.rules);
  std::size_t seen = 0;
  for (const auto& [ref, written] : reading.written) {
    if (values == nullptr || ref.kind != Kind::skill) continue;
    for (const SourceElement& layer : reading.layers_of(ref)) {
      for (const pugi::xml_node child : layer.node.children()) {
        // Reading the definitions then passes the same limit, and says so.
        if (++seen > xml_limits::elements) return;
        const std::string_view name = number_name(child, value_child);
        if (!name.empty()) values->declare(SkillId::of(ref), name, child.attribute(value_child.value).value());
      }
    }
  }
}

void read_elements(Reading& reading, const std::vector<SourceElement>& elements) {
  // In the order of ids, so that the symbols they create do not depend on the order of the files.
  for (const auto& [ref, written] : reading.written) {
    if (!reading.stopped()) read_definition(reading, reading.layers_of(ref), reading.rules.at(ref));
  }
  std::set<std::string_view> done;
  for (const SharedType& type : reading.rules.registry().shareds) {
    if (!done.insert(type.element).second) continue;
    for (const SourceElement& element : elements) {
      if (element.name() == type.element) read_shared(reading, element);
    }
  }
  for (const SourceElement& element : reading.nameless) {
    if (!reading.stopped()) read_nameless(reading, element);
  }
}

void choose_main_tree(Reading& reading, const SourceElement& root, const std::string& name) {
  RuleSet& rules = reading.rules;
  if (!name.empty()) {
    std::string problem;
    rules.main_tree = TreeId::of(rules.use(Kind::tree, name, problem));
    if (!rules.main_tree) reading.error(root.where(root.node.attribute("main_tree_to_execute")), problem);
    return;
  }
  std::vector<TreeId> own = rules.all<TreeId>();
  std::erase_if(own, [&](TreeId tree) { return rules.at(tree).where.file != root.file; });
  if (own.size() != 1) return;
  rules.main_tree = own.front();
  rules.at(own.front()).used = true;
}

}  // namespace

std::shared_ptr<RuleSet> load_xml(std::shared_ptr<const Registry> registry, const std::string& path,
                                  std::optional<std::string_view> bytes, const LoadOptions& options) {
  auto rules = std::make_shared<RuleSet>(registry);
  Reading reading(*rules, std::move(registry));
  FileSet files(reading, options);
  files.read_first(path, bytes);
  // Without the definitions of a broken file, most other problems would only follow from that one.
  if (files.first && !reading.broken_include) {
    declare_names(reading, files.elements);
    if (files.first->in_tree_file()) choose_main_tree(reading, *files.first, files.main_tree);
    declare_skill_values(reading);
    read_elements(reading, files.elements);
    if (!rules->failed()) {
      rules->hash = hash_rules(reading, *files.first, files.elements);
      rules->outlines = outline_rules(reading, files.elements);
      for (const auto& check : reading.checks) check(*rules);
    }
    if (!rules->failed()) rules->finish();
  }
  reading.close();
  return rules;
}

bool may_have_scenario(const std::string& path) {
  std::string problem;
  const LoadOptions disk;
  const std::optional<std::string> bytes = FileSource(disk).read(path, true, problem);
  if (!bytes) return true;
  const Document document(*bytes);
  if (!document.root()) {
    const DecodedText decoded = decode_xml(*bytes);
    return (decoded.problem.empty() ? decoded.text : *bytes).find("Scenario") != std::string::npos;
  }
  const auto is_scenario = [](pugi::xml_node node) { return local_name(node) == "Scenario"; };
  return local_name(document.root()) == "Riposte" && document.root().find_child(is_scenario);
}

}  // namespace riposte::detail
