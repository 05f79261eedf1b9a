#include <gmock/gmock.h>

#include <string>

#include "schema/schema.hpp"
#include "xml/toy_rules.hpp"

namespace riposte::detail::toy {
namespace {

std::string in_format(int format, const std::string& body) {
  return "<Riposte format='" + std::to_string(format) + "'>\n" + body + "\n</Riposte>";
}

/// "main.xml" includes "other.xml".
Loaded mixed(int main_format, const std::string& main, int other_format, const std::string& other) {
  return Loaded(Files{{"main.xml", in_format(main_format, "<Include path='other.xml'/>" + main)},
                      {"other.xml", in_format(other_format, other)}});
}

TEST(Format, EachDefinitionHasTheDefaultsOfItsFile) {
  const Loaded loaded = mixed(2, "<Thing id='new'/><Thing id='set' size='small'/>", 1, "<Thing id='old'/>");
  ASSERT_EQ(loaded.problems, "");
  EXPECT_EQ(loaded.thing("new").size, Size::large);
  EXPECT_EQ(loaded.thing("set").size, Size::small);
  EXPECT_EQ(loaded.thing("old").size, Size::small);
  EXPECT_EQ(mixed(1, "", 2, "<Thing id='new'/>").thing("new").size, Size::large);
}

TEST(Format, WhatIsInheritedKeepsItsDefaults) {
  const Loaded loaded = mixed(2, "<Thing id='b' extends='a'><OnUse><Say text='new'/></OnUse></Thing>", 1,
                              "<Thing id='a'><OnUse><Say text='old'/></OnUse></Thing>");
  ASSERT_EQ(loaded.problems, "");
  EXPECT_EQ(loaded.thing("b").size, Size::small);
  EXPECT_FALSE(loaded.thing("b").on_use.at(0).as<Say>().loud);
  EXPECT_TRUE(loaded.thing("b").on_use.at(1).as<Say>().loud);
}

TEST(Format, ASubTreeKeepsItsOwnUnlessItsFileHasNone) {
  const std::string user = "<Thing id='a'><Sequence><SubTree ID='t'/><Say text='own'/></Sequence></Thing>";
  const std::string tree = "<BehaviorTree ID='t'><Say text='sub'/></BehaviorTree>";
  EXPECT_EQ(mixed(2, user, 1, tree).thing("a").tree, "Sequence(SubTree(Say:sub )Say:own! )");
  EXPECT_EQ(mixed(1, user, 2, tree).thing("a").tree, "Sequence(SubTree(Say:sub! )Say:own )");
  const Loaded groot(Files{{"main.xml", in_format(2, "<Include path='t.xml'/>" + user)},
                           {"t.xml", "<root BTCPP_format='4'>" + tree + "</root>"}});
  EXPECT_EQ(groot.thing("a").tree, "Sequence(SubTree(Say:sub! )Say:own! )");
}

TEST(Format, IsPartOfTheHashOfEachDefinition) {
  const auto hash = [](int main, int other) {
    return mixed(main, "<Thing id='a'/>", other, "<Thing id='b'/>").rules->hash;
  };
  EXPECT_NE(hash(1, 1), hash(2, 1));
  EXPECT_NE(hash(1, 1), hash(1, 2));
  EXPECT_NE(hash(1, 2), hash(2, 1));
  EXPECT_EQ(hash(2, 2), mixed(1, "", 2, "<Thing id='a'/><Thing id='b'/>").rules->hash);
}

TEST(Format, ALaterOneIsRefused) {
  EXPECT_THAT(mixed(3, "", 1, "").problems, testing::HasSubstr("reads formats 1 and 2"));
}

TEST(Format, TheSchemaShowsBothDefaults) {
  const Schema schema = record_schema(registry());
  const SchemaAttribute& loud = find_element(schema.effects, "Say")->attributes.back();
  EXPECT_EQ(loud.fallback, "false");
  EXPECT_EQ(loud.doc, "Whether it shouts. In format 2 the default is `true`.");
}

TEST(Include, ASyntaxErrorIsReportedWithoutWhatFollowsFromIt) {
  EXPECT_EQ(mixed(1, "<Thing id='a' next='b'><Sequence _skipIf='what == b'/></Thing>", 1, "<Thing id='b'>").problems,
            "other.xml:3:1: found </Riposte>, but <Thing> from line 2 is still open\n");
  EXPECT_EQ(Loaded("<Include path='gone.xml'/><Thing id='a'><Sequence _skipIf='what == b'/></Thing>").problems,
            "main.xml:2:10: cannot include \"gone.xml\": there is no such file\n");
}

}  // namespace
}  // namespace riposte::detail::toy
