#include <gmock/gmock.h>

#include <string>

#include "riposte/buffs.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

/// Units `a` and `b` on opposite teams, with the definitions that the scenario files share.
std::string duel(const std::string& definitions, const std::string& steps, int ticks = 1) {
  return R"(<Include path="tests/systems/buffs/scenarios/common.xml"/>)" + definitions + "<Scenario ticks=\"" +
         std::to_string(ticks) + R"("><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>)" + steps +
         "</Scenario>";
}

TEST(BuffEvents, ARefusalNamesTheImmunityAndWhatBroughtIt) {
  Play play(duel(R"(<Buff id="ward"><Immunity flags="Magic"/></Buff>)",
                 R"(<At tick="0" unit="a"><ApplyBuff buff="ward"/></At>
                    <At tick="2" unit="b"><ApplyBuff buff="stun" target="a"/></At>)",
                 3));
  const std::vector<Event> refusals = play.finish().all(EventType::buff_refused);
  ASSERT_EQ(refusals.size(), 1U);
  EXPECT_EQ(refusals[0].reason, Reason::immune);
  EXPECT_EQ(refusals[0].by, Ref(play.find<BuffId>("ward")));
  EXPECT_EQ(refusals[0].other, play.id("b"));
  EXPECT_EQ(refusals[0].obstacle, play.all(EventType::buff_applied).at(0).key);
}

TEST(BuffEvents, AUnitWithNoRoomForValuesRefusesAsFull) {
  Play play(R"(<State id="Idle"/><Buff id="wall" stacking="independent"><Shield amount="5"/></Buff>
    <UnitType id="creep" base="Idle" maxBuffValues="2"/>
    <Scenario ticks="1"><Unit id="a" type="creep"/>
      <At tick="0" unit="a"><ApplyBuff buff="wall"/><ApplyBuff buff="wall"/><ApplyBuff buff="wall"/></At></Scenario>)");
  EXPECT_EQ(play.finish().all(EventType::buff_refused).at(0).reason, Reason::full);
  EXPECT_EQ(buff_count(play.unit("a")), 2U);
}

TEST(BuffEvents, APoisonOutlivesItsCasterAndKeepsItsCredit) {
  Play play(duel(R"(<Buff id="poison" duration="9t"><Every period="3t"><Damage amount="400"/></Every></Buff>)",
                 R"(<At tick="0" unit="b"><ApplyBuff buff="poison" target="a"/><Despawn/></At>)", 10));
  const UnitId caster = play.id("b");
  const std::vector<Event> blows = play.finish().all(EventType::damaged);
  ASSERT_EQ(blows.size(), 3U);
  for (const Event& blow : blows) EXPECT_EQ(blow.other, caster);
  EXPECT_EQ(play.all(EventType::unit_died).at(0).other, caster);
  EXPECT_EQ(play.all(EventType::buff_pulsed).at(2).cause, play.all(EventType::buff_applied).at(0).key);
}

TEST(BuffEvents, TriggersThatRaiseEachOtherAreCutAndAnEventSaysSo) {
  for (const std::string target : {"self", "other"}) {
    const std::string answer = "\" target=\"" + target + "\"/>";
    Play play(duel(R"(<Signals>ping pong</Signals><Buff id="loop"><On signal="ping"><Signal signal="pong)" + answer +
                       R"(</On><On signal="pong"><Signal signal="ping)" + answer +
                       R"(</On></Buff><Buff id="fuse" duration="1t">
                          <OnExpired><Signal signal="ping" other="source"/></OnExpired></Buff>)",
                   R"(<At tick="0" unit="a"><ApplyBuff buff="loop"/><ApplyBuff buff="loop" target="b"/>
                      <ApplyBuff buff="fuse" target="b"/></At>)",
                   3));
    const std::vector<Event> cuts = play.finish().all(EventType::chain_cut);
    ASSERT_EQ(cuts.size(), 1U) << target;
    EXPECT_EQ(cuts[0].tick, Tick{1});
  }
}

