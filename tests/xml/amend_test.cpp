#include <gmock/gmock.h>

#include <string>

#include "xml/limits.hpp"
#include "xml/toy_rules.hpp"

namespace riposte::detail::toy {
namespace {

using testing::HasSubstr;

/// A file in format 2 that includes `base`, which is in format 1.
Loaded patched(const std::string& base, const std::string& patch) {
  return Loaded(Files{{"main.xml", "<Riposte format='2'>\n" + patch + "<Include path='base.xml'/></Riposte>"},
                      {"base.xml", wrapped(base)}});
}

TEST(Override, AmendsInPlaceAndReachesWhatExtendsIt) {
  const Loaded loaded = patched(
      "<Thing id='a' count='2' shiny='true'><OnUse><Say text='old'/></OnUse></Thing><Thing id='b' extends='a'/>",
      "<Thing id='a' override='true' count='3'><OnUse><Say text='new'/></OnUse></Thing>"
      "<Thing id='a' override='true' count='4' shiny=''/>");
  ASSERT_EQ(loaded.problems, "");
  EXPECT_EQ(loaded.rules->count(Kind::buff), 2U);
  for (const std::string_view id : {"a", "b"}) {
    EXPECT_EQ(loaded.thing(id).count, 4);
    EXPECT_FALSE(loaded.thing(id).shiny);
    EXPECT_EQ(loaded.thing(id).size, Size::small) << "the default of format 1";
    EXPECT_FALSE(loaded.thing(id).on_use.at(0).as<Say>().loud);
    EXPECT_TRUE(loaded.thing(id).on_use.at(1).as<Say>().loud);
  }
}

TEST(Override, ReplacesATree) {
  const Loaded loaded =
      patched("<BehaviorTree ID='t'><Say text='old'/></BehaviorTree><Thing id='a'><SubTree ID='t'/></Thing>",
              "<BehaviorTree ID='t' override='true'><Sequence/></BehaviorTree>");
  EXPECT_EQ(loaded.thing("a").tree, "SubTree(Sequence())");
}

TEST(Override, MistakesInEitherElementAreReportedAtTheirPlace) {
  EXPECT_EQ(
      patched("<Thing id='a' odd='1'><Odd/></Thing>", "<Thing id='a' override='true' cuont='1'>x</Thing>").problems,
      "main.xml:2:31: unknown attribute \"cuont\" on <Thing>; did you mean \"count\"?\n"
      "main.xml:2:41: stray text \"x\" in <Thing>; a comment is written <!-- so -->\n"
      "base.xml:2:15: unknown attribute \"odd\" on <Thing>\n"
      "base.xml:2:23: unknown element <Odd> in <Thing>\n");
}

TEST(Override, NeedsADefinitionAndKeepsItsParent) {
  EXPECT_THAT(patched("<Thing id='sword'/>", "<Thing id='swrod' override='true'/>").problems,
              HasSubstr("cannot override \"swrod\": no <Thing> defines it; did you mean \"sword\"?"));
  EXPECT_THAT(patched("<Thing id='a'/><Thing id='b'/>", "<Thing id='a' override='true' extends='b'/>").problems,
              HasSubstr("cannot change what the definition extends"));
  EXPECT_THAT(patched("<Thing id='a'/>", "<Thing id='a'/>").problems, HasSubstr("add override=\"true\""));
}

TEST(Override, TheirOrderIsPartOfTheHashAndTheirNumberIsLimited) {
  const std::string two = "<Thing id='a' override='true' count='2'/>";
  const std::string three = "<Thing id='a' override='true' count='3'/>";
  EXPECT_NE(patched("<Thing id='a'/>", two + three).rules->hash, patched("<Thing id='a'/>", three + two).rules->hash);
  std::string many;
  for (std::size_t i = 0; i < xml_limits::amendments; ++i) many += two;
  EXPECT_EQ(patched("<Thing id='a'/>", many).problems, "");
  EXPECT_THAT(patched("<Thing id='a'/>", many + two).problems, HasSubstr("limit of 64"));
}

}  // namespace
}  // namespace riposte::detail::toy
