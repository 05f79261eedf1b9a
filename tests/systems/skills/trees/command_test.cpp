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

}  // namespace
}  // namespace riposte::test
