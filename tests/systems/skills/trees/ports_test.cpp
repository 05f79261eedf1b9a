#include <gmock/gmock.h>

#include "systems/skills/trees/dry.hpp"

namespace riposte::test {
namespace {

/// The tree `Zap`, and a model that gives its ports.
std::string zap(const std::string& node, const std::string& ports) {
  return "<BehaviorTree ID='Zap'>" + node + "</BehaviorTree><TreeNodesModel><SubTree ID='Zap'>" + ports +
         "</SubTree></TreeNodesModel>";
}

TEST(PortDefault, FillsAPortThatIsLeftOut) {
  for (const std::string name : {"power", "amount"}) {
    const std::string others =
        zap("<ScriptCondition code='" + name + " == 7'/>", "<input_port name='" + name + "' default='7'/>");
    EXPECT_EQ(dry("<SubTree ID='Zap'/>", others), " SUCCESS");
    EXPECT_EQ(dry("<SubTree ID='Zap' " + name + "=''/>", others), " SUCCESS");
    EXPECT_EQ(dry("<SubTree ID='Zap' " + name + "='8'/>", others), " FAILURE");
  }
}

TEST(PortDefault, CanNameTheCallersVariable) {
  EXPECT_EQ(dry("<Sequence><Script code='total := 0'/><SubTree ID='Zap'/><ScriptCondition code='total == 7'/>"
                "</Sequence>",
                zap("<Script code='dealt := 7'/>", "<output_port name='dealt' default='{total}'/>")),
            " SUCCESS");
}

TEST(PortDefault, YieldsToAutoremap) {
  EXPECT_EQ(dry("<Sequence><Script code='power := 3'/><SubTree ID='Zap' _autoremap='true'/></Sequence>",
                zap("<ScriptCondition code='power == 3'/>", "<input_port name='power' default='7'/>")),
            " SUCCESS");
}

TEST(PortDefault, ThatIsWrongIsReportedWhereItIsWritten) {
  EXPECT_THAT(tree_problems("<SubTree ID='Zap'/>",
                            zap("<ScriptCondition code='power'/>", "\n<input_port name='power' default='{1 +}'/>")),
              testing::HasSubstr(":2:26: power="));
}

TEST(PortDefault, IsInTheHashOfRulesOfFormat2Only) {
  const auto hash = [](const std::string& format, const std::string& value) {
    const std::string trees = "<root>" + zap("<AlwaysSuccess/>", "<input_port name='p' default='" + value + "'/>");
    LoadOptions options;
    options.read_file = [&](const std::string&) { return trees + "</root>"; };
    const std::string rules = "<Riposte format='" + format + "'><State id='Idle'/><Include path='t.xml'/></Riposte>";
    return parse_rules(rules, "main.xml", options).rules.value().hash();
  };
  EXPECT_EQ(hash("1", "7"), hash("1", "8"));
  EXPECT_NE(hash("2", "7"), hash("2", "8"));
}

TEST(TextThatSpellsANumber, ComparesAsThatNumber) {
  const auto holds = [](const std::string& condition) {
    return dry("<Sequence><Script code=\"a := '5'; b := 5; c := 'true'\"/><ScriptCondition code=\"" + condition +
               "\"/></Sequence>");
  };
  for (const char* yes : {"a == 5", "b == '5'", "a == '5'", "a > 4", "'4.5' != a", "c == 1", "a != 'five'"})
    EXPECT_EQ(holds(yes), " SUCCESS") << yes;
  for (const char* no : {"a == 6", "a != 5", "'5' == 'five'", "c == 'false'"}) EXPECT_EQ(holds(no), " FAILURE") << no;
}

}  // namespace
}  // namespace riposte::test
