#include "combat/space_install.hpp"

#include "rules/registry.hpp"

namespace riposte::detail {

void install_space(Registry& /*registry*/) {}

}  // namespace riposte::detail
