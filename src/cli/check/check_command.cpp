#include <fmt/format.h>

#include <algorithm>

#include "cli/check/advice.hpp"
#include "cli/shared/command.hpp"
#include "cli/shared/host_elements.hpp"
#include "cli/shared/overrides.hpp"
#include "cli/shared/text.hpp"

namespace riposte::cli {
namespace {

struct CheckArguments {
  std::vector<std::string> files;
  std::vector<std::string> set;
  std::string elements;
  bool strict = false;
};

int check_file(const std::string& file, const CheckArguments& arguments, const Extensions& extensions) {
  LoadResult loaded = load_overridden(file, arguments.set, {&extensions});
  if (loaded.rules) {
    for (Diagnostic& warning : advise(*loaded.rules)) loaded.diagnostics.push_back(std::move(warning));
  }
  complain(loaded.diagnostics);
  if (!loaded.rules) return exit_bad_input;
  const auto warnings = static_cast<std::int64_t>(loaded.diagnostics.size());
  print(fmt::format("{}: valid{}\n", file, warnings == 0 ? "" : ", with " + counted(warnings, "warning")));
  return arguments.strict && warnings != 0 ? exit_failed : exit_ok;
}

}  // namespace

Command check_command() {
  const auto a = std::make_shared<CheckArguments>();
  return {"check",
          "Load and validate rules, and warn of what is unlikely to be meant",
          {{"FILE", &a->files, "Rules files, each checked alone"},
           set_option(a->set),
           elements_option(a->elements),
           {"--strict", &a->strict, "Exit with 1 when there is a warning"}},
          [a] {
            const std::optional<Extensions> extensions = elements_or_complain(a->elements);
            if (!extensions) return exit_bad_input;
            int code = exit_ok;
            for (const std::string& file : a->files) code = std::max(code, check_file(file, *a, *extensions));
            return code;
          }};
}

}  // namespace riposte::cli
