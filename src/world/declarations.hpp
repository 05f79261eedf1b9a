#pragma once

// A file that declares a host's elements, so that tools can read rules which use them without the host's code.

#include <string>
#include <vector>

#include "riposte/extensions.hpp"
#include "riposte/rules.hpp"

namespace riposte::detail {

/// Adds the file's elements, which do nothing when they run. It adds none if a diagnostic is an error.
[[nodiscard]] std::vector<Diagnostic> load_declarations(const std::string& path, Extensions& into);

}  // namespace riposte::detail
