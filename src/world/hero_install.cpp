#include "world/hero_install.hpp"

#include "rules/registry.hpp"

namespace riposte::detail {

void install_heroes(Registry& /*registry*/) {}

}  // namespace riposte::detail
