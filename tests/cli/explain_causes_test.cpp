#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;
using testing::Not;
class Blame : public Shell {
 protected:
  /// One section of what `explain` says of rules.xml.
  [[nodiscard]] std::string section(const std::string& heading, const std::string& arguments) const {
    const std::string out = riposte("explain rules.xml " + arguments).out;
    const std::size_t start = out.find('\n' + heading);
    return start == std::string::npos ? "" : out.substr(start, out.find("\n\n", start) - start);
  }

  /// Units `first` and `second` can each stun `victim`, whose zap a stun refuses.
  void write_stunners(const std::string& steps) const {
    write("rules.xml", R"(<Riposte format="1" tickRate="30"><Flags>Stun</Flags>
      <State id="Idle"/><State id="Casting" priority="30" conflicts="Stun"/><State id="Stunned" flags="Stun" priority="80"/>
      <Buff id="stun" kind="debuff" state="Stunned"/><Buff id="ministun" kind="debuff" state="Stunned" duration="2t"/>
      <Skill id="jab"><ApplyBuff buff="ministun"/></Skill>
      <Skill id="bash"><ApplyBuff buff="stun" duration="0.5s"/></Skill>
      <Skill id="hammer"><ApplyBuff buff="stun" duration="3s"/></Skill>
      <Skill id="zap" state="Casting" aim="none"><Wait time="1t"/></Skill>
      <UnitType id="hero" base="Idle" skills="jab bash hammer zap"/>
      <Scenario ticks="150"><Unit id="first" type="hero" team="2"/><Unit id="second" type="hero" team="2"/>
        <Unit id="victim" type="hero" team="1"/>)" +
                           steps + R"(<At tick="50" unit="victim"><Cast skill="zap"/></At></Scenario></Riposte>)");
  }

  /// Both the refusal and the stack blame one cast, and not the other.
  void expect_blamed(const std::string& guilty, const std::string& innocent) const {
    for (const char* heading : {"Refused or interrupted on this tick", "Stack"}) {
      const std::string text = section(heading, "--unit victim --tick 50");
      EXPECT_THAT(text, HasSubstr(guilty));
      EXPECT_THAT(text, Not(HasSubstr(innocent)));
    }
  }
};

TEST_F(Blame, OnlyAUnitsOwnBaseStateGoesUntold) {
  write("rules.xml", R"(<Riposte format="1"><State id="Idle"/><State id="Guarding" priority="5"/>
    <UnitType id="hero" base="Idle"/><UnitType id="tower" base="Guarding"/>
    <Scenario ticks="5"><Unit id="a" type="hero"/><Unit id="t" type="tower"/>
      <At tick="2" unit="a"><PushState state="Guarding"/></At></Scenario></Riposte>)");
  const Outcome run = riposte("run rules.xml");
  EXPECT_THAT(run.out, HasSubstr("a starts Guarding\n"));
  EXPECT_THAT(run.out, Not(HasSubstr("t starts")));
  EXPECT_THAT(run.out, Not(HasSubstr("starts Idle")));
}

TEST_F(Blame, AStunThatIsAppliedAgainIsOwedToWhatSetItsDeadline) {
  write_stunners(R"(<At tick="10" unit="first"><Cast skill="bash" target="victim"/></At>
    <At tick="20" unit="second"><Cast skill="hammer" target="victim"/></At>)");
  expect_blamed("tick 20: second casts hammer", "bash");
}

TEST_F(Blame, AShorterStunThatMovesNoDeadlineIsNotBlamed) {
  write_stunners(R"(<At tick="10" unit="first"><Cast skill="hammer" target="victim"/></At>
    <At tick="20" unit="second"><Cast skill="bash" target="victim"/></At>)");
  expect_blamed("tick 10: first casts hammer", "bash");
}

TEST_F(Blame, OfTwoStunsOnOneTickTheOneThatStillHoldsIsBlamed) {
  write_stunners(R"(<At tick="0" unit="first"><Cast skill="jab" target="victim"/></At>
    <At tick="0" unit="second"><Cast skill="hammer" target="victim"/></At>)");
  expect_blamed("second casts hammer", "jab");
  write_stunners(R"(<At tick="0" unit="first"><ApplyBuff buff="ministun" target="victim"/></At>
    <At tick="0" unit="second"><ApplyBuff buff="stun" duration="3s" target="victim"/></At>)");
  expect_blamed("gains stun from second", "from first");
}

