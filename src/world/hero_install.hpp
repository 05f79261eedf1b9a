#pragma once

namespace riposte::detail {

class Registry;

void install_heroes(Registry& registry);

}  // namespace riposte::detail
