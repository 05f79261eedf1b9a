#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

std::string advice_on(std::string_view xml) {
  const Rules rules = rules_of(xml);
  const detail::RuleSet& set = detail::Access::set(rules);
  std::vector<detail::Advice> advice;
  for (const auto give : set.registry().advice) give(set, advice);
  std::string lines;
  for (const detail::Advice& each : advice) lines += each.message + '\n';
  return lines;
}

TEST(BuffRules, MistakesAreNamed) {
  const std::pair<const char*, const char*> mistakes[] = {
      {R"(<Attribute id="p" default="{q}"/><Attribute id="q" default="{p + 1}"/>)", "p reads q reads p"},
      {R"(<Buff id="x"><Modifier attribute="maxHealth" add="{health}" live="true"/></Buff>)",
       "maxHealth reads health reads maxHealth"},
      {R"(<State id="S"/><UnitType id="u" base="S"><Base attribute="moveSpeed" value="{moveSpeed}"/></UnitType>)",
       "may not depend on itself"},
      {R"(<Attribute id="p" min="2" max="1"/>)", "min is greater than max"},
      {R"(<Attribute id="health"/>)", "built in as a <Resource>"},
      {R"(<Resource id="health" min="1"/>)", "runs down to 0"},
      {R"(<Buff id="x"><Modifier attribute="health" add="1"/></Buff>)", "takes no modifiers"},
      {R"(<Buff id="x"><Modifier attribute="moveSpeed"/></Buff>)", "exactly one of"},
      {R"(<Buff id="x"><Modifier attribute="moveSpeed" add="1" set="2"/></Buff>)", "exactly one of"},
      {R"(<Buff id="x" decay="1s"/>)", "need stacking=\"stack\""},
      {R"(<Buff id="x"><Block chance="25"/></Buff>)", "write 25% as 0.25"},
      {R"(<Buff id="x"><Block charges="0"/></Buff>)", "1 or more"},
      {R"(<Flags>F</Flags><Buff id="x"><Diminish flags="F" factor="1/0"/></Buff>)", "needs stacking=\"stack\""},
      {R"(<Buff id="x"><Var id="stored"/><OnEnded><Damage amount="{storde}"/></OnEnded></Buff>)", "stored"},
      {R"(<Effects id="e"><AddResource resource="moveSpeed" amount="1"/></Effects>)", "not a resource"},
      {R"(<Buff id="x" stacking="stack" maxStacks="3/0"/>)", "a whole number from 1 to 65535"},
      {R"(<Buff id="x" stacking="timed" decay="1s"/>)", "need stacking=\"stack\""},
      {R"(<Buff id="x"><Block distribution="pseudo"/></Buff>)", "needs a chance"},
      {R"(<Resource id="mana" regen="1" regenHeals="true"/>)", "is for health"},
      {R"(<Buff id="x"><Var id="v"/><OnEnded><Empower><Damage amount="{v}"/></Empower></OnEnded></Buff>)", "unknown"},
      {R"(<Effects id="e"><Summon/></Effects>)", "exactly one of type and copyOf"},
  };
  for (const auto& [xml, message] : mistakes) EXPECT_THAT(problems_of(xml), HasSubstr(message)) << xml;
}

TEST(BuffRules, TwoTypesMayDeriveInOppositeDirections) {
  EXPECT_EQ(problems_of(R"(<State id="S"/>
    <UnitType id="u" base="S"><Base attribute="maxMana" value="{maxHealth}"/></UnitType>
    <UnitType id="v" base="S"><Base attribute="maxHealth" value="{maxMana}"/></UnitType>)"),
            "");
}

TEST(BuffRules, CheckWarnsOfTriggersInACycle) {
  const auto rules = [](const std::string& guard) {
    return R"(<Signals>ping</Signals><Effects id="call"><If test="alive"><Signal signal="ping"/></If></Effects>
      <Buff id="first"><On signal="healed"><Run effects="call"/></On></Buff>
      <Buff id="second"><On signal="ping" )" +
           guard + R"(><Heal amount="1"/></On></Buff>)";
  };
  EXPECT_THAT(advice_on(rules("")), testing::ContainsRegex("cycle.*first.*second"));
  EXPECT_THAT(advice_on(rules(R"(cooldown="1s")")), testing::Not(HasSubstr("cycle")));
}

TEST(BuffRules, ReflectionsAndLoneTriggersAreNoCycle) {
  EXPECT_THAT(advice_on(R"(<Buff id="mail"><On signal="damageTaken"><Damage amount="1" target="other"/></On></Buff>
                           <Buff id="echo"><On signal="damageDealt"><Damage amount="1" target="other"/></On></Buff>)"),
              testing::Not(HasSubstr("cycle")));
}

}  // namespace
}  // namespace riposte::test
