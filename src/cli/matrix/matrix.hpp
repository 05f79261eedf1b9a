#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/shared/text.hpp"

namespace riposte::cli {

struct Matrices {
  Grid states;   ///< what happens when the column's state arrives on a unit that holds the row's
  Grid debuffs;  ///< what each purge and immunity does to the row's debuff
};

/// Tries the pairs on a plain unit, for the table of that name or, with none, for both. Prints the diagnostics, and is
/// empty when the file does not load.
[[nodiscard]] std::optional<Matrices> simulate_matrices(const std::string& file, std::string_view table);

}  // namespace riposte::cli
