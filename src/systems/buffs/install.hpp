#pragma once

namespace riposte::detail {

class Registry;

/// Attributes and buffs, with all of the parts below.
void install_buffs(Registry& registry);

void install_buff_effects(Registry& registry);
void install_purges(Registry& registry);
void install_buff_functions(Registry& registry);
void install_buff_warnings(Registry& registry);

}  // namespace riposte::detail
