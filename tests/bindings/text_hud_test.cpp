// A HUD in text, drawn through the C API alone.

#include <gmock/gmock.h>

#include <array>
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include "bindings/c_calls.hpp"

namespace riposte::test {
namespace {

std::int64_t whole(riposte_number number) { return number / RIPOSTE_ONE; }

class Hud {
 public:
  Hud(const riposte_rules* rules, const riposte_world* world, riposte_unit_id unit)
      : rules_(rules), world_(world), unit_(unit) {}

  std::string draw() {
    const auto view = of_unit<riposte_unit_view>(riposte_unit_get);
    out_ << name(view.type) << " level " << view.level << ", health " << whole(view.health) << " + "
         << whole(view.shield) << ", mana " << whole(view.mana) << ", reach " << whole(view.attack_range) << '\n';
    if (view.recall_ends_at != RIPOSTE_NEVER) out_ << "home on tick " << view.recall_ends_at << '\n';
    if (view.respawns_at != RIPOSTE_NEVER) out_ << "back on tick " << view.respawns_at << '\n';
    if (const auto cast = of_unit<riposte_visible_cast>(riposte_unit_visible_cast); cast.skill.value != 0)
      out_ << "casting " << name(cast.skill) << ", commit " << cast.commits_at << ", end " << cast.ends_at << '\n';
    for (std::uint32_t i = 0; i < view.skill_count; ++i) draw_skill(of_unit<riposte_skill_view>(riposte_unit_skill, i));
    for (std::uint32_t i = 0; i < view.buff_count; ++i) draw_buff(i);
    return out_.str();
  }

 private:
  template <class View, class Function, class... Arguments>
  View of_unit(Function function, Arguments... arguments) const {
    return ask<View>(function, world_, unit_, arguments...);
  }
  [[nodiscard]] std::string name(riposte_ref what) const {
    const std::string text = riposte_rules_text(rules_, what, "name", "en");
    return text.empty() ? riposte_rules_name(rules_, what) : text;
  }

  void draw_skill(const riposte_skill_view& slot) {
    const riposte_ref skill = slot.skill;
    if (skill.value == 0) return;
    const auto lit = of_unit<riposte_verdict>(riposte_unit_check_skill, skill);
    const auto aim = of_unit<riposte_aim_view>(riposte_unit_aim, skill);
    const auto area = of_unit<riposte_indicator_view>(riposte_unit_indicator, skill, nullptr, 0U);
    out_ << '[' << riposte_rules_meta(rules_, skill, "icon") << "] " << name(skill) << ' ' << slot.level << ": "
         << (lit.reason == RIPOSTE_REASON_NONE ? "lit" : riposte_reason_name(lit.reason));
    if (lit.by.value != 0) out_ << " (" << riposte_rules_name(rules_, lit.by) << ')';
    out_ << ", " << std::array{"any", "none", "unit", "point", "direction"}.at(aim.kind);
    if (aim.kind == RIPOSTE_AIM_KIND_UNIT) out_ << ' ' << std::array{"any", "enemy", "ally"}.at(aim.team);
    for (std::uint32_t i = 0; i < aim.label_count; ++i) {
      const auto label = of_unit<riposte_target_label>(riposte_unit_aim_label, skill, i);
      out_ << (label.excluded != 0 ? " -" : " +") << riposte_rules_name(rules_, label.what);
    }
    if (aim.has_range != 0) out_ << " within " << whole(aim.range);
    if (area.shown != 0)
      out_ << ", " << std::array{"circle", "cone", "line"}.at(area.shape) << ' ' << whole(area.radius);
    for (std::uint32_t i = 0; i < of_unit<riposte_tooltip_view>(riposte_unit_tooltip, skill, 0).cost_count; ++i) {
      const auto cost = of_unit<riposte_named_value>(riposte_unit_tooltip_cost, skill, 0, i);
      out_ << ", " << whole(cost.amount) << ' ' << cost.name;
    }
    out_ << " | " << of_unit<const char*>(riposte_unit_text, skill, "tooltip", "en", 0) << '\n';
  }

  void draw_buff(std::uint32_t index) {
    const auto buff = of_unit<riposte_buff_view>(riposte_unit_buff, index);
    if (buff.hidden != 0) return;
    out_ << (buff.debuff != 0 ? "- " : "+ ") << name(buff.buff) << " x" << buff.stacks;
    for (std::uint32_t i = 0; i < buff.variable_count; ++i) {
      const auto variable = of_unit<riposte_named_value>(riposte_unit_buff_variable, index, i);
      out_ << ' ' << variable.name << '=' << whole(variable.amount);
    }
    out_ << '\n';
  }

