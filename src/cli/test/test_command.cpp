#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cli/shared/command.hpp"
#include "cli/shared/losses.hpp"
#include "cli/shared/text.hpp"
#include "cli/shared/timeline.hpp"
#include "cli/test/report.hpp"
#include "riposte/testing.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "xml/load.hpp"

namespace riposte::cli {
namespace {

namespace fs = std::filesystem;

struct TestArguments {
  std::vector<std::string> paths;
  std::string junit;
  bool sync_test = false;
  bool quiet = false;
};

constexpr std::size_t most_log_bytes = std::size_t{1} << 20U;

fs::path test_path(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// The path itself if it is no folder. Otherwise each XML file under it that may have a scenario of its own, in order.
std::set<std::string> test_files(const std::string& path) {
  if (!fs::is_directory(test_path(path))) return {path};
  std::set<std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(test_path(path))) {
    if (!entry.is_regular_file() || (entry.path().extension() != ".xml" && entry.path().extension() != ".XML"))
      continue;
    const std::u8string name = entry.path().lexically_normal().generic_u8string();
    if (std::string file(name.begin(), name.end()); detail::may_have_scenario(file)) files.insert(std::move(file));
  }
  return files;
}

class TestRun {
 public:
  explicit TestRun(const TestArguments& arguments) : arguments_(arguments) {}

  void add_file(const std::string& file) {
    const LoadResult first = load_rules(file);
    if (!first.rules) return add_unloaded({file}, first.diagnostics);
    if (!arguments_.quiet) complain(first.diagnostics);
    const std::vector<std::string> names = scenario_names(*first.rules);
    if (names.size() <= 1) return play(file, *first.rules);
    for (const std::string& name : names) {
      const LoadResult loaded = load_rules(file, {.scenario = name});
      loaded.rules ? play(file, *loaded.rules) : add_unloaded({file, name}, loaded.diagnostics);
    }
  }

  std::vector<TestCase> cases;

 private:
  void play(const std::string& file, const Rules& rules) {
    const auto& scenario = detail::Access::set(rules).shared<detail::Scenario>();
    TestCase test{file, scenario.name, scenario.where.line};
    UnitNames names;
    Losses losses;
    ScenarioOptions options;
    if (arguments_.sync_test) options.sync_ticks.value = never.value;
    options.after_step = [&](const World& world, std::span<const Input> /*inputs*/) {
      names.observe(world);
      losses.observe(world);
      for (const Event& event : world.events()) {
        if (event.type != EventType::logged || test.log.size() > most_log_bytes) continue;
        test.log += fmt::format("tick {}: {}\n", world.tick().value - 1, tell(rules, names, event));
        if (test.log.size() > most_log_bytes) test.log += "The rest of the log is left out; riposte run shows it.\n";
      }
    };
    const auto start = std::chrono::steady_clock::now();
    const ScenarioResult result = run_scenario(rules, options);
    test.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    complain(losses.diagnostics());
    for (const Diagnostic& failure : result.failures) test.problems.push_back(to_string(failure));
    if (!test.problems.empty()) test.outcome = TestCase::Outcome::failed;
    add(std::move(test));
  }

  void add_unloaded(TestCase test, const std::vector<Diagnostic>& diagnostics) {
    test.outcome = TestCase::Outcome::not_loaded;
    for (const Diagnostic& diagnostic : diagnostics) test.problems.push_back(to_string(diagnostic));
    add(std::move(test));
  }

  void add(TestCase test) {
    const bool passed = test.outcome == TestCase::Outcome::passed;
    if (!passed || !arguments_.quiet) {
      const char* word = passed ? "passed" : test.outcome == TestCase::Outcome::failed ? "FAILED" : "BROKEN";
      print(fmt::format("{}  {}{}{}\n{}", word, test.file, test.name.empty() ? "" : ": ", test.name, test.log));
    }
    for (const std::string& problem : test.problems) complain(problem);
    cases.push_back(std::move(test));
  }

  const TestArguments& arguments_;
};

int run_tests(const TestArguments& a) {
  std::set<std::string> files;
  for (const std::string& path : a.paths) files.merge(test_files(path));
  if (files.empty()) {
    complain("riposte test: there is no file with a <Scenario> in " + a.paths.front());
    return exit_bad_input;
  }
  if (!a.junit.empty()) {
    if (fs::is_regular_file(test_path(a.junit)) && !fs::is_empty(test_path(a.junit)) &&
        read_or_complain(a.junit).value_or("").find("<testsuite") == std::string::npos) {
      complain(a.junit + ": writing the report would overwrite a file that is not one");
      return exit_bad_input;
    }
    // Find out before the run whether it can be written, and leave no earlier report to be taken for this one.
    if (!write_or_complain(a.junit, "")) return exit_bad_input;
  }

  TestRun run(a);
  for (const std::string& file : files) run.add_file(file);
  const auto count = [&](TestCase::Outcome outcome) {
    return std::count_if(run.cases.begin(), run.cases.end(),
                         [&](const TestCase& each) { return each.outcome == outcome; });
  };
  const auto failed = count(TestCase::Outcome::failed);
  const auto broken = count(TestCase::Outcome::not_loaded);
  print(fmt::format("{} passed{}{}.\n", counted(count(TestCase::Outcome::passed), "scenario"),
                    failed == 0 ? "" : fmt::format(", {} failed", failed),
                    broken == 0 ? "" : fmt::format(", {} did not load", broken)));
  if (!a.junit.empty() && !write_or_complain(a.junit, junit_report(run.cases))) return exit_bad_input;
  return broken != 0 ? exit_bad_input : failed != 0 ? exit_failed : exit_ok;
}

}  // namespace

Command test_command() {
  const auto a = std::make_shared<TestArguments>();
  return {"test",
          "Play every scenario in some folders or files, and check their expectations",
          {{"PATH", &a->paths, "Folders, searched at any depth, or rules files"},
           {"--junit", &a->junit, "Write a report in JUnit's XML", "OUT"},
           {"--sync-test", &a->sync_test, "Also roll back and replay on every tick"},
           {"-q,--quiet", &a->quiet, "Print only failures and the totals"}},
          [a] { return run_tests(*a); }};
}

}  // namespace riposte::cli
