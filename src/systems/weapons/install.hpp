#pragma once

namespace riposte::detail {

class Registry;

void install_weapons(Registry& registry);

}  // namespace riposte::detail
