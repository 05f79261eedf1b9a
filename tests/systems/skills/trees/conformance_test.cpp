#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "systems/skills/trees/dry.hpp"

namespace riposte::test {

// Each line is a random tree, with what BehaviorTree.CPP 4.10.0 did on each call of tickExactlyOnce.
TEST(Conformance, EveryRecordingIsReproduced) {
  std::ifstream file(RIPOSTE_SOURCE_DIR "/tests/systems/skills/trees/conformance.jsonl");
  int count = 0;
  for (std::string text; std::getline(file, text); ++count) {
    const auto recording = nlohmann::json::parse(text);
    auto ticks = nlohmann::json::array();
    for (const auto& line : dry_lines(recording["xml"], 12)) {
      ticks.push_back({{"status", result_name(line.result)}, {"ticked", line.ticked}, {"halted", line.halted}});
    }
    EXPECT_EQ(ticks, recording["ticks"]) << recording["xml"];
  }
  EXPECT_EQ(count, 200);
}

}  // namespace riposte::test
