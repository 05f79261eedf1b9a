#pragma once

#include <optional>
#include <string>

#include "cli/shared/command.hpp"
#include "riposte/extensions.hpp"

namespace riposte::cli {

/// `--elements`, for a command that reads rules and does not play them.
[[nodiscard]] inline Option elements_option(std::string& into) {
  return {"--elements", &into, "A file that declares the host's own effects, nodes and behaviours", "FILE"};
}

/// None for an empty path. Prints every diagnostic, and is empty when one is an error.
[[nodiscard]] std::optional<Extensions> elements_or_complain(const std::string& path);

}  // namespace riposte::cli
