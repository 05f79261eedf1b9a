#pragma once

#include "rules/registry.hpp"

namespace riposte::detail {

/// All the built-in systems, in layer order.
void install_everything(Registry& registry);

}  // namespace riposte::detail
