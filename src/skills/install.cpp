#include "skills/install.hpp"

#include "rules/registry.hpp"

namespace riposte::detail {

void install_skills(Registry& /*registry*/) {}

}  // namespace riposte::detail
