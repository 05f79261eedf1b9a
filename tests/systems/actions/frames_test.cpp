#include "cli/frames/frames.hpp"

#include <gmock/gmock.h>

#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "cli/shared/command.hpp"
#include "support/play.hpp"

namespace riposte::test {
namespace {

using testing::HasSubstr;

struct FramesOutput {
  int code;
  std::string out;
  std::string error;
};

FramesOutput run_frames(const std::string& file, std::vector<const char*> options = {}) {
  const std::string path = RIPOSTE_SOURCE_DIR "/" + file;
  options.insert(options.begin(), {"riposte", "frames", path.c_str()});
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  const int code = cli::run_command_line(static_cast<int>(options.size()), options.data());
  return {code, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
}

TEST(Frames, TheEightNormalsMeasureAsTheirReference) {
  const std::array keys{"startup", "active", "recovery", "hitStun", "blockStun",
                        "hitStop", "onHit",  "onBlock",  "damage"};
  const std::map<std::string, std::array<int, 9>> reference{
      {"standLp", {4, 3, 7, 14, 9, 9, 4, -1, 300}},     {"standMp", {6, 4, 11, 22, 14, 11, 7, -1, 600}},
      {"standHp", {10, 5, 18, 27, 21, 13, 4, -2, 800}}, {"standLk", {5, 3, 11, 16, 10, 9, 2, -4, 300}},
      {"standMk", {9, 3, 18, 25, 17, 11, 4, -4, 700}},  {"crouchLp", {4, 2, 9, 15, 10, 9, 4, -1, 300}},
      {"crouchLk", {5, 2, 10, 15, 11, 9, 3, -1, 200}},  {"crouchMk", {8, 3, 19, 23, 16, 9, 1, -6, 500}}};
  const FramesOutput output = run_frames("configs/fighter/kestrel.xml", {"--json"});
  ASSERT_EQ(output.code, 0) << output.error;
  const auto sheet = nlohmann::json::parse(output.out);
  std::size_t seen = 0;
  for (const auto& row : sheet.at("actions")) {
    const auto name = row.at("action").get<std::string>();
    if (name == "throw") {
      EXPECT_TRUE(row.at("onBlock").is_null());
    }
    if (!reference.contains(name)) continue;
    ++seen;
    for (std::size_t i = 0; i < keys.size(); ++i)
      EXPECT_EQ(row.at(keys[i]), reference.at(name)[i]) << name << " " << keys[i];
  }
  EXPECT_EQ(seen, reference.size());
}

TEST(Frames, ListsBothEndsOfEachRoute) {
  const FramesOutput output = run_frames("configs/fighter/warden.xml", {"--unit", "warden", "--against", "bandit"});
  EXPECT_THAT(output.out, HasSubstr("warden against bandit"));
  EXPECT_THAT(output.out,
              HasSubstr("swinging\n  from  axeChop     frames 10..14\n  to    bounce      by the name bounce\n"));
}

TEST(Frames, RefusesWhatItCannotMeasure) {
  const auto complaint = [](const std::string& file, const std::vector<const char*>& options) {
    const FramesOutput output = run_frames(file, options);
    EXPECT_EQ(output.code, 2);
    EXPECT_EQ(output.out, "");
    return output.error;
  };
  EXPECT_THAT(complaint("configs/fighter/warden.xml", {"--against", "ogre"}), HasSubstr("no unit type \"ogre\""));
  EXPECT_THAT(complaint("configs/fighter/warden.xml", {"--guard", "parry"}), HasSubstr("no action has the name"));
  EXPECT_THAT(complaint("configs/fighter/common.xml", {}), HasSubstr("no action to measure"));
}

TEST(Frames, CountsLoopsAndSpeedBecauseItSimulates) {
  const Rules rules = rules_of(R"(<State id="Idle"/>
    <UnitType id="u" base="Idle"><Base attribute="attackSpeed" value="2"/></UnitType>
    <Action id="swing" frames="11" speed="{attackSpeed}">
      <Frames range="1" loop="10"/><AttackBox frames="2..5" x="0..50" damage="5000"/>
    </Action>)");
  const auto type = rules.find<UnitTypeId>("u");
  const cli::MeasuredAction row = cli::measure_action(rules, {type, type, {}}, rules.find<ActionId>("swing"));
  EXPECT_EQ(row.startup, 6);
  EXPECT_EQ(row.active, 2);
  EXPECT_EQ(row.recovery, 3);
  ASSERT_TRUE(row.on_hit);
  EXPECT_EQ(row.on_hit->damage, Number::of(5000));
  EXPECT_FALSE(row.on_hit->advantage);
}

}  // namespace
}  // namespace riposte::test
