#include "cli/test/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <string_view>

#include "cli/shared/text.hpp"
#include "core/utf8.hpp"

namespace riposte::cli {
namespace {

/// A path can hold bytes that XML cannot, and those become U+FFFD.
std::string report_text(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const auto [value, bytes] = detail::first_code_point(text);
    const bool allowed = (value >= ' ' || value == '\n' || value == '\t') && value != 0xFFFE && value != 0xFFFF;
    detail::append_utf8(valid, allowed ? value : 0xFFFD);
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return xml_escaped(valid);
}

std::string totals_of(std::span<const TestCase> cases) {
  const auto count = [&](TestCase::Outcome outcome) {
    return std::count_if(cases.begin(), cases.end(), [&](const TestCase& each) { return each.outcome == outcome; });
  };
  double seconds = 0;
  for (const TestCase& each : cases) seconds += each.seconds;
  return fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")", cases.size(),
                     count(TestCase::Outcome::failed), count(TestCase::Outcome::not_loaded), seconds);
}

std::string case_element(const TestCase& test) {
  std::string xml = fmt::format(
      "    <testcase classname=\"{0}\" name=\"{1}\" file=\"{0}\" line=\"{2}\" time=\"{3:.3f}\">\n",
      report_text(test.file), report_text(test.name.empty() ? test.file : test.name), test.line, test.seconds);
  if (test.outcome != TestCase::Outcome::passed) {
    xml += fmt::format(
        "      <{0} message=\"{1}\">{2}</{0}>\n", test.outcome == TestCase::Outcome::failed ? "failure" : "error",
        report_text(test.problems.front()), report_text(fmt::format("{}", fmt::join(test.problems, "\n"))));
  }
  if (!test.log.empty()) xml += "      <system-out>" + report_text(test.log) + "</system-out>\n";
  return xml + "    </testcase>\n";
}

}  // namespace

std::string junit_report(const std::vector<TestCase>& cases) {
  std::string xml =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"riposte\" " + totals_of(cases) + ">\n";
  for (auto first = cases.begin(); first != cases.end();) {
    const auto end = std::find_if(first, cases.end(), [&](const TestCase& each) { return each.file != first->file; });
    xml += "  <testsuite name=\"" + report_text(first->file) + "\" " + totals_of({first, end}) + ">\n";
    for (; first != end; ++first) xml += case_element(*first);
    xml += "  </testsuite>\n";
  }
  return xml + "</testsuites>\n";
}

}  // namespace riposte::cli
