#include <gtest/gtest.h>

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

}  // namespace