TEST(BuffEvents, NoRingOfBuffsHangsAStep) {
  for (const std::string definition : {
           R"(<Buff id="x" stacking="replace"><OnEnded><ApplyBuff buff="x"/><ApplyBuff buff="x"/></OnEnded></Buff>)",
           R"(<Buff id="x"><OnEnded><ApplyBuff buff="x"/><RemoveBuff buff="x"/></OnEnded>
              <OnRefreshed><RemoveBuff buff="x"/></OnRefreshed></Buff>)",
           R"(<Buff id="x"><Every period="0.0001ms"><Heal amount="1"/></Every></Buff>)",
           // The immunity mutes the stun, which frees the jam, which suspends the immunity.
           R"(<State id="Guard" priority="1" conflicts="Slow" onConflict="wait"/>
              <State id="Jam" flags="Slow" priority="2" conflicts="Stun" onConflict="wait"/>
              <Buff id="bar" state="Guard"><Immunity mode="dormant"/></Buff>
              <Buff id="x"><OnApplied><ApplyBuff buff="stun"/><PushState state="Jam"/><ApplyBuff buff="bar"/></OnApplied></Buff>)",
       }) {
    Play play(duel(definition, R"(<At tick="0" unit="a"><ApplyBuff buff="x"/><ApplyBuff buff="x"/></At>)", 2));
    play.finish();
    EXPECT_TRUE(!play.all(EventType::chain_cut).empty() || play.world.dropped_events() > 0) << definition;
  }
}

TEST(BuffEvents, ChancesComeUpAboutAsOftenAsTheySay) {
  Play play(duel(R"(<Buff id="luck"><Every period="1t"><Damage amount="0.01" critChance="0.25"/></Every>
                    <On signal="damageTaken" chance="0.6"><AddResource resource="tally" amount="1"/></On></Buff>)",
                 R"(<At tick="0" unit="a"><ApplyBuff buff="luck"/></At>)", 2001));
  EXPECT_NEAR(static_cast<double>(play.finish().all(EventType::critical_hit).size()), 500, 70);
  EXPECT_NEAR(std::stod(play.value("a", "tally")), 1200, 80);
}

TEST(BuffQueries, TheHostAppliesABuffAndReadsItBack) {
  Play play(
      duel(R"(<Buff id="brand" kind="debuff" duration="1s" hidden="true"><Shield amount="{amount}"/></Buff>)", "", 2));
  const auto brand = play.find<BuffId>("brand");
  Input input{InputType::apply_buff, play.id("a"), brand, play.id("b")};
  input.amount = Number::of(7);
  play.step({input});
  const BuffView view = buff_at(play.unit("b"), 0);
  EXPECT_EQ(view.buff, brand);
  EXPECT_EQ(view.source, play.id("a"));
  EXPECT_EQ(view.ends_at, Tick{30});
  EXPECT_EQ(view.shield, Number::of(7));
  EXPECT_TRUE(view.debuff && view.hidden && !view.dormant);
  EXPECT_EQ(stacks_of(play.unit("b"), brand), 1);
  EXPECT_FALSE(buff_at(play.unit("b"), 1).buff);

  input.target = UnitId{0xfffff};
  EXPECT_FALSE(play.world.check(input).accepted());
  input.target = {};
  input.what = play.find<StateId>("Idle");
  EXPECT_EQ(play.world.check(input).reason, Reason::unknown_definition);
}

TEST(BuffQueries, AValueIsExplainedTermByTerm) {
  Play play(duel(R"(<Buff id="mud" stacking="stack"><Modifier attribute="moveSpeed" add="-200" group="slow"/></Buff>
                    <Buff id="ice"><Modifier attribute="moveSpeed" add="-300" group="slow"/></Buff>)",
                 R"(<At tick="0" unit="a"><ApplyBuff buff="ice"/><ApplyBuff buff="mud" stacks="2"/></At>)"));
  const std::vector<Term> terms = terms_of(play.finish().unit("a"), play.find<AttributeId>("moveSpeed"));
  ASSERT_EQ(terms.size(), 4U);
  EXPECT_EQ(terms[0].value, Number::of(300));
  EXPECT_FALSE(terms[1].counted);
  EXPECT_TRUE(terms[2].counted && terms[2].stacks == 2 && terms[2].type == Term::Type::add);
  EXPECT_EQ(terms[3].type, Term::Type::min);
  EXPECT_TRUE(terms_of(play.unit("a"), AttributeId{999}).empty());
}

}  // namespace
}  // namespace riposte::test
