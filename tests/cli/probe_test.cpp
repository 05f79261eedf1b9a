#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// None of these rules includes a stock file.
class ProbeCommand : public Shell {
 protected:
  void write_rules(const std::string& definitions) const {
    write("rules.xml", R"(<Riposte format="1" tickRate="10">
  <Flags>Cast Daze</Flags><State id="Idle"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="Daze"/>
  <State id="Dazed" flags="Daze" priority="80"/>
)" + definitions + "\n</Riposte>");
  }

  void write_bolt() const {
    write_rules(R"(<Buff id="daze" kind="debuff" state="Dazed" duration="2s"/>
      <Projectile id="spark" speed="500" homing="true"><OnHit><Damage amount="80"/><ApplyBuff buff="daze"/></OnHit></Projectile>
      <Skill id="bolt" state="Casting" aim="unit" range="400" cost="30" cooldown="5s"><Target team="enemy"/>
        <Sequence><Wait time="0.4s"/><Commit/><Launch projectile="spark"/></Sequence></Skill>)");
  }

  /// The probe finds the fault in that cell, and the cell fails when it is written out and run.
  void expect_fault(const std::string& cell, const std::string& fault, const std::string& when_run) const {
    const Outcome probe = riposte("probe rules.xml");
    EXPECT_EQ(probe.code, 1);
    EXPECT_THAT(probe.err, HasSubstr(cell + ": " + fault));
    EXPECT_THAT(probe.out, HasSubstr("WRONG: " + fault));
    ASSERT_EQ(riposte("probe rules.xml --cell " + cell + " --out cell.xml").code, 0);
    const Outcome run = riposte("run --quiet --strict cell.xml");
    EXPECT_EQ(run.code, 1);
    EXPECT_THAT(run.err, HasSubstr(when_run));
  }
};

TEST_F(ProbeCommand, ItFindsTheStagesFromTheRunAndSaysWhatEachDisturbanceChanges) {
  write_bolt();
  const Outcome probe = riposte("probe rules.xml");
  EXPECT_EQ(probe.code, 0);
  EXPECT_EQ(probe.err, "");
  for (const char* text : {"## bolt\n", "casts it at an enemy 300 away",
                           "Undisturbed: commits; pays 30 mana; makes 1 spark; dummy takes 80; daze on dummy for 2s.",
                           "Stages: order on tick 2, wind-up on tick 4, commit on tick 6, flight:spark on tick 9, "
                           "landing:spark on tick 12, "
                           "buff:daze on tick 22, buff-end:daze on tick 33.",
                           "| caster-stunned | order, wind-up, commit | caster's bolt is interrupted by probe_stunned; "
                           "no commit; pays no mana;",
                           "| target-purged | buff:daze | daze on dummy for 0.9s |",
                           "daze from caster does not land on dummy: immune", "141 plays of 1 subject: 0 faults.\n"}) {
    EXPECT_THAT(probe.out, HasSubstr(text));
  }
  EXPECT_EQ(riposte("probe rules.xml").out, probe.out);
  EXPECT_EQ(riposte("probe rules.xml --quiet").out, "");
}

TEST_F(ProbeCommand, EveryDisturbanceTakesEffectAndItsCellPlaysTheSameUnderRun) {
  write_bolt();
  const std::string csv = riposte("probe rules.xml --csv").out;
  std::filesystem::create_directory(folder / "cells");
  for (const auto& [disturbance, told] :
       std::vector<std::pair<std::string, std::string>>{{"dies", " dies"},
                                                        {"despawns", " is gone"},
                                                        {"revives", " comes back to life"},
                                                        {"blinks", " teleports"},
                                                        {"hides", " gains probe_hidden"},
                                                        {"stunned", " gains probe_stun"},
                                                        {"immune", " gains probe_immune"},
                                                        {"immune-dormant", " gains probe_dormant"},
                                                        {"levels", " reaches level 2"}}) {
    for (const auto& [role, unit] : {std::pair("caster-", "caster"), std::pair("target-", "dummy")}) {
      EXPECT_THAT(csv, HasSubstr("\nbolt," + (role + disturbance) + ",flight:spark,"));
      ASSERT_EQ(
          riposte("probe rules.xml --out cells/one.xml --cell bolt/" + (role + disturbance) + "/flight:spark").code, 0);
      const Outcome run = riposte("run cells/one.xml --sync-test");
      EXPECT_EQ(run.code, 0) << run.err;
      EXPECT_THAT(run.out, HasSubstr((disturbance == "revives" ? "1.00s   " : "0.90s   ") + (unit + told)));
      EXPECT_THAT(run.out, HasSubstr("2 expectations held"));
    }
  }
}

