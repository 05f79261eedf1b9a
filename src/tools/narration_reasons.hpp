#pragma once

// Reasons that cover several cases, told apart by looking at the rules.

#include <string>

#include "riposte/event.hpp"
#include "riposte/rules.hpp"

namespace riposte::tools {

/// For `Reason::bad_target`: what the order needed.
[[nodiscard]] std::string why_not_that_target(const Rules& rules, const Event& event);
/// For `Reason::not_needed`.
[[nodiscard]] std::string why_needless(const Rules& rules, const Event& event);
/// For `buff_applied`, such as "2s before tenacity". Empty when it got the time that was asked for.
[[nodiscard]] std::string duration_before_cuts(const Rules& rules, const Event& event);

}  // namespace riposte::tools
