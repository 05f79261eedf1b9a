#pragma once

namespace riposte::detail {

class Registry;

/// What a state runs as its entries come and go: effects in data, and the host's behaviours.
void install_state_hooks(Registry& registry);

}  // namespace riposte::detail
