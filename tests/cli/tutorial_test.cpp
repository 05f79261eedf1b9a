#include <gmock/gmock.h>

#include <sstream>

#include "cli/shell.hpp"

namespace riposte::test {
namespace {

using Tutorial = Shell;

// An output that names a place in wren.xml at the start of a line is that of a mistake which the reader is told to
// make.
TEST_F(Tutorial, EachLineShownIsPrinted) {
  std::filesystem::copy(RIPOSTE_SOURCE_DIR "/configs", folder / "configs", std::filesystem::copy_options::recursive);
  std::ifstream page(RIPOSTE_SOURCE_DIR "/docs/tutorial.md");
  const std::string command = "`build/riposte ";
  std::string arguments;
  int compared = 0;
  for (std::string line; std::getline(page, line);) {
    if (const std::size_t at = line.find(command); at != std::string::npos) {
      const std::size_t from = at + command.size();
      arguments = line.substr(from, line.find('`', from) - from);
    }
    if (!line.starts_with("```")) continue;
    const bool rules = line == "```xml";
    std::string block;
    while (std::getline(page, line) && line != "```") block += line + '\n';
    if (rules) {
      write("wren.xml", block);
      arguments = "run wren.xml";
    } else if (!block.starts_with("wren.xml:")) {
      const Outcome outcome = riposte(arguments);
      std::istringstream shown(block);
      for (; std::getline(shown, line); ++compared) EXPECT_THAT(outcome.out, testing::HasSubstr(line + '\n'));
    }
  }
  EXPECT_GT(compared, 50);
}

}  // namespace
}  // namespace riposte::test
