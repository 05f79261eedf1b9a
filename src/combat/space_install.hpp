#pragma once

namespace riposte::detail {

class Registry;

void install_space(Registry& registry);

}  // namespace riposte::detail