TEST_F(Blame, ADeathIsOwedToWhatTookTheLastHealth) {
  write("rules.xml", R"(<Riposte format="1" tickRate="30"><State id="Idle"/><UnitType id="hero" base="Idle"/>
    <Scenario ticks="3"><Unit id="poker" type="hero" team="1"/><Unit id="headsman" type="hero" team="1"/><Unit id="v" type="hero" team="2"/>
      <At tick="1" unit="poker"><Damage target="v" amount="1"/></At>
      <At tick="1" unit="headsman"><SetResource target="v" resource="health" value="0"/></At></Scenario></Riposte>)");
  const std::string death = section("Death", "--unit v --tick 1");
  EXPECT_THAT(death, HasSubstr("killed by headsman"));
  EXPECT_THAT(death, HasSubstr("v's health changes by -99"));
  EXPECT_THAT(death, HasSubstr("[rules.xml:4]"));
  EXPECT_THAT(death, Not(HasSubstr("poker")));
}

TEST_F(Blame, ADeathIsFollowedBackToItsCastUntilTheUnitRevives) {
  write_duel(
      R"(<At tick="3" unit="b"><SetResource resource="health" value="50"/></At><At tick="20" unit="a"><Revive target="b"/></At>
    <At tick="30" unit="a"><Despawn target="b"/></At>)");
  const std::string dead = riposte("explain duel.xml --unit b --tick 15").out;
  EXPECT_THAT(dead, HasSubstr("Death\n  tick 9: b dies, killed by a"));
  EXPECT_THAT(dead, HasSubstr("after tick 0: a casts bolt at b"));
  EXPECT_THAT(riposte("explain duel.xml --unit b --tick 25").out, Not(HasSubstr("Death")));
  EXPECT_THAT(riposte("explain duel.xml --unit b --tick 35").out, HasSubstr("Despawn\n  tick 30: b is gone"));
}

TEST_F(Blame, VerboseAndExplainNameTheFilterThatHeldATriggerBack) {
  for (const auto& [trigger, told] : std::vector<std::pair<std::string, std::string>>{
           {R"(<On signal="damageTaken" flags="Frost Holy")", R"(flags="Frost Holy" does not match)"},
           {R"(<On signal="damageTaken" without="Fire")", R"(without="Fire" rules it out)"},
           {R"(<On signal="damageTaken" types="pure")", R"(types="pure" does not match)"},
           {R"(<On signal="damageTaken" skills="other")", R"(skills="other" does not match)"},
           {R"(<On signal="damageTaken" attacks="only")", R"(attacks="only", and this is no attack)"},
           {R"(<On signal="damageTaken" cooldown="9s")", "its cooldown is not over"},
           {R"(<On signal="damageTaken" charges="1" outlastsCharges="true")", "its charges are spent"},
           {R"(<On signal="damageTaken" if="amount > 5")", R"(its "if" does not hold)"},
           {R"(<On signal="damageTaken" chance="0.0001")", "its chance did not come up"},
           {R"(<Block level="1")", R"(level="1" is pierced)"}}) {
    write("rules.xml", R"(<Riposte format="2"><Flags>Fire Frost Holy</Flags><State id="Idle"/><DamageType id="pure"/>
      <Buff id="ward">)" + trigger +
                           R"(/></Buff>
      <Skill id="burn" flags="Fire"><Hit pierce="1"><Damage amount="1"/></Hit></Skill><Skill id="other"><Damage amount="1"/></Skill>
      <UnitType id="hero" base="Idle" skills="burn other" buffs="ward"/>
      <Scenario ticks="9"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
        <At tick="1" unit="a"><Cast skill="burn" target="b"/></At><At tick="3" unit="a"><Cast skill="burn" target="b"/></At>
        <At tick="5" unit="a"><Cast skill="burn" target="b"/></At></Scenario></Riposte>)");
    EXPECT_THAT(riposte("run rules.xml --verbose").out, HasSubstr(": " + told + "  [rules.xml:2]\n"));
    EXPECT_THAT(riposte("run rules.xml").out, Not(HasSubstr("does not trigger")));
    const std::string missed = section("Triggers and effects that did nothing", "--unit b --tick 8");
    EXPECT_THAT(missed, HasSubstr("times, last on tick 5: b's ward does not trigger"));
    EXPECT_THAT(missed, HasSubstr(told));
    EXPECT_THAT(missed, HasSubstr("after tick 5: a casts burn at b"));
  }
}

