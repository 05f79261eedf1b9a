#pragma once

#include <string>
#include <vector>

#include "rules/registry.hpp"

namespace riposte::detail {

/// All the built-in systems in layer order, and then the host's. Returns what is wrong with the host's.
std::vector<std::string> install_everything(Registry& registry, const Extensions* extensions = nullptr);

}  // namespace riposte::detail
