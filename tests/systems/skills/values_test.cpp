#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "riposte/extensions.hpp"
#include "riposte/reload.hpp"
#include "riposte/skills.hpp"
#include "riposte/texts.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

const char* const talented = R"(
  <Include path="tests/systems/skills/scenarios/common/rules.xml"/>
  <Skill id="bolt" aim="unit" range="500" cooldown="10/8s" cost="100">
    <Value id="damage" amount="80/160"/><Value id="stun" amount="1.5/2s"/>
    <Autocast/>
    <Text tooltip="{damage} {bolt.damage} {stun} {cooldown} {range} {cost} {charges}"/>
    <Damage amount="{damage}"/>
  </Skill>
  <Buff id="talent">
    <Modifier skill="bolt" value="damage" add="15"/><Modifier skill="bolt" value="stun" add="0.25"/>
    <Modifier skill="*" value="cooldown" percent="-50"/><Modifier skill="*" value="range" add="200"/>
    <Modifier skill="*" value="cost" add="-20"/><Modifier skill="*" value="charges" add="1"/>
    <OnCost amount="{amount / 2}"/>
    <Text tooltip="{bolt.damage}"/>
  </Buff>
  <Buff id="stubborn"><On signal="order" orders="stop" veto="true"/></Buff>
  <UnitType id="hero" extends="body" skills="bolt"/>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1" buffs="talent stubborn"/><Unit id="b" type="hero" team="2" x="600"/>
  </Scenario>)";

TEST(SkillValues, ATooltipHasTheNumbersOfTheCastForThatCaster) {
  Play play(talented);
  const auto bolt = play.find<SkillId>("bolt");
  play.step();
  EXPECT_EQ(text_for(play.unit("b"), bolt, "tooltip", "en"), "80 80 1.5 10 500 100 1");
  EXPECT_EQ(text_for(play.unit("a"), bolt, "tooltip", "en"), "95 95 1.75 5 700 40 2");
  EXPECT_EQ(text_for(play.unit("a"), bolt, "tooltip", "en", 2), "175 175 2.25 4 700 40 2");
  EXPECT_EQ(text_for(play.unit("a"), play.find<BuffId>("talent"), "tooltip", "en"), "95");

  play.step({Input::cast(play.id("a"), bolt, play.id("b"))});
  EXPECT_EQ(play.value("b", "health"), "905");
  EXPECT_EQ(play.value("a", "mana"), "260");
  EXPECT_EQ(skill_of(play.unit("a"), bolt).recharge.value, tooltip_of(play.unit("a"), bolt).cooldown.value - 1);
}

TEST(SkillValues, CheckForeseesAVetoAndTellsOfNothing) {
  Play play(talented);
  play.step();
  const Verdict verdict = play.world.check({InputType::stop, play.id("a")});
  EXPECT_EQ(verdict.reason, Reason::vetoed);
  EXPECT_EQ(verdict.by, Ref(play.find<BuffId>("stubborn")));
  EXPECT_TRUE(play.world.check({InputType::stop, play.id("b")}).accepted());
}

TEST(SkillValues, AHostSwitchesAutocast) {
  Play play(talented);
  const auto bolt = play.find<SkillId>("bolt");
  play.step({{InputType::autocast_on, play.id("b"), bolt}});
  EXPECT_TRUE(is_autocast_on(play.unit("b"), bolt));
  EXPECT_FALSE(is_autocast_on(play.unit("a"), bolt));
  play.step({{InputType::autocast_off, play.id("b"), bolt}});
  EXPECT_FALSE(is_autocast_on(play.unit("b"), bolt));
}

TEST(SkillValues, AnOverrideAmendsWhatIsReadElsewhere) {
  Play play(R"(
    <Include path="tests/systems/skills/scenarios/common/rules.xml"/>
    <Skill id="bolt"><Value id="damage" amount="1"/></Skill>
    <Skill id="bolt" override="true"><Value id="damage" amount="7"/><Value id="more" amount="1s"/></Skill>
    <Skill id="echo" extends="bolt"/>
    <Scenario ticks="1">
      <Unit id="a" type="body"/><At tick="0" unit="a"><Damage amount="{echo.damage + bolt.more}"/></At>
    </Scenario>)");
  EXPECT_EQ(play.finish().value("a", "health"), "992");
}

TEST(SkillValues, AnAttributeWithADotInItsNameWins) {
  Play play(R"(
    <Include path="tests/systems/skills/scenarios/common/rules.xml"/>
    <Attribute id="bolt.range" default="3"/><Skill id="bolt" range="500"/>
    <Scenario ticks="1"><Unit id="a" type="body"/><At tick="0" unit="a"><Damage amount="{bolt.range}"/></At></Scenario>)");
  EXPECT_EQ(play.finish().value("a", "health"), "997");
}

TEST(SkillValues, ALiveModifierThatReadsItsOwnValueEnds) {
  Play play(R"(
    <Include path="tests/systems/skills/scenarios/common/rules.xml"/>
    <Skill id="bolt"><Value id="damage" amount="1"/></Skill>
    <Buff id="ring"><Modifier skill="bolt" value="damage" add="{bolt.damage}" live="true"/></Buff>
    <Scenario ticks="1">
      <Unit id="a" type="body" buffs="ring"/><At tick="0" unit="a"><Damage amount="{bolt.damage}"/></At>
    </Scenario>)");
  EXPECT_EQ(play.finish().value("a", "health"), "992");
}

