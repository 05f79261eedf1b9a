#include <gmock/gmock.h>

#include <fstream>
#include <map>

#include "riposte/reload.hpp"
#include "riposte/riposte.hpp"
#include "riposte/testing.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Each text, and what takes its place.
using Patch = std::vector<std::pair<std::string, std::string>>;

std::string patched(std::string text, const Patch& patch) {
  for (const auto& [from, to] : patch) text.replace(text.find(from), from.size(), to);
  return text;
}

Rules patched_game(const Patch& patch = {}) {
  return rules_of(patched(R"(<Flags>Root</Flags><Buttons>jump</Buttons><State id="Idle"/>
    <State id="Rooted" flags="Root" priority="5"/><State id="Focus" priority="9"/>
    <Resource id="rage" max="100" regen="1"/>
    <Buff id="snare" state="Rooted" duration="90t" stacking="stack" maxStacks="5"><Var id="saved" value="{ skillIn(1) }"/>
      <Shield amount="30"/></Buff>
    <Buff id="tether"><Modifier attribute="moveSpeed" add="-40"/></Buff>
    <Buff id="sharp"><Modifier attribute="moveSpeed" add="3"/></Buff>
    <Skill id="keen" passive="sharp"/>
    <Skill id="leash" state="Focus"><WithBuff buff="tether" target="target"><Wait time="60t"/></WithBuff></Skill>
    <Skill id="leap"><Dash distance="300" speed="300"><OnArrive><Damage amount="11" target="self"/></OnArrive></Dash></Skill>
    <Weapon id="pistol" rpm="600" magSize="9" reserve="20"/><Weapon id="rifle" rpm="600" magSize="30" reserve="50"/>
    <UnitType id="hero" base="Idle" skills="keen leash leap" weapons="pistol rifle">
      <Base attribute="maxHealth" value="200"/><Base attribute="moveSpeed" value="100"/></UnitType>
    <UnitType id="wolf" base="Idle"><Base attribute="maxHealth" value="50"/></UnitType>
    <Effects id="grow"><SetLevel level="2"/></Effects>
    <Scenario ticks="200"><Unit id="a" type="hero"/><Unit id="b" type="hero" x="50"/><Unit id="c" type="hero" y="90"/><Unit id="w" type="wolf"/></Scenario>)",
                          patch));
}

/// Ten ticks into a fight: a channels on b, who has three stacks of snare and holds jump; c leaps.
class Migration : public testing::Test {
 protected:
  Migration() {
    const UnitId b = play_.id("b");
    const Input snare{InputType::apply_buff, b, play_.find<BuffId>("snare")};
    play_.step({Input::cast(play_.id("a"), play_.find<SkillId>("leash"), b),
                snare,
                snare,
                snare,
                {InputType::hold, b, play_.find<ButtonId>("jump")},
                {InputType::equip, b, play_.find<WeaponId>("rifle")},
                Input::cast(play_.id("c"), play_.find<SkillId>("leap"), Vec3{Number::of(900), Number::of(90), {}})});
    play_.through(9);
  }

  /// Reloads, and gives the losses. Migrating the saved world must come to the same.
  std::vector<std::string> apply(const Patch& patch) {
    const Rules rules = patched_game(patch);
    std::array<std::vector<std::string>, 2> lines;
    const auto into = [&](std::vector<std::string>& list) {
      return [&list, this](const MigrationReport& report) {
        for (const MigrationLoss& loss : report.losses) list.push_back(to_string(loss));
        changes_ = report.rule_changes;
        return true;
      };
    };
    World loaded(rules);
    EXPECT_EQ(migrate_world(loaded, store_world(play_.world), into(lines[0])).reason, "");
    EXPECT_EQ(reload_rules(play_.world, rules, into(lines[1])).reason, "");
    EXPECT_EQ(lines[0], lines[1]);
    EXPECT_EQ(loaded.checksum(), play_.world.checksum());
    EXPECT_EQ(load_world(loaded, store_world(play_.world)).reason, "");
    return lines[1];
  }
  [[nodiscard]] std::int32_t stacks(const char* unit, const char* buff) const {
    return stacks_of(play_.unit(unit), play_.find<BuffId>(buff));
  }
  [[nodiscard]] std::string_view current(const char* unit) const {
    return play_.world.rules().name(play_.unit(unit).current());
  }

