#include "buffs/install.hpp"

#include "rules/registry.hpp"

namespace riposte::detail {

void install_buffs(Registry& /*registry*/) {}

}  // namespace riposte::detail
