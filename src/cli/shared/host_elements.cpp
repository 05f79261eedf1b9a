#include "cli/shared/host_elements.hpp"

#include <algorithm>
#include <vector>

#include "world/declarations.hpp"

namespace riposte::cli {

std::optional<Extensions> elements_or_complain(const std::string& path) {
  Extensions extensions;
  if (path.empty()) return extensions;
  const std::vector<Diagnostic> diagnostics = detail::load_declarations(path, extensions);
  complain(diagnostics);
  if (std::all_of(diagnostics.begin(), diagnostics.end(), [](const Diagnostic& each) { return each.warning; }))
    return extensions;
  return {};
}

}  // namespace riposte::cli