  Play play_{patched_game()};
  std::vector<std::string> changes_;
};

TEST_F(Migration, DefinitionsThatComeFirstAndShiftEveryIdLoseNothing) {
  const Patch patch{{"<Buttons>", "<Buttons>crouch "},
                    {"<State id=\"Idle\"/>",
                     R"(<State id="Idle"/><State id="Asleep"/><Buff id="a"/><Resource id="fury" max="7" regen="1"/>
                      <Skill id="aaa"><Dash distance="1" speed="1"><OnArrive><Damage amount="99"/></OnArrive></Dash></Skill>
                      <Effects id="check"><If test="down(jump) and variable(snare, saved) == keen"><Damage amount="35"/></If></Effects>)"}};
  EXPECT_THAT(apply(patch), IsEmpty());
  EXPECT_THAT(changes_, testing::IsSupersetOf({R"(<Buff id="a"> is new)", R"(the button "crouch" is new)"}));
  EXPECT_EQ(play_.value("a", "fury"), "7");
  play_.step({{InputType::run_effects, play_.id("b"), play_.find<EffectsId>("check")},
              {InputType::run_effects, play_.id("a"), play_.find<EffectsId>("grow")}});
  EXPECT_EQ(play_.value("b", "health"), "195");
  EXPECT_EQ(stacks("a", "sharp"), 1);
  play_.through(120);
  EXPECT_EQ(play_.value("c", "health"), "189");
  EXPECT_EQ(stacks("b", "tether"), 0);
}

TEST(MigrationOfDelays, AWaitingDelayKeepsToItsOwnDefinition) {
  const std::string game = R"(<State id="Idle"/><UnitType id="hero" base="Idle"/>
    <Effects id="fuse"><After time="5t"><Damage amount="10"/></After></Effects>
    <Effects id="dud"><After time="5t"><Damage amount="1"/></After></Effects>
    <Scenario ticks="9"><Unit id="a" type="hero"/></Scenario>)";
  Play play(rules_of(game));
  play.step({{InputType::run_effects, play.id("a"), play.find<EffectsId>("fuse")},
             {InputType::run_effects, play.id("a"), play.find<EffectsId>("dud")}});
  const Patch patch{{"<State", R"(<Effects id="first"><After time="1t"><Damage amount="50"/></After></Effects><State)"},
                    {R"(amount="10")", R"(amount="20")"},
                    {R"(<After time="5t"><Damage amount="1"/></After>)", ""}};
  std::vector<std::string> losses;
  const auto accept = [&](const MigrationReport& report) {
    for (const MigrationLoss& loss : report.losses) losses.push_back(to_string(loss));
    return true;
  };
  ASSERT_EQ(reload_rules(play.world, rules_of(patched(game, patch)), accept).reason, "");
  EXPECT_THAT(losses, ElementsAre(testing::HasSubstr("<After>")));
  play.through(6);
  EXPECT_EQ(play.value("a", "health"), "80");
}

/// A unit of these rules that has just run `<Effects id="go">`, and then a patch.
class PatchedUnit {
 public:
  PatchedUnit(const std::string& rules, const std::string& type = "")
      : game_(R"(<State id="Idle"/><UnitType id="hero" base="Idle" )" + type + "/>" + rules +
              R"(<Scenario ticks="99"><Unit id="a" type="hero" team="1"/></Scenario>)"),
        play(rules_of(game_)) {
    go();
  }
  void go() { play.step({{InputType::run_effects, play.id("a"), play.find<EffectsId>("go")}}); }
  std::vector<std::string> apply(const Patch& patch) {
    std::vector<std::string> losses;
    const auto accept = [&](const MigrationReport& report) {
      for (const MigrationLoss& loss : report.losses) losses.push_back(to_string(loss));
      return true;
    };
    EXPECT_EQ(reload_rules(play.world, rules_of(patched(game_, patch)), accept).reason, "");
    return losses;
  }
  [[nodiscard]] std::int32_t stacks(const char* buff) const {
    return stacks_of(play.unit("a"), play.find<BuffId>(buff));
  }

