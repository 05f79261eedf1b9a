#pragma once

namespace riposte::detail {

class Registry;

/// What expressions can ask about buffs and damage.
void install_buff_functions(Registry& registry);

}  // namespace riposte::detail
