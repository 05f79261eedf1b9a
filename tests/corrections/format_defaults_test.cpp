// Each default that differs between the formats, by its format, by its attribute, and where formats mix.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "riposte/testing.hpp"

namespace riposte::test {
namespace {

/// A definition named `it`, and a fight in which `a` uses it. `b` and `c` are enemies, 100 and 150 away.
struct DefaultRow {
  std::string name;
  std::string element;
  std::string attributes;
  std::string children;
  std::array<std::string, 2> choice;  ///< the attribute that asks for what format 1 does, and for what format 2 does
  std::string equipment;              ///< attributes of the unit type
  std::string steps;
  std::string measure;        ///< of `a`, at the end
  std::array<int, 2> result;  ///< with each choice
  std::string others{};       ///< further definitions

  friend std::ostream& operator<<(std::ostream& out, const DefaultRow& row) { return out << row.name; }
};

std::string step_at(int tick, const char* unit, const std::string& body) {
  return fmt::format("<At tick='{}' unit='{}'>{}</At>", tick, unit, body);
}

DefaultRow lost_cast(const char* name, const char* disturbance) {
  return {name,
          "Skill",
          "aim='unit' range='200' cost='30' cooldown='9s'",
          "<Target team='enemy'/><Sequence><Wait time='4t'/><Commit/><Heal target='self' amount='1'/></Sequence>",
          {"needsTarget='false'", "needsTarget='true'"},
          "skills='it'",
          step_at(0, "a", "<Cast skill='it' target='b'/>") + step_at(2, "b", disturbance),
          "mana + ready(it)",
          {70, 101}};
}

DefaultRow attack_on_hidden(const char* name, int hides_at, std::array<int, 2> health) {
  return {name,
          "Weapon",
          "cycle='1s' range='200'",
          "<Shot><Damage amount='10'/></Shot>",
          {"attacksUnseen='true'", "attacksUnseen='false'"},
          "weapons='it'",
          step_at(hides_at, "b", "<PushState state='Hidden'/>") + step_at(1, "a", "<Attack target='b'/>"),
          "b.health",
          health};
}

DefaultRow lost_shell(const char* name, const char* attributes, const char* children) {
  return {name,
          "Projectile",
          std::string("speed='200' homing='true' ") + attributes,
          children,
          {"onLost='vanish'", "onLost='flyOn'"},
          "",
          step_at(0, "a", "<Launch projectile='it' at='b'/>") + step_at(2, "b", "<Damage amount='100'/>"),
          "c.health",
          {100, 90}};
}

/// The holder takes 10 damage before its level changes, and 10 after.
DefaultRow passive_at_level(const char* name, const char* buff, int from, int to, std::array<int, 2> health) {
  const auto level = [](int value) { return fmt::format("<SetLevel level='{}'/>", value); };
  const std::string hurt = "<Damage target='a' amount='10'/>";
  return {name,
          "Skill",
          "passive='held'",
          "",
          {"passiveOnLevel='restart'", "passiveOnLevel='keep'"},
          "skills='it'",
          step_at(0, "a", level(from)) + step_at(1, "b", hurt) + step_at(2, "a", level(to)) + step_at(3, "b", hurt),
          "health",
          health,
          fmt::format("<Buff id='held' dispel='none'>{}</Buff>", buff)};
}

std::vector<DefaultRow> format_defaults() {
  std::vector<DefaultRow> rows{
      lost_cast("CastAtTheDead", "<Damage amount='100'/>"),
      lost_cast("CastAtTheHidden", "<PushState state='Hidden'/>"),
      lost_cast("CastPastItsBuffer", "<Teleport x='301'/>"),
      {"WindUpPastItsBuffer",
       "Weapon",
       "cycle='9s' windup='4t' range='200'",
       "<Shot><Damage amount='10'/></Shot>",
       {"needsTarget='false'", "needsTarget='true'"},
       "weapons='it'",
       step_at(0, "a", "<Attack target='b'/>") + step_at(2, "b", "<Teleport x='5000'/>"),
       "b.health",
       {90, 100}},
      attack_on_hidden("AttackAtTheHidden", 0, {80, 100}),
      attack_on_hidden("AttackAtOneWhoHides", 5, {80, 90}),
      {"ProjectileReadsItsOwner",
       "Projectile",
       "speed='200' homing='true'",
       "<OnHit><Damage amount='{mana / 10}'/></OnHit>",
       {"readsOwner='impact'", "readsOwner='launch'"},
       "",
       step_at(0, "a", "<Launch projectile='it' at='b'/>") +
           step_at(2, "a", "<SetResource resource='mana' value='30'/>"),
       "b.health",
       {97, 90}},
      lost_shell("LostShellBursts", "",
                 "<OnEnd><ForEach radius='55' team='enemy'><Damage amount='10'/></ForEach></OnEnd>"),
      lost_shell("LostShellBounces", "bounces='1' bounceRange='55'", "<OnHit><Damage amount='10'/></OnHit>"),
      {"BuffAtAHigherLevel",
       "Buff",
       "duration='9s'",
       "<Modifier attribute='moveSpeed' add='1/2/3'/>",
       {"reread='false'", "reread='higher'"},
       "",
       step_at(0, "a", "<ApplyBuff buff='it' level='1'/>") + step_at(1, "a", "<ApplyBuff buff='it' level='3'/>") +
           step_at(2, "a", "<ApplyBuff buff='it' level='2'/>"),
       "moveSpeed",
       {101, 103}},
      {"ToggleOutOfItsSlot",
       "Skill",
       "toggle='true' aim='none'",
       "<WithBuff buff='lit'><Forever/></WithBuff>",
       {"endsWithSlot='false'", "endsWithSlot='true'"},
       "skills='it'",
       step_at(0, "a", "<Cast skill='it'/>") + step_at(2, "a", "<RemoveSkill skill='it'/>"),
       "stacks(lit)",
       {1, 0},
       "<Buff id='lit'/>"},
      {"InstantCastInARecall",
       "Skill",
       "aim='none'",
       "<Cue cue='learnt'/>",
       {"keepsOrders='false'", "keepsOrders='true'"},
       "skills='it'",
       step_at(0, "a", "<Teleport x='-40'/><Recall/>") + step_at(2, "a", "<Cast skill='it'/>"),
       "x",
       {-40, 0}},
  };
  const char* variable =
      "<Var id='taken'/><OnDamage when='incoming' amount='{amount + taken}'><Script code='taken += 5'/></OnDamage>";
  const char* cooldown = "<OnDamage when='incoming' amount='0' cooldown='9s'/>";
  const char* charges = "<OnDamage when='incoming' amount='0' charges='1' outlastsCharges='true'/>";
  const char* shield = "<Shield amount='14'/>";
  rows.insert(rows.end(), {passive_at_level("PassiveVariableALevelUp", variable, 1, 2, {80, 75}),
                           passive_at_level("PassiveVariableALevelDown", variable, 2, 1, {80, 75}),
                           passive_at_level("PassiveCooldownALevelUp", cooldown, 1, 2, {100, 90}),
                           passive_at_level("PassiveCooldownALevelDown", cooldown, 2, 1, {100, 90}),
                           passive_at_level("PassiveChargesALevelUp", charges, 1, 2, {100, 90}),
                           passive_at_level("PassiveChargesALevelDown", charges, 2, 1, {100, 90}),
                           passive_at_level("PassiveShieldALevelUp", shield, 1, 2, {100, 94}),
                           passive_at_level("PassiveShieldALevelDown", shield, 2, 1, {100, 94})});
  return rows;
}

class FormatDefault : public testing::TestWithParam<DefaultRow> {
 protected:
  static std::string whole(const char* id, const std::string& more = "") {
    const DefaultRow& row = GetParam();
    return fmt::format("<{0} id='{1}' {2} {3}>{4}</{0}>", row.element, id, row.attributes, more, row.children);
  }
  static std::string amendment(const std::string& attributes) {
    return fmt::format("<{} id='it' {}/>", GetParam().element, attributes);
  }
  static const std::string& choice_of(int format) { return GetParam().choice.at(static_cast<std::size_t>(format - 1)); }

