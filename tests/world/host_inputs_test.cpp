#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "riposte/reload.hpp"
#include "riposte/riposte.hpp"
#include "riposte/testing.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

/// `h` is the host's, and `r` is of the same type but left to the rules.
std::string hosted_game(const std::string& host = "health position moveSpeed maxMana") {
  return R"(<Riposte format="2" tickRate="30"><Include path="configs/stock/control.xml"/>
    <Buff id="haste" duration="1s"><Modifier attribute="moveSpeed" percent="50"/></Buff>
    <Buff id="giant" duration="3t"><Modifier attribute="maxHealth" percent="100"/></Buff>
    <Buff id="guard"><Shield amount="30"/></Buff>
    <Buff id="rupture" kind="debuff"><On signal="moved"><Damage amount="{amount / 10}"/></On></Buff>
    <Buff id="bounty" persist="true"><On signal="kill"><Cue cue="paid"/></On></Buff>
    <Effects id="hurt"><Damage amount="{amount}"/></Effects><Effects id="mend"><Heal amount="{amount}"/></Effects>
    <Effects id="shove"><Knockback direction="90" distance="300" duration="10t" height="50" state="Displaced"/></Effects>
    <Effects id="mirror"><Summon copyOf="self"/></Effects>
    <Skill id="blink" aim="point" resource="health" cost="7"><Teleport/></Skill>
    <Skill id="dash" aim="point"><Dash speed="300" state="Dashing"/></Skill>
    <UnitType id="ruled" base="Idle" walkState="Run" skills="blink dash"><Base attribute="moveSpeed" value="300"/></UnitType>
    <UnitType id="hosted" extends="ruled" host=")" +
         host + R"("/>
    <Scenario ticks="500"><Unit id="h" type="hosted" team="1"/><Unit id="r" type="ruled" team="2" x="100"/></Scenario>
  </Riposte>)";
}

struct HostPlay : Play {
  HostPlay() : Play(hosted_game()) {
    step();
    events.clear();
  }
  [[nodiscard]] Input effects(const char* name, int amount = 0) const {
    return {.type = InputType::run_effects, .unit = h, .what = find<EffectsId>(name), .amount = Number::of(amount)};
  }
  [[nodiscard]] Input set(UnitId unit, const char* name, int value) const {
    return Input::set_value(unit, find<AttributeId>(name), Number::of(value));
  }
  [[nodiscard]] Input buff(UnitId unit, const char* name, UnitId source = {}) const {
    return Input::add_buff(unit, find<BuffId>(name), source);
  }
  void take(const Input& input) { EXPECT_EQ(name_of(world.apply(input).reason), "none") << name_of(input.type); }
  UnitId h = id("h");
  UnitId r = id("r");
};

TEST(HostHealth, IsReportedOnAndNeverChangedOrFatal) {
  HostPlay play;
  play.take(play.set(play.h, "health", 640));
  play.take(play.buff(play.h, "guard"));
  play.take(play.buff(play.h, "giant"));
  play.step(
      {play.effects("hurt", 5000), play.effects("mend", 70), Input::cast(play.h, play.find<SkillId>("blink"), Vec3{})});
  play.through(10);
  EXPECT_EQ(play.all(EventType::damaged).at(0).amount, Number::of(4970));
  EXPECT_EQ(play.all(EventType::healed).at(0).amount, Number::of(70));
  EXPECT_EQ(play.all(EventType::resource_changed).at(0).amount, Number::of(-7));
  EXPECT_EQ(play.value("h", "health"), "640");
  play.take(play.set(play.h, "health", -5));
  EXPECT_TRUE(play.through(12).unit("h").alive());
}

TEST(HostHealth, TheHostSaysWhoDiedAndTheKillerIsPaid) {
  HostPlay play;
  play.take(play.buff(play.r, "bounty"));
  play.take(play.buff(play.h, "haste"));
  play.take(Input::kill(play.h, play.r));
  EXPECT_FALSE(play.unit("h").alive());
  EXPECT_EQ(buff_count(play.unit("h")), 0U);
  EXPECT_EQ(play.world.apply(Input::kill(play.h)).reason, Reason::dead);
  EXPECT_EQ(play.world.apply(play.set(play.h, "health", 5)).reason, Reason::dead);
  play.step();
  EXPECT_EQ(play.all(EventType::unit_died).at(0).other, play.r);
  EXPECT_EQ(play.all(EventType::cue).size(), 1U);
  play.take(play.set(play.h, "maxHealth", 900));
  play.take({InputType::revive, play.h});
  EXPECT_EQ(play.value("h", "health"), "900");
  EXPECT_EQ(play.world.apply({InputType::revive, play.h}).reason, Reason::not_needed);
  EXPECT_TRUE(play.through(5).unit("h").alive());
}

