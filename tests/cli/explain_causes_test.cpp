#include <gmock/gmock.h>

#include <string>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Blame = Shell;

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

}  // namespace
}  // namespace riposte::test
