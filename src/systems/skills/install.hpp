#pragma once

namespace riposte::detail {

class Registry;

void install_skills(Registry& registry);

}  // namespace riposte::detail
