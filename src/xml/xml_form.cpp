#include "xml/xml_form.hpp"

#include <algorithm>

#include "core/suggest.hpp"
#include "core/utf8.hpp"
#include "schema/expressions/code.hpp"
#include "schema/first_names.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "xml/limits.hpp"

namespace riposte::detail {
namespace {

/// Groot2 can save a node as `<Action ID="Name">`, which means `<Name>`.
bool is_long_form(pugi::xml_node node) {
  const std::string_view name = local_name(node);
  return (name == "Action" || name == "Condition" || name == "Control" || name == "Decorator") &&
         !node.attribute("ID").empty();
}

std::string_view element_name(pugi::xml_node node) {
  return is_long_form(node) ? trim_blanks(node.attribute("ID").value()) : local_name(node);
}

bool is_in_group(const Registry& registry, Group group, std::string_view name) {
  return (group == Group::node && (registry.find_node(name) != nullptr || registry.find_leaf(name) != nullptr)) ||
         registry.find_effect(name) != nullptr;
}

}  // namespace

XmlForm::XmlForm(Reading& reading, std::span<const SourceElement> layers, const XmlForm* parent)
    : reading_(reading),
      own_(*std::find_if(layers.rbegin(), layers.rend(), [](const SourceElement& layer) { return !layer.amends; })),
      amendments_(&own_ + 1, layers.data() + layers.size()),
      depth_(parent == nullptr ? 0 : parent->depth_ + 1),
      format_(layers.front().format != 0 ? layers.front().format
              : parent != nullptr        ? parent->format_
                                         : 1),
      element_(own_.name()) {
  const bool long_form = parent != nullptr && is_long_form(own_.node);
  if (long_form) element_ = element_name(own_.node);
  if (parent != nullptr) scope = parent->scope;
  if (depth_ > xml_limits::expanded_nesting) {
    reading_.stop(own_.where(), "with each SubTree written out, elements are nested deeper than the limit of " +
                                    std::to_string(xml_limits::expanded_nesting));
  }
  for (const SourceElement& layer : layers) {
    for (const pugi::xml_attribute xml : layer.node.attributes()) {
      const std::string_view name = xml.name();
      if (!is_editor_attribute(name) && !(long_form && name == "ID")) attributes_.push_back({&layer, xml, name, false});
    }
    for (const pugi::xml_node xml : layer.node.children()) {
      if (xml.type() == pugi::node_element) children_.push_back({&layer, xml, element_name(xml), Taken::no});
    }
  }
  if (element_ == "SubTree") add_port_defaults();
}

/// As in BehaviorTree.CPP, a port that is left out takes its default, unless all variables are shared. So does one that
/// Groot2 saved blank.
void XmlForm::add_port_defaults() {
  const auto ports = reading_.port_defaults.find(trim_blanks(own_.node.attribute("ID").value()));
  if (ports == reading_.port_defaults.end()) return;
  if (parse_truth(trim_blanks(own_.node.attribute("_autoremap").value())).value_or(false)) return;
  for (const auto& [name, port] : ports->second) {
    const pugi::xml_attribute given = own_.node.attribute(std::string(name).c_str());
    const bool left_out = given.empty() || (own_.in_tree_file() && trim_blanks(given.value()).empty());
    if (name.empty() || name.starts_with('_') || !left_out) continue;
    std::erase_if(attributes_, [&](const Attribute& each) { return each.xml == given; });
    attributes_.push_back({&port, port.node.attribute("default"), name, false});
  }
}

std::optional<std::string_view> XmlForm::attribute(const AttributeSpec& spec) {
  asked_attributes_.append(spec.name) += ' ';
  const Attribute* found = nullptr;
  bool overrides = false;
  for (Attribute& candidate : attributes_) {
    if (candidate.name != spec.name) continue;
    candidate.taken = true;
    overrides = found != nullptr;
    found = &candidate;
  }
  if (found != nullptr && !reading_.stopped()) {
    // The caller compiles the text next, if it is an expression.
    const int format = found->owner->format != 0 ? found->owner->format : format_;
    const bool own = reading_.draws.value_or(format == 1 ? Draws::shared : Draws::own) == Draws::own;
    rules().shared<DrawSites>().owner = own ? reading_.draw_owner : 0;
    const std::string_view text = trim_blanks(found->xml.value());
    if (!text.empty() || spec.type == ValueType::text || spec.type == ValueType::names) return text;
    // An empty value takes back an inherited one, and is how Groot2 saves a port that was left blank.
    if (!overrides && !found->owner->in_tree_file()) {
      error("attribute " + in_quotes(spec.name) + " is empty", spec.name);
      return {};
    }
  }
  if (spec.required) missing_.append(spec.name) += ' ';
  return {};
}

void XmlForm::other_attributes(const std::function<void(std::string_view, std::string_view)>& body) {
  for (Attribute& other : attributes_) {
    // No port starts with an underscore, so such a name is a misspelt `_skipIf` or the like.
    if (other.taken || other.name.starts_with('_')) continue;
    other.taken = true;
    body(other.name, trim_blanks(other.xml.value()));
  }
}

void XmlForm::read_child(const Child& child, const Body& body) {
  if (reading_.stopped()) return;
  const SourceElement source = child.owner->with(child.xml);
  reading_.count_element(source);
  XmlForm form(reading_, {&source, 1}, this);
  body(form);
  form.check_attributes();
  form.check_children();
}

/// Whether a host's effect or node has the name of a child that is newer than the host.
bool XmlForm::is_hosts(std::string_view child) const {
  const std::vector<std::string>& names = rules().registry().host_elements;
  return std::find(names.begin(), names.end(), child) != names.end() && !is_first_name(NameRole::child, child);
}

void XmlForm::each(std::string_view element, const Body& body) {
  if (is_hosts(element)) return;
  asked_children_.append(element) += ' ';
  for (Child& child : children_) {
    if (child.name != element) continue;
    child.taken = Taken::by_name;
    read_child(child, body);
  }
}

void XmlForm::one(std::string_view element, const Body& body) {
  if (is_hosts(element)) return;
  asked_children_.append(element) += ' ';
  const SourceElement* last_owner = nullptr;
  for (Child& child : children_) {
    if (child.name != element) continue;
    child.taken = Taken::by_name;
    if (child.owner == last_owner) {
      reading_.error(child.owner->with(child.xml).where(), tag() + " takes only one <" + std::string(element) + ">");
    } else {
      read_child(child, body);
    }
    last_owner = child.owner;
  }
}

void XmlForm::group(Group group, const Body& body) {
  (group == Group::node ? takes_nodes_ : takes_effects_) = true;
  std::vector<const Child*> members;
  for (Child& child : children_) {
    if (child.taken == Taken::by_name || !is_in_group(rules().registry(), group, child.name)) continue;
    child.taken = Taken::by_group;
    // Effects add to the inherited ones, but a tree replaces the inherited tree.
    if (group == Group::node && !members.empty() && members.back()->owner != child.owner) members.clear();
    members.push_back(&child);
  }
  for (const Child* member : members) read_child(*member, body);
}

void XmlForm::expand(Ref definition, const Body& body) {
  if (!reading_.written.contains(definition) || reading_.stopped()) return;
  std::vector<Ref>& open = reading_.open;
  if (auto step = std::find(open.begin(), open.end(), definition); step != open.end()) {
    std::string cycle;
    for (; step != open.end(); ++step) cycle.append(rules().name(*step)) += " -> ";
    error(tag() + " makes a cycle: " + cycle + std::string(rules().name(definition)));
    return;
  }
  const std::vector<SourceElement> layers = reading_.layers_of(definition);
  for (const SourceElement& layer : layers) reading_.count_element(layer);
  // Its unknown attributes and children are not checked here: they are when it is read as a definition of its own.
  XmlForm form(reading_, layers, this);
  const std::optional<Draws> outer = reading_.draws;
  if (const std::optional<Draws> own = describe_draws(form)) reading_.draws = own;
  open.push_back(definition);
  body(form);
  reading_.draws = outer;
  open.pop_back();
}

Where XmlForm::where(std::string_view attribute) const {
  const auto found = std::find_if(attributes_.rbegin(), attributes_.rend(),
                                  [&](const Attribute& candidate) { return candidate.name == attribute; });
  return found == attributes_.rend() ? own_.where() : found->owner->where(found->xml);
}

void XmlForm::check_attributes() {
  std::vector<std::string_view> missing = split_names(missing_);
  for (const Attribute& unknown : attributes_) {
    if (unknown.taken || unknown.owner < &own_ || reading_.stopped()) continue;
    if (unknown.owner->in_tree_file() && (unknown.name == "x" || unknown.name == "y")) continue;
    const std::string hint = did_you_mean(unknown.name, split_names(asked_attributes_));
    // A misspelt required attribute is reported as misspelt only, and not as missing too.
    std::erase_if(missing, [&](std::string_view name) { return hint.ends_with(in_quotes(name) + "?"); });
    const std::string message = "unknown attribute " + in_quotes(unknown.name) + " on " + tag();
    if (unknown.owner->in_tree_file() && unknown.name.starts_with('_') && hint.empty()) {
      warn(message + " is taken to be an editor's, and ignored", unknown.name);
    } else {
      error(message + hint, unknown.name);
    }
  }
  for (const std::string_view name : missing) error(tag() + " needs the attribute " + in_quotes(name));
}

std::string XmlForm::unknown_child(std::string_view name) const {
  const Registry& registry = rules().registry();
  std::vector<std::string_view> known = split_names(asked_children_);
  if (takes_effects_ || takes_nodes_) {
    for (const EffectType& type : registry.effects) known.emplace_back(type.element);
  }
  if (takes_nodes_) {
    for (const LeafType& type : registry.leaves) known.emplace_back(type.element);
    for (const NodeType& type : registry.nodes) known.push_back(type.element);
  }
  const std::string child = "<" + std::string(name) + ">";
  if (known.empty()) return "unexpected element " + child + ": " + tag() + " takes no children";
  if (is_in_group(registry, Group::node, name)) {
    std::string taken = takes_effects_ ? "effects" : "";
    for (const std::string_view element : split_names(asked_children_)) {
      const std::string shown = "<" + std::string(element) + ">";
      if (taken.find(shown) == std::string::npos) taken += (taken.empty() ? "" : ", ") + shown;
    }
    return child + (registry.find_effect(name) != nullptr ? " is an effect" : " is a tree node") +
           ", and cannot stand directly in " + tag() + ", which takes " + taken;
  }
  if (row_for_element(registry.definitions, name) != nullptr) {
    return child + " is a definition: it stands at the top of a file, and not in " + tag();
  }
  return "unknown element " + child + " in " + tag() + did_you_mean(name, known);
}

void XmlForm::check_children() {
  refuse_text(reading_, own_);
  for (const SourceElement& amendment : amendments_) refuse_text(reading_, amendment);
  for (const Child& child : children_) {
    if (child.taken != Taken::no || child.owner < &own_ || reading_.stopped()) continue;
    reading_.error(child.owner->with(child.xml).where(), unknown_child(child.name));
  }
}

void refuse_text(Reading& reading, const SourceElement& element) {
  for (const pugi::xml_node child : element.node.children()) {
    const std::string_view text = trim_blanks(child.value());
    if (text.empty()) continue;
    reading.error(element.with(child).where(), "stray text " + in_quotes(text) + " in <" + std::string(element.name()) +
                                                   ">; a comment is written <!-- so -->");
  }
}

}  // namespace riposte::detail
