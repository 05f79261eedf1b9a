#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "riposte/stored.hpp"
#include "scenario/inputs.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "soak/driving.hpp"
#include "soak/forgery.hpp"
#include "soak/invariants.hpp"
#include "soak/mutation.hpp"
#include "soak/specimens.hpp"
#include "soak/trial.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

std::uint64_t setting(const char* name, std::uint64_t fallback) {
  const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
  return text != nullptr ? std::stoull(text) : fallback;
}

/// A scenario file, mixed with others and then edited at random.
std::string random_rules(Dice& dice, int edits) {
  const auto any = [&] {
    if (dice.one_in(8)) return "<Riposte format='1' tickRate='30'>" + sample_rules(dice) + "</Riposte>";
    return specimens()[static_cast<std::size_t>(dice.roll(static_cast<int>(specimens().size())))].text;
  };
  std::string text = any();
  const auto keep_if_valid = [&](std::string next) {
    if (parse_rules(next).rules) text = std::move(next);
  };
  for (int i = 0; i < 4; ++i) keep_if_valid(merge_rules(text, any()));
  for (int i = 0; i < edits; ++i) keep_if_valid(mutate_rules(text, dice));
  return text;
}

// `./dev soak` sets the variables. Each seed is one trial, whose rules are saved if it fails.
TEST(Soak, RandomRulesInputsAndRollbacksKeepTheInvariants) {
  const std::uint64_t goal = setting("RIPOSTE_SOAK_UNIT_TICKS", 0);
  const std::uint64_t first = setting("RIPOSTE_SOAK_SEED", 1);
  const TrialPlan plan = goal != 0 ? TrialPlan{1500, 48, &allocations} : TrialPlan{100, 8, &allocations};
  TrialTally tally;
  std::uint64_t seed = first;
  for (int failures = 0; tally.unit_ticks < (goal != 0 ? goal : 5000) && failures < 20; ++seed) {
    Dice dice(seed);
    const std::string text = random_rules(dice, goal != 0 ? 30 : 8);
    if (goal != 0)
      std::fprintf(stderr, "\rseed %s, %s unit-ticks ", std::to_string(seed).c_str(),
                   std::to_string(tally.unit_ticks).c_str());
    const std::string problem = run_trial(rules_of(text), dice, plan, tally);
    if (problem.empty()) continue;
    const std::string path = testing::TempDir() + "soak-" + std::to_string(seed) + ".xml";
    std::ofstream(path) << text;
    ADD_FAILURE() << "seed " << seed << ", " << path << ": " << problem;
    ++failures;
  }
  std::cout << "\nseeds " << first << " to " << seed - 1 << ": " << tally.unit_ticks << " unit-ticks, "
            << tally.rollbacks << " rollbacks, " << tally.reloads << " reloads, " << tally.event_types.count()
            << " types of event\n";
  EXPECT_GT(tally.rollbacks, 0U);
  EXPECT_GT(tally.reloads, 0U);
}

/// For a subject that few of the specimens have: trials of that folder's alone, with forged states.
void soak_folder(std::string_view folder, EventType expected) {
  const std::uint64_t goal = setting("RIPOSTE_SOAK_UNIT_TICKS", 0) / 10;
  const TrialPlan plan{goal != 0 ? 300 : 40, 8, &allocations};
  TrialTally tally;
  std::uint64_t seed = setting("RIPOSTE_SOAK_SEED", 1);
  do {
    for (const Specimen& specimen : specimens()) {
      if (!specimen.path.starts_with(folder)) continue;
      Dice dice(seed++);
      std::string text = specimen.text;
      for (int edit = 0; edit < (goal != 0 ? 30 : 2); ++edit) {
        if (std::string next = mutate_rules(text, dice); parse_rules(next).rules) text = std::move(next);
      }
      const Rules rules = rules_of(text);
      ASSERT_EQ(run_trial(rules, dice, plan, tally), "") << "seed " << seed - 1 << ", these rules:\n" << text;
      std::string recipe(1 + 2 * Forger::edit_bytes, '\0');
      for (char& byte : recipe) byte = static_cast<char>(dice.roll(256));
      static_cast<void>(Forger(rules).try_forgery(recipe));
    }
  } while (tally.unit_ticks != 0 && tally.unit_ticks < goal);
  EXPECT_TRUE(tally.event_types[static_cast<std::size_t>(expected)]);
}

TEST(Soak, ItemsKeepTheInvariants) { soak_folder("tests/systems/items/", EventType::item_gained); }
TEST(Soak, VisionAndMapsKeepTheInvariants) { soak_folder("tests/systems/vision/", EventType::order_refused); }
TEST(Soak, BodiesKeepTheInvariants) { soak_folder("tests/systems/space/scenarios/bodies-", EventType::moved_aside); }
TEST(Soak, RaisedWallsKeepTheInvariants) {
  soak_folder("tests/systems/space/scenarios/raised-walls-", EventType::zone_created);
}

// The loaded world is checked as it arrives, and again once it has run on by itself.
TEST(Stored, EveryScenarioGoesOnTheSameAfterALoad) {
  ASSERT_GT(specimens().size(), 100U);
  for (const Specimen& specimen : specimens()) {
    SCOPED_TRACE(specimen.path);
    const Rules rules = rules_of(specimen.text);
    const int ticks = std::min(detail::Access::set(rules).shared<detail::Scenario>().ticks.value, 150);
    World world = small_world(rules, 32, 0);
    World loaded = small_world(rules, 32, 0);
    std::vector<Input> inputs;
    std::string problem;
    for (int tick = 0, next = 1; tick < ticks && problem.empty(); ++tick) {
      detail::scenario_inputs(world, inputs);
      world.step(inputs);
      loaded.step(inputs);
      if (tick != next && tick + 1 < ticks) continue;
      next = tick * 2 + 2;
      problem = difference_between(world, loaded);
      problem += load_world(loaded, store_world(world)).reason;
      problem += difference_between(world, loaded);
    }
    EXPECT_EQ(problem, "") << "before tick " << world.tick().value;
  }
}

TEST(Stored, AForgedStateIsRefusedOrSafeToPlay) {
  int loaded = 0;
  int refused = 0;
  for (std::size_t seed = 0; seed < specimens().size(); seed += 29) {
    Dice dice(seed);
    Forger forger(rules_of(specimens()[seed].text));
    for (int i = 0; i < 16; ++i) {
      std::string recipe(1 + 2 * Forger::edit_bytes, '\0');
      for (char& byte : recipe) byte = static_cast<char>(dice.roll(256));
      ++(forger.try_forgery(recipe) ? loaded : refused);
    }
  }
  EXPECT_GT(loaded, 10);
  EXPECT_GT(refused, 10);
}

}  // namespace
}  // namespace riposte::test
