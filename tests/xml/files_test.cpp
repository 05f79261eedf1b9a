#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "xml/limits.hpp"
#include "xml/toy_rules.hpp"

namespace riposte::detail::toy {
namespace {

TEST(Include, IsRelativeToItsFileAndReadOnce) {
  const Loaded loaded(Files{{"main.xml", wrapped("<Include path='英雄\\a.xml'/><Include path='./common.xml'/>")},
                            {"英雄/a.xml", wrapped("<Include path='../common.xml'/><Thing id='a' next='b'/>")},
                            {"common.xml", wrapped("<Thing id='b'/>")}});
  ASSERT_EQ(loaded.problems, "");
  EXPECT_EQ(loaded.reads.at("common.xml"), 1);
  EXPECT_EQ(loaded.rules->files[loaded.thing("a").where.file], "英雄/a.xml");
}

TEST(Include, ACycleIsRefusedWithItsPath) {
  EXPECT_EQ(
      Loaded(Files{{"main.xml", wrapped("<Include path='a.xml'/>")}, {"a.xml", wrapped("<Include path='main.xml'/>")}})
          .problems,
      "a.xml:2:10: this include makes a cycle: main.xml -> a.xml -> main.xml\n");
}

TEST(Include, AMissingFileIsOneProblemAndHidesNoOther) {
  EXPECT_EQ(Loaded("<Include path='gone.xml'/>\n<Thing id='a' next='theirs' odd='1'/>").problems,
            "main.xml:2:10: cannot include \"gone.xml\": there is no such file\n"
            "main.xml:3:29: unknown attribute \"odd\" on <Thing>\n");
}

TEST(Include, MayNotStateAnotherTickRate) {
  const auto with = [](const std::string& rate) {
    return Loaded(Files{{"main.xml", "<Riposte tickRate='30'><Include path='a.xml'/></Riposte>"},
                        {"a.xml", "<Riposte " + rate + "><Thing id='a' time='1s'/></Riposte>"}});
  };
  EXPECT_EQ(with("").thing("a").time, Ticks{30});
  EXPECT_EQ(with("tickRate='30'").problems, "");
  EXPECT_EQ(with("tickRate='60'").problems, "a.xml:1:10: tickRate is 60 here, but 30 in main.xml\n");
}

TEST(Include, DepthIsLimited) {
  Files files{{"main.xml", wrapped("<Include path='0'/>")}};
  for (std::size_t i = 0; i <= xml_limits::include_depth; ++i) {
    files[std::to_string(i)] = wrapped("<Include path='" + std::to_string(i + 1) + "'/>");
  }
  EXPECT_EQ(Loaded(files).problems, "63:2:10: includes are nested deeper than the limit of 64\n");
}

TEST(Include, OnDiskFollowsChinesePathsAndRefusesAFolder) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::path(testing::TempDir()) / ("riposte-xml-" + std::to_string(std::random_device()()));
  fs::create_directories(folder / u8"规则");
  std::ofstream(folder / u8"规则" / u8"眩晕.xml") << wrapped("<Thing id='a'/>");
  const auto load = [&](const std::string& body) {
    return load_xml(registry(), (folder / "main.xml").string(), wrapped(body), {});
  };
  const auto good = load("<Include path='规则/眩晕.xml'/><Include path='规则/../规则/眩晕.xml'/>");
  const auto bad = load("<Include path='规则'/>");
  fs::remove_all(folder);
  EXPECT_FALSE(good->failed());
  EXPECT_EQ(good->count(Kind::buff), 1U);
  ASSERT_EQ(bad->diagnostics.size(), 1U);
  EXPECT_THAT(bad->diagnostics[0].message, testing::HasSubstr("it is a folder"));
}

TEST(Include, TheKeptSourcesLoadWithoutTheDisk) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::path(testing::TempDir()) / ("riposte-xml-" + std::to_string(std::random_device()()));
  fs::create_directories(folder);
  std::ofstream(folder / "a.xml") << wrapped("<Thing id='a'/>");
  fs::create_symlink("a.xml", folder / "link.xml");
  const auto first = load_xml(registry(), (folder / "." / "main.xml").string(),
                              wrapped("<Include path='a.xml'/><Include path='link.xml'/>"), {});
  fs::remove_all(folder);
  const Files kept(first->sources.begin(), first->sources.end());
  const auto again = load_xml(registry(), first->sources.front().first, {},
                              {.read_file = [&](const std::string& path) { return kept.at(path); }});
  EXPECT_FALSE(again->failed());
  EXPECT_EQ(again->count(Kind::buff), 1U);
  EXPECT_EQ(again->hash, first->hash);
}

