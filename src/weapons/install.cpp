#include "weapons/install.hpp"

#include "rules/registry.hpp"

namespace riposte::detail {

void install_weapons(Registry& /*registry*/) {}

}  // namespace riposte::detail