 private:
  std::string game_;

 public:
  Play play;
};

TEST(MigrationOfAUnit, ALiftEndsWithABuffThatIsDropped) {
  PatchedUnit it(R"(<Buff id="toss" duration="60t"><OnApplied><Knockup height="100" duration="60t"/></OnApplied></Buff>
    <Effects id="go"><ApplyBuff buff="toss"/></Effects>)");
  it.play.through(10);
  ASSERT_GT(it.play.unit("a").position().z, Number{});
  it.apply({{R"(id="toss")", R"(id="heave")"}, {R"(buff="toss")", R"(buff="heave")"}});
  EXPECT_EQ(it.play.unit("a").position().z, Number{});
}

TEST(MigrationOfAUnit, TheDeadGetAChangedPassiveThatPersists) {
  PatchedUnit it(R"(<State id="Proud"/><Buff id="fame" persist="true"><Modifier attribute="moveSpeed" add="5"/></Buff>
    <Skill id="renown" passive="fame"/><Effects id="go"><Damage amount="999"/></Effects><Effects id="rise"><Revive/></Effects>)",
                 R"(skills="renown")");
  ASSERT_FALSE(it.play.unit("a").alive());
  it.apply({{R"(persist="true">)", R"(persist="true" state="Proud"><Var id="deeds"/>)"}});
  EXPECT_EQ(it.stacks("fame"), 1);
  EXPECT_EQ(it.play.value("a", "moveSpeed"), "5");
  EXPECT_EQ(it.play.unit("a").stack_size(), 1U);
  it.play.step({{InputType::run_effects, it.play.id("a"), it.play.find<EffectsId>("rise")}});
  EXPECT_EQ(it.stacks("fame"), 1);
  EXPECT_EQ(it.play.unit("a").stack_size(), 2U);
}

TEST(MigrationOfAUnit, ALowerLimitTakesTheTimedStacksThatWouldGoFirst) {
  PatchedUnit it(
      R"(<Buff id="heat" duration="20t" stacking="timed" maxStacks="9"/><Effects id="go"><ApplyBuff buff="heat"/></Effects>)");
  for (int more = 0; more < 5; ++more) it.go();
  EXPECT_THAT(it.apply({{R"(maxStacks="9")", R"(maxStacks="3")"}}),
              ElementsAre("unit a, buffs[0].stacks: it is lowered from 6 to 3"));
  std::vector<std::int32_t> left;
  for (int tick = 21; tick <= 25; ++tick) left.push_back((it.play.through(tick), it.stacks("heat")));
  EXPECT_THAT(left, ElementsAre(3, 3, 2, 1, 0));  // those of ticks 3, 4 and 5
}

TEST(MigrationOfAUnit, StacksAndCopiesThatTheNewRulesCannotHoldAreClamped) {
  PatchedUnit it(R"(<Buff id="heat" duration="20t" stacking="timed"/><Item id="herb" maxStack="5"/>
    <Effects id="go"><ApplyBuff buff="heat"/><GiveItem item="herb"/></Effects>)",
                 R"(itemSlots="1")");
  for (int more = 0; more < 3; ++more) it.go();
  EXPECT_THAT(it.apply({{R"(stacking="timed")", ""}, {R"(maxStack="5")", R"(maxStack="2")"}}),
              testing::IsSupersetOf({"unit a, buffs[0].stacks: it is lowered from 4 to 1",
                                     "unit a, items[0].count: it is lowered from 4 to 2"}));
  it.play.through(22);
  EXPECT_EQ(it.stacks("heat"), 1);
  it.play.through(23);
  EXPECT_EQ(it.stacks("heat"), 0);
}