  /// Plays a file of `format`, or of none for 0, which includes one of the other format.
  static void expect_acts_as(int expected_format, int format, const std::string& own,
                             const std::string& included = "") {
    const DefaultRow& row = GetParam();
    const std::string text = fmt::format(
        R"(<Riposte {} tickRate="10">
      <Include path="included.xml"/>{}{}
      <Flags>Stealth</Flags>
      <State id="Idle"/><State id="Home"/><State id="Hidden" flags="Stealth"/>
      <UnitType id="foe" base="Idle"/>
      <UnitType id="hero" base="Idle" {}>
        <Base attribute="maxMana" value="100"/><Base attribute="moveSpeed" value="100"/><Recall state="Home" time="1s"/>
      </UnitType>
      <Scenario ticks="15" maxUnits="4" maxEvents="256">
        <Unit id="a" type="hero" team="1"/>
        <Unit id="b" type="foe" team="2" x="100"/><Unit id="c" type="foe" team="2" x="150"/>
        {}<Expect tick="14" unit="a" that="{} == {}"/>
      </Scenario></Riposte>)",
        format == 0 ? "" : fmt::format("format='{}'", format), own, row.others, row.equipment, row.steps, row.measure,
        row.result.at(static_cast<std::size_t>(expected_format - 1)));
    SCOPED_TRACE(fmt::format("format {} has {} and includes {}", format, own, included));
    LoadOptions options;
    options.read_file = [&](const std::string&) {
      return std::optional(fmt::format("<Riposte format='{}'>{}</Riposte>", format == 2 ? 1 : 2, included));
    };
    const LoadResult loaded = parse_rules(text, "rules.xml", options);
    if (!loaded.rules) FAIL() << to_string(loaded.diagnostics.at(0));
    const ScenarioResult result = run_scenario(*loaded.rules);
    for (const Diagnostic& failure : result.failures) ADD_FAILURE() << to_string(failure);
    EXPECT_EQ(result.held, 1U);
  }
};

TEST_P(FormatDefault, FollowsTheFormatOfItsFile) {
  expect_acts_as(1, 0, whole("it"));
  expect_acts_as(1, 1, whole("it"));
  expect_acts_as(2, 2, whole("it"));
}

TEST_P(FormatDefault, YieldsToItsAttribute) {
  expect_acts_as(2, 1, whole("it", choice_of(2)));
  expect_acts_as(1, 2, whole("it", choice_of(1)));
}

TEST_P(FormatDefault, StaysThatOfTheFileItCameFrom) {
  for (const int format : {1, 2}) {
    expect_acts_as(3 - format, format, "", whole("it"));
    expect_acts_as(3 - format, format, amendment("extends='parent'"), whole("parent"));
    expect_acts_as(3 - format, format, amendment("override='true'"), whole("it"));
  }
}

TEST_P(FormatDefault, YieldsToTheAttributeOfAnHeirOrAnOverride) {
  for (const int format : {1, 2}) {
    expect_acts_as(format, format, amendment("extends='parent' " + choice_of(format)), whole("parent"));
    expect_acts_as(format, format, amendment("override='true' " + choice_of(format)), whole("it"));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, FormatDefault, testing::ValuesIn(format_defaults()), testing::PrintToStringParamName());

}  // namespace
}  // namespace riposte::test
