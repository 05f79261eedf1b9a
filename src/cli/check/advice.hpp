#pragma once

#include <vector>

#include "riposte/rules.hpp"

namespace riposte::cli {

/// Warnings about rules that load but are unlikely to do what was meant, in file order.
[[nodiscard]] std::vector<Diagnostic> advise(const Rules& rules);

}  // namespace riposte::cli
