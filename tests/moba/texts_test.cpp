#include <gtest/gtest.h>

#include "riposte/texts.hpp"
#include "sim/access.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

void expect_presentable(const Rules& rules, Ref definition) {
  SCOPED_TRACE(rules.name(definition));
  for (const char* key : {"name", "tooltip"}) {
    EXPECT_NE(text_of(rules, definition, key, "en"), "");
    EXPECT_NE(text_of(rules, definition, key, "zh-CN"), "");
    EXPECT_NE(text_of(rules, definition, key, "zh-CN"), text_of(rules, definition, key, "en"));
  }
  EXPECT_NE(meta_of(rules, definition, "icon"), "");
}

TEST(RosterTexts, EveryHeroSkillAndVisibleBuffHasThemInBothLanguages) {
  const Rules rules = load_rules(RIPOSTE_SOURCE_DIR "/configs/moba/roster.xml").rules.value();
  const detail::RuleSet& set = detail::Access::set(rules);
  int checked = 0;
  for (const Kind kind : {Kind::unit_type, Kind::skill, Kind::buff}) {
    for (std::size_t id = 1; id <= set.count(kind); ++id) {
      const detail::Definition& def = set.at({kind, static_cast<std::uint16_t>(id)});
      const std::string& file = set.files[def.where.file];
      if (def.hidden || (file.find("heroes") == std::string::npos && !def.name.starts_with("talent_"))) continue;
      expect_presentable(rules, def.ref);
      ++checked;
    }
  }
  EXPECT_GT(checked, 100);
  for (const char* buff : {"stun", "slow", "root", "fear", "sleep", "taunt", "hex", "knock_up", "golem_might"})
    expect_presentable(rules, rules.find<BuffId>(buff));
}

TEST(RosterTexts, ATooltipHasTheSheetsNumbersAndTheCastersTalent) {
  Play play(R"(<Include path="configs/moba/roster.xml"/>
    <Scenario ticks="1">
      <Unit id="a" type="magpie" skillLevels="arc_bolt*2"/>
      <At tick="0" unit="a"><SetSkillLevel skill="talent_magpie" level="1"/></At>
    </Scenario>)");
  play.step();
  EXPECT_EQ(text_for(play.unit("a"), play.find<SkillId>("arc_bolt"), "tooltip", "en"),
            "Deals 225 magical damage and bounces 4 times, losing 10% each time.");
}

}  // namespace
}  // namespace riposte::test