TEST(SkillValues, AWorldStoredOnAnyTickGoesOnAlike) {
  const Rules rules = rules_of(R"(<Riposte format="2" tickRate="30">
    <Include path="tests/systems/skills/scenarios/common/rules.xml"/>
    <Skill id="bolt" aim="unit" range="900" cooldown="9s">
      <Value id="damage" amount="20"/><Value id="burn" amount="1/2"/><Autocast/><Target team="enemy"/>
      <Channel time="4t"><Every period="1t"><Damage amount="1"/></Every><OnEnd><Launch projectile="missile"/></OnEnd></Channel>
    </Skill>
    <Skill id="brand" aim="unit"><Value id="delay" amount="20t"/><After time="{delay}"><Damage amount="{bolt.burn}"/></After></Skill>
    <Projectile id="missile" speed="900" homing="true"><OnHit><Damage amount="{bolt.damage}"/></OnHit></Projectile>
    <Buff id="talent"><Modifier skill="bolt" value="damage" add="{maxMana}"/><Modifier skill="bolt" value="burn" multiply="50"/></Buff>
    <UnitType id="hero" extends="body" skills="bolt brand" buffs="talent"/>
    <Scenario ticks="25">
      <Unit id="a" type="hero" team="1" level="2"/><Unit id="b" type="hero" team="2" x="300"/>
      <At tick="1" unit="a"><Cast skill="brand" target="b"/><SetAutocast skill="bolt"/></At>
      <At tick="8" unit="a"><Despawn/></At>
    </Scenario></Riposte>)");
  Play whole(rules);
  EXPECT_EQ(whole.finish().value("b", "health"), "576");
  for (int tick = 0; tick < 24; ++tick) {
    Play loaded(rules);
    ASSERT_EQ(load_world(loaded.world, store_world(Play(rules).through(tick).world)).reason, "");
    EXPECT_EQ(loaded.finish().world.checksum(), whole.world.checksum()) << tick;
  }
}

TEST(SkillValues, AHostsEffectCalledChannelIsTheHosts) {
  Extensions extensions;
  int runs = 0;
  extensions.effect("Channel", {}, [&](const HostCall&, NoMemory&) { ++runs; });
  Play(R"(
    <Include path="tests/systems/skills/scenarios/common/rules.xml"/>
    <Skill id="bolt"><Channel/></Skill><UnitType id="hero" extends="body" skills="bolt"/>
    <Scenario ticks="1"><Unit id="a" type="hero"/><At tick="0" unit="a"><Cast skill="bolt"/></At></Scenario>)",
       &extensions)
      .finish();
  EXPECT_EQ(runs, 1);
}

TEST(SkillValues, MistakesNameTheirCause) {
  const std::string bolt = R"(<Skill id="bolt"><Value id="damage" amount="1"/><Value id="stun" amount="1s"/></Skill>)";
  const auto in_buff = [](const char* child) { return std::string(R"(<Buff id="b">)") + child + "</Buff>"; };
  const std::vector<std::pair<std::string, std::string>> cases{
      {in_buff(R"(<Shield amount="{bolt.damge}"/>)"), R"(skill "bolt" has no value called "damge"; did you mean)"},
      {R"(<Buff id="b" duration="{bolt.damage}"/>)", "has no unit"},
      {R"(<Buff id="b" duration="{bolt.stun}ms"/>)", "is a time already"},
      {in_buff(R"(<Modifier skill="bolt" value="damge" add="1"/>)"), R"(has no value called "damge")"},
      {in_buff(R"(<Modifier skill="blot" value="damage" add="1"/>)"), R"(unknown skill "blot")"},
      {in_buff(R"(<Modifier skill="bolt" value="range" add="1"/>)"), "has no range to modify"},
      {in_buff(R"(<Modifier skill="*" value="damge" add="1"/>)"), "no skill that this modifier picks"},
      {in_buff(R"(<Modifier skill="bolt" add="1"/>)"), R"(needs "value")"},
      {in_buff(R"(<Modifier attribute="moveSpeed" value="1" add="1"/>)"), "value names a skill's value"},
      {in_buff(R"(<Modifier attribute="moveSpeed" skill="bolt" value="damage" add="1"/>)"), "but not both"},
      {in_buff(R"(<Modifier add="1"/>)"), R"(needs the attribute "attribute")"},
      {R"(<Skill id="s" cost="{s.a}"><Value id="a" amount="{s.cost}"/></Skill>)", "depends on itself"},
      {in_buff(R"(<OnCost amount="0" chance="0.5"/>)"), "cannot have a chance"},
      {in_buff(R"(<OnCost payWith="moveSpeed"/>)"), "is not a resource"},
      {in_buff(R"(<On signal="cast" veto="true"/>)"), R"(need signal="order")"},
      {in_buff(R"(<On signal="order" orders="mvoe"/>)"), R"(unknown order "mvoe")"},
      {R"(<Skill id="s" aim="unit"><Autocast/></Skill>)", "needs a radius"},
      {R"(<Effects id="e"><SetAutocast skill="bolt"/></Effects>)", "has no <Autocast>"},
  };
  for (const auto& [xml, message] : cases) EXPECT_THAT(problems_of(bolt + xml), HasSubstr(message)) << xml;
}

}  // namespace
}  // namespace riposte::test