TEST_F(Blame, VerboseAndExplainTellOfAnEffectOnTheDead) {
  write("rules.xml", R"(<Riposte format="2"><State id="Idle"/><UnitType id="hero" base="Idle"/>
    <Scenario ticks="3"><Unit id="a" type="hero"/><Unit id="b" type="hero"/><At tick="0" unit="b"><Damage amount="100"/></At>
      <At tick="2" unit="a"><Heal target="b" amount="5"/></At></Scenario></Riposte>)");
  const std::string told = "an effect from a does nothing to b, who is dead  [rules.xml:3]";
  EXPECT_THAT(riposte("run rules.xml --verbose").out, HasSubstr(told));
  EXPECT_THAT(section("Triggers and effects", "--unit b --tick 2"), HasSubstr(told));
}

TEST_F(Blame, ACancelledShotAndAFailedCastGiveTheirReasonAndCause) {
  struct Case {
    const char *use, *second_step, *told, *cause;
  };
  constexpr const char* attack = R"(<Attack target="b"/>)";
  for (const Case& it : {
           Case{attack, R"(<Move y="500"/>)", "a's shot with sword is cancelled: the order to attack has ended",
                "a is ordered to move"},
           {attack, R"(<Attack target="c"/>)", "a's shot with sword is cancelled: a new attack takes its place",
            "a is ordered to attack c"},
           {attack, R"(<ApplyBuff buff="stun"/>)", "a's shot with sword is cancelled by Stunned", "a gains stun"},
           {attack, R"(<Damage target="b" amount="100"/>)", "a's shot with sword is cancelled: the target is lost",
            "b takes 100 damage"},
           {attack, R"(<Teleport unit="b" x="900"/>)", "a's shot with sword is cancelled: out of range", ""},
           {R"(<Equip weapon="bow"/></At><At tick="2" unit="a"><Hold button="fire"/>)", R"(<Release button="fire"/>)",
            "a's shot with bow is cancelled: it is released before it can fire", ""},
           {R"(<Cast skill="picky" target="b"/>)", "<Stop/>",
            "a fails to finish picky: <ScriptCondition> on line 6 fails", "a casts picky"},
           {R"(<Cast skill="leap" target="b"/>)", R"(<ApplyBuff buff="stun"/>)",
            "a fails to finish leap: <Dash> on line 7 is refused by Stunned", "a gains stun"},
           {R"(<Cast skill="rush" target="b"/>)", R"(<ApplyBuff buff="stun"/>)", "a's rush is interrupted by Stunned",
            "a gains stun"},
           {R"(<Cast skill="picky" target="b"/>)", R"(<ApplyBuff buff="cloak" target="b"/>)",
            "a's picky is interrupted: the target is lost, because of Stealth", "b gains cloak"},
       }) {
    write(
        "rules.xml",
        std::string(
            R"(<Riposte format="2" tickRate="10"><Flags>Stun Stealth</Flags><State id="Idle"/><State id="Busy" conflicts="Stun"/>
      <State id="Stunned" flags="Stun" priority="9"/><Buff id="stun" state="Stunned"/><State id="Hid" flags="Stealth"/><Buff id="cloak" state="Hid"/>
      <Weapon id="sword" cycle="9s" windup="1s" range="200" state="Busy"><Shot><Damage amount="1"/></Shot></Weapon>
      <Weapon id="bow" fireMode="charge" cycle="1s"><Charge time="2s" min="1s"/><Shot><Damage amount="1"/></Shot></Weapon>
      <Skill id="picky" aim="unit"><Sequence><Wait time="1s"/><Commit/>
        <ScriptCondition code="target.health > 500"/></Sequence></Skill>
      <Skill id="leap"><Sequence><Wait time="1s"/><Dash speed="10" state="Busy"/></Sequence></Skill>
      <Skill id="rush"><Dash speed="10" state="Busy"/></Skill>
      <UnitType id="hero" base="Idle" weapons="sword bow" skills="picky leap rush"><Base attribute="moveSpeed" value="1"/></UnitType>
      <Scenario ticks="15"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="100"/><Unit id="c" type="hero" team="2" x="99"/>
        <At tick="0" unit="a">)") +
            it.use + R"(</At><At tick="5" unit="a">)" + it.second_step + "</At></Scenario></Riposte>");
    const std::string setbacks = section("Refused or interrupted earlier", "--unit a --tick 14");
    const std::size_t at = setbacks.find(it.told);
    EXPECT_NE(at, std::string::npos) << it.told << " is missing from" << setbacks;
    EXPECT_NE(setbacks.find(it.cause, at), std::string::npos) << it.cause << " is missing from" << setbacks;
  }
}

}  // namespace
}  // namespace riposte::test
