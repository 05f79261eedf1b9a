// `check` warns of what loads and can never take effect, and is silent about the nearest thing that can.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

struct IdleRule {
  std::string idle;
  std::string working;
  std::string warning;
};

std::string buff(const std::string& inside, const std::string& attributes = "") {
  return "<Buff id=\"b\" " + attributes + ">" + inside + "</Buff><Skill id=\"s\" passive=\"b\"/>";
}

std::string on(const std::string& attributes) { return buff("<On " + attributes + "><Heal amount='1'/></On>"); }

std::string skill(const std::string& inside) { return "<Skill id='s' aim='unit'>" + inside + "</Skill>"; }

class IdleRules : public Shell {
 protected:
  [[nodiscard]] std::string warnings(const std::string& definitions) const {
    write("rules.xml", R"(<Riposte format="2"><Flags>Spell Rare</Flags><Signals>rung mute</Signals><State id="Idle"/>
      <DamageType id="fire"/><DamageType id="ice"/>
      <Skill id="bolt" flags="Spell"><Sequence><Damage amount="1" type="fire"/><Signal signal="rung"/></Sequence></Skill>
      <Skill id="mend"><Heal amount="1"/></Skill>
      <UnitType id="hero" base="Idle" skills="bolt mend s"/>)" +
                           definitions + R"(<Scenario ticks="1"><Unit id="a" type="hero"/></Scenario></Riposte>)");
    const Outcome check = riposte("check rules.xml");
    EXPECT_EQ(check.code, 0) << check.err;
    return check.err;
  }
};

TEST_F(IdleRules, EachIsNamedWithItsCause) {
  const std::string heal = "<Heal amount='1'/>";
  const std::string passive = "<Skill id='s' passive='b' cooldown='9s'/><Buff id='b'><On signal='cast'>";
  const IdleRule rules[] = {
      {on("signal='cast' types='fire'"), on("signal='kill' types='fire'"), "nothing for `types` to match"},
      {buff("<Block types='fire'/>"), buff("<Block flags='Spell'/>"), "a hit has nothing for `types`"},
      {on("signal='order' attacks='only'"), on("signal='hit' attacks='only'"), "nothing for `attacks` to match"},
      {on("signal='moved' skills='bolt'"), on("signal='cast' skills='bolt'"), "nothing for `skills` to match"},
      {on("signal='spawned' flags='Spell'"), on("signal='death' flags='Spell'"), "nothing for `flags` to match"},
      {on("signal='moved' without='Spell'"), on("signal='cast' without='Spell'"), "`without` excludes nothing"},
      {on("signal='hit' flags='Spell' without='Spell'"), on("signal='hit' flags='Spell' without='Rare'"), "every flag"},
      {on("signal='hit' chance='0'"), on("signal='hit' chance='0/0.5'"), "its chance is 0"},
      {on("signal='hit' if='false'"), on("signal='hit' if='health > 1'"), "never true"},
      {on("signal='hit' flags='Rare'"), on("signal='hit' flags='Rare Spell'"), "nothing has the flag \"Rare\""},
      {on("signal='kill' types='ice'"), on("signal='kill' types='ice fire'"), "damage of the type \"ice\""},
      {on("signal='cast' skills='s'"), on("signal='cast' skills='mend'"), "\"s\" cannot be cast"},
      {on("signal='damageDealt' skills='mend'"), on("signal='damageDealt' skills='bolt'"), "deals no damage"},
      {on("signal='assist'"), on("signal='assist'") + "<UnitType id='t' base='Idle' assistWindow='1s'/>",
       "assistWindow"},
      {on("signal='mute'"), on("signal='rung'"), "nothing raises the signal \"mute\""},
      {on("signal='hit' charges='1' cooldown='1s'"), on("signal='hit' charges='2' cooldown='1s'"), "only charge"},
      {buff("<OnRefreshed/>", "stacking='replace'"), buff("<OnRefreshed/>"), "never refreshed"},
      {buff("<OnPurged/>", "dispel='none'"), buff("<OnPurged/>", "dispel='strong'"), "no purge takes"},
      {buff("<OnExpired/>"), buff("<OnExpired/>", "duration='1s'"), "nothing gives the buff a duration"},
      {buff("<OnLethal><Revive/></OnLethal>"), buff("<On signal='death'><Revive/></On>"), "always alive"},
      {buff("<On signal='kill'><Heal amount='1' target='other'/></On>"), on("signal='kill'"), "always dead"},
      {skill("<Revive/>"), skill("<Target life='dead'/><Revive/>"), "always alive"},
      {skill("<Target life='dead'/>" + heal), skill("<Target life='dead'/><Sequence><Revive/>" + heal + "</Sequence>"),
       "<Heal> does nothing here"},
      {skill("<ForEach radius='9'><Revive/></ForEach>"),
       skill("<ForEach radius='9'><Damage amount='9'/><Revive/></ForEach>"), "always alive"},
      {skill("<ForEach radius='9' life='dead'>" + heal + "</ForEach>"),
       skill("<ForEach radius='9' life='dead'><Heal amount='1' target='self'/></ForEach>"), "always dead"},
      {passive + heal + "</On></Buff>", passive + "<StartCooldown skill='s'/></On></Buff>", "never starts"},
  };
  for (const IdleRule& rule : rules) {
    SCOPED_TRACE(rule.idle);
    EXPECT_THAT(warnings(rule.idle), testing::HasSubstr(rule.warning));
    EXPECT_THAT(warnings(rule.working), testing::Not(testing::ContainsRegex("never fires|nothing|never starts")));
  }
}

}  // namespace
}  // namespace riposte::test
