#pragma once

namespace riposte::detail {

class Registry;

void install_machines(Registry& registry);
/// `<EndMatch>`, and the result that it leaves.
void install_match(Registry& registry);

}  // namespace riposte::detail
