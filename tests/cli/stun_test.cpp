#include <gmock/gmock.h>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Why a stun from the stock rules did less than its author meant.
class Stun : public Shell {
 protected:
  /// The unit b gets the buff on tick `tick`, and a stun of 2s on tick 1.
  void write_fight(const std::string& buff, int tick, const std::string& more = "") const {
    write("fight.xml", R"(<Riposte format="1" tickRate="30">
      <Include path=")" RIPOSTE_SOURCE_DIR R"(/configs/stock/control.xml"/><UnitType id="u" base="Idle"/>)" +
                           more + R"(<Scenario ticks="9"><Unit id="b" type="u"/>
      <At tick="1" unit="b"><ApplyBuff buff="stun" duration="2s"/></At>
      <At unit="b" tick=")" +
                           std::to_string(tick) + R"("><ApplyBuff buff=")" + buff +
                           R"(" duration="1s"/></At></Scenario></Riposte>)");
  }
};

TEST_F(Stun, TenacityIsNamedWithTheTimeThatItCut) {
  write_fight("tough", 0, R"(<Buff id="tough"><Modifier attribute="tenacity" add="0.25"/></Buff>)");
  const std::string timeline = riposte("run fight.xml").out;
  EXPECT_THAT(timeline, HasSubstr("b gains stun for 1.5s (2s before tenacity)\n"));
  EXPECT_THAT(timeline, HasSubstr("b gains tough for 1s\n"));
}

TEST_F(Stun, APercentageOfNoTenacityIsAWarning) {
  write_fight("tough", 0, R"(<Buff id="tough"><Modifier attribute="tenacity" percent="25"/></Buff>)");
  EXPECT_THAT(riposte("check fight.xml").err, HasSubstr("write add=\"0.25\""));
}

TEST_F(Stun, ItsBuffAndItsStateBlameTheSameOfTwoBlockers) {
  write_fight("both", 0, R"(<State id="Rampaging" flags="Unstoppable" priority="-30" force="85"/>
    <Buff id="both" state="Rampaging"><OnApplied><ApplyBuff buff="unstoppable"/></OnApplied></Buff>)");
  const std::string timeline = riposte("run fight.xml").out;
  EXPECT_THAT(timeline, HasSubstr("b's Stunned is suspended by Rampaging\n"));
  EXPECT_THAT(timeline, HasSubstr("b's stun lies dormant under Rampaging\n"));
}

TEST_F(Stun, WhatMakesItDormantIsNamedWhicheverCameFirst) {
  for (const int tick : {0, 5}) {
    write_fight("unstoppable", tick);
    EXPECT_THAT(riposte("run fight.xml").out, HasSubstr("b's stun lies dormant under Unstoppable\n")) << tick;
    write_fight("ward", tick, R"(<Buff id="ward"><Immunity mode="dormant"/></Buff>)");
    const std::string timeline = riposte("run fight.xml").out;
    EXPECT_THAT(timeline, HasSubstr("b's stun lies dormant under ward\n")) << tick;
    EXPECT_THAT(timeline, Not(HasSubstr("is suspended\n"))) << tick;
  }
}

}  // namespace
}  // namespace riposte::test