TEST(HostPosition, DisplacementsAreReportedAndHoldTheirStates) {
  HostPlay play;
  play.step({play.effects("shove")});
  const Event shove = play.all(EventType::motion_started).at(0);
  EXPECT_EQ(shove.direction, (Vec3{{}, Number::of(300), {}}));
  EXPECT_EQ(shove.count, 10);
  EXPECT_EQ(shove.amount, Number::of(50));
  const Vec3 place{Number::of(1), Number::of(2), {}};
  play.take(Input::place(play.h, place));
  EXPECT_EQ(play.through(10).unit("h").current(), play.find<StateId>("Displaced"));
  EXPECT_EQ(play.through(11).unit("h").current(), play.find<StateId>("Idle"));

  play.step({Input::cast(play.h, play.find<SkillId>("dash"), place + Vec3{Number::of(50), {}, {}})});
  EXPECT_EQ(play.all(EventType::motion_started).at(1).count, 5);
  EXPECT_EQ(play.through(20).all(EventType::cast_finished).at(0).reason, Reason::finished);
  play.step({Input::cast(play.h, play.find<SkillId>("blink"), Vec3{Number::of(40), {}, {}})});
  ASSERT_EQ(play.all(EventType::teleported).size(), 1U);
  EXPECT_EQ(play.all(EventType::teleported)[0].position.x, Number::of(40));
  EXPECT_EQ(play.unit("h").position(), place);
  EXPECT_EQ(play.world.check(Input::move(play.h, {})).reason, Reason::not_owned);
}

TEST(HostPosition, TheRulesHearTheMovesThatTheHostGives) {
  HostPlay play;
  for (const UnitId unit : {play.h, play.r}) {
    play.take(play.buff(unit, "rupture"));
    play.take(Input::place(unit, {Number::of(500), {}, {}}));
  }
  play.step();
  ASSERT_EQ(play.all(EventType::damaged).size(), 1U);
  EXPECT_EQ(play.all(EventType::damaged)[0].amount, Number::of(50));
}

TEST(Apply, SetsValuesAtOnceAndWithNoEvent) {
  HostPlay play;
  play.take(play.set(play.h, "moveSpeed", 200));
  play.take(play.set(play.h, "maxMana", 80));
  play.take(play.set(play.h, "mana", 30));
  play.take(play.set(play.r, "health", 40));
  play.take(Input::place(play.r, {Number::of(7), {}, {}}));
  play.take(Input::set_level(play.r, 1));
  EXPECT_EQ(play.value("h", "mana") + " " + play.value("r", "health"), "30 40");
  EXPECT_EQ(play.unit("r").position().x, Number::of(7));
  play.step();
  EXPECT_TRUE(play.events.empty());

  play.take(play.buff(play.h, "haste"));
  play.take(Input::set_level(play.h, 9));
  play.take(Input::set_level(play.h, 3, play.find<SkillId>("dash")));
  EXPECT_EQ(play.value("h", "moveSpeed"), "300");
  EXPECT_EQ(terms_of(play.unit("h"), play.find<AttributeId>("moveSpeed")).at(0).value, Number::of(200));
  EXPECT_EQ(play.unit("h").level(), 9);
  EXPECT_EQ(skill_at(play.unit("h"), 1).level, 3);
  play.take(play.set(play.r, "health", 0));
  EXPECT_FALSE(play.unit("r").alive());
}

TEST(Apply, RefusesWithAReasonAndChangesNothing) {
  HostPlay play;
  const std::uint64_t before = play.world.checksum();
  const std::vector<std::pair<Input, Reason>> cases{
      {play.set(play.r, "moveSpeed", 1), Reason::not_owned},
      {Input::set_value(play.h, {}, {}), Reason::unknown_definition},
      {Input::set_level(play.h, 0), Reason::out_of_range},
      {Input::add_buff(play.h, BuffId{999}), Reason::unknown_definition},
      {play.buff(UnitId{77}, "stun"), Reason::unknown_unit},
      {Input::purge(play.h, play.find<FlagId>("Poisn")), Reason::unknown_definition},
      {Input::set_level(play.h, 5, play.find<SkillId>("dsah")), Reason::unknown_definition},
      {Input::purge(play.h, play.find<StateId>("Idle")), Reason::unknown_definition},
      {{InputType::place, play.h}, Reason::bad_target},
      {Input::move(play.r, {}), Reason::needs_step}};
  for (const auto& [input, reason] : cases) EXPECT_EQ(play.world.apply(input).reason, reason) << name_of(input.type);
  EXPECT_EQ(play.world.checksum(), before);
  play.step();
  EXPECT_EQ(play.all(EventType::order_refused).size(), cases.size());
}

TEST(Apply, TakesASourceOrAKillerThatIsGone) {
  HostPlay play;
  play.world.despawn(play.r);
  play.step({play.buff(play.h, "root", play.r)});
  play.take(play.buff(play.h, "stun", play.r));
  ASSERT_EQ(buff_count(play.unit("h")), 2U);
  EXPECT_EQ(buff_at(play.unit("h"), 1).source, play.r);
  World loaded(play.world.rules(), play.world.options());
  EXPECT_EQ(load_world(loaded, store_world(play.world)).reason, "");
  play.take(Input::kill(play.h, play.r));
  play.step();
  EXPECT_EQ(play.all(EventType::unit_died).at(0).other, play.r);
}

