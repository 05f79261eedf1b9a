#pragma once

namespace riposte::detail {

class Registry;

void install_damage(Registry& registry);

}  // namespace riposte::detail
