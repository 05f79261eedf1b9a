#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/shared/command.hpp"
#include "riposte/rules.hpp"
#include "xml/override.hpp"

namespace riposte::cli {

/// `--set`, for a command that takes one value for each place.
[[nodiscard]] Option set_option(std::vector<std::string>& into);

/// From `PLACE=VALUE`. Empty, with the reason in `problem`, for any other text.
[[nodiscard]] std::optional<detail::Override> parse_override(const std::string& text, std::string& problem);

/// `load_rules` with each `PLACE=VALUE` written in. It fails unless each place names exactly one element.
[[nodiscard]] LoadResult load_overridden(const std::string& file, const std::vector<std::string>& settings,
                                         const LoadOptions& options = {});

}  // namespace riposte::cli
