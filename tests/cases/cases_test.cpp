// Makes a test of each scenario file under tests/ and configs/, and of each XML example in the manual.
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>

#include "riposte/testing.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"

namespace riposte {
namespace {

namespace fs = std::filesystem;

/// How much of a long match is played under the sync test.
constexpr std::int32_t sync_seconds = 120;
#ifdef NDEBUG
constexpr bool optimised = true;
#else
constexpr bool optimised = false;
#endif

std::string text_of(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string lines_of(const std::vector<Diagnostic>& diagnostics) {
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics) lines += to_string(diagnostic) + '\n';
  return lines;
}

void expect_scenario_holds(const Rules& rules) {
  ScenarioOptions options;
  options.sync_ticks = Ticks{sync_seconds * rules.tick_rate()};
  // A whole match takes too long without optimisation, so such a build plays only its opening.
  const bool shortened =
      !optimised && detail::Access::set(rules).shared<detail::Scenario>().ticks.value > 5 * 60 * rules.tick_rate();
  if (shortened) {
    options.ticks = Ticks{45 * rules.tick_rate()};
    options.sync_ticks = Ticks{5 * rules.tick_rate()};
  }
  const ScenarioResult result = run_scenario(rules, options);
  EXPECT_TRUE(result.failures.empty()) << lines_of(result.failures);
  EXPECT_TRUE(shortened || result.unreached == 0);
}

class FoundTest : public testing::Test {
 public:
  explicit FoundTest(std::function<void()> body) : body_(std::move(body)) {}
  void TestBody() override { body_(); }

 private:
  std::function<void()> body_;
};

void add_test(const char* suite, const fs::path& path, int line, const std::function<void()>& body) {
  std::string name = path.lexically_relative(RIPOSTE_SOURCE_DIR).replace_extension().generic_string();
  if (line > 1) name += "_line_" + std::to_string(line);
  std::replace_if(
      name.begin(), name.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  testing::RegisterTest(suite, name.c_str(), nullptr, nullptr, path.string().c_str(), line,
                        [body]() -> FoundTest* { return new FoundTest(body); });
}

std::vector<fs::path> files_under(std::initializer_list<const char*> folders, std::string_view extension) {
  std::vector<fs::path> files;
  for (const char* folder : folders) {
    std::error_code missing;
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(RIPOSTE_SOURCE_DIR) / folder, missing)) {
      const std::string path = entry.path().lexically_relative(RIPOSTE_SOURCE_DIR).generic_string();
      const bool foreign = path.find("/node_modules/") != std::string::npos || path.starts_with("tests/fuzz/");
      if (!foreign && entry.path().extension() == extension) files.push_back(entry.path());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

int add_scenarios() {
  int count = 0;
  for (const fs::path& path : files_under({"tests", "configs"}, ".xml")) {
    if (text_of(path).find("<Scenario") == std::string::npos) continue;
    ++count;
    add_test("Scenario", path, 1, [path] {
      const LoadResult loaded = load_rules(path.string());
      ASSERT_TRUE(loaded.rules) << lines_of(loaded.diagnostics);
      const std::vector<std::string> names = scenario_names(*loaded.rules);
      if (names.size() <= 1) return expect_scenario_holds(*loaded.rules);
      for (const std::string& name : names) {
        SCOPED_TRACE(name);
        expect_scenario_holds(load_rules(path.string(), {.scenario = name}).rules.value());
      }
    });
  }
  return count;
}

/// The example keeps its line numbers, and is named as if it stood at the top of the repository.
void add_example(const fs::path& page, int line, std::string xml) {
  const bool whole = xml.find("<Riposte") != std::string::npos || xml.find("<root") != std::string::npos;
  if (!xml.starts_with("<?xml")) xml.insert(0, static_cast<std::size_t>(line), '\n');
  if (!whole) xml = "<Riposte format=\"2\">" + xml + "</Riposte>";
  add_test("Example", page, line, [page, xml] {
    const LoadResult loaded = parse_rules(xml, (RIPOSTE_SOURCE_DIR / page.filename()).string());
    ASSERT_TRUE(loaded.rules) << lines_of(loaded.diagnostics);
    if (xml.find("<Scenario") != std::string::npos) expect_scenario_holds(*loaded.rules);
  });
}

int add_examples() {
  std::vector<fs::path> pages = files_under({"docs"}, ".md");
  pages.push_back(fs::path(RIPOSTE_SOURCE_DIR) / "README.md");
  int count = 0;
  for (const fs::path& page : pages) {
    std::ifstream file(page);
    std::string previous;
    int number = 0;
    for (std::string line; std::getline(file, line);) {
      const int start = ++number;
      if (line.find("```xml") != std::string::npos) {
        std::string xml;
        for (++number; std::getline(file, line) && line.find("```") == std::string::npos; ++number) xml += line + '\n';
        if (previous.find("<!-- fragment -->") == std::string::npos) {
          add_example(page, start, xml);
          ++count;
        }
      }
      if (!line.empty()) previous = line;
    }
  }
  return count;
}

const int scenario_count = add_scenarios();
const int example_count = add_examples();

TEST(Search, FindsScenariosAndExamples) {
  EXPECT_GT(scenario_count, 0);
  EXPECT_GT(example_count, 0);
}

}  // namespace
}  // namespace riposte
