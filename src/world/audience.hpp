#pragma once

#include "block/sim.hpp"

namespace riposte::detail {

/// Works out what the rules listen for. A new state or signal listener must be accounted for here.
[[nodiscard]] Audience audience_of(const RuleSet& rules);

}  // namespace riposte::detail
