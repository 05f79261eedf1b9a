#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "riposte/world.hpp"
#include "scenario/scenario.hpp"

namespace riposte::detail {

/// "expected …, found …" for each part of the expectation that does not hold in the world as it is.
/// The world's clock is put back by a tick meanwhile, and then restored.
/// `events` counts the expected events: start it at 0, and pass it again on each tick of the range.
[[nodiscard]] std::vector<std::string> unmet_parts(World& world, const Expectation& expectation, std::uint32_t& events);

}  // namespace riposte::detail
