#pragma once

#include <string>

#include "sim/sim.hpp"

namespace riposte::detail {

/// How the later rules differ in more than their numbers; empty when they do not.
[[nodiscard]] std::string outline_change(const RuleSet& earlier, const RuleSet& later);
/// Brings a world that was loaded under changed numbers into line with them. Says why, if it cannot.
[[nodiscard]] std::string retune(Sim& sim);

}  // namespace riposte::detail
