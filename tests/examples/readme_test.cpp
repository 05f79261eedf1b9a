#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <string>

namespace {

std::string text_of(const std::string& path) {
  std::ifstream file(RIPOSTE_SOURCE_DIR "/" + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(Readme, ShowsTheExamplesThatAreRun) {
  for (const char* readme : {"README.md", "README.zh-CN.md"}) {
    for (const char* example : {"examples/duel.xml", "examples/host.cpp"}) {
      ASSERT_FALSE(text_of(example).empty());
      EXPECT_NE(text_of(readme).find(text_of(example)), std::string::npos) << readme << " does not show " << example;
    }
  }
}

TEST(ExistingGamePage, ShowsTheExampleThatIsRunWhichHasUnderSixtyLines) {
  const std::string page = text_of("docs/existing-game.md");
  const std::string program = text_of("examples/own_game.cpp");
  EXPECT_NE(page.find("```cpp\n" + program + "```"), std::string::npos);
  EXPECT_NE(page.find("```text\n" + text_of("examples/own_game.txt") + "```"), std::string::npos);
  EXPECT_LT(std::count(program.begin(), program.end(), '\n'), 60);
}

}  // namespace