TEST(MigrationOfAUnit, ADelayKeepsItsVariablesWhenItsEffectsAreReordered) {
  const std::string harm = R"(<Damage amount="{much}"/>)";
  const std::string mend = R"(<Heal amount="{little}"/>)";
  PatchedUnit it(R"(<Buff id="fuse"><Var id="much" value="40"/><Var id="little" value="3"/>
    <OnApplied><Damage amount="10"/><After time="5t">)" +
                 harm + mend + R"(</After></OnApplied></Buff><Effects id="go"><ApplyBuff buff="fuse"/></Effects>)");
  EXPECT_THAT(it.apply({{harm + mend, mend + harm}}), IsEmpty());
  it.play.through(6);
  EXPECT_EQ(it.play.value("a", "health"), "53");
}

TEST(MigrationOfAUnit, ADelayIsNeverTakenForAnother) {
  const std::string first = R"(<After time="3t"><Damage amount="5"/></After>)";
  const std::string mend = R"(<After time="9t"><Heal amount="1"/></After>)";
  PatchedUnit it(R"(<Effects id="go"><Damage amount="10"/>)" + first +
                 R"(<After time="6t"><Damage amount="30"/></After>)" + mend + "</Effects>");
  EXPECT_THAT(it.apply({{mend, ""}, {first, mend}}),
              ElementsAre(testing::HasSubstr("<After>"), testing::HasSubstr("<After>")));
  it.play.through(8);
  EXPECT_EQ(it.play.value("a", "health"), "90");
  it.play.through(9);
  EXPECT_EQ(it.play.value("a", "health"), "91");
}

TEST(MigrationOfAUnit, AShorterPeriodGivesNoBurstOfPulses) {
  for (
      const std::string pulsing :
      {R"(<Skill id="beam" aim="none"><Channel time="90t"><Every period="20t"><Damage amount="1"/></Every></Channel></Skill>
          <Effects id="go"><Cast skill="beam"/></Effects>)",
       R"(<Zone id="fire" radius="9" duration="90t" period="20t" team="any"><OnPulse><Damage amount="1"/></OnPulse></Zone>
          <Effects id="go"><CreateZone zone="fire" at="self"/></Effects>)"}) {
    PatchedUnit it(pulsing, pulsing.starts_with("<Skill") ? R"(skills="beam")" : "");
    it.play.through(52);
    ASSERT_EQ(it.play.value("a", "health"), "98") << pulsing;
    it.apply({{R"(period="20t")", R"(period="5t")"}});
    it.play.through(59);
    EXPECT_EQ(it.play.value("a", "health"), "96") << pulsing;  // on ticks 53 and 55
  }
}

TEST(MigrationOfAUnit, ItGoesHomeWhenTheLastChangeOfTeamIsRemoved) {
  PatchedUnit it(
      R"(<Buff id="charm"><ChangeTeam team="2"/></Buff><Effects id="go"><ApplyBuff buff="charm"/></Effects>)");
  ASSERT_EQ(it.play.unit("a").team(), 2);
  EXPECT_THAT(it.apply({{R"(<ChangeTeam team="2"/>)", ""}}),
              testing::Contains("unit a, team: it goes back to team 1: no buff changes sides any more"));
  EXPECT_EQ(it.play.unit("a").team(), 1);
}

TEST(MigrationOfAUnit, AReportNamesTheUnitAndWhatItLoses) {
  PatchedUnit it(R"(<Skill id="gift"/><UnitType id="wolf" base="Idle"/>
    <Effects id="go"><GrantSkill skill="gift" slot="2"/><Summon type="wolf"/>
      <Dash distance="300" speed="30"><OnArrive><Heal amount="1"/></OnArrive></Dash></Effects>)",
                 R"(skillSlots="2")");
  EXPECT_THAT(
      it.apply({{R"(skillSlots="2")", R"(skillSlots="1")"},
                {R"(<OnArrive><Heal amount="1"/></OnArrive>)", ""},
                {R"(id="wolf")", R"(id="fox")"},
                {R"(type="wolf")", R"(type="fox")"}}),
      testing::IsSupersetOf(
          {R"(unit a, skills[1]: it is dropped: there is no longer a place for "gift")",
           R"(unit a, motion[0]: what the motion does when it ends is dropped: it is no longer written in <Effects id="go">)",
           R"(unit wolf#1, type: the unit is dropped: its type "wolf" is gone)"}));
}

