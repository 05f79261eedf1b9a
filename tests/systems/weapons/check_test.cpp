#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/access.hpp"
#include "support/play.hpp"
#include "systems/weapons/state.hpp"

namespace riposte::test {
namespace {

TEST(WeaponCheck, RefusesWhatCannotWork) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(rpm="0">)", "rpm must be more than zero"},
      {R"(rpm="-5">)", "rpm must be more than zero"},
      {R"(cycle="0s">)", "cycle must be more than zero"},
      {R"(>)", "needs a rate"},
      {R"(rpm="60" cycle="1s">)", "not both"},
      {R"(rpm="99999999">)", "shots a tick"},
      {R"(rpm="60" speed="0">)", "speed must be more than zero"},
      {R"(rpm="60" magSize="0">)", "magSize"},
      {R"(rpm="60" burst="3">)", "needs fireMode=\"burst\""},
      {R"(cycle="1s" fireMode="burst" burstGaps="0.5s">)", "less than its cycle"},
      {R"(cycle="1s" fireMode="burst" burstGaps="1t 1t 1t">)", "only 2 gaps"},
      {R"(rpm="60" fireMode="charge">)", "needs a <Charge"},
      {R"(rpm="60"><Reload total="1s" commit="1.001s"/>)", "commit is later than total"},
      {R"(rpm="60"><Reload total="0.99s" commit="0.995s"/>)", "commit is later than total"},
      {R"(rpm="60"><Reload commit="1s"/>)", "needs total"},
      {R"(rpm="60"><Reload kind="perShell" perShell="1s" shellCommit="2s"/>)", "shellCommit is later than perShell"},
      {R"(rpm="60"><Aim fireAsAdsAbove="70"/>)", "from 0 to 1"},
      {R"(rpm="60"><Shot delivery="projectile"/>)", "go together"},
      {R"(rpm="60"><Clip motion="emptyReload" key="k" length="1s" marker="2s"/>)", "later than the clip"}};
  for (const auto& [rest, problem] : cases) {
    EXPECT_THAT(problems_of("<Weapon id=\"gun\" " + rest + "</Weapon>"), testing::HasSubstr(problem)) << rest;
  }
  EXPECT_THAT(problems_of(R"(<State id="Idle"/><Weapon id="gun" rpm="1"/>
                             <UnitType id="u" base="Idle" weapons="gun gun"/>)"),
              testing::HasSubstr("listed twice"));
}

TEST(WeaponCheck, WarnsOnlyOfAMarkerFarFromTheCommitPoint) {
  const Rules rules = rules_of(R"(<Weapon id="gun" rpm="600" magSize="9" reserve="9">
    <Reload total="2.2s" commit="1.5s"/>
    <Clip motion="tacticalReload" view="first" key="good" length="2.4s" marker="1.64s"/>
    <Clip motion="tacticalReload" view="third" key="bad" length="2.4s" marker="1.2s"/></Weapon>)");
  std::vector<detail::Advice> advice;
  detail::advise_on_clips(detail::Access::set(rules), advice);
  ASSERT_EQ(advice.size(), 1U);
  EXPECT_EQ(advice[0].message,
            "the marker of clip \"bad\" is at 50% of its length, but weapon \"gun\" commits at 68% of its reload");
}

TEST(WeaponCheck, ACreepsWeaponTakesSixtyFourBytes) {
  const Rules rules = rules_of(R"(<State id="Idle"/><Weapon id="claw" cycle="1s" windup="0.3s"/>
    <UnitType id="creep" base="Idle" weapons="claw"/><UnitType id="ward" base="Idle"/>)");
  const auto size = [&](const char* type) {
    return detail::Access::set(rules)[rules.find<UnitTypeId>(type)].layout.size;
  };
  EXPECT_EQ(size("creep") - size("ward"), 64U);
}

}  // namespace
}  // namespace riposte::test
