#pragma once

#include <string>
#include <vector>

#include "schema/registry.hpp"

namespace riposte::detail {

/// All the built-in systems in layer order, and then the host's. Returns what is wrong with the host's.
std::vector<std::string> install_everything(Registry& registry, const Extensions* extensions = nullptr);

/// `<EndMatch>`, and the result that it leaves.
void install_match(Registry& registry);

/// `<Scenario>`, which must load wherever rules do. It is defined in `scenario`, and is the one call up into that
/// layer.
void install_scenario(Registry& registry);

/// `<Indicator>`.
void install_indicators(Registry& registry);

/// `<Text>` and `<Meta>`.
void install_texts(Registry& registry);

}  // namespace riposte::detail
