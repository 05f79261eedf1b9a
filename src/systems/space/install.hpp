#pragma once

namespace riposte::detail {

class Registry;

/// Targeting, movement, projectiles, zones and summons: all of the parts below, and what they share.
void install_space(Registry& registry);

void install_target_effects(Registry& registry);
void install_target_functions(Registry& registry);
void install_bodies(Registry& registry);
void install_movement(Registry& registry);
void install_movement_effects(Registry& registry);
void install_teleports(Registry& registry);
void install_auras(Registry& registry);
void install_attachments(Registry& registry);
void install_delays(Registry& registry);
void install_zones(Registry& registry);
void install_projectiles(Registry& registry);
void install_summons(Registry& registry);

}  // namespace riposte::detail
