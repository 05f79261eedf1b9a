#pragma once

namespace riposte::detail {

class Registry;

void install_buffs(Registry& registry);

}  // namespace riposte::detail
