#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "cli/schema/output.hpp"
#include "cli/shared/text.hpp"

namespace riposte::cli {
namespace {

using detail::SchemaAttribute;
using detail::SchemaElement;
using detail::ValueType;

/// Every type admits an empty value, which takes back an inherited one.
constexpr std::string_view xsd_head = R"xsd(<?xml version="1.0" encoding="UTF-8"?>
<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:simpleType name="empty"><xs:restriction base="xs:token"><xs:length value="0"/></xs:restriction></xs:simpleType>
  <xs:simpleType name="braced"><xs:restriction base="xs:token"><xs:pattern value="[{].*[}]"/></xs:restriction></xs:simpleType>
  <xs:simpleType name="integer"><xs:union memberTypes="xs:integer braced empty"/></xs:simpleType>
  <xs:simpleType name="number"><xs:union memberTypes="xs:decimal braced empty"/></xs:simpleType>
  <xs:simpleType name="time">
    <xs:restriction base="xs:token"><xs:pattern value="(.+(s|t)|\{.+\})?"/></xs:restriction>
  </xs:simpleType>
  <xs:simpleType name="boolean">
    <xs:union memberTypes="xs:boolean empty">
      <xs:simpleType>
        <xs:restriction base="xs:token"><xs:pattern value="True|TRUE|False|FALSE"/></xs:restriction>
      </xs:simpleType>
    </xs:union>
  </xs:simpleType>
  <xs:complexType name="unchecked" mixed="true">
    <xs:sequence><xs:any minOccurs="0" maxOccurs="unbounded" processContents="skip"/></xs:sequence>
    <xs:anyAttribute processContents="skip"/>
  </xs:complexType>
)xsd";

std::string xsd_note(std::string_view doc) {
  return "<xs:annotation><xs:documentation>" + xml_escaped(doc) + "</xs:documentation></xs:annotation>";
}

std::string xsd_attribute(const SchemaAttribute& attribute, bool required) {
  static const std::map<ValueType, std::string> checked{{ValueType::boolean, "boolean"},
                                                        {ValueType::integer, "integer"},
                                                        {ValueType::number, "number"},
                                                        {ValueType::time, "time"}};
  std::string text = "    <xs:attribute name=\"" + attribute.name + (required ? R"(" use="required")" : "\"");
  if (attribute.type != ValueType::choice) {
    text += " type=\"" + (checked.contains(attribute.type) ? checked.at(attribute.type) : "xs:string") + "\"";
  }
  text += ">" + xsd_note(attribute_help(attribute));
  if (attribute.type == ValueType::choice) {
    text += R"(<xs:simpleType><xs:union memberTypes="empty"><xs:simpleType><xs:restriction base="xs:token">)";
    for (const std::string& choice : attribute.choices)
      text += "<xs:enumeration value=\"" + xml_escaped(choice) + "\"/>";
    text += "</xs:restriction></xs:simpleType></xs:union></xs:simpleType>";
  }
  return text + "</xs:attribute>\n";
}

class XsdWriter {
 public:
  explicit XsdWriter(const detail::Schema& schema) : schema_(schema) {}

  std::string write() && {
    for (const SchemaElement& effect : schema_.effects) effects_[effect.name] = {"effect." + effect.name, effect.doc};
    for (const auto* list : {&schema_.effects, &schema_.nodes}) {
      for (const SchemaElement& node : *list) nodes_[node.name] = {"node." + node.name, node.doc};
    }
    for (const char* long_form : {"Action", "Condition", "Control", "Decorator"}) {
      nodes_.try_emplace(long_form, Member{"unchecked", "The node that `ID` names, as Groot2 can save it."});
    }

    write_roots();
    for (const SchemaElement& element : schema_.top_level) write_type(element, element.name, {}, false);
    for (const SchemaElement& effect : schema_.effects) {
      write_type(effect, "effect." + effect.name, {}, false);
      if (find_element(schema_.nodes, effect.name) == nullptr) write_type(effect, "node." + effect.name, {}, true);
    }
    for (const SchemaElement& node : schema_.nodes) write_type(node, "node." + node.name, {}, true);
    out_ += "  <xs:group name=\"effects\"><xs:choice>\n" + declarations(effects_) + "  </xs:choice></xs:group>\n";
    out_ += "  <xs:group name=\"nodes\"><xs:choice>\n" + declarations(nodes_) + "  </xs:choice></xs:group>\n";
    return std::move(out_) + "</xs:schema>\n";
  }