TEST_F(ProbeCommand, AStateThatOnlyAFinishedCastRemovesOutlivesIt) {
  write_rules(R"(<State id="Glowing"/><Skill id="glow" state="Casting" aim="none">
    <Sequence><PushState state="Glowing"/><Wait time="1s"/><RemoveState state="Glowing"/></Sequence></Skill>)");
  expect_fault("glow/caster-stunned/running", "the state Glowing on caster outlives the use", "expected stack=");
}

TEST_F(ProbeCommand, ABuffThatOnlyAFinishedCastRemovesOutlivesIt) {
  const std::string buff = R"(<Buff id="mark" kind="debuff"/><Skill id="grip" state="Casting" aim="unit">)";
  write_rules(buff +
              R"(<Sequence><ApplyBuff buff="mark"/><Wait time="1s"/><RemoveBuff buff="mark"/></Sequence></Skill>)");
  expect_fault("grip/caster-dies/running", "the buff mark on dummy outlives the use", "expected buffs=");
  write_rules(buff + R"(<WithBuff buff="mark"><Wait time="1s"/></WithBuff></Skill>)");
  EXPECT_EQ(riposte("probe rules.xml").code, 0);
}

TEST_F(ProbeCommand, AMotionThatNeverEndsOutlivesTheUse) {
  write_rules(R"(<Buff id="hook" kind="debuff" duration="1s"><OnPurged><Pull to="source" speed="1"/></OnPurged></Buff>
    <Skill id="hook" aim="unit"><ApplyBuff buff="hook"/></Skill>)");
  expect_fault("hook/target-purged/buff:hook", "the motion of dummy outlives the use", "not inMotion");
}

TEST_F(ProbeCommand, AUnitThatNeverComesDownIsLeftInTheAir) {
  write_rules(
      R"(<Buff id="toss" kind="debuff" duration="1s"><OnPurged><Knockup duration="500s" height="90"/></OnPurged></Buff>
    <Skill id="toss" aim="unit"><ApplyBuff buff="toss"/></Skill>)");
  expect_fault("toss/target-purged/buff:toss", "dummy is left in the air", "z == 0");
}

TEST_F(ProbeCommand, AControlWithNoEndLeavesAUnitUnableToAct) {
  write_rules(R"(<Buff id="daze" kind="debuff" state="Dazed"/>
    <Skill id="hex" state="Casting" aim="unit"><ApplyBuff buff="daze"/></Skill>)");
  expect_fault("hex", "dummy is left unable to act, because of Dazed", "expected stack=");
}

TEST_F(ProbeCommand, AControlThatOutlastsThePlayButHasADeadlineIsNoFault) {
  write_rules(R"(<Buff id="daze" kind="debuff" state="Dazed" duration="100s"/>
    <Skill id="hex" state="Casting" aim="unit"><ApplyBuff buff="daze"/></Skill>)");
  EXPECT_EQ(riposte("probe rules.xml").code, 0);
}

TEST_F(ProbeCommand, ATreeThatTakesItsOwnCostPaysTwice) {
  write_rules(R"(<Skill id="zap" aim="unit" cost="40">
    <Sequence><Wait time="0.2s"/><Commit/><AddResource target="self" resource="mana" amount="-40"/></Sequence></Skill>)");
  expect_fault("zap", "the cost in mana is paid twice", "self.mana >");
}

TEST_F(ProbeCommand, ACastThatStartsOverAfterARevivalPaysTwice) {
  write_rules(R"(<Buff id="resolve" persist="true" duration="2s"><On signal="revived"><Cast skill="pray"/></On></Buff>
    <Skill id="pray" aim="none" cost="40" if="not stacks(resolve) or health == maxHealth"><ApplyBuff buff="resolve"/></Skill>)");
  EXPECT_THAT(riposte("probe rules.xml").err,
              HasSubstr("pray/caster-revives/buff:resolve: the cost in mana is paid twice"));
}

TEST_F(ProbeCommand, TriggersThatAnswerEachOtherCutTheChain) {
  write_rules(R"(
    <Buff id="echo" duration="1s" stacking="replace"><OnPurged><ApplyBuff buff="storm"/></OnPurged></Buff>
    <Buff id="storm" duration="1s" stacking="replace"><OnApplied><ApplyBuff buff="gale"/></OnApplied></Buff>
    <Buff id="gale" duration="1s" stacking="replace"><OnApplied><ApplyBuff buff="storm"/></OnApplied></Buff>
    <Skill id="echo" aim="none"><ApplyBuff buff="echo"/></Skill>)");
  expect_fault("echo/caster-purged/buff:echo", "a chain of effects on caster is cut short", "is cut short");
}

