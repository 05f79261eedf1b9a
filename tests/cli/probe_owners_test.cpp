// No rules can make the engine forget what a state or buff belongs to, so these tests break the world by hand.

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "cli/probe/checks.hpp"
#include "cli/shell.hpp"
#include "scenario/inputs.hpp"
#include "sim/access.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/states/stack.hpp"

namespace riposte::test {
namespace {

using testing::ElementsAre;

class ProbeOwners : public Shell {
 protected:
  ProbeOwners() {
    const std::string file = (folder / "rules.xml").string();
    write(
        "rules.xml",
        R"(<Riposte format="1"><State id="Stuck"/><Buff id="mark"/><Skill id="poke"><Damage amount="1"/></Skill></Riposte>)");
    const Rules rules = load_rules(file).rules.value();
    setup = cli::find_setup(rules, rules.find(Kind::skill, "poke"), {file});
  }

  /// What the checks find in the two ticks after the dummy is tampered with.
  std::vector<std::string> violations_after(const std::function<void(detail::Sim&, detail::Unit)>& tamper) const {
    World world = detail::create_scenario_world(setup.rules.value());
    cli::Play play;
    play.names.observe(world);
    cli::PlayChecks checks(setup, world, play, nullptr);
    detail::Sim& sim = detail::Access::sim(world);
    tamper(sim, sim.write(setup.units.dummy));
    for (int tick = 0; tick < 2; ++tick) {
      world.step();
      checks.check_tick(1, false);
    }
    std::vector<std::string> texts;
    for (const cli::Violation& violation : play.violations) texts.push_back(violation.text);
    return texts;
  }

  cli::Setup setup;
};

TEST_F(ProbeOwners, AStateWhoseOwnerDoesNotExistIsFound) {
  using enum detail::OwnerKind;
  const auto stuck = setup.rules->find<StateId>("Stuck");
  const auto push_for = [&](const detail::Owner& owner) {
    return violations_after([&](detail::Sim& sim, detail::Unit unit) { detail::push_state(sim, unit, stuck, owner); });
  };
  EXPECT_THAT(push_for({.kind = bare}), ElementsAre());
  for (const detail::Owner& owner :
       {detail::Owner{.kind = buff, .def = setup.rules->find<BuffId>("mark"), .instance = 9},
        detail::Owner{.kind = skill, .def = setup.subject, .instance = 9}}) {
    EXPECT_THAT(push_for(owner), ElementsAre("the state Stuck on dummy outlives its owner"));
  }
}

TEST_F(ProbeOwners, AHeldBuffWhoseCastDoesNotExistIsFound) {
  const auto hold = [&](detail::Sim& sim, detail::Unit unit) {
    detail::Call call{detail::Context::of(sim.find(setup.units.caster))};
    call.unit = unit;
    detail::apply_buff(sim, call, {.buff = setup.rules->find<BuffId>("mark"), .tie = detail::Tie::held});
  };
  EXPECT_THAT(violations_after(hold), ElementsAre("the buff mark on dummy outlives the cast that held it"));
}

}  // namespace
}  // namespace riposte::test
