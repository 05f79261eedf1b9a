#pragma once

#include <string>
#include <vector>

#include "riposte/world.hpp"
#include "scenario/scenario.hpp"

namespace riposte::detail {

/// "expected …, found …" for each part of the expectation that does not hold in the world as it is.
[[nodiscard]] std::vector<std::string> unmet_parts(const World& world, const Expectation& expectation);

}  // namespace riposte::detail
