#pragma once

namespace riposte::detail {

class Registry;

/// Attributes and buffs, with all of the parts below.
void install_buffs(Registry& registry);

void install_buff_effects(Registry& registry);
void install_purges(Registry& registry);
void install_buff_functions(Registry& registry);
void install_buff_warnings(Registry& registry);
void warn_of_idle_triggers(class RuleSet& rules);

}  // namespace riposte::detail
