#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace riposte::cli {

/// One scenario that was played, or one file that did not load.
struct TestCase {
  enum class Outcome : std::uint8_t { passed, failed, not_loaded };
  std::string file;
  std::string name;  ///< the scenario's id; may be empty
  std::uint32_t line = 0;
  Outcome outcome = Outcome::passed;
  double seconds = 0;
  std::vector<std::string> problems;
  std::string log;  ///< the lines that `<Log>` gave
};

/// JUnit's XML, as CI servers read it, with a suite for each file. The cases of a file must be adjacent.
[[nodiscard]] std::string junit_report(const std::vector<TestCase>& cases);

}  // namespace riposte::cli