  const riposte_rules* rules_;
  const riposte_world* world_;
  riposte_unit_id unit_;
  std::ostringstream out_;
};

class TextHud : public CWorld {
 protected:
  [[nodiscard]] std::string draw(riposte_unit_id unit) const { return Hud(rules, world, unit).draw(); }
};

TEST_F(TextHud, ShowsExactlyWhatTheRulesSay) {
  load(R"(<Include path="configs/stock/control.xml"/>
    <Skill id="nova" state="Casting" aim="point" range="500" cost="20/30" cooldown="4s"><Value id="power" amount="70/90"/>
      <Text name="Nova" tooltip="Deals {power} every {cooldown} s."/><Meta icon="star"/>
      <Sequence><Wait time="6t"/><Commit/><ForEach radius="150"><Damage amount="{power}"/></ForEach><Wait time="3t"/></Sequence>
    </Skill>
    <Skill id="hex" aim="unit"><Target team="enemy" has="Hero"/><ApplyBuff buff="hex"/></Skill>
    <Buff id="guard"><Var id="heat" value="3"/><Shield amount="25"/></Buff>
    <Weapon id="bow" cycle="1s" range="400"/>
    <UnitType id="mage" base="Idle" skills="nova hex" weapons="bow" buffs="guard" respawn="1s">
      <Base attribute="maxMana" value="50"/></UnitType>)");
  const riposte_unit_id mage = spawn("mage");
  apply(RIPOSTE_INPUT_SET_LEVEL, mage, {}, 2);
  EXPECT_EQ(draw(mage),
            "mage level 2, health 100 + 25, mana 50, reach 400\n"
            "[star] Nova 2: lit, point within 500, circle 150, 30 mana | Deals 90 every 4 s.\n"
            "[] hex 2: lit, unit enemy +Hero | \n"
            "+ guard x1 heat=3\n");
  riposte_input cast{sizeof cast};
  EXPECT_GT(ask<std::uint32_t>(riposte_world_legal_orders, world, mage, &cast, 1U), 1U);
  must(riposte_world_step(world, &cast, 1));
  EXPECT_THAT(draw(mage), testing::HasSubstr("casting Nova, commit 6, end 9\n[star] Nova 2: running"));
  apply(RIPOSTE_INPUT_KILL, mage);
  EXPECT_THAT(draw(mage), testing::HasSubstr("back on tick 31\n[star] Nova 2: dead"));
}

TEST_F(TextHud, IsDrawnForEachRosterHero) {
  load("<Include path='configs/moba/roster.xml'/>");
  std::size_t heroes = 0;
  for (const auto& file : std::filesystem::directory_iterator(RIPOSTE_SOURCE_DIR "/configs/moba/heroes")) {
    if (file.path().extension() != ".xml") continue;
    SCOPED_TRACE(file.path().string());
    const riposte_unit_id hero = spawn(file.path().stem().string());
    ++heroes;
    std::vector<riposte_ref> skills;
    for (std::uint32_t slot = 0; slot < 4; ++slot) {
      const auto view = ask<riposte_skill_view>(riposte_unit_skill, world, hero, slot);
      apply(RIPOSTE_INPUT_SET_LEVEL, hero, view.skill, 1);
      EXPECT_STRNE(riposte_rules_text(rules, view.skill, "name", "en"), "");
      EXPECT_STRNE(riposte_rules_meta(rules, view.skill, "icon"), "");
      EXPECT_STRNE(ask<const char*>(riposte_unit_text, world, hero, view.skill, "tooltip", "en", 0), "");
      if (view.passive == 0) skills.push_back(view.skill);
    }
    const std::string fresh = draw(hero);
    EXPECT_THAT(fresh, testing::HasSubstr(" 1: lit, "));
    EXPECT_THAT(fresh, testing::Not(testing::HasSubstr("{")));
    for (const riposte_ref skill : skills) {
      const riposte_aim_kind aim = ask<riposte_aim_view>(riposte_unit_aim, world, hero, skill).kind;
      const bool shown = ask<riposte_indicator_view>(riposte_unit_indicator, world, hero, skill, nullptr, 0U).shown;
      EXPECT_TRUE(shown || aim != RIPOSTE_AIM_KIND_DIRECTION) << riposte_rules_name(rules, skill);
    }

    apply(RIPOSTE_INPUT_ADD_BUFF, hero, find(RIPOSTE_KIND_BUFF, "stun"));
    const std::string stunned = draw(hero);
    EXPECT_THAT(stunned, testing::HasSubstr(" (Stunned), "));
    EXPECT_THAT(stunned, testing::Not(testing::HasSubstr("badTarget")));
    apply(RIPOSTE_INPUT_KILL, hero);
    EXPECT_THAT(draw(hero), testing::HasSubstr("back on tick "));
  }
  EXPECT_GE(heroes, 10U);
}

}  // namespace
}  // namespace riposte::test
