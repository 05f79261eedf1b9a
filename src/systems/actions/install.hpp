#pragma once

namespace riposte::detail {

class Registry;

void install_actions(Registry& registry);

}  // namespace riposte::detail
