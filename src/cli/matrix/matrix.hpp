#pragma once

#include <optional>
#include <string>

#include "cli/shared/text.hpp"

namespace riposte::cli {

struct Matrices {
  Grid states;   ///< what happens when the column's state arrives on a unit that holds the row's
  Grid debuffs;  ///< what each purge and immunity does to the row's debuff
};

/// Tries every pair on a plain unit. Prints the diagnostics, and is empty when the file does not load.
[[nodiscard]] std::optional<Matrices> simulate_matrices(const std::string& file);

}  // namespace riposte::cli
