#include <gmock/gmock.h>

#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/skills/install.hpp"

namespace riposte::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> advice_on(const std::string& xml) {
  const Rules rules = rules_of(R"(<Include path="tests/systems/skills/scenarios/common/rules.xml"/>)" + xml);
  std::vector<detail::Advice> advice;
  detail::advise_on_reachability(detail::Access::set(rules), advice);
  detail::advise_on_control(detail::Access::set(rules), advice);
  std::vector<std::string> messages;
  for (const detail::Advice& one : advice) messages.push_back(one.message);
  return messages;
}

std::vector<std::string> advice_on_tree(const std::string& tree) {
  return advice_on("<Skill id=\"s\">" + tree + "</Skill>");
}

TEST(SkillAdvice, ANodeThatCannotBeTickedIsNamed) {
  EXPECT_THAT(advice_on_tree(R"(<Fallback><Damage amount="1"/><Commit/></Fallback>)"),
              ElementsAre("<Commit> is unreachable: the <Damage> before it never fails"));
  EXPECT_THAT(advice_on_tree(R"(<Sequence><Repeat num_cycles="-1"><Commit/></Repeat><Wait time="1s"/></Sequence>)"),
              ElementsAre("<Wait> is unreachable: the <Repeat> before it never succeeds"));
  EXPECT_THAT(advice_on_tree(R"(<IfThenElse><ScriptCondition code="1 > 2"/><Commit/><Forever/></IfThenElse>)"),
              ElementsAre(HasSubstr("<Commit> is unreachable")));
  EXPECT_THAT(advice_on_tree(R"(<Commit _skipIf="true"/>)"), ElementsAre(HasSubstr("its own condition always holds")));
}

TEST(SkillAdvice, ANodeThatMayBeTickedIsNot) {
  EXPECT_THAT(advice_on_tree(R"(<Fallback><Damage amount="1" _skipIf="mana > 0"/><Commit/></Fallback>)"), IsEmpty());
  EXPECT_THAT(advice_on_tree(R"(<Fallback><WithState state="Casting"><Forever/></WithState><Commit/></Fallback>)"),
              IsEmpty());
  EXPECT_THAT(advice_on_tree(R"(<Sequence><Forever _while="mana > 0"/><Commit/></Sequence>)"), IsEmpty());
}

TEST(SkillAdvice, ControlThatOutlastsItsCooldownIsFoundAtAnyDepth) {
  EXPECT_THAT(
      advice_on(R"(<Skill id="s" cooldown="9/5t"><ForEach radius="9"><ApplyBuff buff="stun"/></ForEach></Skill>)"),
      ElementsAre(HasSubstr("outlasts the cooldown of skill \"s\" (5 ticks against 5 at level 2)")));
  EXPECT_THAT(advice_on(R"(<Effects id="e"><ApplyBuff buff="stun" duration="2s"/></Effects>
                           <Skill id="s" cooldown="1s"><Run effects="e"/></Skill>)"),
              ElementsAre(HasSubstr("(60 ticks against 30)")));
}

TEST(SkillAdvice, ShortControlAndOtherDebuffsAreLeftAlone) {
  EXPECT_THAT(advice_on(R"(<Skill id="s" cooldown="6t"><ApplyBuff buff="stun"/></Skill>
                           <Skill id="t" cooldown="1t"><ApplyBuff buff="stun" target="self"/></Skill>
                           <Buff id="glow" kind="debuff" state="Glowing" duration="9s"/>
                           <Skill id="u" cooldown="1t"><ApplyBuff buff="glow"/></Skill>)"),
              IsEmpty());
}

}  // namespace
}  // namespace riposte::test
