#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <pugixml.hpp>
#include <string>

#include "cli/schema/output.hpp"
#include "world/install.hpp"
#include "xml/toy_rules.hpp"

namespace riposte::detail {
namespace {

std::shared_ptr<const Registry> full_registry() {
  const auto registry = std::make_shared<Registry>();
  install_everything(*registry);
  return registry;
}

/// The string value of an XPath expression.
std::string query(const std::string& xml, const char* path) {
  pugi::xml_document document;
  EXPECT_TRUE(document.load_string(xml.c_str()));
  return pugi::xpath_query(path).evaluate_string(document);
}

TEST(Schema, RecordsWhatDescribeNames) {
  const Schema schema = record_schema(toy::registry());
  const SchemaElement* thing = find_element(schema.top_level, "Thing");
  ASSERT_NE(thing, nullptr);
  EXPECT_TRUE(thing->takes_nodes);
  const SchemaElement* box = find_element(thing->children, "Box");
  ASSERT_NE(box, nullptr);
  EXPECT_TRUE(box->once);
  EXPECT_TRUE(box->children.at(0).recursive);
  ASSERT_EQ(schema.node_attributes.size(), 1U);
  EXPECT_EQ(schema.node_attributes[0].name, "_skipIf");
}

TEST(Schema, TheXsdHasTypesChoicesAndDocumentation) {
  const std::string xsd = cli::schema_as_xsd(record_schema(toy::registry()));
  EXPECT_EQ(query(xsd, "//*[@name='Thing']/*[@name='count']/@type"), "integer");
  EXPECT_EQ(query(xsd, "//*[@name='Thing']/*[@name='size']//xs:enumeration[2]/@value"), "large");
  EXPECT_EQ(query(xsd, "//*[@name='Thing.Box']//xs:element/@type"), "Thing.Box");
  EXPECT_EQ(query(xsd, "//*[@name='effects']//*[@name='Say']"), "Says <text> & more.");
  EXPECT_EQ(query(xsd, "//*[@name='effect.Say']/*[@name='text']/@use"), "required");
  EXPECT_EQ(query(xsd, "count(//*[@name='effect.Say']/*[@name='_skipIf'])"), "0");
  EXPECT_EQ(query(xsd, "count(//*[@name='node.Say']/*[@name='_skipIf'])"), "1");
}

TEST(Schema, ThePaletteHasOurNodesAndNotGroot2sOwn) {
  const std::string palette = cli::schema_as_groot(record_schema(full_registry()));
  EXPECT_EQ(query(palette, "count(/root/TreeNodesModel/Action[@ID='Damage']/input_port[@name='amount'])"), "1");
  EXPECT_EQ(query(palette, "count(/root/TreeNodesModel/Decorator[@ID='WithState'])"), "1");
  EXPECT_EQ(query(palette, "count(//*[@ID='Sequence'])"), "0");
  EXPECT_EQ(query(palette, "count(//Control[@ID='If' or @ID='Else' or @ID='ForEach'])"), "3");
  EXPECT_EQ(query(palette, "count(//Action[@ID='Summon' or @ID='PerformAttack' or @ID='Empower'])"), "3");
}

TEST(Schema, TheReferenceHasARowForEachAttribute) {
  EXPECT_THAT(cli::schema_as_markdown(record_schema(toy::registry()), *toy::registry()),
              testing::HasSubstr("| `count` | whole number | `1` | How many \\| at most 9. |\n"));
}

void expect_documented(const std::vector<SchemaElement>& elements) {
  for (const SchemaElement& element : elements) {
    EXPECT_TRUE(element.recursive || !element.doc.empty()) << element.name;
    for (const SchemaAttribute& attribute : element.attributes) {
      EXPECT_FALSE(attribute.doc.empty()) << element.name << " " << attribute.name;
    }
    expect_documented(element.children);
  }
}

TEST(Schema, EveryElementAndAttributeIsDocumented) {
  const Schema schema = record_schema(full_registry());
  for (const auto* list : {&schema.roots, &schema.top_level, &schema.effects, &schema.nodes}) expect_documented(*list);
}

TEST(Schema, TheReferenceInDocsIsCurrent) {
  std::ifstream file(RIPOSTE_SOURCE_DIR "/docs/reference.md");
  const std::string stored(std::istreambuf_iterator<char>(file), {});
  const auto registry = full_registry();
  EXPECT_TRUE(stored == cli::schema_as_markdown(record_schema(registry), *registry))
      << "run: build/riposte schema --markdown > docs/reference.md";
}

}  // namespace
}  // namespace riposte::detail
