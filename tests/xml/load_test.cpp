#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "xml/limits.hpp"
#include "xml/toy_rules.hpp"

namespace riposte::detail::toy {
namespace {

using testing::HasSubstr;

TEST(Load, NamesMayBeUsedFirstAndAreNumberedInCodePointOrder) {
  const Loaded loaded(
      "<Thing id='眩晕' next='b' flags='Z,A | M，B'/><Thing id='b'/><Flags>Z M <!-- c -->A B A</Flags>");
  ASSERT_EQ(loaded.problems, "");
  EXPECT_EQ(loaded.thing("眩晕").next, BuffId{1});
  EXPECT_EQ(loaded.thing("眩晕").flags.low, 0b1111U);
  EXPECT_EQ(loaded.rules->name(FlagId{4}), "Z");
}

TEST(Load, SpaceAroundValuesAndTheCaseOfTruthDoNotMatter) {
  const Loaded loaded("<Thing id=' a ' count='\u30003\u00A0' shiny=' TRUE' size='large\n' time=' 0.5s '/>");
  ASSERT_EQ(loaded.problems, "");
  const Thing& thing = loaded.thing("a");
  EXPECT_EQ(thing.count, 3);
  EXPECT_TRUE(thing.shiny);
  EXPECT_EQ(thing.size, Size::large);
  EXPECT_EQ(thing.time, Ticks{30});
}

TEST(Load, EveryProblemComesInOneGoAndInFileOrder) {
  const Loaded loaded(R"(<Thing id='z' cuont='1' next='alpah' size='larg'/>
<Thng id='y'/>
<Thing id='alpha' count='10' shiny='yes' time=''>oops
<OnUse><Sya/><Say txt='a'/><Say/><Sequence/></OnUse><Box/><Box/></Thing>
<Thing id='z' count='1' count='1' odd='1'/>
<Thing/>
<Thing id='two words'/>)");
  EXPECT_TRUE(loaded.rules->failed());
  EXPECT_EQ(loaded.problems, R"(main.xml:2:15: unknown attribute "cuont" on <Thing>; did you mean "count"?
main.xml:2:25: unknown buff "alpah"; did you mean "alpha"?
main.xml:2:38: size="larg": expected small or large; did you mean "large"?
main.xml:3:1: unknown element <Thng> in <Riposte>; did you mean "Thing"?
main.xml:4:19: count="10": expected a whole number from 0 to 9
main.xml:4:30: shiny="yes": expected true or false
main.xml:4:42: attribute "time" is empty
main.xml:4:50: stray text "oops" in <Thing>; a comment is written <!-- so -->
main.xml:5:8: unknown element <Sya> in <OnUse>; did you mean "Say"?
main.xml:5:19: unknown attribute "txt" on <Say>; did you mean "text"?
main.xml:5:28: <Say> needs the attribute "text"
main.xml:5:34: <Sequence> is a tree node, and cannot stand directly in <OnUse>, which takes effects
main.xml:5:59: <Thing> takes only one <Box>
main.xml:6:1: buff "z" is already defined at main.xml:2
main.xml:6:25: attribute "count" is repeated; keep one
main.xml:6:35: unknown attribute "odd" on <Thing>
main.xml:7:1: <Thing> needs the attribute "id"
main.xml:8:8: "two words" is not a name: write one word, without spaces, commas, quotes, brackets, | or *
)");
}

TEST(Load, AnAmbiguousValueIsRefusedWithItsCause) {
  EXPECT_THAT(Loaded("<Thing id='a' time='1,5s'/>").problems, HasSubstr("comma"));
  EXPECT_THAT(Loaded("<Thing id='a' time='15'/>").problems, HasSubstr("unit"));
  EXPECT_THAT(Loaded("<Thing id='a' count='３'/>").problems, HasSubstr("full-width"));
  EXPECT_THAT(Loaded("<Thing id='a' count='1.5'/>").problems, HasSubstr("whole number"));
  EXPECT_THAT(Loaded("<Thing id='“a”'/>").problems, HasSubstr("curly quote"));
}

TEST(Load, OnlyKnownRootsAndFormatsAreRead) {
  const auto problems = [](const std::string& text) { return Loaded(Files{{"main.xml", text}}).problems; };
  EXPECT_THAT(problems("<riposte/>"), HasSubstr("did you mean \"Riposte\"?"));
  EXPECT_THAT(problems("<Riposte format='3'/>"), HasSubstr("1:10: format \"3\" is not supported"));
  EXPECT_THAT(problems("<Riposte tickRate='0'/>"), HasSubstr("from 1 to 1000"));
  EXPECT_THAT(problems("<root BTCPP_format='3'/>"), HasSubstr("convert the file to format 4"));
}

TEST(Extends, AttributesOverrideChildrenAddUpAndATreeIsReplaced) {
  const Loaded loaded(R"(<Thing id='c' extends='b' time=''><Say text='new'/><Box/></Thing>
<Thing id='b' extends='z' count='3'><OnUse><Say text='second'/></OnUse></Thing>
<Thing id='z' count='2' shiny='true' time='1s'><OnUse><Say text='first'/></OnUse><Say text='old'/><Box/></Thing>)");
  ASSERT_EQ(loaded.problems, "");
  const Thing& c = loaded.thing("c");
  EXPECT_EQ(c.count, 3);
  EXPECT_TRUE(c.shiny);
  EXPECT_EQ(c.time, Ticks{0});
  ASSERT_EQ(c.on_use.size(), 2U);
  EXPECT_EQ(c.on_use[1].as<Say>().text, "second");
  EXPECT_EQ(c.tree, "Say:new ");
  EXPECT_EQ(loaded.thing("b").tree, "Say:old ");
  EXPECT_EQ(loaded.thing("z").count, 2);
}

TEST(Extends, WhatIsInheritedCountsAsMentioned) {
  const Loaded loaded("<Thing id='a' next='a'><OnUse><Say text='x'/></OnUse></Thing><Thing id='b' extends='a'/>");
  const Mentions::Inside& inside = loaded.rules->shared<Mentions>().inside.at(loaded.thing("b").ref);
  EXPECT_EQ(inside.named, std::vector{loaded.thing("a").ref});
  ASSERT_EQ(inside.effects.size(), 1U);
  EXPECT_EQ(inside.effects[0].as<Say>().text, "x");
}

TEST(Extends, AnInheritedProblemIsReportedOnce) {
  EXPECT_EQ(Loaded("<Thing id='a' count='10' odd='1'/><Thing id='b' extends='a'/>").rules->diagnostics.size(), 2U);
}

TEST(Extends, CyclesAndLongChainsAreRefused) {
  EXPECT_EQ(Loaded("<Thing id='a' extends='a'/><Thing id='b' extends='a'/>").problems,
            "main.xml:2:15: extends makes a cycle: a -> a\n");
  std::string chain = "<Thing id='t0'/>";
  const auto link = [](std::size_t i) {
    return "<Thing id='t" + std::to_string(i) + "' extends='t" + std::to_string(i - 1) + "'/>";
  };
  for (std::size_t i = 1; i <= xml_limits::extends_depth; ++i) chain += link(i);
  EXPECT_EQ(Loaded(chain).problems, "");
  EXPECT_THAT(Loaded(chain + link(xml_limits::extends_depth + 1)).problems, HasSubstr("deeper than the limit of 32"));
}

TEST(Limits, OneFlagTooManyIsRefused) {
  std::string flags;
  for (std::size_t i = 0; i < FlagSet::capacity; ++i) flags += " f" + std::to_string(i);
  EXPECT_EQ(Loaded("<Flags>" + flags + "</Flags>").problems, "");
  EXPECT_THAT(Loaded("<Flags>x" + flags + "</Flags>").problems, HasSubstr("the limit is 1024"));
}

TEST(Limits, AFloodOfProblemsIsCutOff) {
  std::string body;
  for (std::size_t i = 0; i < 2 * xml_limits::problems; ++i) body += "<Odd/>\n";
  const Loaded loaded(body);
  ASSERT_EQ(loaded.rules->diagnostics.size(), xml_limits::problems + 1);
  EXPECT_THAT(loaded.rules->diagnostics.back().message, HasSubstr("too many problems"));
}

/// Trees t0 to t`count`, each of which uses the next one `uses` times.
std::string tree_ladder(int count, int uses, const std::string& last) {
  std::string body;
  for (int i = 0; i < count; ++i) {
    body += "<BehaviorTree ID='t" + std::to_string(i) + "'>";
    for (int use = 0; use < uses; ++use) body += "<SubTree ID='t" + std::to_string(i + 1) + "'/>";
    body += "</BehaviorTree>";
  }
  return body + "<BehaviorTree ID='t" + std::to_string(count) + "'>" + last + "</BehaviorTree>";
}

TEST(Expand, ADefinitionIsReadInPlace) {
  const Loaded loaded(tree_ladder(1, 2, "<Say text='a'/>"));
  ASSERT_EQ(loaded.problems, "");
  EXPECT_EQ(loaded.thing("t0", Kind::tree).tree, "SubTree(Say:a )SubTree(Say:a )");
}

TEST(Expand, CyclesDepthAndGrowthAreRefused) {
  EXPECT_THAT(Loaded(tree_ladder(1, 1, "<SubTree ID='t0'/>")).problems, HasSubstr("makes a cycle: t0 -> t1 -> t0"));
  EXPECT_THAT(Loaded(tree_ladder(200, 1, "")).problems, HasSubstr("deeper than the limit of 256"));
  const Loaded grown(tree_ladder(40, 2, "<Say text='x" + std::string(60'000, ' ') + "'/>"));
  EXPECT_THAT(grown.problems, HasSubstr("16 MiB of values"));
  EXPECT_EQ(grown.rules->diagnostics.size(), 1U);
}

}  // namespace
}  // namespace riposte::detail::toy