TEST_F(Migration, ABuffThatIsGoneTakesItsStateWithIt) {
  ASSERT_EQ(current("b"), "Rooted");
  EXPECT_THAT(apply({{R"(id="snare")", R"(id="other")"}}),
              ElementsAre(R"(unit b, stack[0].owner: it is dropped: the buff "snare" is gone)",
                          R"(unit b, buffs[1]: it is dropped: the buff "snare" is gone)",
                          R"(unit b, stack[0]: the state "Rooted" is dropped with what held it)"));
  EXPECT_EQ(current("b"), "Idle");
  EXPECT_FALSE(play_.unit("b").has(play_.find<FlagId>("Root")));
}

TEST_F(Migration, ACastWhoseTreeChangedEndsWithWhatItHeld) {
  ASSERT_EQ(play_.value("b", "moveSpeed"), "63");
  EXPECT_THAT(apply({{R"(<Wait time="60t"/>)", R"(<Sequence><Wait time="60t"/></Sequence>)"}}),
              ElementsAre(R"(unit a, casts[0]: it is dropped: the tree of the skill "leash" has another shape)",
                          R"(unit a, stack[0]: the state "Focus" is dropped with what held it)",
                          R"(unit b, buffs[2]: the buff "tether" ends with what held it)"));
  EXPECT_EQ(current("a"), "Idle");
  EXPECT_EQ(play_.value("b", "moveSpeed"), "103");
}

TEST_F(Migration, ARunningBuffKeepsItsShieldAndGainsAModifier) {
  EXPECT_THAT(apply({{"<Shield", R"(<Modifier attribute="moveSpeed" add="{source.maxHealth / 100}"/><Shield)"}}),
              IsEmpty());
  EXPECT_EQ(play_.value("b", "moveSpeed"), "69");
  EXPECT_EQ(buff_at(play_.unit("b"), 1).shield, Number::of(30));
}

TEST_F(Migration, CountsAndResourcesAreClampedAndReported) {
  EXPECT_THAT(apply({{R"(maxStacks="5")", R"(maxStacks="2")"},
                     {R"(magSize="30")", R"(magSize="12")"},
                     {R"(weapons="pistol rifle")", R"(weapons="rifle pistol")"}}),
              testing::IsSupersetOf({"unit b, buffs[1].stacks: it is lowered from 3 to 2",
                                     "unit b, weapons[0].ammo: it is lowered from 30 to 12"}));
  EXPECT_EQ(weapon_in_hand(play_.unit("b")).weapon, play_.find<WeaponId>("rifle"));
  EXPECT_EQ(weapon_in_hand(play_.unit("a")).ammo, 9);
}

TEST_F(Migration, AKitThatChangedGivesItsNewPassivesWeaponsAndBuffs) {
  const auto losses = apply({{R"(passive="sharp")", R"(passive="tether")"},
                             {R"(weapons="pistol rifle")", R"(weapons="pistol" buffs="sharp")"}});
  EXPECT_THAT(losses,
              testing::Contains(R"(unit b, weapons[1]: it is dropped: there is no longer a place for "rifle")"));
  EXPECT_EQ(weapon_in_hand(play_.unit("b")).weapon, play_.find<WeaponId>("pistol"));
  EXPECT_EQ(stacks("c", "tether"), 1);
  EXPECT_EQ(stacks("c", "sharp"), 1);
}

