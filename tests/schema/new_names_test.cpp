// Each test adds a built-in name to the registry, as a later version would, and loads rules that already use it.

#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <string>

#include "riposte/extensions.hpp"
#include "schema/definitions.hpp"
#include "schema/expressions/code.hpp"
#include "schema/registry.hpp"
#include "world/extensions.hpp"
#include "world/install.hpp"
#include "xml/load.hpp"

namespace riposte::detail {
namespace {

class NewNames : public testing::Test {
 protected:
  NewNames() { EXPECT_THAT(install_everything(*registry, nullptr), testing::IsEmpty()); }

  std::shared_ptr<RuleSet> load(const std::string& body) {
    auto rules = load_xml(registry, "rules.xml", "<Riposte>" + body + "</Riposte>", {});
    for (const Diagnostic& diagnostic : rules->diagnostics) ADD_FAILURE() << to_string(diagnostic);
    return rules;
  }

  std::shared_ptr<Registry> registry = std::make_shared<Registry>();
};

bool reads_property(RuleSet& rules, std::string_view text) {
  std::string error;
  const std::optional<Expr> compiled = compile(text, Syntax::formula, rules, nullptr, error);
  EXPECT_EQ(error, "");
  return compiled && std::any_of(compiled->code.begin(), compiled->code.end(),
                                 [](Instruction each) { return static_cast<Op>(each.op) == Op::property; });
}

TEST_F(NewNames, ADefinitionOrAnAttributeHidesANewProperty) {
  registry->properties.push_back({"fury", "", nullptr});
  EXPECT_TRUE(reads_property(*load(""), "fury"));
  EXPECT_FALSE(reads_property(*load("<Attribute id='fury'/>"), "fury + target.fury"));
  const auto with_buff = load("<Buff id='fury'/><Buff id='shield'/>");
  EXPECT_FALSE(reads_property(*with_buff, "what == fury"));
  EXPECT_TRUE(reads_property(*with_buff, "self.fury"));
  EXPECT_TRUE(reads_property(*with_buff, "shield"));
}

TEST_F(NewNames, ADeclaredSignalIsNotTheNewBuiltInOne) {
  registry->built_ins.push_back({Kind::signal, "parried"});
  const Ref built_in = load("")->find(Kind::signal, "parried");
  const auto rules = load("<Signals>parried kill</Signals>");
  EXPECT_NE(rules->find(Kind::signal, "parried"), built_in);
  EXPECT_EQ(rules->find(Kind::signal, "riposte.parried"), built_in);
  EXPECT_FALSE(rules->find(Kind::signal, "riposte.kill"));
}

TEST_F(NewNames, AHostsEffectHidesANewEffectAndANewChild) {
  Extensions extensions;
  extensions.effect("Parry", {{"window"}}, [](const HostCall&, NoMemory&) {});
  registry = std::make_shared<Registry>();
  registry->effects.push_back({.element = "Parry"});
  ASSERT_THAT(install_everything(*registry, &extensions), testing::IsEmpty());
  for (DefinitionType& type : registry->definitions) {
    if (type.element != "Effects") continue;
    type.describe = [](Form& f, Definition& definition) {
      f.each("Parry", [](Form& child) { child.error("read as the built-in child"); });
      static_cast<EffectsDef&>(definition).describe(f);
    };
  }
  const auto rules = load("<Effects id='a'><Parry window='2'/></Effects>");
  EXPECT_EQ((*rules)[EffectsId{1}].effects.at(0).as<HostUse>().arguments.at(0).number.constant, Number::of(2));
}

}  // namespace
}  // namespace riposte::detail