Loaded tree_file(const std::string& attributes, const std::string& body) {
  return Loaded(Files{{"main.xml", "<root BTCPP_format='4' " + attributes + ">\n" + body + "</root>"}});
}

TEST(TreeFile, AsGroot2SavesItIsTheSameAsACleanOne) {
  const Loaded clean = tree_file("", "<BehaviorTree ID='Main'><Sequence><Say text='a'/></Sequence></BehaviorTree>");
  const Loaded saved = tree_file("main_tree_to_execute='Main'", R"(
    <BehaviorTree ID='Main' _fullpath=''><Sequence _description='why' _uid='1'><Say text='a' target='' _x='3'/></Sequence>
    </BehaviorTree>
    <TreeNodesModel><Action ID='Say' editable='true'><input_port name='text'>Text</input_port></Action></TreeNodesModel>)");
  ASSERT_EQ(saved.problems, "");
  EXPECT_EQ(saved.thing("Main", Kind::tree).tree, "Sequence(Say:a )");
  EXPECT_EQ(saved.rules->hash, clean.rules->hash);
  EXPECT_EQ(clean.rules->main_tree, TreeId{1});
}

TEST(TreeFile, TheLongFormOfANodeIsRead) {
  const Loaded loaded = tree_file("", "<BehaviorTree ID='t'><Action ID='Say' text='a' x='1' y='2'/></BehaviorTree>");
  ASSERT_EQ(loaded.problems, "");
  EXPECT_EQ(loaded.thing("t", Kind::tree).tree, "Say:a ");
}

TEST(TreeFile, AMisspeltConditionIsNotTakenForLayout) {
  const auto with = [](const std::string& attribute) {
    return tree_file("", "<BehaviorTree ID='t'><Sequence " + attribute + "='1'/></BehaviorTree>");
  };
  EXPECT_TRUE(with("_skipif").rules->failed());
  EXPECT_FALSE(with("_zoom").rules->failed());
  EXPECT_THAT(with("_zoom").problems, testing::HasSubstr("ignored"));
}

TEST(TreeFile, TheMainTreeIsNamedWhenThereAreSeveral) {
  const std::string trees = "<BehaviorTree ID='first'/><BehaviorTree ID='second'/>";
  EXPECT_FALSE(tree_file("", trees).rules->main_tree);
  EXPECT_EQ(tree_file("main_tree_to_execute='second'", trees).rules->main_tree, TreeId{2});
  EXPECT_THAT(tree_file("main_tree_to_execute='secnd'", trees).problems, testing::HasSubstr("\"second\"?"));
}

std::uint64_t hash_of(const Loaded& loaded) {
  EXPECT_EQ(loaded.problems, "");
  return loaded.rules->hash;
}

TEST(Hash, IgnoresHowTheRulesAreLaidOut) {
  const Loaded clean(
      "<Flags>A B</Flags><Thing id='a' shiny='true' flags='A B'><Sequence _skipIf='1+2'/></Thing><Thing id='b'/>");
  const Loaded other(
      Files{{"main.xml",
             "\xEF\xBB\xBF<r:Riposte xmlns:r='urn:x' xmlns:xsi='urn:y' xsi:noNamespaceSchemaLocation='r.xsd'>\r\n"
             "<r:Thing id='b'></r:Thing><!-- note --><r:Flags> B </r:Flags><r:Include path='x/y.xml'/></r:Riposte>"},
            {"x/y.xml", wrapped("<Thing flags=' A   B' shiny='True' id=\"&#97;\">\n<Sequence _skipIf='1 + 2'/></Thing>"
                                "<Flags>A</Flags>")}});
  EXPECT_EQ(hash_of(clean), hash_of(other));
}

TEST(Hash, ChangesWithAnythingThatTheAuthorWrote) {
  std::map<std::uint64_t, std::string> seen;
  for (const std::string body :
       {"", "<Flags>A B</Flags>", "<Flags>AB</Flags>", "<Thing id='a'/>", "<Thing id='b'/>",
        "<Thing id='a' count='2'/>", "<Thing id='a'><Say text='x'/><Say text='y'/></Thing>",
        "<Thing id='a'><Say text='y'/><Say text='x'/></Thing>", "<Thing id='a'><Sequence/><Sequence/></Thing>",
        "<Thing id='a'><Sequence><Sequence/></Sequence></Thing>"}) {
    EXPECT_TRUE(seen.emplace(hash_of(Loaded(body)), body).second) << body;
  }
  EXPECT_FALSE(seen.contains(hash_of(Loaded(Files{{"main.xml", "<Riposte tickRate='30'/>"}}))));
}

}  // namespace
}  // namespace riposte::detail::toy