TEST_F(Migration, AUnitWhoseTypeIsGoneIsDroppedAndNewPrioritiesReorderAStack) {
  play_.step({{InputType::push_state, play_.id("b"), play_.find<StateId>("Focus")}});
  ASSERT_EQ(current("b"), "Focus");
  const UnitId wolf = play_.id("w");
  EXPECT_THAT(apply({{R"(id="wolf")", R"(id="bear")"},
                     {R"(type="wolf")", R"(type="bear")"},
                     {R"(priority="5")", R"(priority="50")"}}),
              ElementsAre(R"(unit w, type: the unit is dropped: its type "wolf" is gone)"));
  EXPECT_FALSE(play_.world.unit(wolf));
  EXPECT_EQ(current("b"), "Rooted");
}

TEST_F(Migration, ARefusalChangesNothing) {
  const Rules rules = patched_game({{R"(id="snare")", R"(id="other")"}});
  const std::uint64_t checksum = play_.world.checksum();
  const std::uint64_t hash = play_.world.rules().hash();
  const auto refuse = [](const MigrationReport&) { return false; };
  EXPECT_THAT(reload_rules(play_.world, rules, refuse).reason, testing::StartsWith("the host refused"));
  EXPECT_THAT(reload_rules(play_.world, rules).reason, testing::HasSubstr(R"(the buff "snare" is gone)"));
  EXPECT_EQ(play_.world.checksum(), checksum);
  EXPECT_EQ(play_.world.rules().hash(), hash);

  World other(rules);
  const std::uint64_t empty = other.checksum();
  EXPECT_TRUE(migrate_world(other, store_world(play_.world), refuse));
  EXPECT_EQ(load_world(other, store_world(play_.world)).reason,
            R"(it was made with other rules: <Buff id="other"> is new; <Buff id="snare"> is gone)");
  EXPECT_EQ(other.checksum(), empty);
}

/// A saved team fight goes on after a patch that changes a number, adds a buff and removes another.
TEST(MigrationOfTheTeamFight, GoesOnAfterAPatchFromEitherFormat) {
  const std::string folder = RIPOSTE_SOURCE_DIR "/tests/compatibility/release-0.1/";
  const auto read = [](const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(file), {});
  };
  const std::string path = folder + "configs/moba/teamfight.xml";
  const std::string release_file = read(folder + "recordings/teamfight-90.world");
  World before(load_rules(path).rules.value());
  ASSERT_EQ(load_world(before, release_file).reason, "");

  // Renaming a buff throughout removes one definition and adds another, which sorts first.
  const auto edit = [&](const std::string& file) {
    std::string text = read(file);
    for (const auto& [from, to] : Patch{{"fresh_wound", "a_wound"}, {"{1100 + 150 * level}", "{1300 + 150 * level}"}}) {
      for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    }
    return std::optional(text);
  };
  const Rules rules = load_rules(path, {.read_file = edit}).rules.value();
  for (const std::string& file : {release_file, store_world(before)}) {
    World world(rules);
    MigrationReport report;
    ASSERT_EQ(migrate_world(world, file, [&](const MigrationReport& given) { return report = given, true; }).reason,
              "");
    ASSERT_FALSE(report.losses.empty());
    for (const MigrationLoss& loss : report.losses)
      EXPECT_THAT(loss.message, testing::AnyOf(testing::HasSubstr("fresh_wound"), testing::HasSubstr("what held it")));
    EXPECT_THAT(world.units(), testing::ElementsAreArray(before.units()));
    std::size_t stronger = 0;
    for (const UnitId id : before.units()) {
      const auto most = rules.find<AttributeId>("maxHealth");
      stronger += world.unit(id)->value(most) == before.unit(id)->value(most) + Number::of(200) ? 1U : 0U;
    }
    EXPECT_EQ(stronger, 1U);
    SyncTest sync(world);
    std::size_t blows = 0;
    for (int tick = 0; tick < 90; ++tick) {
      ASSERT_FALSE(sync.step());
      for (const Event& event : world.events()) blows += event.type == EventType::damaged ? 1 : 0;
    }
    EXPECT_GT(blows, 10U);
  }
}

}  // namespace
}  // namespace riposte::test
