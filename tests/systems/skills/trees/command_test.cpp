#include <gmock/gmock.h>

#include "cli/shell.hpp"
#include "systems/skills/trees/dry.hpp"

namespace riposte::test {
namespace {

using TreeCommand = Shell;

TEST_F(TreeCommand, PrintsALineATickUntilTheTreeEnds) {
  write("t.xml", tree_file("<Parallel>" + stub("a", "RF") + stub("&quot;b", "R") + "</Parallel>"));
  const std::string first = R"({"status":"RUNNING","ticked":["a","\"b"],"halted":[]})"
                            "\n";
  const Outcome outcome = riposte("tree t.xml --ticks 12");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_EQ(outcome.out, first + R"({"status":"FAILURE","ticked":["a"],"halted":["\"b"]})"
                                 "\n");
  EXPECT_EQ(riposte("tree t.xml --ticks 1").out, first);
}

TEST_F(TreeCommand, RulesNeedASkillToBeNamed) {
  write_duel();
  const Outcome unnamed = riposte("tree duel.xml --ticks 12");
  EXPECT_EQ(unnamed.code, 2);
  EXPECT_THAT(unnamed.err, testing::HasSubstr("duel.xml:1:1: there is no main tree"));
  EXPECT_THAT(riposte("tree duel.xml --skill bolt --ticks 9").out, testing::Not(testing::HasSubstr("SUCCESS")));
  EXPECT_THAT(riposte("tree duel.xml --skill bolt --ticks 10").out, testing::HasSubstr("SUCCESS"));
}

TEST_F(TreeCommand, RunsANamedTreeOfAGroot2Project) {
  write("a & b.xml", R"(<root BTCPP_format="4"><BehaviorTree ID="Yes"><AlwaysSuccess/></BehaviorTree>
    <BehaviorTree ID="No &lt;1"><Sequence><If test="1"><Heal amount="1"/><Control ID="Else"><Heal amount="2"/></Control></If>
    <AlwaysFailure/></Sequence></BehaviorTree></root>)");
  write("game.btproj", R"(<root BTCPP_format="4" project_name="Game"><include path="a &amp; b.xml"/>
    <TreeNodesModel/></root>)");
  EXPECT_THAT(riposte("tree game.btproj --tree Yes").out, testing::HasSubstr("SUCCESS"));
  EXPECT_THAT(riposte("tree \"a & b.xml\" --tree \"No <1\"").out, testing::HasSubstr("FAILURE"));
  const Outcome unknown = riposte("tree game.btproj --tree Maybe");
  EXPECT_EQ(unknown.code, 2);
  EXPECT_THAT(unknown.err, testing::HasSubstr("there is no tree called \"Maybe\"; it has No <1, Yes"));
}

}  // namespace
}  // namespace riposte::test
