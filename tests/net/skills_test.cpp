#include <gtest/gtest.h>

#include "net/link.hpp"
#include "riposte/skills.hpp"

namespace riposte::test {
namespace {

const char* const talented_duel = R"(
  <Include path="tests/systems/skills/scenarios/common/rules.xml"/>
  <Skill id="beam" aim="none" state="Casting" cooldown="1s" cost="40">
    <Value id="toll" amount="10"/>
    <Autocast/>
    <Channel time="0.5s"><OnEnd><Damage amount="{beam.toll * amount}"/></OnEnd></Channel>
  </Skill>
  <Skill id="brand" aim="unit"><Value id="burn" amount="3/6"/><ApplyBuff buff="burning"/></Skill>
  <Buff id="burning" kind="debuff" duration="3s"><Every period="1s"><Damage amount="{brand.burn}"/></Every></Buff>
  <Buff id="talent">
    <Modifier skill="beam" value="toll" add="5"/><Modifier skill="brand" value="burn" add="1"/>
    <Modifier skill="*" value="cooldown" percent="100"/>
    <OnCost amount="{amount / 2}" charges="9"/>
    <On signal="order" orders="stop" veto="true"><Damage amount="100"/></On>
  </Buff>
  <UnitType id="hero" extends="body" skills="beam brand" buffs="talent"/>
  <Scenario ticks="1"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" level="2"/></Scenario>)";

TEST(Prediction, TalentsChannelsCostsVetoesAndAutocastNeedNoCorrection) {
  const Rules rules = rules_of(talented_duel);
  Match match(1, {3, 3}, 1, {}, rules);
  Match::Guest& guest = match.guests[0];
  match.run(30);
  guest.orders = {{InputType::autocast_on, hero(0), rules.find<SkillId>("beam")}, {InputType::stop, hero(0)}};
  match.run(110);
  EXPECT_EQ(match.world.unit(hero(0))->health(), Number::of(1000 - 100 - 2 * 15));
  EXPECT_TRUE(is_autocast_on(*guest.client.world().unit(hero(0)), rules.find<SkillId>("beam")));
  EXPECT_EQ(guest.corrections.size(), 0U);
  EXPECT_EQ(guest.presented.retracted.size(), 0U);
}

TEST(Prediction, AnEnemysTalentIsReadInItsDebuff) {
  const Rules rules = rules_of(talented_duel);
  Match match(1, {3, 3}, 1, {}, rules);
  match.run(30);
  match.step({Input::cast(hero(1), rules.find<SkillId>("brand"), hero(0))});
  match.run(15);
  const std::size_t on_arrival = match.guests[0].corrections.size();
  match.run(90);
  EXPECT_EQ(match.world.unit(hero(0))->health(), Number::of(1000 - 3 * 7));
  EXPECT_EQ(match.guests[0].corrections.size(), on_arrival);
}

}  // namespace
}  // namespace riposte::test