TEST_F(ProbeCommand, AnItemIsUsedByATypeThatHasSlots) {
  write_rules(R"(<Item id="bomb" aim="unit"><Damage amount="5"/></Item>
    <UnitType id="fountain" base="Idle"/><UnitType id="porter" base="Idle" itemSlots="2"/>)");
  EXPECT_THAT(riposte("probe rules.xml").out, HasSubstr("A caster like porter"));
}

TEST_F(ProbeCommand, ItFindsALevelASideAndATargetThatTheSkillAccepts) {
  write_rules(R"(<Flags>Hero</Flags><Resource id="rage" max="100" initial="0"/>
    <Skill id="raise" aim="unit" range="8" resource="rage" cost="60" level="{floor(level / 6)}">
      <Target team="ally" has="Hero" includeSelf="false"/><Heal amount="25"/></Skill>
    <Skill id="locked" aim="unit" if="level > 900"><Damage amount="7"/></Skill>
    <Effects id="unlock"><SetLevel target="self" level="901"/></Effects>
    <UnitType id="priest" base="Idle" skills="raise locked"/>)");
  const Outcome probe = riposte("probe rules.xml");
  EXPECT_THAT(probe.out, HasSubstr("A caster like priest of level 6 casts it at an ally 6 away."));
  EXPECT_THAT(probe.out, HasSubstr("pays 60 rage; dummy heals 25"));
  EXPECT_THAT(probe.out, HasSubstr("makes a free cast at an enemy 300 away. Ordered, caster cannot cast locked"));
  EXPECT_THAT(riposte("probe rules.xml --only locked --prepare unlock").out,
              HasSubstr("Undisturbed: commits; dummy takes 7."));
}

TEST_F(ProbeCommand, ItPlaysWeaponsPassivesTogglesAndRecasts) {
  write_rules(R"(<Weapon id="gun" cycle="1s" windup="0.4s" range="200" magSize="2" reserve="9" state="Casting">
      <Reload total="1s" commit="0.6s"/><Shot><Damage amount="11"/></Shot></Weapon>
    <Buff id="barbs" dispel="none"><On signal="hitTaken"><Damage target="other" amount="3"/></On></Buff>
    <Skill id="barbs" passive="barbs"/>
    <Buff id="lit"/>
    <Skill id="lamp" toggle="true" aim="none" cost="5"><WithBuff buff="lit"><WaitUntil that="mana == 0"/></WithBuff></Skill>
    <Skill id="twice" aim="unit" cost="5"><Sequence><Damage amount="1"/><Recast within="3s" aim="unit" cost="50"/><Damage amount="20"/></Sequence></Skill>)");
  const Outcome probe = riposte("probe rules.xml");
  EXPECT_EQ(probe.code, 0) << probe.err;
  for (const char* text :
       {"## weapon:gun", "Undisturbed: 1 shot; dummy takes 11.", "wind-up on tick 4, shot on tick 6, reload on",
        "dummy takes 2006; barbs on caster stays", "lit on caster for 1s", "pays 5 mana; dummy takes 21."}) {
    EXPECT_THAT(probe.out, HasSubstr(text));
  }
}

TEST_F(ProbeCommand, AGamesOwnBuffCanDisturbAndOwnLeavesOutIncludes) {
  write_bolt();
  EXPECT_THAT(riposte("probe rules.xml --with daze").out,
              HasSubstr("| caster-gains:daze | order, wind-up, commit | caster's bolt is interrupted by Dazed"));
  write(
      "more.xml",
      R"(<Riposte tickRate="10"><Include path="rules.xml"/><Skill id="a&lt;b"><Damage amount="1"/></Skill></Riposte>)");
  const Outcome own = riposte("probe more.xml --own");
  EXPECT_THAT(own.out, HasSubstr("## a\\<b\n"));
  EXPECT_THAT(own.out, HasSubstr("dummy takes 1."));
  EXPECT_THAT(own.out, Not(HasSubstr("bolt")));
}

TEST_F(ProbeCommand, AMistakeExitsWithTwoAndSaysWhatItIs) {
  write_bolt();
  write("empty.xml", "<Riposte/>");
  for (const auto& [arguments, problem] : std::vector<std::pair<std::string, const char*>>{
           {"empty.xml", "no skill, item or weapon to probe"},
           {"rules.xml --only blot", "did you mean \"bolt\""},
           {"rules.xml --with nothing", "no buff \"nothing\""},
           {"rules.xml --prepare nothing", "no <Effects> called \"nothing\""},
           {"rules.xml --cell bolt/target-dies/windup", "did you mean \"bolt/target-dies/wind-up\""},
           {"rules.xml --cell bolt --out rules.xml", "would overwrite a rules file"}}) {
    const Outcome outcome = riposte("probe " + arguments);
    EXPECT_EQ(outcome.code, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(problem)) << arguments;
  }
}

}  // namespace
}  // namespace riposte::test
