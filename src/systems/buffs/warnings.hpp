#pragma once

namespace riposte::detail {

class Registry;

/// Warns of triggers that set each other off with nothing to stop them. Install it after the effects that it watches.
void install_trigger_advice(Registry& registry);

}  // namespace riposte::detail