TEST(Apply, PurgesByStrengthFlagOrName) {
  HostPlay play;
  const auto held = [&] {
    std::string names;
    for (std::size_t i = 0; i < buff_count(play.unit("h")); ++i)
      names += std::string(play.world.rules().name(buff_at(play.unit("h"), i).buff)) + " ";
    return names;
  };
  for (const char* name : {"haste", "root", "silence", "stun", "suppression"})
    play.take(play.buff(play.h, name, name[0] == 'r' ? play.r : UnitId{}));
  EXPECT_EQ(buff_at(play.unit("h"), 0).source, UnitId{});
  EXPECT_EQ(buff_at(play.unit("h"), 1).source, play.r);
  play.take(Input::purge(play.h, play.find<FlagId>("Root")));
  EXPECT_EQ(held(), "haste silence stun suppression ");
  play.take(Input::purge(play.h));
  EXPECT_EQ(held(), "haste stun suppression ");
  play.take(Input::purge(play.h, {}, true));
  play.take(Input::purge(play.h, play.find<BuffId>("haste")));
  EXPECT_EQ(held(), "suppression ");
  play.take({InputType::remove_buff, play.h, play.find<BuffId>("suppression")});
  play.take(play.buff(play.h, "invulnerable"));
  const Verdict verdict = play.world.apply(play.buff(play.h, "stun"));
  EXPECT_EQ(verdict.reason, Reason::immune);
  EXPECT_EQ(verdict.by, Ref(play.find<BuffId>("invulnerable")));
}

TEST(Apply, LeavesTheListOfEventsThatTheHostIsReading) {
  HostPlay play;
  play.step({play.effects("hurt", 1), play.effects("hurt", 2), play.effects("hurt", 3)});
  Number total;
  for (const Event& event : play.world.events()) {
    total += event.amount;
    play.take(play.buff(play.r, "slow"));
  }
  EXPECT_EQ(total, Number::of(6));
  EXPECT_EQ(play.world.events().size(), 3U);
  EXPECT_EQ(play.world.clone().events().size(), 3U);
  play.world.step();
  EXPECT_EQ(play.world.events().front().type, EventType::buff_applied);
  play.world.despawn(play.r);
  EXPECT_TRUE(play.world.events().empty());
}

TEST(Apply, IsRecordedReplayedAndRolledBack) {
  for (const bool at_once : {true, false}) {
    HostPlay play;
    Recorder recorder(play.world);
    SyncTest sync(play.world);
    const std::vector<Input> script{play.set(play.h, "moveSpeed", 120),
                                    play.buff(play.h, "slow", play.r),
                                    Input::place(play.h, {Number::of(9), {}, {}}),
                                    Input::set_level(play.h, 4),
                                    Input::purge(play.h),
                                    Input::kill(play.h, play.r),
                                    {InputType::revive, play.h}};
    std::vector<std::pair<std::uint64_t, std::size_t>> seen;
    for (const Input& input : script) {
      if (at_once) play.take(input);
      const std::span<const Input> inputs(&input, at_once ? 0 : 1);
      ASSERT_FALSE(sync.step(inputs));
      ASSERT_EQ(recorder.add(play.world, inputs).reason, "");
      seen.emplace_back(play.world.checksum(), play.world.events().size());
    }
    Replay replay;
    ASSERT_EQ(replay.open(recorder.bytes()).reason, "");
    for (const auto& wanted : seen) {
      ASSERT_EQ(replay.step().reason, "");
      EXPECT_TRUE(replay.checks() && !replay.divergence());
      EXPECT_EQ(std::pair(replay.world().checksum(), replay.world().events().size()), wanted);
    }
  }
}

TEST(HostBases, MigrateByNameAndAreDroppedWithNotice) {
  HostPlay play;
  play.take(play.set(play.h, "moveSpeed", 120));
  ASSERT_EQ(reload_rules(play.world, rules_of(hosted_game("tenacity moveSpeed"))).reason, "");
  EXPECT_EQ(play.value("h", "moveSpeed"), "120");
  const Rules without = rules_of(hosted_game("tenacity"));
  EXPECT_TRUE(reload_rules(play.world, without));
  ASSERT_EQ(reload_rules(play.world, without, [](const MigrationReport&) { return true; }).reason, "");
  EXPECT_EQ(play.value("h", "moveSpeed"), "300");
}

TEST(HostBases, PassToAnIllusion) {
  HostPlay play;
  play.take(play.set(play.h, "moveSpeed", 120));
  play.step({play.effects("mirror")});
  const UnitId copy = play.all(EventType::unit_spawned).at(0).unit;
  EXPECT_EQ(play.world.unit(copy)->value(play.find<AttributeId>("moveSpeed")), Number::of(120));
}

TEST(HostBases, MistakesAreNamedAtLoad) {
  EXPECT_THAT(problems_of(hosted_game("health moveSped")), testing::HasSubstr("did you mean \"moveSpeed\""));
  EXPECT_THAT(problems_of(hosted_game("mana")), testing::HasSubstr("host names the resource \"mana\""));
}

}  // namespace
}  // namespace riposte::test
