#include <gmock/gmock.h>

#include "schema/definitions.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/states/state.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

TEST(Mistakes, AFixedNumberTakesAnExpressionThatReadsNothing) {
  const Rules rules = rules_of(R"(<State id="A" priority="{2 * 3}"/>)");
  EXPECT_EQ(detail::Access::set(rules)[rules.find<StateId>("A")].priority, 6);
  EXPECT_THAT(problems_of(R"(<State id="A" priority="{health}"/>)"), HasSubstr("is fixed when the rules load"));
}

TEST(Mistakes, APercentageIsNoShare) {
  const auto problems = [](const std::string& rules) {
    return problems_of("<State id='Idle'/><Attribute id='resist' combine='complement'/>" + rules);
  };
  const auto adding = [&](const std::string& value) {
    return problems("<Buff id='b'><Modifier attribute='resist' add='" + value + "'/></Buff>");
  };
  EXPECT_THAT(adding("30"), HasSubstr("write 30% as 0.3"));
  EXPECT_THAT(adding("0.5/20"), HasSubstr("write 20% as 0.2"));
  EXPECT_THAT(adding("30%"), HasSubstr("leave out the %"));
  EXPECT_EQ(adding("0.3/1"), "");
  EXPECT_EQ(adding("{30 * level / 100}"), "");
  EXPECT_THAT(problems("<UnitType id='u' base='Idle'><Base attribute='resist' value='25'/></UnitType>"),
              HasSubstr("write 25% as 0.25"));
}

TEST(Mistakes, APercentSignOnAPercentageIsOnlyLeftOut) {
  EXPECT_THAT(problems_of("<Buff id='b'><Modifier attribute='moveSpeed' percent='-20%'/></Buff>"),
              testing::AllOf(HasSubstr("percent=\"-20\""), testing::Not(HasSubstr("0.2"))));
}

TEST(Mistakes, AListOrAnExpressionIsNamedWhereNoneIsAllowed) {
  EXPECT_THAT(problems_of("<State id='A' priority='1/2'/>"), HasSubstr("cannot vary by level"));
  EXPECT_THAT(problems_of("<State id='A' priority='{bounces}'/>"), HasSubstr("is fixed when the rules load"));
  EXPECT_THAT(problems_of("<State id='A' flags='{what}'/>"), HasSubstr("cannot be computed"));
  EXPECT_THAT(problems_of("<State id='A' onConflict='wait/cancel'/>"), HasSubstr("cannot vary by level"));
  EXPECT_THAT(problems_of("<State id='A'/><Buff id='b' state='{A}'/>"), HasSubstr("cannot be computed"));
  EXPECT_THAT(problems_of("<State id='A'/><Buff id='b' state='A A'/>"), HasSubstr("one name, not a list"));
  EXPECT_THAT(problems_of("<Effects id='e'><Heal amount='1/{level}'/></Effects>"), HasSubstr("byLevel"));
  EXPECT_THAT(problems_of("<Effects id='e'><Heal amount='10 20'/></Effects>"), HasSubstr("80/160/240"));
}

TEST(Mistakes, AQuantityIsNoTarget) {
  for (const std::string target : {"x", "2", "health"}) {
    EXPECT_THAT(problems_of("<Effects id='e'><Damage amount='1' target='" + target + "'/></Effects>"),
                HasSubstr("is a number, not a unit"));
  }
  EXPECT_EQ(problems_of("<Effects id='e'><Damage amount='1' target='owner'/></Effects>"), "");
}

TEST(Mistakes, AMessageSaysWhereAThingBelongs) {
  EXPECT_THAT(problems_of(R"(<State id="Stunned"/><State id="Run" conflicts="Stunned"/>)"),
              HasSubstr("only the state has that name"));
  EXPECT_THAT(problems_of(R"(<Effects id="e"><Press button="kick"/></Effects>)"), HasSubstr("declare it in <Buttons>"));
  EXPECT_THAT(problems_of(R"(<Buff id="b"><Damage amount="1"/></Buff>)"), HasSubstr("<Every>"));
  EXPECT_THAT(problems_of(R"(<Effects id="e"><Projectile/></Effects>)"), HasSubstr("is a definition"));
  EXPECT_THAT(problems_of(R"(<Attribute id="other"/>)"), HasSubstr("warning: expressions cannot read"));
}

TEST(Mistakes, ARefusedTargetNamesTheFlagThatHidesIt) {
  Play play(R"(<Flags>Stealth</Flags><State id="Idle"/><Skill id="zap"><Damage amount="1"/></Skill>
    <UnitType id="hero" base="Idle" skills="zap"/><UnitType id="ghost" base="Idle" flags="Stealth"/>
    <Scenario ticks="1"><Unit id="a" type="hero" team="1"/><Unit id="b" type="ghost" team="2"/></Scenario>)");
  const Verdict verdict = play.world.check(Input::cast(play.id("a"), play.find<SkillId>("zap"), play.id("b")));
  EXPECT_EQ(play.world.rules().name(verdict.by), "Stealth");
}

}  // namespace
}  // namespace riposte::test
