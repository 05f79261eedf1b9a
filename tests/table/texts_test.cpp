#include "riposte/texts.hpp"

#include <gmock/gmock.h>

#include <string>

#include "cli/shell.hpp"
#include "riposte/extensions.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

std::string mage_with(const std::string& in_skill, const std::string& more = "") {
  return R"(<State id="Idle"/><Attribute id="power" default="10"/>
    <Skill id="bolt" aim="unit" cooldown="8/6.5s" range="600" cost="0">
      <Value id="damage" amount="{byLevel(20, 40) + power / 4}"/><Damage amount="{damage}"/>)" +
         in_skill + R"(</Skill><UnitType id="hero" base="Idle" skills="bolt"/>)" + more + R"(
    <Scenario ticks="2"><Unit id="a" type="hero" team="1" level="2"/><Unit id="b" type="hero" team="2"/></Scenario>)";
}

TEST(Texts, ATooltipShowsWhatTheCastDeals) {
  Play play(mage_with(R"(<Text lang="en" tooltip="Deals {damage} within {range}, every {cooldown}s. {{{level}}}"/>
                         <Text lang="zh" tooltip="造成{damage}点伤害"/>)"));
  const auto bolt = play.find<SkillId>("bolt");
  const UnitView caster = *play.world.unit(play.id("a"));
  EXPECT_EQ(text_for(caster, bolt, "tooltip", "en"), "Deals 42.5 within 600, every 6.5s. {2}");
  EXPECT_EQ(text_for(caster, bolt, "tooltip", "zh", 1), "造成22.5点伤害");
  const Input cast = Input::cast(play.id("a"), bolt, play.id("b"));
  play.world.step({&cast, 1});
  play.world.step({});
  EXPECT_EQ(to_string(play.world.unit(play.id("b"))->health()), "57.5");
}

TEST(Texts, ALanguageFallsBackToItsParentAndThenToNone) {
  const Rules rules =
      rules_of(mage_with(R"(<Text name="Bolt"/><Text lang="zh" name="闪电"/><Text lang="zh-TW" name="閃電"/>
                                            <Meta icon="bolt.png"/>)",
                         R"(<Skill id="big" extends="bolt"><Text name="Big"/></Skill>)"));
  const auto bolt = rules.find<SkillId>("bolt");
  EXPECT_EQ(text_of(rules, bolt, "name", "zh_tw"), "閃電");
  EXPECT_EQ(text_of(rules, bolt, "name", "zh-Hans-CN"), "闪电");
  EXPECT_EQ(text_of(rules, bolt, "name", "fr"), "Bolt");
  EXPECT_EQ(text_of(rules, bolt, "lore", "fr"), "");
  EXPECT_EQ(text_of(rules, rules.find<SkillId>("big"), "name"), "Big");
  EXPECT_EQ(meta_of(rules, rules.find<SkillId>("big"), "icon"), "bolt.png");
  EXPECT_EQ(meta_of(rules, {}, "icon"), "");
}

TEST(Texts, ChangeNeitherTheHashNorTheWorld) {
  const Play plain(mage_with(""));
  const Play told(mage_with(R"(<Text lang="en" tooltip="{damage} {enemies(300)}"/><Meta icon="a"/>)",
                            R"(<UnitType id="hero" override="true"><Text name="Mage {level}"/></UnitType>)"));
  EXPECT_EQ(told.world.rules().hash(), plain.world.rules().hash());
  EXPECT_EQ(told.world.checksum(), plain.world.checksum());
  EXPECT_EQ(text_for(*told.world.unit(told.id("a")), told.find<UnitTypeId>("hero"), "name"), "Mage 2");
}

TEST(Texts, AHostsEffectOfThatNameStaysInTheHash) {
  Extensions extensions;
  extensions.effect("Text", {{"size"}}, [](const HostCall&, NoMemory&) {});
  EXPECT_NE(rules_of("<Effects id='e'><Text size='1'/></Effects>", &extensions).hash(),
            rules_of("<Effects id='e'><Text size='2'/></Effects>", &extensions).hash());
}

TEST(Texts, MistakesAreFoundAtLoad) {
  EXPECT_THAT(problems_of(mage_with("<Text tooltip='{damgae}'/>")), HasSubstr("did you mean \"damage\""));
  EXPECT_THAT(problems_of(mage_with("<Text tooltip='{damage'/>")), HasSubstr("never closed"));
  EXPECT_THAT(problems_of(mage_with("<Text tooltip='{random()}'/>")), HasSubstr("cannot draw"));
  EXPECT_THAT(problems_of(mage_with("<Text tooltip=\"{what == 'x'}\"/>")), HasSubstr("quoted text"));
  EXPECT_THAT(problems_of(mage_with("<Text lang='English' name='a'/>")), HasSubstr("not a language tag"));
  EXPECT_THAT(problems_of(mage_with("<Text name.en='a'/>")), HasSubstr("goes in lang"));
}

using TextSheet = Shell;

TEST_F(TextSheet, GivesTextsAndIsWrittenBackAsText) {
  write("base.xml", "<Riposte>" + mage_with("<Text lang='en' name='Bolt'/>") + "</Riposte>");
  write("game.xml", "<Riposte><Include path='base.xml'/><Table path='t.csv' of='Skill'/></Riposte>");
  write("t.csv",
        "id,Name.ZH,tooltip.en,Text:lore,Meta:icon\nbolt,闪电,\"'+{damage}, \"\"a\"\" & <b>\nmore\",''90s,'=a.png\n");
  const LoadResult loaded = load_rules((folder / "game.xml").string());
  ASSERT_TRUE(loaded.rules) << to_string(loaded.diagnostics.at(0));
  const auto bolt = loaded.rules->find<SkillId>("bolt");
  EXPECT_EQ(text_of(*loaded.rules, bolt, "tooltip", "en"), "+{damage}, \"a\" & <b>\nmore");
  EXPECT_EQ(text_of(*loaded.rules, bolt, "lore"), "'90s");
  EXPECT_EQ(loaded.rules->hash(), load_rules((folder / "base.xml").string()).rules->hash());
  EXPECT_EQ(riposte("table game.xml --of Skill --texts").out,
            "\xEF\xBB\xBFid,Meta:icon,Text:lore,name.en,name.zh,tooltip.en\n"
            "bolt,'=a.png,''90s,Bolt,闪电,\"'+{damage}, \"\"a\"\" & <b>\nmore\"\n");

  write("t.csv", "id,name.en,tooltip.zh\nbolt,,{damgae}\n");
  EXPECT_THAT(riposte("check game.xml").err, HasSubstr("t.csv:2:3: in \"{damgae}\": unknown name"));
  write("t.csv", "id,toolitp.en,name.english\n");
  EXPECT_THAT(riposte("check game.xml").err,
              testing::AllOf(HasSubstr("t.csv:1:2: unknown column"), HasSubstr("t.csv:1:3: unknown column")));
}

}  // namespace
}  // namespace riposte::test