 private:
  struct Member {
    std::string type;
    std::string doc;
  };
  using Members = std::map<std::string, Member>;

  static std::string declarations(const Members& members) {
    std::string text;
    for (const auto& [name, member] : members) {
      text.append("      <xs:element name=\"").append(name).append("\" type=\"").append(member.type).append("\">");
      text.append(xsd_note(member.doc)).append("</xs:element>\n");
    }
    return text;
  }

  void write_roots() {
    Members members;
    for (const SchemaElement& element : schema_.top_level) members[element.name] = {element.name, element.doc};
    members["TreeNodesModel"] = {"unchecked", "Groot2's palette, which the loader skips."};
    for (const SchemaElement& root : schema_.roots) {
      if (root.name == "root") members["include"] = members["Include"];
      out_ += "  <xs:element name=\"" + root.name + "\" type=\"" + root.name + "\">" + xsd_note(root.doc) +
              "</xs:element>\n";
      write_body(root, root.name, members, false);
    }
  }

  /// `outer` has the types of the enclosing elements, for those that nest in themselves.
  void write_type(const SchemaElement& element, const std::string& type, Members outer, bool in_tree) {
    outer[element.name] = {type, element.doc};
    Members members;
    for (const SchemaElement& child : element.children) {
      members[child.name] = child.recursive ? outer[child.name] : Member{type + "." + child.name, child.doc};
      if (!child.recursive) write_type(child, members[child.name].type, outer, false);
    }
    write_body(element, type, std::move(members), in_tree);
  }

  void write_body(const SchemaElement& element, const std::string& type, Members members, bool in_tree) {
    out_ += "  <xs:complexType name=\"" + type + (element.holds_names ? "\" mixed=\"true\">\n" : "\">\n");
    std::string group_reference;
    if (element.takes_nodes || element.takes_effects) {
      const Members& group = element.takes_nodes ? nodes_ : effects_;
      // One name cannot have two types in one place, so a child that is named like a member hides it.
      if (std::any_of(members.begin(), members.end(), [&](const auto& own) { return group.contains(own.first); })) {
        members.insert(group.begin(), group.end());
      } else {
        group_reference =
            std::string("      <xs:group ref=\"") + (element.takes_nodes ? "nodes" : "effects") + "\"/>\n";
      }
    }
    // Content that is left empty would refuse white space too.
    if (members.empty() && group_reference.empty()) {
      group_reference = "      <xs:any namespace=\"urn:riposte:none\" processContents=\"skip\"/>\n";
    }
    out_ += "    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n" + declarations(members) + group_reference +
            "    </xs:choice>\n";
    write_attributes(element, in_tree);
    out_ += "  </xs:complexType>\n";
  }

  void write_attributes(const SchemaElement& element, bool in_tree) {
    std::set<std::string> written;
    const auto write = [&](const SchemaAttribute& attribute, bool required) {
      if (written.insert(attribute.name).second) out_ += xsd_attribute(attribute, required);
    };
    // What a definition may inherit, the schema cannot require.
    const bool inherits = std::any_of(element.attributes.begin(), element.attributes.end(),
                                      [](const SchemaAttribute& attribute) { return attribute.name == "extends"; });
    for (const SchemaAttribute& own : element.attributes) write(own, own.required && (!inherits || own.name == "id"));
    if (in_tree) {
      for (const SchemaAttribute& common : schema_.node_attributes) write(common, false);
    }
    if (in_tree || element.takes_nodes) write({"_description", "A note for Groot2 to show."}, false);
    if (element.other_attributes) out_ += "    <xs:anyAttribute processContents=\"skip\"/>\n";
  }

  const detail::Schema& schema_;
  Members effects_;
  Members nodes_;
  std::string out_{xsd_head};
};

}  // namespace

std::string attribute_help(const SchemaAttribute& attribute) {
  std::string help = attribute.doc + " (" + value_words(attribute);
  if (attribute.required) help += "; required";
  if (!attribute.fallback.empty()) help += "; by default " + attribute.fallback;
  return help + ")";
}

std::string schema_as_xsd(const detail::Schema& schema) { return XsdWriter(schema).write(); }

}  // namespace riposte::cli
