#include "combat/damage_install.hpp"

#include "rules/registry.hpp"

namespace riposte::detail {

void install_damage(Registry& /*registry*/) {}

}  // namespace riposte::detail
