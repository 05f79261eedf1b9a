#include "actions/install.hpp"

#include "rules/registry.hpp"

namespace riposte::detail {

void install_actions(Registry& /*registry*/) {}

}  // namespace riposte::detail
