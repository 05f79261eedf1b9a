#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "riposte/testing.hpp"
#include "sim/access.hpp"
#include "systems/skills/skill.hpp"

namespace riposte {
namespace {

#ifdef NDEBUG
constexpr bool optimised = true;
#else
constexpr bool optimised = false;
#endif

/// Matches are played from seed 1 until all has been seen, so a change of balance needs no new choice of seeds.
constexpr std::uint64_t most_seeds = 12;

struct Match {
  std::optional<MatchResult> result;
  std::map<std::string, std::set<UnitId>> issuers;  ///< of each order
  std::uint64_t ticks = 0;
};

/// Takes each skill that is cast out of `uncast`.
Match play_match(const Rules& rules, std::uint64_t seed, std::set<std::string>& uncast) {
  Match match;
  ScenarioOptions options;
  options.seed = seed;
  options.after_step = [&](const World& world, std::span<const Input>) {
    for (const Event& event : world.events()) {
      if (event.type == EventType::cast_committed) uncast.erase(std::string(rules.name(event.what)));
      if (event.type == EventType::order_issued) match.issuers[std::string(rules.name(event.what))].insert(event.unit);
      if (event.type == EventType::pool_full || event.type == EventType::chain_cut) {
        ADD_FAILURE() << name_of(event.type) << " on tick " << match.ticks;
      }
    }
    match.result = world.result();
    ++match.ticks;
  };
  EXPECT_TRUE(run_scenario(rules, options).failures.empty());
  return match;
}

std::set<std::string> active_skills(const Rules& rules) {
  const detail::RuleSet& set = detail::Access::set(rules);
  std::set<std::string> names;
  for (const SkillId id : set.all<SkillId>()) {
    if (set[id].castable && !set[id].is_item) names.insert(set[id].name);
  }
  return names;
}

TEST(Match, EverySkillIsCastSeedsDifferAndBothSidesWin) {
  if (!optimised) GTEST_SKIP() << "whole matches are played only in optimised builds";
  const LoadResult loaded = load_rules(RIPOSTE_SOURCE_DIR "/configs/moba/match.xml");
  if (!loaded.rules) FAIL() << to_string(loaded.diagnostics.front());

  std::set<std::string> uncast = active_skills(*loaded.rules);
  ASSERT_GE(uncast.size(), 40U);
  std::set<int> winners;
  std::set<std::uint64_t> lengths;
  std::uint64_t seed = 0;
  while (seed < most_seeds && !(uncast.empty() && winners.contains(1) && winners.contains(2))) {
    SCOPED_TRACE("seed " + std::to_string(++seed));
    Match match = play_match(*loaded.rules, seed, uncast);
    if (!match.result) FAIL() << "the match has no result";
    winners.insert(match.result->winner);
    lengths.insert(match.ticks);
    for (const char* order : {"learn", "buy"}) EXPECT_EQ(match.issuers[order].size(), 10U) << order;
    EXPECT_FALSE(match.issuers["choose_talent"].empty());
  }
  EXPECT_EQ(uncast, std::set<std::string>{});
  EXPECT_TRUE(winners.contains(1));
  EXPECT_TRUE(winners.contains(2));
  EXPECT_EQ(lengths.size(), seed) << "two seeds gave games of the same length";
}

}  // namespace
}  // namespace riposte
